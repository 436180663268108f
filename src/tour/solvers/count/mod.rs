//! How many tours a problem has, and a list of them.
//!
//! A small board's tours are walked (`clues`), a narrow board's are counted by a table (`frontier`), and any other's are
//! estimated (`estimate`).

mod estimate;
mod frontier;
mod list;

pub(crate) use estimate::MAX_ESTIMATED_SQUARES;
use num_bigint::BigUint;

use super::clues::{Layout, Wanted, propagate_all, walk_all, with_layout};
use crate::Error;
use crate::tour::answer::Answer;
use crate::tour::problem::{MAX_CLUE_SQUARES, PlainProblem, Problem, Style, Symmetry};

/// JavaScript's numbers are exact up to here.
pub(crate) const MAX_EXACT_COUNT: u64 = (1 << 53) - 1;
/// The work of a first walk, which settles a small board before any table is built or any walk is sampled.
const FIRST_WALK: u64 = 100_000;
/// On up to so many open squares a walk mostly ends in time, so the first one gets the whole budget.
const MAX_SQUARES_WALKED: u64 = 36;
/// A walk finds up to about this many tours for each unit of its budget. It is not begun where there seem to be more.
const TOURS_PER_WORK: f64 = 4.0;

/// How many tours there are.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
#[non_exhaustive]
pub struct Count {
    /// The number of tours, or a lower bound if it is not exact.
    pub count: u64,
    /// False if the counting stopped early, or the number is too large for `count`.
    pub exact: bool,
    /// The exact number in decimal, whenever it is known, however large.
    #[cfg_attr(feature = "web", serde(skip_serializing_if = "Option::is_none"))]
    pub digits: Option<String>,
    /// Otherwise, on up to 144 open squares, a seeded estimate: within 15% up to 64 squares, and within a third beyond.
    /// It is absent if it cannot be trusted.
    #[cfg_attr(feature = "web", serde(skip_serializing_if = "Option::is_none"))]
    pub estimate: Option<f64>,
}

/// How hard a count may try.
#[derive(Clone, Copy)]
pub(crate) struct Effort {
    /// The work of a search.
    pub budget: u64,
    /// The most walks that a run of the estimate may keep.
    pub max_width: usize,
}

impl Effort {
    /// A few seconds.
    pub const FULL: Effort = Effort { budget: 32_000_000, max_width: 32_000 };
}

/// What is known of the number of tours.
pub(crate) enum Total {
    Exactly(BigUint),
    /// A lower bound, and perhaps an estimate.
    AtLeast(u64, Option<f64>),
}

impl Total {
    fn times(self, factor: u64) -> Total {
        match self {
            Total::Exactly(total) => Total::Exactly(total * factor),
            Total::AtLeast(count, estimate) => {
                Total::AtLeast(count.saturating_mul(factor), estimate.map(|it| it * factor as f64))
            }
        }
    }
}

impl Problem {
    /// Counts the numbered boards that solve the problem: each direction counts, and each start of a closed tour.
    ///
    /// It stops at `at_most`, or after a few seconds' work. A board up to four squares wide is counted exactly, and so are
    /// the closed tours of one five wide, up to a length of at least 200. On any other board of more than 256 open
    /// squares, it only looks for one tour.
    ///
    /// ```
    /// use knightwork::tour::{Count, Problem, Setup};
    ///
    /// let problem = Problem::new(Setup::new(5, 5))?;
    /// assert!(matches!(problem.count(None)?, Count { count: 1728, exact: true, .. }));
    /// assert!(matches!(problem.count(Some(10))?, Count { count: 10, exact: false, .. }));
    /// assert_eq!(Problem::new(Setup::new(4, 14))?.count(None)?.digits.unwrap(), "2167170608");
    /// # Ok::<(), knightwork::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`solve`](Problem::solve).
    pub fn count(&self, at_most: Option<u64>) -> Result<Count, Error> {
        let wanted = at_most.unwrap_or(MAX_EXACT_COUNT);
        Ok(match total(&self.plain, self.symmetry, wanted, Effort::FULL)? {
            Total::Exactly(total) => {
                let count = u64::try_from(&total).unwrap_or(u64::MAX).min(wanted);
                Count {
                    count,
                    exact: count < wanted || total == BigUint::ZERO,
                    digits: Some(total.to_string()),
                    estimate: None,
                }
            }
            Total::AtLeast(count, estimate) => Count { count: count.min(wanted), exact: false, digits: None, estimate },
        })
    }
}

/// Counts tours until it has `wanted` of them, or has made its effort.
pub(crate) fn total(problem: &PlainProblem, symmetry: Symmetry, wanted: u64, effort: Effort) -> Result<Total, Error> {
    let squares = problem.open_count() as u64;
    // A loop is counted from one square, and may start on any.
    if problem.closed && problem.given().next().is_none() && squares > 1 {
        return Ok(total(&problem.anchored(), symmetry, wanted.div_ceil(squares), effort)?.times(squares));
    }
    let is_large = problem.open_count() > MAX_CLUE_SQUARES;
    let is_symmetric = symmetry != Symmetry::None;
    let one = match is_large {
        true => Problem { plain: problem.clone(), style: Style::Any, symmetry }.solve()?,
        false => problem.solve_unstyled(symmetry, effort.budget / 2, &mut |_| ())?,
    };
    let mut least = match one {
        Answer::Impossible(_) => return Ok(Total::Exactly(BigUint::ZERO)),
        Answer::Found(_) if squares == 1 => return Ok(Total::Exactly(1_u8.into())),
        // On a small board, that tour need not have the symmetry.
        Answer::Found(_) => u64::from(is_large || !is_symmetric),
        Answer::Undecided => 0,
    };
    let is_narrow = !is_symmetric && frontier::suits(problem);
    if is_large {
        return Ok(if is_narrow && least < wanted {
            Total::Exactly(frontier::count(problem))
        } else {
            Total::AtLeast(least, None)
        });
    }

    let first_walk = if squares <= MAX_SQUARES_WALKED && !is_narrow { effort.budget } else { FIRST_WALK };
    let first = match is_symmetric || !problem.clues.is_empty() {
        true => propagate_all(problem, symmetry, Wanted::count(wanted), effort.budget / 2),
        false => walk_all(problem, Wanted::count(wanted), first_walk),
    };
    least = least.max(first.count);
    if first.is_all {
        return Ok(Total::Exactly(first.count.into()));
    } else if least >= wanted || is_symmetric {
        return Ok(Total::AtLeast(least, None));
    } else if is_narrow {
        return Ok(Total::Exactly(frontier::count(problem)));
    }

    let is_estimated = problem.open_count() <= MAX_ESTIMATED_SQUARES && effort.max_width > 0;
    let estimate = is_estimated
        .then(|| with_layout!(problem, symmetry, |layout| estimate::estimate(layout, effort.max_width)))
        .flatten();
    let is_walked = first_walk == effort.budget && problem.clues.is_empty();
    if !is_walked && estimate.is_none_or(|estimate| estimate.min(wanted as f64) < TOURS_PER_WORK * effort.budget as f64)
    {
        let walked = walk_all(problem, Wanted::count(wanted), effort.budget);
        if walked.is_all {
            return Ok(Total::Exactly(walked.count.into()));
        }
        least = least.max(walked.count);
    }
    Ok(Total::AtLeast(least, estimate))
}

#[cfg(test)]
mod tests;
