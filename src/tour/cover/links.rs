//! The links of a cover, and the changes that can be made to them.

use super::graph::{Directions, Graph, Move};
use super::tiles::Tiling;
use crate::error::{Error, try_vec};
use crate::random::Random;

/// A long search is summed up in the last of these.
const MAX_RECORDED: usize = 400;

pub struct Cover {
    pub graph: Graph,
    pub links: Vec<Directions>,
    /// The links that the search has decided on. Nothing else may drop them.
    pub pinned: Vec<Directions>,
    /// Includes every cell that lacks a link.
    pub needy: Vec<usize>,
    /// The tiles that most of the links came from, if they did. It only makes walks quicker.
    pub tiling: Option<Tiling>,
    /// Counts the squares visited, so that a budget means the same on every machine.
    pub work: u64,
    /// If it is wanted, the links after each change of the pieces, one cover after another.
    pub history: Option<Vec<Directions>>,
}

impl Cover {
    /// A cover with no links yet.
    pub fn new(graph: Graph) -> Result<Cover, Error> {
        let area = graph.board.area();
        Ok(Cover {
            graph,
            links: try_vec(0, area)?,
            pinned: try_vec(0, area)?,
            needy: Vec::new(),
            tiling: None,
            work: 0,
            history: None,
        })
    }

    pub fn record(&mut self) {
        if let Some(history) = self.history.as_mut().filter(|history| !history.ends_with(&self.links)) {
            history.truncate((MAX_RECORDED - 1) * self.links.len());
            history.extend(&self.links);
        }
    }

    #[inline]
    pub fn lacks(&self, cell: usize) -> usize {
        usize::from(self.graph.quota[cell]) - self.links[cell].count_ones() as usize
    }

    pub fn unused_moves(&self, cell: usize) -> impl Iterator<Item = Move> + use<> {
        self.graph.strides.steps(cell, self.graph.moves[cell] & !self.links[cell])
    }

    #[inline]
    pub fn loose_links(&self, cell: usize) -> impl Iterator<Item = Move> + use<> {
        self.graph.strides.steps(cell, self.links[cell] & !self.pinned[cell])
    }

    pub fn link(&mut self, step: Move) {
        step.add_to(&mut self.links);
    }

    pub fn unlink(&mut self, step: Move) {
        step.remove_from(&mut self.links);
    }

    /// Drops the links that `cell` has beyond its quota. The cover then needs repair.
    pub fn trim(&mut self, cell: usize) {
        for spare in self.loose_links(cell).skip(self.graph.quota[cell].into()) {
            self.unlink(spare);
            self.needy.push(spare.to);
        }
    }

    /// Links `cell` to the neighbours that have the fewest other chances.
    pub fn link_greedily(&mut self, cell: usize, random: &mut Random) {
        while self.lacks(cell) > 0 {
            let offers = |cell: usize| self.unused_moves(cell).filter(|step| self.lacks(step.to) > 0);
            let slack = |step: &Move| 4 * (2 + offers(step.to).count() - self.lacks(step.to)) + random.below(6);
            match offers(cell).min_by_key(slack) {
                Some(step) => self.link(step),
                None => return self.needy.push(cell),
            }
        }
    }

    /// Whether the search may still pin a link at `cell`.
    pub fn can_pin(&self, cell: usize) -> bool {
        (self.pinned[cell].count_ones() as u8) < self.graph.quota[cell]
    }

    /// Makes `step` a link that stays, and drops others to make room. The cover then needs repair.
    pub fn pin(&mut self, step: Move, random: &mut Random) {
        self.unlink(step);
        for cell in [step.from, step.to] {
            let choice = random.below(self.loose_links(cell).count());
            if let Some(dropped) = self.loose_links(cell).nth(choice).filter(|_| self.lacks(cell) == 0) {
                self.unlink(dropped);
                self.needy.push(dropped.to);
            }
        }
        self.link(step);
        step.add_to(&mut self.pinned);
    }

    /// Takes `step` out of the graph. The cover then needs repair.
    pub fn ban(&mut self, step: Move) {
        self.unlink(step);
        step.remove_from(&mut self.graph.moves);
        self.needy.extend([step.from, step.to]);
    }

    /// The cells of the piece that `first` is in, outwards from it.
    pub fn piece(&self, first: usize) -> impl Iterator<Item = usize> {
        self.graph.strides.chain(&self.links, first)
    }
}
