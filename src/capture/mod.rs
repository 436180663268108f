//! The capture game (LeetCode 3283).
//!
//! Alice and Bob take turns to pick a pawn, which the knight takes by a shortest route. Alice wants
//! the total number of knight moves high, and Bob wants it low.
//!
//! ```
//! use knightwork::{Square, capture::{Player, Position, Setup}};
//!
//! let mut setup = Setup::new(Square::new(0, 0), vec![Square::new(1, 2), Square::new(2, 4)]);
//! (setup.rows, setup.cols) = (8, 8);
//! let solution = Position::new(setup)?.solve()?;
//!
//! assert_eq!(solution.total, 3);
//! assert_eq!((solution.turns[0].player, solution.turns[0].pawn), (Player::Alice, 1));
//! # Ok::<(), knightwork::Error>(())
//! ```

mod line;
mod player;
mod position;
#[cfg(feature = "web")]
pub(crate) mod rationale;
#[cfg(feature = "web")]
pub(crate) mod review;
mod scatter;
mod table;

pub use line::{Solution, Turn};
pub use player::Player;
pub use position::{Position, Setup};
pub(crate) use scatter::scatter;

use crate::{Error, Square};

/// The side of the board in LeetCode 3283.
pub(crate) const LEETCODE_SIDE: usize = 50;
/// The longest side of a board for the capture game.
pub const MAX_SIDE: usize = 200;
/// The most pawns that a position may have.
pub const MAX_PAWNS: usize = 26;

/// LeetCode 3283: the total number of moves with best play on a 50 × 50 board, Alice first.
///
/// ```
/// assert_eq!(knightwork::max_moves(0, 2, &[[1, 1], [2, 2], [3, 3]]), Ok(8));
/// ```
///
/// # Errors
///
/// Those of [`Position::new`] and [`Position::solve`].
pub fn max_moves(kx: i32, ky: i32, positions: &[[i32; 2]]) -> Result<u32, Error> {
    let pawns = positions.iter().copied().map(Square::from).collect();
    Ok(Position::new(Setup::new(Square::new(kx, ky), pawns))?.solve()?.total)
}
