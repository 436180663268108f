//! Numbers without labels, before it is known what they are.

use crate::text::error::ReadError;
use crate::text::lines::Span;
use crate::text::literal::fitting;

/// The numbers that wait for a list of pawns, and the line of each.
#[derive(Default)]
pub struct Numbers<'a> {
    pub texts: Vec<&'a str>,
    pub lines: Vec<u32>,
    /// The text from the first number to the last.
    pub span: Span,
    /// Whether punctuation follows any of the numbers, as in a board but never in standard input.
    pub has_marks: bool,
}

impl Numbers<'_> {
    pub fn values(&self) -> Result<Vec<i32>, ReadError> {
        let value = |(text, &line): (&&str, &u32)| fitting(text).map_err(|cause| ReadError::at(line, cause));
        self.texts.iter().zip(&self.lines).map(value).collect()
    }
}
