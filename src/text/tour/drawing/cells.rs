//! Finds the rows of a drawn board, and cuts them into cells.

use crate::text::error::{Cause, ReadError};
use crate::text::markup::SOFT_BREAK;
use crate::text::tour::block::{Block, GAP, is_count};
use crate::text::tour::columns::with_gaps;
use crate::text::tour::piece::Place;
use crate::text::tour::unreadable;

/// A cell is a number from 0, or a sign.
pub const fn sign(letter: char) -> i32 {
    -(letter as i32)
}

pub const SPACE: i32 = sign(' ');
/// Nothing between two separators, or a word such as `None`.
pub const EMPTY: i32 = sign('\t');
pub const MINUS_ONE: i32 = -1;

const NOTHING: [&str; 4] = ["none", "null", "nil", "nan"];
const QUOTES: [char; 2] = ['"', '\''];
const BARS: [char; 4] = ['|', '│', '┃', '║'];

type Line<'a> = (u32, &'a str);

/// Rows of one width; none if the text draws no board.
pub fn rows(text: &str) -> Result<Vec<Vec<i32>>, ReadError> {
    let lines = board_lines(text)?;
    let is_in_all = |marks: &[char]| lines.iter().all(|line| line.1.contains(marks));
    let separator = [&BARS[..], &['\t'], &[';'], &[',']].into_iter().find(|marks| is_in_all(marks));
    let mut rows = match separator {
        _ if lines.len() < 2 => return Ok(Vec::new()),
        Some(marks) => lines.iter().map(|&line| fields(line, marks)).collect::<Result<_, _>>()?,
        None if is_spaced(&lines) => spaced(&lines)?,
        None => packed(&lines)?,
    };
    if text.matches('[').count() > text.matches(']').count() {
        return unreadable(lines[lines.len() - 1].0, Cause::UnclosedBracket);
    }
    let width = rows[0].len();
    if let Some(at) = rows.iter().position(|row| row.len() != width) {
        return unreadable(lines[at].0, Cause::RaggedGrid { width: rows[at].len(), others: width });
    }
    drop_labels(&mut rows);
    Ok(if rows[0].len() < 2 { Vec::new() } else { rows })
}

/// The one run of lines that are neither words nor rules. A row in brackets or quotes is a line of its own.
fn board_lines(text: &str) -> Result<Vec<Line<'_>>, ReadError> {
    let mut runs: Vec<Vec<Line>> = vec![Vec::new()];
    for (number, line) in (1..).zip(text.split('\n')) {
        for row in line.split(SOFT_BREAK).flat_map(unwrapped) {
            let run = runs.last_mut().expect("there is a run");
            // A blank line ends a board, unless its rows are all set apart.
            let is_tight = matches!(run[..], [(first, _), (second, _), ..] if second <= first + 1);
            if is_words(row) || is_tight && line.trim_matches(' ').is_empty() {
                runs.push(Vec::new());
            } else if row.contains(|letter: char| !" []{}".contains(letter)) && !is_rule(row) && row.trim() != "]," {
                run.push((number, row));
            }
        }
    }
    let Some(board) = runs.iter().position(|run| run.len() > 1) else { return Ok(Vec::new()) };
    let mut lines = runs.remove(board);
    let is_like_a_row = |line: &Line| line.1.len() > 3 && line.1.trim_end().len() == lines[1].1.trim_end().len();
    if let Some(other) = runs.iter().find(|run| run.len() > 1 || run.iter().any(is_like_a_row)) {
        return unreadable(other[0].0, Cause::SeveralBoards);
    }
    // Standard input gives the size first.
    let sides: Result<Vec<usize>, _> = lines[0].1.split_whitespace().map(str::parse).collect();
    if matches!(sides.as_deref(), Ok(&[height] | &[height, _]) if height > 2 && height + 1 == lines.len()) {
        lines.remove(0);
    }
    Ok(lines)
}

fn unwrapped(line: &str) -> Vec<&str> {
    let inner = line.split([']', '}']).filter_map(|part| Some(part.rsplit_once(['[', '{'])?.1));
    let rows: Vec<&str> = if line.contains(['[', '{']) { inner.collect() } else { vec![line] };
    let is_strings = |row: &str| {
        row.trim_start().starts_with(QUOTES) && row.split(QUOTES).nth(1).is_some_and(|first| first.len() > 2)
    };
    let strings = |row| if is_strings(row) { row.split(QUOTES).skip(1).step_by(2).collect() } else { vec![row] };
    rows.into_iter().flat_map(strings).collect()
}

fn is_words(line: &str) -> bool {
    let words = line.split(|letter: char| !letter.is_alphabetic()).filter(|word| !NOTHING.contains(word));
    let letters = words.flat_map(str::chars).filter(|letter| !"xos".contains(*letter)).count();
    let filled = line.chars().filter(|letter| !letter.is_whitespace() && !",;|\"'".contains(*letter)).count();
    let is_size = line.trim().split_once(['x', '×']).is_some_and(|(high, wide)| {
        [high, wide].iter().all(|side| side.trim().parse::<u16>().is_ok_and(|side| side > 2))
    });
    letters > 1 && letters * 3 > filled
        || is_size
        || line.contains(['=', '`', '~'])
        || line.contains(':') && !is_rule(line)
}

fn is_rule(line: &str) -> bool {
    let is_drawn = |letter: char| matches!(letter, '+' | '-' | '|' | ':' | ' ' | '─'..='╿');
    line.chars().all(is_drawn) && (line.contains(['─', '═', '━']) || line.contains("--") && line.contains(['+', '|']))
}

/// A mark may be repeated to the width of the numbers.
fn cell(line: u32, text: &str) -> Result<i32, ReadError> {
    let text = text.trim().trim_matches(QUOTES).trim();
    let mut letters = text.chars().filter(|&letter| letter != '\u{fe0f}');
    Ok(match (text.parse(), letters.next()) {
        (Ok(number @ MINUS_ONE..), _) => number,
        (_, None) => EMPTY,
        _ if NOTHING.contains(&text) => EMPTY,
        (_, Some(first)) if !first.is_ascii_digit() && letters.all(|letter| letter == first) => sign(first),
        _ => return unreadable(line, Cause::NotAStep),
    })
}

fn fields((line, text): Line, separator: &[char]) -> Result<Vec<i32>, ReadError> {
    let barred = text.trim().strip_prefix(BARS).and_then(|inner| inner.strip_suffix(BARS));
    barred.unwrap_or(text).split(separator).map(|field| cell(line, field)).collect()
}

/// Whether spaces part the cells, rather than being cells.
fn is_spaced(lines: &[Line]) -> bool {
    let (words, count) =
        (|| lines.iter().flat_map(|line| line.1.split_whitespace()), |line: &Line| line.1.split_whitespace().count());
    let has_steps = words().any(|word| word.parse::<u32>().is_ok() && word.contains(|digit| digit > '1'));
    words().count() > lines.len()
        && (has_steps
            || words().all(|word| word.chars().count() == 1 || word == "-1")
            || lines.iter().all(|line| count(line) == count(&lines[0]) && count(line) > 2))
}

/// Rows of different lengths must be aligned, so that their gaps show.
fn spaced(lines: &[Line]) -> Result<Vec<Vec<i32>>, ReadError> {
    let mut block = Block::default();
    for &(line, text) in lines {
        let (mut cells, mut places, mut left) = (Vec::new(), Vec::new(), 0_u16);
        for word in text.split(' ') {
            let right = left.saturating_add(word.chars().count() as u16);
            if !word.is_empty() {
                cells.push(cell(line, word)?);
                places.push(Place { left, right, field: 0 });
            }
            left = right.saturating_add(1);
        }
        block.push(&cells, &places, line, false);
    }
    let is_ragged = block.rows.iter().any(|row| row.width() != block.rows[0].width());
    let block = with_gaps(&block).filter(|_| is_ragged).unwrap_or(block);
    let row = |&row| block.cells(row).iter().map(|&cell| if cell == GAP { SPACE } else { cell }).collect();
    Ok(block.rows.iter().map(row).collect())
}

/// A letter is a cell. An indent that all lines share is none, and lines end early only where spaces are drawn.
fn packed(lines: &[Line]) -> Result<Vec<Vec<i32>>, ReadError> {
    let indent = lines.iter().map(|line| line.1.len() - line.1.trim_start_matches(' ').len()).min().unwrap_or(0);
    let cell = |letter: char| letter.to_digit(10).map_or(sign(letter), |digit| digit as i32);
    let row =
        |line: &Line| line.1[indent..].trim_end().chars().filter(|&letter| letter != '\u{fe0f}').map(cell).collect();
    let mut rows: Vec<Vec<i32>> = lines.iter().map(row).collect();
    let has_two_digits =
        |row: &Vec<i32>| row.windows(2).any(|pair| pair[0] > 0 && pair[1] >= 0 && pair[0].max(pair[1]) > 1);
    if let Some(at) = rows.iter().position(has_two_digits) {
        return unreadable(lines[at].0, Cause::NumbersRunTogether);
    }
    let (width, first) = (rows.iter().map(Vec::len).max().unwrap_or(0), rows[0].first().copied());
    let is_one_sign = rows.iter().flatten().all(|&cell| Some(cell) == first);
    if is_one_sign || rows.iter().flatten().any(|&cell| cell == SPACE) {
        rows.iter_mut().for_each(|row| row.resize(width, SPACE));
    }
    Ok(rows)
}

/// No line of a board counts up or down, in numbers or in letters.
fn drop_labels(rows: &mut Vec<Vec<i32>>) {
    let counts = |cells: Vec<i32>| {
        let as_number = |cell: i32| if cell <= sign('a') { sign('a') - cell } else { cell };
        let labels: Vec<i32> =
            cells.into_iter().skip_while(|&cell| cell == EMPTY || cell == SPACE).map(as_number).collect();
        labels.len() > 2 && is_count(&labels)
    };
    if rows.len() > 2 && counts(rows[0].clone()) {
        rows.remove(0);
    }
    if counts(rows.iter().map(|row| row[0]).collect()) {
        for row in rows {
            row.remove(0);
        }
    }
}
