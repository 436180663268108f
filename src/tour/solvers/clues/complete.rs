//! Finds the tours that keep the clues, by constraint propagation: narrow every step's squares, then branch on the step
//! that has the fewest left.

use super::places::{Layout, Places};
use crate::random::Random;
use crate::tour::solvers::set::Set;
use crate::tour::{PlainProblem, Symmetry, Tour};

/// The work before the first restart. Each run gets more, so that in the end one is complete.
const FIRST_RUN: u64 = 30_000;

/// What a search has found.
#[derive(Default)]
pub struct Completions {
    pub first: Option<Tour>,
    pub count: u64,
    /// Whether the search ran to its end, so that there are no others.
    pub is_all: bool,
}

struct ClueSearch<'a, const WORDS: usize> {
    layout: Layout<'a, WORDS>,
    random: Random,
    /// How often a choice for each step has failed at once. Such steps are tried first.
    failures: Vec<u32>,
    work: u64,
    work_limit: u64,
    wanted: u64,
    found: Completions,
}

/// Up to `wanted` tours, in one run.
pub fn all<const WORDS: usize>(problem: &PlainProblem, symmetry: Symmetry, wanted: u64, budget: u64) -> Completions {
    ClueSearch::<WORDS>::new(problem, symmetry, wanted).run(budget)
}

/// One tour. An early choice can spoil a long search, so it starts again and again.
pub fn any<const WORDS: usize>(
    problem: &PlainProblem,
    symmetry: Symmetry,
    budget: u64,
    progress: &mut dyn FnMut(f64),
) -> Completions {
    let mut search = ClueSearch::<WORDS>::new(problem, symmetry, 1);
    let mut allowed = FIRST_RUN * (WORDS * WORDS) as u64;
    loop {
        let found = search.run(budget.min(search.work + allowed));
        if found.count > 0 || found.is_all || search.work >= budget {
            return found;
        }
        progress(search.work as f64 / budget as f64);
        allowed += allowed / 16;
    }
}

impl<'a, const WORDS: usize> ClueSearch<'a, WORDS> {
    fn new(problem: &'a PlainProblem, symmetry: Symmetry, wanted: u64) -> Self {
        let layout = Layout::new(problem, symmetry);
        let random = Random::new(problem.seed);
        let failures = vec![0; layout.squares.len()];
        ClueSearch { layout, random, failures, work: 0, work_limit: 0, wanted, found: Completions::default() }
    }

    fn run(&mut self, work_limit: u64) -> Completions {
        self.work_limit = work_limit;
        let mut beginnings = self.layout.beginnings();
        beginnings.retain_mut(|places| places.narrow(&self.layout, &mut self.work));
        let is_all = beginnings.iter().all(|places| self.branch(places));
        Completions { is_all, ..std::mem::take(&mut self.found) }
    }

    /// False if the search is to stop.
    fn branch(&mut self, places: &Places<WORDS>) -> bool {
        let Some(step) = self.hardest_step(places) else {
            self.found.first.get_or_insert_with(|| self.layout.tour(places));
            self.found.count += 1;
            return self.found.count < self.wanted;
        };
        // Warnsdorff's rule: the square with the fewest ways on goes first.
        let free = self.layout.all - places.placed();
        let mut rank = |at: usize| ((self.layout.moves[at] & free).len() as usize * 8 + self.random.below(12), at);
        let mut choices: Vec<(usize, usize)> = places.sets[step].iter().map(&mut rank).collect();
        choices.sort_unstable();
        choices.into_iter().all(|(_, at)| {
            let mut chosen = places.clone();
            chosen.sets[step] = Set::of(at);
            if !chosen.narrow(&self.layout, &mut self.work) {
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
