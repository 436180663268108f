//! The knight's tour (LeetCode 2664), on any board.
//!
//! ```
//! use knightwork::{Square, tour::{Answer, Problem, Reason, Setup}};
//!
//! let mut setup = Setup::new(7, 7);
//! setup.start = Some(Square::new(0, 1));
//! let Answer::Impossible(proof) = Problem::new(setup.clone())?.solve()? else { panic!() };
//! assert_eq!(proof.reason, Reason::Colours);
//!
//! setup.start = Some(Square::new(0, 0));
//! setup.end = Some(Square::new(6, 6));
//! let Answer::Found(tour) = Problem::new(setup)?.solve()? else { panic!() };
//! assert_eq!(tour.step(Square::new(6, 6)), Some(48));
//! # Ok::<(), knightwork::Error>(())
//! ```

// Each part uses only those before it.

// What is asked for.
mod problem;

// The arguments that rule a tour out.
mod proofs;

// What solving gives.
mod answer;

// The checker of somebody else's walk or tour.
pub(crate) mod check;

// Finds a tour of any board, or a proof that there is none.
mod engine;

// Clues, counts, styles, shapes and forecasts.
pub(crate) mod solvers;

// What the page asks beyond a tour or a proof.
#[cfg(feature = "web")]
pub(crate) mod advice;

#[cfg(test)]
pub(crate) mod tests;

pub use answer::{Answer, Tour};
pub(crate) use problem::PlainProblem;
pub use problem::{Clue, MAX_SIDE, Problem, Setup, Style, Symmetry};
pub(crate) use proofs::Argument;
pub use proofs::{Proof, Reason};
pub use solvers::count::Count;
pub use solvers::forecast::{Forecast, forecast_search};
pub use solvers::rules::{EveryStart, MoveOrder, Rule, try_every_start};
#[cfg(test)]
pub(crate) use tests::reference;

use crate::{Error, Square};

/// LeetCode 2664: an `m` × `n` board, numbered in the order of a tour that starts at (`r`, `c`).
///
/// ```
/// let board = knightwork::tour_of_knight(3, 4, 0, 0)?;
/// assert_eq!(board[0][0], 0);
/// assert_eq!(knightwork::tour_of_knight(4, 4, 0, 0).unwrap_err().code(), "no-tour");
/// # Ok::<(), knightwork::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::NoTour`] with the reason, and those of [`Problem::new`] and [`Problem::solve`].
pub fn tour_of_knight(m: usize, n: usize, r: i32, c: i32) -> Result<Vec<Vec<i32>>, Error> {
    Ok(tour_from(m, n, Square::new(r, c))?.steps.chunks(n).map(<[i32]>::to_vec).collect())
}

pub(crate) fn tour_from(rows: usize, cols: usize, start: Square) -> Result<Tour, Error> {
    PlainProblem::new(Setup { start: Some(start), ..Setup::new(rows, cols) })?.solve()?.into_tour()
}
