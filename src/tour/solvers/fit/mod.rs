//! Fits a drawn shape: changes a few of its squares, so that it has a tour.
//!
//! `trace` lays one loop through as much of the drawing as it can, on a `sketch` of the whole board, and pays `prices` for
//! each square that it opens or leaves out. The squares of that loop are the fitted shape.

mod mend;
mod prices;
mod sketch;
#[cfg(test)]
mod tests;
mod trace;

use crate::tour::answer::Answer;
use crate::tour::problem::{PlainProblem, Problem, Setup, Symmetry};
use crate::{Error, Square};

/// The most squares, open or blocked, of a board whose shape is changed.
const MAX_AREA: usize = 65_536;
/// How dear a changed square is beside a step of repair, in each attempt at tracing. Later attempts change more squares,
/// and leave the engine more room.
const WEIGHTS: [i32; 12] = [8, 8, 4, 4, 2, 2, 1, 1, 1, 1, 1, 1];
/// So many tracings must fail before a chosen end is let go.
const ATTEMPTS_FOR_ENDS: u64 = 3;
/// The engine's budget for a traced board, in passes over it. `solve` has far more, and so is sure to find a tour too.
const PASSES: u64 = 400;
/// Its budget for a board with one change undone.
const PASSES_TO_UNDO: u64 = 30;
/// About how many squares all such boards may have between them.
const SQUARES_TO_UNDO: usize = 300_000;
/// A pass over a smaller board counts as this many squares.
const MIN_PASS_SQUARES: usize = 1000;

impl Problem {
    /// The nearest board of the same size that has a tour; this one if [`Problem::solve`] finds it one.
    ///
    /// It opens and blocks few squares, though not always the fewest. It keeps `closed`, the seed and the style, and a
    /// chosen start or end unless the tour cannot be led there. Clues and a symmetry stay only if nothing changes.
    ///
    /// ```
    /// use knightwork::{Square, tour::{Problem, Setup}};
    ///
    /// let fitted = Problem::new(Setup::new(3, 3))?.fit_shape()?;
    /// assert_eq!(fitted.blocked, [Square::new(1, 1)]);
    /// # Ok::<(), knightwork::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NoTour`] if every square is blocked, or a closed tour can make no move. [`Error::TooLargeToFit`] if a
    /// board of over 65,536 squares needs a change. [`Error::Undecided`] if the work runs out.
    pub fn fit_shape(&self) -> Result<Setup, Error> {
        if matches!(self.solve_in_any_style()?, Answer::Found(_)) {
            return Ok(self.to_setup());
        }
        let drawing = PlainProblem { clues: Vec::new(), ..self.plain.clone() };
        let is_simpler = drawing != self.plain || self.symmetry != Symmetry::None;
        let has_tour = is_simpler && matches!(drawing.solve()?, Answer::Found(_));
        let fitted = if has_tour { drawing.to_setup() } else { drawing.refit()? };
        Ok(Setup { style: self.style, ..fitted })
    }
}

impl PlainProblem {
    /// Fits a board without clues, which is known to need it.
    pub(crate) fn refit(&self) -> Result<Setup, Error> {
        if self.open_count() == 0 {
            return Err(Error::NoTour { reason: "Every square is blocked. Open some, to give a shape to fit.".into() });
        }
        if self.board.area() > MAX_AREA {
            return Err(Error::TooLargeToFit { squares: self.board.area(), limit: MAX_AREA });
        }
        for (attempt, weight) in (0..).zip(WEIGHTS) {
            let mut traced = PlainProblem::new(trace::trace(self, weight, self.seed.wrapping_add(attempt))?)?;
            if traced.open_count() == 0 {
                traced = self.shortest_tour()?;
            }
            let keeps_ends = (traced.start, traced.end) == (self.start, self.end);
            if (keeps_ends || attempt >= ATTEMPTS_FOR_ENDS) && traced.is_solved_in(PASSES)? {
                return Ok(self.undo_needless(traced)?.to_setup());
            }
        }
        Err(Error::Undecided)
    }

    /// The squares that are open on just one of two boards of the same size.
    pub(crate) fn changes_to(&self, other: &PlainProblem) -> Vec<Square> {
        let blocked = self.blocked.iter().chain(&other.blocked).copied();
        blocked.filter(|&square| self.is_blocked(square) != other.is_blocked(square)).collect()
    }

    /// For a drawing that holds no loop: one of its squares, with a neighbour if the tour is closed or must end there.
    fn shortest_tour(&self) -> Result<PlainProblem, Error> {
        let mut squares = self.chosen_ends().map(|(_, end)| end).chain(self.open_squares());
        let kept = squares.find_map(|first| match self.end {
            Some(end) if end.is_knight_move_from(first) => Some([first, end]),
            _ if self.closed => Some([first, self.board.neighbours(first).min_by_key(|&to| self.is_blocked(to))?]),
            _ => Some([first, first]),
        });
        let reason = "No open square has a knight move, so no tour can close. Use a larger board, or an open tour.";
        let kept = kept.ok_or_else(|| Error::NoTour { reason: reason.into() })?;
        let start = self.start.filter(|&start| start == kept[0]);
        let end = self.end.filter(|&end| kept.contains(&end) && Some(end) != start);
        let blocked = self.board.squares().filter(|square| !kept.contains(square)).collect();
        Ok(PlainProblem { start, end, blocked, ..self.clone() })
    }

    /// Undoes each change that the tour can do without. Tracing makes a loop, and an open tour often needs less: each of
    /// its ends can lie in a dead end.
    fn undo_needless(&self, mut fitted: PlainProblem) -> Result<PlainProblem, Error> {
        let mut tries = SQUARES_TO_UNDO / self.board.area();
        loop {
            let mut is_nearer = false;
            for square in self.changes_to(&fitted) {
                // The colours must stay within one of each other, so an undoing that parts them further costs no try.
                let mut counts = fitted.colour_counts();
                if self.is_blocked(square) {
                    counts[square.colour()] -= 1;
                } else {
                    counts[square.colour()] += 1;
                }
                if counts.imbalance() > usize::from(!self.closed) {
                    continue;
                }
                let mut nearer = fitted.clone();
                match nearer.blocked.binary_search(&square) {
                    Ok(at) => drop(nearer.blocked.remove(at)),
                    Err(at) => nearer.blocked.insert(at, square),
                }
                if tries == 0 {
                    return Ok(fitted);
                }
                tries -= 1;
                if nearer.is_solved_in(PASSES_TO_UNDO)? {
                    (fitted, is_nearer) = (nearer, true);
                }
            }
            if !is_nearer {
                return Ok(fitted);
            }
        }
    }

    /// Whether the engine finds a tour within so many passes over the board.
    fn is_solved_in(&self, passes: u64) -> Result<bool, Error> {
        let budget = passes * self.board.area().max(MIN_PASS_SQUARES) as u64;
        Ok(matches!(self.solve_within(budget, &mut |_| ())?, Answer::Found(_)))
    }
}
