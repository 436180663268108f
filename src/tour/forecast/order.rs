//! Which move a backtracking search tries first.

use crate::board::LEAPS;
use crate::sort::HeapSort;
use crate::{Error, Square};

/// How a search ranks the moves that it can make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "lowercase"),
    tsify(rename = "SearchRule")
)]
#[non_exhaustive]
pub enum Rule {
    /// Always in the order of its table.
    #[default]
    Fixed,
    /// Those with the fewest onward moves first, and ties in the order of its table.
    Warnsdorff,
}

/// The knight's eight leaps as (row, column), in the order tried. By default they go clockwise from (-2, 1).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MoveOrder([(i32, i32); 8]);

impl Default for MoveOrder {
    fn default() -> MoveOrder {
        MoveOrder(LEAPS)
    }
}

impl MoveOrder {
    /// Checks a table of moves.
    ///
    /// # Errors
    ///
    /// [`Error::NotTheLeaps`] unless it holds each of the eight leaps once.
    pub fn new(moves: &[[i32; 2]]) -> Result<MoveOrder, Error> {
        let lacking = LEAPS.into_iter().map(<[i32; 2]>::from).find(|leap| !moves.contains(leap));
        match <[[i32; 2]; 8]>::try_from(moves) {
            Ok(moves) if lacking.is_none() => Ok(MoveOrder(moves.map(Into::into))),
            _ => Err(Error::NotTheLeaps { count: moves.len(), lacking: lacking.map(Square::from) }),
        }
    }

    /// Where the leaps lead, on or off a board.
    pub(crate) fn from(self, square: Square) -> impl Iterator<Item = Square> {
        self.0.into_iter().map(move |(down, right)| Square::new(square.row + down, square.col + right))
    }

    /// The moves from a square in the order tried, each with its number of onward moves.
    pub(crate) fn rank(self, rule: Rule, from: Square, is_free: &dyn Fn(Square) -> bool) -> Vec<(Square, usize)> {
        let onward = |to| (to, self.from(to).filter(|&it| is_free(it)).count());
        let mut moves: Vec<_> = self.from(from).filter(|&to| is_free(to)).map(onward).collect();
        if rule == Rule::Warnsdorff {
            moves.heap_sort_by_key(|&(_, onward)| onward);
        }
        moves
    }
}
