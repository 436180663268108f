//! Counts as the page and the command tell them.

use num_bigint::BigUint;
use serde::Serialize;
use tsify::Tsify;

use crate::tour::solvers::count::{Effort, MAX_EXACT_COUNT, Total, total};
use crate::tour::{PlainProblem, Problem, Symmetry};
use crate::{Error, Square};

/// The work that a count on the page may take. It is half a second or so: enough for 6 × 6 from any square.
const BUDGET: u64 = 4_000_000;
pub const QUICK: Effort = Effort { budget: BUDGET, max_width: 8000 };

/// What is known of a number.
#[derive(Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Amount {
    Exactly { digits: String },
    About { estimate: f64 },
    AtLeast { count: u64 },
}

impl Amount {
    /// One of so many equal shares of a total.
    fn share(total: &Total, shares: usize) -> Amount {
        match *total {
            Total::Exactly(ref total) => Amount::Exactly { digits: (total / BigUint::from(shares)).to_string() },
            Total::AtLeast(_, Some(estimate)) => Amount::About { estimate: estimate / shares as f64 },
            Total::AtLeast(count, None) => {
                Amount::AtLeast { count: count.min(MAX_EXACT_COUNT).div_ceil(shares as u64) }
            }
        }
    }
}

#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct TourCount {
    /// Numbered boards, as the library counts them.
    pub tours: Amount,
    /// For closed tours, the same with those that differ only in their start and direction as one.
    pub loops: Option<Amount>,
}

pub fn count_with_loops(problem: &Problem, effort: Effort) -> Result<TourCount, Error> {
    let total = total(&problem.plain, problem.symmetry, MAX_EXACT_COUNT, effort)?;
    let loops = problem.plain.numberings_per_loop().map(|numberings| Amount::share(&total, numberings));
    Ok(TourCount { tours: Amount::share(&total, 1), loops })
}

/// For each move from the end of a walk, the ways to finish that it leaves.
pub fn count_ways(problem: &PlainProblem, walk: &[Square]) -> Result<Vec<(Square, Amount)>, Error> {
    let is_free = |square: &Square| !problem.is_blocked(*square) && !walk.contains(square);
    let nexts: Vec<Square> =
        walk.last().into_iter().flat_map(|&at| problem.board.neighbours(at)).filter(is_free).collect();
    let effort = Effort { budget: 2 * BUDGET / nexts.len().max(1) as u64, max_width: 0 };
    let count = |next| {
        let onward = problem.after_walk(&[walk, &[next]].concat());
        Ok((next, Amount::share(&total(&onward, Symmetry::None, u32::MAX.into(), effort)?, 1)))
    };
    nexts.into_iter().map(count).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tour::Setup;

    #[test]
    fn closed_tours_count_as_loops_wherever_they_start() {
        let exactly = |digits: &str| Amount::Exactly { digits: digits.to_owned() };
        for (start, tours) in [(None, "480"), (Some(Square::new(1, 2)), "16")] {
            let problem = Problem::new(Setup { closed: true, start, ..Setup::new(5, 6) }).unwrap();
            assert_eq!(
                count_with_loops(&problem, QUICK),
                Ok(TourCount { tours: exactly(tours), loops: Some(exactly("8")) })
            );
        }
    }
}
