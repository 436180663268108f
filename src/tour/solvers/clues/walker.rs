//! Counts or lists tours by walking them from the start, and remembers how many ways there are on from where it has been.

use super::completions::{Completions, Wanted};
use super::places::Layout;
use crate::tour::PlainProblem;
use crate::tour::proofs::counting;
use crate::tour::solvers::set::Set;

/// With fewer squares left, walking is quicker than looking up the memo.
const MIN_STEPS_MEMOISED: usize = 8;
const MAX_MEMO_SLOTS: u64 = 1 << 20;

/// All of a walk that bears on how it can go on: the squares left, and where the knight is.
#[derive(Clone, Copy, PartialEq)]
struct WalkState<const WORDS: usize> {
    left: Set<WORDS>,
    at: u16,
    /// The start of a closed tour.
    home: u16,
}

struct Walker<'a, const WORDS: usize> {
    layout: &'a Layout<'a, WORDS>,
    moves: &'a [Set<WORDS>],
    /// For each step, the squares that the clues and the ends allow it.
    allowed: &'a [Set<WORDS>],
    /// The memo: the ways to finish from some walks. A newer walk takes the slot of an older one with the same hash.
    known: Vec<Option<(WalkState<WORDS>, u64)>>,
    /// The square of each step so far.
    path: Vec<usize>,
    wanted: Wanted,
    found: Completions,
    work_left: u64,
}

/// The problem has two squares or more, and no symmetry.
pub fn walk_all<const WORDS: usize>(layout: &Layout<WORDS>, wanted: Wanted, budget: u64) -> Completions {
    let Some(places) = layout.beginnings(&mut 0).pop() else {
        return Completions { is_all: true, ..Completions::default() };
    };
    let problem = layout.problem;
    let allowed = &places.sets[..];
    let steps = layout.squares.len();
    let slots = (budget / 8).min(4 << (steps / 2).min(32)).clamp(1, MAX_MEMO_SLOTS).next_power_of_two();
    let mut walker = Walker {
        layout,
        moves: &layout.moves,
        allowed,
        known: vec![None; slots as usize],
        path: vec![0; steps],
        wanted,
        found: Completions::default(),
        work_left: budget / WORDS as u64,
    };
    let may_start =
        |&at: &usize| counting::check(&PlainProblem { start: Some(layout.squares[at]), ..problem.clone() }).is_ok();
    let is_all = allowed[0].iter().filter(may_start).all(|at| {
        let (home, lasts) = if problem.closed { (at, layout.moves[at]) } else { (0, layout.all) };
        let walk = WalkState { left: layout.all - Set::of(at), at: at as u16, home: home as u16 };
        // With `KEEPS` as a constant, a count does not pay for what only a list needs.
        let go_on = if wanted.tours { Walker::go_on::<true> } else { Walker::go_on::<false> };
        go_on(&mut walker, walk, 1, lasts & allowed[steps - 1])
    });
    Completions { count: walker.found.count.min(wanted.count), is_all, ..walker.found }
}

impl<const WORDS: usize> Walker<'_, WORDS> {
    /// Counts the ways to take `step` and all after it, which end on one of `lasts`. False if the count is to stop.
    fn go_on<const KEEPS: bool>(&mut self, walk: WalkState<WORDS>, step: usize, lasts: Set<WORDS>) -> bool {
        let moves = self.moves;
        let onward = moves[usize::from(walk.at)] & walk.left;
        let steps_left = self.allowed.len() - step;
        if KEEPS {
            self.note(step - 1, walk.at.into());
        }
        if steps_left == 1 {
            let last = onward & lasts;
            self.found.count += u64::from(!last.is_empty());
            if KEEPS {
                last.first().into_iter().for_each(|last| self.note(step, last));
            }
            return self.found.count < self.wanted.count;
        }

        // The knight's next squares, by their number of onward moves. One with a single move must come next, or last.
        let mut by_ways = [Set::EMPTY; 4];
        for next in onward.iter() {
            match (moves[next] & walk.left).len() as usize {
                0 => return true,
                ways => by_ways[(ways - 1).min(3)] = by_ways[(ways - 1).min(3)] | Set::of(next),
            }
        }
        let dead_ends = by_ways[0];

        // A look in the memo is mostly a cache miss, which is slow. Beside a dead end the next move is nearly forced, so
        // walking on is quicker.
        let slot = (steps_left >= MIN_STEPS_MEMOISED && dead_ends.is_empty()).then(|| self.slot(walk));
        let before = self.found.count;
        // Tours that are to be kept must be walked, so a list takes only "none" from the memo.
        if let Some(slot) = slot
            && let Some((_, ways)) = self.known[slot].filter(|known| known.0 == walk)
            && (ways == 0 || !KEEPS)
        {
            self.found.count = before.saturating_add(ways);
            return self.found.count < self.wanted.count;
        }
        if self.work_left == 0 {
            return false;
        }
        self.work_left -= 1;

        // Those with the fewest ways on go first, so that a count that stops early has found some.
        for group in by_ways {
            for next in (group & self.allowed[step]).iter() {
                let left = walk.left - Set::of(next);
                let passed = dead_ends - Set::of(next);
                let lasts = if passed.is_empty() { lasts & left } else { lasts & passed };
                if passed.len() < 2
                    && !lasts.is_empty()
                    && !self.go_on::<KEEPS>(WalkState { left, at: next as u16, ..walk }, step + 1, lasts)
                {
                    return false;
                }
            }
        }
        if let Some(slot) = slot {
            self.known[slot] = Some((walk, self.found.count - before));
        }
        true
    }

    /// Notes a step's square, and keeps the tour at its last step.
    fn note(&mut self, step: usize, square: usize) {
        self.path[step] = square;
        if step + 1 == self.path.len() {
            self.found.tours.push(self.layout.tour(self.path.iter().copied()));
        }
    }

    fn slot(&self, walk: WalkState<WORDS>) -> usize {
        let mix = |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (mix(walk.left.0.into_iter().fold(0, mix), walk.at.into()) >> 40) as usize & (self.known.len() - 1)
    }
}
