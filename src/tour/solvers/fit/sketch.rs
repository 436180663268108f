//! Links between any squares of the board, drawn or not, with a journal to take changes back.
//!
//! A cell with two links is on a loop, one with a single link is loose, and one with none is left out.

const NONE: u32 = u32::MAX;

pub struct Sketch {
    links: Vec<[u32; 2]>,
    /// For each cell, the gain from visiting it.
    pub worths: Vec<i32>,
    /// A link between two fixed cells must stay.
    pub fixed: Vec<bool>,
    /// The chosen start and end. A link between them, which is no move, lets their path count as a loop.
    pub tie: Option<[usize; 2]>,
    /// The worth that has been lost since the last [`Sketch::keep`].
    pub loss: i32,
    journal: Vec<(usize, usize)>,
}

/// The loops of a sketch without loose cells.
pub struct Loops {
    /// For each visited cell, an index into `sizes`.
    pub labels: Vec<u32>,
    /// Each loop's length, and a cell of it.
    pub sizes: Vec<(usize, usize)>,
}

impl Sketch {
    pub fn new(worths: Vec<i32>) -> Sketch {
        let area = worths.len();
        Sketch {
            links: vec![[NONE; 2]; area],
            worths,
            fixed: vec![false; area],
            tie: None,
            loss: 0,
            journal: Vec::new(),
        }
    }

    pub fn degree(&self, cell: usize) -> usize {
        self.links[cell].iter().filter(|&&to| to != NONE).count()
    }

    pub fn is_linked(&self, one: usize, other: usize) -> bool {
        self.links[one].contains(&(other as u32))
    }

    /// The cells from which `cell` may be unlinked.
    pub fn droppable(&self, cell: usize) -> impl Iterator<Item = usize> {
        let linked = self.links[cell].into_iter().filter(|&to| to != NONE).map(|to| to as usize);
        linked.filter(move |&to| {
            !(self.fixed[cell] && self.fixed[to]) && self.tie != Some([cell, to]) && self.tie != Some([to, cell])
        })
    }

    /// Drops the link, or else makes it, for which both cells must have room.
    pub fn toggle(&mut self, one: usize, other: usize) {
        let is_linked = self.is_linked(one, other);
        for (cell, to) in [(one, other as u32), (other, one as u32)] {
            let (old, new) = if is_linked { (to, NONE) } else { (NONE, to) };
            let slot = usize::from(self.links[cell][0] != old);
            self.links[cell][slot] = new;
            if self.links[cell][1 - slot] == NONE {
                self.loss += if is_linked { self.worths[cell] } else { -self.worths[cell] };
            }
        }
        self.journal.push((one, other));
    }

    /// Leaves out the loop that holds `first`, or the path that ends there.
    pub fn erase(&mut self, first: usize) {
        let mut cell = first;
        while let Some(next) = self.links[cell].into_iter().find(|&to| to != NONE) {
            self.toggle(cell, next as usize);
            cell = next as usize;
        }
        self.tie = self.tie.filter(|&[start, end]| self.is_linked(start, end));
        self.keep();
    }

    /// Makes the changes so far final.
    pub fn keep(&mut self) {
        self.journal.clear();
        self.loss = 0;
    }

    /// Undoes the changes since the last [`Sketch::keep`].
    pub fn take_back(&mut self) {
        std::mem::take(&mut self.journal).into_iter().rev().for_each(|(one, other)| self.toggle(one, other));
        self.keep();
    }

    /// The cells of the loop that holds `first`.
    pub fn around(&self, first: usize) -> impl Iterator<Item = usize> {
        let onward = move |&(from, cell): &(u32, u32)| {
            let [one, other] = self.links[cell as usize];
            let next = if one == from { other } else { one };
            (next as usize != first).then_some((cell, next))
        };
        std::iter::successors(Some((NONE, first as u32)), onward).map(|(_, cell)| cell as usize)
    }

    pub fn loops(&self) -> Loops {
        let mut labels = vec![NONE; self.links.len()];
        let mut sizes = Vec::new();
        for first in 0..labels.len() {
            if labels[first] == NONE && self.links[first][0] != NONE {
                let label = sizes.len() as u32;
                sizes.push((self.around(first).map(|cell| labels[cell] = label).count(), first));
            }
        }
        Loops { labels, sizes }
    }
}
