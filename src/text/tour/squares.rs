//! Squares that are written out in a line: `b3`, `r1c2`, `row 1, col 2`, or `0,0 1,2`.

use crate::text::cell::Cell;
use crate::text::token::{Cursor, Token};

/// The letters of `r1c2` as chess files, where `a` is 1. That word first parses as the two squares `r1` and `c2`.
const FILE_R: i32 = 18;
const FILE_C: i32 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    /// A board's row, or perhaps a pair.
    Numbers,
    Pair,
    /// A rank and a file, each from 1.
    Algebraic,
}

pub struct Written {
    pub notation: Notation,
    pub pair: [i32; 2],
    /// The square's byte range in the line.
    pub span: std::ops::Range<usize>,
}

pub fn squares(line: &str) -> Vec<Written> {
    let mut cursor = Cursor::new(line, 1);
    let mut found = Vec::new();
    // Most lines have no letter, and need no tokens.
    let has_letters = line.contains(char::is_alphabetic);
    while has_letters && !cursor.rest().is_empty() {
        cursor.skip_spaces();
        let start = cursor;
        let Token::Word(word) = cursor.take() else { continue };
        let mut add = |notation, pair, end| found.push(Written { notation, pair, span: start.at..end });
        // In `Na32.Nc2` a rank runs into a move's number.
        let is_cut = cursor.rest().strip_prefix('.').is_some_and(|it| it.starts_with(char::is_alphabetic));
        if let Some((pair, after)) = named_pair(start) {
            add(Notation::Pair, pair, after.at);
            cursor = after;
        } else if !is_cut {
            match names(word).unwrap_or_default()[..] {
                [[row, FILE_R], [col, FILE_C]] => add(Notation::Pair, [row, col], cursor.at),
                ref all => all.iter().for_each(|&name| add(Notation::Algebraic, name, cursor.at)),
            }
        }
    }
    found
}

/// The ranks and files of `b3`, `Nb3` or `a1b3c1`.
fn names(word: &str) -> Option<Vec<[i32; 2]>> {
    let is_piece = word.starts_with(['N', 'n']) && word[1..].starts_with(|it: char| it.is_ascii_alphabetic());
    let mut rest = &word[usize::from(is_piece)..];
    let mut names = Vec::new();
    while let Some(file) = rest.chars().next() {
        let after = rest.strip_prefix(|it: char| it.is_ascii_alphabetic())?;
        rest = after.trim_start_matches(|it: char| it.is_ascii_digit());
        let rank = Some(&after[..after.len() - rest.len()]).filter(|it| it.len() == 1 || !it.starts_with('0'))?;
        names.push([rank.parse().ok()?, i32::from(file.to_ascii_lowercase() as u8 - b'a') + 1]);
    }
    Some(names)
}

/// `row 1, col 2`, `"col": 2, "row": 1` or `x=1 y=2`.
fn named_pair(mut cursor: Cursor) -> Option<([i32; 2], Cursor)> {
    let mut pair = [None; 2];
    for _ in 0..2 {
        cursor.eat(",");
        cursor.skip_line_ends();
        cursor.eat_quote();
        let Token::Word(name) = cursor.take() else { return None };
        let is_one_of = |names: [&str; 4]| names.iter().any(|it| it.eq_ignore_ascii_case(name));
        let axis = [["row", "r", "x", "i"], ["col", "c", "y", "column"]].into_iter().position(is_one_of)?;
        cursor.eat_quote();
        // A lone letter may be a blocked square.
        if !cursor.eat_any(&["=", ":"]) && name.len() == 1 {
            return None;
        }
        let Token::Number(number) = cursor.take() else { return None };
        pair[axis] = Cell::of(number).number();
    }
    Some(([pair[0]?, pair[1]?], cursor))
}

/// The pairs of `0,0 1,2`, `0,0;1,2` or `0, 0 -> 1, 2`, if the text is nothing else.
pub fn bare_pairs(text: &str) -> Option<Vec<[i32; 2]>> {
    let link = ["→", "->", ";", "\t", " "].into_iter().find(|link| text.contains(link))?;
    let pair = |piece: &str| {
        let (row, col) = piece.split_once(',')?;
        Some([row.trim().parse().ok()?, col.trim().parse().ok()?])
    };
    let pairs: Vec<[i32; 2]> = text.split(link).filter(|it| !it.trim().is_empty()).map(pair).collect::<Option<_>>()?;
    // `4,0;7,0` are numbers with a decimal comma.
    (pairs.iter().any(|pair| pair[1] != 0) && (pairs.len() > 1 || text.contains(['>', '→']))).then_some(pairs)
}
