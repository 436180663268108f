//! The order in which a knight tries its eight leaps.

use crate::board::Leap;
use crate::{Error, Square};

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

    pub(crate) fn leaps(self) -> [Leap; 8] {
        self.0
    }
}
