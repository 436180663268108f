//! The knight and the pawn, drawn on a grid of 100 × 100.

use super::pen::Pen;
use super::shape::Segment::{self, Circle, Close, Curve, Line, Move};
use super::shape::{Colour, Point};
use crate::Square;

const KNIGHT: &[Segment] = &[
    Move([30., 78.]),
    Curve([30., 66.], [43., 60.], [47., 47.]),
    Curve([43., 51.], [38., 53.], [33., 54.]),
    Curve([30., 58.], [26., 63.], [22., 60.]),
    Line([15., 55.]),
    Curve([12., 53.], [12., 50.], [14., 47.]),
    Curve([20., 38.], [26., 27.], [36., 20.]),
    Line([37., 7.]),
    Line([48., 16.]),
    Curve([72., 17.], [82., 42.], [76., 78.]),
    Close,
];
const EYE: &[Segment] = &[Circle([35., 33.], 2.8)];
const MANE: &[Segment] = &[Move([54., 25.]), Curve([66., 31.], [70., 46.], [69., 64.])];

const PAWN: &[Segment] = &[
    Circle([51., 26.], 15.),
    Move([37., 43.]),
    Line([65., 43.]),
    Line([65., 50.]),
    Line([58., 50.]),
    Curve([58., 62.], [63., 72.], [71., 78.]),
    Line([31., 78.]),
    Curve([39., 72.], [44., 62.], [44., 50.]),
    Line([37., 50.]),
    Close,
];

const BASE: &[Segment] = &[
    Move([29., 81.]),
    Line([75., 81.]),
    Curve([79., 81.], [81., 85.], [81., 91.]),
    Line([23., 91.]),
    Curve([23., 85.], [25., 81.], [29., 81.]),
    Close,
];

fn place(outline: &[Segment], [x, y]: Point, size: f64) -> Vec<Segment> {
    let unit = size / 100.0;
    let put = |[across, down]: Point| [x + (across - 51.0) * unit, y + (down - 50.0) * unit];
    let placed = outline.iter().map(|&segment| match segment {
        Move(to) => Move(put(to)),
        Line(to) => Line(put(to)),
        Curve(first, second, to) => Curve(put(first), put(second), put(to)),
        Circle(centre, radius) => Circle(put(centre), radius * unit),
        Close => Close,
    });
    placed.collect()
}

/// On small squares the pieces overhang, so that they can still be told apart.
impl Pen {
    pub fn knight(&mut self, at: Point, colour: Colour) {
        let size = self.scaled(0.92, 33.0);
        self.piece(KNIGHT, at, size, colour);
        self.fill(place(EYE, at, size), self.theme.paper);
        self.stroke(place(MANE, at, size), self.theme.paper.faded(0.55), size * 0.03);
    }

    /// The knight a `share` of the way through a move.
    pub fn hopping_knight(&mut self, from: Square, to: Square, share: f64) {
        let [x, y] = self.between(from, to, share);
        let lift = 4.0 * share * (1.0 - share) * self.view.cell * 0.45;
        self.knight([x, y - lift], self.theme.ink);
    }

    /// The point on the board beneath a hopping knight.
    pub fn between(&self, from: Square, to: Square, share: f64) -> Point {
        let eased = share * share * (3.0 - 2.0 * share);
        let (from, to) = (self.view.centre(from), self.view.centre(to));
        [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * eased)
    }

    pub fn pawn(&mut self, square: Square, colour: Colour) {
        self.piece(PAWN, self.view.centre(square), self.scaled(0.78, 25.0), colour);
    }

    fn piece(&mut self, body: &[Segment], at: Point, size: f64, colour: Colour) {
        let outline = place(&[body, BASE].concat(), at, size);
        let opacity = f64::from(colour.0[3]) / 255.0;
        self.stroke(outline.clone(), self.theme.paper.faded(opacity), (size * 0.06).max(2.5));
        self.fill(outline, colour);
    }
}
