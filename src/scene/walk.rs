//! A stretch of a tour in two bytes a move, so that a picture can hold millions.

use std::fmt::Write;

use crate::Square;

pub struct Walk {
    pub start: Square,
    /// Each move, as (down, right).
    leaps: Vec<(i8, i8)>,
    end: Square,
}

impl Walk {
    pub fn new(start: Square) -> Walk {
        Walk { start, leaps: Vec::new(), end: start }
    }

    pub fn end(&self) -> Square {
        self.end
    }

    /// Extends the walk to `to`, which must be a knight move from its end.
    pub fn push(&mut self, to: Square) {
        self.leaps.push(((to.row - self.end.row) as i8, (to.col - self.end.col) as i8));
        self.end = to;
    }

    /// Each straight run of moves, as (down, right).
    pub fn runs(&self) -> impl Iterator<Item = (i32, i32)> {
        self.leaps.chunk_by(PartialEq::eq).map(|run| {
            let (down, right) = run[0];
            let length = run.len() as i32;
            (i32::from(down) * length, i32::from(right) * length)
        })
    }

    /// Adds the walk to an SVG path whose unit is a square, with the middle of square (0, 0) at (`origin`, `origin`).
    pub fn write_svg(&self, origin: i32, path: &mut String) {
        // Writing to a string cannot fail.
        let _ = write!(path, "M{} {}", self.start.col + origin, self.start.row + origin);
        for (down, right) in self.runs() {
            let _ = write!(path, "l{right} {down}");
        }
    }
}
