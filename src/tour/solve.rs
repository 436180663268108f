//! The way in: the engine gives the verdict, and a style then reworks the tour.

use super::answer::{Answer, Tour};
use super::clues::solve_symmetric;
use super::problem::{Problem, Style};
use super::proofs::counting;
use super::style::restyle;
use super::symmetry::Symmetry;
use crate::Error;

/// How often annealing tries for a style alone.
const STYLE_ATTEMPTS: usize = 2;
/// How often it tries for a symmetry. Between these, the attempts cover about so many squares in all.
const MIN_ATTEMPTS: usize = 6;
const MAX_ATTEMPTS: usize = 100;
const SQUARES_ATTEMPTED: usize = 100_000;

impl Problem {
    /// Finds a tour, or proves that there is none. Without clues, time and memory grow in line with the area.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfMemory`] if the board cannot be allocated.
    pub fn solve(&self) -> Result<Answer, Error> {
        self.solve_with_progress(&mut |_| ())
    }

    /// For callers that need a tour, and to which any other answer is an error.
    pub(crate) fn tour(&self) -> Result<Tour, Error> {
        match self.solve()? {
            Answer::Found(tour) => Ok(tour),
            Answer::Impossible(proof) => Err(Error::NoTour { reason: proof.message }),
            Answer::Undecided => Err(Error::Undecided),
        }
    }

    pub(crate) fn solve_with_progress(&self, progress: &mut dyn FnMut(f64)) -> Result<Answer, Error> {
        match self.solve_within(self.budget(), progress)? {
            Answer::Found(plain) if self.clues.is_empty() && self.open_count() > 2 => match self.symmetry {
                Symmetry::None if self.style == Style::Any => Ok(Answer::Found(plain)),
                Symmetry::None => Ok(Answer::Found(restyle(self, &plain, STYLE_ATTEMPTS)?.unwrap_or(plain))),
                _ => self.make_symmetric(&plain),
            },
            answer => Ok(answer),
        }
    }

    /// Annealing soon finds a tour where there are many, and the exact search settles a board that has few or none.
    fn make_symmetric(&self, plain: &Tour) -> Result<Answer, Error> {
        if let Err(proof) = counting::quarters(self) {
            return Ok(Answer::Impossible(proof));
        }
        if let Some(tour) = restyle(self, plain, MIN_ATTEMPTS)? {
            return Ok(Answer::Found(tour));
        }
        Ok(match solve_symmetric(self) {
            Answer::Undecided => {
                // A style must not cost a tour that the symmetry alone would have.
                let attempts = (SQUARES_ATTEMPTED / self.board.area()).clamp(MIN_ATTEMPTS, MAX_ATTEMPTS);
                let unstyled = Problem { style: Style::Any, ..self.clone() };
                restyle(&unstyled, plain, attempts)?.map_or(Answer::Undecided, Answer::Found)
            }
            settled => settled,
        })
    }
}
