//! Finds a header, and cuts the rows under it into cells.

use std::ops::Range;

use super::column::{Column, ColumnRole};
use crate::text::MAX_NUMBERS;
use crate::text::cell::is_rule;
use crate::text::error::{Cause, ReadError};
use crate::text::label::{Label, has_label, key};
use crate::text::lines::{Line, lines};
use crate::text::literal::starts_pairs;
use crate::text::token::Cursor;

const SEPARATORS: [char; 5] = ['\t', '|', ';', ',', ' '];
const OPEN: [char; 3] = ['[', '(', '{'];
const CLOSE: [char; 3] = [']', ')', '}'];
const LONGEST_HEADER: usize = 4000;

pub struct Table {
    pub line: u32,
    pub columns: Vec<Column>,
    pub rows: Vec<Row>,
}

pub struct Row {
    pub line: u32,
    pub cells: Vec<String>,
    /// Whether it lacks the separator, or follows an empty row, as a note may.
    pub stands_apart: bool,
}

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
        (from, line, count) = (span.end, line + whole.matches('\n').count() as u32, count + record.len());
        if count > MAX_NUMBERS * 2 {
            return Err(ReadError::at(row_line, Cause::TooManyNumbers { limit: MAX_NUMBERS }));
        }
        if raw.contains('\n') && raw.matches('"').count() % 2 == 1 {
            return Err(ReadError::at(row_line, Cause::UnclosedQuote));
        }
        let cells = cells(record.iter(), raw, separator);
        let is_empty = cells.iter().all(String::is_empty);
        let stands_apart = std::mem::replace(&mut follows_gap, is_empty) || blanks > 0 || cells.len() < 2;
        if !tables.is_empty() && states_a_problem(raw) {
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

fn states_a_problem(line: &str) -> bool {
    line.contains("maxMoves(") || line.contains([':', '=']) && has_label(line, &[Label::Kx, Label::M, Label::Rows])
}

/// Fields as cells: a list that no quotes protect is put together again.
fn cells<'a>(fields: impl Iterator<Item = &'a str>, line: &str, separator: char) -> Vec<String> {
    let (mut cells, mut depth, mut is_quoted) = (Vec::<String>::new(), 0, false);
    let is_balanced = line.matches(OPEN).count() == line.matches(CLOSE).count();
    for field in fields {
        let is_comment_sign = cells.is_empty() && matches!(field, "#" | "//");
        match cells.last_mut() {
            Some(cell) if is_quoted || depth > 0 && matches!(separator, ',' | ' ') => {
                cell.extend([separator].into_iter().chain(field.chars()))
            }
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

fn columns(names: &[String]) -> Vec<Column> {
    names.iter().map(|name| Column::named(name)).collect()
}

fn is_value(cell: &str) -> bool {
    cell.trim_start_matches(['[', '(', '{', '-', ' ']).starts_with(|it: char| it.is_ascii_digit())
        && !cell.contains(char::is_alphabetic)
}

/// Whether known names make these the columns of cases, of tours, of moves or of a class.
fn is_known(columns: &[Column], separator: char) -> bool {
    use ColumnRole::*;
    let has = |role| columns.iter().any(|column| column.role == Some(role));
    let is_named = |column: &Column| column.role.is_some();
    let has_pair = has(Row) && has(Col);
    // The letters over a chessboard's files hold `c`, `m`, `n`, `r` and `x`.
    let is_alphabet = columns.len() > 2
        && columns.iter().all(|it| it.name.len() < 2)
        && columns.iter().any(|it| it.name.eq_ignore_ascii_case("b"));
    let is_telling = has_pair || has(Pawns) || has(Name) || has(Id) || has(Answer) || has(Rows) && has(Cols);
    !is_alphabet && is_telling && (separator != ' ' || columns.iter().all(is_named) || has_pair && has(Pawns))
}

fn is_later_header(cells: &[String]) -> bool {
    if cells.len() < 2 || cells.iter().any(|cell| is_value(cell)) {
        return false;
    }
    columns(cells).iter().filter(|column| column.role.is_some()).count() > 1
}

/// A header has no values, and stands over a row that has.
fn first_header(text: &str) -> Option<(Line<'_>, char)> {
    let is_filled = |line: &Line| line.text.contains(|it: char| it.is_alphanumeric());
    let mut filled = lines(text).filter(is_filled).peekable();
    while let (Some(line), Some(below)) = (filled.next(), filled.peek()) {
        if line.text.len() > LONGEST_HEADER || !line.text.contains(char::is_alphabetic) {
            continue;
        }
        let Some(separator) = SEPARATORS.into_iter().find(|&it| line.text.trim().contains(it)) else { continue };
        if !below.text.contains(separator) {
            continue;
        }
        let split = |text: &str| cells(text.split(separator).take(LONGEST_HEADER), text, separator);
        let (names, row) = (split(line.text), split(below.text));
        let is_as_wide = names.len() == row.len();
        if names.iter().filter(|name| !name.is_empty()).count() < 2 || names.iter().any(|name| is_value(name)) {
            continue;
        }
        let columns = columns(&names);
        let is_sentence =
            line.text.trim_end().ends_with([':', '.']) || states_a_problem(line.text) || states_a_problem(below.text);
        let is_header = match is_known(&columns, separator) {
            true if separator == ' ' => {
                row.len() >= names.len() - 1 && row.iter().any(|cell| is_value(cell)) && (is_as_wide || names.len() > 2)
            }
            true => row.len() > 1 && (is_as_wide || row.iter().any(|cell| is_value(cell))),
            // A case under names that say nothing is not read by position.
            false => {
                is_as_wide
                    && row.iter().filter(|cell| is_value(cell)).count() > 1
                    && Label::of(&key(line.text)).is_none()
                    && !line.text.contains(|it: char| it.is_ascii_digit())
                    && row.iter().any(|cell| starts_pairs(Cursor::new(cell, 1)))
            }
        };
        if is_header && !is_sentence {
            return Some((line, separator));
        }
    }
    None
}
