//! What a tile of one size starts with: a closed tour, and the order of its squares.

use std::ops::Range;

use crate::board::{Board, Direction, Directions, Leap};

/// No square has these links.
const UNMATCHED: Directions = Directions::MAX;

/// A *place* counts along the loop. A size with no loop has its places row by row, and links that match no cover.
pub struct Pattern {
    pub size: Board,
    /// Row by row.
    pub links: Vec<Directions>,
    /// Row by row.
    pub places: Vec<u16>,
    /// For each place, how many of the board's cells it lies after the tile's first.
    pub offsets: Vec<usize>,
    /// For each place, the direction to the next.
    pub ahead: Vec<Direction>,
}

impl Pattern {
    pub fn new(size: Board, links: Option<Vec<Directions>>, board: Board) -> Pattern {
        let links = links.unwrap_or_else(|| vec![UNMATCHED; size.area()]);
        let mut pattern = Pattern { size, links, places: vec![0; size.area()], offsets: Vec::new(), ahead: Vec::new() };
        let mut cell = 0;
        let mut behind = 0;
        for place in 0..size.area() {
            let direction = Direction::new((pattern.links[cell] & !behind).trailing_zeros() as usize);
            pattern.places[cell] = place as u16;
            pattern.offsets.push(board.cell(size.square(cell)));
            pattern.ahead.push(direction);
            let Leap { down, right } = if pattern.has_loop() { direction.leap() } else { Leap { down: 0, right: 1 } };
            cell = cell.wrapping_add_signed((down * size.cols as i32 + right) as isize);
            behind = direction.opposite().bit();
        }
        pattern
    }

    /// Where each row lies in `links` and `places`.
    pub fn rows(&self) -> impl Iterator<Item = Range<usize>> {
        (0..self.size.rows).map(|row| row * self.size.cols..(row + 1) * self.size.cols)
    }

    pub fn has_loop(&self) -> bool {
        self.links[0] != UNMATCHED
    }
}
