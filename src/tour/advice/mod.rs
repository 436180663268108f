//! What the page asks beyond a tour or a proof. Nothing else in `tour` depends on this.

mod counts;
mod ends;
mod finish;
mod obstacle;
mod offer;
mod random;
mod stages;

pub(crate) use counts::{ExactCount, count_quickly, count_ways};
pub(crate) use ends::{Chance, possible_ends};
pub(crate) use finish::{Finish, finish, longest_finishable, sound_beginning};
pub(crate) use obstacle::Obstacle;
pub(crate) use offer::{Change, Offer, nearest_with_tour};
pub(crate) use random::{another_tour, random_puzzle, with_random_start};
pub(crate) use stages::{CoverStage, record_joins, stages};

use super::proofs::counting;
use super::{Problem, Setup, Symmetry};

impl Problem {
    /// Whether the colours and the like leave room for a tour.
    pub(crate) fn passes_counting(&self) -> bool {
        counting::check(self).is_ok()
    }
}

/// The symmetries that nothing quick rules out.
pub(crate) fn symmetries(setup: &Setup) -> impl Iterator<Item = Symmetry> {
    [Symmetry::Half, Symmetry::Quarter].into_iter().filter(|&symmetry| {
        let problem = Setup { symmetry, ..setup.clone() }.check();
        problem.is_ok_and(|it| counting::check(&it).and_then(|()| counting::quarters(&it)).is_ok())
    })
}
