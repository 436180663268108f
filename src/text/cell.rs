//! One line of a board, cut into its squares.

use super::error::{Cause, ReadError};
use super::limits::{MAX_GAPS, MAX_NUMBERS};
use super::literal::whole;

const BARS: [char; 4] = ['|', '│', '┃', '║'];
/// The characters besides spaces that may separate a line's cells, the most reliable first.
pub const SEPARATORS: [&[char]; 5] = [&BARS, &['\t'], &[';'], &[','], &['&']];
const NOTHING: [&str; 5] = ["none", "null", "nil", "nan", "undefined"];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Cell {
    Number(i32),
    /// Nothing between two separators, or in an aligned column.
    Gap,
    /// A programming language's word for no value, such as `None` or `null`.
    Nothing,
    /// One mark or letter, in lower case. It may be repeated to line up with the numbers, as in `##`.
    Sign(char),
    Word,
}

impl Cell {
    pub fn of(text: &str) -> Cell {
        let text = text.trim_matches(|letter| matches!(letter, ' ' | '\t' | '\n' | '\r' | ',' | ';' | '"' | '\''));
        let Some(first) = text.chars().next() else { return Cell::Gap };
        match whole(text.trim_end_matches(')')).and_then(|number| number.try_into().ok()) {
            Some(number) => Cell::Number(number),
            None if is_nothing(text) => Cell::Nothing,
            None if !first.is_ascii_digit() && text.chars().all(|it| it == first) => {
                Cell::Sign(first.to_ascii_lowercase())
            }
            None => Cell::Word,
        }
    }

    pub fn number(self) -> Option<i32> {
        if let Cell::Number(number) = self { Some(number) } else { None }
    }

    /// Whether the cell is text, and so cannot be a square of a tour. A lone `x` can: it marks a blocked square.
    pub fn is_word(self) -> bool {
        match self {
            Cell::Sign(sign) => sign.is_alphabetic() && sign != 'x' || ">/\\•".contains(sign),
            _ => self == Cell::Word,
        }
    }
}

pub fn is_nothing(word: &str) -> bool {
    NOTHING.iter().any(|it| it.eq_ignore_ascii_case(word))
}

pub fn separator(line: &str) -> Option<&'static [char]> {
    SEPARATORS.into_iter().find(|marks| line.contains(*marks))
}

pub fn fields<'a>(line: &'a str, separator: &'a [char]) -> impl Iterator<Item = &'a str> {
    let barred = line.trim().strip_prefix(BARS).and_then(|inner| inner.strip_suffix(BARS));
    barred.unwrap_or(line).split(separator)
}

/// The cells of a line that has only whole numbers and one kind of separator. This is a fast path for large boards: it
/// takes one pass where the general reading takes a dozen.
pub fn plain_numbers(line: &str) -> Option<Vec<Cell>> {
    const MAX_DIGITS: usize = 9;
    let mut cells = Vec::new();
    let mut separator = None;
    let mut rest = line.trim_matches(' ').as_bytes();
    loop {
        let mut number = 0;
        let mut digits = 0;
        while let [digit @ b'0'..=b'9', after @ ..] = rest
            && digits < MAX_DIGITS
        {
            number = number * 10 + i32::from(digit - b'0');
            digits += 1;
            rest = after;
        }
        cells.push((digits > 0).then_some(Cell::Number(number))?);
        let [next, after @ ..] = rest else { return Some(cells) };
        if !b" ,;\t".contains(next) || separator.get_or_insert(next) != &next {
            return None;
        }
        rest = after;
        while let [b' ', after @ ..] = rest {
            rest = after;
        }
    }
}

/// Whether the line is part of a table's frame, such as `+---+---+`.
pub fn is_rule(line: &str) -> bool {
    let is_drawn = |letter: char| matches!(letter, '+' | '-' | '=' | '|' | ':' | ' ' | '─'..='╿');
    line.chars().all(is_drawn)
        && (line.contains(['─', '═', '━']) || line.contains("==") || line.contains("--") && line.contains(['+', '|']))
}

/// Whether numbers count up from 0 or 1, or down to there.
pub fn is_count(numbers: &[i32]) -> bool {
    let counts = |by: i64| numbers.windows(2).all(|pair| i64::from(pair[1]) - i64::from(pair[0]) == by);
    matches!(numbers, [0 | 1, _, ..]) && counts(1) || matches!(numbers, [.., _, 0 | 1]) && counts(-1)
}

/// The width that all rows share, given each row's line and width. The first row that differs from the median is an
/// error.
pub fn even_width(mut rows: impl Iterator<Item = (u32, usize)> + Clone) -> Result<usize, ReadError> {
    let mut widths: Vec<usize> = rows.clone().map(|(_, width)| width).collect();
    widths.sort_unstable();
    let others = widths.get(widths.len() / 2).copied().unwrap_or(0);
    let odd = rows.find(|&(_, width)| width != others);
    odd.map_or(Ok(others), |(line, width)| Err(ReadError::at(line, Cause::RaggedGrid { width, others })))
}

/// Spreads rows of unequal length over evenly spaced columns, with `gap` in each empty place. Each row comes with its
/// line of text, which has one word for each cell. `None` if the words do not line up.
pub fn aligned(rows: &[(&str, &[Cell])], gap: Cell) -> Option<Vec<Vec<Cell>>> {
    let places: Vec<Vec<[usize; 2]>> = rows.iter().map(|(line, _)| word_places(line)).collect();
    if places.iter().zip(rows).any(|(places, (_, cells))| places.len() != cells.len()) {
        return None;
    }
    let all = || places.iter().flatten();
    let widest = all().map(|[left, right]| right - left).max()?;
    // Numbers usually line up by their right edges, so those are tried first.
    [1, 0].into_iter().find_map(|side| {
        let (first, last) = (all().map(|it| it[side]).min()?, all().map(|it| it[side]).max()?);
        let pitch = all().fold(0, |pitch, it| gcd(pitch, it[side] - first));
        let cols = (last - first).checked_div(pitch).filter(|_| pitch > widest)? + 1;
        let filled = |(places, (_, cells)): (&Vec<[usize; 2]>, &(&str, &[Cell]))| {
            let mut row = vec![gap; cols];
            places.iter().zip(*cells).for_each(|(place, &cell)| row[(place[side] - first) / pitch] = cell);
            row
        };
        let is_dense = cols.saturating_mul(rows.len()) <= MAX_NUMBERS.min(all().count() * MAX_GAPS);
        is_dense.then(|| places.iter().zip(rows).map(filled).collect())
    })
}

/// The columns at which each word of a line begins and ends.
fn word_places(line: &str) -> Vec<[usize; 2]> {
    let place = |left: &mut usize, word: &str| {
        let place = [*left, *left + word.chars().count()];
        *left = place[1] + 1;
        Some(place)
    };
    line.split(' ').scan(0, place).filter(|[left, right]| left < right).collect()
}

fn gcd(one: usize, other: usize) -> usize {
    if other == 0 { one } else { gcd(other, one % other) }
}
