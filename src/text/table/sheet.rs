//! Cuts the lines under a header into rows and cells.

use std::ops::Range;

use super::header::{columns, first_header, has_own_input, is_later_header, states_a_problem};
use super::rows::{Row, Table};
use crate::text::cell::is_rule;
use crate::text::error::{Cause, ReadError};
use crate::text::limits::check_numbers;
use crate::text::token::{CLOSE, OPEN};

/// The tables in a text, which share the first one's separator, and the spans that they fill.
pub fn tables(text: &str) -> Result<(Vec<Table>, Vec<Range<usize>>), ReadError> {
    let (mut tables, mut spans) = (Vec::<Table>::new(), Vec::new());
    let Some((header, separator)) = first_header(text) else { return Ok((tables, spans)) };
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(separator as u8)
        .from_reader(&text.as_bytes()[header.start..]);
    let (mut record, mut from, mut line) = (csv::StringRecord::new(), header.start, header.number);
    let (mut follows_gap, mut count) = (false, 0);
    // Text that is UTF-8 already, with rows of any length, gives no error.
    while reader.read_record(&mut record).unwrap_or(false) {
        let span = from..header.start + reader.position().byte() as usize;
        let whole = &text[span.clone()];
        let raw = whole.trim_start_matches(['\n', '\r']);
        let blanks = whole[..whole.len() - raw.len()].matches('\n').count() as u32;
        let (raw, row_line) = (raw.trim_end_matches(['\n', '\r']), line + blanks);
        (from, line) = (span.end, line + whole.matches('\n').count() as u32);
        // A short row costs as much as its header. There may be two cells for each number.
        count += record.len().max(tables.last().map_or(0, |table| table.columns.len()));
        check_numbers(count / 2, row_line)?;
        if raw.contains('\n') && raw.matches('"').count() % 2 == 1 {
            return Err(ReadError::at(row_line, Cause::UnclosedQuote));
        }
        let cells = cells(record.iter(), raw, separator);
        let is_empty = cells.iter().all(String::is_empty);
        let stands_apart = std::mem::replace(&mut follows_gap, is_empty) || blanks > 0 || cells.len() < 2;
        if tables.last().is_some_and(|it| states_a_problem(raw, separator) && !has_own_input(&cells, &it.columns)) {
            continue;
        }
        spans.push(span);
        match tables.last_mut() {
            _ if is_empty || is_rule(raw) => {}
            Some(table) if !is_later_header(&cells) => table.rows.push(Row { line: row_line, cells, stands_apart }),
            _ => tables.push(Table { line: row_line, columns: columns(&cells), rows: Vec::new() }),
        }
    }
    Ok((tables, spans))
}

/// Fields as cells: a list that no quotes protect is put together again.
pub fn cells<'a>(fields: impl Iterator<Item = &'a str>, line: &str, separator: char) -> Vec<String> {
    let (mut cells, mut depth, mut is_quoted) = (Vec::<String>::new(), 0, false);
    let is_balanced = line.matches(OPEN).count() == line.matches(CLOSE).count();
    for field in fields {
        let is_comment_sign = cells.is_empty() && matches!(field, "#" | "//");
        let goes_on = is_quoted || depth > 0 && matches!(separator, ',' | ' ');
        match cells.last_mut() {
            Some(cell) if goes_on => cell.extend([separator].into_iter().chain(field.chars())),
            _ if separator == ' ' && (field.is_empty() || is_comment_sign) => {}
            _ => cells.push(field.to_owned()),
        }
        // A name may hold a stray bracket.
        if is_balanced || depth > 0 || field.trim_start().starts_with(OPEN) {
            depth = (depth + field.matches(OPEN).count()).saturating_sub(field.matches(CLOSE).count());
        }
        // CSV takes a quote after a space for a letter.
        is_quoted =
            (is_quoted || field.starts_with(" \"")) && !field.trim_start_matches(" \"").trim_end().ends_with('"');
    }
    if separator == '|' && line.trim().starts_with('|') {
        cells.remove(0);
        cells.pop_if(|last| last.trim().is_empty());
    }
    cells.into_iter().map(|cell| cell.trim().trim_matches('"').to_owned()).collect()
}
