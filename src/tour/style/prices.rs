//! What each style wants: a direction for every square, and a price for each way of falling short.

use crate::Square;
use crate::board::{Board, LEAPS};
use crate::error::{Error, try_vec};
use crate::tour::problem::{Problem, Style};
use crate::tour::symmetry::Symmetry;

/// The price of the fault that a style minds most.
pub const UNIT: i32 = 10;
/// The direction of straight lines: one down and two across.
const GRAIN: u8 = 2;

pub struct Prices {
    pub bend: u8,
    pub crossing: u8,
    /// For each end of a move that is off its square's direction.
    pub astray: u8,
    /// The annealing's first and last temperatures, in units.
    pub heat: [f64; 2],
    /// How many reroutings a round of annealing tries for each bend of the first cover, and at most.
    pub effort: [usize; 2],
    /// A round now and then freezes into a worse pattern, which another round melts again.
    pub rounds: usize,
    circles: bool,
}

impl Prices {
    pub fn of(style: Style) -> Prices {
        let unit = UNIT as u8;
        let spiral = Prices {
            bend: unit,
            crossing: 3,
            astray: 5,
            heat: [0.4, 0.2],
            effort: [20, 60_000],
            rounds: 1,
            circles: true,
        };
        // A small price on crossings leads to the pattern along the rim that has the fewest bends too.
        let straight = Prices {
            bend: unit,
            crossing: 2,
            astray: 0,
            heat: [0.5, 0.2],
            effort: [220, 150_000],
            rounds: 2,
            circles: false,
        };
        match style {
            Style::Spiral => spiral,
            Style::Straight => straight,
            Style::Untangled => {
                Prices { bend: 0, crossing: unit, heat: [0.4, 0.2], effort: [250, 150_000], rounds: 3, ..straight }
            }
            // Only a symmetry comes here with no style, and circles have every symmetry.
            Style::Any => Prices { heat: [1.0, 0.6], effort: [3, 20_000], ..spiral },
        }
    }

    /// For each cell, the direction from 0 to 3 that it prefers, along with its opposite.
    pub fn axes(&self, problem: &Problem) -> Result<Vec<u8>, Error> {
        let board = problem.board;
        let mut axes = try_vec(GRAIN, board.area())?;
        if self.circles || problem.symmetry == Symmetry::Quarter {
            for (axis, square) in axes.iter_mut().zip(board.squares()) {
                let (quarters, down, right) = in_first_quadrant(board, square);
                // The tangent is at right angles to the radius.
                let along_radius = |axis: &u8| (LEAPS[*axis as usize].0 * down + LEAPS[*axis as usize].1 * right).abs();
                let first = if self.circles { (0..4).min_by_key(along_radius).unwrap_or(GRAIN) } else { 1 };
                *axis = (first + 2 * quarters) % 4;
            }
        }
        Ok(axes)
    }
}

/// How many quarter turns clockwise a square is from the lower right quadrant, and its place there, in half squares
/// from the centre. Ties are then broken alike in all four.
fn in_first_quadrant(board: Board, square: Square) -> (u8, i32, i32) {
    let (down, right) = (2 * square.row + 1 - board.rows as i32, 2 * square.col + 1 - board.cols as i32);
    match (down, right) {
        (1.., ..=0) => (1, -right, down),
        (..=0, ..0) => (2, -down, -right),
        (..0, 0..) => (3, right, -down),
        _ => (0, down, right),
    }
}
