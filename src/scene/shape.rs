//! What a painter must be able to draw. Lengths are in CSS pixels.

use super::walk::Walk;

#[tsify::declare]
pub type Point = [f64; 2];

pub struct Scene {
    pub width: f64,
    pub height: f64,
    /// The shapes, from back to front.
    pub shapes: Vec<Shape>,
}

pub enum Shape {
    Fill {
        path: Vec<Segment>,
        colour: Colour,
    },
    /// A line with round caps and joins.
    Stroke {
        path: Vec<Segment>,
        colour: Colour,
        width: f64,
        dash: Option<[f64; 2]>,
    },
    /// `at` is on the baseline. A halo keeps the text readable over lines.
    Text {
        text: String,
        at: Point,
        size: f64,
        align: Align,
        colour: Colour,
        halo: Option<Colour>,
    },
    /// Lines through the middles of squares. `origin` is the middle of square (0, 0), and `cell` a square's side.
    Walks {
        walks: Vec<Walk>,
        origin: Point,
        cell: f64,
        colour: Colour,
        width: f64,
    },
    Raster(Raster),
}

#[derive(Clone, Copy)]
pub enum Segment {
    Move(Point),
    Line(Point),
    Curve(Point, Point, Point),
    Circle(Point, f64),
    Close,
}

#[derive(Clone, Copy)]
pub enum Align {
    Start,
    Middle,
    End,
}

/// Pixels stretched over a rectangle without smoothing.
pub struct Raster {
    pub at: Point,
    pub size: Point,
    pub width: usize,
    pub pixels: Vec<[u8; 4]>,
}

/// Red, green, blue and opacity.
#[derive(Clone, Copy, PartialEq)]
pub struct Colour(pub [u8; 4]);

pub const fn hex(rgb: u32) -> Colour {
    Colour((rgb << 8 | 0xff).to_be_bytes())
}

impl Colour {
    pub fn faded(self, opacity: f64) -> Colour {
        let [red, green, blue, alpha] = self.0;
        Colour([red, green, blue, (f64::from(alpha) * opacity) as u8])
    }

    pub fn towards(self, other: Colour, share: f64) -> Colour {
        Colour(std::array::from_fn(|channel| {
            (f64::from(self.0[channel]) * (1.0 - share) + f64::from(other.0[channel]) * share).round() as u8
        }))
    }

    pub fn css(self) -> String {
        format!("#{:08x}", u32::from_be_bytes(self.0))
    }
}

impl Scene {
    pub const FONT: &str = "Inter, system-ui, 'Segoe UI', Roboto, Helvetica, Arial, sans-serif";
    pub const FONT_WEIGHT: u32 = 600;
    /// The width of a halo's stroke, as a share of the text's size.
    pub const HALO: f64 = 0.32;
}

pub fn rectangle([x, y]: Point, [width, height]: Point) -> [Segment; 5] {
    use Segment::{Close, Line, Move};
    [Move([x, y]), Line([x + width, y]), Line([x + width, y + height]), Line([x, y + height]), Close]
}

pub fn distance(one: Point, other: Point) -> f64 {
    (one[0] - other[0]).hypot(one[1] - other[1])
}

/// The point a `share` of the way from one to the other.
pub fn between(from: Point, to: Point, share: f64) -> Point {
    [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * share)
}

pub fn minus(one: Point, other: Point) -> Point {
    [one[0] - other[0], one[1] - other[1]]
}

pub fn polyline(points: impl IntoIterator<Item = Point>) -> Vec<Segment> {
    let segment = |(index, point)| if index == 0 { Segment::Move(point) } else { Segment::Line(point) };
    points.into_iter().enumerate().map(segment).collect()
}
