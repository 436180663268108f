//! Tells a header from a title, a sentence or a row.

use super::column::Column;
use super::column::ColumnRole::{self, *};
use super::sheet::cells;
use crate::text::label::{Label, has_label, key};
use crate::text::lines::{Line, lines};
use crate::text::literal::starts_pairs;
use crate::text::token::Cursor;

const SEPARATORS: [char; 5] = ['\t', '|', ';', ',', ' '];
const LONGEST_HEADER: usize = 4000;

/// With its separator.
pub fn first_header(text: &str) -> Option<(Line<'_>, char)> {
    let mut filled = lines(text).filter(|line| line.text.contains(char::is_alphanumeric)).peekable();
    while let (Some(line), Some(below)) = (filled.next(), filled.peek()) {
        if line.text.len() <= LONGEST_HEADER
            && line.text.contains(char::is_alphabetic)
            && let Some(separator) = SEPARATORS.into_iter().find(|&it| line.text.trim().contains(it))
            && is_header(line.text, below.text, separator)
        {
            return Some((line, separator));
        }
    }
    None
}

/// A header has no values, and stands over a row that has.
fn is_header(line: &str, below: &str, separator: char) -> bool {
    let split = |text: &str| cells(text.split(separator).take(LONGEST_HEADER), text, separator);
    let names = split(line);
    let named = names.iter().filter(|name| !name.is_empty()).count();
    if named < 2 || count_values(&names) > 0 || states_a_problem(line, separator) {
        return false;
    }
    let columns = columns(&names);
    let is_class = separator != ' ' && has_any(&columns, &[Name, Id]);
    if is_class && has_any(&columns, &[Answer, Result, Expected, Pawns]) {
        return true;
    }
    let row = split(below);
    let (values, is_as_wide) = (count_values(&row), names.len() == row.len());
    let is_sentence = line.trim_end().ends_with([':', '.']) && !(is_class && is_as_wide);
    let is_grids_title = values == row.len() && values > named + 1;
    let has_inputs = separator != ' ' && has_any(&columns, &[Input]);
    let is_over_a_problem = !has_inputs && states_a_problem(below, separator);
    if row.len() < 2 || is_sentence || is_grids_title || is_over_a_problem {
        return false;
    }
    let is_all_known = columns.iter().all(|column| column.role.is_some()) || has_all(&columns, &[Row, Col, Pawns]);
    if is_telling(&columns) && separator != ' ' {
        is_as_wide || values > 0
    } else if is_telling(&columns) && is_all_known {
        values > 0 && (is_as_wide || names.len() > 2 && row.len() + 1 >= names.len())
    } else {
        // A case under names that say nothing is not read by position.
        let is_case = values > 1 && row.iter().any(|cell| starts_pairs(Cursor::new(cell, 1)));
        is_as_wide && is_case && Label::of(&key(line)).is_none() && !line.contains(|it: char| it.is_ascii_digit())
    }
}

/// It needs known names of two kinds, as a student's row may hold `no` or `answer`.
pub fn is_later_header(cells: &[String]) -> bool {
    if cells.len() < 2 || count_values(cells) > 0 {
        return false;
    }
    let columns = columns(cells);
    let mut roles = columns.iter().filter_map(|column| column.role);
    roles.next().is_some_and(|first| roles.any(|role| role != first)) && is_telling(&columns)
}

/// Only a row's first cell can, as a later one may be a student's comment.
pub fn states_a_problem(line: &str, separator: char) -> bool {
    let labels = [Label::Kx, Label::Ky, Label::Knight, Label::Pawns, Label::M, Label::Rows];
    let first = if separator == ' ' { Some(line) } else { line.split(separator).find(|cell| !cell.is_empty()) };
    let has_values = |text: &str| text.contains([':', '=']) && has_label(text, &labels);
    first.is_some_and(|cell| cell.contains("maxMoves(") || has_values(cell))
}

/// Whether a whole case stands in its column, with more beside it. Such a line is a row, even if the case comes first.
pub fn has_own_input(cells: &[String], columns: &[Column]) -> bool {
    let is_whole = |cell: &str| cell.contains("maxMoves(") || has_label(cell, &[Label::Pawns, Label::C, Label::Cols]);
    let mut filled = cells.iter().zip(columns).filter(|(cell, _)| !cell.is_empty());
    filled.next().is_some_and(|(cell, column)| column.role == Some(Input) && is_whole(cell)) && filled.next().is_some()
}

pub fn columns(names: &[String]) -> Vec<Column> {
    names.iter().map(|name| Column::named(name)).collect()
}

/// Whether known names make these the columns of cases, of tours, of moves or of a class.
fn is_telling(columns: &[Column]) -> bool {
    // The letters over a chessboard's files hold `c`, `m`, `n`, `r` and `x`.
    let is_letters = columns.len() > 2 && columns.iter().all(|it| it.name.len() < 2);
    let is_alphabet = is_letters && columns.iter().any(|it| it.name.eq_ignore_ascii_case("b"));
    let has_pair = has_all(columns, &[Row, Col]) || has_all(columns, &[Rows, Cols]);
    !is_alphabet && (has_pair || has_any(columns, &[Pawns, Name, Id, Answer]))
}

fn has_any(columns: &[Column], roles: &[ColumnRole]) -> bool {
    columns.iter().any(|column| column.role.is_some_and(|role| roles.contains(&role)))
}

fn has_all(columns: &[Column], roles: &[ColumnRole]) -> bool {
    roles.iter().all(|&role| has_any(columns, &[role]))
}

fn count_values(cells: &[String]) -> usize {
    let is_value = |cell: &&String| {
        cell.trim_start_matches(['[', '(', '{', '-', ' ']).starts_with(|it: char| it.is_ascii_digit())
            && !cell.contains(char::is_alphabetic)
    };
    cells.iter().filter(is_value).count()
}
