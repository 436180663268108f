//! Estimates the number of tours, by sampling the walks that may still become one.

use crate::random::Random;
use crate::tour::solvers::clues::Layout;
use crate::tour::solvers::sample::{Mean, Walks, descend};
use crate::tour::solvers::set::Set;

/// The most open squares of a board whose tours are estimated.
pub const MAX_ESTIMATED_SQUARES: usize = 144;
/// An estimate is given only if its standard error is at most this share of it. Up to 64 squares the promised 15% is
/// then five errors, and beyond that the promised third is over four.
const MAX_ERROR_UP_TO_64_SQUARES: f64 = 0.03;
const MAX_ERROR: f64 = 0.07;
/// How many walks each run of the first try keeps. Each further try keeps four times as many.
const FIRST_WIDTH: usize = 2000;

/// About how much a free square multiplies the ways to finish, by its number of usable moves. A square with one must be
/// the last, which seldom works out. The figures began as the Bethe estimate of a graph's 2-factors, and were then
/// fitted to narrow the spread on 10 × 10 and 6 × 16.
const WAYS_THROUGH: [f64; 9] = [0.0, 0.16, 1.0, 1.44, 1.88, 2.32, 2.78, 3.23, 3.69];
/// The same for the knight's own square, which takes just one more move.
const WAYS_OUT: [f64; 9] = [0.0, 1.0, 1.25, 1.44, 1.62, 1.79, 1.94, 2.08, 2.21];

#[derive(Clone, Copy)]
struct Walk<const WORDS: usize> {
    at: usize,
    free: Set<WORDS>,
    /// The squares on which the walk may still end.
    lasts: Set<WORDS>,
}

struct TourWalks<'a, const WORDS: usize> {
    moves: &'a [Set<WORDS>],
    /// For each step, the squares that the clues and the ends allow it.
    allowed: &'a [Set<WORDS>],
}

/// `None` if even runs that keep `max_width` walks disagree too much.
pub fn estimate<const WORDS: usize>(layout: &Layout<WORDS>, max_width: usize) -> Option<f64> {
    let allowed = layout.beginnings(&mut 0).pop()?.sets;
    let last_step = allowed.len() - 1;
    let root = |at: usize| {
        let lasts = if layout.problem.closed { layout.moves[at] } else { layout.all };
        Walk { at, free: layout.all - Set::of(at), lasts: lasts & allowed[last_step] }
    };
    let roots: Vec<_> = allowed[0].iter().map(root).collect();
    let walks = TourWalks { moves: &layout.moves, allowed: &allowed };
    let mut random = Random::new(layout.problem.seed);
    let max_error = if allowed.len() <= 64 { MAX_ERROR_UP_TO_64_SQUARES } else { MAX_ERROR };
    let mut widths = std::iter::successors(Some(FIRST_WIDTH), |width| Some(4 * width).filter(|&it| it <= max_width));
    widths.find_map(|width| {
        let run = || descend(&walks, &roots, width, &mut random).sizes.get(last_step).copied().unwrap_or(0.0);
        let Mean { value, error } = Mean::of(run);
        (value > 0.0 && error <= max_error * value).then_some(value)
    })
}

impl<const WORDS: usize> Walks for TourWalks<'_, WORDS> {
    type Walk = Walk<WORDS>;

    fn onward(&self, Walk { at, free, lasts }: Walk<WORDS>, depth: usize, mut visit: impl FnMut(Walk<WORDS>, f64)) {
        let onward = self.moves[at] & free;
        let moves_of = |square: usize| (self.moves[square] & free).len() as usize;
        if depth + 2 == self.allowed.len() {
            return (onward & lasts).iter().for_each(|at| visit(Walk { at, free: Set::EMPTY, lasts }, 0.0));
        }
        // Each neighbour loses its move to the knight's square. One with a single move left must come next, or last.
        let mut dead_ends = Set::EMPTY;
        let mut factor = 1.0 / WAYS_OUT[onward.len() as usize];
        for next in onward.iter() {
            match moves_of(next) {
                0 => return,
                1 => dead_ends = dead_ends | Set::of(next),
                _ => {}
            }
            factor *= WAYS_THROUGH[moves_of(next)] / WAYS_THROUGH[moves_of(next) + 1];
        }
        for next in (onward & self.allowed[depth + 1]).iter() {
            let free = free - Set::of(next);
            let passed = dead_ends - Set::of(next);
            let lasts = if passed.is_empty() { lasts & free } else { lasts & passed };
            if passed.len() < 2 && !lasts.is_empty() {
                let moves = moves_of(next);
                visit(Walk { at: next, free, lasts }, factor * WAYS_OUT[moves] / WAYS_THROUGH[moves]);
            }
        }
    }
}
