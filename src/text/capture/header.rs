//! Knows a table's header by its shape, whatever its names, so that the rows under it are never read by position.

use crate::text::error::{Cause, ReadError};
use crate::text::markup::SOFT_BREAK;

const LINE_ENDS: [char; 2] = ['\n', SOFT_BREAK];
pub const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];
/// Quotes, Markdown's marks and spaces, which may stand round a cell's value.
const PADDING: [char; 6] = [' ', '"', '\'', '`', '*', '\\'];
const MAX_HEADER_BYTES: usize = 4096;

/// Refuses a text, starting on this line, that has rows under a header: its names were not understood.
pub fn refuse_unknown(text: &str, first_line: usize) -> Result<(), ReadError> {
    let mut above = "";
    for (start, line) in filled_lines(text) {
        if heads(above, line) {
            return Err(ReadError::at(first_line + text[..start].matches('\n').count(), Cause::NoKnight));
        }
        above = line;
    }
    Ok(())
}

/// Whether a text starts with a line of names over a row that holds a case.
pub fn starts(text: &str) -> bool {
    let is_filled = |byte: u8| byte.is_ascii_alphanumeric() || !byte.is_ascii();
    // Without this, each of many empty lines would be followed to the next filled one.
    if !text.bytes().take_while(|&byte| !is_line_end(byte)).any(is_filled) {
        return false;
    }
    let mut lines = filled_lines(text);
    lines.next().zip(lines.next()).is_some_and(|((_, line), (_, row))| heads(line, row))
}

pub fn has_call(line: &str) -> bool {
    line.as_bytes().windows("moves(".len()).any(|part| part.eq_ignore_ascii_case(b"moves("))
}

fn is_line_end(byte: u8) -> bool {
    LINE_ENDS.contains(&char::from(byte))
}

/// The lines and their starts, without empty ones and rules.
fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut end = 0;
    text.as_bytes().split(|&byte| is_line_end(byte)).filter_map(move |line| {
        let start = end;
        end += line.len() + 1;
        line.iter().any(|byte| byte.is_ascii_alphanumeric() || !byte.is_ascii()).then(|| (start, &text[start..end - 1]))
    })
}

fn heads(line: &str, row: &str) -> bool {
    if line.len() < "a,b".len() || row.len() < "1,1,[]".len() || line.len() > MAX_HEADER_BYTES || !has_list(row) {
        return false;
    }
    let is_sentence = line.trim_end_matches(PADDING).ends_with([':', '.', '?', '!']);
    let mut separators = ['\t', ';', '|', ',', ' '].into_iter().filter(|&separator| line.contains(separator));
    !is_sentence
        && separators.any(|separator| {
            let names = || line.split(separator).map(|name| name.trim_matches(PADDING)).filter(|name| !name.is_empty());
            let is_names = names().count() >= 2 && !names().any(|name| is_number(name) || has_list(name));
            is_names
                && case_width(row, separator).is_some_and(|width| match separator {
                    // Any title has spaces, so here only an exact match makes a header.
                    ' ' => names().count() == width,
                    _ => names().count() >= width.min(3),
                })
        })
        && !has_call(line)
}

/// The number of filled cells in a row, if they hold a knight and a list of pawns.
fn case_width(row: &str, separator: char) -> Option<usize> {
    let (mut depth, mut width, mut coordinates, mut lists) = (0, 0, 0, 0);
    let cells = row.split(|letter| {
        depth += i32::from(OPENING.contains(&letter)) - i32::from(CLOSING.contains(&letter));
        letter == separator && depth == 0
    });
    for cell in cells.map(|cell| cell.trim_matches(PADDING)).filter(|cell| !cell.is_empty()) {
        width += 1;
        match inside(cell) {
            Some(_) if is_list(cell) => lists += 1,
            Some(square) if square.starts_with(|letter: char| letter.is_ascii_digit()) => coordinates += 2,
            _ => coordinates += usize::from(is_number(cell)),
        }
    }
    (depth == 0 && coordinates >= 2 && lists == 1).then_some(width)
}

fn inside(text: &str) -> Option<&str> {
    text.strip_prefix(OPENING).map(|rest| rest.trim_start_matches(PADDING))
}

fn is_list(text: &str) -> bool {
    let starts_pawn = |pawn: &str| pawn.starts_with(|letter: char| letter.is_ascii_digit() || letter == '-');
    inside(text).is_some_and(|rest| rest.starts_with(']') || inside(rest).is_some_and(starts_pawn))
}

/// Whether a list of pawns starts in a text. The brackets of `positions[][]` belong to the name.
pub fn has_list(text: &str) -> bool {
    text.match_indices(OPENING).any(|(at, _)| {
        let is_type =
            text[at..].starts_with("[]") && text[..at].ends_with(|end: char| end.is_alphabetic() || end == ']');
        !is_type && is_list(&text[at..])
    })
}

fn is_number(cell: &str) -> bool {
    cell.starts_with(|letter: char| letter.is_ascii_digit() || letter == '-') && cell.parse::<f64>().is_ok()
}
