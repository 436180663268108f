//! Where a tour can start or, once the start is chosen, where it can end.

use crate::board::Board;
use crate::tour::proofs::counting;
use crate::tour::{Answer, PlainProblem};
use crate::{Error, Square};

/// Squares are put to the engine one by one only on boards up to this area.
const MAX_AREA_TRIED: usize = 64 * 64;
/// On a larger board of at most this width, the squares that pass the short arguments and still have no tour lie near
/// its two far ends, so those are tried.
const MAX_NARROW_WIDTH: usize = 5;
/// How many lines at each far end that is.
const TIP: usize = 8;
/// The exact search's budget for one square.
const BUDGET_EACH: u64 = 1_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(u8)]
pub enum Chance {
    No,
    /// The short arguments allow it, and no more is known.
    NotRuledOut,
    /// A tour was found.
    Yes,
}

impl Chance {
    fn of(answer: &Answer) -> Chance {
        match answer {
            Answer::Found(_) => Chance::Yes,
            Answer::Impossible(_) => Chance::No,
            Answer::Undecided => Chance::NotRuledOut,
        }
    }
}

/// For each cell, whether a tour can start there or, if the start is chosen, end there.
pub fn possible_ends(problem: &PlainProblem, progress: &mut dyn FnMut(f64)) -> Result<Vec<Chance>, Error> {
    let board = problem.board;
    let overall = Chance::of(&with_end_in_question(problem, None).solve()?);
    // Any square of a loop, or the only square, can be the start.
    let all_alike =
        problem.open_count() == 1 || (problem.closed && problem.chosen_ends().count() + problem.clues.len() == 0);
    if overall == Chance::No || all_alike {
        return Ok(chances_where(problem, overall, |_| true));
    }
    let mut chances = chances_where(problem, Chance::NotRuledOut, fits_other_end(problem));
    let worth_solving = board.area() <= MAX_AREA_TRIED || problem.closed;
    if !worth_solving && board.rows.min(board.cols) > MAX_NARROW_WIDTH {
        return Ok(chances);
    }
    for (cell, chance) in chances.iter_mut().enumerate().filter(|(_, chance)| **chance != Chance::No) {
        progress(cell as f64 / board.area() as f64);
        let square = board.square(cell);
        let chosen = with_end_in_question(problem, Some(square));
        if worth_solving || is_near_a_tip(problem, square) {
            *chance = Chance::of(&chosen.solve_within(BUDGET_EACH, &mut |_| ())?);
        } else if counting::check(&chosen).is_err() {
            *chance = Chance::No;
        }
    }
    Ok(chances)
}

/// The problem with `square` as its start or, if the start is chosen, as its end.
fn with_end_in_question(problem: &PlainProblem, square: Option<Square>) -> PlainProblem {
    match problem.start {
        Some(_) => PlainProblem { end: square, ..problem.clone() },
        None => PlainProblem { start: square, ..problem.clone() },
    }
}

/// `chance` on the open squares that fit, and no on the others.
fn chances_where(problem: &PlainProblem, chance: Chance, fits: impl Fn(Square) -> bool) -> Vec<Chance> {
    let rate = |square| if fits(square) { chance } else { Chance::No };
    let mut chances: Vec<Chance> = problem.board.squares().map(rate).collect();
    problem.blocked.iter().for_each(|&square| chances[problem.board.cell(square)] = Chance::No);
    chances
}

/// Whether a square has the colour that an end needs, or for a closed tour is a move from the other end. It is quick
/// enough for every square of the largest board.
fn fits_other_end(problem: &PlainProblem) -> impl Fn(Square) -> bool {
    let colours = problem.colour_counts();
    let is_even = colours.imbalance() == 0;
    move |square| match problem.start.or(problem.end) {
        Some(other) if problem.closed => square.is_knight_move_from(other),
        Some(other) => square != other && (square.colour() == other.colour()) != is_even,
        None => is_even || square.colour() == colours.commoner(),
    }
}

fn is_near_a_tip(problem: &PlainProblem, square: Square) -> bool {
    let Board { rows, cols } = problem.board;
    let (place, length) = if rows > cols { (square.row, rows) } else { (square.col, cols) };
    !(TIP..length - TIP).contains(&(place as usize))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::tour::{Setup, reference};

    fn chances(setup: Setup) -> Vec<Chance> {
        possible_ends(&PlainProblem::new(setup).unwrap(), &mut |_| ()).unwrap()
    }

    proptest! {
        #![proptest_config(reference::seeded(600))]

        #[test]
        fn agree_with_backtracking(setup in reference::small_setups()) {
            let squares = reference::open_squares(&Setup::new(setup.rows, setup.cols));
            for (square, chance) in squares.into_iter().zip(chances(setup.clone())) {
                let mut chosen = setup.clone();
                *if setup.start.is_some() { &mut chosen.end } else { &mut chosen.start } = Some(square);
                let expected = if reference::has_tour(&chosen) { Chance::Yes } else { Chance::No };
                prop_assert_eq!(chance, expected, "at {}", square);
            }
        }
    }

    #[test]
    fn large_boards_claim_only_what_is_known() {
        assert_eq!(chances(Setup::new(71, 71))[..2], [Chance::NotRuledOut, Chance::No]);
        let long = chances(Setup::new(4, 1100));
        assert_eq!([long[0], long[500], long[1600]], [Chance::Yes, Chance::NotRuledOut, Chance::No]);
    }
}
