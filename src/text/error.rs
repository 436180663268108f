//! Why a text cannot be read.

use crate::Error;

/// A reader's failure as data, so that the page can word it. The public functions turn it into an [`Error`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "web", serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase"))]
pub(crate) enum ReadError {
    /// Lines are counted from 1.
    Unreadable {
        line: u32,
        cause: Cause,
    },
    NothingToRead {
        wanted: Wanted,
    },
    /// The text is too long, or describes a board that cannot be.
    Invalid {
        #[cfg_attr(feature = "web", tsify(type = "InputError"))]
        error: Error,
    },
}

/// What a reader looked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "kebab-case"))]
pub(crate) enum Wanted {
    Case,
    Tour,
    TourProblem,
    Either,
}

/// What is wrong with a line. A `number` is as the text writes it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "web", serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase"))]
pub(crate) enum Cause {
    NumberOutOfRange { number: String },
    NumberNotWhole { number: String },
    Computed,
    NotAPair { count: usize },
    BrokenList,
    UnknownOption { name: String },
    TooManyCases { limit: usize },
    TooManyLines { limit: usize },
    TooManyNumbers { limit: usize },
    TooManySquares { limit: usize },
    KnightNotAPair { count: usize },
    NoKnight,
    NoPawns,
    UnknownPlayer,
    WrongCaseCount { listed: usize },
    WrongPawnCount,
    ColumnsSwapped,
    PawnsOutOfTurn,
    UnknownColumns { seen: Vec<String> },
    NoPosition,
    EmptyCell { column: String },
    BadCell { column: String },
    TooManyCells { width: usize, header: usize },
    UnclosedQuote,
    MergedRows,
    NoEvidence,
    RaggedGrid { width: usize, others: usize },
    OneLongRow,
    NotAStep,
    Ellipsis,
    UnclosedBracket,
    StepsOutOfOrder { step: i32, before: i32 },
    SeveralBoards,
    NumbersRunTogether,
}

impl ReadError {
    pub fn at(line: u32, cause: Cause) -> ReadError {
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
            ReadError::Unreadable { line, cause } => {
                Error::Unreadable { line: line as usize, cause: cause.to_string() }
            }
            ReadError::NothingToRead { wanted } => {
                let (wanted, example) = wanted.name_and_example();
                Error::NothingToRead { wanted, example }
            }
            ReadError::Invalid { error } => error,
        }
    }
}
