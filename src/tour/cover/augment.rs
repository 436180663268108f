//! Completes a cover. The knight's graph is bipartite, so this is a matching, grown by augmenting paths.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::graph::opposite;
use super::links::Cover;
use crate::error::{Error, try_vec};

/// How many squares a search looks at before it counts as a long one.
const NEARBY: usize = 600;
const UNSEEN: u8 = u8::MAX;
const SOURCE: u8 = 8;

/// Shows that no cover exists: these cells, all of one colour, need more links than they can get.
#[derive(Default)]
pub struct Shortage {
    pub cells: Vec<usize>,
    /// How many links they lack, which is more than the free ends excuse.
    pub missing: usize,
}

enum Outcome {
    Augmented,
    TooFar,
    Exhausted,
}

pub struct Augmenter {
    /// For each cell that the current search has reached, the direction back towards its source.
    back: Vec<u8>,
    reached: Vec<u32>,
    queue: BinaryHeap<Reverse<(u32, u32)>>,
}

impl Augmenter {
    pub fn new(area: usize) -> Result<Augmenter, Error> {
        Ok(Augmenter { back: try_vec(UNSEEN, area)?, reached: Vec::new(), queue: BinaryHeap::new() })
    }

    /// Adds links until only the free ends lack one.
    pub fn repair(&mut self, cover: &mut Cover) -> Result<(), Shortage> {
        let mut needy = std::mem::take(&mut cover.needy);
        needy.sort_unstable();
        needy.dedup();
        // Short paths go first: they are cheap, and they find a shortage from its small side.
        let outcome = self.sweep(cover, &mut needy, false).and_then(|()| self.sweep(cover, &mut needy, true));
        cover.needy = needy;
        outcome
    }

    fn sweep(&mut self, cover: &mut Cover, needy: &mut Vec<usize>, far: bool) -> Result<(), Shortage> {
        needy.retain(|&cell| cover.lacks(cell) > 0);
        let missing: usize = needy.iter().map(|&cell| cover.lacks(cell)).sum();
        let mut paths_wanted = missing.saturating_sub(cover.graph.free_ends.iter().sum()) / 2;
        let mut shortages = [Shortage::default(), Shortage::default()];
        for (index, &cell) in needy.iter().enumerate() {
            while paths_wanted > 0 && cover.lacks(cell) > 0 {
                let goal = if far { nearest_partner(cover, cell, &needy[index..]) } else { None };
                match self.search(cover, cell, if far { usize::MAX } else { NEARBY }, goal) {
                    Outcome::Augmented => paths_wanted -= 1,
                    Outcome::TooFar => break,
                    Outcome::Exhausted => {
                        let colour = cover.graph.colour(cell);
                        let shortage = &mut shortages[colour];
                        let reached = self.reached.iter().map(|&cell| cell as usize);
                        shortage.cells.extend(reached.filter(|&cell| cover.graph.colour(cell) == colour));
                        shortage.missing += cover.lacks(cell);
                        if shortage.missing <= cover.graph.free_ends[colour] {
                            break;
                        }
                        shortage.cells.sort_unstable();
                        shortage.cells.dedup();
                        shortage.missing = shortage.cells.iter().map(|&cell| cover.lacks(cell)).sum();
                        return Err(std::mem::take(shortage));
                    }
                }
            }
        }
        Ok(())
    }

    /// Follows unused moves and loose links by turns: breadth first, or straight for `goal` if there is one.
    fn search(&mut self, cover: &mut Cover, source: usize, limit: usize, goal: Option<usize>) -> Outcome {
        self.reached.drain(..).for_each(|cell| self.back[cell as usize] = UNSEEN);
        self.queue.clear();
        self.reach(source, SOURCE);
        self.queue.push(Reverse((0, source as u32)));
        while let Some(Reverse((_, cell))) = self.queue.pop() {
            if self.reached.len() > limit {
                return Outcome::TooFar;
            }
            cover.work += 4;
            for gained in cover.unused_moves(cell as usize) {
                if !self.reach(gained.to, opposite(gained.direction) as u8) {
                    continue;
                }
                if cover.lacks(gained.to) > 0 && self.flip(cover, gained.to) {
                    return Outcome::Augmented;
                }
                for lost in cover.loose_links(gained.to) {
                    if self.reach(lost.to, opposite(lost.direction) as u8) {
                        let rank = goal.map_or(self.reached.len() as u32, |goal| distance(cover, lost.to, goal));
                        self.queue.push(Reverse((rank, lost.to as u32)));
                    }
                }
            }
        }
        Outcome::Exhausted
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

    /// Swaps links and unused moves along the path from `last` back to the source, and along its turned copies.
    /// Where the path gets in the way of a copy, it changes nothing and returns false.
    fn flip(&self, cover: &mut Cover, last: usize) -> bool {
        let strides = cover.graph.strides;
        let back = |cell: usize| (self.back[cell] != SOURCE).then(|| strides.step(cell, self.back[cell].into()));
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

fn nearest_partner(cover: &Cover, cell: usize, needy: &[usize]) -> Option<usize> {
    let colour = cover.graph.colour(cell);
    let partners = needy.iter().filter(|&&other| cover.lacks(other) > 0 && cover.graph.colour(other) != colour);
    partners.take(1000).copied().min_by_key(|&other| distance(cover, cell, other))
}

fn distance(cover: &Cover, from: usize, to: usize) -> u32 {
    cover.graph.board.square(from).spread(cover.graph.board.square(to))
}
