//! Everything that can be wrong with a caller's input.

use std::fmt;

use crate::Square;

/// What a square in an [`Error`] was meant for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Role {
    /// The knight of a capture game.
    Knight,
    /// A pawn of a capture game.
    Pawn,
    /// The first square of a tour.
    Start,
    /// The last square of a tour.
    End,
    /// A square that a tour leaves out.
    Blocked,
    /// A step of a tour that is given.
    Clue,
}

impl fmt::Display for Role {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(match self {
            Role::Knight => "knight",
            Role::Pawn => "pawn",
            Role::Start => "start",
            Role::End => "end",
            Role::Blocked => "blocked square",
            Role::Clue => "clue",
        })
    }
}

/// Bad input. The message names the value and how to mend it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify), serde(tag = "kind", rename_all = "kebab-case"))]
#[cfg_attr(feature = "web", tsify(rename = "InputError"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message shows what its fields mean")]
pub enum Error {
    #[error("A board of {rows} × {cols} has no squares. Give each side a length of at least 1.")]
    EmptyBoard { rows: usize, cols: usize },

    #[error("A board of {rows} × {cols} is too large. Keep each side to {limit} or less.")]
    BoardTooLarge { rows: usize, cols: usize, limit: usize },

    #[error("{count} pawns are too many to solve exactly. Keep to {limit} or fewer.")]
    TooManyPawns { count: usize, limit: usize },

    #[error("This device could not spare {megabytes} MB of memory. Try fewer pawns or a smaller board.")]
    OutOfMemory { megabytes: usize },

    #[error(
        "The {role} at {square} is off the {rows} × {cols} board. Rows run from 0 to {}, and columns from 0 to {}.",
        rows.saturating_sub(1), cols.saturating_sub(1)
    )]
    OffBoard { role: Role, square: Square, rows: usize, cols: usize },

    #[error("The {role} at {square} shares its square with a {other}. Move one of them.")]
    Overlap { role: Role, other: Role, square: Square },

    #[error("The knight at {knight} can never reach the pawn at {pawn}. Move one of them, or use a larger board.")]
    Unreachable { knight: Square, pawn: Square },

    #[error(
        "A tour visits each square once, so it cannot both start and end at {square}. \
         Choose another end, or ask for a closed tour."
    )]
    SameEnds { square: Square },

    #[error(
        "A closed tour ends one knight move from its start, and {end} is not one move from {start}. \
         Choose another end, or ask for an open tour."
    )]
    EndsApart { start: Square, end: Square },

    #[error(
        "A board of {rows} × {cols} does not suit that symmetry. A half turn needs both sides even, \
         and a quarter turn needs a square."
    )]
    UnevenBoard { rows: usize, cols: usize },

    #[error("The blocked squares must share the symmetry: {blocked} is blocked, so block {open} too.")]
    UnevenBlocks { blocked: Square, open: Square },

    #[error("A tour of {squares} squares has no step {step}, as steps count from 0. Change that clue, or the board.")]
    ClueBeyondEnd { step: usize, squares: usize },

    #[error("A board with clues may have up to {limit} open squares, and this one has {squares}.")]
    TooManySquares { squares: usize, limit: usize },

    #[error("A shape can be fitted on a board of up to {limit} squares, and this one has {squares}. Draw it smaller.")]
    TooLargeToFit { squares: usize, limit: usize },

    #[error("A search can be foretold on a board of up to {limit} squares, and this one has {squares}.")]
    TooLargeToForecast { squares: usize, limit: usize },

    #[error("A search that picks its moves at random cannot be foretold. Choose another rule.")]
    RandomRule,

    #[error("Every start can be tried on a board of up to {limit} squares, and this one has {squares}.")]
    TooLargeToWalk { squares: usize, limit: usize },

    #[error("That is too many tours to list. On this board, ask for {limit} or fewer.")]
    TooManyToList { limit: usize },

    #[error(
        "A table of moves must hold each of the knight's eight leaps once, and this one {}.",
        lacking.map_or(format!("has {count} moves"), |leap| format!("lacks {leap}"))
    )]
    NotTheLeaps { count: usize, lacking: Option<Square> },

    #[error("The text is too long to read. Keep it to {} MB or less.", limit >> 20)]
    TextTooLarge { limit: usize },

    /// Lines are counted from 1.
    #[error("Line {line}: {cause}")]
    Unreadable { line: usize, cause: String },

    /// The text holds nothing of the kind wanted, so no line is to blame.
    #[error("The text holds no {wanted}. Paste something like {example}")]
    NothingToRead { wanted: &'static str, example: &'static str },

    #[error("No tour: {reason}")]
    NoTour { reason: String },

    #[error("The search ran out of budget. A tour may still exist, and another seed may find it.")]
    Undecided,

    #[error("The search is too long to count, and estimates of its length disagree too much to give one.")]
    NoEstimate,
}

impl Error {
    /// The kind of error, as the JavaScript package names it.
    ///
    /// ```
    /// let error = knightwork::max_moves(50, 0, &[[1, 2]]).unwrap_err();
    /// assert_eq!(error.code(), "off-board");
    /// ```
    pub fn code(&self) -> &'static str {
        ErrorCode::from(self).into()
    }
}

/// The kinds of bad input.
#[derive(Clone, Copy, strum::IntoStaticStr)]
#[cfg_attr(feature = "web", derive(tsify::Tsify), serde(rename_all = "kebab-case"))]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum ErrorCode {
    BadArgument,
    OffBoard,
    Overlap,
    Unreachable,
    TooLarge,
    NoTour,
    Undecided,
    Unreadable,
}

impl From<&Error> for ErrorCode {
    fn from(error: &Error) -> ErrorCode {
        match error {
            Error::EmptyBoard { .. }
            | Error::UnevenBoard { .. }
            | Error::UnevenBlocks { .. }
            | Error::ClueBeyondEnd { .. }
            | Error::NotTheLeaps { .. }
            | Error::RandomRule
            | Error::SameEnds { .. }
            | Error::EndsApart { .. } => ErrorCode::BadArgument,
            Error::BoardTooLarge { .. }
            | Error::TooManySquares { .. }
            | Error::TooLargeToFit { .. }
            | Error::TooLargeToForecast { .. }
            | Error::TooLargeToWalk { .. }
            | Error::TooManyToList { .. }
            | Error::TooManyPawns { .. }
            | Error::OutOfMemory { .. }
            | Error::TextTooLarge { .. } => ErrorCode::TooLarge,
            Error::OffBoard { .. } => ErrorCode::OffBoard,
            Error::Overlap { .. } => ErrorCode::Overlap,
            Error::Unreachable { .. } => ErrorCode::Unreachable,
            Error::Unreadable { .. } | Error::NothingToRead { .. } => ErrorCode::Unreadable,
            Error::NoTour { .. } => ErrorCode::NoTour,
            Error::Undecided | Error::NoEstimate => ErrorCode::Undecided,
        }
    }
}

/// `vec![value; len]` for buffers so large that a device may refuse them.
pub(crate) fn try_vec<T: Clone>(value: T, len: usize) -> Result<Vec<T>, Error> {
    let mut buffer = Vec::new();
    let megabytes = len.saturating_mul(size_of::<T>()).div_ceil(1 << 20);
    buffer.try_reserve_exact(len).map_err(|_| Error::OutOfMemory { megabytes })?;
    buffer.resize(len, value);
    Ok(buffer)
}
