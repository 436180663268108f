//! A tour's line as it is drawn: with round bends, in its colours, and perhaps woven.

use std::ops::Range;

use super::line::TourLine;
use super::pen::Pen;
use super::shape::{Colour, Point, Segment, between, polyline};
use super::theme::along;
use super::weave::Crossing;
use crate::Square;
use crate::board::Board;

/// The line is drawn in this many colours.
const SHADES: usize = 48;
/// The share of a move that a bend takes at each end.
const BEND: f64 = 0.13;
const MOVE_LENGTH: f64 = 2.236;
/// How many moves the tail covers.
const TAIL: usize = 10;

#[derive(Clone, Copy, Default, PartialEq, Eq, serde::Deserialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub enum TourLook {
    #[default]
    Numbers,
    Line,
    Woven,
}

pub struct Strand<'a> {
    pub line: &'a TourLine,
    pub look: TourLook,
    /// How many squares the whole tour has.
    pub squares: usize,
    /// Whether the line goes on from its last square to its first.
    pub closes: bool,
    /// Then the colours go by the distance from the centre, so that they repeat.
    pub is_symmetric: bool,
    /// For each move; none unless the line is woven.
    pub underpasses: &'a [Vec<Crossing>],
}

impl Strand<'_> {
    pub fn width(&self, pen: &Pen) -> f64 {
        let cell = pen.view.cell;
        match self.look {
            TourLook::Numbers => (cell * 0.14).min(pen.scaled(0.035, 1.5)),
            TourLook::Line => (cell * 0.16).min(cell * 0.06 + self.span(pen) / 450.0).max((cell * 0.24).min(1.2)),
            TourLook::Woven => cell * 0.125,
        }
    }

    fn span(&self, pen: &Pen) -> f64 {
        pen.view.cell * pen.board.rows.max(pen.board.cols) as f64
    }

    fn shade(&self, Board { rows, cols }: Board, square: Square, step: usize) -> usize {
        let out = |line: i32, side: usize| (2.0 * f64::from(line) + 1.0) / side as f64 - 1.0;
        let share = match self.look {
            TourLook::Woven => 0.0,
            _ if self.is_symmetric => 1.05 - out(square.row, rows).hypot(out(square.col, cols)) * 0.85,
            _ => step as f64 / (self.squares.max(2) - 1) as f64,
        };
        (share.clamp(0.0, 1.0) * (SHADES - 1) as f64) as usize
    }

    fn palette(&self, pen: &Pen) -> Vec<Colour> {
        let colour = |shade: usize| along(&pen.theme.order, shade as f64 / (SHADES - 1) as f64);
        // Numbers must stay readable over it.
        let fade = if self.look == TourLook::Numbers { 0.4 } else { 0.0 };
        (0..SHADES).map(|shade| colour(shade).towards(pen.theme.light_square, fade)).collect()
    }

    /// Where a square is a pixel, its colour stands for the line.
    pub fn wash(&self, pen: &mut Pen, now: usize) {
        let (palette, board, plain) = (self.palette(pen), pen.board, Strand { look: TourLook::Line, ..*self });
        pen.wash(|square| {
            self.line.step(square).filter(|&step| step <= now).map(|step| palette[plain.shade(board, square, step)])
        });
    }

    /// The square after or before the one at `step`.
    fn beside(&self, square: Square, step: usize, is_after: bool) -> Option<Square> {
        let last = self.line.length - 1;
        match is_after {
            true if step == last => self.line.square(0).filter(|_| self.closes),
            true => self.line.after(square, step),
            false if step == 0 => self.line.square(last).filter(|_| self.closes),
            false => self.line.before(square, step),
        }
    }

    /// The moves from these steps, as far as the picture shows them.
    pub fn draw(&self, pen: &mut Pen, steps: Range<usize>) {
        let [rows, cols] = pen.view.visible(pen.board, 2);
        let starts: Vec<(Square, usize)> = match steps.len() < rows.len() * cols.len() {
            true => self
                .line
                .from(steps.start)
                .take(steps.len())
                .filter(|(it, _)| rows.contains(&it.row) && cols.contains(&it.col))
                .collect(),
            false => pen
                .squares()
                .filter_map(|it| Some((it, self.line.step(it).filter(|step| steps.contains(step))?)))
                .collect(),
        };
        let mut shades = vec![Vec::new(); SHADES];
        for (square, step) in starts {
            if let Some(to) = self.beside(square, step, true) {
                // Its middle, as a symmetry may reverse the move.
                let shade = (self.shade(pen.board, square, step) + self.shade(pen.board, to, step)) / 2;
                shades[shade].push(self.piece(pen, square, to, step));
            }
        }
        let width = self.width(pen);
        for (pieces, colour) in shades.into_iter().zip(self.palette(pen)) {
            // Browsers draw short paths far faster than one long one.
            pieces.chunks(8).for_each(|some| pen.stroke(some.concat(), colour, width));
        }
    }

    /// The bend at `square`, and the move from there up to the next bend.
    fn piece(&self, pen: &Pen, square: Square, to: Square, step: usize) -> Vec<Segment> {
        let (corner, bend) = (pen.view.centre(square), if self.look == TourLook::Numbers { 0.0 } else { BEND });
        let toward = |other: Square, share: f64| between(corner, pen.view.centre(other), share);
        let mut path = match self.beside(square, step, false).filter(|_| bend > 0.0) {
            Some(from) => vec![
                Segment::Move(toward(from, bend)),
                Segment::Curve(toward(from, bend / 3.0), toward(to, bend / 3.0), toward(to, bend)),
            ],
            None => vec![Segment::Move(corner)],
        };
        let end = if step + 2 == self.line.length && !self.closes { 1.0 } else { 1.0 - bend };
        let (mut reached, width) = (bend, self.width(pen) / pen.view.cell / MOVE_LENGTH);
        for &Crossing { share, sine, .. } in self.underpasses.get(step).into_iter().flatten() {
            // Room for the other strand, for a clearance, and for this one's round end.
            let gap = width * 1.35 / sine.max(0.5);
            if share - gap > reached {
                path.push(Segment::Line(toward(to, share - gap)));
            }
            reached = reached.max(share + gap);
            path.push(Segment::Move(toward(to, reached.min(end))));
        }
        path.extend((reached < end).then(|| Segment::Line(toward(to, end))));
        path
    }

    /// The last few moves, brighter toward `head`, where the knight is.
    pub fn draw_tail(&self, pen: &mut Pen, now: usize, head: Point) {
        let length = if self.look == TourLook::Numbers { 0 } else { TAIL.min(self.squares / 12) };
        let squares = self.line.from(now.saturating_sub(length)).take_while(|&(_, step)| step <= now);
        let points: Vec<Point> = squares.map(|(square, _)| pen.view.centre(square)).chain([head]).collect();
        for (age, leg) in points.windows(2).rev().enumerate().rev() {
            let share = 1.0 - age as f64 / (length + 1) as f64;
            pen.stroke(
                polyline(leg.iter().copied()),
                pen.theme.ink.faded(share),
                self.width(pen).max(1.0) * (1.0 + 0.6 * share),
            );
        }
    }
}
