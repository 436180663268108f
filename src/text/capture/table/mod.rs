//! Finds a table of cases, and parts its rows from the notes and the other tables around them.

#[cfg(feature = "extras")]
pub mod class;
mod columns;
mod row;
mod spare;

use super::draft::Cases;
use super::{header, reader};
use crate::text::error::{Cause, ReadError};
use crate::text::markup::{is_line_end, strip};
use crate::text::sheet::{Record, Sheet};
use columns::{Columns, Knight, pawns_column};

/// A row of data must come this soon, since prose and code also put kx, ky and positions on a line.
const MAX_ROWS_BEFORE_DATA: usize = 5;
/// This far below the last row, lines unlike a row are passed over, so that a long log reads quickly.
const MAX_NOTE_LINES: usize = 1000;

pub fn find(text: &str) -> Option<Sheet<'_>> {
    let may_head =
        |line: &str, start| names_position(line) && (!has_code_signs(line) || header::starts(&text[start..]));
    Sheet::find_among(text, may_head, has_data)
}

/// Whether one of the first rows bears out a header, or half of one.
fn has_data(sheet: &Sheet) -> bool {
    let rows = || sheet.records().take(MAX_ROWS_BEFORE_DATA);
    let is_number = |row: &Record, column| row.cell(Some(column)).trim_matches(['`', '*']).parse::<f64>().is_ok();
    match (Columns::of(sheet), Knight::of(sheet)) {
        // "Knight and pawns" has two of the names.
        (_, None | Some(Knight::Together(_))) if sheet.spaced_body().is_some_and(header::starts_with_title) => false,
        (Ok(Some(columns)), _) => rows().any(|row| columns.fit(&row)),
        (Err(_), Some(Knight::Apart(kx, ky))) => rows().any(|row| is_number(&row, kx) && is_number(&row, ky)),
        (Err(_), None) => rows().any(|row| {
            row.cell(pawns_column(sheet)).starts_with(['[', '('])
                && row.cells().filter(|cell| cell.parse::<i32>().is_ok()).count() >= 2
        }),
        _ => false,
    }
}

fn has_code_signs(line: &str) -> bool {
    line.contains(['=', '{'])
}

/// Whether a line names the knight or the pawns.
fn names_position(line: &str) -> bool {
    let has = |word: &str| line.as_bytes().windows(word.len()).any(|part| part.eq_ignore_ascii_case(word.as_bytes()));
    line.len() > "kx,ky".len()
        && (has("ky")
            || has("k_y")
            || ["knight", "start", "pawns", "positions"].into_iter().any(has) && !line.contains('['))
}

/// Adds the table's cases, and those in the text above, among and below its rows.
pub fn read(text: &str, sheet: &Sheet, cases: &mut Cases) -> Result<(), ReadError> {
    let first_line = 1 + sheet.title.matches('\n').count();
    let Some(mut columns) = Columns::of(sheet).map_err(|cause| ReadError::at(first_line, cause))? else {
        return Ok(());
    };
    Aside { start: 0, line: 1, fault: None }.read(sheet.title, cases)?;
    let mut aside: Option<Aside> = None;
    let mut spare = columns.spare();
    let mut header_line = first_line_of(&text[sheet.title.len()..]);
    let last_bracket = text.rfind(header::OPENING).unwrap_or(0);
    for row in sheet.rows().skip(1) {
        let line = first_line_of(&text[row.start..]);
        let is_far = aside.as_ref().is_some_and(|aside| row.line > aside.line + MAX_NOTE_LINES);
        let heads_rows = || header::starts(&text[row.start..]);
        let may_head = || names_position(line) && !has_code_signs(line) || heads_rows();
        if is_far && row.start > last_bracket {
            break;
        }
        let may_be_row = || row.width() > 1 && line.contains(header::OPENING) || header::has_list(line);
        if is_far && !may_be_row() && !may_head() || aside.is_none() && line == header_line {
            continue;
        }
        let draft = columns.draft(&row);
        // A second table may order its columns in another way.
        let header = if draft.is_err() && may_head() {
            match Columns::of(&sheet.headed_by(&row)) {
                Ok(None) if heads_rows() => Err(Cause::NoKnight),
                header => header,
            }
        } else {
            Ok(None)
        };
        let header = header.map_err(|cause| ReadError::at(row.line, cause))?;
        match draft {
            Err(fault) if header.is_none() => {
                let is_data = columns.hold_data(&row) || line.contains("[[");
                let is_code = line.contains('=') || header::has_call(line);
                if is_data && row.width() > 1 && (!is_code || columns.fit(&row)) {
                    return Err(fault);
                }
                let aside = aside.get_or_insert(Aside { start: row.start, line: row.line, fault: None });
                aside.fault = aside.fault.take().or(is_data.then_some(fault));
            }
            draft => {
                aside.take().map_or(Ok(()), |aside| aside.read(&text[..row.start], cases))?;
                match header {
                    Some(header) => {
                        std::mem::replace(&mut spare, header.spare()).settle(&mut cases.finished);
                        (columns, header_line) = (header, line);
                    }
                    None => {
                        spare.add(&row, cases.finished.len());
                        cases.add(draft?, row.line)?;
                    }
                }
            }
        }
    }
    spare.settle(&mut cases.finished);
    aside.map_or(Ok(()), |aside| aside.read(text, cases))
}

fn first_line_of(text: &str) -> &str {
    &text[..text.bytes().position(is_line_end).unwrap_or(text.len())]
}

/// Lines that are no rows of the table.
struct Aside {
    start: usize,
    line: usize,
    /// Why the first line that looks like a row is none. It stands unless the lines hold a case in another form.
    fault: Option<ReadError>,
}

impl Aside {
    fn read(self, text: &str, cases: &mut Cases) -> Result<(), ReadError> {
        let before = cases.finished.len();
        reader::read(&strip(&text[self.start..]), self.line, cases)?;
        self.fault.filter(|_| cases.finished.len() == before).map_or(Ok(()), Err)
    }
}
