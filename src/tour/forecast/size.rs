//! How many walks begin with a walk that cannot be finished. A search visits them all, in whatever order.

use crate::Square;
use crate::random::Random;
use crate::tour::Problem;
use crate::tour::set::Set;

/// A search is counted if it seems shorter than this, which leaves room for error above the 10 million promised.
const MOST_COUNTED: f64 = 14e6;
/// How many walks a first look follows side by side.
const FIRST_WIDTH: usize = 48;
/// How many the second follows, for each square of the board. They are shared out by what the first look found.
const WIDTH_PER_SQUARE: f64 = 200.0;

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

struct Walks<const WORDS: usize> {
    /// For each cell.
    moves: Vec<Set<WORDS>>,
    random: Random,
}

/// For each of `dead`, which is a square and how much of `path` leads to it.
pub fn sizes<const WORDS: usize>(problem: &Problem, path: &[Square], dead: &[(usize, Square)]) -> Vec<Cost> {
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
    for (size, &root) in sizes.iter_mut().zip(&roots).filter(|(size, _)| !size.exact) {
        let width = WIDTH_PER_SQUARE * board.area() as f64 * (size.placed / rough).powf(0.75);
        if width > FIRST_WIDTH as f64 {
            *size = walks.estimate(root, width as usize);
        }
    }
    if total(&sizes) < MOST_COUNTED {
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

    /// Goes down a move at a time, and keeps an even sample of at most `width` walks, each of which stands for many.
    /// It is Knuth's estimate, with less of its spread.
    fn estimate(&mut self, root: Walk<WORDS>, width: usize) -> Cost {
        let (mut level, mut below, mut placed, mut weight) = (vec![root], Vec::new(), 1.0, 1.0);
        while !level.is_empty() {
            below.clear();
            level.iter().for_each(|&walk| below.extend(self.onward(walk)));
            placed += weight * below.len() as f64;
            let (all, kept) = (below.len(), below.len().min(width));
            let (offset, stride) = (self.random.below(1 << 20) as f64 / f64::from(1 << 20), all as f64 / kept as f64);
            level.clear();
            level.extend((0..kept).map(|index| below[((index as f64 + offset) * stride) as usize]));
            weight *= if kept < all { stride } else { 1.0 };
        }
        Cost { placed: placed.round(), exact: weight == 1.0 }
    }
}
