//! Cuts the lines under a header into rows and cells.

use super::header::{columns, first_header, has_own_input, is_later_header, states_a_problem};
use super::rows::{Row, Table};
use super::separator::cells;
use crate::text::cell::is_rule;
use crate::text::error::{Cause, ReadError};
use crate::text::limits::check_numbers;
use crate::text::lines::Span;

/// The tables in a text, which share the first one's separator, and the spans that they fill.
pub fn tables(text: &str) -> Result<(Vec<Table>, Vec<Span>), ReadError> {
    let mut tables = Vec::<Table>::new();
    let mut spans = Vec::new();
    let Some((header, separator)) = first_header(text) else { return Ok((tables, spans)) };
    let marked = separator.marked(&text[header.start..]);
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator.mark() as u8)
        .from_reader(marked.as_bytes());
    let mut record = csv::StringRecord::new();
    let mut from = header.start;
    let mut line = header.number;
    let mut follows_gap = false;
    let mut count = 0;
    // The reader cannot fail: the text is UTF-8 already, and rows may have any length.
    while reader.read_record(&mut record).unwrap_or(false) {
        let span = from..header.start + reader.position().byte() as usize;
        let whole = &text[span.clone()];
        let raw = whole.trim_start_matches(['\n', '\r']);
        let blanks = whole[..whole.len() - raw.len()].matches('\n').count() as u32;
        let raw = raw.trim_end_matches(['\n', '\r']);
        let row_line = line + blanks;
        from = span.end;
        line += whole.matches('\n').count() as u32;
        // For the size limit, a short row counts as wide as its header, and two cells count as one number.
        count += record.len().max(tables.last().map_or(0, |table| table.columns.len()));
        check_numbers(count / 2, row_line)?;
        if raw.contains('\n') && raw.matches('"').count() % 2 == 1 {
            return Err(ReadError::at(row_line, Cause::UnclosedQuote));
        }
        let cells = cells(record.iter(), raw, separator.mark());
        let is_empty = cells.iter().all(String::is_empty);
        let stands_apart = follows_gap || blanks > 0 || cells.len() < 2;
        follows_gap = is_empty;
        let row = Row { line: row_line, cells };
        match tables.last_mut() {
            Some(table) if states_a_problem(raw, separator) && !has_own_input(&row.cells, &table.columns) => continue,
            _ if is_empty || is_rule(raw) => {}
            Some(table) if !is_later_header(&row.cells) => {
                if table.is_note(&row, raw, stands_apart) {
                    continue;
                }
                table.rows.push(row);
            }
            _ => tables.push(Table { line: row_line, columns: columns(&row.cells), rows: Vec::new() }),
        }
        spans.push(span);
    }
    Ok((tables, spans))
}
