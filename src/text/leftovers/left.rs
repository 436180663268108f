//! The lines that still have unused text, and the `key: value` pairs in that text.

use crate::text::cell::is_rule;
use crate::text::lines::lines;
use crate::text::token::OPEN;

const MAX_NAME_LENGTH: usize = 40;
const MAX_WORDS: usize = 5;
/// How many characters of a value are looked at, which is enough to tell its kind.
const MAX_VALUE_LENGTH: usize = 60;

/// A line that the readers did not use, or used only in part.
pub struct Left<'a> {
    pub number: u32,
    /// The line's index among the lines that are not empty.
    pub rank: u32,
    /// The unused part of the line, with a `PAGE_BREAK` for each used part.
    pub text: &'a str,
    /// The whole line.
    pub whole: &'a str,
    /// The nearest line above that is not empty.
    pub above: &'a str,
    /// Whether the line before this one is empty.
    pub follows_gap: bool,
}

/// The lines with more than punctuation left. `left` is `text` without its used parts, line for line.
pub fn lines_left<'a>(text: &'a str, left: &'a str) -> Vec<Left<'a>> {
    let mut found = Vec::new();
    let mut above = "";
    let mut rank = 0;
    let mut follows_gap = true;
    for (whole, left) in lines(text).zip(lines(left)) {
        let is_empty = whole.text.trim().is_empty();
        let is_punctuation = |it: char| it.is_whitespace() || "[]{}(),;:|\"'".contains(it);
        if !left.text.chars().all(is_punctuation) && !is_rule(left.text) || left.text.trim_end().ends_with("[]") {
            found.push(Left { number: whole.number, rank, text: left.text, whole: whole.text, above, follows_gap });
        }
        if !is_empty {
            above = whole.text;
            rank += 1;
        }
        follows_gap = is_empty;
    }
    found
}

/// The text as a name, if it could be one: a few words, with marks such as `#` or `:` trimmed off.
pub fn name_in(text: &str) -> Option<&str> {
    let name = text.trim_matches(|it: char| it.is_whitespace() || "#*-•:=,;|\"".contains(it));
    let is_words = || name.contains(char::is_alphabetic) && !name.contains(['=', '[', '{', ':']);
    (name.chars().nth(MAX_NAME_LENGTH).is_none() && is_words() && name.split_whitespace().count() <= MAX_WORDS)
        .then_some(name)
}

pub fn beginning(value: &str) -> &str {
    &value[..value.char_indices().nth(MAX_VALUE_LENGTH).map_or(value.len(), |(at, _)| at)]
}

impl<'a> Left<'a> {
    pub fn is_whole(&self) -> bool {
        self.text == self.whole
    }

    /// Each name before a colon or an equals sign in what is left, with its value.
    pub fn keys(&self) -> impl Iterator<Item = (&'a str, &'a str)> {
        let text = self.text;
        text.match_indices([':', '=']).filter_map(move |(at, _)| {
            let before = text[..at].trim_end_matches([' ', '"', '\'']);
            let is_part = |(_, letter): &(usize, char)| letter.is_alphanumeric() || " _".contains(*letter);
            let (from, _) = before.char_indices().rev().take(MAX_NAME_LENGTH).take_while(is_part).last()?;
            let value = beginning(text[at + 1..].trim_start_matches([' ', '\t', '"']));
            let value = if value.starts_with(OPEN) { value } else { value.split([',', ';', '"', '}']).next()? };
            (!value.starts_with(['=', ':'])).then_some((before[from..].trim(), value.trim_end_matches(' ')))
        })
    }
}
