//! What it costs a drawing to have each square changed.

use crate::Square;
use crate::tour::problem::PlainProblem;

/// Opening is cheaper than blocking, so a tight stroke is widened sooner than cut.
pub const OPEN_AT_EDGE: i32 = 4;
const BLOCK_AT_EDGE: i32 = 5;
/// Changing a square that is not at the edge leaves a speck outside the shape, or a pinhole in it.
const AWAY_FROM_EDGE: i32 = 7;
/// A square of a stroke too thin to move in is worth opening two others for.
const BLOCK_IN_HAIRLINE: i32 = 9;
const BLOCK_CHOSEN_END: i32 = 10_000;

/// For each cell, the gain from visiting it: positive where it is drawn, and negative where it is blocked.
pub fn worths(problem: &PlainProblem) -> Vec<i32> {
    let board = problem.board;
    let mut drawn = vec![true; board.area()];
    problem.blocked.iter().for_each(|&square| drawn[board.cell(square)] = false);
    let is_drawn = |square: Square| board.contains(square) && drawn[board.cell(square)];
    let worth = |square: Square| {
        let sides = [(0, 1), (1, 0), (0, -1), (-1, 0)];
        let beside = sides.map(|(down, right)| is_drawn(Square::new(square.row + down, square.col + right)));
        let is_hairline = || {
            !board.neighbours(square).any(is_drawn) && board.within(1, square).filter(|&it| is_drawn(it)).count() > 2
        };
        match is_drawn(square) {
            false if beside.contains(&true) => -OPEN_AT_EDGE,
            false => -AWAY_FROM_EDGE,
            true if [problem.start, problem.end].contains(&Some(square)) => BLOCK_CHOSEN_END,
            true if is_hairline() => BLOCK_IN_HAIRLINE,
            true if beside.contains(&false) => BLOCK_AT_EDGE,
            true => AWAY_FROM_EDGE,
        }
    };
    board.squares().map(worth).collect()
}
