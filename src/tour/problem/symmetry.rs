//! The turns of a board after which a tour can look the same.

use crate::board::Board;
use crate::{Error, Square};

/// A turn of the board after which a closed tour's line looks the same.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "web",
    derive(serde::Serialize, serde::Deserialize, strum::VariantArray, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
#[non_exhaustive]
pub enum Symmetry {
    /// No turn.
    #[default]
    None,
    /// A half turn. Both sides of the board must be even.
    Half,
    /// A quarter turn. The board must be a square.
    Quarter,
}

impl Symmetry {
    /// How many turns bring the board back.
    pub(crate) fn copies(self) -> usize {
        match self {
            Symmetry::None => 1,
            Symmetry::Half => 2,
            Symmetry::Quarter => 4,
        }
    }

    /// Where one turn clockwise takes a square.
    pub(crate) fn turn(self, board: Board, Square { row, col }: Square) -> Square {
        let (last_row, last_col) = (board.rows as i32 - 1, board.cols as i32 - 1);
        match self {
            Symmetry::None => Square::new(row, col),
            Symmetry::Half => Square::new(last_row - row, last_col - col),
            Symmetry::Quarter => Square::new(col, last_row - row),
        }
    }

    /// Checks that the turn leaves a board and its sorted blocked squares as they were.
    pub(crate) fn check(self, board: Board, blocked: &[Square]) -> Result<(), Error> {
        let Board { rows, cols } = board;
        match self {
            Symmetry::None => return Ok(()),
            Symmetry::Half if rows % 2 == 0 && cols % 2 == 0 => {}
            Symmetry::Quarter if rows == cols => {}
            _ => return Err(Error::UnevenBoard { rows, cols }),
        }
        blocked.iter().try_for_each(|&square| {
            let turned = self.turn(board, square);
            blocked.binary_search(&turned).map(drop).map_err(|_| Error::UnevenBlocks { blocked: square, open: turned })
        })
    }
}
