//! The exact search, for covers whose pieces will not join.
//!
//! A tour must leave every piece by some move. So pin one such move, repair the cover around it, and
//! join again. If that fails, work out which pins are to blame, go back to the latest of them and ban
//! it for as long as the others stand. A failure with no pin to blame proves that there is no tour.
//!
//! In a tight corridor one repair can shift links along its whole length, and split off as many loops as the pin
//! joined. So a search that drags on pauses once to descend, which undoes such repairs.

use super::cover::{Cover, Move};
use super::engine::{Engine, Stop};
use super::proofs::{Argument, Proof};
use crate::random::Random;
use crate::sort::HeapSort;

/// Failures before the first restart. Each run is allowed more, so that in the end one runs to completion.
const FIRST_RUN: usize = 20;
/// With a budget of fewer passes over the board, a descent is not worth its copies of the cover.
const MIN_PASSES: u64 = 512;
/// A descent forces a move up to this many moves from a piece, since what holds the piece may lie beside it.
const FURTHEST_STRAY: usize = 2;
/// One time in this many, a descent accepts an extra piece, to get out of a dead end.
const SETBACK_ODDS: usize = 50;

/// Indices of pins that cannot all stand, in order.
pub type Blame = Vec<usize>;

impl Engine {
    /// Searches until the cover's count of work reaches `budget`. `progress` hears what share is spent.
    pub fn search(&mut self, budget: u64, progress: &mut dyn FnMut(f64)) -> Result<(), Stop> {
        let (mut failures, mut allowed, mut just_failed) = (0, FIRST_RUN, false);
        let mut may_descend = budget / MIN_PASSES > self.cover.links.len() as u64;
        loop {
            let stuck = self.pieces.minor();
            let Some(&smallest) = stuck.first() else { return Ok(()) };
            if self.cover.work > budget {
                return Err(Stop::Undecided);
            }
            progress(self.cover.work as f64 / budget as f64);
            let suspect: Vec<usize> = self.cover.piece(smallest).collect();
            // Mending every piece at once saves a pass over the board for each; after a failure, one at a time finds its cause.
            let mut outcome = self.leave(if just_failed { &stuck[..1] } else { &stuck });
            just_failed = outcome.is_err();
            while let Err(mut blame) = outcome {
                let Some(latest) = blame.pop() else {
                    let squares = suspect.into_iter().map(|cell| self.cover.graph.board.square(cell));
                    return Err(Proof::new(Argument::Exhausted, squares).into());
                };
                let refuted = self.pins[latest];
                self.keep_pins(latest);
                self.cover.ban(refuted);
                self.bans.push((refuted, blame));
                failures += 1;
                outcome = self.repair();
            }
            if failures > allowed {
                (failures, allowed) = (0, allowed + allowed / 4);
                self.keep_pins(0);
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
        let Some(end) = end.filter(|_| graph.free_ends != [0, 0]) else { return false };
        let asked = (graph.free_ends, graph.quota[end]);
        (graph.free_ends, graph.quota[end]) = ([0, 0], 2);
        self.cover.needy.push(end);
        let is_joined = self.descend(allowance);
        if is_joined {
            self.cover.graph.quota[end] = 1;
            self.cover.trim(end);
            self.cover.needy.push(end);
        } else {
            self.cover.needy.pop();
        }
        (self.cover.graph.free_ends, self.cover.graph.quota[end]) = asked;
        is_joined
    }

    /// Disturbs the cover at random, and keeps the changes that add no piece. Unless that ends in one piece, it puts
    /// back the cover and its count of work, so it costs the exact search no tour and no proof. No pin may stand.
    fn descend(&mut self, allowance: u64) -> bool {
        let copy = |cover: &Cover| (cover.links.clone(), cover.needy.clone());
        let (original, work) = (copy(&self.cover), self.cover.work);
        let mut random = Random::new(work);
        let (mut kept, mut stuck, mut count) = (original.clone(), Vec::new(), usize::MAX);
        let mut is_cover = self.augmenter.repair(&mut self.cover).is_ok();
        let limit = if is_cover { work + allowance } else { 0 };
        while self.cover.work < limit {
            if is_cover {
                self.pieces.relabel(&mut self.cover);
                self.pieces.join_all(&mut self.cover);
            }
            let setback = usize::from(random.below(SETBACK_ODDS) == 0);
            if is_cover && self.pieces.count() - setback <= count {
                (kept, stuck, count) = (copy(&self.cover), self.pieces.minor(), self.pieces.count());
            } else {
                (self.cover.links, self.cover.needy) = kept.clone();
            }
            let Some(&first) = stuck.get(random.below(stuck.len())) else { return true };
            is_cover = self.disturb(first, &mut random);
        }
        ((self.cover.links, self.cover.needy), self.cover.work) = (original, work);
        false
    }

    /// Forces a move on or near the piece that holds `first`. Returns whether that gave a cover.
    fn disturb(&mut self, first: usize, random: &mut Random) -> bool {
        let cover = &mut self.cover;
        let size = cover.piece(first).count();
        cover.work += size as u64;
        let mut cell = cover.piece(first).nth(random.below(size)).unwrap_or(first);
        for _ in 0..random.below(FURTHEST_STRAY + 1) {
            let choice = random.below(cover.graph.moves_from(cell).count());
            cell = cover.graph.moves_from(cell).nth(choice).map_or(cell, |step| step.to);
        }
        let choice = random.below(cover.unused_moves(cell).count());
        let Some(step) = cover.unused_moves(cell).nth(choice) else { return false };
        cover.pin(step, random);
        let is_cover = self.augmenter.repair(cover).is_ok();
        step.remove_from(&mut cover.pinned);
        is_cover
    }

    /// Pins a move out of each of the pieces that hold `cells`.
    fn leave(&mut self, cells: &[usize]) -> Result<(), Blame> {
        let exits: Vec<Move> = cells.iter().map(|&cell| self.choose_exit(cell)).collect::<Result<_, _>>()?;
        for exit in exits {
            let is_new = !exit.is_in(&self.cover.pinned);
            if is_new && self.can_pin(exit) {
                self.cover.pin(exit, &mut self.random);
                self.pins.push(exit);
                self.repair()?;
            }
        }
        Ok(())
    }

    fn choose_exit(&mut self, first: usize) -> Result<Move, Blame> {
        let piece = self.pieces.of(first);
        let mut exits: Vec<Move> = self.cover.piece(first).flat_map(|cell| self.cover.unused_moves(cell)).collect();
        exits.retain(|exit| self.pieces.of(exit.to) != piece);
        let (usable, shut): (Vec<Move>, Vec<Move>) = exits.into_iter().partition(|&exit| self.can_pin(exit));
        if !usable.is_empty() {
            return Ok(usable[self.random.below(usable.len())]);
        }
        let mut full: Vec<usize> =
            shut.iter().map(|exit| if self.cover.can_pin(exit.from) { exit.to } else { exit.from }).collect();
        let mut inside: Vec<usize> = self.cover.piece(first).collect();
        full.heap_sort();
        inside.heap_sort();
        let has = |cells: &[usize], cell: usize| cells.binary_search(&cell).is_ok();
        Err(self.blame(
            |pin| has(&full, pin.from) || has(&full, pin.to),
            |ban| has(&inside, ban.from) != has(&inside, ban.to),
        ))
    }

    fn can_pin(&self, step: Move) -> bool {
        self.cover.can_pin(step.from) && self.cover.can_pin(step.to)
    }

    /// A shortage comes from bans on its cells' moves, and from pins that take their neighbours elsewhere.
    fn repair(&mut self) -> Result<(), Blame> {
        self.cover.work += (self.pins.len() + self.bans.len()) as u64;
        self.augmenter.repair(&mut self.cover).map_err(|shortage| {
            let short = |cell: usize| shortage.cells.binary_search(&cell).is_ok();
            let touches = |step: Move| short(step.from) || short(step.to);
            let could_help = |cell: usize| self.cover.unused_moves(cell).any(|step| short(step.to));
            self.blame(|pin| !touches(pin) && (could_help(pin.from) || could_help(pin.to)), touches)
        })
    }

    fn blame(&self, pin_matters: impl Fn(Move) -> bool, ban_matters: impl Fn(Move) -> bool) -> Blame {
        let mut blame = Blame::new();
        blame.extend((0..self.pins.len()).filter(|&index| pin_matters(self.pins[index])));
        blame.extend(self.bans.iter().filter(|(ban, _)| ban_matters(*ban)).flat_map(|(_, causes)| causes));
        blame.heap_sort();
        blame.dedup();
        blame
    }

    /// Lifts every later pin, and the bans that rest on them. The links stay, so no joins are lost.
    fn keep_pins(&mut self, count: usize) {
        self.pins.drain(count..).for_each(|pin| pin.remove_from(&mut self.cover.pinned));
        for (ban, _) in self.bans.extract_if(.., |(_, causes)| causes.last() >= Some(&count)) {
            ban.add_to(&mut self.cover.graph.moves);
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::tour::cover::Graph;
    use crate::tour::proofs::counting;
    use crate::tour::{Problem, Reason, Setup, reference};

    /// An engine that has only a cover, after only the counts that a graph needs. `None` if it gets no such cover.
    fn unjoined(setup: &Setup) -> Option<Engine> {
        let problem = Problem::new(setup.clone()).ok().filter(|it| it.open_count() > 1)?;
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

    fn assert_agrees_with_backtracking(setup: &Setup) {
        if let Some(engine) = unjoined(setup) {
            assert_eq!(joins(engine), reference::has_tour(setup), "{setup:?}");
        }
    }

    proptest! {
        #![proptest_config(reference::seeded(6000))]

        #[test]
        fn agrees_with_backtracking_on_odd_shapes(setup in reference::small_setups()) {
            assert_agrees_with_backtracking(&setup);
        }

        #[test]
        fn a_descent_joins_the_cover_or_leaves_it_as_it_was(setup in reference::small_setups()) {
            let Some(mut engine) = unjoined(&setup) else { return Ok(()) };
            let state = |it: &Cover| (it.links.clone(), it.needy.clone(), it.work);
            let before = state(&engine.cover);
            let is_joined = engine.descend_by_loop(2000) || engine.descend(2000);
            assert!(is_joined || state(&engine.cover) == before);
            engine.pieces.relabel(&mut engine.cover);
            assert!(!is_joined || engine.pieces.count() == 1);
            assert_eq!(joins(engine), reference::has_tour(&setup));
        }
    }

    #[test]
    fn agrees_with_backtracking_between_all_ends_of_narrow_boards() {
        for (rows, cols) in [(3, 6), (3, 7), (3, 8), (4, 4), (4, 5)] {
            let squares = reference::open_squares(&Setup::new(rows, cols));
            for (index, &start) in squares.iter().enumerate() {
                for end in squares[..index].iter().copied().map(Some).chain([None]) {
                    let setup = Setup { start: Some(start), end, ..Setup::new(rows, cols) };
                    assert_agrees_with_backtracking(&setup);
                }
            }
        }
    }

    /// Tours are scarce here, so the search must back out of wrong pins without banning a right one.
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
