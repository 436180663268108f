//! How many walks begin with a walk that cannot be finished. A search visits them all, in whatever order.

use crate::Square;
use crate::random::Random;
use crate::tour::PlainProblem;
use crate::tour::solvers::sample::{Levels, Mean, RUNS, Walks, descend};
use crate::tour::solvers::set::Set;

/// A search is counted if it seems shorter than this, which leaves room for error above the 10 million promised.
const MAX_COUNTED_PLACEMENTS: f64 = 14e6;
/// How many walks a first look follows side by side.
const FIRST_WIDTH: usize = 48;
/// An estimate is given only if its standard error is at most this share of it. The promised quarter is five errors.
const MAX_ERROR: f64 = 0.05;
/// Each move that is left between free squares makes a walk's subtree about this many times as large, by measurement.
const GROWTH_PER_MOVE: f64 = 1.57;

/// A number of placements.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub struct Cost {
    pub placed: f64,
    pub exact: bool,
}

impl Cost {
    pub fn exactly(placed: usize) -> Cost {
        Cost { placed: placed as f64, exact: true }
    }

    pub fn plus(self, other: Cost) -> Cost {
        Cost { placed: self.placed + other.placed, exact: self.exact && other.exact }
    }
}

#[derive(Clone, Copy)]
struct Walk<const WORDS: usize> {
    free: Set<WORDS>,
    at: usize,
}

/// Every walk on a board, however it ends.
struct AllWalks<const WORDS: usize> {
    /// For each cell, the cells one move away.
    moves: Vec<Set<WORDS>>,
    /// For each number of moves, [`GROWTH_PER_MOVE`] to the power of minus that.
    shrinking: [f64; 9],
}

/// The cost of each fatal move in `dead`. A fatal move is a step, and the square that is tried there in place of `path`'s.
/// `None` if no estimate of their sum can be trusted.
pub fn sizes<const WORDS: usize>(
    problem: &PlainProblem,
    path: &[Square],
    dead: &[(usize, Square)],
) -> Option<Vec<Cost>> {
    let board = problem.board;
    let set = |squares: &mut dyn Iterator<Item = Square>| squares.map(|it| board.cell(it)).collect::<Set<WORDS>>();
    let walks = AllWalks {
        moves: board.squares().map(|square| set(&mut board.neighbours(square))).collect(),
        shrinking: std::array::from_fn(|moves| GROWTH_PER_MOVE.powi(-(moves as i32))),
    };
    // A chosen end is kept for last, and these walks never get that far.
    let open = set(&mut problem.open_squares().filter(|&it| Some(it) != problem.end));
    let root = |&(step, square): &(usize, Square)| Walk {
        free: open - set(&mut path[..step].iter().copied().chain([square])),
        at: board.cell(square),
    };
    let roots: Vec<_> = dead.iter().map(root).collect();
    let mut random = Random::new(problem.seed);
    let mut sizes: Vec<Cost> = roots.iter().map(|&root| walks.sample(root, FIRST_WIDTH, &mut random)).collect();

    // The spread grows with a board's area and with its length.
    let usual_width = board.area().pow(2) * board.rows.max(board.cols) / 160;
    let mut widths = [1, 4, 16].into_iter().map(|factor| factor * usual_width.max(FIRST_WIDTH));
    let is_trusted = widths.any(|width| walks.refine(&roots, &mut sizes, width, &mut random) <= MAX_ERROR);
    if total(&sizes) < MAX_COUNTED_PLACEMENTS {
        for (size, &root) in sizes.iter_mut().zip(&roots).filter(|(size, _)| !size.exact) {
            *size = Cost { placed: walks.count(root) as f64, exact: true };
        }
        return Some(sizes);
    }
    is_trusted.then_some(sizes)
}

fn total(sizes: &[Cost]) -> f64 {
    sizes.iter().map(|it| it.placed).sum()
}

impl<const WORDS: usize> AllWalks<WORDS> {
    fn longer(&self, walk: Walk<WORDS>) -> impl Iterator<Item = Walk<WORDS>> + use<WORDS> {
        (self.moves[walk.at] & walk.free).iter().map(move |at| Walk { free: walk.free - Set::of(at), at })
    }

    fn count(&self, walk: Walk<WORDS>) -> u64 {
        self.longer(walk).fold(1, |count, next| count + self.count(next))
    }

    fn sample(&self, root: Walk<WORDS>, width: usize, random: &mut Random) -> Cost {
        let Levels { sizes, exact } = descend(self, &[root], width, random);
        Cost { placed: sizes.iter().sum::<f64>().round(), exact }
    }

    /// Estimates again the sizes that matter to the sum, the largest with runs of about `width` walks. Returns the sum's
    /// standard error, as a share of it.
    fn refine(&self, roots: &[Walk<WORDS>], sizes: &mut [Cost], width: usize, random: &mut Random) -> f64 {
        let rough = total(sizes);
        let mut variance = 0.0;
        for (size, &root) in sizes.iter_mut().zip(roots).filter(|(size, _)| !size.exact) {
            let own_width = (width as f64 * (size.placed / rough).sqrt()) as usize;
            if own_width * RUNS > FIRST_WIDTH {
                let Mean { value, error } = Mean::of(|| self.sample(root, own_width, random).placed);
                size.placed = value.round();
                variance += error * error;
            }
        }
        if variance == 0.0 { 0.0 } else { variance.sqrt() / total(sizes) }
    }
}

impl<const WORDS: usize> Walks for AllWalks<WORDS> {
    type Walk = Walk<WORDS>;

    /// A walk promises more, the more moves the knight has, and the more are left between the free squares.
    fn onward(&self, walk: Walk<WORDS>, _depth: usize, mut visit: impl FnMut(Walk<WORDS>, f64)) {
        let moves_of = |walk: Walk<WORDS>| (self.moves[walk.at] & walk.free).len();
        let share = 1.0 / f64::from(moves_of(walk));
        for next in self.longer(walk) {
            let moves = moves_of(next);
            visit(next, share * f64::from(moves) * self.shrinking[moves as usize]);
        }
    }
}
