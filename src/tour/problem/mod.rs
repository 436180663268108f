//! What is asked for, and the checks that it must pass.
//!
//! A [`Setup`] is the request as it comes. Checked, it is a [`Problem`]: a [`PlainProblem`], which says what counts as a
//! tour, and how the tour is to look. Most of the code takes the plain problem, and so cannot be swayed by the look.

mod plain;
mod setup;
mod symmetry;

pub(crate) use plain::{MAX_CLUE_SQUARES, PlainProblem};
pub use setup::{Clue, MAX_SIDE, Setup, Style};
pub use symmetry::Symmetry;

use crate::Error;

/// A well-formed request for a tour, which may or may not exist.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// It is closed if there is a symmetry.
    pub(crate) plain: PlainProblem,
    pub(crate) style: Style,
    pub(crate) symmetry: Symmetry,
}

impl Problem {
    /// Checks a setup.
    ///
    /// # Errors
    ///
    /// If the board is empty or has a side over [`MAX_SIDE`], a square is off the board, an end or a clue is blocked,
    /// both ends are one square, the ends of a closed tour are not a knight move apart, or the board lacks the symmetry.
    /// With clues, also if a step is beyond the last, or more than 256 squares are open.
    pub fn new(setup: Setup) -> Result<Problem, Error> {
        let Setup { style, symmetry, .. } = setup;
        let closed = setup.closed || symmetry != Symmetry::None;
        let plain = PlainProblem::with_checked_board(Setup { closed, ..setup })?;
        symmetry.check(plain.board, &plain.blocked)?;
        plain.check_ends_and_clues()?;
        Ok(Problem { plain, style, symmetry })
    }

    /// The problem as it would be asked for, so that it can be changed.
    pub(crate) fn to_setup(&self) -> Setup {
        Setup { style: self.style, symmetry: self.symmetry, ..self.plain.to_setup() }
    }
}
