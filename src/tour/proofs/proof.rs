//! An argument, with its words and its squares.

use super::argument::Argument;
use super::reason::Reason;
use crate::Square;

/// A proof lists no more squares than this, however large the board.
pub const MAX_SQUARES_SHOWN: usize = 10_000;

/// Why no tour exists.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// The kind of argument.
    pub reason: Reason,
    /// The argument, for a beginner.
    pub message: String,
    /// The squares that the message speaks of; at most 10,000 of them.
    pub squares: Vec<Square>,
    pub(crate) argument: Argument,
}

impl Proof {
    pub(crate) fn new(argument: Argument, squares: impl IntoIterator<Item = Square>) -> Proof {
        let squares = squares.into_iter().take(MAX_SQUARES_SHOWN).collect();
        Proof { reason: argument.reason(), message: argument.to_string(), squares, argument }
    }
}
