//! What a search for the tours that keep some clues is asked for, and what it finds.

use crate::tour::Tour;

/// When a search may stop, and how many tours it is to hand back.
#[derive(Clone, Copy)]
pub struct Wanted {
    pub count: u64,
    /// Whether each tour that is counted is kept too.
    pub tours: bool,
}

impl Wanted {
    pub fn count(count: u64) -> Wanted {
        Wanted { count, tours: false }
    }

    pub fn tours(count: usize) -> Wanted {
        Wanted { count: count as u64, tours: true }
    }
}

#[derive(Default)]
pub struct Completions {
    pub count: u64,
    /// Empty unless they were wanted.
    pub tours: Vec<Tour>,
    /// Whether the search ran to its end, so that there are no others.
    pub is_all: bool,
}

impl Completions {
    /// Whether a search for one tour has found it, or has shown that there is none.
    pub fn is_settled(&self) -> bool {
        self.count > 0 || self.is_all
    }
}
