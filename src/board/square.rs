use std::fmt;

/// The knight's moves as (down, right), clockwise from one o'clock. Opposite moves are four apart.
pub(crate) const LEAPS: [(i32, i32); 8] = [(-2, 1), (-1, 2), (1, 2), (2, 1), (2, -1), (1, -2), (-1, -2), (-2, -1)];

/// A square, counted from 0 with row 0 at the top. LeetCode's (x, y) is (row, col).
///
/// ```
/// use knightwork::Square;
///
/// assert!(Square::new(0, 0).is_knight_move_from(Square::from([1, 2])));
/// assert_eq!(Square::new(4, 7).to_string(), "(4, 7)");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "web", serde(from = "[i32; 2]", into = "[i32; 2]"), tsify(type = "[row: number, col: number]"))]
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

    /// Where `LEAPS[direction]` leads, on or off a board. The remainder spares a bounds check.
    pub(crate) fn leap(self, direction: usize) -> Square {
        let (down, right) = LEAPS[direction % 8];
        Square::new(self.row + down, self.col + right)
    }

    /// How many rows and columns apart two squares are.
    pub(crate) fn gap(self, other: Square) -> (u32, u32) {
        (self.row.abs_diff(other.row), self.col.abs_diff(other.col))
    }

    /// Along the straight line between two squares of a board.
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

    /// 0 for a light square, such as (0, 0), and 1 for a dark one.
    pub(crate) fn colour(self) -> usize {
        ((self.row ^ self.col) & 1) as usize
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
