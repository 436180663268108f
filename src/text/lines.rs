//! Splits a text into numbered lines, and blanks out parts of it without moving the rest.

use std::borrow::Cow;
use std::ops::Range;

/// A line end that the pasted text does not show as one, such as HTML's `<br>`. Line numbers do not count it.
pub const SOFT_BREAK: char = '\r';
pub const BREAKS: [char; 2] = ['\n', SOFT_BREAK];
/// Stands where a part of the text was taken out, such as a table. No case or problem goes on across it.
pub const PAGE_BREAK: char = '\x0c';

/// A part of a text, in bytes.
pub type Span = Range<usize>;

#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub number: u32,
    /// The byte offset at which the line begins.
    pub start: usize,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn span(&self) -> Span {
        self.start..self.start + self.text.len()
    }
}

/// The byte offset of each line end, soft or not.
pub fn breaks(text: &str) -> impl Iterator<Item = usize> {
    memchr::memchr2_iter(b'\n', SOFT_BREAK as u8, text.as_bytes())
}

/// The end of the line that byte `from` is on.
pub fn line_end(text: &str, from: usize) -> usize {
    breaks(&text[from..]).next().map_or(text.len(), |length| from + length)
}

pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let mut number = 1;
    let mut start = 0;
    std::iter::from_fn(move || {
        let end = (start < text.len()).then(|| line_end(text, start))?;
        let line = Line { number, start, text: &text[start..end] };
        number += u32::from(text[end..].starts_with('\n'));
        start = end + 1;
        Some(line)
    })
}

/// The text with each byte of the spans replaced by `filler`, except line ends, so that offsets and line numbers still
/// hold. The spans must be in order.
pub fn blanked<'a>(text: &'a str, spans: &[Span], filler: char) -> Cow<'a, str> {
    if spans.is_empty() {
        return text.into();
    }
    let mut kept = String::with_capacity(text.len());
    for span in spans {
        kept.push_str(&text[kept.len()..span.start.max(kept.len())]);
        let gone = text[kept.len()..span.end.max(kept.len())].bytes();
        kept.extend(gone.map(|byte| if BREAKS.contains(&byte.into()) { byte.into() } else { filler }));
    }
    let rest = &text[kept.len()..];
    (kept + rest).into()
}
