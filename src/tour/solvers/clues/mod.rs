//! Tours with some steps given: completing them, counting them, and making puzzles of them.

mod clash;
mod complete;
mod count;
mod places;
mod puzzle;

pub use count::Count;

use crate::Error;
use crate::tour::answer::Answer;
use crate::tour::engine;
use crate::tour::problem::{MAX_CLUE_SQUARES, PlainProblem, Problem, Style, Symmetry};
use crate::tour::proofs::{Argument, Proof, counting};
use complete::Completions;

/// The work that a count may take: a few seconds.
const COUNT_BUDGET: u64 = 32_000_000;
/// The work that settling a symmetry may take: about half a second.
const SYMMETRY_BUDGET: u64 = 10_000_000;
/// JavaScript's numbers are exact up to here.
const MAX_EXACT_COUNT: u64 = (1 << 53) - 1;
/// Narrowing a step's squares is this many times the work of the engine's visit to a square.
const NARROWING_COST: u64 = 3;

/// Calls a function that is generic in the size of its sets: one 64-bit word if that holds the problem's open squares,
/// which is much quicker, and else four.
macro_rules! with_sets {
    ($module:ident::$function:ident($problem:expr, $($argument:expr),*)) => {
        match $problem.open_count() {
            ..=64 => $module::$function::<1>($problem, $($argument),*),
            _ => $module::$function::<{ MAX_CLUE_SQUARES / 64 }>($problem, $($argument),*),
        }
    };
}

/// Up to `wanted` tours that keep the clues.
fn completions(problem: &PlainProblem, symmetry: Symmetry, wanted: u64, budget: u64) -> Completions {
    with_sets!(complete::all(problem, symmetry, wanted, budget))
}

/// A tour that keeps the clues. `progress` hears what share of the budget is spent.
pub(super) fn solve(
    problem: &PlainProblem,
    symmetry: Symmetry,
    budget: u64,
    progress: &mut dyn FnMut(f64),
) -> Result<Answer, Error> {
    // The clues are to blame only if there is a tour without them.
    let without_clues = PlainProblem { clues: Vec::new(), ..problem.clone() };
    if let Answer::Impossible(proof) = engine::find_tour(&without_clues, budget / 10, &mut |_| ())? {
        return Ok(Answer::Impossible(proof));
    }
    if let Err(proof) = counting::quarters(problem, symmetry).and_then(|()| clash::in_a_pair(problem)) {
        return Ok(Answer::Impossible(proof));
    }
    Ok(match with_sets!(complete::any(problem, symmetry, budget / NARROWING_COST, progress)) {
        Completions { first: Some(tour), .. } => Answer::Found(tour),
        Completions { is_all: true, .. } => match solve_symmetric(&without_clues, symmetry) {
            Answer::Impossible(proof) => Answer::Impossible(proof),
            _ => Answer::Impossible(clash::among_fewest(problem, symmetry)),
        },
        _ => Answer::Undecided,
    })
}

/// Settles a symmetry by exact search, for a problem without clues. With no symmetry, or a large board, it is undecided.
pub(super) fn solve_symmetric(problem: &PlainProblem, symmetry: Symmetry) -> Answer {
    if symmetry == Symmetry::None || problem.open_count() > MAX_CLUE_SQUARES {
        return Answer::Undecided;
    }
    match with_sets!(complete::any(&anchored(problem), symmetry, SYMMETRY_BUDGET, &mut |_| ())) {
        Completions { first: Some(tour), .. } => Answer::Found(tour),
        Completions { is_all: true, .. } => {
            let between_ends = problem.chosen_ends().count() == 2;
            Answer::Impossible(Proof::new(Argument::SymmetryExhausted { between_ends }, []))
        }
        _ => Answer::Undecided,
    }
}

/// A closed problem with a start, if it has no given step. A loop can start anywhere, so none is lost.
fn anchored(problem: &PlainProblem) -> PlainProblem {
    let start = if problem.given().next().is_none() { problem.open_squares().next() } else { problem.start };
    PlainProblem { start, ..problem.clone() }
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
        count_within(&self.plain, self.symmetry, at_most.unwrap_or(MAX_EXACT_COUNT), COUNT_BUDGET)
    }
}

/// Counts tours until it has `wanted` of them, or its budget is spent.
pub(crate) fn count_within(
    problem: &PlainProblem,
    symmetry: Symmetry,
    wanted: u64,
    budget: u64,
) -> Result<Count, Error> {
    let squares = problem.open_count() as u64;
    // A loop is counted from one square, and may start on any.
    if problem.closed && problem.given().next().is_none() && squares > 1 {
        let Count { count, exact } = count_within(&anchored(problem), symmetry, wanted.div_ceil(squares), budget)?;
        return Ok(Count { count: count.saturating_mul(squares).min(wanted), exact });
    }
    let is_large = problem.open_count() > MAX_CLUE_SQUARES;
    let is_symmetric = symmetry != Symmetry::None;
    let one = match is_large {
        true => Problem { plain: problem.clone(), style: Style::Any, symmetry }.solve()?,
        false => problem.solve_unstyled(symmetry, budget / 2, &mut |_| ())?,
    };
    let known = match one {
        Answer::Impossible(_) => return Ok(Count { count: 0, exact: true }),
        // On a small board, that tour need not have the symmetry.
        Answer::Found(_) => u64::from(is_large || !is_symmetric),
        Answer::Undecided => 0,
    };
    let mut count = Count { count: known, exact: squares == 1 && wanted > 1 };
    // Narrowing is best where clues or a symmetry leave few tours, and walking where there are many.
    if !is_large && squares > 1 && (!problem.clues.is_empty() || is_symmetric) {
        let found = completions(problem, symmetry, wanted, budget / 2);
        count = Count { count: found.count.max(known), exact: found.is_all };
    }
    if !is_large && !count.exact && count.count < wanted && !is_symmetric {
        let walked = with_sets!(count::walk_all(problem, wanted, budget));
        count = Count { count: walked.count.max(count.count), exact: walked.exact };
    }
    Ok(Count { count: count.count.min(wanted), ..count })
}
