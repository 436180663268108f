//! Turns a cover of one piece into step numbers.

use super::answer::Tour;
use super::cover::{Cover, opposite};
use super::problem::Problem;

/// Numbers the one piece, from the start or back from the end. `steps` has -1 on the blocked squares.
pub fn number(problem: &Problem, cover: &Cover, mut steps: Vec<i32>) -> Tour {
    let board = problem.board;
    let free_end = cover.needy.iter().copied().find(|&cell| cover.lacks(cell) > 0);
    let chosen = problem.start.or(problem.end).map(|square| board.cell(square));
    let mut cell = chosen.or(free_end).or_else(|| cover.graph.open_cells().next()).unwrap_or(0);
    let last = problem.open_count() as i32 - 1;
    let backwards = problem.start.is_none() && problem.end.is_some();
    let mut onward = cover.links[cell];
    for step in 0..=last {
        steps[cell] = if backwards { last - step } else { step };
        if step < last {
            let leap = cover.graph.strides.step(cell, onward.trailing_zeros() as usize);
            (cell, onward) = (leap.to, cover.links[leap.to] & !(1 << opposite(leap.direction)));
        }
    }
    Tour { board, steps }
}
