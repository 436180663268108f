//! A head start for large boards: most of the cover is copies of a small closed tour.

use std::ops::Range;

use super::graph::Directions;
use super::links::Cover;
use crate::Error;
use crate::board::Board;

/// The side of a tile. The last in each line takes the remainder too.
const SIDE: usize = 32;
/// Two tiles can almost always be joined within this many squares along their border.
const SEAM: usize = 8;

/// A rectangle within a board.
#[derive(Clone, Copy)]
pub struct Region {
    pub first: usize,
    pub size: Board,
    board_cols: usize,
}

impl Region {
    pub fn rows(self) -> impl Iterator<Item = Range<usize>> {
        let starts = (0..self.size.rows).map(move |row| self.first + row * self.board_cols);
        starts.map(move |start| start..start + self.size.cols)
    }

    /// Every cell, sweeping along the longer side.
    pub fn cells(self) -> impl Iterator<Item = usize> {
        let (down, across) = ((self.size.rows, self.board_cols), (self.size.cols, 1));
        let (long, short) = if self.size.cols > self.size.rows { (across, down) } else { (down, across) };
        (0..long.0).flat_map(move |line| (0..short.0).map(move |place| self.first + line * long.1 + place * short.1))
    }

    /// The first few cells along the top and the left.
    pub fn seam(self) -> impl Iterator<Item = usize> {
        let top = self.rows().take(1).flatten().take(SEAM);
        top.chain(self.rows().take(SEAM).map(|row| row.start))
    }
}

pub struct Tiling {
    regions: Vec<Region>,
    /// For each size of tile, the links of a closed tour, if it has one.
    loops: Vec<(Board, Option<Vec<Directions>>)>,
}

impl Tiling {
    /// `find_loop` gives the links of a closed tour of a tile, if it has one.
    pub fn new(
        board: Board,
        find_loop: impl Fn(Board) -> Result<Option<Vec<Directions>>, Error>,
    ) -> Result<Tiling, Error> {
        let parts = |side: usize| {
            let count = (side / SIDE).max(1);
            (0..count).map(move |part| (part * SIDE, if part + 1 < count { SIDE } else { side - part * SIDE }))
        };
        let mut tiling = Tiling { regions: Vec::new(), loops: Vec::new() };
        for (top, rows) in parts(board.rows) {
            for (left, cols) in parts(board.cols) {
                let size = Board { rows, cols };
                tiling.regions.push(Region { first: top * board.cols + left, size, board_cols: board.cols });
                if size != board && tiling.loops.iter().all(|(known, _)| *known != size) {
                    tiling.loops.push((size, find_loop(size)?));
                }
            }
        }
        Ok(tiling)
    }

    /// Copies a loop into each tile without ends or blocked squares, and returns the tiles left bare.
    pub fn lay(&self, cover: &mut Cover) -> Vec<Region> {
        let mut bare = Vec::new();
        for &region in &self.regions {
            let plain = region.rows().all(|row| cover.graph.quota[row] == [2; 2 * SIDE][..region.size.cols]);
            match self.loop_for(region).filter(|_| plain) {
                Some(rows) => region.rows().zip(rows).for_each(|(row, links)| cover.links[row].copy_from_slice(links)),
                None => bare.push(region),
            }
        }
        bare
    }

    /// The tiles that still hold their loop, and the others.
    pub fn split_intact(&self, cover: &Cover) -> (Vec<Region>, Vec<Region>) {
        self.regions.iter().partition(|region| {
            let rows = self.loop_for(**region);
            rows.is_some_and(|rows| region.rows().zip(rows).all(|(row, links)| cover.links[row] == *links))
        })
    }

    fn loop_for(&self, region: Region) -> Option<impl Iterator<Item = &[Directions]>> {
        let (_, links) = self.loops.iter().find(|(size, _)| *size == region.size)?;
        Some(links.as_ref()?.chunks(region.size.cols))
    }
}
