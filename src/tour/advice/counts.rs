//! Counts that come soon enough for the page.

use crate::tour::{Count, Problem};
use crate::{Error, Square};

/// Half a second or so: enough for 6 × 6 from any square.
const BUDGET: u64 = 4_000_000;

pub fn count_quickly(problem: &Problem) -> Result<Count, Error> {
    problem.count_within(u32::MAX.into(), BUDGET)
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
