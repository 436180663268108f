//! The tokeniser of both puzzles' readers. It drops nothing: each reader knows what means nothing to it.

use super::markup::SOFT_BREAK;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Word,
    Number,
    Open,
    Close,
    Comma,
    /// `=`, `:` or `=>`, which give a name its value.
    Is,
    /// `==` or `!=`, which compare with an answer.
    Equals,
    LineEnd,
    Other,
    End,
}

/// The kind and length of what a plain text begins with.
pub fn scan(text: &str) -> (Kind, usize) {
    use Kind::*;
    match text.as_bytes() {
        [] => (End, 0),
        [b'0'..=b'9', ..] | [b'-' | b'+' | b'.', b'0'..=b'9', ..] => (Number, number(text)),
        [b'a'..=b'z', ..] => (Word, span(text, is_in_word)),
        [b'[' | b'(' | b'{', ..] => (Open, 1),
        [b']' | b')' | b'}', ..] => (Close, 1),
        [b',', ..] => (Comma, 1),
        [b'=' | b'!', b'=', b'=', ..] => (Equals, 3),
        [b'=' | b'!', b'=', ..] => (Equals, 2),
        [b'=', b'>', ..] => (Is, 2),
        [b'=' | b':', ..] => (Is, 1),
        [b'<' | b'>', b'=', ..] => (Other, 2),
        _ if text.starts_with(['\n', SOFT_BREAK]) => (LineEnd, 1),
        _ if text.starts_with(is_other_letter) => (Word, span(text, is_other_letter)),
        _ => (Other, text.chars().next().map_or(0, char::len_utf8)),
    }
}

/// A number with whatever sticks to it, so that `1.5` and `0x10` are never read in part.
fn number(text: &str) -> usize {
    let mut length = 1 + span(&text[1..], is_in_word);
    if let [b'.', b'0'..=b'9', ..] = text.as_bytes()[length..] {
        length += 1 + span(&text[length + 1..], is_in_word);
    }
    length
}

/// The length of the first letters that belong.
pub fn span(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.find(|letter| !belongs(letter)).unwrap_or(text.len())
}

fn is_in_word(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

fn is_other_letter(letter: char) -> bool {
    !letter.is_ascii() && letter.is_alphabetic()
}
