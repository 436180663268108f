//! Squares, boards, knight moves and distances.

mod colour;
mod distance;
mod leap;
mod square;

pub(crate) use colour::{ByColour, Colour};
pub(crate) use distance::{Distances, open_board_distance};
pub(crate) use leap::{Direction, Directions, Leap};
pub use square::Square;

use crate::{Error, Role};

/// A rectangle with at least one square. A *cell* is a square's index, row by row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Board {
    pub rows: usize,
    pub cols: usize,
}

impl Board {
    /// Checks that both sides are from 1 to `limit`.
    pub fn new(rows: usize, cols: usize, limit: usize) -> Result<Board, Error> {
        if rows == 0 || cols == 0 {
            Err(Error::EmptyBoard { rows, cols })
        } else if rows > limit || cols > limit {
            Err(Error::BoardTooLarge { rows, cols, limit })
        } else {
            Ok(Board { rows, cols })
        }
    }

    pub fn area(self) -> usize {
        self.rows * self.cols
    }

    pub fn contains(self, square: Square) -> bool {
        (0..self.rows as i32).contains(&square.row) && (0..self.cols as i32).contains(&square.col)
    }

    pub fn check(self, role: Role, square: Square) -> Result<(), Error> {
        if self.contains(square) {
            Ok(())
        } else {
            Err(Error::OffBoard { role, square, rows: self.rows, cols: self.cols })
        }
    }

    pub fn cell(self, square: Square) -> usize {
        square.row as usize * self.cols + square.col as usize
    }

    pub fn square(self, cell: usize) -> Square {
        Square::new((cell / self.cols) as i32, (cell % self.cols) as i32)
    }

    /// The middle square, or the one below and right of the middle.
    pub fn centre(self) -> Square {
        Square::new(self.rows as i32 / 2, self.cols as i32 / 2)
    }

    pub fn squares(self) -> impl Iterator<Item = Square> {
        (0..self.area()).map(move |cell| self.square(cell))
    }

    /// The squares at most `reach` rows and columns from `centre`, row by row.
    pub fn within(self, reach: i32, centre: Square) -> impl Iterator<Item = Square> {
        let span = move |middle: i32| middle - reach..=middle + reach;
        span(centre.row)
            .flat_map(move |row| span(centre.col).map(move |col| Square::new(row, col)))
            .filter(move |&square| self.contains(square))
    }

    /// The square that a move in this direction leads to, unless it is off the board.
    pub fn leap(self, from: Square, direction: Direction) -> Option<Square> {
        Some(from.leap(direction)).filter(|&to| self.contains(to))
    }

    /// The squares one knight move away, in the order of [`Leap::ALL`].
    pub fn neighbours(self, from: Square) -> impl Iterator<Item = Square> {
        Direction::all().filter_map(move |direction| self.leap(from, direction))
    }
}
