//! Clues as a SAT problem. Clause learning settles most of the boards that propagation gets lost in.
//!
//! There is a variable for each step and each square that it may still be on. Each step has exactly one square, each
//! square exactly one step, and a step's square is one move from those of the steps beside it.

use batsat::{Callbacks, ClauseKind, Lit, Solver, SolverInterface, SolverOpts, lbool};

use super::completions::Completions;
use super::places::{Layout, Places};
use crate::random::Random;

/// "At most one" takes a clause for each pair of up to this many variables. A longer list is split into such groups.
const MAX_GROUP: usize = 24;
/// The solver is asked about its work after this many conflicts. It keeps what it has learnt.
const CONFLICTS_PER_CALL: u64 = 2000;

/// Stops the solver once it has learnt so many more clauses.
#[derive(Default)]
struct Allowance(u64);

impl Callbacks for Allowance {
    fn on_new_clause(&mut self, _: &[Lit], kind: ClauseKind) {
        self.0 = self.0.saturating_sub(u64::from(kind == ClauseKind::Learnt));
    }

    fn stop(&self) -> bool {
        self.0 == 0
    }
}

pub struct Sat<'a, const WORDS: usize> {
    layout: &'a Layout<'a, WORDS>,
    solver: Solver<Allowance>,
    /// The variable for "this step is on this square", as `on[step][square]`.
    on: Vec<Vec<Option<Lit>>>,
}

impl<'a, const WORDS: usize> Sat<'a, WORDS> {
    /// The formula for the tours that keep any of the `beginnings`.
    pub fn new(layout: &'a Layout<'a, WORDS>, beginnings: &[Places<WORDS>]) -> Self {
        let count = layout.squares.len();
        let random_seed = 1.0 + Random::new(layout.problem.seed).below(1 << 30) as f64;
        let options = SolverOpts { random_seed, rnd_init_act: true, ..SolverOpts::default() };
        let mut sat = Sat { layout, solver: Solver::new(options, Allowance(0)), on: vec![vec![None; count]; count] };
        for places in beginnings {
            for (step, at) in (0..count).flat_map(|step| places.sets[step].iter().map(move |at| (step, at))) {
                sat.on[step][at] = sat.on[step][at].or_else(|| Some(sat.variable()));
            }
        }
        for index in 0..count {
            sat.exactly_one(sat.on[index].iter().flatten().copied().collect());
            sat.exactly_one(sat.on.iter().filter_map(|squares| squares[index]).collect());
        }
        let turns: Vec<(usize, Lit)> = beginnings.iter().map(|places| (places.turn, sat.variable())).collect();
        sat.exactly_one(turns.iter().map(|&(_, is_chosen)| is_chosen).collect());
        for (step, at) in (0..count).flat_map(|step| (0..count).map(move |at| (step, at))) {
            let Some(here) = sat.on[step][at] else { continue };
            for beside in layout.steps_beside(step) {
                sat.add(layout.moves[at].iter().filter_map(|to| sat.on[beside][to]).chain([!here]).collect());
            }
            for &(turn, is_chosen) in turns.iter().filter(|&&(turn, _)| turn > 0) {
                let copy = layout.turned(at).first().and_then(|to| sat.on[(step + turn) % count][to]);
                sat.add(copy.into_iter().chain([!here, !is_chosen]).collect());
            }
        }
        sat
    }

    /// Looks for one tour, until the propagations of all calls have reached `work_limit`.
    pub fn run(&mut self, work_limit: u64) -> Completions {
        let mut verdict = lbool::UNDEF;
        while verdict == lbool::UNDEF && self.solver.num_propagations() < work_limit {
            *self.solver.cb_mut() = Allowance(CONFLICTS_PER_CALL);
            verdict = self.solver.solve_limited(&[]);
        }
        if verdict != lbool::TRUE {
            return Completions { is_all: verdict == lbool::FALSE, ..Completions::default() };
        }
        let is_true = |variable: &Option<Lit>| variable.is_some_and(|it| self.solver.value_lit(it) == lbool::TRUE);
        let path = self.on.iter().filter_map(|squares| squares.iter().position(is_true));
        Completions { count: 1, tours: vec![self.layout.tour(path)], is_all: false }
    }

    fn variable(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    fn add(&mut self, mut clause: Vec<Lit>) {
        self.solver.add_clause_reuse(&mut clause);
    }

    /// A long list is cut into groups, each with a new variable that is true if any of its own is.
    fn exactly_one(&mut self, variables: Vec<Lit>) {
        if variables.len() > MAX_GROUP {
            let mut any_by_group = Vec::new();
            for group in variables.chunks(MAX_GROUP / 2) {
                let any = self.variable();
                self.exactly_one([group, &[!any]].concat());
                any_by_group.push(any);
            }
            return self.exactly_one(any_by_group);
        }
        for (index, &one) in variables.iter().enumerate() {
            variables[..index].iter().for_each(|&other| self.add(vec![!one, !other]));
        }
        self.add(variables);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tour::Problem;
    use crate::tour::reference::all_tours;
    use crate::tour::tests::every_option::random_setup;

    #[test]
    fn agrees_with_trying_every_walk() {
        let mut verdicts = [0; 2];
        for setup in (0..3000).map(random_setup) {
            let Some(problem) = Problem::new(setup.clone()).ok().filter(|it| it.plain.open_count() > 2) else {
                continue;
            };
            let layout = Layout::<1>::new(&problem.plain, problem.symmetry);
            // A turn of a quarter or a half of the steps needs a whole number of them.
            let beginnings = layout.beginnings(&mut 0);
            if beginnings.is_empty() || problem.plain.open_count() % problem.symmetry.copies() != 0 {
                continue;
            }
            let tours = all_tours(&setup);
            let found = Sat::new(&layout, &beginnings).run(u64::MAX);
            assert_eq!((found.is_all, found.tours.is_empty()), (tours.is_empty(), tours.is_empty()), "{setup:?}");
            assert!(found.tours.iter().all(|tour| tours.contains(&tour.path().collect())), "{setup:?}");
            verdicts[found.tours.len()] += 1;
        }
        assert!(verdicts.iter().all(|&count| count > 30), "{verdicts:?}");
    }
}
