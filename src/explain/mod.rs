//! The algorithms behind both puzzles. A lesson is a real run, told step by step.

mod backtracking;
mod card;
mod distances;
mod excerpt;
mod foresight;
mod joining;
mod mask;
mod recursion;
mod rules;
mod says;
mod search;
mod subsets;
mod table;
#[cfg(test)]
mod tests;
mod tree;

pub use backtracking::Backtracking;
pub use card::{Card, Mark, Tone};
pub use distances::Spreading;
pub use excerpt::{Excerpt, MAX_PAWNS_EXPLAINED, excerpt};
pub use foresight::{Foresight, StartCost, foresee, start_cost};
pub use joining::Joining;
pub use mask::Masking;
pub use recursion::Recursion;
pub use rules::{Comparing, StartMap};
pub use says::Knowledge;
pub use search::{MAX_SEARCH_STEPS, search_start};
pub use subsets::Subsets;
pub use table::Filling;

use crate::Square;

pub trait Lesson {
    /// Steps run from 0 to this.
    fn last_step(&self) -> usize;

    /// What to show beside the board.
    fn card(&self, step: usize) -> Card;

    /// What to draw on the board, from back to front.
    fn marks(&self, step: usize) -> Vec<Mark>;
}

fn moves_along(path: &[Square]) -> Vec<[Square; 2]> {
    path.windows(2).map(|pair| [pair[0], pair[1]]).collect()
}
