//! The pawns' labels, laid out so that none covers another or a piece.

use std::f64::consts::TAU;

use super::pen::{Pen, badge_reach};
use super::piece::{Piece, sizes};
use super::shape::{Align, Colour, Point, polyline};
use super::{Frame, Medium};
use crate::Square;

/// The directions in which a label is tried, in eighths of a turn from the right.
const DIRECTIONS: [u8; 8] = [0, 4, 6, 2, 7, 1, 5, 3];
/// The distances from its piece at which a label is tried, in pixels. At all but the first, a line joins the two.
const GAPS: [f64; 6] = [2.0, 16.0, 30.0, 48.0, 70.0, 96.0];
/// Only the two first labels may stand further off than this, as more long lines would be a tangle.
const USUAL_GAP: f64 = 48.0;
/// In a square of this many pixels or more, a label hides only a part of its piece.
const ROOMY_SQUARE: f64 = 50.0;

pub struct Label {
    pub letter: char,
    /// What follows the letter, such as a total.
    pub figure: Option<String>,
    pub emphasis: Emphasis,
    /// Labels are placed in order of rank, so the lowest stay if not all fit.
    pub rank: usize,
    /// Whether the label must stay within its own square, because the squares round it hold numbers.
    pub is_within: bool,
}

#[derive(Clone, Copy)]
pub enum Emphasis {
    Solid(Colour),
    Outlined(Colour),
    Plain,
    Faint,
}

/// A rectangle, by its middle and half its sides.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub middle: Point,
    pub reach: Point,
}

impl Area {
    pub fn meets(self, other: Area) -> bool {
        (0..2).all(|axis| (self.middle[axis] - other.middle[axis]).abs() < self.reach[axis] + other.reach[axis])
    }
}

/// A label that has been given its place.
pub struct Placed {
    pub text: String,
    pub area: Area,
    /// The square of the label's piece.
    pub square: Square,
    pub is_within: bool,
    emphasis: Emphasis,
    /// The middle of the piece, if the label is so far off that a line must join them.
    leader: Option<Point>,
}

fn text_size(pen: &Pen) -> f64 {
    pen.scaled(0.2, if pen.view.width < 450.0 { 11.0 } else { 12.0 }).min(17.0)
}

/// The room that each piece takes. A travelling knight counts where it set out, so that no label jumps as it passes.
pub fn bodies(pen: &Pen, pieces: &[Piece]) -> Vec<Area> {
    let body = |(piece, size): (&Piece, f64)| {
        let (square, size) = piece.route.first().map_or((piece.place.from, size), |&it| (it, piece.full_size(pen)));
        Area { middle: pen.view.centre(square), reach: [size * 0.36, size * 0.45] }
    };
    pieces.iter().zip(sizes(pen, pieces)).map(body).collect()
}

/// Places the labels in order of rank. Each takes the nearest free place, preferably off the knight's route and with a
/// clear line to its pawn. A label with no free place goes within its square if that is roomy, and else is left out.
pub fn lay_out(pen: &Pen, pieces: &[Piece], medium: Medium) -> Vec<Placed> {
    let bodies = bodies(pen, pieces);
    let size = text_size(pen);
    let (low, high) = pen.view.shown(pen.board);
    let landings = pieces.iter().flat_map(|piece| pen.centres(&piece.route));
    let route: Vec<Area> = landings.map(|middle| Area { middle, reach: [pen.scaled(0.3, 9.0); 2] }).collect();
    let is_shown = |Area { middle, reach }| {
        (0..2).all(|axis| middle[axis] - reach[axis] >= low[axis] && middle[axis] + reach[axis] <= high[axis])
    };
    let mut labelled: Vec<_> =
        pieces.iter().zip(&bodies).filter_map(|(piece, body)| Some((piece.label.as_ref()?, piece, body))).collect();
    labelled.retain(|(.., body)| is_shown(Area { reach: [0.0; 2], ..**body }));
    labelled.sort_by_key(|(label, ..)| label.rank);

    let mut placed: Vec<Placed> = Vec::new();
    for (&Label { letter, ref figure, emphasis, is_within, .. }, piece, body) in labelled {
        let square = piece.place.from;
        let coordinates = (medium == Medium::File && !is_within).then(|| square.to_string());
        let parts: Vec<String> =
            [Some(letter.to_string()), coordinates, figure.clone()].into_iter().flatten().collect();
        let text = parts.join(" ");
        let within = || {
            let fits = 2.0 * badge_reach(&text, size)[0] <= pen.view.cell;
            let text = if fits { text.clone() } else { letter.to_string() };
            let reach = badge_reach(&text, size);
            let middle = [body.middle[0], body.middle[1] + pen.view.cell / 2.0 - reach[1] - 1.0];
            Placed { text, area: Area { middle, reach }, square, is_within: true, emphasis, leader: None }
        };
        if is_within {
            placed.push(within());
            continue;
        }
        let reach = badge_reach(&text, size).map(|half| half + 1.5);
        // The knight may stand on the pawn's square.
        let (own, others): (Vec<Area>, Vec<Area>) = bodies.iter().partition(|other| other.middle == body.middle);
        let body_reach = [0, 1].map(|axis| own.iter().map(|it| it.reach[axis]).fold(0.0, f64::max));
        let place = |gap: f64, direction: u8| {
            let (down, across) = (f64::from(direction) * TAU / 8.0).sin_cos();
            let offset = |axis: usize, way: f64| way.round() * (body_reach[axis] + reach[axis] + gap * way.abs());
            Area { middle: [body.middle[0] + offset(0, across), body.middle[1] + offset(1, down)], reach }
        };
        let is_free = |&(gap, area): &(f64, Area)| {
            // Without a line, a label must be plainly nearer to its own pawn than to any other piece.
            let clearance = if gap == GAPS[0] { 6.0 } else { 0.0 };
            let padded = Area { reach: reach.map(|half| half + clearance), ..area };
            is_shown(area) && !others.iter().any(|it| it.meets(padded)) && !placed.iter().any(|it| it.area.meets(area))
        };
        let cost = |&(gap, area): &(f64, Area)| {
            let along = |share: f64| [0, 1].map(|axis| body.middle[axis] * (1.0 - share) + area.middle[axis] * share);
            let line = [0.2, 0.35, 0.5, 0.65, 0.8].map(|share| Area { middle: along(share), reach: [0.0; 2] });
            let obstacles = others.iter().chain(placed.iter().map(|label| &label.area));
            let crossed = obstacles.filter(|it| line.iter().any(|&point| it.meets(point))).count();
            let is_on_route = route.iter().any(|landing| landing.meets(area));
            gap as usize + 20 * usize::from(is_on_route) + 50 * crossed
        };
        let gaps = GAPS.into_iter().filter(|&gap| gap <= USUAL_GAP || placed.len() < 2);
        let places = gaps.flat_map(|gap| DIRECTIONS.map(|direction| (gap, place(gap, direction))));
        if let Some((gap, area)) = places.filter(is_free).min_by_key(cost) {
            let leader = (gap > GAPS[0]).then_some(body.middle);
            placed.push(Placed { text, area, square, is_within, emphasis, leader });
        } else if pen.view.cell >= ROOMY_SQUARE {
            // A neighbour's label may reach into the foot of the square, but it keeps off the piece itself.
            let mut label = within();
            if placed.iter().any(|it| it.area.meets(label.area)) {
                label.area.middle = body.middle;
            }
            placed.push(label);
        }
    }
    placed
}

/// The labels of a frame.
pub fn shown(pen: &Pen, pieces: &[Piece], frame: &Frame) -> Vec<Placed> {
    if frame.medium == Medium::Bare {
        return Vec::new();
    }
    let mut labels = lay_out(pen, pieces, frame.medium);
    // A click that places a piece goes through a label, so a label over the aimed square is hidden.
    if let Some(aim) = frame.aim.filter(|aim| aim.placing) {
        let aimed = Area { middle: pen.view.centre(aim.square), reach: [pen.view.cell.min(12.0) / 2.0; 2] };
        labels.retain(|label| !label.area.meets(aimed));
    }
    labels
}

/// Draws a line from each piece to a label that stands apart from it. The lines are grey, since in a player's colour
/// they would look like routes.
pub fn draw_leaders(pen: &mut Pen, labels: &[Placed]) {
    let theme = pen.theme;
    for (label, piece) in labels.iter().filter_map(|label| Some((label, label.leader?))) {
        let Area { middle, reach } = label.area;
        let edge =
            [0, 1].map(|axis| piece[axis].clamp(middle[axis] - reach[axis] / 2.0, middle[axis] + reach[axis] / 2.0));
        pen.stroke(polyline([piece, edge]), theme.muted, 0.75);
    }
}

pub fn draw(pen: &mut Pen, labels: Vec<Placed>) {
    let theme = pen.theme;
    let size = text_size(pen);
    for Placed { text, area: Area { middle: [x, y], .. }, emphasis, .. } in labels {
        let [half_width, half_height] = badge_reach(&text, size);
        let pill = polyline([-1.0, 1.0].map(|side| [x + side * (half_width - half_height), y]));
        let (edge, ground, ink) = match emphasis {
            Emphasis::Solid(colour) => (colour, colour, theme.card),
            Emphasis::Outlined(colour) => (colour, theme.card, colour),
            Emphasis::Plain => (theme.edge, theme.card, theme.ink),
            Emphasis::Faint => (theme.edge.faded(0.0), theme.card.faded(0.0), theme.muted),
        };
        pen.stroke(pill.clone(), edge, 2.0 * half_height + 2.5);
        pen.stroke(pill, ground, 2.0 * half_height);
        pen.text(text, [x, y], size, Align::Middle, ink);
    }
}
