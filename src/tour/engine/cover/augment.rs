//! Completes a cover. The knight's graph is bipartite, so this is a matching, grown by augmenting paths.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::links::Cover;
use crate::Square;
use crate::board::{ByColour, Direction};
use crate::error::{Error, try_vec};

/// How many squares a search looks at before it counts as a long one.
const NEARBY: usize = 600;
/// The distances within which [`Augmenter::pair_off`] looks for partners, in turn.
const RADII: [u32; 6] = [8, 20, 50, 128, 512, 8192];
/// Within this [`Square::squared_distance`] of its goal, even a hasty search tries every move.
const CLOSE: u32 = 50;
/// In [`Augmenter::back`], a cell that the search has not reached.
const UNSEEN: u8 = u8::MAX;
/// In [`Augmenter::back`], the cell that the search began at.
const SOURCE: u8 = 8;

/// Shows that no cover exists, as in Hall's theorem: these cells, all of one colour, need more links than they can get.
#[derive(Default)]
pub struct Shortage {
    pub cells: Vec<usize>,
    /// How many links they lack, which is more than the free ends excuse.
    pub missing: usize,
}

/// The order in which a search for an augmenting path visits cells.
#[derive(Clone, Copy)]
enum Target {
    /// Breadth first.
    Around,
    /// Nearest to the goal first.
    Towards(Square),
    /// The same, without the moves that lead away, so a failure proves nothing.
    Hastily(Square),
}

enum Progress {
    Augmented,
    TooFar,
    Exhausted,
}

pub struct Augmenter {
    /// For each cell that the current search has reached, the direction back towards its source.
    back: Vec<u8>,
    reached: Vec<u32>,
    /// The cells to visit, lowest rank first. Each entry has the rank in its high 32 bits and the cell in its low.
    queue: BinaryHeap<Reverse<u64>>,
}

impl Augmenter {
    pub fn new(area: usize) -> Result<Augmenter, Error> {
        Ok(Augmenter { back: try_vec(UNSEEN, area)?, reached: Vec::new(), queue: BinaryHeap::new() })
    }

    /// A head start for [`Augmenter::repair`] where many cells lack a link and few are neighbours. Close pairs go first,
    /// which keeps the paths short, and each search heads straight for its partner.
    pub fn pair_off(&mut self, cover: &mut Cover) {
        let mut deficient = take_deficient(cover);
        for radius in RADII {
            deficient.retain(|&cell| cover.deficit(cell) > 0);
            for (index, &cell) in deficient.iter().enumerate() {
                if cover.deficit(cell) > 0
                    && let Some(partner) = nearest_partner(cover, cell, &deficient[index..], radius * radius)
                {
                    self.search(cover, cell, NEARBY + 8 * radius as usize, Target::Hastily(partner));
                }
            }
        }
        cover.deficient = deficient;
    }

    /// Adds links until only the free ends lack one.
    pub fn repair(&mut self, cover: &mut Cover) -> Result<(), Shortage> {
        let mut deficient = take_deficient(cover);
        // Short paths go first: they are cheap, and they find a shortage from its small side.
        let outcome = self.sweep(cover, &mut deficient, false).and_then(|()| self.sweep(cover, &mut deficient, true));
        cover.deficient = deficient;
        outcome
    }

    /// Searches from each deficient cell in turn. Unless `far`, a search gives up after [`NEARBY`] squares.
    fn sweep(&mut self, cover: &mut Cover, deficient: &mut Vec<usize>, far: bool) -> Result<(), Shortage> {
        deficient.retain(|&cell| cover.deficit(cell) > 0);
        let missing: usize = deficient.iter().map(|&cell| cover.deficit(cell)).sum();
        // Each augmenting path adds a link at both of its ends.
        let mut paths_wanted = missing.saturating_sub(cover.graph.free_ends.total()) / 2;
        let mut shortages = ByColour::<Shortage>::default();
        for (index, &cell) in deficient.iter().enumerate() {
            while paths_wanted > 0 && cover.deficit(cell) > 0 {
                let goal = if far { nearest_partner(cover, cell, &deficient[index..], u32::MAX) } else { None };
                let limit = if far { usize::MAX } else { NEARBY };
                match self.search(cover, cell, limit, goal.map_or(Target::Around, Target::Towards)) {
                    Progress::Augmented => paths_wanted -= 1,
                    Progress::TooFar => break,
                    Progress::Exhausted => {
                        let colour = cover.graph.colour(cell);
                        let shortage = &mut shortages[colour];
                        let reached = self.reached.iter().map(|&cell| cell as usize);
                        shortage.cells.extend(reached.filter(|&cell| cover.graph.colour(cell) == colour));
                        shortage.missing += cover.deficit(cell);
                        if shortage.missing <= cover.graph.free_ends[colour] {
                            break;
                        }
                        shortage.cells.sort_unstable();
                        shortage.cells.dedup();
                        shortage.missing = shortage.cells.iter().map(|&cell| cover.deficit(cell)).sum();
                        return Err(std::mem::take(shortage));
                    }
                }
            }
        }
        Ok(())
    }

    /// Follows unused moves and unfixed links by turns, until it meets a cell that lacks a link.
    fn search(&mut self, cover: &mut Cover, source: usize, limit: usize, aim: Target) -> Progress {
        self.reached.drain(..).for_each(|cell| self.back[cell as usize] = UNSEEN);
        self.queue.clear();
        self.reach(source, SOURCE);
        self.queue.push(Reverse(source as u64));
        while let Some(Reverse(entry)) = self.queue.pop() {
            if self.reached.len() > limit {
                return Progress::TooFar;
            }
            cover.work += 4;
            let cell = entry as u32 as usize;
            let here = cover.graph.board.square(cell);
            for gained in cover.unused_moves(cell) {
                let there = here.leap(gained.direction);
                if let Target::Hastily(goal) = aim
                    && there.squared_distance(goal) > here.squared_distance(goal).max(CLOSE)
                {
                    continue;
                }
                if !self.reach(gained.to, gained.direction.opposite().index() as u8) {
                    continue;
                }
                if cover.deficit(gained.to) > 0 && self.flip(cover, gained.to) {
                    return Progress::Augmented;
                }
                for lost in cover.unfixed_links(gained.to) {
                    if self.reach(lost.to, lost.direction.opposite().index() as u8) {
                        let rank = match aim {
                            Target::Around => self.reached.len() as u32,
                            Target::Towards(goal) | Target::Hastily(goal) => {
                                there.leap(lost.direction).squared_distance(goal)
                            }
                        };
                        self.queue.push(Reverse(u64::from(rank) << 32 | lost.to as u64));
                    }
                }
            }
        }
        Progress::Exhausted
    }

    /// Whether the cell is new to this search.
    fn reach(&mut self, cell: usize, back: u8) -> bool {
        let new = self.back[cell] == UNSEEN;
        if new {
            self.back[cell] = back;
            self.reached.push(cell as u32);
        }
        new
    }

    /// Swaps links and unused moves along the path from `last` back to the source, and, for a symmetric
    /// tour, along its turned copies.
    /// Where the path gets in the way of a copy, it changes nothing and returns false.
    fn flip(&self, cover: &mut Cover, last: usize) -> bool {
        let strides = cover.graph.strides;
        let back = |cell: usize| {
            (self.back[cell] != SOURCE).then(|| strides.step(cell, Direction::new(self.back[cell].into())))
        };
        let path = || std::iter::successors(back(last), |step| back(step.to));
        let toggle = |cover: &mut Cover| {
            for step in path() {
                cover.graph.copies(step).for_each(|copy| copy.toggle_in(&mut cover.links));
            }
        };
        toggle(cover);
        let is_within_quota = |cell: usize| cover.links[cell].count_ones() <= cover.graph.quota[cell].into();
        let is_sound = is_within_quota(last)
            && path()
                .enumerate()
                .all(|(at, step)| step.is_in(&cover.links) == (at % 2 == 0) && is_within_quota(step.to));
        if !is_sound {
            toggle(cover);
        }
        is_sound
    }
}

/// The cells that may lack a link, in order and without repeats.
fn take_deficient(cover: &mut Cover) -> Vec<usize> {
    let mut deficient = std::mem::take(&mut cover.deficient);
    deficient.sort_unstable();
    deficient.dedup();
    deficient
}

/// The nearest cell of the other colour that lacks a link, if its squared distance is under `bound`. `deficient` is in
/// order, from `cell` on.
fn nearest_partner(cover: &Cover, cell: usize, deficient: &[usize], mut bound: u32) -> Option<Square> {
    let here = cover.graph.board.square(cell);
    let mut nearest = None;
    for &other in deficient {
        let there = cover.graph.board.square(other);
        if here.gap(there).0.pow(2) >= bound {
            break;
        }
        if here.squared_distance(there) < bound && there.colour() != here.colour() && cover.deficit(other) > 0 {
            (nearest, bound) = (Some(there), here.squared_distance(there));
        }
    }
    nearest
}
