//! The square that is aimed at, with a ghost of what a click would do there.

use super::hop::Hop;
use super::pen::{Pen, text_width};
use super::piece::{Look, Piece};
use super::shape::{Point, distance, polyline, rectangle};
use crate::Square;

/// A piece this many pixels from the aim has shrunk to fit its square. From twice as far, it has its full size.
const SHRINKING_REACH: f64 = 26.0;
const COORDINATES_TEXT: f64 = 12.0;

/// What a click would do on the square.
#[derive(Clone, Copy, PartialEq, Eq, serde::Deserialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Effect {
    Pawn,
    Knight,
    End,
    Block,
    Remove,
    /// The click picks up the knight.
    Lift,
    /// The click is a move in Play.
    Choose,
}

#[derive(Clone, Copy, serde::Deserialize, tsify::Tsify)]
pub struct Aim {
    pub square: Square,
    /// Absent if a click would do nothing, or be refused.
    #[tsify(optional)]
    pub effect: Option<Effect>,
    /// Whether clicks place things, so that the pieces must make way.
    pub placing: bool,
    /// From 0 to 1. The aim fades while the pointer rests after a click.
    pub opacity: f64,
}

impl Aim {
    /// From 0 to 1, how far a piece at this point has shrunk into its square.
    pub(super) fn shrinks(self, pen: &Pen, point: Point) -> f64 {
        let away = distance(pen.view.centre(self.square), point) / SHRINKING_REACH;
        if self.placing { (2.0 - away).clamp(0.0, 1.0) * self.opacity } else { 0.0 }
    }

    pub(super) fn draw(self, pen: &mut Pen) {
        let theme = pen.theme;
        let view = pen.view;
        let Aim { square, effect, placing, .. } = self;
        let [x, y] = view.centre(square);
        let cell = view.cell;
        if placing && cell < 24.0 {
            // Bands along the row and the column lead the eye to the axes.
            let ([left, top], _) = view.shown(pen.board);
            let [corner_x, corner_y] = view.corner(square);
            pen.fill(rectangle([left, corner_y], [corner_x - left, cell]), theme.glow.faded(0.16));
            pen.fill(rectangle([corner_x, top], [cell, corner_y - top]), theme.glow.faded(0.16));
        }
        let mut ghost = |look| Piece::new(None, look, Hop::standing(square), theme.ink.faded(0.6)).draw_within(pen);
        match effect {
            Some(Effect::Pawn) => ghost(Look::Pawn),
            Some(Effect::Knight) => ghost(Look::Knight),
            Some(Effect::End) => ghost(Look::Ring),
            Some(Effect::Block) => pen.tint([square], theme.blocked.faded(0.55)),
            Some(Effect::Remove) => {
                let reach = pen.scaled(0.28, 3.5);
                let width = pen.scaled(0.07, 2.0);
                let bar = |slope: f64| polyline([-reach, reach].map(|along| [x + along, y + along * slope]));
                let cross = [bar(1.0), bar(-1.0)].concat();
                pen.stroke(cross.clone(), theme.paper, width + 2.5);
                pen.stroke(cross, theme.bad, width);
            }
            Some(Effect::Choose) => pen.ring(square, theme.ink),
            Some(Effect::Lift) | None => {}
        }
        let colour = if effect == Some(Effect::Remove) { theme.bad } else { theme.ink };
        if effect != Some(Effect::Choose) {
            pen.frame([square], colour);
        }

        // The coordinates go above the square, where the mouse's arrow does not hide them.
        let text = square.to_string();
        let half = text_width(&text, COORDINATES_TEXT) / 2.0 + 8.0;
        let lift = pen.scaled(0.5, 18.0) + 13.0;
        let at = [x.min(view.width - half).max(half), if y - lift < 10.0 { y + lift } else { y - lift }];
        pen.badge(text, at, COORDINATES_TEXT, colour);
    }
}
