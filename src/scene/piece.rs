//! The pieces: how they are drawn, and which of them a drag takes hold of.

use super::aim::Aim;
use super::hop::Hop;
use super::label::Label;
use super::outlines::{BASE, EYE, KNIGHT, MANE, PAWN, covers, place};
use super::pen::{Pen, badge_reach};
use super::shape::{Colour, Point, Segment, distance, rectangle};
use super::view::View;
use crate::Square;

/// In a crowd, a piece's size is at most this many times the distance to its nearest neighbour.
const MAX_SIZE_PER_GAP: f64 = 1.3;

/// A piece that can be dragged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Target {
    Knight,
    /// The mark that the knight leaves on its first square.
    Start,
    End,
    Pawn,
}

/// A piece in hand, and the square on which it was seen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, tsify::Tsify)]
pub struct Grip {
    pub piece: Target,
    pub square: Square,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Knight,
    Pawn,
    /// A ring, which leaves its square's number to be read.
    Ring,
}

pub struct Piece {
    /// What a drag of this piece moves. `None` if it cannot be dragged.
    pub target: Option<Target>,
    pub look: Look,
    pub place: Hop,
    pub colour: Colour,
    pub label: Option<Label>,
    /// A number on a knight: its step in a tour, or its moves so far in a game.
    pub number: Option<usize>,
    /// The squares of a knight's route, from where it sets out. Labels avoid them.
    pub route: Vec<Square>,
}

impl Piece {
    pub fn new(target: Option<Target>, look: Look, place: Hop, colour: Colour) -> Piece {
        Piece { target, look, place, colour, label: None, number: None, route: Vec::new() }
    }

    fn middle(&self, pen: &Pen) -> Point {
        let [x, y] = self.place.ground(pen);
        [x, y - self.place.height(pen)]
    }

    /// On small squares the pieces overhang, so that they can still be told apart.
    pub fn full_size(&self, pen: &Pen) -> f64 {
        match self.look {
            Look::Knight => pen.scaled(0.92, 33.0),
            Look::Pawn => pen.scaled(0.78, 25.0),
            Look::Ring => pen.scaled(0.94, 16.0),
        }
    }

    /// The size at which the piece fits its square. That may exceed the square's side, as an outline fills only part of
    /// its grid.
    fn least_size(&self, pen: &Pen) -> f64 {
        self.full_size(pen).min(pen.scaled(if self.look == Look::Ring { 0.94 } else { 1.12 }, 6.0))
    }

    fn outline(&self, at: Point, size: f64) -> Vec<Segment> {
        match self.look {
            Look::Knight => place(&[KNIGHT, BASE].concat(), at, size),
            Look::Pawn => place(&[PAWN, BASE].concat(), at, size),
            // On a large square, a circle would run through the square's name.
            Look::Ring if size > 24.0 => rectangle(at.map(|middle| middle - size / 2.0), [size; 2]).into(),
            Look::Ring => vec![Segment::Circle(at, size / 2.0)],
        }
    }

    pub fn draw_within(&self, pen: &mut Pen) {
        self.draw(pen, self.middle(pen), self.least_size(pen));
    }

    fn draw(&self, pen: &mut Pen, at: Point, size: f64) {
        let theme = pen.theme;
        let outline = self.outline(at, size);
        if self.look == Look::Ring {
            return pen.stroke(outline, self.colour, rim(size).clamp(1.25, 2.0) * 1.3);
        }
        pen.stroke(outline.clone(), theme.paper.faded(f64::from(self.colour.0[3]) / 255.0), 2.0 * rim(size));
        pen.fill(outline, self.colour);
        if self.look == Look::Knight {
            pen.fill(place(EYE, at, size), theme.paper);
            pen.stroke(place(MANE, at, size), theme.paper.faded(0.55), size * 0.03);
        }
        if let Some(number) = self.number.filter(|_| size >= 20.0) {
            draw_number(pen, number, at, size, self.colour);
        }
    }
}

/// Hangs a number on a knight whose middle is `at`. The number is kept inside the picture. Where there is no room
/// below the knight, it swings up to the knight's left, so that both stay in sight.
fn draw_number(pen: &mut Pen, number: usize, at: Point, knight_size: f64, colour: Colour) {
    let text = number.to_string();
    let text_size = (knight_size * 0.22).clamp(10.0, 18.0);
    // On a small knight the number hangs lower, so as not to hide it.
    let drop = (knight_size * 0.28).max(knight_size * 0.4 + 6.0 - (knight_size - 33.0).max(0.0));
    let [half_width, half_height] = badge_reach(&text, text_size);
    let View { width, height, .. } = pen.view;
    let [mut x, mut y] = [at[0], at[1] + drop];
    if (0.0..width).contains(&at[0]) && at[1] < height {
        let overhang = (y + half_height - height).max(0.0);
        let aside = (2.0 * overhang).min(half_width + knight_size * 0.35);
        x = (x - aside).min(width - half_width).max(half_width);
        y -= overhang;
    }
    pen.badge(text, [x, y], text_size, colour);
}

/// The width of the paper round a piece, which sets it off from what lies under it.
fn rim(size: f64) -> f64 {
    (size * 0.05).min(1.25).max(size * 0.03)
}

/// Each piece's size, which is smaller in a crowd. A moving knight shrinks near pawns, but does not make them shrink.
pub fn sizes(pen: &Pen, pieces: &[Piece]) -> Vec<f64> {
    let size = |piece: &Piece| {
        let here = piece.place.ground(pen);
        let is_neighbour =
            |other: &&Piece| other.route.is_empty() && ![piece.place.from, piece.place.to].contains(&other.place.from);
        let gaps = pieces.iter().filter(is_neighbour).map(|other| distance(here, other.place.ground(pen)));
        let least = if piece.look == Look::Knight { 22.0 } else { 12.0 };
        gaps.fold(piece.full_size(pen), |size, gap| size.min((MAX_SIZE_PER_GAP * gap).max(least)))
    };
    pieces.iter().map(size).collect()
}

pub fn draw(pen: &mut Pen, pieces: &[Piece], aim: Option<Aim>) {
    for (piece, size) in pieces.iter().zip(sizes(pen, pieces)) {
        let shrunk = aim.map_or(0.0, |aim| aim.shrinks(pen, piece.place.ground(pen)));
        piece.draw(pen, piece.middle(pen), size + (piece.least_size(pen).min(size) - size) * shrunk);
    }
}

pub fn draw_held(pen: &mut Pen, target: Target, point: Point) {
    let (look, colour) = match target {
        Target::Knight | Target::Start => (Look::Knight, pen.theme.ink),
        Target::Pawn => (Look::Pawn, pen.theme.pawn),
        Target::End => (Look::Ring, pen.theme.ink),
    };
    let piece = Piece::new(None, look, Hop::standing(Square::new(0, 0)), colour.faded(0.7));
    piece.draw(pen, point, piece.full_size(pen));
}

/// The nearest piece whose square or whose outline at full size holds the point. Of two on one square, it is the
/// one in front.
pub fn grip(pen: &Pen, pieces: &[Piece], point: Point) -> Option<Grip> {
    let square = pen.view.square_at(pen.board, point);
    let holds = |piece: &&Piece| {
        let own = piece.place.nearest_square();
        let size = piece.full_size(pen);
        // A piece on an edge square overhangs the board, but not where the margin has slid over it.
        let is_shown = square.or(pen.view.square_at(pen.board, pen.view.centre(own))).is_some();
        square == Some(own) || is_shown && covers(&piece.outline(piece.middle(pen), size), rim(size) + 2.0, point)
    };
    let away = |piece: &Piece| distance(piece.middle(pen), point);
    let movable = pieces.iter().rev().filter(|piece| piece.target.is_some());
    let nearest = movable.filter(holds).min_by(|one, other| away(one).total_cmp(&away(other)))?;
    Some(Grip { piece: nearest.target?, square: nearest.place.nearest_square() })
}
