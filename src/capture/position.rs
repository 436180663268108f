//! A capture game as it is asked for, and once it has been checked.

use super::{LEETCODE_SIDE, MAX_PAWNS, MAX_SIDE, Player};
use crate::board::{Board, Distances};
use crate::{Error, Role, Square};

/// A capture game as the caller describes it. [`Position::new`] checks it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
#[cfg_attr(feature = "web", serde(rename_all = "camelCase"), tsify(rename = "CaptureSetup"))]
#[non_exhaustive]
pub struct Setup {
    /// The board's height, up to 200.
    pub rows: usize,
    /// The board's width, up to 200.
    pub cols: usize,
    /// Where the knight starts.
    pub knight: Square,
    /// Up to 26. A solution refers to them by their index here.
    pub pawns: Vec<Square>,
    /// Who picks first.
    pub to_move: Player,
}

impl Setup {
    /// A game on a 50 × 50 board, with Alice to move.
    pub fn new(knight: Square, pawns: Vec<Square>) -> Setup {
        Setup { rows: LEETCODE_SIDE, cols: LEETCODE_SIDE, knight, pawns, to_move: Player::Alice }
    }

    pub(crate) fn check(self) -> Result<Position, Error> {
        Position::new(self)
    }
}

/// A capture game that is within the limits and can be played to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub(crate) board: Board,
    pub(crate) knight: Square,
    pub(crate) pawns: Vec<Square>,
    pub(crate) to_move: Player,
}

impl Position {
    pub(crate) fn setup(self) -> Setup {
        let Position { board: Board { rows, cols }, knight, pawns, to_move } = self;
        Setup { rows, cols, knight, pawns, to_move }
    }

    /// Checks a setup.
    ///
    /// # Errors
    ///
    /// If the board is empty or has a side over [`MAX_SIDE`], there are more than [`MAX_PAWNS`] pawns, a
    /// piece is off the board or on another, or the knight cannot reach a pawn.
    pub fn new(setup: Setup) -> Result<Position, Error> {
        let Setup { rows, cols, knight, pawns, to_move } = setup;
        let board = Board::new(rows, cols, MAX_SIDE)?;
        board.check(Role::Knight, knight)?;
        if pawns.len() > MAX_PAWNS {
            return Err(Error::TooManyPawns { count: pawns.len(), limit: MAX_PAWNS });
        }
        let to_knight = Distances::to(board, knight);
        for (index, &pawn) in pawns.iter().enumerate() {
            board.check(Role::Pawn, pawn)?;
            if pawn == knight {
                return Err(Error::Overlap { role: Role::Knight, other: Role::Pawn, square: pawn });
            }
            if pawns[..index].contains(&pawn) {
                return Err(Error::Overlap { role: Role::Pawn, other: Role::Pawn, square: pawn });
            }
            to_knight.from(pawn).ok_or(Error::Unreachable { knight, pawn })?;
        }
        Ok(Position { board, knight, pawns, to_move })
    }

    /// The distances to each pawn.
    pub(crate) fn distances(&self) -> Vec<Distances> {
        self.pawns.iter().map(|&pawn| Distances::to(self.board, pawn)).collect()
    }

    /// A row for each pawn's square and then one for the knight's, with the moves from there to each pawn.
    #[cfg(any(feature = "page", feature = "solvers"))]
    pub(crate) fn hops(&self) -> Vec<Vec<u32>> {
        let distances = self.distances();
        let row = |&from: &Square| distances.iter().map(|to| to.from(from).unwrap_or(0)).collect();
        self.pawns.iter().chain([&self.knight]).map(row).collect()
    }
}
