//! Turns a cover of one piece into step numbers.

use super::cover::{Cover, Knots};
use crate::tour::answer::Tour;
use crate::tour::problem::PlainProblem;

/// Numbers the one piece, from the start or back from the end. `steps` has -1 on the blocked squares.
pub fn number(problem: &PlainProblem, cover: &Cover, mut steps: Vec<i32>) -> Tour {
    let board = problem.board;
    let free_end = cover.deficient.iter().copied().find(|&cell| cover.deficit(cell) > 0);
    let chosen = problem.start.or(problem.end).map(|square| board.cell(square));
    let first = chosen.or(free_end).or_else(|| cover.graph.open_cells().next()).unwrap_or(0);
    let last = problem.open_count() as i32 - 1;
    let backwards = problem.start.is_none() && problem.end.is_some();
    let mut write = |cell: usize, step: usize| steps[cell] = if backwards { last - step as i32 } else { step as i32 };
    if let Some(mut knots) = Knots::of(cover) {
        // A loop's numbers jump beside its first square, so no run may end there.
        knots.add(first);
        cover.graph.strides.steps(first, cover.links[first]).for_each(|link| knots.add(link.to));
        knots.walk(first, &mut write);
        knots.fill_runs(&mut steps);
    } else {
        cover.piece(first).enumerate().for_each(|(step, cell)| write(cell, step));
    }
    Tour { board, steps }
}
