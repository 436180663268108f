//! Estimates how many walks there are, where they are too many to visit.
//!
//! Walks are followed down together, a move at a time, and only some are kept at each move: the more promising, the
//! likelier. One that is kept with a chance of a tenth then stands for ten. This is Knuth's estimate of a tree's size with
//! far less of its spread. A poor guess at the promise could widen that spread, but never bias the estimate.

use crate::random::Random;

/// The spread of this many independent runs says whether their mean can be trusted.
pub const RUNS: usize = 8;

/// A tree of walks.
pub trait Walks {
    type Walk: Copy;

    /// Calls `visit` with each walk that is one move longer, and with a guess at how much of the answer lies below it,
    /// as a factor of what lies below `walk`. A walk that leads nowhere has a factor of 0. `walk` has made `depth` moves.
    fn onward(&self, walk: Self::Walk, depth: usize, visit: impl FnMut(Self::Walk, f64));
}

/// A walk that stands for `weight` walks of its length. `promise` is a guess at their share of the answer.
#[derive(Clone, Copy)]
struct Sample<Walk> {
    walk: Walk,
    weight: f64,
    promise: f64,
}

/// What one run has seen.
pub struct Levels {
    /// How many walks there are of each length, from the roots down to the longest.
    pub sizes: Vec<f64>,
    /// Whether every walk was kept.
    pub exact: bool,
}

/// One run, which keeps about `width` walks of each length.
pub fn descend<Tree: Walks>(tree: &Tree, roots: &[Tree::Walk], width: usize, random: &mut Random) -> Levels {
    let mut level: Vec<_> = roots.iter().map(|&walk| Sample { walk, weight: 1.0, promise: 1.0 }).collect();
    let mut below = Vec::new();
    let mut levels = Levels { sizes: vec![roots.len() as f64], exact: true };
    while !level.is_empty() {
        let mut size = 0.0;
        let mut total_promise = 0.0;
        for Sample { walk, weight, promise } in level.drain(..) {
            tree.onward(walk, levels.sizes.len() - 1, |walk, factor| {
                size += weight;
                total_promise += promise * factor;
                below.extend((factor > 0.0).then_some(Sample { walk, weight, promise: promise * factor }));
            });
        }
        levels.sizes.push(size);
        levels.exact &= below.len() <= width;
        let scale = if below.len() > width { width as f64 / total_promise } else { f64::INFINITY };
        // Systematic sampling: a walk is kept each time that the chances add up to another whole.
        let mut credit = random.below(1 << 20) as f64 / f64::from(1 << 20);
        for Sample { walk, weight, promise } in below.drain(..) {
            let chance = (promise * scale).min(1.0);
            credit += chance;
            if credit >= 1.0 {
                credit -= 1.0;
                level.push(Sample { walk, weight: weight / chance, promise: promise / (chance * total_promise) });
            }
        }
    }
    levels
}

/// The mean of several independent runs, and its standard error.
#[derive(Clone, Copy, Debug)]
pub struct Mean {
    pub value: f64,
    pub error: f64,
}

impl Mean {
    pub fn of(mut run: impl FnMut() -> f64) -> Mean {
        let results = [(); RUNS].map(|()| run());
        let value = results.iter().sum::<f64>() / RUNS as f64;
        let variance = results.iter().map(|result| (result - value).powi(2)).sum::<f64>() / (RUNS - 1) as f64;
        Mean { value, error: (variance / RUNS as f64).sqrt() }
    }
}
