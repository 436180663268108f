//! Counts that come soon enough for the page.

use crate::tour::solvers::clues::count_within;
use crate::tour::{Count, PlainProblem, Problem, Symmetry};
use crate::{Error, Square};

/// The work that a count may take. It is half a second or so: enough for 6 × 6 from any square.
const BUDGET: u64 = 4_000_000;

#[derive(Debug, PartialEq, Eq, serde::Serialize, tsify::Tsify)]
pub struct ExactCount {
    count: u64,
    /// Whether closed tours that differ only in their start and direction count as one.
    loops: bool,
}

/// `None` unless the count is soon finished.
pub fn count_quickly(Problem { plain: problem, symmetry, .. }: &Problem) -> Result<Option<ExactCount>, Error> {
    let Count { count, exact, .. } = count_within(problem, *symmetry, u32::MAX.into(), BUDGET)?;
    let loops = problem.closed && problem.clues.is_empty() && problem.open_count() > 2;
    // Each loop has been counted once for each start that it may have, in both directions.
    let numberings = match problem.chosen_ends().count() {
        0 if loops => 2 * problem.open_count() as u64,
        1 if loops => 2,
        _ => 1,
    };
    Ok(exact.then_some(ExactCount { count: count / numberings, loops }))
}

/// For each move from the end of a walk, the ways to finish that it leaves.
pub fn count_ways(problem: &PlainProblem, walk: &[Square]) -> Result<Vec<(Square, Count)>, Error> {
    let is_free = |square: &Square| !problem.is_blocked(*square) && !walk.contains(square);
    let nexts: Vec<Square> =
        walk.last().into_iter().flat_map(|&at| problem.board.neighbours(at)).filter(is_free).collect();
    let budget = 2 * BUDGET / nexts.len().max(1) as u64;
    let count = |next| {
        let onward = problem.after_walk(&[walk, &[next]].concat());
        Ok((next, count_within(&onward, Symmetry::None, u32::MAX.into(), budget)?))
    };
    nexts.into_iter().map(count).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tour::Setup;

    #[test]
    fn closed_tours_count_as_loops_wherever_they_start() {
        for start in [None, Some(Square::new(1, 2))] {
            let problem = Problem::new(Setup { closed: true, start, ..Setup::new(5, 6) }).unwrap();
            assert_eq!(count_quickly(&problem), Ok(Some(ExactCount { count: 8, loops: true })));
        }
    }
}
