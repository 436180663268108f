//! All that the readers say in English. The page's other languages are in `www/words`.

use std::fmt::{Display, Formatter, Result};

use super::error::{Cause, ReadError, Wanted};
use super::tour::Flaw;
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
            #[cfg(feature = "extras")]
            Wanted::Either => ("test case or tour", "kx = 1, ky = 1, positions = [[0,0]], or a board of step numbers."),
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
            KnightNotAPair { count } => write!(out, "The knight needs 2 numbers, row and column, but has {count}."),
            PawnNotAPair { count } => write!(out, "A pawn needs 2 numbers, row and column, but has {count}."),
            NoKnight => write!(out, "The knight's square is missing. Give both kx and ky."),
            NoPawns => {
                write!(out, "The list of pawns is missing or cut short. Give one like positions = [[1,2],[3,4]].")
            }
            BrokenPawnList => write!(
                out,
                "The list of pawns is cut short, or holds something other than pairs of numbers. \
                 Write it like [[1,2],[3,4]]."
            ),
            UnknownPlayer => write!(out, "toMove must be alice or bob."),
            CaseCutShort => write!(out, "This case is cut short."),
            WrongCaseCount { listed } => {
                write!(out, "The count of cases does not match the {listed} listed. Mend one of them.")
            }
            WrongPawnCount { listed } => {
                write!(out, "The count of pawns does not match the {listed} listed. Mend one of them.")
            }
            TooManyPawnsInCalls => write!(out, "The calls hold too many pawns in all. Paste fewer of them."),
            ComputedList => write!(out, "Code computes this list of pawns. Write it out, like [[1,2],[3,4]]."),
            #[cfg(feature = "extras")]
            NoPosition => write!(
                out,
                "The table has answers, but no position. Add the columns kx, ky and positions, \
                 or paste it into the page while that shows the position."
            ),
            #[cfg(feature = "extras")]
            SeveralAnswers => write!(out, "The table has several columns of answers. Keep the one for this position."),

            TooManyCases { limit } => write!(out, "The text has more than {limit} cases. Paste it in parts."),
            TooManyNumbers { limit } => write!(out, "The text has more than {limit} numbers. Paste it in parts."),
            SeveralBoards => write!(out, "A second board begins here. Paste one at a time."),
            NumbersRunTogether => write!(out, "Two digits may be one number or two. Put spaces between the squares."),
            EmptyCell { column } => write!(out, "The {column} cell is empty. Fill it in, or remove the row."),
            BadCell { column } => write!(out, "The {column} cell does not hold what its column is for."),
            TooManyCells { width, header } => write!(out, "This row has {width} cells, but the header has {header}."),

            RaggedBoard { width, first } => write!(out, "This row has {width} squares, and the first has {first}."),
            UnknownPiece => write!(out, "Use only dots, one K, and A1, B2, A3..."),
            PawnsOutOfTurn => write!(out, "Number the pawns from 1, with A and B in turn."),

            RaggedGrid { width, others } => {
                write!(out, "the other rows have {others} entries, but this one has {width}. Make them equal.")
            }
            OneLongRow => write!(out, "the numbers form one long line. Put each row of the board on its own line."),
            NotAStep => {
                write!(out, "this row holds something that is not a step number. Mark a blocked square with x.")
            }
            SquareNotAPair => write!(out, "a square needs exactly two numbers, its row and its column."),
            NoRank => write!(out, "a letter has no rank after it. Write each square like b3."),
            Ellipsis => write!(out, "the dots stand for a missing part. Paste the whole tour."),
            UnclosedBracket => write!(out, "a bracket is never closed. Paste the whole tour."),
            DanglingArrow => write!(out, "the last arrow leads nowhere. Paste the whole tour."),
            MovesRunTogether => write!(out, "a rank runs into the next move's number. Put a space between the moves."),
            StepsOutOfOrder { step, before } => {
                write!(out, "step {step} comes after step {before}. Give each step once, and leave none out.")
            }
            NotATour => write!(out, "these numbers are not a whole tour. Remove them, or join them to their board."),
        }
    }
}

impl Display for Flaw {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        use Flaw::*;
        if let NumberOutOfRange { missing, .. }
        | NumberRepeated { missing: Some(missing), .. }
        | Unvisited { missing: Some(missing), .. } = self
        {
            write!(out, "No square is numbered {missing}. ")?;
        }
        match self {
            NotAMove { from, to, down, across } => write!(
                out,
                "The jump from {from} to {to} is not a knight move: it goes {down} up or down and {across} sideways. \
                 A knight goes 2 one way and 1 the other."
            ),
            NumberOutOfRange { number, first, last, .. } => {
                write!(out, "The number {number} does not fit: this board's steps run from {first} to {last}.")
            }
            NumberRepeated { number, times, .. } => {
                write!(out, "The number {number} is on {times} squares. Each step has just one.")
            }
            OffBoard { square, rows, cols } => write!(out, "The knight leaves the {rows} × {cols} board for {square}."),
            Revisited { square } => {
                write!(out, "The knight lands on {square} a second time. A tour visits each square once.")
            }
            Blocked { square } => write!(out, "The knight lands on {square}, which is blocked."),
            Unvisited { count: 1, first, .. } => {
                write!(out, "The knight never reaches {first}. A tour visits every square.")
            }
            Unvisited { count, first, .. } => {
                write!(out, "The knight never reaches {count} squares, such as {first}. A tour visits every square.")
            }
            WrongSize { rows, cols, asked_rows, asked_cols } => {
                write!(out, "This board is {rows} × {cols}, but the problem asks for {asked_rows} × {asked_cols}.")
            }
            WrongStart { square, asked } => {
                write!(out, "The tour starts on {square}, but the problem asks for {asked}.")
            }
            WrongEnd { square, asked } => write!(out, "The tour ends on {square}, but the problem asks for {asked}."),
            WrongClue { square, asked } => write!(out, "The step that is given on {asked} is on {square} here."),
            NotClosed { last, first } => {
                write!(out, "The problem asks for a closed tour, but no knight move leads from {last} back to {first}.")
            }
            WrongNumbering => write!(out, "The steps count from 1, but LeetCode 2664 counts them from 0."),
        }
    }
}
