//! A text's lines, and parts of it set aside without moving the rest.

use std::ops::Range;

use super::clean::BREAKS;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: u32,
    /// Where it begins, in bytes.
    pub start: usize,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn span(&self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }
}

pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    text.split_inclusive(BREAKS).scan((1, 0), |(number, start), whole| {
        let line = Line { number: *number, start: *start, text: whole.trim_end_matches(BREAKS) };
        (*number, *start) = (*number + u32::from(whole.ends_with('\n')), *start + whole.len());
        Some(line)
    })
}

/// The text with spaces in place of some spans, which are in order.
pub fn blanked(text: &str, spans: impl IntoIterator<Item = Range<usize>>) -> String {
    let mut kept = String::with_capacity(text.len());
    for span in spans {
        kept.push_str(&text[kept.len()..span.start.max(kept.len())]);
        let gone = text[kept.len()..span.end.max(kept.len())].bytes();
        kept.extend(gone.map(|byte| if BREAKS.contains(&byte.into()) { byte.into() } else { ' ' }));
    }
    let rest = &text[kept.len()..];
    kept + rest
}
