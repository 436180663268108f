//! Counts that come soon enough for the page.

use crate::tour::{Count, Problem};
use crate::{Error, Square};

/// Half a second or so: enough for 6 × 6 from any square.
const BUDGET: u64 = 4_000_000;

#[derive(Debug, PartialEq, Eq, serde::Serialize, tsify::Tsify)]
pub struct ExactCount {
    count: u64,
    /// Whether closed tours that differ only in their start and direction count as one.
    loops: bool,
}

/// `None` unless the count is soon finished.
pub fn count_quickly(problem: &Problem) -> Result<Option<ExactCount>, Error> {
    let Count { count, exact, .. } = problem.count_within(u32::MAX.into(), BUDGET)?;
    let loops = problem.closed && problem.clues.is_empty() && problem.open_count() > 2;
    let numberings = match problem.chosen_ends().count() {
        0 if loops => 2 * problem.open_count() as u64,
        1 if loops => 2,
        _ => 1,
    };
    Ok(exact.then_some(ExactCount { count: count / numberings, loops }))
}

/// For each move from the end of a walk, the ways to finish that it leaves.
pub fn count_ways(problem: &Problem, walk: &[Square]) -> Result<Vec<(Square, Count)>, Error> {
    let is_free = |square: &Square| !problem.is_blocked(*square) && !walk.contains(square);
    let nexts: Vec<Square> =
        walk.last().into_iter().flat_map(|&at| problem.board.neighbours(at)).filter(is_free).collect();
    let budget = 2 * BUDGET / nexts.len().max(1) as u64;
    let count = |next| Ok((next, problem.after_walk(&[walk, &[next]].concat()).count_within(u32::MAX.into(), budget)?));
    nexts.into_iter().map(count).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tour::Setup;

    #[test]
    fn closed_tours_count_as_loops_wherever_they_start() {
        for start in [None, Some(Square::new(1, 2))] {
            let problem = Setup { closed: true, start, ..Setup::new(5, 6) }.check().unwrap();
            assert_eq!(count_quickly(&problem), Ok(Some(ExactCount { count: 8, loops: true })));
        }
    }
}
