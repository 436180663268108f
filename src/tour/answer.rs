//! What solving gives.

use super::proofs::Proof;
use crate::board::Board;
use crate::{Error, Square};

/// What is known of a [`Problem`](super::Problem) once it is solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// A tour exists, and here is one.
    Found(Tour),
    /// No tour exists.
    Impossible(Proof),
    /// The search ran out of budget. This happens only with blocked squares, a symmetry or clues.
    Undecided,
}

impl Answer {
    /// For callers that need a tour, and to which any other answer is an error.
    pub(crate) fn into_tour(self) -> Result<Tour, Error> {
        match self {
            Answer::Found(tour) => Ok(tour),
            Answer::Impossible(proof) => Err(Error::NoTour { reason: proof.message }),
            Answer::Undecided => Err(Error::Undecided),
        }
    }
}

/// A board numbered in the order of a tour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tour {
    pub(crate) board: Board,
    pub(crate) steps: Vec<i32>,
}

impl Tour {
    /// Each square's step from 0, row by row, with -1 on a blocked square.
    pub fn steps(&self) -> &[i32] {
        &self.steps
    }

    /// The step at which the tour visits a square; `None` if it is blocked or off the board.
    pub fn step(&self, square: Square) -> Option<usize> {
        self.board.contains(square).then(|| self.steps[self.board.cell(square)])?.try_into().ok()
    }

    /// The squares in the order visited.
    pub fn path(&self) -> impl Iterator<Item = Square> {
        let start = self.steps.iter().position(|&step| step == 0).map(|cell| self.board.square(cell));
        std::iter::successors(start, |&from| {
            let next = self.steps[self.board.cell(from)] + 1;
            self.board.neighbours(from).find(|&to| self.steps[self.board.cell(to)] == next)
        })
    }
}
