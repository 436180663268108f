//! The separators between a table's cells, and how a line is split at them.

use std::borrow::Cow;

use crate::text::lines::BREAKS;
use crate::text::token::{CLOSE, OPEN};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Separator {
    Mark(char),
    /// A separator of several characters, as people type by hand: `Ann Lee - 12`.
    Typed(&'static str),
}

/// The separators to try, the most reliable first.
pub const SEPARATORS: [Separator; 8] = {
    use Separator::{Mark, Typed};
    [Mark('\t'), Mark('|'), Mark(';'), Mark(','), Typed(": "), Typed(" - "), Typed("  "), Mark(' ')]
};

impl Separator {
    pub fn is_in(self, line: &str) -> bool {
        match self {
            Separator::Mark(mark) => line.trim().contains(mark),
            Separator::Typed(typed) => line.trim().contains(typed),
        }
    }

    /// The character that separates the cells of a [`marked`](Self::marked) text.
    pub fn mark(self) -> char {
        if let Separator::Mark(mark) = self { mark } else { '\t' }
    }

    /// The text with a tab for each typed separator outside brackets, and every other byte in its place.
    pub fn marked(self, text: &str) -> Cow<'_, str> {
        let Separator::Typed(typed) = self else { return text.into() };
        let mut marked = String::with_capacity(text.len());
        let mut depth = 0_usize;
        let mut has_cell = false;
        while let Some(letter) = text[marked.len()..].chars().next() {
            if depth == 0 && has_cell && text[marked.len()..].starts_with(typed) {
                marked.extend(std::iter::once('\t').chain(std::iter::repeat_n(' ', typed.len() - 1)));
                has_cell = false;
                continue;
            }
            marked.push(letter);
            match letter {
                _ if BREAKS.contains(&letter) => {
                    depth = 0;
                    has_cell = false;
                }
                _ if OPEN.contains(&letter) => depth += 1,
                _ if CLOSE.contains(&letter) => depth = depth.saturating_sub(1),
                _ => {}
            }
            has_cell |= !letter.is_whitespace();
        }
        marked.into()
    }
}

/// Turns a line's fields into cells. An unquoted list such as `[[1,2],[3,4]]`, which its commas split, is joined again.
pub fn cells<'a>(fields: impl Iterator<Item = &'a str>, line: &str, separator: char) -> Vec<String> {
    let mut cells = Vec::<String>::new();
    let mut depth = 0;
    let mut is_quoted = false;
    let is_balanced = line.matches(OPEN).count() == line.matches(CLOSE).count();
    for field in fields {
        let is_comment_sign = cells.is_empty() && matches!(field, "#" | "//");
        let goes_on = is_quoted || depth > 0 && matches!(separator, ',' | ' ');
        match cells.last_mut() {
            Some(cell) if goes_on => cell.extend([separator].into_iter().chain(field.chars())),
            _ if separator == ' ' && (field.is_empty() || is_comment_sign) => {}
            _ => cells.push(field.to_owned()),
        }
        // A name may hold a stray bracket.
        if is_balanced || depth > 0 || field.trim_start().starts_with(OPEN) {
            depth = (depth + field.matches(OPEN).count()).saturating_sub(field.matches(CLOSE).count());
        }
        // The CSV reader does not see a quote that follows a space, as in `a, "b, c"`, so that is handled here.
        is_quoted =
            (is_quoted || field.starts_with(" \"")) && !field.trim_start_matches(" \"").trim_end().ends_with('"');
    }
    if separator == '|' && line.trim().starts_with('|') {
        cells.remove(0);
        cells.pop_if(|last| last.trim().is_empty());
    }
    cells.into_iter().map(|cell| cell.trim().trim_matches('"').to_owned()).collect()
}
