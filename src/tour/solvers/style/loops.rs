//! Counts a cover's pieces while its links change, in logarithmic time for each link.
//!
//! Each piece is a splay tree of its cells in order, which can be cut, reversed and joined. A loop is a line whose
//! closing link is noted at the root.

use crate::error::{Error, try_vec};
use crate::tour::engine::cover::{Cover, Move};

const NONE: u32 = u32::MAX;
/// Marks the parent of a root. The other bits hold a loop's place in `closings`, or are all set.
const ROOT: u32 = 1 << 31;

#[derive(Clone, Copy)]
struct Node {
    parent: u32,
    children: [u32; 2],
    /// The subtree is to be read backwards.
    reversed: bool,
}

pub struct Loops {
    nodes: Vec<Node>,
    /// The two cells of each loop's closing link.
    closings: Vec<[usize; 2]>,
    /// The places in `closings` that are no longer in use.
    spare: Vec<u32>,
    /// Whether the cover has a path beside its loops.
    has_path: bool,
}

impl Loops {
    pub fn new(cover: &Cover) -> Result<Loops, Error> {
        let lone = Node { parent: NONE, children: [NONE; 2], reversed: false };
        let mut loops = Loops {
            nodes: try_vec(lone, cover.links.len())?,
            closings: Vec::new(),
            spare: Vec::new(),
            has_path: false,
        };
        let ends = cover.graph.open_cells().filter(|&cell| cover.links[cell].count_ones() == 1);
        for first in ends.chain(cover.graph.open_cells()) {
            let Node { parent, children, .. } = loops.nodes[first];
            if parent == NONE && children == [NONE; 2] {
                let cells: Vec<u32> = cover.piece(first).map(|cell| cell as u32).collect();
                let root = loops.build(&cells, NONE) as usize;
                match cover.links[first].count_ones() {
                    1 => loops.has_path = true,
                    _ => loops.close(root, [first, cells[cells.len() - 1] as usize]),
                }
            }
        }
        Ok(loops)
    }

    pub fn pieces(&self) -> usize {
        self.closings.len() - self.spare.len() + usize::from(self.has_path)
    }

    /// Follows a change that leaves each cell with as many links as it had.
    pub fn swap<'a>(&mut self, dropped: impl Iterator<Item = &'a Move>, added: impl Iterator<Item = &'a Move>) {
        dropped.for_each(|step| self.cut(step.from, step.to));
        added.for_each(|step| self.link(step.from, step.to));
    }

    /// Whether two cells are in different pieces. Each is then the root of its own.
    pub fn are_apart(&mut self, one: usize, other: usize) -> bool {
        self.splay(one);
        self.splay(other);
        self.nodes[one].parent >= ROOT
    }

    fn build(&mut self, cells: &[u32], parent: u32) -> u32 {
        let Some(&middle) = cells.get(cells.len() / 2) else { return NONE };
        let halves = [&cells[..cells.len() / 2], &cells[cells.len() / 2 + 1..]];
        self.nodes[middle as usize] =
            Node { parent, children: halves.map(|half| self.build(half, middle)), reversed: false };
        middle
    }

    fn close(&mut self, root: usize, link: [usize; 2]) {
        let place = self.spare.pop().unwrap_or_else(|| {
            self.closings.push(link);
            self.closings.len() as u32 - 1
        });
        self.closings[place as usize] = link;
        self.nodes[root].parent = ROOT | place;
    }

    fn cut(&mut self, one: usize, other: usize) {
        self.splay(one);
        let mark = std::mem::replace(&mut self.nodes[one].parent, NONE);
        let closing = (mark != NONE).then(|| self.closings[(mark ^ ROOT) as usize]);
        self.spare.extend(closing.map(|_| mark ^ ROOT));
        if closing == Some([one, other]) || closing == Some([other, one]) {
            return;
        }
        // The two are neighbours in the order, so the side of `other` that holds `one` is all that comes off.
        self.splay(other);
        let mut top = one;
        while self.nodes[top].parent as usize != other {
            top = self.nodes[top].parent as usize;
        }
        let side = self.side(top);
        (self.nodes[other].children[side], self.nodes[top].parent) = (NONE, NONE);
        if let Some([first, last]) = closing {
            self.link(first, last);
        }
    }

    /// Both cells are ends of lines.
    fn link(&mut self, one: usize, other: usize) {
        if !self.are_apart(one, other) {
            return self.close(other, [one, other]);
        }
        for (cell, free) in [(one, 1), (other, 0)] {
            self.nodes[cell].reversed = self.nodes[cell].children[free] != NONE;
            self.push_down(cell);
        }
        (self.nodes[one].children[1], self.nodes[other].parent) = (other as u32, one as u32);
    }

    /// Which child of its parent a cell is.
    fn side(&self, cell: usize) -> usize {
        usize::from(self.nodes[self.nodes[cell].parent as usize].children[1] == cell as u32)
    }

    /// Passes a reversal down to the children.
    #[inline]
    fn push_down(&mut self, cell: usize) {
        let node = &mut self.nodes[cell];
        if std::mem::take(&mut node.reversed) {
            node.children = [node.children[1], node.children[0]];
            for child in node.children {
                if let Some(child) = self.nodes.get_mut(child as usize) {
                    child.reversed ^= true;
                }
            }
        }
    }

    /// Makes a cell the root of its tree.
    fn splay(&mut self, cell: usize) {
        while self.nodes[cell].parent < ROOT {
            let parent = self.nodes[cell].parent as usize;
            let grandparent = self.nodes[parent].parent;
            if grandparent < ROOT {
                self.push_down(grandparent as usize);
            }
            self.push_down(parent);
            self.push_down(cell);
            if grandparent < ROOT {
                self.rotate_up(if self.side(cell) == self.side(parent) { parent } else { cell });
            }
            self.rotate_up(cell);
        }
        self.push_down(cell);
    }

    /// Rotates a cell above its parent.
    #[inline]
    fn rotate_up(&mut self, cell: usize) {
        let (parent, side) = (self.nodes[cell].parent as usize, self.side(cell));
        let (above, inner) = (self.nodes[parent].parent, self.nodes[cell].children[1 - side]);
        if above < ROOT {
            let place = self.side(parent);
            self.nodes[above as usize].children[place] = cell as u32;
        }
        if let Some(inner) = self.nodes.get_mut(inner as usize) {
            inner.parent = parent as u32;
        }
        (self.nodes[parent].children[side], self.nodes[parent].parent) = (inner, cell as u32);
        (self.nodes[cell].children[1 - side], self.nodes[cell].parent) = (parent as u32, above);
    }
}
