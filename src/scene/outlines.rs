//! The knight and the pawn, drawn on a grid of 100 × 100.

use super::shape::Segment::{self, Circle, Close, Curve, Line, Move};
use super::shape::{Point, minus};

pub const KNIGHT: &[Segment] = &[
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
pub const EYE: &[Segment] = &[Circle([35., 33.], 2.8)];
pub const MANE: &[Segment] = &[Move([54., 25.]), Curve([66., 31.], [70., 46.], [69., 64.])];

pub const PAWN: &[Segment] = &[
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

pub const BASE: &[Segment] = &[
    Move([29., 81.]),
    Line([75., 81.]),
    Curve([79., 81.], [81., 85.], [81., 91.]),
    Line([23., 91.]),
    Curve([23., 85.], [25., 81.], [29., 81.]),
    Close,
];

/// Moves an outline's middle to a point, and scales its grid to `size` pixels a side.
pub fn place(outline: &[Segment], [x, y]: Point, size: f64) -> Vec<Segment> {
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

/// Whether a point is inside a filled path, or within `rim` of it.
pub fn covers(path: &[Segment], rim: f64, point: Point) -> bool {
    let mut first = [0.0; 2];
    let mut here = [0.0; 2];
    let mut inside = false;
    let mut near = false;
    let mut edge = |from: Point, to: Point| {
        let [x, y] = minus(point, from);
        let [across, down] = minus(to, from);
        // The point is inside if a ray from it to the right crosses an odd number of edges.
        inside ^= (y < 0.0) != (y < down) && x < across * y / down;
        let share = ((x * across + y * down) / (across * across + down * down)).clamp(0.0, 1.0);
        near |= is_within([x - share * across, y - share * down], rim);
        to
    };
    for &segment in path {
        here = match segment {
            Move(to) => {
                first = to;
                to
            }
            Line(to) => edge(here, to),
            Curve(one, other, to) => {
                let controls = [here, one, other, to];
                (1..=6).fold(here, |from, part| edge(from, on_curve(controls, f64::from(part) / 6.0)))
            }
            Circle(centre, radius) if is_within(minus(point, centre), radius + rim) => return true,
            Circle(..) => here,
            Close => edge(here, first),
        };
    }
    inside || near
}

fn is_within([x, y]: Point, radius: f64) -> bool {
    x * x + y * y <= radius * radius
}

fn on_curve(controls: [Point; 4], share: f64) -> Point {
    let rest = 1.0 - share;
    let weights = [rest * rest * rest, 3.0 * rest * rest * share, 3.0 * rest * share * share, share * share * share];
    [0, 1].map(|axis| controls.iter().zip(weights).map(|(control, weight)| control[axis] * weight).sum())
}
