//! What the page asks beyond a tour or a proof. Nothing else in `tour` depends on this.

mod album;
mod counts;
mod ends;
mod finish;
pub(crate) mod measure;
mod obstacle;
mod offer;
pub(crate) mod pasted;
mod random;
mod stages;

pub(crate) use album::{Album, MAX_ALBUM_TOURS};
pub(crate) use counts::{Amount, QUICK, TourCount, count_ways, count_with_loops};
pub(crate) use ends::{Chance, possible_ends};
pub(crate) use finish::{Finish, finish, longest_finishable};
pub(crate) use obstacle::Obstacle;
pub(crate) use offer::{Change, Offer, nearest_with_tour};
pub(crate) use random::{another_tour, random_puzzle, with_random_start};
pub(crate) use stages::{CoverStage, record_joins, stages};

use super::proofs::counting;
use super::{PlainProblem, Problem, Setup, Symmetry};

impl PlainProblem {
    /// Whether the arguments that only count squares, such as the colours, leave room for a tour.
    pub(crate) fn passes_counting(&self) -> bool {
        counting::check(self).is_ok()
    }
}

/// The symmetries that nothing quick rules out.
pub(crate) fn symmetries(setup: &Setup) -> impl Iterator<Item = Symmetry> {
    [Symmetry::Half, Symmetry::Quarter].into_iter().filter(|&symmetry| {
        let problem = Problem::new(Setup { symmetry, ..setup.clone() });
        problem.is_ok_and(|it| it.plain.passes_counting() && counting::quarters(&it.plain, symmetry).is_ok())
    })
}
