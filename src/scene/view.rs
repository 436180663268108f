//! Where the board lies in the picture.

use std::ops::Range;

use super::shape::Point;
use crate::Square;
use crate::board::Board;

#[derive(Clone, Copy, PartialEq, serde::Deserialize, tsify::Tsify)]
pub struct View {
    pub width: f64,
    pub height: f64,
    /// The top left corner of square (0, 0).
    pub x: f64,
    pub y: f64,
    /// The side of a square.
    pub cell: f64,
    /// The margins in pixels: top, right, bottom, left. The axes and the caption are drawn only if theirs leave room.
    pub margins: [f64; 4],
}

impl View {
    pub fn corner(&self, square: Square) -> Point {
        [self.x + f64::from(square.col) * self.cell, self.y + f64::from(square.row) * self.cell]
    }

    pub fn centre(&self, square: Square) -> Point {
        self.corner(square).map(|edge| edge + self.cell / 2.0)
    }

    /// The top left and bottom right of the part of the board that is inside the margins.
    pub(crate) fn shown(&self, board: Board) -> (Point, Point) {
        let [top, _, bottom, left] = self.margins;
        let [x, y] = self.corner(Square::new(board.rows as i32, board.cols as i32));
        ([self.x.max(left), self.y.max(top)], [x.min(self.width), y.min(self.height - bottom)])
    }

    /// The square that shows at a point.
    pub(crate) fn square_at(&self, board: Board, [x, y]: Point) -> Option<Square> {
        let ([left, top], [right, bottom]) = self.shown(board);
        let square = Square::new(((y - self.y) / self.cell) as i32, ((x - self.x) / self.cell) as i32);
        ((left..right).contains(&x) && (top..bottom).contains(&y) && board.contains(square)).then_some(square)
    }

    /// The rows and the columns in the picture, and `extra` more on each side.
    pub(crate) fn visible(&self, board: Board, extra: i32) -> [Range<i32>; 2] {
        let span = |origin: f64, length: f64, side: usize| {
            let (first, last) = ((-origin / self.cell).floor(), ((length - origin) / self.cell).ceil());
            let clamp = |line: f64| line.clamp(0.0, side as f64) as i32;
            clamp(first - f64::from(extra))..clamp(last + f64::from(extra))
        };
        [span(self.y, self.height, board.rows), span(self.x, self.width, board.cols)]
    }
}
