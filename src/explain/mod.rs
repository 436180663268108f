//! The algorithms behind both puzzles. A lesson is a real run, told step by step.

mod backtracking;
mod card;
mod distances;
mod excerpt;
mod foresight;
mod joining;
mod recursion;
mod says;
mod search;
mod subsets;
mod table;
#[cfg(test)]
mod tests;
mod tree;

pub use backtracking::{Backtracking, RULES};
pub use card::{Card, Mark, Tone};
pub use distances::Spreading;
pub use excerpt::{Excerpt, excerpt};
pub use foresight::{Foresight, StartCost, foresee, start_cost};
pub use joining::Joining;
pub use recursion::recursion;
pub use says::Knowledge;
pub use search::search_start;
pub use table::table;

use std::rc::Rc;

use crate::Square;

pub trait Lesson {
    /// Steps run from 0 to this.
    fn last_step(&self) -> usize;

    /// What to show beside the board.
    fn card(&self, step: usize) -> Rc<Card>;

    /// What to draw on the board, from back to front.
    fn marks(&self, step: usize) -> Vec<Mark>;
}

/// A lesson short enough to be written out in advance.
pub struct Recorded {
    steps: Vec<(Rc<Card>, Vec<Mark>)>,
}

impl Lesson for Recorded {
    fn last_step(&self) -> usize {
        self.steps.len() - 1
    }

    fn card(&self, step: usize) -> Rc<Card> {
        self.steps[step].0.clone()
    }

    fn marks(&self, step: usize) -> Vec<Mark> {
        self.steps[step].1.clone()
    }
}

fn moves_along(path: &[Square]) -> Vec<[Square; 2]> {
    path.windows(2).map(|pair| [pair[0], pair[1]]).collect()
}
