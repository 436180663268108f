//! Tells a header from a title, a sentence or a row.

use super::separator::{SEPARATORS, Separator, cells};
use crate::text::label::{has_label, labels_in};
use crate::text::lines::{Line, lines};
use crate::text::literal::starts_pairs;
use crate::text::token::Cursor;
use crate::text::values::{Values, fits};
use crate::text::vocabulary::Label::{self, *};
use crate::text::vocabulary::{Column, key};

const MAX_HEADER_LENGTH: usize = 4000;

pub fn first_header(text: &str) -> Option<(Line<'_>, Separator)> {
    let mut filled = lines(text).filter(|line| line.text.contains(char::is_alphanumeric)).peekable();
    while let (Some(line), Some(below)) = (filled.next(), filled.peek()) {
        if line.text.len() <= MAX_HEADER_LENGTH
            && line.text.contains(char::is_alphabetic)
            && let Some(separator) = SEPARATORS.into_iter().find(|&it| is_parted_by(line.text, it))
            && is_header(line.text, below.text, separator)
        {
            return Some((line, separator));
        }
    }
    None
}

fn split(line: &str, separator: Separator) -> Vec<String> {
    cells(separator.marked(line).split(separator.mark()).take(MAX_HEADER_LENGTH), line, separator.mark())
}

/// Whether `separator` splits the line into cells. Prose has colons, dashes and wide gaps too, so those count only in
/// the header of a class's answers, such as `Name - Answer`.
fn is_parted_by(line: &str, separator: Separator) -> bool {
    let is_class = || {
        let columns = columns(&split(line, separator));
        let is_several = |it: &Column| it.name.split_whitespace().all(|word| Column::named(word).label.is_some());
        is_of_a_class(&columns) && !columns.iter().any(|it| it.label.is_none() && !it.name.is_empty() && is_several(it))
    };
    separator.is_in(line) && (matches!(separator, Separator::Mark(_)) || is_class())
}

/// Whether the columns are those of a class's answers: a student's name, and something to mark.
fn is_of_a_class(columns: &[Column]) -> bool {
    has_any(columns, &[Name, Id]) && has_any(columns, &[Output, Outcome, Expected, Pawns])
}

/// Whether `line` is a header, judging by it and the line below. A header has no values, and stands over a row that
/// has.
fn is_header(line: &str, below: &str, separator: Separator) -> bool {
    let is_spaced = separator == Separator::Mark(' ');
    let names = split(line, separator);
    let named = names.iter().filter(|name| !name.is_empty()).count();
    if named < 2 || has_answer(&names) || states_a_problem(line, separator) {
        return false;
    }
    // `Name: Board` over `Answer: 4` is one student's entry, and not a table.
    if line.contains(": ") && labels_in(below).next().is_some_and(|it| it.labels == [Output]) {
        return false;
    }
    let columns = columns(&names);
    let is_class = !is_spaced && has_any(&columns, &[Name, Id]);
    if is_class && is_of_a_class(&columns) {
        return true;
    }
    let row = split(below, separator);
    let values = count_values(&row);
    let is_as_wide = names.len() == row.len();
    let is_sentence = line.trim_end().ends_with([':', '.']) && !(is_class && is_as_wide);
    let is_grids_title = values == row.len() && values > named + 1;
    let has_inputs = !is_spaced && has_any(&columns, &[Input]);
    let is_over_a_problem = !has_inputs && states_a_problem(below, separator);
    if row.len() < 2 || is_sentence || is_grids_title || is_over_a_problem {
        return false;
    }
    let is_all_known = columns.iter().all(|column| column.label.is_some()) || has_all(&columns, &[Kx, Ky, Pawns]);
    if is_known_layout(&columns) && !is_spaced {
        is_as_wide || values > 0
    } else if is_known_layout(&columns) && is_all_known {
        values > 0 && (is_as_wide || names.len() > 2 && row.len() + 1 >= names.len())
    } else {
        // A case under unknown names is still a table's row, so that its columns are refused and not guessed at.
        let is_case = values > 1 && row.iter().any(|cell| starts_pairs(Cursor::new(cell, 1)));
        is_as_wide && is_case && Label::of(&key(line)).is_none() && !line.contains(|it: char| it.is_ascii_digit())
    }
}

/// Whether a row within a table is the header of a new one. It needs known names of two kinds, as a student's row may
/// hold `no` or `answer`.
pub fn is_later_header(cells: &[String]) -> bool {
    if cells.len() < 2 || has_answer(cells) {
        return false;
    }
    let columns = columns(cells);
    let mut labels = columns.iter().filter_map(|column| column.label).filter(|&label| label != Remark);
    labels.next().is_some_and(|first| labels.any(|label| label != first)) && is_known_layout(&columns)
}

/// Whether the line states a position or a problem, such as `kx = 1, …`. Only its first cell counts, as a later one may
/// be a student's comment.
pub fn states_a_problem(line: &str, separator: Separator) -> bool {
    let first = match separator {
        Separator::Mark(' ') | Separator::Typed(_) => Some(line),
        Separator::Mark(mark) => line.split(mark).find(|cell| !cell.is_empty()),
    };
    let has_values = |cell: &str| match labels_in(cell).next().map(|it| it.labels[0]) {
        // A student may be called Start. A square's comma may end the cell, so its value is read from the line.
        Some(label @ (Cols | ToMove | Start | End | Closed | Blocked)) => labels_in(line)
            .next()
            .is_some_and(|mut it| fits(label, it.value) && Values::default().take(label, &mut it.value).is_ok()),
        Some(_) => has_label(cell, &[Kx, Ky, Knight, Pawns, M, Rows]),
        None => false,
    };
    first.is_some_and(|cell| cell.contains("maxMoves(") || cell.contains([':', '=']) && has_values(cell))
}

/// Whether the row begins with a whole case in the Input column, and has more cells. Such a line is a row of the table,
/// though it also states a problem.
pub fn has_own_input(cells: &[String], columns: &[Column]) -> bool {
    let is_whole = |cell: &str| cell.contains("maxMoves(") || has_label(cell, &[Pawns, C, Cols]);
    let mut filled = cells.iter().zip(columns).filter(|(cell, _)| !cell.is_empty());
    filled.next().is_some_and(|(cell, column)| column.label == Some(Input) && is_whole(cell)) && filled.next().is_some()
}

pub fn columns(names: &[String]) -> Vec<Column> {
    names.iter().map(|name| Column::named(name)).collect()
}

/// Whether known names make these the columns of cases, of tours, of moves or of a class.
fn is_known_layout(columns: &[Column]) -> bool {
    // The letters over a chessboard's files hold `c`, `m`, `n`, `r` and `x`.
    let is_letters = columns.len() > 2 && columns.iter().all(|it| it.name.len() < 2);
    let is_alphabet = is_letters && columns.iter().any(|it| it.name.eq_ignore_ascii_case("b"));
    let has_pair = has_all(columns, &[Kx, Ky]) || has_all(columns, &[Rows, Cols]);
    !is_alphabet && (has_pair || has_any(columns, &[Pawns, Name, Id, Output]))
}

fn has_any(columns: &[Column], labels: &[Label]) -> bool {
    columns.iter().any(|column| column.label.is_some_and(|label| labels.contains(&label)))
}

fn has_all(columns: &[Column], labels: &[Label]) -> bool {
    labels.iter().all(|&label| has_any(columns, &[label]))
}

/// Whether the cells hold an answer, which no header does. Split at its space, `no tour` would pass for two columns'
/// names.
fn has_answer(cells: &[String]) -> bool {
    count_values(cells) > 0 || cells.windows(2).any(|pair| pair[0] == "no" && pair[1] == "tour")
}

fn count_values(cells: &[String]) -> usize {
    let is_value = |cell: &&String| {
        cell.trim_start_matches(['[', '(', '{', '-', ' ']).starts_with(|it: char| it.is_ascii_digit())
            && !cell.contains(char::is_alphabetic)
    };
    cells.iter().filter(is_value).count()
}
