//! The links of a cover, and the changes that can be made to them.

use super::graph::{Graph, Move};
use super::tiles::Tiling;
use crate::board::Directions;
use crate::error::{Error, try_vec};
use crate::random::Random;

/// The most covers that the history keeps. After that, each new cover replaces the last.
const MAX_RECORDED: usize = 400;

pub struct Cover {
    pub graph: Graph,
    pub links: Vec<Directions>,
    /// The links that the search has decided on. Nothing else may drop them.
    pub fixed: Vec<Directions>,
    /// Every cell that has fewer links than its quota. It may also hold repeats, and cells that have been mended since.
    pub deficient: Vec<usize>,
    /// The tiles that most of the links came from, if they did. It only makes walks quicker.
    pub tiling: Option<Tiling>,
    /// Counts the squares visited, so that a budget means the same on every machine.
    pub work: u64,
    /// For the lesson on joining: a copy of `links` after each change of the pieces, end to end. `None` keeps none.
    pub history: Option<Vec<Directions>>,
}

impl Cover {
    /// A cover with no links yet.
    pub fn new(graph: Graph) -> Result<Cover, Error> {
        let area = graph.board.area();
        Ok(Cover {
            graph,
            links: try_vec(0, area)?,
            fixed: try_vec(0, area)?,
            deficient: Vec::new(),
            tiling: None,
            work: 0,
            history: None,
        })
    }

    /// Adds the present links to the history, if one is kept.
    pub fn record(&mut self) {
        if let Some(history) = self.history.as_mut().filter(|history| !history.ends_with(&self.links)) {
            history.truncate((MAX_RECORDED - 1) * self.links.len());
            history.extend(&self.links);
        }
    }

    /// How many links `cell` lacks.
    #[inline]
    pub fn deficit(&self, cell: usize) -> usize {
        usize::from(self.graph.quota[cell]) - self.links[cell].count_ones() as usize
    }

    #[inline]
    pub fn unused_moves(&self, cell: usize) -> impl Iterator<Item = Move> + use<> {
        self.graph.strides.steps(cell, self.graph.moves[cell] & !self.links[cell])
    }

    #[inline]
    pub fn unfixed_links(&self, cell: usize) -> impl Iterator<Item = Move> + use<> {
        self.graph.strides.steps(cell, self.links[cell] & !self.fixed[cell])
    }

    pub fn link(&mut self, step: Move) {
        step.add_to(&mut self.links);
    }

    pub fn unlink(&mut self, step: Move) {
        step.remove_from(&mut self.links);
    }

    /// Drops the links that `cell` has beyond its quota. The cover then needs repair.
    pub fn trim(&mut self, cell: usize) {
        for spare in self.unfixed_links(cell).skip(self.graph.quota[cell].into()) {
            self.unlink(spare);
            self.deficient.push(spare.to);
        }
    }

    /// Links `cell` to the neighbours that have the fewest other moves to spare, with a little noise to vary the tours.
    pub fn link_greedily(&mut self, cell: usize, random: &mut Random) {
        while self.deficit(cell) > 0 {
            let offers = |cell: usize| self.unused_moves(cell).filter(|step| self.deficit(step.to) > 0);
            let slack = |step: &Move| 4 * (2 + offers(step.to).count() - self.deficit(step.to)) + random.below(6);
            match offers(cell).min_by_key(slack) {
                Some(step) => self.link(step),
                None => return self.deficient.push(cell),
            }
        }
    }

    /// Whether the search may still fix a link at `cell`.
    pub fn can_fix(&self, cell: usize) -> bool {
        (self.fixed[cell].count_ones() as u8) < self.graph.quota[cell]
    }

    /// Makes `step` a link that stays, and drops others to make room. The cover then needs repair.
    pub fn fix(&mut self, step: Move, random: &mut Random) {
        self.unlink(step);
        for cell in [step.from, step.to] {
            let choice = random.below(self.unfixed_links(cell).count());
            if let Some(dropped) = self.unfixed_links(cell).nth(choice).filter(|_| self.deficit(cell) == 0) {
                self.unlink(dropped);
                self.deficient.push(dropped.to);
            }
        }
        self.link(step);
        step.add_to(&mut self.fixed);
    }

    /// Takes `step` out of the graph. The cover then needs repair.
    pub fn forbid(&mut self, step: Move) {
        self.unlink(step);
        step.remove_from(&mut self.graph.moves);
        self.deficient.extend([step.from, step.to]);
    }

    /// The cells of the piece that `first` is in, outwards from it.
    pub fn piece(&self, first: usize) -> impl Iterator<Item = usize> {
        self.graph.strides.chain(&self.links, first)
    }
}
