//! A table of cases, read by its columns' names.

use super::answer::{output, total};
use super::code::{Kind, Token, Tokens};
use super::draft::{Cases, Draft};
use super::label::{Label, label, player};
use super::list::{bare_pawns, written_pawns};
use super::spare::Spare;
use super::value::{knight_square, numbers, whole};
use super::{header, reader};
use crate::Square;
use crate::text::error::{Cause, ReadError};
use crate::text::markup::{SOFT_BREAK, strip};
use crate::text::sheet::{Record, Sheet};

/// A row of data must come this soon, since prose and code also put kx, ky and positions on a line.
const MAX_ROWS_BEFORE_DATA: usize = 5;
/// This far below the last row, lines unlike a row are passed over, so that a long log reads quickly.
const MAX_NOTE_LINES: usize = 1000;

pub fn find(text: &str) -> Option<Sheet<'_>> {
    Sheet::find_among(
        text,
        |line, start| names_position(line) && (!has_code_signs(line) || header::starts(&text[start..])),
        |sheet| {
            let rows = || sheet.records().take(MAX_ROWS_BEFORE_DATA);
            match (Columns::of(sheet), Knight::of(sheet)) {
                (Ok(Some(columns)), _) => rows().any(|row| columns.fit(&row)),
                (Err(_), Some(Knight::Apart(kx, ky))) => rows().any(|row| {
                    [kx, ky]
                        .iter()
                        .all(|&column| row.cell(Some(column)).trim_matches(['`', '*']).parse::<f64>().is_ok())
                }),
                (Err(_), None) => rows().any(|row| {
                    row.cell(pawns_column(sheet)).starts_with(['[', '('])
                        && row.cells().filter(|cell| cell.parse::<i32>().is_ok()).count() >= 2
                }),
                _ => false,
            }
        },
    )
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
    &text[..text.bytes().position(|byte| byte == b'\n' || byte == SOFT_BREAK as u8).unwrap_or(text.len())]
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

struct Columns {
    names: Vec<String>,
    knight: Knight,
    pawns: usize,
    rows: Option<usize>,
    cols: Option<usize>,
    to_move: Option<usize>,
    name: Option<usize>,
    output: Option<usize>,
    expected: Option<usize>,
}

#[derive(Clone, Copy)]
enum Knight {
    Apart(usize, usize),
    Together(usize),
}

impl Knight {
    fn columns(self) -> [usize; 2] {
        match self {
            Knight::Apart(kx, ky) => [kx, ky],
            Knight::Together(knight) => [knight; 2],
        }
    }

    fn of(sheet: &Sheet) -> Option<Knight> {
        let column = |label, names| labelled(sheet, label).or(sheet.column(names));
        let kx = column(Label::Kx, &["knightrow", "startrow", "kxrow", "knightkx"]);
        let ky = column(Label::Ky, &["knightcol", "knightcolumn", "startcol", "kycol", "kycolumn", "knightky"]);
        let together = || column(Label::Knight, &["knightposition", "knightsquare", "knightxy", "knightkxky", "kxky"]);
        kx.zip(ky).map(|(kx, ky)| Knight::Apart(kx, ky)).or_else(|| together().map(Knight::Together)).or_else(|| {
            Some(Knight::Apart(sheet.column(&["x", "row"])?, sheet.column(&["y", "col"])?))
                .filter(|_| labelled(sheet, Label::Pawns).is_some())
        })
    }
}

fn labelled(sheet: &Sheet, wanted: Label) -> Option<usize> {
    sheet.names.iter().position(|name| label(name) == Some(wanted))
}

/// The column with the usual name, or else the only one that speaks of pawns or positions.
fn pawns_column(sheet: &Sheet) -> Option<usize> {
    let has = |name: &str, words: &[&str]| words.iter().any(|word| name.contains(word));
    let mut columns = sheet.names.iter().enumerate().filter(|(_, name)| {
        (has(name, &["pawn", "position"]) || *name == "pos") && !has(name, &["knight", "start", "count", "num"])
    });
    labelled(sheet, Label::Pawns).or_else(|| Some(columns.next()?.0).filter(|_| columns.next().is_none()))
}

impl Columns {
    /// None if the names are no header. Half a header is refused, since its columns may be in any order.
    fn of(sheet: &Sheet) -> Result<Option<Columns>, Cause> {
        let labelled = |wanted| labelled(sheet, wanted);
        let (knight, pawns) = match (Knight::of(sheet), pawns_column(sheet)) {
            (Some(knight), Some(pawns)) => (knight, pawns),
            (Some(Knight::Apart(..)), None) => return Err(Cause::NoPawns),
            (None, _) if labelled(Label::Pawns).is_some() && sheet.names.len() > 2 => return Err(Cause::NoKnight),
            _ => return Ok(None),
        };
        let own = [
            "youroutput",
            "youranswer",
            "myoutput",
            "myanswer",
            "studentoutput",
            "studentanswer",
            "actualoutput",
            "output",
        ];
        let given = ["correctanswer", "correctoutput", "rightanswer", "maxmoves", "totalmoves", "total"];
        Ok(Some(Columns {
            knight,
            pawns,
            rows: labelled(Label::Rows),
            cols: labelled(Label::Cols),
            to_move: labelled(Label::ToMove),
            name: sheet.name_column(),
            output: sheet
                .column(&own)
                .or(labelled(Label::Output))
                .or(sheet.column(&["result", "mine", "res", "out", "ans"])),
            expected: labelled(Label::Expected).or(sheet.column(&given)),
            names: sheet.names.clone(),
        }))
    }

    /// The columns that may hold the answers, where no name says which does.
    fn spare(&self) -> Spare {
        if self.output.or(self.expected).is_some() {
            return Spare::default();
        }
        let [kx, ky] = self.knight.columns();
        let read = [Some(kx), Some(ky), Some(self.pawns), self.rows, self.cols, self.to_move, self.name];
        Spare::new(&self.names, |column| read.contains(&Some(column)))
    }

    /// Whether a row bears the header out, though one of its cells may be wrong.
    fn fit(&self, row: &Record) -> bool {
        let cell = |column| row.cell(Some(column));
        let has_pawns = starts_value(cell(self.pawns));
        match self.knight {
            Knight::Together(knight) => {
                row.width() > 1 && !cell(knight).contains('=') && (has_pawns || starts_value(cell(knight)))
            }
            Knight::Apart(kx, ky) => {
                let knight = [cell(kx), cell(ky)];
                let values = knight.into_iter().filter(|cell| starts_value(cell)).count() + usize::from(has_pawns);
                let knight = knight.concat();
                (values >= 2 || has_pawns && knight.is_empty()) && !knight.contains(['(', '[', '{', '='])
            }
        }
    }

    /// Whether a row is meant as a case, and is no note or sum.
    fn hold_data(&self, row: &Record) -> bool {
        let has_value = |column| starts_value(row.cell(column));
        let is_sum = |cell: &str| {
            ["total", "sum", "average", "mean", "合计", "平均"].iter().any(|word| cell.to_lowercase().starts_with(word))
        };
        self.knight.columns().into_iter().chain([self.pawns]).map(Some).any(has_value)
            || [self.output, self.expected].into_iter().any(has_value) && !row.cells().any(is_sum)
    }

    fn draft(&self, row: &Record) -> Result<Draft, ReadError> {
        let (width, header) = (row.filled_width(), self.names.len());
        let knight = match self.knight {
            Knight::Apart(kx, ky) => Square::new(self.required(row, kx, number)?, self.required(row, ky, number)?),
            Knight::Together(knight) => self.required(row, knight, square)?,
        };
        let pawns = self.required(row, self.pawns, |cell| written_pawns(cell).or_else(|| bare_pawns(cell)))?;
        if width > header {
            return Err(ReadError::at(row.line, Cause::TooManyCells { width, header }));
        }
        // A quote that is never closed takes the rows below into its cell.
        let has_rows = |cell: &str| cell.lines().skip(1).any(|line| line.contains("[[") || line.contains("[("));
        if let Some(column) = (0..width).find(|&column| column != self.pawns && has_rows(row.cell(Some(column)))) {
            return Err(self.bad_cell(row, column));
        }
        let filled = |column| Some(row.cell(column)).filter(|cell| !cell.is_empty());
        Ok(Draft {
            kx: Some(knight.row),
            ky: Some(knight.col),
            pawns: Some(pawns),
            output: filled(self.output).map(output),
            expected: self.optional(row, self.expected, |cell| cell.eat(Kind::Number).map(total))?,
            rows: self.optional(row, self.rows, number)?,
            cols: self.optional(row, self.cols, number)?,
            to_move: self.optional(row, self.to_move, |cell| Some(player(cell.take())))?,
            name: filled(self.name).map(str::to_owned),
            ..Draft::default()
        })
    }

    fn required<T>(&self, row: &Record, column: usize, read: CellReader<T>) -> Result<T, ReadError> {
        self.optional(row, Some(column), read)?.ok_or_else(|| self.bad_cell(row, column))
    }

    fn optional<T>(&self, row: &Record, column: Option<usize>, read: CellReader<T>) -> Result<Option<T>, ReadError> {
        let Some(column) = column.filter(|_| !row.cell(column).is_empty()) else { return Ok(None) };
        let text = strip(row.cell(Some(column)));
        let mut cell = Tokens::new(&text, row.line);
        let value = read(&mut cell).transpose()?;
        while cell.eat(Kind::Close).is_some() {}
        value.filter(|_| cell.next.kind == Kind::End).map(Some).ok_or_else(|| self.bad_cell(row, column))
    }

    fn bad_cell(&self, row: &Record, column: usize) -> ReadError {
        row.bad_cell(&self.names, column)
    }
}

/// Gives none if the cell holds another kind of thing.
type CellReader<T> = fn(&mut Tokens) -> Option<Result<T, ReadError>>;

fn number<T: TryFrom<i64>>(cell: &mut Tokens) -> Option<Result<T, ReadError>> {
    cell.eat(Kind::Number).map(whole)
}

fn square(cell: &mut Tokens) -> Option<Result<Square, ReadError>> {
    cell.eat(Kind::Open);
    let Token { kind, line, .. } = cell.next;
    (kind == Kind::Number).then(|| knight_square(&numbers(cell), line))
}

fn starts_value(cell: &str) -> bool {
    let mut cell = Tokens::new(cell.trim_start_matches('\\'), 1);
    matches!(
        (cell.take().kind, cell.next.kind),
        (Kind::Number, _) | (Kind::Open, Kind::Open | Kind::Close | Kind::Number)
    ) || cell.next.text == "\\"
}
