//! Finds the tours that keep the clues, by constraint propagation: narrow every step's squares, then branch on the step
//! that has the fewest left.

use super::completions::{Completions, Wanted};
use super::places::{Layout, Places};
use crate::random::Random;
use crate::tour::solvers::set::Set;

/// The work before the first restart. Each run gets more, so that in the end one is complete.
const FIRST_RUN: u64 = 30_000;

pub struct Propagation<'a, const WORDS: usize> {
    layout: &'a Layout<'a, WORDS>,
    random: Random,
    /// How often a choice for each step has failed at once. Such steps are tried first.
    failures: Vec<u32>,
    work: u64,
    work_limit: u64,
    /// The work that the next run may take before it restarts.
    run_length: u64,
    wanted: Wanted,
    found: Completions,
}

impl<'a, const WORDS: usize> Propagation<'a, WORDS> {
    pub fn new(layout: &'a Layout<'a, WORDS>, wanted: Wanted) -> Self {
        Propagation {
            layout,
            random: Random::new(layout.problem.seed),
            failures: vec![0; layout.squares.len()],
            work: 0,
            work_limit: 0,
            run_length: FIRST_RUN * (WORDS * WORDS) as u64,
            wanted,
            found: Completions::default(),
        }
    }

    /// Looks for one tour, until the work of all calls has reached `work_limit`. An early choice can spoil a long run,
    /// so the search starts again and again.
    pub fn with_restarts(&mut self, work_limit: u64) -> Completions {
        loop {
            let found = self.run(work_limit.min(self.work + self.run_length));
            if found.is_settled() || self.work >= work_limit {
                return found;
            }
            self.run_length += self.run_length / 16;
        }
    }

    /// One run from the beginning, until the work of all runs has reached `work_limit`.
    pub fn run(&mut self, work_limit: u64) -> Completions {
        self.work_limit = work_limit;
        let beginnings = self.layout.beginnings(&mut self.work);
        let is_all = beginnings.iter().all(|places| self.branch(places));
        Completions { is_all, ..std::mem::take(&mut self.found) }
    }

    /// False if the search is to stop.
    fn branch(&mut self, places: &Places<WORDS>) -> bool {
        let Some(step) = self.hardest_step(places) else {
            let path = places.sets.iter().flat_map(|set| set.first());
            self.found.tours.extend(self.wanted.tours.then(|| self.layout.tour(path)));
            self.found.count += 1;
            return self.found.count < self.wanted.count;
        };
        // Warnsdorff's rule: the square with the fewest ways on goes first.
        let free = self.layout.all - places.placed();
        let mut rank = |at: usize| ((self.layout.moves[at] & free).len() as usize * 8 + self.random.below(12), at);
        let mut choices: Vec<(usize, usize)> = places.sets[step].iter().map(&mut rank).collect();
        choices.sort_unstable();
        choices.into_iter().all(|(_, at)| {
            let mut chosen = places.clone();
            chosen.sets[step] = Set::of(at);
            if !chosen.narrow(self.layout, &mut self.work) {
                self.failures[step] += 1;
                return self.work < self.work_limit;
            }
            self.work < self.work_limit && self.branch(&chosen)
        })
    }

    /// The step with the fewest squares for its number of failures. `None` once every step is placed.
    fn hardest_step(&mut self, places: &Places<WORDS>) -> Option<usize> {
        let open = (0..places.sets.len()).filter(|&step| places.sets[step].len() > 1);
        open.min_by_key(|&step| (u64::from(places.sets[step].len()) << 32) / u64::from(self.failures[step] + 8))
    }
}
