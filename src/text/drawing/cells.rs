//! Finds the rows of a drawn board, and cuts them into cells.

use crate::text::cell::{Cell, SEPARATORS, aligned, even_width, fields, is_count, is_nothing, is_rule, separator};
use crate::text::error::{Cause, ReadError};
use crate::text::limits::MAX_GAPS;
use crate::text::lines::lines;
use crate::text::token::QUOTES;

/// An empty place in a line of signs. Unlike an empty cell, it is always blocked.
pub const SPACE: Cell = Cell::Sign(' ');

/// A line's number and its text.
type Line<'a> = (u32, &'a str);

pub struct Cells {
    /// The rows, which all have the same width.
    pub rows: Vec<Vec<Cell>>,
    /// The board's first and last line in the text.
    pub lines: [u32; 2],
}

/// `None` if the text draws no board.
pub fn read(text: &str) -> Result<Option<Cells>, ReadError> {
    let lines = board_lines(text)?;
    let is_in_all = |marks: &[char]| lines.iter().all(|line| line.1.contains(marks));
    let mut rows = match SEPARATORS.into_iter().find(|marks| is_in_all(marks)) {
        _ if lines.len() < 2 => return Ok(None),
        Some(marks) => lines.iter().map(|line| fields(line.1, marks).map(Cell::of).collect()).collect(),
        None if is_spaced(&lines) => spaced(&lines),
        None => packed(&lines)?,
    };
    if text.matches('[').count() > text.matches(']').count() {
        return Err(ReadError::at(lines[lines.len() - 1].0, Cause::UnclosedBracket));
    }
    let is_no_step = |cell: &Cell| matches!(cell, Cell::Word | Cell::Number(..-1));
    if let Some(at) = rows.iter().position(|row| row.iter().any(is_no_step)) {
        return Err(ReadError::at(lines[at].0, Cause::NotAStep));
    }
    even_width(lines.iter().zip(&rows).map(|(line, row)| (line.0, row.len())))?;
    rows.iter_mut().flatten().filter(|cell| **cell == Cell::Nothing).for_each(|cell| *cell = Cell::Gap);
    drop_labels(&mut rows);
    trim_margins(&mut rows);
    if rows.first().is_some_and(|row| row.iter().all(|&cell| cell == Cell::Gap)) && has_title(text, lines[0].0) {
        return Err(ReadError::at(lines[0].0, Cause::EmptyTopRow));
    }
    let is_pairs = rows.iter().all(|row| matches!(row[..], [Cell::Number(_), Cell::Number(_)]));
    let is_board = rows.len() > 1 && rows[0].len() > 1 && !is_pairs;
    Ok(is_board.then(|| Cells { rows, lines: [lines[0].0, lines[lines.len() - 1].0] }))
}

/// The lines that draw the board: a run of lines that are neither prose nor rules. A second such run is an error. A row
/// in brackets or quotes counts as a line of its own.
fn board_lines(text: &str) -> Result<Vec<Line<'_>>, ReadError> {
    let mut runs: Vec<Vec<Line>> = vec![Vec::new()];
    for line in lines(text) {
        let is_blank = line.text.trim_matches(' ').is_empty();
        for row in unwrapped(line.text) {
            let run = runs.last_mut().expect("there is a run");
            // A blank line ends a board, unless its rows are all set apart.
            let is_tight = matches!(run[..], [(first, _), (second, _), ..] if second <= first + 1);
            if is_words(row) && !is_misprinted(row) || is_tight && is_blank {
                runs.push(Vec::new());
            } else if row.contains(|letter: char| !" []{}".contains(letter)) && !is_rule(row) && row.trim() != "]," {
                run.push((line.number, row));
            }
        }
    }
    let Some(board) = runs.iter().position(|run| run.len() > 1) else { return Ok(Vec::new()) };
    let mut lines = runs.remove(board);
    let width = lines[1].1.trim_end().len();
    let is_like_a_row = |line: &Line| line.1.len() > 3 && line.1.trim_end().len() == width;
    if let Some(other) = runs.iter().find(|run| run.len() > 1 || run.iter().any(is_like_a_row)) {
        return Err(ReadError::at(other[0].0, Cause::SeveralBoards));
    }
    if is_preamble(&lines) {
        lines.remove(0);
    }
    Ok(lines)
}

fn has_title(text: &str, line: u32) -> bool {
    lines(text).any(|above| above.number + 1 == line && is_words(above.text))
}

/// Whether the first line is a size or a case's number, as in standard input, and not a row of the board.
fn is_preamble(lines: &[Line]) -> bool {
    let numbers: Result<Vec<usize>, _> = lines[0].1.split_whitespace().map(str::parse).collect();
    let [tabs, tabs_below] = [0, 1].map(|at| lines[at].1.matches('\t').count());
    let [indent, indent_below] = [0, 1].map(|at| lines[at].1.len() - lines[at].1.trim_start().len());
    match numbers.unwrap_or_default()[..] {
        // A top row with few clues keeps its empty cells, or its place over a column.
        _ if tabs > 0 && tabs == tabs_below || indent > indent_below + 1 => false,
        [height] | [height, _] if height > 2 && height == lines.len() - 1 => true,
        [serial] => serial > 1 && lines[0].1.len() < 3 && lines[1].1.len() > 2,
        _ => false,
    }
}

/// The rows on a line, without their brackets or quotes: `["..#", "#.."]` has two.
fn unwrapped(line: &str) -> Vec<&str> {
    let inner = line.split([']', '}']).filter_map(|part| Some(part.rsplit_once(['[', '{'])?.1));
    let rows: Vec<&str> = if line.contains(['[', '{']) { inner.collect() } else { vec![line] };
    let is_strings = |row: &str| {
        let is_line =
            |first: &str| first.len() > 2 && Cell::of(first).number().is_none_or(|_| !first.contains(['.', ',']));
        row.trim_start().starts_with(QUOTES) && row.split(QUOTES).nth(1).is_some_and(is_line)
    };
    let strings = |row| if is_strings(row) { row.split(QUOTES).skip(1).step_by(2).collect() } else { vec![row] };
    rows.into_iter().flat_map(strings).collect()
}

fn is_words(line: &str) -> bool {
    let words = line.split(|letter: char| !letter.is_alphabetic()).filter(|word| !is_nothing(word));
    let letters = words.flat_map(str::chars).filter(|letter| !"xosXOS".contains(*letter)).count();
    let filled = line.chars().filter(|letter| !letter.is_whitespace() && !",;|\"'".contains(*letter)).count();
    let is_size = line.trim().split_once(['x', '×']).is_some_and(|(high, wide)| {
        [high, wide].iter().all(|side| side.trim().parse::<u16>().is_ok_and(|side| side > 2))
    });
    letters > 1 && letters * 3 > filled || is_size || line.contains(['=', '~']) || line.contains(':') && !is_rule(line)
}

/// Whether a line with words is a spreadsheet's row with a bad cell, and not a title. It has an error such as `#REF!`,
/// a number beside the word, or a lone word past its first cell.
fn is_misprinted(line: &str) -> bool {
    let cells = || separator(line).into_iter().flat_map(|marks| fields(line, marks));
    let is_error = |cell: &str| cell.starts_with('#') && cell.ends_with(['!', '?', 'A']);
    let is_lone = line.starts_with([',', ';', '\t']) && cells().filter(|cell| Cell::of(cell) != Cell::Gap).count() == 1;
    cells().count() > 3 && (is_lone || cells().any(|cell| is_error(cell) || Cell::of(cell).number().is_some()))
}

/// Whether spaces separate the cells, as in `. . #`, or are cells themselves, as in `.. ..`.
fn is_spaced(lines: &[Line]) -> bool {
    let words = || lines.iter().flat_map(|line| line.1.split_whitespace());
    let count = |line: &Line| line.1.split_whitespace().count();
    let has_steps = words().any(|word| Cell::of(word).number().is_some() && word.contains(|digit| digit > '1'));
    let is_signs = words().all(|word| word.chars().count() == 1 || word == "-1");
    let first = count(&lines[0]);
    let is_even = first > 2 && lines.iter().all(|line| count(line) == first);
    words().count() > lines.len() && (has_steps || is_signs || is_even)
}

/// Cuts lines into cells at their spaces. Rows of different lengths must be aligned, so that their gaps show.
fn spaced(lines: &[Line]) -> Vec<Vec<Cell>> {
    let rows: Vec<Vec<Cell>> = lines.iter().map(|line| line.1.split_whitespace().map(Cell::of).collect()).collect();
    if rows.iter().all(|row| row.len() == rows[0].len()) {
        return rows;
    }
    aligned(&lines.iter().zip(&rows).map(|(line, row)| (line.1, &row[..])).collect::<Vec<_>>(), SPACE).unwrap_or(rows)
}

/// Cuts lines into one cell a character, after any indent that all share. Short lines are padded with spaces only if
/// the drawing has spaces within it, or uses a single sign.
fn packed(lines: &[Line]) -> Result<Vec<Vec<Cell>>, ReadError> {
    let indent = lines.iter().map(|line| line.1.len() - line.1.trim_start_matches(' ').len()).min().unwrap_or(0);
    let cell =
        |it: char| it.to_digit(10).map_or(Cell::Sign(it.to_ascii_lowercase()), |digit| Cell::Number(digit as i32));
    let mut rows: Vec<Vec<Cell>> =
        lines.iter().map(|line| line.1[indent..].trim_end().chars().map(cell).collect()).collect();
    let is_two_digits =
        |pair: &[Cell]| matches!(*pair, [Cell::Number(one @ 1..), Cell::Number(other)] if one.max(other) > 1);
    if let Some(at) = rows.iter().position(|row| row.windows(2).any(is_two_digits)) {
        return Err(ReadError::at(lines[at].0, Cause::NumbersRunTogether));
    }
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    let first = rows[0].first().copied();
    let all = || rows.iter().flatten();
    let is_dense = width.saturating_mul(rows.len()) <= all().count() * MAX_GAPS;
    if is_dense && (all().all(|&cell| Some(cell) == first) || all().any(|&cell| cell == SPACE)) {
        rows.iter_mut().for_each(|row| row.resize(width, SPACE));
    }
    Ok(rows)
}

/// Removes a top row and a left column of labels, such as `a b c` or `8 7 6`. No real row or column counts like that.
fn drop_labels(rows: &mut Vec<Vec<Cell>>) {
    let counts = |cells: Vec<Cell>| {
        let as_number = |cell| match cell {
            Cell::Sign(letter @ 'a'..='z') => Some(letter as i32 - 'a' as i32),
            _ => cell.number(),
        };
        let labels = cells.into_iter().skip_while(|&cell| cell == Cell::Gap || cell == SPACE).map(as_number);
        labels.collect::<Option<Vec<i32>>>().is_some_and(|labels| labels.len() > 2 && is_count(&labels))
    };
    if rows.len() > 2 && counts(rows[0].clone()) {
        rows.remove(0);
    }
    if rows.iter().map(|row| row.first().copied()).collect::<Option<_>>().is_some_and(counts) {
        rows.iter_mut().for_each(|row| _ = row.remove(0));
    }
}

/// Removes a spreadsheet's margin of empty cells, if a sign such as `.` shows that empty cells are not the open
/// squares.
fn trim_margins(rows: &mut Vec<Vec<Cell>>) {
    let is_filled = |cell: &Cell| *cell != Cell::Gap;
    let all = || rows.iter().filter(|row| row.iter().any(is_filled));
    let left = all().filter_map(|row| row.iter().position(is_filled)).min().unwrap_or(0);
    let right = all().filter_map(|row| row.iter().rposition(is_filled)).max().unwrap_or(0);
    let is_drawn = |cell: &Cell| matches!(cell, Cell::Sign('.' | '_' | 'o' | '·') | Cell::Number(-1 | 0));
    let is_solid = all().all(|row| row[left..=right].iter().all(is_filled));
    if is_solid && all().flatten().filter(|cell| is_drawn(cell)).count() > 1 {
        *rows = all().map(|row| row[left..=right].to_vec()).collect();
    }
}
