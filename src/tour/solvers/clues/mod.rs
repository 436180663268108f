//! Tours with some steps given, on up to 256 open squares: completing them, and making puzzles of them.
//!
//! `places` narrows down the squares that each step may be on. Three searches build on that, and each is best somewhere:
//! `propagate` with few clues or many, `sat` in between, and `walker` on a small board or to count many tours.

mod clash;
mod completions;
mod places;
mod propagate;
mod puzzle;
mod sat;
mod walker;

pub(super) use completions::{Completions, Wanted};
pub(super) use places::Layout;

use crate::Error;
use crate::tour::answer::Answer;
use crate::tour::engine;
use crate::tour::problem::{MAX_CLUE_SQUARES, PlainProblem, Symmetry};
use crate::tour::proofs::{Argument, Proof, counting};
use propagate::Propagation;
use sat::Sat;

/// The work that settling a symmetry may take: about a second.
const SYMMETRY_BUDGET: u64 = 30_000_000;
/// The work of the first round, in which only propagation runs. It is some 20 ms, and settles every easy board.
const FIRST_ROUND: u64 = 3_000_000;
/// What a unit of each search's own work takes from the budget. SAT gets the most time, as it settles the most.
const NARROWING_COST: u64 = 3;
const SAT_COST: u64 = 3;
const WALKING_COST: u64 = 30;

/// Calls a function of a problem's [`Layout`]. That has sets of one 64-bit word if the open squares fit in one, which is
/// much quicker, and else of four.
macro_rules! with_layout {
    ($problem:expr, $symmetry:expr, |$layout:ident| $body:expr) => {
        if $problem.open_count() <= 64 {
            let $layout = &Layout::<1>::new($problem, $symmetry);
            $body
        } else {
            let $layout = &Layout::<{ crate::tour::problem::MAX_CLUE_SQUARES / 64 }>::new($problem, $symmetry);
            $body
        }
    };
}
pub(super) use with_layout;

/// The tours that keep the clues, in one run of propagation. That is best where clues or a symmetry leave few.
pub(super) fn propagate_all(problem: &PlainProblem, symmetry: Symmetry, wanted: Wanted, budget: u64) -> Completions {
    with_layout!(problem, symmetry, |layout| Propagation::new(layout, wanted).run(budget))
}

/// The tours that keep the clues, by walking them. That is best where there are many.
pub(super) fn walk_all(problem: &PlainProblem, wanted: Wanted, budget: u64) -> Completions {
    with_layout!(problem, Symmetry::None, |layout| walker::walk_all(layout, wanted, budget))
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
    let mut found = with_layout!(problem, symmetry, |layout| find_one(layout, budget, progress));
    Ok(match found.tours.pop() {
        Some(tour) => Answer::Found(tour),
        None if !found.is_all => Answer::Undecided,
        None => match solve_symmetric(&without_clues, symmetry) {
            Answer::Impossible(proof) => Answer::Impossible(proof),
            _ => Answer::Impossible(clash::among_fewest(problem, symmetry)),
        },
    })
}

/// Settles a symmetry by exact search, for a problem without clues. With no symmetry, or a large board, it is undecided.
pub(super) fn solve_symmetric(problem: &PlainProblem, symmetry: Symmetry) -> Answer {
    if symmetry == Symmetry::None || problem.open_count() > MAX_CLUE_SQUARES {
        return Answer::Undecided;
    }
    let anchored = problem.anchored();
    let mut found = with_layout!(&anchored, symmetry, |layout| find_one(layout, SYMMETRY_BUDGET, &mut |_| ()));
    match found.tours.pop() {
        Some(tour) => Answer::Found(tour),
        None if !found.is_all => Answer::Undecided,
        None => {
            let between_ends = problem.chosen_ends().count() == 2;
            Answer::Impossible(Proof::new(Argument::SymmetryExhausted { between_ends }, []))
        }
    }
}

/// Lets the searches take turns, in rounds that grow, until one of them settles the problem or the budget is spent.
fn find_one<const WORDS: usize>(layout: &Layout<WORDS>, budget: u64, progress: &mut dyn FnMut(f64)) -> Completions {
    let mut propagation = Propagation::new(layout, Wanted::tours(1));
    let mut sat = None;
    let mut spent = FIRST_ROUND.min(budget);
    let mut found = propagation.with_restarts(spent / NARROWING_COST);
    while !found.is_settled() && spent < budget {
        progress(spent as f64 / budget as f64);
        spent = (spent + spent / 2).min(budget);
        let sat = sat.get_or_insert_with(|| Sat::new(layout, &layout.beginnings(&mut 0)));
        found = sat.run(spent / SAT_COST);
        if !found.is_settled() {
            found = propagation.with_restarts(spent / (2 * NARROWING_COST));
        }
        // The walker alone soon proves that a small board with a clue or two has no tour.
        if !found.is_settled() && WORDS == 1 && layout.symmetry == Symmetry::None {
            found = walker::walk_all(layout, Wanted::tours(1), spent / WALKING_COST);
        }
    }
    found
}
