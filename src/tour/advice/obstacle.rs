//! Why a walk cannot be finished, in terms of the walk.

use crate::Square;
use crate::board::{ByColour, Colour, Distances};
use crate::tour::Clue;
use crate::tour::proofs::{Argument, MAX_SQUARES_SHOWN};
use crate::tour::solvers::remainder::Remainder;

/// Why a walk cannot be finished. `left` counts the squares not yet visited, and `count` the marked ones.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, tsify::Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum Obstacle {
    /// The problem has no tour, whatever the walk. `message` is the argument in English.
    NoTour { argument: Argument, message: String },
    /// The knight, on `square`, has no free move.
    Stuck { square: Square, left: usize },
    /// The knight has been on the chosen end before the last step.
    EndTooEarly { end: Square },
    /// Every square that leads back to the start has been used before the last step.
    NoWayHome { start: Square },
    /// The tour is to be closed, but the walk began more than a move from the chosen end.
    EndsApart { start: Square, end: Square },
    /// The knight can no longer reach some squares, of which `square` is the first.
    CutOff { square: Square, count: usize },
    /// Several squares have one way in, and only one can be last.
    DeadEnds { count: usize },
    /// The only way into `square` is from the knight, so it would be both next and last.
    DeadEndNext { square: Square },
    /// `square` has one way in, but is not the chosen end.
    DeadEndNotEnd { square: Square, end: Square },
    /// `square` has one way in, but does not lead back to the start.
    DeadEndNotHome { square: Square, start: Square },
    /// `square` has one way in, but the last step falls on the other colour.
    DeadEndColour { square: Square },
    /// The squares left cannot be taken by turns, beginning with a `next` one.
    Colours { light: usize, dark: usize, next: Colour },
    /// The last step falls on a `last` square, and the chosen end is not one.
    EndColour { end: Square, left: usize, last: Colour },
    /// No way through the squares left ends on a marked square, one move from the start.
    CannotClose { start: Square },
    /// The moves left contradict each other at the marked squares.
    Clash,
    /// The knight has been on a clue's square at another step.
    ClueTooEarly { square: Square },
    /// The knight was elsewhere at a clue's step, or can no longer be there in time.
    ClueMissed { square: Square },
    /// No way on keeps the clues that are left.
    Clues,
}

/// An obstacle, and the squares at fault.
type MarkedObstacle = (Obstacle, Vec<Square>);

/// The plainest cause that can be seen without a search.
pub fn plain_cause(rest: &Remainder) -> Option<MarkedObstacle> {
    let (obstacle, mut squares) =
        [broken_clue, stuck, no_last_square, cut_off, dead_ends, colours].into_iter().find_map(|cause| cause(rest))?;
    squares.truncate(MAX_SQUARES_SHOWN);
    Some((obstacle, squares))
}

impl Remainder<'_> {
    fn free_squares(&self) -> impl Iterator<Item = Square> {
        self.problem.board.squares().filter(|&square| self.is_free(square))
    }

    /// How many light and dark squares are free.
    fn colour_counts(&self) -> ByColour<usize> {
        let mut counts = self.rest.colour_counts();
        counts[self.knight.colour()] -= 1;
        counts
    }

    /// The squares from which the knight could still step onto `square`.
    fn ways_into(&self, square: Square) -> impl Iterator<Item = Square> {
        self.problem.board.neighbours(square).filter(|&from| !self.rest.is_blocked(from))
    }
}

fn broken_clue(rest: &Remainder) -> Option<MarkedObstacle> {
    let board = rest.problem.board;
    let now = rest.path.len() - 1;
    rest.problem.clues.iter().find_map(|&Clue { step, square }| {
        let is_in_reach =
            || Distances::to(board, square).from(rest.knight).is_some_and(|moves| now + moves as usize <= step);
        match rest.path.iter().position(|&visited| visited == square) {
            Some(visit) if visit < step => Some((Obstacle::ClueTooEarly { square }, vec![square])),
            Some(visit) if visit == step => None,
            None if is_in_reach() => None,
            _ => Some((Obstacle::ClueMissed { square }, vec![square])),
        }
    })
}

fn stuck(rest: &Remainder) -> Option<MarkedObstacle> {
    let square = rest.knight;
    let left = rest.free_count();
    (left > 0 && rest.ways_into(square).next().is_none()).then(|| (Obstacle::Stuck { square, left }, vec![square]))
}

fn no_last_square(rest: &Remainder) -> Option<MarkedObstacle> {
    let start = rest.start;
    rest.last_squares()?.is_empty().then(|| match rest.problem.end {
        Some(end) if rest.problem.closed && end != start && !end.is_knight_move_from(start) => {
            (Obstacle::EndsApart { start, end }, vec![start, end])
        }
        Some(end) => (Obstacle::EndTooEarly { end }, vec![end]),
        None => (Obstacle::NoWayHome { start }, vec![start]),
    })
}

/// The squares that the knight cannot reach. A flood fill takes a byte a square, where [`Distances`] would take eight.
fn cut_off(rest: &Remainder) -> Option<MarkedObstacle> {
    let board = rest.problem.board;
    let mut reached = vec![false; board.area()];
    let mut frontier = vec![rest.knight];
    while let Some(square) = frontier.pop() {
        frontier.extend(rest.ways_into(square).filter(|&to| !std::mem::replace(&mut reached[board.cell(to)], true)));
    }
    let squares: Vec<Square> = rest.free_squares().filter(|&square| !reached[board.cell(square)]).collect();
    Some((Obstacle::CutOff { square: *squares.first()?, count: squares.len() }, squares))
}

/// The knight cannot leave a square that has one way in, so that square must be the last.
fn dead_ends(rest: &Remainder) -> Option<MarkedObstacle> {
    let squares: Vec<Square> = rest.free_squares().filter(|&square| rest.ways_into(square).nth(1).is_none()).collect();
    let obstacle = match (&squares[..], rest.problem.end) {
        ([], _) => return None,
        ([_, _, ..], _) => Obstacle::DeadEnds { count: squares.len() },
        (&[square], _) if square.is_knight_move_from(rest.knight) && rest.free_count() > 1 => {
            Obstacle::DeadEndNext { square }
        }
        (&[square], Some(end)) if square != end => Obstacle::DeadEndNotEnd { square, end },
        (&[square], _) if rest.problem.closed && !square.is_knight_move_from(rest.start) => {
            Obstacle::DeadEndNotHome { square, start: rest.start }
        }
        (&[square], _) if square.colour() != rest.knight.colour().after(rest.free_count()) => {
            Obstacle::DeadEndColour { square }
        }
        _ => return None,
    };
    Some((obstacle, squares))
}

fn colours(rest: &Remainder) -> Option<MarkedObstacle> {
    let counts @ ByColour { light, dark } = rest.colour_counts();
    let left = rest.free_count();
    let next = rest.knight.colour().other();
    let last = rest.knight.colour().after(left);
    if counts[next] != left.div_ceil(2) {
        let surplus = if counts[next] > left.div_ceil(2) { next } else { next.other() };
        let squares = rest.free_squares().filter(|square| square.colour() == surplus).collect();
        return Some((Obstacle::Colours { light, dark, next }, squares));
    }
    let end = rest.problem.end.filter(|end| end.colour() != last)?;
    Some((Obstacle::EndColour { end, left, last }, vec![end]))
}
