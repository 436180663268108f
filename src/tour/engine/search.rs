//! The exact search, for covers whose pieces will not join. It is backjumping with nogoods.
//!
//! A tour must leave every piece by some move. So the search makes a *decision* to keep one such move, repairs the cover
//! around it, and joins again. If that fails, it works out the *conflict set*: the decisions that caused the failure. It
//! goes back to the latest of them, and records a *nogood*: that move is ruled out for as long as the others stand. A
//! failure with an empty conflict set proves that there is no tour.
//!
//! In a tight corridor one repair can shift links along its whole length, and split off as many loops as the decision
//! joined. So a search that drags on pauses once for a *descent*, a local search that undoes such repairs.

use super::cover::{Cover, Move};
use super::{Engine, Stop};
use crate::board::ByColour;
use crate::random::Random;
use crate::tour::proofs::{Argument, Proof};

/// Failures before the first restart. Each run is allowed more, so that in the end one runs to completion.
const FIRST_RUN: usize = 20;
/// With a budget of fewer passes over the board, a descent is not worth its copies of the cover.
const MIN_PASSES_TO_DESCEND: u64 = 512;
/// A descent forces a move up to this many moves from a piece, since what holds the piece may lie beside it.
const MAX_STRAY: usize = 2;
/// One time in this many, a descent accepts an extra piece, to get out of a local minimum.
const UPHILL_ODDS: usize = 50;

/// Indices of decisions that cannot all stand, in order.
type ConflictSet = Vec<usize>;

/// A move that no tour uses, for as long as the decisions in `causes` stand.
pub struct Nogood {
    step: Move,
    causes: ConflictSet,
}

impl Engine {
    /// Searches until the cover's count of work reaches `budget`. `progress` hears what share is spent.
    pub fn search(&mut self, budget: u64, progress: &mut dyn FnMut(f64)) -> Result<(), Stop> {
        let mut failures = 0;
        let mut allowed = FIRST_RUN;
        let mut just_failed = false;
        let mut may_descend = budget / MIN_PASSES_TO_DESCEND > self.cover.links.len() as u64;
        loop {
            let stuck = self.pieces.all_but_largest();
            let Some(&smallest) = stuck.first() else { return Ok(()) };
            if self.cover.work > budget {
                return Err(Stop::Undecided);
            }
            progress(self.cover.work as f64 / budget as f64);
            let suspect: Vec<usize> = self.cover.piece(smallest).collect();
            // Mending every piece at once saves a pass over the board for each; after a failure, one at a time finds its cause.
            let mut outcome = self.leave(if just_failed { &stuck[..1] } else { &stuck });
            just_failed = outcome.is_err();
            while let Err(mut conflict) = outcome {
                let Some(latest) = conflict.pop() else {
                    let squares = suspect.into_iter().map(|cell| self.cover.graph.board.square(cell));
                    return Err(Proof::new(Argument::Exhausted, squares).into());
                };
                let refuted = self.decisions[latest];
                self.keep_decisions(latest);
                self.cover.forbid(refuted);
                self.nogoods.push(Nogood { step: refuted, causes: conflict });
                failures += 1;
                outcome = self.repair();
            }
            if failures > allowed {
                failures = 0;
                allowed += allowed / 4;
                self.keep_decisions(0);
                if may_descend && self.cover.work > budget / 4 {
                    may_descend = false;
                    if !self.descend_by_loop(budget / 8) {
                        self.descend(budget / 2);
                    }
                }
            }
            self.cover.record();
            self.pieces.relabel(&mut self.cover);
            self.pieces.join_all(&mut self.cover);
        }
    }

    /// Descends to a closed tour, and cuts it open. A free end on the wrong side of a tight stretch keeps loops in it,
    /// and a descent seldom moves the end across.
    fn descend_by_loop(&mut self, allowance: u64) -> bool {
        let graph = &mut self.cover.graph;
        let end = graph.quota.iter().position(|&quota| quota == 1).or(graph.open_cells().next());
        let Some(end) = end.filter(|_| graph.free_ends.total() > 0) else { return false };
        let asked = (graph.free_ends, graph.quota[end]);
        graph.free_ends = ByColour::default();
        graph.quota[end] = 2;
        self.cover.deficient.push(end);
        let is_joined = self.descend(allowance);
        if is_joined {
            self.cover.graph.quota[end] = 1;
            self.cover.trim(end);
            self.cover.deficient.push(end);
        } else {
            self.cover.deficient.pop();
        }
        (self.cover.graph.free_ends, self.cover.graph.quota[end]) = asked;
        is_joined
    }

    /// Disturbs the cover at random, and keeps the changes that add no piece. Unless that ends in one piece, it puts
    /// back the cover and its count of work, so it costs the exact search no tour and no proof. No decision may stand.
    fn descend(&mut self, allowance: u64) -> bool {
        let copy = |cover: &Cover| (cover.links.clone(), cover.deficient.clone());
        let original = copy(&self.cover);
        let work = self.cover.work;
        let mut random = Random::new(work);
        // The best cover so far, a cell of each of its lesser pieces, and its number of pieces.
        let mut kept = original.clone();
        let mut stuck = Vec::new();
        let mut count = usize::MAX;
        let mut is_cover = self.augmenter.repair(&mut self.cover).is_ok();
        let limit = if is_cover { work + allowance } else { 0 };
        while self.cover.work < limit {
            if is_cover {
                self.pieces.relabel(&mut self.cover);
                self.pieces.join_all(&mut self.cover);
            }
            let tolerance = usize::from(random.below(UPHILL_ODDS) == 0);
            if is_cover && self.pieces.count() - tolerance <= count {
                kept = copy(&self.cover);
                stuck = self.pieces.all_but_largest();
                count = self.pieces.count();
            } else {
                (self.cover.links, self.cover.deficient) = kept.clone();
            }
            let Some(&first) = stuck.get(random.below(stuck.len())) else { return true };
            is_cover = self.disturb(first, &mut random);
        }
        (self.cover.links, self.cover.deficient) = original;
        self.cover.work = work;
        false
    }

    /// Forces a move on or near the piece that holds `first`. Returns whether that gave a cover.
    fn disturb(&mut self, first: usize, random: &mut Random) -> bool {
        let cover = &mut self.cover;
        let size = cover.piece(first).count();
        cover.work += size as u64;
        let mut cell = cover.piece(first).nth(random.below(size)).unwrap_or(first);
        for _ in 0..random.below(MAX_STRAY + 1) {
            let choice = random.below(cover.graph.moves_from(cell).count());
            cell = cover.graph.moves_from(cell).nth(choice).map_or(cell, |step| step.to);
        }
        let choice = random.below(cover.unused_moves(cell).count());
        let Some(step) = cover.unused_moves(cell).nth(choice) else { return false };
        cover.fix(step, random);
        let is_cover = self.augmenter.repair(cover).is_ok();
        step.remove_from(&mut cover.fixed);
        is_cover
    }

    /// Decides on a move out of each of the pieces that hold `cells`.
    fn leave(&mut self, cells: &[usize]) -> Result<(), ConflictSet> {
        let exits: Vec<Move> = cells.iter().map(|&cell| self.choose_exit(cell)).collect::<Result<_, _>>()?;
        for exit in exits {
            let is_new = !exit.is_in(&self.cover.fixed);
            if is_new && self.can_fix(exit) {
                self.cover.fix(exit, &mut self.random);
                self.decisions.push(exit);
                self.repair()?;
            }
        }
        Ok(())
    }

    /// A random move out of the piece that holds `first`. If there is none, the decisions that shut the piece in.
    fn choose_exit(&mut self, first: usize) -> Result<Move, ConflictSet> {
        let piece = self.pieces.of(first);
        let mut exits: Vec<Move> = self.cover.piece(first).flat_map(|cell| self.cover.unused_moves(cell)).collect();
        exits.retain(|exit| self.pieces.of(exit.to) != piece);
        let (usable, shut): (Vec<Move>, Vec<Move>) = exits.into_iter().partition(|&exit| self.can_fix(exit));
        if !usable.is_empty() {
            return Ok(usable[self.random.below(usable.len())]);
        }
        let mut full: Vec<usize> =
            shut.iter().map(|exit| if self.cover.can_fix(exit.from) { exit.to } else { exit.from }).collect();
        let mut inside: Vec<usize> = self.cover.piece(first).collect();
        full.sort_unstable();
        inside.sort_unstable();
        let has = |cells: &[usize], cell: usize| cells.binary_search(&cell).is_ok();
        Err(self.conflict_set(
            |decision| has(&full, decision.from) || has(&full, decision.to),
            |forbidden| has(&inside, forbidden.from) != has(&inside, forbidden.to),
        ))
    }

    fn can_fix(&self, step: Move) -> bool {
        self.cover.can_fix(step.from) && self.cover.can_fix(step.to)
    }

    /// Completes the cover. A shortage comes from nogoods on its cells' moves, and from decisions that take their neighbours elsewhere.
    fn repair(&mut self) -> Result<(), ConflictSet> {
        self.cover.work += (self.decisions.len() + self.nogoods.len()) as u64;
        self.augmenter.repair(&mut self.cover).map_err(|shortage| {
            let short = |cell: usize| shortage.cells.binary_search(&cell).is_ok();
            let touches = |step: Move| short(step.from) || short(step.to);
            let could_help = |cell: usize| self.cover.unused_moves(cell).any(|step| short(step.to));
            self.conflict_set(|step| !touches(step) && (could_help(step.from) || could_help(step.to)), touches)
        })
    }

    /// The decisions that matter, and those on which the nogoods that matter rest.
    fn conflict_set(
        &self,
        decision_matters: impl Fn(Move) -> bool,
        nogood_matters: impl Fn(Move) -> bool,
    ) -> ConflictSet {
        let mut conflict = ConflictSet::new();
        conflict.extend((0..self.decisions.len()).filter(|&index| decision_matters(self.decisions[index])));
        conflict.extend(self.nogoods.iter().filter(|it| nogood_matters(it.step)).flat_map(|it| &it.causes));
        conflict.sort_unstable();
        conflict.dedup();
        conflict
    }

    /// Takes back every later decision, and the nogoods that rest on them. The links stay, so no joins are lost.
    fn keep_decisions(&mut self, count: usize) {
        self.decisions.drain(count..).for_each(|decision| decision.remove_from(&mut self.cover.fixed));
        for nogood in self.nogoods.extract_if(.., |nogood| nogood.causes.last() >= Some(&count)) {
            nogood.step.add_to(&mut self.cover.graph.moves);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use proptest::test_runner::TestRunner;

    use super::*;
    use crate::tour::engine::cover::Graph;
    use crate::tour::proofs::counting;
    use crate::tour::{PlainProblem, Reason, Setup, reference};

    /// An engine that has only a cover, after only the counts that a graph needs. `None` if it gets no such cover.
    fn unjoined(setup: &Setup) -> Option<Engine> {
        let problem = PlainProblem::new(setup.clone()).ok().filter(|it| it.open_count() > 1)?;
        if counting::check(&problem).is_err_and(|proof| proof.reason != Reason::FourWide) {
            return None;
        }
        let mut engine = Engine::covering(&problem, Graph::new(&problem).unwrap()).ok()?;
        engine.pieces.relabel(&mut engine.cover);
        Some(engine)
    }

    /// Whether the search alone finds a tour.
    fn joins(mut engine: Engine) -> bool {
        let is_joined = engine.search(u64::MAX, &mut |_| ()).is_ok();
        let open: Vec<usize> = engine.cover.graph.open_cells().collect();
        assert!(!is_joined || engine.cover.piece(open[0]).count() == open.len());
        is_joined
    }

    /// How many boards reached the search and had a tour, and how many reached it and had none.
    #[derive(Debug, Default)]
    struct Tally {
        with_tour: usize,
        without: usize,
    }

    impl Tally {
        /// A board that gets no cover must have no tour, unless it is a lone square.
        fn compare(&mut self, setup: &Setup, join: impl FnOnce(Engine) -> bool) {
            let has_tour = reference::has_tour(setup);
            let Some(engine) = unjoined(setup) else {
                return assert!(!has_tour || reference::open_squares(setup).len() == 1, "{setup:?}");
            };
            assert_eq!(join(engine), has_tour, "{setup:?}");
            *(if has_tour { &mut self.with_tour } else { &mut self.without }) += 1;
        }
    }

    fn compare_on_odd_shapes(join: fn(Engine) -> bool) {
        let tally = RefCell::new(Tally::default());
        let compare = |setup| {
            tally.borrow_mut().compare(&setup, join);
            Ok(())
        };
        TestRunner::new(reference::seeded(6000)).run(&reference::small_setups(), compare).unwrap();
        let tally = tally.into_inner();
        assert!(tally.with_tour > 1000 && tally.without > 20, "{tally:?}");
    }

    #[test]
    fn agrees_with_backtracking_on_odd_shapes() {
        compare_on_odd_shapes(joins);
    }

    #[test]
    fn a_descent_joins_the_cover_or_leaves_it_as_it_was() {
        compare_on_odd_shapes(|mut engine| {
            let state = |it: &Cover| (it.links.clone(), it.deficient.clone(), it.work);
            let before = state(&engine.cover);
            let is_joined = engine.descend_by_loop(2000) || engine.descend(2000);
            assert!(is_joined || state(&engine.cover) == before);
            engine.pieces.relabel(&mut engine.cover);
            assert!(!is_joined || engine.pieces.count() == 1);
            joins(engine)
        });
    }

    #[test]
    fn agrees_with_backtracking_between_all_ends_of_narrow_boards() {
        let mut tally = Tally::default();
        for (rows, cols) in [(3, 6), (3, 7), (3, 8), (4, 4), (4, 5)] {
            let squares = reference::open_squares(&Setup::new(rows, cols));
            for (index, &start) in squares.iter().enumerate() {
                for end in squares[..index].iter().copied().map(Some).chain([None]) {
                    tally.compare(&Setup { start: Some(start), end, ..Setup::new(rows, cols) }, joins);
                }
            }
        }
        assert!(tally.with_tour > 100 && tally.without > 100, "{tally:?}");
    }

    /// Tours are scarce here, so the search must back out of wrong decisions without ruling out a right one.
    #[test]
    fn finds_scarce_loops_from_every_seed() {
        for (rows, cols, exists) in [(3, 8, false), (4, 6, false), (3, 10, true), (3, 30, true), (5, 6, true)] {
            for seed in 0..200 {
                let setup = Setup { closed: true, seed, ..Setup::new(rows, cols) };
                assert_eq!(unjoined(&setup).is_some_and(joins), exists, "{setup:?}");
            }
        }
    }

    /// The squares of a random walk have a tour, and often few others, at sizes past backtracking.
    #[test]
    fn never_denies_the_walk_that_shaped_the_board() {
        for seed in 0..50_000 {
            let mut random = Random::new(seed);
            let mut setup = Setup { seed, ..Setup::new(3 + random.below(5), 5 + random.below(5)) };
            let mut left = reference::open_squares(&setup);
            let mut here = left.remove(random.below(left.len()));
            setup.start = Some(here);
            loop {
                let onward: Vec<usize> = (0..left.len()).filter(|&to| left[to].is_knight_move_from(here)).collect();
                let Some(&next) = onward.get(random.below(onward.len())) else { break };
                here = left.remove(next);
            }
            (setup.end, setup.blocked) = (Some(here).filter(|_| seed % 2 == 0), left);
            assert!(unjoined(&setup).is_some_and(joins), "{setup:?}");
        }
    }

    #[test]
    fn a_spent_budget_is_no_proof() {
        let setup = Setup { closed: true, ..Setup::new(4, 12) };
        assert!(matches!(unjoined(&setup).unwrap().search(1000, &mut |_| ()), Err(Stop::Undecided)));
    }
}
