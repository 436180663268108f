//! Splits cleaned text into the few things that matter to a tour.

use crate::text::markup::SOFT_BREAK;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token<'a> {
    Number(i32),
    /// An algebraic square: its rank as written, and its file from 0.
    Square(i32, i32),
    /// `8x8`.
    Size(i32, i32),
    Blocked,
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

/// Yields each token with its line. Commas, quotes, bars and other decoration yield nothing.
pub struct Tokens<'a> {
    text: &'a str,
    pub offset: usize,
    line: u32,
}

pub fn tokens(text: &str) -> Tokens<'_> {
    Tokens { text, offset: 0, line: 1 }
}

fn is_digit(letter: char) -> bool {
    letter.is_ascii_digit()
}

impl<'a> Tokens<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.offset..]
    }

    fn eat(&mut self, wanted: fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let length = rest.find(|letter| !wanted(letter)).unwrap_or(rest.len());
        self.offset += length;
        &rest[..length]
    }

    /// Steps over `mark` if a digit follows it.
    fn eat_before_digit(&mut self, mark: char) -> bool {
        let found = self.rest().strip_prefix(mark).is_some_and(|rest| rest.starts_with(is_digit));
        self.offset += if found { mark.len_utf8() } else { 0 };
        found
    }

    /// Capped far beyond any board, so that sums cannot overflow.
    fn digits(&mut self) -> i32 {
        let append = |value: i32, digit| value.min(99_999_999) * 10 + i32::from(digit - b'0');
        self.eat(is_digit).bytes().fold(0, append)
    }

    fn number(&mut self, sign: i32) -> Token<'a> {
        let is_row = self.text[..self.offset].ends_with('r');
        let value = self.digits();
        if is_row && self.eat_before_digit('c') {
            return Token::Number(value);
        }
        if self.eat_before_digit('x') || self.eat_before_digit('×') {
            Token::Size(value, self.digits())
        } else if self.eat_before_digit('.') && self.digits() != 0 {
            Token::Word("fraction")
        } else if let (1900..2200, [b'-', b'0' | b'1', _, b'-', b'0'..=b'3', b'0'..=b'9', ..]) =
            (value, self.rest().as_bytes())
        {
            self.offset += "-12-31".len();
            Token::Word("date")
        } else {
            Token::Number(sign * value)
        }
    }

    fn word(&mut self) -> Token<'a> {
        let word = self.eat(char::is_alphabetic);
        if word == "r" && self.is_before_column() {
            return Token::Break;
        }
        if self.rest().starts_with(is_digit) {
            return match (word.as_bytes(), self.digits()) {
                ([file] | [b'n' | b'x', file] | [b'n', b'x', file], rank) => {
                    Token::Square(rank, i32::from(file - b'a'))
                }
                _ => Token::Word(word),
            };
        }
        if self.rest().trim_start_matches([' ', '"', '\'']).starts_with([':', '=']) {
            Token::Key(word)
        } else if word.bytes().all(|letter| letter == b'x') && !self.is_before_y() {
            Token::Blocked
        } else {
            Token::Word(word)
        }
    }

    /// `r1c2` is a row and a column, not two algebraic squares.
    fn is_before_column(&self) -> bool {
        let rest = self.rest();
        rest.starts_with(is_digit) && rest.trim_start_matches(is_digit).starts_with('c')
    }

    /// In the heading `x, y`, the x is no blocked square.
    fn is_before_y(&self) -> bool {
        self.rest().trim_start_matches([' ', '\t', ',', ';', '|', '"']).starts_with('y')
    }

    fn dashes(&mut self, before: char) -> Option<Token<'a>> {
        let joins = before.is_alphanumeric() || matches!(before, ')' | ']');
        if !joins && self.eat_before_digit('-') {
            return Some(self.number(-1));
        }
        let length = self.eat(|letter| letter == '-').len();
        let rules = ['+', '|', ':'];
        if joins || self.rest().starts_with('>') {
            None
        } else if length > 2 || rules.contains(&before) || self.rest().starts_with(rules) {
            Some(Token::Rule)
        } else {
            Some(Token::Blocked)
        }
    }

    fn dots(&mut self, before: char) -> Option<Token<'a>> {
        let length = self.eat(|letter| matches!(letter, '.' | '…')).len();
        if length > 2 {
            Some(Token::Ellipsis)
        } else {
            (!before.is_alphanumeric() && !matches!(before, ')' | ']')).then_some(Token::Blocked)
        }
    }

    /// Whether the space just passed lies between pairs, as in `0,0 1,2`.
    fn is_between_pairs(&self) -> bool {
        let before = &self.text[..self.offset - 1];
        let after = self.rest();
        before.ends_with(is_digit)
            && after.starts_with(is_digit)
            && before.trim_end_matches(is_digit).ends_with(',')
            && after.trim_start_matches(is_digit).starts_with(',')
    }

    fn mark(&mut self, mark: char) -> Option<Token<'a>> {
        self.offset += mark.len_utf8();
        Some(match mark {
            '\n' | SOFT_BREAK => Token::LineEnd,
            '/' if self.rest().starts_with("/ ") => {
                self.eat(|letter| letter != '\n' && letter != SOFT_BREAK);
                return None;
            }
            '[' | '{' | '(' => Token::Open(mark),
            ']' | '}' | ')' => Token::Close,
            ':' | '=' if !self.rest().starts_with('>') => Token::Colon,
            ';' | '>' | '→' | '⇒' | '⟶' | '➔' | '➜' | '➡' => Token::Break,
            ' ' if self.is_between_pairs() => Token::Break,
            '#' | '■' | '█' | '·' | '×' if !self.rest().starts_with(is_digit) => {
                self.eat(|letter| matches!(letter, '#' | '█'));
                Token::Blocked
            }
            _ => return None,
        })
    }
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (Token<'a>, u32);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let before = self.text[..self.offset].chars().next_back().unwrap_or(' ');
            let first = self.rest().chars().next()?;
            let token = match first {
                '0'..='9' => Some(self.number(1)),
                '-' => self.dashes(before),
                '.' | '…' => self.dots(before),
                letter if letter.is_alphabetic() => Some(self.word()),
                mark => self.mark(mark),
            };
            if let Some(token) = token {
                let line = self.line;
                self.line += u32::from(first == '\n');
                return Some((token, line));
            }
        }
    }
}
