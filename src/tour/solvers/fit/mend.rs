//! Gives a loose cell, which has one link, a second or none. It finds the cheapest augmenting path by Dijkstra's search,
//! and that path may also open and block squares.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::sketch::Sketch;
use crate::tour::engine::cover::Graph;

/// A path avoids the cells of this many of its latest steps. Older ones are checked only once it is whole.
const REMEMBERED: usize = 3;

/// How a cell came to be the loose one: the link `from`–`via` is toggled, and then `via`–cell unless they are one.
#[derive(Clone, Copy)]
struct Step {
    cost: i32,
    from: usize,
    via: usize,
}

const UNSEEN: Step = Step { cost: i32::MAX, from: 0, via: 0 };

pub struct Mender {
    steps: Vec<Step>,
    reached: Vec<usize>,
    /// Counts the cells that have been expanded.
    pub work: usize,
}

impl Mender {
    pub fn new(area: usize) -> Mender {
        Mender { steps: vec![UNSEEN; area], reached: Vec::new(), work: 0 }
    }

    /// Toggles links from `source` on, each of which makes the next cell the loose one, until it meets a cell that was loose
    /// already. Each step costs 1, and each unit of worth that is lost costs `weight`. False if that costs over `limit`.
    pub fn mend(&mut self, graph: &Graph, sketch: &mut Sketch, source: usize, weight: i32, limit: i32) -> bool {
        self.reached.drain(..).for_each(|cell| self.steps[cell] = UNSEEN);
        self.steps[source] = Step { cost: 0, from: source, via: source };
        self.reached.push(source);
        let mut queue = BinaryHeap::from([Reverse(source as u64)]);
        while let Some(Reverse(entry)) = queue.pop() {
            let (cost, cell) = ((entry >> 32) as i32, entry as u32 as usize);
            if cost != self.steps[cell].cost {
                continue;
            }
            if cell != source && sketch.degree(cell) == 1 {
                if self.flip(sketch, source, cell) {
                    return true;
                }
                self.steps[cell] = UNSEEN;
                continue;
            }
            self.work += 1;
            let mut recent = [[source; 2]; REMEMBERED + 1];
            let mut back = cell;
            for pair in &mut recent[1..] {
                *pair = [back, self.steps[back].via];
                back = self.steps[back].from;
            }
            let is_fresh = |cell: &usize| !recent.as_flattened().contains(cell);
            let mut offer = |via: usize, to: usize, loss: i32| {
                let cost = cost + 1 + weight * loss;
                if cost <= limit && cost < self.steps[to].cost && is_fresh(&to) {
                    self.steps[to] = Step { cost, from: cell, via };
                    self.reached.push(to);
                    queue.push(Reverse((cost as u64) << 32 | to as u64));
                }
            };
            let loss_without = |cell: usize| sketch.worths[cell].max(0);
            let loss_unlinking = |cell: usize| if sketch.degree(cell) == 1 { loss_without(cell) } else { 0 };
            for to in sketch.droppable(cell) {
                offer(to, to, loss_without(cell) + loss_unlinking(to));
            }
            let unused = graph.moves_from(cell).map(|step| step.to).filter(|&to| !sketch.is_linked(cell, to));
            for via in unused.filter(is_fresh) {
                match sketch.degree(via) {
                    0 => offer(via, via, (-sketch.worths[via]).max(0)),
                    1 => offer(via, via, 0),
                    _ => sketch.droppable(via).for_each(|to| offer(via, to, loss_unlinking(to))),
                }
            }
        }
        false
    }

    /// Toggles the links from `last` back to `source`, unless the path crosses itself.
    fn flip(&self, sketch: &mut Sketch, source: usize, last: usize) -> bool {
        let mut path = vec![last];
        let mut cell = last;
        while cell != source {
            path.extend([self.steps[cell].via, self.steps[cell].from]);
            cell = self.steps[cell].from;
        }
        path.dedup();
        let mut sorted = path.clone();
        sorted.sort_unstable();
        if sorted.windows(2).any(|pair| pair[0] == pair[1]) {
            return false;
        }
        let (dropped, made): (Vec<_>, Vec<_>) = path.windows(2).partition(|pair| sketch.is_linked(pair[0], pair[1]));
        dropped.into_iter().chain(made).for_each(|pair| sketch.toggle(pair[0], pair[1]));
        true
    }
}
