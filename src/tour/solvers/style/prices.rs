//! What each style wants: a direction for every square, and a price for each way of falling short.

use crate::Square;
use crate::board::{Board, Direction};
use crate::error::{Error, try_vec};
use crate::tour::problem::{Style, Symmetry};

/// The price of what a style minds most: a bend or a crossing.
pub const UNIT: i32 = 10;
/// The direction of straight lines: one down and two across.
const GRAIN: Direction = Direction::new(2);
/// Their direction in the lower right quadrant, where they must turn with the board: one up and two across.
const TURNING_GRAIN: Direction = Direction::new(1);

pub struct Prices {
    pub bend: u8,
    pub crossing: u8,
    /// For each end of a move that does not lie along its square's axis.
    pub astray: u8,
    /// The annealing's first and last temperatures, in units.
    pub heat: [f64; 2],
    /// How many reroutings a round of annealing tries for each bend of the first cover, and at most.
    pub effort: [usize; 2],
    /// A round now and then freezes into a worse pattern, which another round melts again.
    pub rounds: usize,
    /// Whether the lines go round the centre, and not straight across.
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

    /// For each cell its *axis*: the rightward direction that it prefers, along with the opposite one.
    pub fn axes(&self, board: Board, symmetry: Symmetry) -> Result<Vec<Direction>, Error> {
        let mut axes = try_vec(GRAIN, board.area())?;
        if self.circles || symmetry == Symmetry::Quarter {
            for (axis, square) in axes.iter_mut().zip(board.squares()) {
                let (quarters, down, right) = in_first_quadrant(board, square);
                // The tangent is at right angles to the radius.
                let along_radius = |axis: &Direction| (axis.leap().down * down + axis.leap().right * right).abs();
                let tangent = || Direction::each_in(Direction::RIGHTWARD).min_by_key(along_radius).unwrap_or(GRAIN);
                let unturned = if self.circles { tangent() } else { TURNING_GRAIN };
                *axis = unturned.turned(quarters).rightward();
            }
        }
        Ok(axes)
    }
}

/// How many quarter turns clockwise a square is from the lower right quadrant, and its place there, in half squares
/// from the centre. Ties are then broken alike in all four.
fn in_first_quadrant(board: Board, square: Square) -> (usize, i32, i32) {
    let (down, right) = (2 * square.row + 1 - board.rows as i32, 2 * square.col + 1 - board.cols as i32);
    match (down, right) {
        (1.., ..=0) => (1, -right, down),
        (..=0, ..0) => (2, -down, -right),
        (..0, 0..) => (3, right, -down),
        _ => (0, down, right),
    }
}
