//! Why a text cannot be read, and how that is said in English. The page's other languages are in `common/words`.

use std::fmt;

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
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "web", serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase"))]
pub(crate) enum Cause {
    #[error("{number} is out of range. Write a small whole number.")]
    NumberOutOfRange { number: String },
    #[error("{number} is not a plain whole number. Write a small whole number.")]
    NumberNotWhole { number: String },
    #[error("Code computes this value. Write it out, like maxMoves(0, 2, [[1,2],[3,4]]).")]
    Computed,
    #[error("A square needs 2 numbers, row and column, but this has {count}.")]
    NotAPair { count: usize },
    #[error("The list is cut short, or holds something other than pairs of numbers. Write it like [[1,2],[3,4]].")]
    BrokenList,
    #[error("This value of “{name}” cannot be read. Remove it.")]
    UnknownOption { name: String },
    #[error("The text holds NUL characters, as UTF-16 without its mark does. Save it as UTF-8.")]
    NotText,
    #[error("The text has more than {limit} cases. Paste it in parts.")]
    TooManyCases { limit: usize },
    #[error("The text has more than {limit} lines. Paste it in parts.")]
    TooManyLines { limit: usize },
    #[error("The text has more than {limit} numbers. Paste it in parts.")]
    TooManyNumbers { limit: usize },
    #[error("The boards have more than {limit} squares. Paste fewer of them.")]
    TooManySquares { limit: usize },

    #[error("The knight needs 2 numbers, row and column, but has {count}.")]
    KnightNotAPair { count: usize },
    #[error("The knight's square is missing. Give both kx and ky.")]
    NoKnight,
    #[error("The list of pawns is missing or cut short. Give one like positions = [[1,2],[3,4]].")]
    NoPawns,
    #[error("toMove must be alice or bob.")]
    UnknownPlayer,
    #[error("The count of cases does not match the {listed} listed. Mend one of them.")]
    WrongCaseCount { listed: usize },
    #[error("The count of pawns does not match those listed. Mend one of them.")]
    WrongPawnCount,
    #[error("The text names ky before kx. Label the numbers, or make it a table.")]
    ColumnsSwapped,
    #[error("Number the pawns from 1, with A and B in turn.")]
    PawnsOutOfTurn,

    #[error(
        "The columns are “{}”. A case needs one each of kx, ky and positions. \
         If this line is a title, end it with a colon.",
        seen.join("”, “")
    )]
    UnknownColumns { seen: Vec<String> },
    #[error(
        "The table has no position. Add the columns kx, ky and positions, \
         or a line above it like kx = 1, ky = 1, positions = [[0,0]]."
    )]
    NoPosition,
    #[error("Several positions stand above the table, or none of them does. Give each its own table, below it.")]
    SeveralPositions,
    #[error("This sets the board or the first player below the table. Move it above the rows that it is for.")]
    LooseSetting,
    #[error("The {column} cell is empty. Fill it in, or remove the row.")]
    EmptyCell { column: String },
    #[error("The cell under “{column}” cannot be read as what that column is for.")]
    BadCell { column: String },
    #[error("This row has {width} cells, but the header has {header}.")]
    TooManyCells { width: usize, header: usize },
    #[error("This row is not parted into cells as its header is.")]
    OneCell,
    #[error("A quotation mark is never closed.")]
    UnclosedQuote,
    #[error("A cell spans several rows. Give each row its own.")]
    MergedRows,

    #[error("These numbers show no knight moves. To check them as a tour, write Output: before them.")]
    NoEvidence,
    #[error("The other rows have {others} {}, but this one has {width}. Make them equal.", if *others == 1 { "entry" } else { "entries" })]
    RaggedGrid { width: usize, others: usize },
    #[error("The numbers form one long line. Put each row of the board on its own line.")]
    OneLongRow,
    #[error("This row holds something that is not a step number. Mark a blocked square with x.")]
    NotAStep,
    #[error("The dots stand for a missing part. Paste the whole tour.")]
    Ellipsis,
    #[error("A bracket is never closed. Paste the whole tour.")]
    UnclosedBracket,
    #[error("Step {step} comes after step {before}. Give each step once, and leave none out.")]
    StepsOutOfOrder { step: i32, before: i32 },
    #[error("There is more than one board here. Paste one at a time.")]
    SeveralBoards,
    #[error(
        "This empty row may be the board's first, or a gap under the title. Remove the title, and the row if it is a gap."
    )]
    EmptyTopRow,
    #[error("The board that is drawn is {rows} × {cols}, which is not the stated size. Mend one of them.")]
    OtherSize { rows: usize, cols: usize },
    #[error("Two digits may be one number or two. Put spaces between the squares.")]
    NumbersRunTogether,

    #[error("“{answer}” is not clearly one total.")]
    UnclearAnswer { answer: String },
    #[error("This says that there is no tour, so there is none to report on.")]
    NoTourGiven,
    #[error("This says that there is no tour, and the search could not tell whether there is one.")]
    Undecided,
    #[error("The answers are tours of different boards. State the problem above them, such as rows = 8, cols = 8.")]
    DifferentBoards,
    #[error("A row of this name may sum up the others. If it is a student's, add to the name.")]
    Summary,
    #[error("This may be an answer. To have it marked, put it in a table under the headers Name and Answer.")]
    LooseAnswer,
    #[error("These numbers may be a tour. To have them checked, write Output: before them.")]
    LooseNumbers,
    #[error("This board has no moves. If it is an answer, write Output: before it.")]
    BlankBoard,
    #[error("These numbers may be a tour, but the text is read for its capture cases. Check them on their own.")]
    OtherPuzzle,
    #[error("“{name}” may give an answer, but is not read. Give each answer its own case, and call it Output.")]
    UnreadAnswer { name: String },
    #[error("A comment is not read. If it gives an answer, put that on its own line, after Output: or Expected:.")]
    AnswerInComment,
    #[error("The column “{column}” may hold answers too. Rename it, or remove it.")]
    UnreadColumn { column: String },
    #[error("These numbers may be a row of the board beside them. Line them up with it, or remove them.")]
    StrayRow,
    #[error(
        "“{text}” does not fit what was read. If it is meant, state it with labels, \
         such as rows = 8, cols = 8, start = (0, 0), closed = true or toMove = bob."
    )]
    UnreadCondition { text: String },
    #[error("This may begin another problem, which cannot be read. State it as the first one is stated.")]
    UnreadProblem,
}

impl ReadError {
    pub fn at(line: u32, cause: Cause) -> ReadError {
        ReadError::Unreadable { line, cause }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        Error::from(self.clone()).fmt(out)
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
                let (wanted, example) = match wanted {
                    Wanted::Case => ("test case", "kx = 1, ky = 1, positions = [[0,0]]"),
                    Wanted::Tour => ("tour", "[[0,3,6,9],[11,8,1,4],[2,5,10,7]]"),
                    Wanted::TourProblem => ("tour problem", "m = 3, n = 4, r = 0, c = 0"),
                    Wanted::Either => (
                        "test case or tour",
                        "kx = 1, ky = 1, positions = [[0,0]], a board of step numbers, or a table under the headers Name and Answer.",
                    ),
                };
                Error::NothingToRead { wanted, example }
            }
            ReadError::Invalid { error } => error,
        }
    }
}
