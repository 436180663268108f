//! The limits that keep a reader's time and memory in proportion to its text.

use super::error::{Cause, ReadError};
use crate::tour::MAX_SIDE;

/// The most text that a reader takes, in bytes of UTF-8.
pub const MAX_BYTES: usize = 16 << 20;

/// The most cases or tours that a reader takes from one text.
pub const MAX_CASES: usize = 100_000;

pub const MAX_NUMBERS: usize = 4_200_000;
pub const MAX_LINES: usize = MAX_NUMBERS / 2;

/// The most squares that a board may have for each one that its text shows, so that a sparse text cannot imply a huge
/// board.
pub const MAX_GAPS: usize = 16;

pub fn check_cases(count: usize, line: u32) -> Result<(), ReadError> {
    if count > MAX_CASES { Err(ReadError::at(line, Cause::TooManyCases { limit: MAX_CASES })) } else { Ok(()) }
}

pub fn check_numbers(count: usize, line: u32) -> Result<(), ReadError> {
    if count > MAX_NUMBERS { Err(ReadError::at(line, Cause::TooManyNumbers { limit: MAX_NUMBERS })) } else { Ok(()) }
}

/// Limits the squares that a text may imply without spelling them out: the 4000 × 4000 board of a short list of moves,
/// or a problem's blocked squares, which are copied for each answer.
#[derive(Default)]
pub(crate) struct Allowance {
    used: usize,
}

impl Allowance {
    /// Counts `squares` against the limit, and fails on `line` once the whole text is past it.
    pub fn take(&mut self, squares: usize, line: u32) -> Result<(), ReadError> {
        let limit = 2 * MAX_SIDE * MAX_SIDE;
        self.used = self.used.saturating_add(squares);
        if self.used > limit { Err(ReadError::at(line, Cause::TooManySquares { limit })) } else { Ok(()) }
    }
}
