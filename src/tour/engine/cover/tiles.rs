//! A head start for large boards: most of the cover is copies of a small closed tour.

use std::ops::Range;

use super::links::Cover;
use super::pattern::Pattern;
use crate::Error;
use crate::board::{Board, Directions};

/// The side of a tile. The last in each line takes the remainder too.
const SIDE: usize = 32;
/// Two tiles can almost always be joined within this many squares along their border.
const SEAM: usize = 8;
/// With more ends and blocked squares than this, a tile is better covered afresh than mended.
const MAX_IRREGULAR: usize = 32;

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
        let Board { rows, cols } = self.size;
        let (lines, line_stride, places, place_stride) =
            if cols > rows { (cols, 1, rows, self.board_cols) } else { (rows, self.board_cols, cols, 1) };
        (0..lines)
            .flat_map(move |line| (0..places).map(move |place| self.first + line * line_stride + place * place_stride))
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
        let mut tiles = Vec::new();
        let mut patterns = Vec::<Pattern>::new();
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

    /// Copies a loop into each tile that suits one, and cuts the loops at `irregular_cells`: the ends and the blocked
    /// cells. Returns the tiles that got no loop. The cover keeps the tiling if most tiles got one.
    pub fn lay(self, cover: &mut Cover, irregular_cells: &[usize]) -> Vec<Region> {
        let mut irregular_counts = vec![0; self.tiles.len()];
        irregular_cells.iter().for_each(|&cell| irregular_counts[self.locate(cell).0] += 1);
        let mut bare = Vec::new();
        for ((region, pattern), irregular_count) in self.tiles().zip(irregular_counts) {
            // A narrow tile has little room to mend a loop in.
            let limit = if region.size.rows.min(region.size.cols) < SIDE { 0 } else { MAX_IRREGULAR };
            if !pattern.has_loop() || irregular_count > limit {
                bare.push(region);
                continue;
            }
            for (row, local) in region.rows().zip(pattern.rows()) {
                // In WebAssembly, this is quicker than a call to copy so few bytes.
                cover.links[row].iter_mut().zip(&pattern.links[local]).for_each(|(links, laid)| *links |= laid);
            }
        }
        irregular_cells.iter().for_each(|&cell| cover.trim(cell));
        cover.tiling = (2 * bare.len() < self.tiles.len()).then_some(self);
        bare
    }
}
