//! A path, as step numbers on a board.

use crate::Square;
use crate::board::Board;
use crate::error::{Error, try_vec};
use crate::tour::Tour;

/// A board with only the squares of `path` numbered.
pub fn tour_along(board: Board, path: &[Square]) -> Result<Tour, Error> {
    Ok(prepend(path, Tour { board, steps: try_vec(-1, board.area())? }))
}

/// `path`, and then `tour`.
pub fn prepend(path: &[Square], mut tour: Tour) -> Tour {
    tour.steps.iter_mut().filter(|step| **step >= 0).for_each(|step| *step += path.len() as i32);
    for (step, &square) in path.iter().enumerate() {
        tour.steps[tour.board.cell(square)] = step as i32;
    }
    tour
}
