//! A square, on or off a board.

use std::fmt;

use super::{Colour, Direction, Leap};

/// A square, counted from 0 with row 0 at the top. LeetCode's (x, y) is (row, col).
///
/// ```
/// use knightwork::Square;
///
/// assert!(Square::new(0, 0).is_knight_move_from(Square::from([1, 2])));
/// assert_eq!(Square::new(4, 7).to_string(), "(4, 7)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "web", derive(serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "web", serde(from = "[i32; 2]"), tsify(type = "[row: number, col: number]"))]
pub struct Square {
    /// Counted downwards.
    pub row: i32,
    /// Counted to the right.
    pub col: i32,
}

impl Square {
    /// The square in that row and column.
    pub const fn new(row: i32, col: i32) -> Square {
        Square { row, col }
    }

    /// Whether a knight goes between the two squares in one move.
    pub fn is_knight_move_from(self, other: Square) -> bool {
        matches!(self.gap(other), (1, 2) | (2, 1))
    }

    /// Where a move in this direction leads, on or off a board.
    pub(crate) fn leap(self, direction: Direction) -> Square {
        self.plus(direction.leap())
    }

    /// How many rows and columns apart two squares are.
    pub(crate) fn gap(self, other: Square) -> (u32, u32) {
        (self.row.abs_diff(other.row), self.col.abs_diff(other.col))
    }

    /// The square of the straight-line distance, which is enough to tell which of two squares is nearer.
    pub(crate) fn squared_distance(self, other: Square) -> u32 {
        let (down, across) = self.gap(other);
        down * down + across * across
    }

    /// Whether two lines between squares cross, other than at an end.
    pub(crate) fn cross(one: [Square; 2], other: [Square; 2]) -> bool {
        let straddles = |[from, to]: [Square; 2], ends: [Square; 2]| {
            let side =
                |end: Square| (to.row - from.row) * (end.col - from.col) - (to.col - from.col) * (end.row - from.row);
            side(ends[0]) * side(ends[1]) < 0
        };
        straddles(one, other) && straddles(other, one)
    }

    pub(crate) fn colour(self) -> Colour {
        if (self.row ^ self.col) & 1 == 0 { Colour::Light } else { Colour::Dark }
    }

    /// Where a leap leads, on or off a board.
    pub(crate) fn plus(self, leap: Leap) -> Square {
        Square::new(self.row + leap.down, self.col + leap.right)
    }
}

impl From<[i32; 2]> for Square {
    fn from([row, col]: [i32; 2]) -> Square {
        Square { row, col }
    }
}

impl From<Square> for [i32; 2] {
    fn from(square: Square) -> [i32; 2] {
        [square.row, square.col]
    }
}

impl fmt::Display for Square {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "({}, {})", self.row, self.col)
    }
}
