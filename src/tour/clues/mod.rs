//! Tours with some steps given: completing them, counting them, and making puzzles of them.

mod clash;
mod complete;
mod count;
mod places;
mod puzzle;

pub use count::Count;

use super::problem::MAX_CLUE_SQUARES;
use super::proofs::{Argument, counting};
use super::{Answer, Clue, Problem, Proof, Style, Symmetry};
use crate::Error;
use complete::Completions;

/// A few seconds' worth of steps.
const COUNT_BUDGET: u64 = 32_000_000;
/// About half a second's worth.
const SYMMETRY_BUDGET: u64 = 10_000_000;
/// JavaScript's numbers are exact up to here.
const MAX_COUNTED: u64 = (1 << 53) - 1;
/// Narrowing a step's squares is this many times the work of the engine's visit to a square.
const NARROWING_COST: u64 = 3;

/// Calls a function with sets of one word, if that holds the problem's squares, or else of the most.
macro_rules! with_sets {
    ($module:ident::$function:ident($problem:expr, $($argument:expr),*)) => {
        match $problem.open_count() {
            ..=64 => $module::$function::<1>($problem, $($argument),*),
            _ => $module::$function::<{ MAX_CLUE_SQUARES / 64 }>($problem, $($argument),*),
        }
    };
}

fn completions(problem: &Problem, wanted: u64, budget: u64) -> Completions {
    with_sets!(complete::all(problem, wanted, budget))
}

/// A tour that keeps the clues. `progress` hears what share of the budget is spent.
pub(super) fn solve(problem: &Problem, budget: u64, progress: &mut dyn FnMut(f64)) -> Result<Answer, Error> {
    let without_clues = Problem { clues: Vec::new(), ..problem.clone() };
    if let Answer::Impossible(proof) = without_clues.solve_within(budget / 10, &mut |_| ())? {
        return Ok(Answer::Impossible(proof));
    }
    if let Err(proof) = counting::quarters(problem).and_then(|()| clash::in_a_pair(problem)) {
        return Ok(Answer::Impossible(proof));
    }
    Ok(match with_sets!(complete::any(problem, budget / NARROWING_COST, progress)) {
        Completions { first: Some(tour), .. } => Answer::Found(tour),
        Completions { is_all: true, .. } => match solve_symmetric(&without_clues) {
            Answer::Impossible(proof) => Answer::Impossible(proof),
            _ => Answer::Impossible(clash::among_fewest(problem)),
        },
        _ => Answer::Undecided,
    })
}

/// Settles a symmetry by exact search, for a problem without clues. Any other problem, or a large one, is undecided.
pub(super) fn solve_symmetric(problem: &Problem) -> Answer {
    if problem.symmetry == Symmetry::None || problem.open_count() > MAX_CLUE_SQUARES {
        return Answer::Undecided;
    }
    match with_sets!(complete::any(&problem.anchored(), SYMMETRY_BUDGET, &mut |_| ())) {
        Completions { first: Some(tour), .. } => Answer::Found(tour),
        Completions { is_all: true, .. } => {
            let between_ends = problem.chosen_ends().count() == 2;
            Answer::Impossible(Proof::new(Argument::SymmetryExhausted { between_ends }, []))
        }
        _ => Answer::Undecided,
    }
}

impl Problem {
    /// Counts the numbered boards that solve the problem: each direction counts, and each start of a closed tour.
    ///
    /// It stops at `at_most`, or after a few seconds' work. On more than 256 open squares, it only looks
    /// for one tour.
    ///
    /// ```
    /// use knightwork::tour::{Count, Problem, Setup};
    ///
    /// let problem = Problem::new(Setup::new(5, 5))?;
    /// assert!(matches!(problem.count(None)?, Count { count: 1728, exact: true, .. }));
    /// assert!(matches!(problem.count(Some(10))?, Count { count: 10, exact: false, .. }));
    /// # Ok::<(), knightwork::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`solve`](Problem::solve).
    pub fn count(&self, at_most: Option<u64>) -> Result<Count, Error> {
        self.count_within(at_most.unwrap_or(MAX_COUNTED), COUNT_BUDGET)
    }

    pub(crate) fn count_within(&self, wanted: u64, budget: u64) -> Result<Count, Error> {
        let squares = self.open_count() as u64;
        // A loop is counted from one square, and may start on any.
        if self.closed && self.given().next().is_none() && squares > 1 {
            let Count { count, exact } = self.anchored().count_within(wanted.div_ceil(squares), budget)?;
            return Ok(Count { count: count.saturating_mul(squares).min(wanted), exact });
        }
        let is_large = self.open_count() > MAX_CLUE_SQUARES;
        let one = match is_large {
            true => Problem { style: Style::Any, ..self.clone() }.solve()?,
            false => self.solve_within(budget / 2, &mut |_| ())?,
        };
        let known = match one {
            Answer::Impossible(_) => return Ok(Count { count: 0, exact: true }),
            Answer::Found(_) => u64::from(is_large || self.symmetry == Symmetry::None),
            Answer::Undecided => 0,
        };
        let mut count = Count { count: known, exact: squares == 1 && wanted > 1 };
        // Narrowing is best where clues or a symmetry leave few tours, and walking where there are many.
        if !is_large && squares > 1 && (!self.clues.is_empty() || self.symmetry != Symmetry::None) {
            let found = completions(self, wanted, budget / 2);
            count = Count { count: found.count.max(known), exact: found.is_all };
        }
        if !is_large && !count.exact && count.count < wanted && self.symmetry == Symmetry::None {
            let walked = with_sets!(count::walk_all(self, wanted, budget));
            count = Count { count: walked.count.max(count.count), exact: walked.exact };
        }
        Ok(Count { count: count.count.min(wanted), ..count })
    }

    /// A closed problem with a start, if it has no given step. A loop can start anywhere, so none is lost.
    fn anchored(&self) -> Problem {
        let start = if self.given().next().is_none() { self.open_squares().next() } else { self.start };
        Problem { start, ..self.clone() }
    }

    /// The clues, and the chosen ends as clues.
    pub(crate) fn given(&self) -> impl Iterator<Item = Clue> {
        let ends = [(0, self.start), (self.open_count().saturating_sub(1), self.end)];
        ends.into_iter().filter_map(|(step, square)| Some(Clue { step, square: square? })).chain(self.clues.clone())
    }

    /// The same problem, for tours that begin with this walk. It has no more steps than there are squares.
    pub(crate) fn after_walk(&self, walk: &[crate::Square]) -> Problem {
        let steps = walk.iter().enumerate().map(|(step, &square)| Clue { step, square });
        Problem { clues: self.clues.iter().copied().chain(steps).collect(), ..self.clone() }
    }
}
