//! How many walks begin with a walk that cannot be finished. A search visits them all, in whatever order.

use crate::Square;
use crate::random::Random;
use crate::tour::PlainProblem;
use crate::tour::solvers::set::Set;

/// A search is counted if it seems shorter than this, which leaves room for error above the 10 million promised.
const MAX_COUNTED_PLACEMENTS: f64 = 14e6;
/// How many walks a first look follows side by side.
const FIRST_WIDTH: usize = 48;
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

/// A walk that stands for `weight` walks of its length. `promise` is a guess at the size of their subtrees, relative to
/// those of the other samples.
#[derive(Clone, Copy)]
struct Sample<const WORDS: usize> {
    walk: Walk<WORDS>,
    weight: f64,
    promise: f64,
}

struct Walks<const WORDS: usize> {
    /// For each cell, the cells one move away.
    moves: Vec<Set<WORDS>>,
    random: Random,
}

/// The cost of each fatal move in `dead`. A fatal move is a step, and the square that is tried there in place of `path`'s.
pub fn sizes<const WORDS: usize>(problem: &PlainProblem, path: &[Square], dead: &[(usize, Square)]) -> Vec<Cost> {
    let board = problem.board;
    let set = |squares: &mut dyn Iterator<Item = Square>| squares.map(|it| board.cell(it)).collect::<Set<WORDS>>();
    let moves = board.squares().map(|square| set(&mut board.neighbours(square))).collect();
    let mut walks = Walks { moves, random: Random::new(problem.seed) };
    // A chosen end is kept for last, and these walks never get that far.
    let open = set(&mut problem.open_squares().filter(|&it| Some(it) != problem.end));
    let root = |&(step, square): &(usize, Square)| Walk {
        free: open - set(&mut path[..step].iter().copied().chain([square])),
        at: board.cell(square),
    };
    let roots: Vec<_> = dead.iter().map(root).collect();
    let total = |sizes: &[Cost]| sizes.iter().map(|it| it.placed).sum::<f64>();

    let mut sizes: Vec<Cost> = roots.iter().map(|&root| walks.estimate(root, FIRST_WIDTH)).collect();
    let rough = total(&sizes);
    // A wider second estimate, for the moves that make up most of the cost. The spread grows with a board's area and with its length.
    let widest = (board.area().pow(2) * board.rows.max(board.cols) / 20) as f64;
    for (size, &root) in sizes.iter_mut().zip(&roots).filter(|(size, _)| !size.exact) {
        let width = widest * (size.placed / rough).sqrt();
        if width > FIRST_WIDTH as f64 {
            *size = walks.estimate(root, width as usize);
        }
    }
    if total(&sizes) < MAX_COUNTED_PLACEMENTS {
        for (size, &root) in sizes.iter_mut().zip(&roots).filter(|(size, _)| !size.exact) {
            *size = Cost { placed: walks.count(root) as f64, exact: true };
        }
    }
    sizes
}

impl<const WORDS: usize> Walks<WORDS> {
    fn onward(&self, walk: Walk<WORDS>) -> impl Iterator<Item = Walk<WORDS>> + use<WORDS> {
        (self.moves[walk.at] & walk.free).iter().map(move |at| Walk { free: walk.free - Set::of(at), at })
    }

    fn count(&self, walk: Walk<WORDS>) -> u64 {
        self.onward(walk).fold(1, |count, next| count + self.count(next))
    }

    /// Goes down a move at a time, and keeps about `width` walks at each: the more promising, the likelier. This is
    /// Knuth's estimate with far less of its spread. A poor guess could widen that, but never bias it.
    fn estimate(&mut self, walk: Walk<WORDS>, width: usize) -> Cost {
        let shrinking: [f64; 9] = std::array::from_fn(|moves| GROWTH_PER_MOVE.powi(-(moves as i32)));
        let mut level = vec![Sample { walk, weight: 1.0, promise: 1.0 }];
        let mut below = Vec::new();
        let mut cost = Cost::exactly(1);
        while !level.is_empty() {
            let mut total = 0.0;
            for Sample { walk, weight, promise } in level.drain(..) {
                for walk in self.onward(walk) {
                    let moves = (self.moves[walk.at] & walk.free).len();
                    let promise = promise * shrinking[moves as usize];
                    cost.placed += weight;
                    total += promise * f64::from(moves);
                    below.extend((moves > 0).then_some((Sample { walk, weight, promise }, f64::from(moves))));
                }
            }
            let scale = if below.len() > width { width as f64 / total } else { f64::INFINITY };
            cost.exact &= below.len() <= width;
            // Systematic sampling: a walk is kept each time that the chances add up to another whole.
            let mut credit = self.random.below(1 << 20) as f64 / f64::from(1 << 20);
            for (Sample { walk, weight, promise }, moves) in below.drain(..) {
                let chance = (promise * moves * scale).min(1.0);
                credit += chance;
                if credit >= 1.0 {
                    credit -= 1.0;
                    level.push(Sample { walk, weight: weight / chance, promise: promise / (chance * total) });
                }
            }
        }
        Cost { placed: cost.placed.round(), ..cost }
    }
}
