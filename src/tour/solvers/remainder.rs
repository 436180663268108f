//! The rest of a tour that has been begun, as a problem of its own.

use crate::Square;
use crate::board::Board;
use crate::error::{Error, try_vec};
use crate::tour::{Answer, PlainProblem, Proof, Tour};

pub struct Remainder<'a> {
    pub problem: &'a PlainProblem,
    pub start: Square,
    pub knight: Square,
    /// The walk so far, from the start to the knight, with both.
    pub path: &'a [Square],
    /// An open tour from the knight, with the squares behind it blocked. It has no chosen end and no clues.
    pub rest: PlainProblem,
}

/// Whether a walk can be completed as a tour.
pub enum Completion {
    Found(Tour),
    /// With a proof for each end that was tried, and so with none if no square is left to end on.
    Refuted(Vec<Proof>),
    Undecided,
}

impl<'a> Remainder<'a> {
    /// `None` before the knight is placed.
    pub fn new(problem: &'a PlainProblem, path: &'a [Square]) -> Option<Remainder<'a>> {
        let (&knight, behind) = path.split_last()?;
        let mut blocked = [&problem.blocked, behind].concat();
        blocked.sort_unstable();
        let rest =
            PlainProblem { start: Some(knight), end: None, closed: false, blocked, clues: Vec::new(), ..*problem };
        Some(Remainder { problem, start: path[0], knight, path, rest })
    }

    /// Whether the knight has yet to visit `square`.
    pub fn is_free(&self, square: Square) -> bool {
        square != self.knight && !self.rest.is_blocked(square)
    }

    pub fn free_count(&self) -> usize {
        self.rest.open_count() - 1
    }

    /// The squares on which the problem still lets the walk end; `None` if it may end anywhere.
    pub fn last_squares(&self) -> Option<Vec<Square>> {
        let mut squares = match self.problem.end {
            Some(end) => vec![end],
            None if self.problem.closed => self.problem.board.neighbours(self.start).collect(),
            None => return None,
        };
        squares.retain(|&last| if self.free_count() == 0 { last == self.knight } else { self.is_free(last) });
        squares.retain(|last| !self.problem.closed || last.is_knight_move_from(self.start));
        Some(squares)
    }

    /// The problem `rest`, made to end on `end`, or anywhere if that is `None`.
    pub fn ending_at(&self, end: Option<Square>) -> PlainProblem {
        PlainProblem { end, ..self.rest.clone() }
    }

    /// Looks for a tour that begins with the walk, trying each square on which it may end.
    pub fn complete(&self, progress: &mut dyn FnMut(f64)) -> Result<Completion, Error> {
        let behind = &self.path[..self.path.len() - 1];
        // `before` goes in front of the tour that is found. Clues count steps from the start, so a problem with clues
        // is solved whole, with the walk as more clues, and nothing goes in front.
        let (problems, before) = match self.last_squares() {
            _ if !self.problem.clues.is_empty() => (vec![self.problem.after_walk(self.path)], &[][..]),
            Some(ends) => (ends.into_iter().map(|end| self.ending_at(Some(end))).collect(), behind),
            None => (vec![self.ending_at(None)], behind),
        };
        let mut proofs = Vec::new();
        for problem in &problems {
            match problem.solve_within(problem.budget(), progress)? {
                Answer::Found(tour) => return Ok(Completion::Found(prepend(before, tour))),
                Answer::Impossible(proof) => proofs.push(proof),
                Answer::Undecided => {}
            }
        }
        Ok(if proofs.len() == problems.len() { Completion::Refuted(proofs) } else { Completion::Undecided })
    }
}

/// A board with only the squares of `path` numbered.
pub fn tour_along(board: Board, path: &[Square]) -> Result<Tour, Error> {
    Ok(prepend(path, Tour { board, steps: try_vec(-1, board.area())? }))
}

/// `path`, and then `tour`.
fn prepend(path: &[Square], mut tour: Tour) -> Tour {
    tour.steps.iter_mut().filter(|step| **step >= 0).for_each(|step| *step += path.len() as i32);
    for (step, &square) in path.iter().enumerate() {
        tour.steps[tour.board.cell(square)] = step as i32;
    }
    tour
}
