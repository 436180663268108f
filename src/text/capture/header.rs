//! Knows a table's header by its shape, whatever its names, so that the rows under it are never read by position.

use super::title::is_prose;
use crate::text::error::{Cause, ReadError};
use crate::text::markup::is_line_end;
use crate::text::sheet::MAX_HEADER_BYTES;

pub const OPENING: [char; 3] = ['[', '(', '{'];
const CLOSING: [char; 3] = [']', ')', '}'];
/// Quotes, Markdown's marks and spaces, which may stand round a cell's value.
const PADDING: [char; 6] = [' ', '"', '\'', '`', '*', '\\'];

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
    // Without this, each of many empty lines would be followed to the next filled one.
    if !text.bytes().take_while(|&byte| !is_line_end(byte)).any(is_filled) {
        return false;
    }
    let mut lines = filled_lines(text);
    lines.next().zip(lines.next()).is_some_and(|((_, line), (_, row))| heads(line, row))
}

/// Whether a text starts with a title over a row whose cells are parted by spaces.
pub fn starts_with_title(text: &str) -> bool {
    let mut lines = filled_lines(text);
    lines.next().zip(lines.next()).is_some_and(|((_, line), (_, row))| {
        is_title(line, row) || line.trim_end().ends_with(':') && names(line, ' ').any(|word| is_prose(word, line))
    })
}

pub fn has_call(line: &str) -> bool {
    line.as_bytes().windows("moves(".len()).any(|part| part.eq_ignore_ascii_case(b"moves("))
}

fn is_filled(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || !byte.is_ascii()
}

/// The lines and their starts, without empty ones and rules.
fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut end = 0;
    text.as_bytes().split(|&byte| is_line_end(byte)).filter_map(move |line| {
        let start = end;
        end += line.len() + 1;
        line.iter().copied().any(is_filled).then(|| (start, &text[start..end - 1]))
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
            let names = || names(line, separator);
            let is_names = names().count() >= 2 && !names().any(|name| is_number(name) || has_list(name));
            is_names
                && case_width(row, separator).is_some_and(|width| match separator {
                    // Any title has spaces, so here a header needs a name for each cell.
                    ' ' => names().count() == width && !is_title(line, row),
                    _ => names().count() >= width.min(3),
                })
        })
        && !has_call(line)
}

/// A title may have as many words as its row has cells, but a header has names over both of the knight's numbers.
fn is_title(line: &str, row: &str) -> bool {
    let named = names(line, ' ').zip(cells(row, ' ')).filter(|(word, _)| !is_prose(word, line));
    case_width(row, ' ') == Some(names(line, ' ').count())
        && named.map(|(_, cell)| coordinates(cell)).sum::<usize>() < 2
}

fn names(line: &str, separator: char) -> impl Iterator<Item = &str> {
    line.split(separator).map(|name| name.trim_matches(PADDING)).filter(|name| !name.is_empty())
}

/// The filled cells. A list is one, whatever separators it holds.
fn cells(row: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    let cells = row.split(move |letter| {
        depth += nesting(letter);
        letter == separator && depth == 0
    });
    cells.map(|cell| cell.trim_matches(PADDING)).filter(|cell| !cell.is_empty())
}

fn nesting(letter: char) -> i32 {
    i32::from(OPENING.contains(&letter)) - i32::from(CLOSING.contains(&letter))
}

/// The number of filled cells in a row, if they hold a knight and a list of pawns.
fn case_width(row: &str, separator: char) -> Option<usize> {
    let (mut width, mut numbers, mut lists) = (0, 0, 0);
    for cell in cells(row, separator) {
        (width, numbers, lists) = (width + 1, numbers + coordinates(cell), lists + usize::from(is_list(cell)));
    }
    (numbers >= 2 && lists == 1 && row.chars().map(nesting).sum::<i32>() == 0).then_some(width)
}

/// How many of the knight's two numbers a cell may hold.
fn coordinates(cell: &str) -> usize {
    match inside(cell) {
        Some(square) if square.starts_with(|letter: char| letter.is_ascii_digit()) => 2,
        _ => usize::from(is_number(cell)),
    }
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
