//! The way in: the engine or the clue solver finds a tour, and a style or a symmetry then reworks it.

use super::clues;
use super::style::restyle;
use crate::Error;
use crate::tour::answer::{Answer, Tour};
use crate::tour::engine;
use crate::tour::problem::{PlainProblem, Problem, Style, Symmetry};
use crate::tour::proofs::counting;

/// How often annealing tries for a style alone.
const STYLE_ATTEMPTS: usize = 2;
/// How often it tries for a symmetry. Within these limits, the attempts cover about `SQUARES_ATTEMPTED` in all.
const MIN_SYMMETRY_ATTEMPTS: usize = 6;
const MAX_SYMMETRY_ATTEMPTS: usize = 100;
const SQUARES_ATTEMPTED: usize = 100_000;

impl PlainProblem {
    pub(crate) fn solve(&self) -> Result<Answer, Error> {
        self.solve_within(self.budget(), &mut |_| ())
    }

    /// `progress` hears what share of the budget is spent.
    pub(crate) fn solve_within(&self, budget: u64, progress: &mut dyn FnMut(f64)) -> Result<Answer, Error> {
        self.solve_unstyled(Symmetry::None, budget, progress)
    }

    /// A tour that keeps the clues. It has the symmetry only if there are clues, whose solver takes that in its stride.
    pub(super) fn solve_unstyled(
        &self,
        symmetry: Symmetry,
        budget: u64,
        progress: &mut dyn FnMut(f64),
    ) -> Result<Answer, Error> {
        if self.clues.is_empty() {
            engine::find_tour(self, budget, progress)
        } else {
            clues::solve(self, symmetry, budget, progress)
        }
    }
}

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
        let plain = &self.plain;
        match plain.solve_unstyled(self.symmetry, plain.budget(), progress)? {
            Answer::Found(tour) if plain.clues.is_empty() && plain.open_count() > 2 => match self.symmetry {
                Symmetry::None if self.style == Style::Any => Ok(Answer::Found(tour)),
                Symmetry::None => Ok(Answer::Found(restyle(self, &tour, STYLE_ATTEMPTS)?.unwrap_or(tour))),
                _ => self.make_symmetric(&tour),
            },
            answer => Ok(answer),
        }
    }

    /// Solves without the style, which takes time and never changes whether there is a tour.
    pub(super) fn solve_in_any_style(&self) -> Result<Answer, Error> {
        self.in_any_style().solve()
    }

    fn in_any_style(&self) -> Problem {
        Problem { style: Style::Any, ..self.clone() }
    }

    /// Annealing soon finds a tour where there are many, and the exact search settles a board that has few or none.
    fn make_symmetric(&self, any_tour: &Tour) -> Result<Answer, Error> {
        if let Err(proof) = counting::quarters(&self.plain, self.symmetry) {
            return Ok(Answer::Impossible(proof));
        }
        if let Some(tour) = restyle(self, any_tour, MIN_SYMMETRY_ATTEMPTS)? {
            return Ok(Answer::Found(tour));
        }
        Ok(match clues::solve_symmetric(&self.plain, self.symmetry) {
            Answer::Undecided => {
                // A style must not cost a tour that the symmetry alone would have.
                let attempts = SQUARES_ATTEMPTED / self.plain.board.area();
                let attempts = attempts.clamp(MIN_SYMMETRY_ATTEMPTS, MAX_SYMMETRY_ATTEMPTS);
                restyle(&self.in_any_style(), any_tour, attempts)?.map_or(Answer::Undecided, Answer::Found)
            }
            settled => settled,
        })
    }
}
