//! Makes the games of Play: thirty levels for each puzzle, and a challenge for each day.
//!
//! The levels are made once, by `tools/levels.js`, and kept as data, so that a change here does not change them.

pub mod capture;
pub mod tour;

use serde::Serialize;
use tsify::Tsify;

/// A problem with a measure of how hard it is for a person. Only problems of one kind can be compared.
#[derive(Serialize, Tsify)]
pub struct Rated<Setup> {
    pub problem: Setup,
    pub difficulty: f64,
}

fn sort_by_difficulty<Setup>(levels: &mut [Rated<Setup>]) {
    levels.sort_by(|one, other| one.difficulty.total_cmp(&other.difficulty));
}
