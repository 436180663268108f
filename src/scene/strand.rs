//! A tour's line as it is drawn: with round bends, in its colours, and perhaps woven.

use std::ops::Range;

use super::line::TourLine;
use super::pen::Pen;
use super::shape::{Colour, Point, Segment, between, polyline};
use super::theme::along;
use super::walk::Walk;
use super::weave::Crossing;
use crate::Square;
use crate::board::Board;

/// The line is drawn in this many colours.
const SHADES: usize = 48;
/// The share of a move that a bend takes at each end.
const BEND: f64 = 0.13;
/// The length of a knight move in squares: the root of 5.
const MOVE_LENGTH: f64 = 2.236;
/// On smaller squares than this, in pixels, neither a round bend nor a weave can be seen.
const MIN_ROUNDED_CELL: f64 = 6.0;
/// With more squares than this in the picture, round bends would make a file of many megabytes.
const MAX_ROUNDED_SQUARES: usize = 130_000;
/// How strong the line's colour is where the knight has yet to go.
const FAINT: f64 = 0.2;
/// The most moves that are highlighted behind the knight.
const TAIL: usize = 10;

#[derive(Clone, Copy, Default, PartialEq, Eq, serde::Deserialize, tsify::Tsify)]
#[serde(rename_all = "lowercase")]
pub enum TourLook {
    #[default]
    Numbers,
    Line,
    Woven,
}

/// Whether the knight has made a move, or has yet to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    Full,
    Faint,
}

pub struct Strand<'a> {
    pub line: &'a TourLine,
    pub look: TourLook,
    /// How many squares the whole tour has.
    pub squares: usize,
    /// Whether the line goes on from its last square to its first.
    pub closes: bool,
    /// Whether the tour is symmetric. Its colours then go by the distance from the centre and not by step, so that they
    /// are symmetric too.
    pub is_symmetric: bool,
    /// For each move, the crossings at which it goes under. Empty unless the line is woven.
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

    fn palette(&self, pen: &Pen, stops: &[Colour], ink: Ink) -> Vec<Colour> {
        // Numbers must stay readable over the line.
        let full = if self.look == TourLook::Numbers { 0.6 } else { 1.0 };
        let strength = if ink == Ink::Faint { FAINT * full } else { full };
        let colour = |shade: usize| along(stops, shade as f64 / (SHADES - 1) as f64);
        (0..SHADES).map(|shade| pen.theme.light_square.towards(colour(shade), strength)).collect()
    }

    /// Colours each square by its step, where squares are too small for a line. Steps after `now` are faint, or
    /// left out unless it is to `foreshadow` them.
    pub fn wash(&self, pen: &mut Pen, now: usize, foreshadow: bool) {
        let board = pen.board;
        let plain = Strand { look: TourLook::Line, ..*self };
        let [full, faint] = [Ink::Full, Ink::Faint].map(|ink| plain.palette(pen, &pen.theme.order_wash, ink));
        pen.wash(|square| {
            let step = self.line.step(square).filter(|&step| foreshadow || step <= now)?;
            let palette = if step <= now { &full } else { &faint };
            Some(palette[plain.shade(board, square, step)])
        });
    }

    /// The square before the one at `step`.
    fn before(&self, square: Square, step: usize) -> Option<Square> {
        match step {
            0 => self.line.square(self.line.length - 1).filter(|_| self.closes),
            _ => self.line.before(square, step),
        }
    }

    /// Draws the moves that begin at these steps, as far as the picture shows them.
    pub fn draw(&self, pen: &mut Pen, steps: Range<usize>, ink: Ink) {
        let [rows, cols] = pen.view.visible(pen.board, 2);
        let width = self.width(pen);
        let palette = self.palette(pen, &pen.theme.order, ink);
        if pen.view.cell < MIN_ROUNDED_CELL || rows.len() * cols.len() > MAX_ROUNDED_SQUARES {
            let mut shades: Vec<Vec<Walk>> = (0..SHADES).map(|_| Vec::new()).collect();
            self.for_each_move(pen, steps, |shade, [from, to], _| {
                let walks = &mut shades[shade];
                if walks.last().is_none_or(|walk| walk.end() != from) {
                    walks.push(Walk::new(from));
                }
                if let Some(walk) = walks.last_mut() {
                    walk.push(to);
                }
            });
            for (walks, colour) in shades.into_iter().zip(palette).filter(|(walks, _)| !walks.is_empty()) {
                pen.walks(walks, colour, width);
            }
        } else {
            let mut shades = vec![Vec::new(); SHADES];
            self.for_each_move(pen, steps, |shade, [from, to], step| {
                shades[shade].push(self.move_path(pen, from, to, step));
            });
            for (paths, colour) in shades.into_iter().zip(palette) {
                // Browsers draw short paths far faster than one long one.
                paths.chunks(8).for_each(|some| pen.stroke(some.concat(), colour, width));
            }
        }
    }

    /// Calls `visit` with the shade, the ends and the step of each move that can cross the picture, in order.
    fn for_each_move(&self, pen: &Pen, steps: Range<usize>, mut visit: impl FnMut(usize, [Square; 2], usize)) {
        let [rows, cols] = pen.view.visible(pen.board, 2);
        let is_near = |square: Square| rows.contains(&square.row) && cols.contains(&square.col);
        let mut visit = |from: Square, to: Square, step: usize| {
            // The shade is that of the move's middle, as a symmetry may reverse the move.
            visit((self.shade(pen.board, from, step) + self.shade(pen.board, to, step)) / 2, [from, to], step);
        };
        let mut previous: Option<(Square, usize)> = None;
        let mut land = |(square, step): (Square, usize)| {
            if let Some((from, _)) = previous.filter(|&(_, before)| before + 1 == step) {
                visit(from, square, step - 1);
            }
            previous = Some((square, step));
        };

        // Whichever is less work: to follow the line, or to look up the squares in the picture.
        if steps.len() <= rows.len() * cols.len() {
            self.line.from(steps.start).take(steps.len() + 1).filter(|&(square, _)| is_near(square)).for_each(land);
        } else {
            let in_range = |square| self.line.step(square).filter(|step| (steps.start..=steps.end).contains(step));
            let mut landings: Vec<_> = pen.squares().filter_map(|square| Some((square, in_range(square)?))).collect();
            landings.sort_unstable_by_key(|&(_, step)| step);
            landings.into_iter().for_each(&mut land);
        }
        let last = self.line.length - 1;
        if let Some((from, home)) = self.line.square(last).zip(self.line.square(0))
            && self.closes
            && steps.contains(&last)
        {
            visit(from, home, last);
        }
    }

    /// The path of one move: the bend at `square`, and the line from there to the next bend, with a gap at each
    /// underpass.
    fn move_path(&self, pen: &Pen, square: Square, to: Square, step: usize) -> Vec<Segment> {
        let corner = pen.view.centre(square);
        let bend = if self.look == TourLook::Numbers { 0.0 } else { BEND };
        let toward = |other: Square, share: f64| between(corner, pen.view.centre(other), share);
        let mut path = match self.before(square, step).filter(|_| bend > 0.0) {
            Some(from) => vec![
                Segment::Move(toward(from, bend)),
                Segment::Curve(toward(from, bend / 3.0), toward(to, bend / 3.0), toward(to, bend)),
            ],
            None => vec![Segment::Move(corner)],
        };
        let end = if step + 2 == self.line.length && !self.closes { 1.0 } else { 1.0 - bend };
        let mut reached = bend;
        let width = self.width(pen) / pen.view.cell / MOVE_LENGTH;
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

    /// Highlights the last few moves, more strongly toward `head`, where the knight is.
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
