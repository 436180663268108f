//! The pieces: how they are drawn, and which of them lies under a point.

use super::hop::Hop;
use super::outlines::{BASE, EYE, KNIGHT, MANE, PAWN, covers, place};
use super::pen::{Pen, badge_reach};
use super::shape::{Colour, Point, Segment, polyline, rectangle};
use crate::Square;

/// A piece that can be clicked or dragged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Target {
    Knight,
    /// The mark that the knight leaves on its first square.
    Start,
    End,
    Pawn,
}

/// What lies under a point: a piece and the square that it stands on, or just a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, tsify::Tsify)]
pub struct Hit {
    pub square: Square,
    #[tsify(optional)]
    pub piece: Option<Target>,
}

pub enum Look {
    Knight,
    Pawn,
    /// A disc with a number on it.
    Counter(usize),
    /// A ring, which leaves its square's number to be read.
    Ring,
}

pub struct Piece {
    /// A piece with none is only for show, and clicks go through it.
    pub target: Option<Target>,
    pub look: Look,
    pub place: Hop,
    pub colour: Colour,
    /// A label above it, which counts as part of it.
    pub tag: Option<(String, Colour)>,
    /// A number on a knight, for the square that it hides.
    pub number: Option<usize>,
}

impl Piece {
    pub fn new(target: Option<Target>, look: Look, place: Hop, colour: Colour) -> Piece {
        Piece { target, look, place, colour, tag: None, number: None }
    }

    fn hit(&self) -> Hit {
        Hit { square: self.place.nearest_square(), piece: self.target }
    }

    fn middle(&self, pen: &Pen) -> Point {
        let [x, y] = self.place.ground(pen);
        [x, y - self.place.height(pen)]
    }

    /// On small squares the pieces overhang, so that they can still be told apart.
    fn size(&self, pen: &Pen) -> f64 {
        match self.look {
            Look::Knight => pen.scaled(0.92, 33.0),
            Look::Pawn => pen.scaled(0.78, 25.0),
            Look::Counter(_) => pen.scaled(0.42, 17.0),
            Look::Ring => pen.scaled(0.94, 16.0),
        }
    }

    /// The piece's shape, and how far its rim reaches beyond that.
    fn outline(&self, pen: &Pen, at: Point) -> (Vec<Segment>, f64) {
        let size = self.size(pen);
        let outline = match self.look {
            Look::Knight => place(&[KNIGHT, BASE].concat(), at, size),
            Look::Pawn => place(&[PAWN, BASE].concat(), at, size),
            // On a large square, a circle would run through the square's name.
            Look::Ring if size > 24.0 => rectangle(at.map(|middle| middle - size / 2.0), [size; 2]).into(),
            Look::Counter(_) | Look::Ring => vec![Segment::Circle(at, size / 2.0)],
        };
        (outline, (size * 0.03).max(1.25))
    }

    fn draw(&self, pen: &mut Pen, at: Point, is_hovered: bool) {
        let (theme, size, (outline, rim)) = (pen.theme, self.size(pen), self.outline(pen, at));
        if self.place.height(pen) > 0.0 {
            let [x, y] = self.place.ground(pen);
            let shadow = polyline([-0.18, 0.18].map(|side| [x + side * size, y + 0.36 * size]));
            pen.stroke(shadow, theme.ink.faded(0.22), size * 0.14);
        }
        if is_hovered {
            pen.stroke(outline.clone(), theme.glow, 2.0 * rim + 6.0);
        }
        if matches!(self.look, Look::Ring) {
            return pen.stroke(outline, self.colour, rim.min(2.0) * 1.3);
        }
        pen.stroke(outline.clone(), theme.paper.faded(f64::from(self.colour.0[3]) / 255.0), 2.0 * rim);
        pen.fill(outline, self.colour);
        match self.look {
            Look::Knight => {
                pen.fill(place(EYE, at, size), theme.paper);
                pen.stroke(place(MANE, at, size), theme.paper.faded(0.55), size * 0.03);
            }
            Look::Counter(number) => pen.text(number.to_string(), at, size * 0.62, super::Align::Middle, theme.paper),
            _ => {}
        }
        if let Some(number) = self.number {
            pen.badge(number.to_string(), [at[0], at[1] + size * 0.28], (size * 0.22).clamp(9.0, 18.0), self.colour);
        }
    }

    fn tag_covers(&self, pen: &Pen, point: Point) -> bool {
        self.tag.as_ref().is_some_and(|(text, _)| {
            let (middle, size) = pen.tag_place(text, self.hit().square);
            (0..2).all(|axis| (point[axis] - middle[axis]).abs() <= badge_reach(text, size)[axis])
        })
    }
}

pub fn draw(pen: &mut Pen, pieces: &[Piece], hover: Option<Hit>) {
    if let Some(Hit { square, piece: None }) = hover {
        pen.frame([square], pen.theme.ink);
    }
    for piece in pieces {
        piece.draw(pen, piece.middle(pen), piece.target.is_some() && hover == Some(piece.hit()));
    }
    for (piece, (text, colour)) in pieces.iter().filter_map(|piece| Some((piece, piece.tag.as_ref()?))) {
        pen.tag(text, piece.hit().square, *colour);
    }
}

pub fn draw_held(pen: &mut Pen, target: Target, point: Point) {
    let (look, colour) = match target {
        Target::Knight | Target::Start => (Look::Knight, pen.theme.ink),
        Target::Pawn => (Look::Pawn, pen.theme.pawn),
        Target::End => (Look::Ring, pen.theme.ink),
    };
    Piece::new(None, look, Hop::standing(Square::new(0, 0)), colour.faded(0.7)).draw(pen, point, false);
}

/// The frontmost piece that is drawn at the point, or else the one that stands on its square. Where pieces overlap,
/// each keeps its own square, so that none is out of reach.
pub fn hit(pen: &Pen, pieces: &[Piece], point: Point) -> Option<Hit> {
    let square = pen.view.square_at(pen.board, point);
    let targets = || pieces.iter().rev().filter(|piece| piece.target.is_some());
    let is_on_square = |piece: &&Piece| Some(piece.hit().square) == square;
    let is_drawn_here = |piece: &&Piece| {
        let (outline, rim) = piece.outline(pen, piece.middle(pen));
        // A piece on an edge square overhangs the board, but not where the margin has slid over it.
        let is_shown = square.or(pen.view.square_at(pen.board, pen.view.centre(piece.hit().square))).is_some();
        is_shown && covers(&outline, rim + 1.0, point)
    };
    let piece = (targets().find(|piece| piece.tag_covers(pen, point)))
        .or_else(|| targets().filter(is_on_square).find(is_drawn_here))
        .or_else(|| targets().find(is_drawn_here));
    piece.map(Piece::hit).or(square.map(|square| hit_on(pieces, square)))
}

/// The frontmost piece that stands on a square, or else the square.
pub fn hit_on(pieces: &[Piece], square: Square) -> Hit {
    let mut hits = pieces.iter().map(Piece::hit);
    hits.rfind(|hit| hit.piece.is_some() && hit.square == square).unwrap_or(Hit { square, piece: None })
}
