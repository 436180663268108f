//! The way in: the engine gives the verdict, and a style then reworks the tour.

use super::answer::Answer;
use super::problem::{Problem, Style};
use super::proofs::counting;
use super::style::restyle;
use super::symmetry::Symmetry;
use crate::Error;

impl Problem {
    /// Finds a tour, or proves that there is none. Without clues, time and memory grow in line with the area.
    ///
    /// # Errors
    ///
    /// [`Error::OutOfMemory`] if the board cannot be allocated.
    pub fn solve(&self) -> Result<Answer, Error> {
        self.solve_with_progress(&mut |_| ())
    }

    pub(crate) fn solve_with_progress(&self, progress: &mut dyn FnMut(f64)) -> Result<Answer, Error> {
        let is_symmetric = self.symmetry != Symmetry::None;
        let plain = match self.solve_within(self.budget(), progress)? {
            answer if !self.clues.is_empty() => return Ok(answer),
            Answer::Found(tour) if self.open_count() > 2 && (is_symmetric || self.style != Style::Any) => tour,
            answer => return Ok(answer),
        };
        if let Err(proof) = counting::quarters(self) {
            return Ok(Answer::Impossible(proof));
        }
        Ok(match restyle(self, &plain)? {
            Some(tour) => Answer::Found(tour),
            None if !is_symmetric => Answer::Found(plain),
            // A style must not cost a tour that the symmetry alone would have.
            None if self.style != Style::Any => Problem { style: Style::Any, ..self.clone() }.solve()?,
            None => Answer::Undecided,
        })
    }
}
