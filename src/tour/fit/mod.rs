//! Fits a drawn shape: changes a few of its squares, so that it has a tour.

mod mend;
mod prices;
mod sketch;
#[cfg(test)]
mod tests;
mod trace;

use super::answer::Answer;
use super::problem::{Problem, Setup, Style};
use super::symmetry::Symmetry;
use crate::{Error, Square};

/// The most squares, open or blocked, of a board whose shape is changed.
const MAX_AREA: usize = 65_536;
/// One tracing for each, until the engine finds the tour. Later ones change more squares, and leave it more room.
const WEIGHTS: [i32; 12] = [8, 8, 4, 4, 2, 2, 1, 1, 1, 1, 1, 1];
/// So many tracings must fail before a chosen end is let go.
const ATTEMPTS_FOR_ENDS: u64 = 3;
/// The engine's budget for a traced board. It is far below that of `solve`, so that finds a tour too.
const PASSES: u64 = 400;
/// The same for a board with a change undone, and about how many squares all such boards may have between them.
const PASSES_TO_UNDO: u64 = 30;
const SQUARES_TO_UNDO: usize = 300_000;
/// A pass over a smaller board counts as this many squares.
const MIN_PASS: usize = 1000;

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
        let has_tour = |problem: &Problem| -> Result<bool, Error> {
            Ok(matches!(Problem { style: Style::Any, ..problem.clone() }.solve()?, Answer::Found(_)))
        };
        if has_tour(self)? {
            return Ok(self.to_setup());
        }
        let drawing = Problem { symmetry: Symmetry::None, clues: Vec::new(), ..self.clone() };
        if drawing != *self && has_tour(&drawing)? { Ok(drawing.to_setup()) } else { drawing.refit() }
    }

    /// Fits a board without clues or a symmetry, which is known to need it.
    pub(crate) fn refit(&self) -> Result<Setup, Error> {
        if self.open_count() == 0 {
            return Err(Error::NoTour { reason: "Every square is blocked. Open some, to give a shape to fit.".into() });
        }
        if self.board.area() > MAX_AREA {
            return Err(Error::TooLargeToFit { squares: self.board.area(), limit: MAX_AREA });
        }
        for (attempt, weight) in (0..).zip(WEIGHTS) {
            let mut traced = trace::trace(self, weight, self.seed.wrapping_add(attempt))?.check()?;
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
    pub(crate) fn changes_to(&self, other: &Problem) -> Vec<Square> {
        let blocked = self.blocked.iter().chain(&other.blocked).copied();
        blocked.filter(|&square| self.is_blocked(square) != other.is_blocked(square)).collect()
    }

    /// For a drawing that holds no loop: one of its squares, with a neighbour if the tour is closed or must end there.
    fn shortest_tour(&self) -> Result<Problem, Error> {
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
        Ok(Problem { start, end, blocked, ..self.clone() })
    }

    /// A loop asks more than an open tour does, whose ends can take a dead end each and spare a bridge its way back.
    fn undo_needless(&self, mut fitted: Problem) -> Result<Problem, Error> {
        let mut tries = SQUARES_TO_UNDO / self.board.area();
        loop {
            let mut is_nearer = false;
            for square in self.changes_to(&fitted) {
                // The colours must stay within one of each other, so an undoing that parts them further costs no try.
                let mut counts = fitted.colour_counts();
                counts[square.colour() ^ usize::from(self.is_blocked(square))] += 1;
                if counts[0].abs_diff(counts[1]) > usize::from(!self.closed) {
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
        let budget = passes * self.board.area().max(MIN_PASS) as u64;
        Ok(matches!(self.solve_within(budget, &mut |_| ())?, Answer::Found(_)))
    }
}
