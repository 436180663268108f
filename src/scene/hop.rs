//! One move of the knight as it is animated: where the knight is between two squares, and how high.

use super::pen::Pen;
use super::shape::{Point, between};
use crate::Square;

/// The share of each step that the knight spends in the air. It stands still for the rest, so that its moves can be
/// counted.
const AIRBORNE: f64 = 0.7;

#[derive(Clone, Copy)]
pub struct Hop {
    pub from: Square,
    pub to: Square,
    /// How much of the flight is over.
    share: f64,
}

impl Hop {
    /// The move that is under way at `time`.
    pub fn new(from: Square, to: Square, time: f64) -> Hop {
        Hop { from, to, share: if from == to { 0.0 } else { (time.fract() / AIRBORNE).min(1.0) } }
    }

    pub fn standing(square: Square) -> Hop {
        Hop::new(square, square, 0.0)
    }

    /// From 0 to 1, how much of the pause after landing is over. `None` while the knight is in the air.
    pub fn rested(time: f64) -> Option<f64> {
        (time.fract() >= AIRBORNE).then(|| (time.fract() - AIRBORNE) / (1.0 - AIRBORNE))
    }

    /// How much of the way is behind the knight, which gathers speed and slows again.
    pub fn progress(self) -> f64 {
        self.share * self.share * (3.0 - 2.0 * self.share)
    }

    pub fn nearest_square(self) -> Square {
        if self.share < 0.5 { self.from } else { self.to }
    }

    /// The point on the board beneath the knight.
    pub fn ground(self, pen: &Pen) -> Point {
        between(pen.view.centre(self.from), pen.view.centre(self.to), self.progress())
    }

    /// How many pixels above the `ground` point the knight is.
    pub fn height(self, pen: &Pen) -> f64 {
        4.0 * self.share * (1.0 - self.share) * pen.scaled(0.5, 14.0)
    }
}
