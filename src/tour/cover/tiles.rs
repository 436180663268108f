//! A head start for large boards: most of the cover is copies of a small closed tour.

use std::ops::Range;

use super::graph::Directions;
use super::links::Cover;
use super::pattern::Pattern;
use crate::Error;
use crate::board::Board;

/// The side of a tile. The last in each line takes the remainder too.
const SIDE: usize = 32;
/// Two tiles can almost always be joined within this many squares along their border.
const SEAM: usize = 8;
/// With more ends and blocked squares than this, a tile is better covered afresh than mended.
const MAX_FLAWS: usize = 32;

/// A rectangle within a board.
#[derive(Clone, Copy)]
pub struct Region {
    pub first: usize,
    pub size: Board,
    board_cols: usize,
}

impl Region {
    pub fn whole(board: Board) -> Region {
        Region { first: 0, size: board, board_cols: board.cols }
    }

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
    board: Board,
    /// How many tiles there are down and across.
    grid: Board,
    /// Each tile, with an index into `patterns`.
    tiles: Vec<(Region, usize)>,
    patterns: Vec<Pattern>,
}

impl Tiling {
    /// No tile has more squares.
    pub const MAX_PLACES: usize = 4 * SIDE * SIDE;

    /// `find_loop` gives the links of a closed tour of a tile, if it has one. `None` if the board is a single tile.
    pub fn new(
        board: Board,
        find_loop: impl Fn(Board) -> Result<Option<Vec<Directions>>, Error>,
    ) -> Result<Option<Tiling>, Error> {
        let grid = Board { rows: (board.rows / SIDE).max(1), cols: (board.cols / SIDE).max(1) };
        if grid.area() == 1 {
            return Ok(None);
        }
        let parts = |side: usize, count: usize| {
            (0..count).map(move |part| (part * SIDE, if part + 1 < count { SIDE } else { side - part * SIDE }))
        };
        let (mut tiles, mut patterns) = (Vec::new(), Vec::<Pattern>::new());
        for (top, rows) in parts(board.rows, grid.rows) {
            for (left, cols) in parts(board.cols, grid.cols) {
                let size = Board { rows, cols };
                let pattern = patterns.iter().position(|known| known.size == size).unwrap_or(patterns.len());
                if pattern == patterns.len() {
                    patterns.push(Pattern::new(size, find_loop(size)?, board));
                }
                tiles.push((Region { first: top * board.cols + left, size, board_cols: board.cols }, pattern));
            }
        }
        Ok(Some(Tiling { board, grid, tiles, patterns }))
    }

    pub fn tile(&self, index: usize) -> (Region, &Pattern) {
        let (region, pattern) = self.tiles[index];
        (region, &self.patterns[pattern])
    }

    pub fn tiles(&self) -> impl Iterator<Item = (Region, &Pattern)> {
        (0..self.tiles.len()).map(|index| self.tile(index))
    }

    /// The index of the tile that holds `cell`, and the cell's place in its pattern.
    pub fn locate(&self, cell: usize) -> (usize, usize) {
        let (row, col) = (cell / self.board.cols, cell % self.board.cols);
        let (down, across) = ((row / SIDE).min(self.grid.rows - 1), (col / SIDE).min(self.grid.cols - 1));
        let index = down * self.grid.cols + across;
        let (_, pattern) = self.tile(index);
        (index, pattern.places[(row - down * SIDE) * pattern.size.cols + col - across * SIDE].into())
    }

    /// Copies a loop into each tile that suits one, cuts it at `flaws`, the ends and blocked cells, and returns the
    /// tiles left bare. The cover keeps the tiling unless most are.
    pub fn lay(self, cover: &mut Cover, flaws: &[usize]) -> Vec<Region> {
        let mut flaw_counts = vec![0; self.tiles.len()];
        flaws.iter().for_each(|&cell| flaw_counts[self.locate(cell).0] += 1);
        let mut bare = Vec::new();
        for ((region, pattern), flaw_count) in self.tiles().zip(flaw_counts) {
            // A narrow tile has little room to mend a loop in.
            let most_flaws = if region.size.rows.min(region.size.cols) < SIDE { 0 } else { MAX_FLAWS };
            if !pattern.has_loop() || flaw_count > most_flaws {
                bare.push(region);
                continue;
            }
            for (row, local) in region.rows().zip(pattern.rows()) {
                // In WebAssembly, this is quicker than a call to copy so few bytes.
                cover.links[row].iter_mut().zip(&pattern.links[local]).for_each(|(links, laid)| *links |= laid);
            }
        }
        flaws.iter().for_each(|&cell| cover.trim(cell));
        cover.tiling = (2 * bare.len() < self.tiles.len()).then_some(self);
        bare
    }
}
