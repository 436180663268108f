//! Which move a backtracking search tries first.

use crate::board::Leap;
use crate::{Error, Square};

/// How a search ranks the moves that it can make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, serde::Deserialize, strum::VariantArray, tsify::Tsify),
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
pub struct MoveOrder([Leap; 8]);

impl Default for MoveOrder {
    fn default() -> MoveOrder {
        MoveOrder(Leap::ALL)
    }
}

impl MoveOrder {
    /// Checks a table of moves.
    ///
    /// # Errors
    ///
    /// [`Error::NotTheLeaps`] unless it holds each of the eight leaps once.
    pub fn new(moves: &[[i32; 2]]) -> Result<MoveOrder, Error> {
        let leaps: Vec<Leap> = moves.iter().copied().map(Leap::from).collect();
        MoveOrder::of_leaps(&leaps)
    }

    pub(crate) fn of_leaps(leaps: &[Leap]) -> Result<MoveOrder, Error> {
        let lacking = Leap::lacking_in(leaps).next().map(|leap| Square::new(leap.down, leap.right));
        match <[Leap; 8]>::try_from(leaps) {
            Ok(leaps) if lacking.is_none() => Ok(MoveOrder(leaps)),
            _ => Err(Error::NotTheLeaps { count: leaps.len(), lacking }),
        }
    }

    /// Where the leaps lead, on or off a board.
    pub(crate) fn from(self, square: Square) -> impl Iterator<Item = Square> {
        self.0.into_iter().map(move |leap| square.plus(leap))
    }

    /// The moves from a square in the order tried, each with its number of onward moves.
    pub(crate) fn rank(self, rule: Rule, from: Square, is_free: &dyn Fn(Square) -> bool) -> Vec<(Square, usize)> {
        let onward = |to| (to, self.from(to).filter(|&it| is_free(it)).count());
        let mut moves: Vec<_> = self.from(from).filter(|&to| is_free(to)).map(onward).collect();
        if rule == Rule::Warnsdorff {
            moves.sort_by_key(|&(_, onward)| onward);
        }
        moves
    }
}
