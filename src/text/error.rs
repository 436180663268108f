//! Why a text cannot be read.

use crate::Error;

/// A reader's failure as data, so that the page can word it. The public functions turn it into an [`Error`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "extras", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "extras", serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase"))]
pub(crate) enum ReadError {
    /// Lines are counted from 1.
    Unreadable {
        line: usize,
        cause: Cause,
    },
    NothingToRead {
        wanted: Wanted,
    },
    /// The text is too long, or describes a board that cannot be.
    Invalid {
        #[cfg_attr(feature = "extras", tsify(type = "InputError"))]
        error: Error,
    },
}

/// What a reader looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "extras", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "kebab-case"))]
pub(crate) enum Wanted {
    Case,
    Tour,
    TourProblem,
    #[cfg(feature = "extras")]
    Either,
}

/// What is wrong with a line. A `number` is as the text writes it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "extras", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "extras", serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase"))]
pub(crate) enum Cause {
    // In a capture case.
    NumberOutOfRange {
        number: String,
    },
    NumberNotWhole {
        number: String,
    },
    KnightNotAPair {
        count: usize,
    },
    PawnNotAPair {
        count: usize,
    },
    NoKnight,
    NoPawns,
    BrokenPawnList,
    UnknownPlayer,
    CaseCutShort,
    WrongCaseCount {
        listed: usize,
    },
    WrongPawnCount {
        listed: usize,
    },
    TooManyPawnsInCalls,
    ComputedList,
    #[cfg(feature = "extras")]
    NoPosition,
    #[cfg(feature = "extras")]
    SeveralAnswers,

    // In any text.
    TooManyCases {
        limit: usize,
    },
    EmptyCell {
        column: String,
    },
    BadCell {
        column: String,
    },
    TooManyCells {
        width: usize,
        header: usize,
    },

    // On a capture game's board.
    RaggedBoard {
        width: usize,
        first: usize,
    },
    UnknownPiece,
    PawnsOutOfTurn,

    // In a tour.
    TooManyNumbers {
        limit: usize,
    },
    RaggedGrid {
        width: usize,
        others: usize,
    },
    OneLongRow,
    NotAStep,
    SquareNotAPair,
    NoRank,
    Ellipsis,
    UnclosedBracket,
    DanglingArrow,
    MovesRunTogether,
    StepsOutOfOrder {
        step: i32,
        before: i32,
    },
    NotATour,
    SeveralBoards,
    NumbersRunTogether,
}

impl ReadError {
    pub fn at(line: usize, cause: Cause) -> ReadError {
        ReadError::Unreadable { line, cause }
    }
}

impl From<Error> for ReadError {
    fn from(error: Error) -> ReadError {
        ReadError::Invalid { error }
    }
}

impl From<ReadError> for Error {
    fn from(error: ReadError) -> Error {
        match error {
            ReadError::Unreadable { line, cause } => Error::Unreadable { line, cause: cause.to_string() },
            ReadError::NothingToRead { wanted } => {
                let (wanted, example) = wanted.name_and_example();
                Error::NothingToRead { wanted, example }
            }
            ReadError::Invalid { error } => error,
        }
    }
}
