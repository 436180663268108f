//! All that the readers say in English. The page's other languages are in `common/words`.

use std::fmt::{Display, Formatter, Result};

use super::error::{Cause, ReadError, Wanted};
use crate::Error;

impl Display for ReadError {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        Error::from(self.clone()).fmt(out)
    }
}

impl Wanted {
    /// Not a `Display`, because [`Error::NothingToRead`] holds two static strings.
    pub(super) fn name_and_example(self) -> (&'static str, &'static str) {
        match self {
            Wanted::Case => ("test case", "kx = 1, ky = 1, positions = [[0,0]]"),
            Wanted::Tour => ("tour", "[[0,3,6,9],[11,8,1,4],[2,5,10,7]]"),
            Wanted::TourProblem => ("tour problem", "m = 3, n = 4, r = 0, c = 0"),
            Wanted::Either => (
                "test case or tour",
                "kx = 1, ky = 1, positions = [[0,0]], a board of step numbers, or a table under the headers Name and Answer.",
            ),
        }
    }
}

impl Display for Cause {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        use Cause::*;
        match self {
            NumberOutOfRange { number } => write!(out, "{number} is out of range. Write a small whole number."),
            NumberNotWhole { number } => {
                write!(out, "{number} is not a plain whole number. Write a small whole number.")
            }
            Computed => write!(out, "Code computes this value. Write it out, like maxMoves(0, 2, [[1,2],[3,4]])."),
            NotAPair { count } => write!(out, "A square needs 2 numbers, row and column, but this has {count}."),
            BrokenList => write!(
                out,
                "The list is cut short, or holds something other than pairs of numbers. Write it like [[1,2],[3,4]]."
            ),
            UnknownOption { name } => write!(out, "This value of “{name}” cannot be read. Remove it."),
            TooManyCases { limit } => write!(out, "The text has more than {limit} cases. Paste it in parts."),
            TooManyLines { limit } => write!(out, "The text has more than {limit} lines. Paste it in parts."),
            TooManyNumbers { limit } => write!(out, "The text has more than {limit} numbers. Paste it in parts."),
            TooManySquares { limit } => write!(out, "The boards have more than {limit} squares. Paste fewer of them."),

            KnightNotAPair { count } => write!(out, "The knight needs 2 numbers, row and column, but has {count}."),
            NoKnight => write!(out, "The knight's square is missing. Give both kx and ky."),
            NoPawns => {
                write!(out, "The list of pawns is missing or cut short. Give one like positions = [[1,2],[3,4]].")
            }
            UnknownPlayer => write!(out, "toMove must be alice or bob."),
            WrongCaseCount { listed } => {
                write!(out, "The count of cases does not match the {listed} listed. Mend one of them.")
            }
            WrongPawnCount => write!(out, "The count of pawns does not match those listed. Mend one of them."),
            ColumnsSwapped => write!(out, "The text names ky before kx. Label the numbers, or make it a table."),
            PawnsOutOfTurn => write!(out, "Number the pawns from 1, with A and B in turn."),

            UnknownColumns { seen } => {
                let advice =
                    "A case needs one each of kx, ky and positions. If this line is a title, end it with a colon.";
                write!(out, "The columns are “{}”. {advice}", seen.join("”, “"))
            }
            NoPosition => write!(
                out,
                "The table has no position. Add the columns kx, ky and positions, \
                 or a line above it like kx = 1, ky = 1, positions = [[0,0]]."
            ),
            EmptyCell { column } => write!(out, "The {column} cell is empty. Fill it in, or remove the row."),
            BadCell { column } => write!(out, "The cell under “{column}” cannot be read as what that column is for."),
            TooManyCells { width, header } => write!(out, "This row has {width} cells, but the header has {header}."),
            UnclosedQuote => write!(out, "A quotation mark is never closed."),
            MergedRows => write!(out, "A cell spans several rows. Give each row its own."),

            NoEvidence => {
                write!(out, "These numbers show no knight moves. To check them as a tour, write Output: before them.")
            }
            RaggedGrid { width, others } => {
                write!(out, "The other rows have {others} entries, but this one has {width}. Make them equal.")
            }
            OneLongRow => write!(out, "The numbers form one long line. Put each row of the board on its own line."),
            NotAStep => {
                write!(out, "This row holds something that is not a step number. Mark a blocked square with x.")
            }
            Ellipsis => write!(out, "The dots stand for a missing part. Paste the whole tour."),
            UnclosedBracket => write!(out, "A bracket is never closed. Paste the whole tour."),
            StepsOutOfOrder { step, before } => {
                write!(out, "Step {step} comes after step {before}. Give each step once, and leave none out.")
            }
            SeveralBoards => write!(out, "There is more than one board here. Paste one at a time."),
            NumbersRunTogether => write!(out, "Two digits may be one number or two. Put spaces between the squares."),
        }
    }
}
