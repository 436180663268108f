//! What tokens mean to a tour, and where they stand.

use super::block::{DOT, MARK, NOTHING};
use crate::text::markup::SOFT_BREAK;
use crate::text::token::{Kind, scan, span};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Piece<'a> {
    /// A number, or a blank such as [`DOT`].
    Cell(i32),
    /// An algebraic square: its rank as written, and its file from 0.
    Square(i32, i32),
    /// `8x8`.
    Size(i32, i32),
    /// Dashes that draw a line, unless they stand among numbers.
    Rule,
    Word(&'a str),
    /// A word before `:` or `=`.
    Key(&'a str),
    Open(char),
    Close,
    /// `:` or `=`.
    Colon,
    /// A semicolon or an arrow.
    Break,
    Ellipsis,
    LineEnd,
}

/// Where a piece stands in its line: between which letters, and after how many separators.
#[derive(Clone, Copy, Default)]
pub struct Place {
    pub left: u16,
    pub right: u16,
    pub field: u16,
}

/// Commas, quotes, bars and other decoration yield nothing.
#[derive(Clone)]
pub struct Pieces<'a> {
    text: &'a str,
    pub offset: usize,
    /// These two are those of the last piece.
    pub line: u32,
    pub place: Place,
    /// The end of the last token. One token may hold several pieces, as `a1b3` does.
    token_end: usize,
}

pub fn pieces(text: &str, line: u32) -> Pieces<'_> {
    Pieces { text, offset: 0, line, place: Place::default(), token_end: 0 }
}

fn is_digit(letter: char) -> bool {
    letter.is_ascii_digit()
}

fn ends_value(letter: char) -> bool {
    letter.is_alphanumeric() || matches!(letter, ')' | ']')
}

impl<'a> Pieces<'a> {
    /// In `1.Na32.Nc2` nothing shows where the rank ends and the next move's number begins.
    pub fn runs_into_a_move_number(&self) -> bool {
        matches!(self.text.as_bytes()[self.offset.saturating_sub(2)..], [b'0'..=b'9', _, b'.', b'a'..=b'z', ..])
    }

    pub fn is_after_arrow(&self) -> bool {
        ["->", "=>", "→"].iter().any(|arrow| self.text[..self.offset].ends_with(arrow))
    }

    /// The next piece with a word that is `wanted`; the first byte of `×` counts as one. The rest is passed over quickly.
    pub fn next_word(&mut self, wanted: impl Fn(&[u8]) -> bool) -> Option<Piece<'a>> {
        let (rest, mut start) = (self.rest().as_bytes(), 0);
        loop {
            start += rest[start..].iter().position(|&byte| byte.is_ascii_lowercase() || byte == "×".as_bytes()[0])?;
            let length = rest[start..].iter().take_while(|byte| byte.is_ascii_lowercase()).count().max(1);
            if wanted(&rest[start..start + length]) {
                break;
            }
            start += length;
        }
        start -= rest[..start].iter().rev().take_while(|byte| byte.is_ascii_digit()).count();
        // A line is counted when the piece after its end is read.
        let passed = &self.text.as_bytes()[self.offset.saturating_sub(1)..(self.offset + start).saturating_sub(1)];
        self.line += passed.iter().filter(|&&byte| byte == b'\n').count() as u32;
        self.offset += start;
        self.next()
    }

    /// Takes the commonest pieces, plain numbers and the spaces and commas between them, without the full rules.
    fn plain_number(&mut self) -> Option<Piece<'a>> {
        let rest = self.rest().as_bytes();
        let commas = usize::from(rest.first() == Some(&b','));
        let left = commas + rest[commas..].iter().take(8).take_while(|&&byte| byte == b' ').count();
        let right = left + rest[left..].iter().take(9).take_while(|byte| byte.is_ascii_digit()).count();
        let may_part_pairs = left > commas && rest.get(right) == Some(&b',') && commas == 0;
        if right == left || may_part_pairs || !matches!(rest.get(right), Some(b' ' | b',' | b'\n' | b']' | b')')) {
            return None;
        }
        self.offset += right;
        let Place { right: start, field, .. } = self.place;
        let [left_end, right_end] = [left, right].map(|width| start.saturating_add(width as u16));
        self.place = Place { left: left_end, right: right_end, field: field.saturating_add(commas as u16) };
        Some(Piece::Cell(rest[left..right].iter().fold(0, |value, digit| value * 10 + i32::from(digit - b'0'))))
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    fn take(&mut self, length: usize) -> &'a str {
        self.offset += length;
        &self.text[self.offset - length..self.offset]
    }

    fn eat(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        self.take(span(self.rest(), wanted))
    }

    /// The number is capped far beyond any board, so that sums cannot overflow.
    fn digits(&mut self) -> Option<i32> {
        let digits = Some(self.eat(is_digit)).filter(|digits| !digits.is_empty())?;
        Some(digits.parse().unwrap_or(i32::MAX).min(1_000_000_000))
    }

    fn number_after(&mut self, mark: char) -> Option<i32> {
        self.rest().strip_prefix(mark).filter(|rest| rest.starts_with(is_digit))?;
        self.offset += mark.len_utf8();
        self.digits()
    }

    fn number(&mut self, before: char) -> Option<Piece<'a>> {
        if !ends_value(before)
            && let Some(value) = self.number_after('-')
        {
            return Some(Piece::Cell(-value));
        }
        let Some(value) = self.digits() else { return self.mark(before) };
        Some(if let Some(cols) = self.number_after('x').or_else(|| self.number_after('×')) {
            Piece::Size(value, cols)
        } else if self.number_after('.').is_some_and(|fraction| fraction != 0) {
            Piece::Word("fraction")
        } else if let (1900..2200, [b'-', b'0' | b'1', _, b'-', b'0'..=b'3', b'0'..=b'9', ..]) =
            (value, self.rest().as_bytes())
        {
            self.offset += "-12-31".len();
            Piece::Word("date")
        } else {
            Piece::Cell(value)
        })
    }

    fn word(&mut self, before: char) -> Option<Piece<'a>> {
        let word = self.eat(char::is_alphabetic);
        let after = self.rest().trim_start_matches([' ', '"', '\'']);
        Some(match word.as_bytes() {
            // `r1c2` is a row and a column, not two algebraic squares.
            b"r" if self.rest().starts_with(is_digit) && after.trim_start_matches(is_digit).starts_with('c') => {
                Piece::Break
            }
            b"c" if is_digit(before) && self.text[..self.offset - 1].trim_end_matches(is_digit).ends_with('r') => {
                return None;
            }
            letters if self.rest().starts_with(is_digit) => match (letters, self.digits()?) {
                ([file] | [b'n' | b'x', file] | [b'n', b'x', file], rank) => {
                    Piece::Square(rank, i32::from(file - b'a'))
                }
                _ => Piece::Word(word),
            },
            _ if after.starts_with([':', '=']) => Piece::Key(word),
            b"none" | b"null" | b"nil" | b"nan" | b"undefined" | b"nothing" => Piece::Cell(NOTHING),
            // In the heading `x, y`, the x is no blocked square.
            _ if after.trim_start_matches([' ', '\t', ',', ';', '|', '"']).starts_with('y') => Piece::Word(word),
            letters if letters.iter().all(|&letter| letter == b'x') => Piece::Cell(MARK),
            _ => Piece::Word(word),
        })
    }

    fn mark(&mut self, before: char) -> Option<Piece<'a>> {
        let mark = self.rest().chars().next()?;
        if matches!(mark, ',' | ';' | '\t' | '|' | '│' | '┃' | '║') {
            self.offset += mark.len_utf8();
            self.place.field = self.place.field.saturating_add(1);
            // Prolog writes pairs as `1/1, 2/3`.
            let next = self.rest().strip_prefix(' ').unwrap_or(self.rest());
            let is_before_pair = next.starts_with(is_digit) && next.trim_start_matches(is_digit).starts_with('/');
            return (mark == ';' || is_before_pair).then_some(Piece::Break);
        }
        let run = self.eat(|letter| letter == mark);
        let after = self.rest().chars().next().unwrap_or(' ');
        let is_alone = !ends_value(before) && !after.is_alphanumeric();
        Some(match mark {
            '/' if run.len() > 1 && after == ' ' => {
                self.eat(|letter| letter != '\n' && letter != SOFT_BREAK);
                return None;
            }
            '>' | '→' | '⇒' | '⟶' | '➔' | '➜' | '➡' => Piece::Break,
            ' ' if self.is_between_pairs(run) => Piece::Break,
            '.' | '…' if before.is_alphabetic() || after.is_alphabetic() => return None,
            '.' | '…' if run.len() > 2 => Piece::Ellipsis,
            '-' if ends_value(before) || after == '>' => return None,
            '-' | '_' | '*' if run.len() > 2 => Piece::Rule,
            '-' if [before, after].iter().any(|side| matches!(side, '+' | '|' | ':')) => Piece::Rule,
            '.' | '·' | '•' if is_alone => Piece::Cell(DOT),
            '-' | '_' | '*' | '?' | '#' | '×' | '▀'..='◿' if is_alone && !"►▶◄◀".contains(mark) => {
                Piece::Cell(MARK)
            }
            _ => return None,
        })
    }

    /// As in `0,0 1,2`.
    fn is_between_pairs(&self, spaces: &str) -> bool {
        let (before, after) = (&self.text[..self.offset - spaces.len()], self.rest());
        before.ends_with(is_digit)
            && after.starts_with(is_digit)
            && before.trim_end_matches(is_digit).ends_with(',')
            && after.trim_start_matches(is_digit).starts_with(',')
    }

    fn read(&mut self, before: char) -> Option<Piece<'a>> {
        // A short look is enough to tell the rest of a long token, and keeps the reading linear.
        let rest = self.rest();
        let short = rest.char_indices().nth(2).filter(|_| self.offset < self.token_end);
        let seen = short.map_or(rest, |(end, _)| &rest[..end]);
        let (kind, length) = scan(seen);
        self.token_end = self.token_end.max(self.offset + length);
        let piece = match kind {
            Kind::Number => return self.number(before),
            Kind::Word => return self.word(before),
            Kind::Comma | Kind::Other | Kind::End => return self.mark(before),
            Kind::Open => Piece::Open(char::from(rest.as_bytes()[0])),
            Kind::Close => Piece::Close,
            Kind::Is if length == 2 => Piece::Break,
            Kind::Is | Kind::Equals => Piece::Colon,
            Kind::LineEnd => Piece::LineEnd,
        };
        self.offset += length;
        Some(piece)
    }
}

impl<'a> Iterator for Pieces<'a> {
    type Item = Piece<'a>;

    fn next(&mut self) -> Option<Piece<'a>> {
        while self.offset < self.text.len() {
            let start = self.offset;
            let before = self.text[..start].chars().next_back().unwrap_or(' ');
            if matches!(before, '\n' | SOFT_BREAK) {
                self.line += u32::from(before == '\n');
                self.place = Place::default();
            }
            if let Some(number) = self.plain_number() {
                return Some(number);
            }
            let piece = self.read(before);
            let width = self.text.as_bytes()[start..self.offset]
                .iter()
                .filter(|&&byte| byte & 0xc0 != 0x80)
                .count()
                .min(u16::MAX.into()) as u16;
            (self.place.left, self.place.right) = (self.place.right, self.place.right.saturating_add(width));
            if piece.is_some() {
                return piece;
            }
        }
        None
    }
}
