//! Numbers, words and marks, read one at a time.

use super::error::{Cause, ReadError};
use super::lines::BREAKS;

pub const OPEN: [char; 3] = ['[', '(', '{'];
pub const CLOSE: [char; 3] = [']', ')', '}'];
pub const QUOTES: [char; 2] = ['"', '\''];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token<'a> {
    /// A number, with any letters that are attached to it: `-3`, `1.5`, `4_i32`, `0x1f`.
    Number(&'a str),
    Word(&'a str),
    Open(char),
    Close(char),
    Mark(char),
    LineEnd,
    End,
}

/// A position in a text. To look ahead, copy the cursor and advance the copy.
#[derive(Clone, Copy, Default)]
pub struct Cursor<'a> {
    pub text: &'a str,
    pub at: usize,
    pub line: u32,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, line: u32) -> Cursor<'a> {
        Cursor { text, at: 0, line }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    /// The rest of the line, or the first letters of a long one.
    pub fn glimpse(&self) -> &'a str {
        let end = self.rest().char_indices().find(|&(at, letter)| at > 60 || BREAKS.contains(&letter));
        &self.rest()[..end.map_or(self.rest().len(), |(at, _)| at)]
    }

    /// What follows the spaces here.
    pub fn ahead(&self) -> &'a str {
        self.rest().trim_start_matches([' ', '\t'])
    }

    pub fn skip_spaces(&mut self) {
        self.at = self.text.len() - self.ahead().len();
    }

    /// Moves past the digits and punctuation of a board, to where a word or a line's end may be.
    pub fn skip_data(&mut self) {
        let is_data =
            |byte: &u8| byte.is_ascii() && !byte.is_ascii_alphabetic() && !BREAKS.contains(&char::from(*byte));
        let data = &self.rest()[..self.rest().bytes().take_while(is_data).count()];
        // Stop before a final number, so that the letters of `4_i32` or `1st` are not read as a word.
        self.at += data.trim_end_matches(|it: char| it.is_ascii_digit() || it == '_').len();
    }

    pub fn take(&mut self) -> Token<'a> {
        self.skip_spaces();
        let rest = self.rest();
        let Some(first) = rest.chars().next() else { return Token::End };
        let run = |is_part: fn(char) -> bool| &rest[..rest.find(|letter| !is_part(letter)).unwrap_or(rest.len())];
        let token = match first {
            _ if rest.strip_prefix('-').unwrap_or(rest).starts_with(|it: char| it.is_ascii_digit()) => {
                Token::Number(&rest[..number_length(rest.as_bytes())])
            }
            'a'..='z' | 'A'..='Z' => Token::Word(run(|it| it.is_ascii_alphanumeric() || it == '_')),
            _ if first.is_alphabetic() => Token::Word(run(|it| it.is_alphabetic() && !it.is_ascii())),
            _ if OPEN.contains(&first) => Token::Open(first),
            _ if CLOSE.contains(&first) => Token::Close(first),
            _ if BREAKS.contains(&first) => Token::LineEnd,
            _ => Token::Mark(first),
        };
        self.line += u32::from(first == '\n');
        self.at += match token {
            Token::Number(text) | Token::Word(text) => text.len(),
            _ => first.len_utf8(),
        };
        token
    }

    pub fn take_several<const COUNT: usize>(&mut self) -> [Token<'a>; COUNT] {
        std::array::from_fn(|_| self.take())
    }

    pub fn peek(mut self) -> Token<'a> {
        self.take()
    }

    /// Moves past `text` if it comes next.
    pub fn eat(&mut self, text: &str) -> bool {
        let is_next = self.ahead().starts_with(text);
        if is_next {
            self.skip_spaces();
            self.at += text.len();
        }
        is_next
    }

    pub fn eat_any(&mut self, texts: &[&str]) -> bool {
        texts.iter().any(|text| self.eat(text))
    }

    pub fn eat_quote(&mut self) -> bool {
        self.eat_any(&["\"", "'"])
    }

    pub fn is_at_number(&self) -> bool {
        matches!(self.peek(), Token::Number(_))
    }

    pub fn is_at_line_end(&self) -> bool {
        matches!(self.peek(), Token::LineEnd | Token::End)
    }

    pub fn is_at_comment(&self) -> bool {
        ["//", "/*", "#"].iter().any(|sign| self.ahead().starts_with(sign))
    }

    /// Moves past the closing bracket of the group that the cursor is in.
    pub fn skip_to_close(&mut self) {
        let mut depth = 1;
        while depth > 0 {
            match self.take() {
                Token::Open(_) => depth += 1,
                Token::Close(_) => depth -= 1,
                Token::End => return,
                _ => {}
            }
        }
    }

    pub fn skip_line_ends(&mut self) {
        while self.peek() == Token::LineEnd {
            self.take();
        }
    }

    /// Moves past a comment, if one begins here. Even `/*` is taken to end with its line at the latest.
    pub fn skip_comment(&mut self) {
        if self.eat("/*") {
            while !self.eat("*/") && !self.is_at_line_end() {
                self.take();
            }
        } else if self.is_at_comment() {
            self.at += self.rest().find(BREAKS).unwrap_or(self.rest().len());
        }
    }

    /// Moves past line ends and comments. Avoid this in a look-ahead that may be discarded: many of those would each
    /// cross the same comments, in quadratic time.
    pub fn skip_blanks(&mut self) {
        while self.is_at_comment() || self.peek() == Token::LineEnd {
            self.skip_comment();
            self.skip_line_ends();
        }
    }

    pub fn error(&self, cause: Cause) -> ReadError {
        ReadError::at(self.line, cause)
    }
}

fn number_length(text: &[u8]) -> usize {
    let is_before_digit = |at: usize| text.get(at + 1).is_some_and(u8::is_ascii_digit);
    let is_part = |at: usize| match text[at] {
        b'.' => is_before_digit(at),
        b'+' | b'-' => text[at - 1] == b'e' && is_before_digit(at),
        byte => byte.is_ascii_alphanumeric() || byte == b'_',
    };
    (1..text.len()).find(|&at| !is_part(at)).unwrap_or(text.len())
}
