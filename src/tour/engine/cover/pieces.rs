//! The path and loops of a cover, and how they are joined.

use super::graph::Move;
use super::knots::Knots;
use super::links::Cover;
use crate::error::{Error, try_vec};

const UNLABELLED: i32 = -1;
/// How many squares of each piece a tiled cover tries first, and by what factor that then grows.
const REACH: usize = 4;

/// A piece, as a node of a union-find forest. Its size counts the pieces that were joined to it.
struct Component {
    /// Itself, or a piece that it has been joined to.
    parent: usize,
    size: usize,
    /// Any cell of the piece.
    cell: usize,
}

pub struct Pieces {
    /// For each cell, an index into `pieces`; -1 on a blocked one.
    labels: Vec<i32>,
    pieces: Vec<Component>,
    count: usize,
}

impl Pieces {
    pub fn new(area: usize) -> Result<Pieces, Error> {
        Ok(Pieces { labels: try_vec(UNLABELLED, area)?, pieces: Vec::new(), count: 0 })
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// Hands over the labels' memory, to hold the step numbers.
    pub fn into_buffer(self) -> Vec<i32> {
        self.labels
    }

    /// Labels the pieces that pass through `cells`.
    pub fn label(&mut self, cover: &Cover, cells: impl Iterator<Item = usize>) {
        for first in cells {
            if self.labels[first] == UNLABELLED && cover.graph.quota[first] > 0 {
                let label = self.pieces.len() as i32;
                let size = cover.piece(first).map(|cell| self.labels[cell] = label).count();
                self.add(first, size);
            }
        }
    }

    /// Labels every piece. The labels must be clear.
    pub fn label_all(&mut self, cover: &Cover) {
        let Some(knots) = Knots::of(cover) else { return self.label(cover, 0..self.labels.len()) };
        knots.for_each(|first| {
            if self.labels[first] == UNLABELLED && cover.graph.quota[first] > 0 {
                let label = self.pieces.len() as i32;
                let size = knots.walk(first, &mut |knot, _| self.labels[knot] = label);
                self.add(first, size);
            }
        });
        knots.fill_runs(&mut self.labels);
    }

    pub fn relabel(&mut self, cover: &mut Cover) {
        self.labels.fill(UNLABELLED);
        self.pieces.clear();
        self.count = 0;
        self.label_all(cover);
        cover.work += self.labels.len() as u64;
    }

    /// The piece that `cell` is now part of.
    pub fn of(&mut self, cell: usize) -> usize {
        let mut piece = self.labels[cell] as usize;
        while self.pieces[piece].parent != piece {
            self.pieces[piece].parent = self.pieces[self.pieces[piece].parent].parent;
            piece = self.pieces[piece].parent;
        }
        piece
    }

    /// A cell of each piece but the largest, smallest first.
    pub fn all_but_largest(&self) -> Vec<usize> {
        let roots = self.pieces.iter().enumerate().filter(|&(index, piece)| piece.parent == index);
        let mut roots: Vec<(usize, usize)> = roots.map(|(_, piece)| (piece.size, piece.cell)).collect();
        roots.sort_unstable();
        roots.pop();
        roots.into_iter().map(|(_, cell)| cell).collect()
    }

    /// Whether each lesser piece has a move into the largest, which shows cheaply that the board is connected.
    pub fn all_touch_largest(&mut self, cover: &Cover) -> bool {
        let largest = self.pieces.iter().max_by_key(|piece| piece.size).map_or(0, |piece| piece.cell);
        let largest = self.of(largest);
        self.all_but_largest().into_iter().all(|first| {
            self.of(first) != largest
                && cover.piece(first).any(|cell| cover.unused_moves(cell).any(|step| self.of(step.to) == largest))
        })
    }

    /// Joins pieces until no two can be joined.
    pub fn join_all(&mut self, cover: &mut Cover) {
        // The pieces of a tiled cover may be huge, and most can be joined within their first few squares.
        let mut reach = if cover.tiling.is_some() { REACH } else { usize::MAX };
        loop {
            let before = self.count;
            let mut cells = Vec::new();
            let mut is_every_cell = true;
            for first in self.all_but_largest() {
                let known = cells.len();
                cells.extend(cover.piece(first).take(reach));
                is_every_cell &= cells.len() - known < reach;
            }
            if is_every_cell {
                cells.extend(&cover.deficient);
            }
            self.join_down_to(1, cover, cells.into_iter());
            if is_every_cell && self.count == before {
                return;
            }
            reach = reach.saturating_mul(REACH);
        }
    }

    /// Makes the joins that are possible at `cells`, until `fewest` pieces are left.
    pub fn join_down_to(&mut self, fewest: usize, cover: &mut Cover, cells: impl Iterator<Item = usize>) {
        for cell in cells {
            if self.count == fewest {
                return;
            }
            self.join_at(cover, cell);
        }
    }

    /// Joins `cell`'s piece to another, if that can be done here.
    fn join_at(&mut self, cover: &mut Cover, cell: usize) {
        cover.work += 2;
        for bridge in cover.unused_moves(cell) {
            if self.labels[bridge.to] == self.labels[cell] {
                continue;
            }
            let (here, there) = (self.of(cell), self.of(bridge.to));
            if here != there && splice(cover, bridge) {
                cover.record();
                return self.unite(here, there);
            }
        }
    }

    fn add(&mut self, cell: usize, size: usize) {
        self.pieces.push(Component { parent: self.pieces.len(), size, cell });
        self.count += 1;
    }

    fn unite(&mut self, one: usize, other: usize) {
        let (small, large) = if self.pieces[one].size < self.pieces[other].size { (one, other) } else { (other, one) };
        self.pieces[small].parent = large;
        self.pieces[large].size += self.pieces[small].size;
        self.count -= 1;
    }
}

/// With `bridge` as a–c, turns links a–b and c–d into a–c and b–d. If a is a free end, d becomes it instead.
fn splice(cover: &mut Cover, bridge: Move) -> bool {
    for far in cover.unfixed_links(bridge.to) {
        if cover.deficit(bridge.from) > 0 {
            cover.unlink(far);
            cover.link(bridge);
            cover.deficient.push(far.to);
            return true;
        }
        for near in cover.unfixed_links(bridge.from) {
            if let Some(second_bridge) = cover.unused_moves(near.to).find(|step| step.to == far.to) {
                cover.unlink(near);
                cover.unlink(far);
                cover.link(bridge);
                cover.link(second_bridge);
                return true;
            }
        }
    }
    false
}
