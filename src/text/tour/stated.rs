//! What a text says about its problem, outside the tour itself.

use std::ops::{Range, RangeInclusive};

use super::attempt::Asked;
use super::block::is_blank;
use super::piece::{Piece, Pieces, pieces};
use crate::Square;
use crate::text::MAX_CASES;
use crate::text::markup::SOFT_BREAK;
use crate::tour::{Problem, Setup};

#[derive(Clone, Default)]
pub struct Stated {
    pub asked: Asked,
    /// `None` leaves it to the marks on the board.
    pub blocked: Option<Vec<Square>>,
    /// Whether squares are known to count from 0, as they do in Knightwork's own texts.
    pub is_from_zero: bool,
    /// Whether the tour is called `path`, which tells a list from a board of two columns.
    pub names_path: bool,
    /// Each `6x7` with its line. It may be about something else.
    pub(super) hints: Vec<(u32, (usize, usize))>,
    /// From `col, row`, as a heading or as keys.
    pub is_col_first: bool,
}

impl From<&Problem> for Stated {
    fn from(&Problem { board, start, end, closed, ref blocked, .. }: &Problem) -> Stated {
        let asked = Asked { size: Some((board.rows, board.cols)), start, end, closed, from_zero: false };
        Stated { asked, blocked: Some(blocked.clone()), ..Stated::default() }
    }
}

impl Stated {
    /// LeetCode 2664's `m, n, r, c`.
    pub fn leetcode(m: Option<i32>, n: Option<i32>, r: Option<i32>, c: Option<i32>) -> Stated {
        let start = r.zip(c).map(|(row, col)| Square::new(row, col));
        let size = size(m, n);
        let asked = Asked { size, start: start.filter(|_| size.is_some()), ..Asked::default() };
        let from_zero = asked.start.is_some();
        Stated { asked: Asked { from_zero, ..asked }, blocked: from_zero.then(Vec::new), ..Stated::default() }
    }

    pub fn setup(self) -> Option<Setup> {
        let Asked { size, start, end, closed, .. } = self.asked;
        let (rows, cols) = size?;
        Some(Setup { start, end, closed, blocked: self.blocked.unwrap_or_default(), ..Setup::new(rows, cols) })
    }

    /// The last size that those lines mention.
    pub fn hint_in(&self, lines: RangeInclusive<u32>) -> Option<(usize, usize)> {
        let before = &self.hints[..self.hints.partition_point(|hint| hint.0 <= *lines.end())];
        before.last().filter(|hint| lines.contains(&hint.0)).map(|hint| hint.1)
    }

    /// Also blanks out of the text what could be taken for the tour.
    pub fn take(text: &mut String, line: u32) -> Stated {
        let mut blanks = others_answers(text);
        let [mut rows, mut cols, mut m, mut n, mut r, mut c] = [None; 6];
        let (mut start, mut end, mut blocked, mut closed) = (None, None, None, false);
        let (mut key, mut axes, mut hints, mut names_path) = (None, Vec::new(), Vec::new(), false);
        let mut pieces = pieces(text, line);
        if let Some(numbers) = arguments(&mut pieces, Piece::LineEnd) {
            [m, n, r, c] = numbers.map(Some);
            blanks.push(0..pieces.offset);
        }
        while let Some(piece) = if key.is_some() { pieces.next() } else { pieces.next_word(may_state) } {
            let from = pieces.offset;
            if let Piece::Word(word @ ("row" | "col" | "column")) | Piece::Key(word @ ("row" | "col" | "column")) =
                piece
                && axes.len() < 2
            {
                axes.push((word, pieces.line));
            }
            let side = match key {
                Some("rows") => Some(&mut rows),
                Some("cols" | "columns") => Some(&mut cols),
                Some("m") => Some(&mut m),
                Some("n") => Some(&mut n),
                Some("r") => Some(&mut r),
                Some("c") => Some(&mut c),
                _ => None,
            };
            match (piece, key, side) {
                (Piece::Colon, Some("blocked"), _) if blocked.is_none() => {
                    blocked = squares(&mut pieces);
                    blanks.push(from..pieces.offset);
                }
                (Piece::Colon, Some("start"), _) => {
                    start = squares(&mut pieces.clone()).and_then(|list| list.first().copied())
                }
                (Piece::Colon, Some("end"), _) => {
                    end = squares(&mut pieces.clone()).and_then(|list| list.first().copied())
                }
                (Piece::Colon, Some("path"), _) => names_path = true,
                (Piece::Colon, ..) | (Piece::LineEnd, _, Some(_)) => continue,
                (Piece::Word("true"), Some("closed"), _) => closed = true,
                (Piece::Cell(value), _, Some(side)) if !is_blank(value) => {
                    side.get_or_insert(value);
                    let start = text[..from].trim_end_matches(|letter: char| letter.is_ascii_digit()).len();
                    blanks.push(start..from);
                }
                (Piece::Size(high, wide), ..) => hints.push((pieces.line, (high as usize, wide as usize))),
                (Piece::Word("tourofknight" | "knight"), ..) if is_call(&text[..from]) => {
                    if let Some(numbers) = arguments(&mut pieces, Piece::Open('(')) {
                        [m, n, r, c] = numbers.map(Some);
                    }
                }
                _ => {}
            }
            key = if let Piece::Key(word) = piece { Some(word) } else { None };
        }
        let is_col_first = matches!(axes[..], [("col" | "column", one), ("row", other)] if one == other);
        let mut stated = Stated::leetcode(m, n, r, c);
        if let Some(size) = size(rows, cols) {
            stated.asked = Asked { size: Some(size), start, end, closed, from_zero: false };
        }
        stated.is_from_zero = size(rows, cols).is_some() || blocked.is_some();
        let mut bytes = std::mem::take(text).into_bytes();
        for span in blanks {
            bytes[span].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
        }
        *text = String::from_utf8(bytes).expect("whole letters are blanked");
        Stated { blocked: blocked.or(stated.blocked), names_path, hints, is_col_first, ..stated }
    }
}

fn may_state(word: &[u8]) -> bool {
    matches!(
        word,
        [b'm' | b'n' | b'r' | b'c' | b'x' | 0x80..] | b"row" | b"col" | b"column" | b"rows" | b"cols" | b"columns"
    ) || matches!(word, b"start" | b"end" | b"closed" | b"blocked" | b"path" | b"tourofknight" | b"knight")
}

fn size(rows: Option<i32>, cols: Option<i32>) -> Option<(usize, usize)> {
    usize::try_from(rows?).ok().zip(usize::try_from(cols?).ok())
}

fn is_call(before: &str) -> bool {
    before.ends_with("tourofknight") || before.ends_with("tour_of_knight")
}

/// Takes four numbers: those of a call after `(`, or those of the test-case box, each on its line.
fn arguments(pieces: &mut Pieces, opening: Piece) -> Option<[i32; 4]> {
    let mut ahead = pieces.clone();
    let is_box = opening == Piece::LineEnd;
    if !is_box && ahead.next()? != opening {
        return None;
    }
    let mut numbers = [0; 4];
    for number in &mut numbers {
        let Piece::Cell(value @ 0..) = ahead.find(|&piece| piece != Piece::LineEnd)? else { return None };
        *number = value;
        if is_box && ahead.next().is_some_and(|piece| piece != Piece::LineEnd) {
            return None;
        }
    }
    // A longer column of numbers is something else.
    let mut next = ahead.clone();
    let goes_on = matches!((next.next(), next.next()), (Some(Piece::Cell(_)), None | Some(Piece::LineEnd)));
    let [m, n, r, c] = numbers;
    if is_box && (goes_on || r >= m || c >= n) {
        return None;
    }
    *pieces = ahead;
    Some(numbers)
}

/// Takes pairs in brackets; `None` if no bracket comes.
fn squares(pieces: &mut Pieces) -> Option<Vec<Square>> {
    let (mut ahead, mut depth, mut row) = (pieces.clone(), 0, None);
    let (mut list, mut is_whole) = (Vec::new(), false);
    while let Some(piece) = ahead.next() {
        match (piece, depth, row) {
            (Piece::Open(_), ..3, None) => depth += 1,
            (Piece::Close, 1.., None) => depth -= 1,
            (Piece::Cell(value), 1.., None) => row = Some(value),
            (Piece::Cell(col), _, Some(_)) => list.extend(row.take().map(|row| Square::new(row, col))),
            (Piece::LineEnd, 1.., _) | (Piece::Break, ..) => continue,
            _ => break,
        }
        if depth == 0 {
            (*pieces, is_whole) = (ahead.clone(), true);
        }
    }
    is_whole.then_some(list)
}

/// Where a judge's report or an example has an output, what it expects or explains is not the tour to check.
fn others_answers(text: &str) -> Vec<Range<usize>> {
    let find = |words: &'static [&str], role: u8| {
        words.iter().flat_map(move |word| text.match_indices(word).map(move |(at, _)| (at, role)))
    };
    let is_own = |&(at, _): &(usize, u8)| !text[..at].trim_end_matches([' ', '_']).ends_with("expected");
    let mut headings: Vec<_> = find(&["output", "actual", "输出"], b'o').filter(is_own).collect();
    if headings.is_empty() {
        return Vec::new();
    }
    headings.extend(find(&["expected", "explanation", "预期", "解释"], b'e').chain(find(&["input", "输入"], b'i')));
    headings.sort_unstable();
    headings.push((text.len(), 0));
    let spans = |role| headings.windows(2).filter(move |pair| pair[0].1 == role).map(|pair| pair[0].0..pair[1].0);
    let has_output =
        spans(b'o').any(|span| text[span].contains(|letter: char| letter == '[' || letter.is_ascii_digit()));
    spans(b'e').filter(|_| has_output).collect()
}

/// Cuts a text before each line or JSON object that states a new problem. Each part comes with its first line.
pub fn problems(text: &str, line: u32) -> Vec<(&str, u32)> {
    let mut cuts = vec![(0, line)];
    let (mut pieces, mut seen, mut last) = (pieces(text, line), Vec::new(), 0);
    while cuts.len() <= MAX_CASES
        && let Some(piece) = pieces.next_word(|word| matches!(word, b"m" | b"rows" | b"tourofknight" | b"knight"))
    {
        let key = match piece {
            Piece::Key(key @ ("m" | "rows")) => key,
            Piece::Word("tourofknight" | "knight") if is_call(&text[..pieces.offset]) => "call",
            _ => continue,
        };
        let from = std::mem::replace(&mut last, pieces.offset);
        let opening = text[from..last].rfind(['\n', SOFT_BREAK, '{']).map(|at| from + at);
        if let Some(opening) = opening.filter(|_| seen.contains(&key)) {
            cuts.push((opening + usize::from(!text[opening..].starts_with('{')), pieces.line));
            seen.clear();
        }
        if !seen.contains(&key) {
            seen.push(key);
        }
    }
    let ends = cuts.iter().skip(1).map(|cut| cut.0).chain([text.len()]);
    cuts.iter().zip(ends).map(|(&(start, line), end)| (&text[start..end], line)).collect()
}
