//! A tour, or the beginning of one, on the board. One step is one knight move.

use super::Show;
use super::chrome::Legend;
use super::pen::Pen;
use super::shape::{Colour, Segment, polyline, rectangle};
use super::theme::along;
use crate::Square;
use crate::board::Board;
use crate::tour::{Chance, Problem, Tour};

/// Every so many steps, the square is noted, so that any step is a short walk away.
const MILESTONE: usize = 256;
/// The line is drawn in this many colours, each as one path.
const SHADES: usize = 96;
/// Up to this many blocked squares are drawn one by one, so that none is lost when far out.
const MOST_BLOCKED_SHAPES: usize = 10_000;
/// On smaller squares the line hides a tint.
const SMALLEST_TINTED: f64 = 16.0;
const MOST_MARKS_NAMED: usize = 4;

#[derive(Default, serde::Deserialize)]
#[serde(default)]
pub struct Notes {
    /// The squares of a proof or a fault.
    pub marks: Vec<Square>,
    /// What a pasted tour has on those squares, to show in place of their coordinates.
    pub numbers: Option<Vec<i32>>,
    /// Mark the moves that the knight can make next.
    pub choices: bool,
    /// Show each of those with its number of onward moves.
    pub onward: bool,
    pub hint: Option<Square>,
    /// The number that the first square shows.
    pub base: usize,
}

pub struct Walk {
    problem: Problem,
    /// Squares that are not reached have no step.
    tour: Option<Tour>,
    length: usize,
    milestones: Vec<Square>,
    /// For each cell, whether an end of the tour can lie there; or empty.
    shading: Vec<u8>,
    notes: Notes,
}

impl Walk {
    pub fn new(problem: Problem, tour: Option<Tour>, shading: Vec<u8>, notes: Notes) -> Walk {
        let steps = tour.as_ref().map_or(&[][..], Tour::steps);
        let length = steps.iter().max().map_or(0, |&last| (last + 1) as usize);
        let mut milestones = vec![Square::new(0, 0); length.div_ceil(MILESTONE)];
        for (cell, &step) in steps.iter().enumerate().filter(|&(_, &step)| step % MILESTONE as i32 == 0) {
            milestones[step as usize / MILESTONE] = problem.board.square(cell);
        }
        Walk { problem, tour, length, milestones, shading, notes }
    }

    fn square_at(&self, step: usize) -> Option<Square> {
        let (tour, &milestone) = (self.tour.as_ref()?, self.milestones.get(step / MILESTONE)?);
        (0..step % MILESTONE).try_fold(milestone, |square, _| tour.after(square))
    }

    /// The square's step, if the knight has been there by step `now`.
    fn visited(&self, square: Square, now: usize) -> Option<usize> {
        self.tour.as_ref()?.step(square).filter(|&step| step <= now)
    }

    fn draw_line(&self, pen: &mut Pen, tour: &Tour, time: f64) {
        let now = time as usize;
        let palette: Vec<Colour> =
            (0..SHADES).map(|shade| along(&pen.theme.order, shade as f64 / (SHADES - 1) as f64)).collect();
        let scale = (SHADES - 1) as f32 / (self.problem.open_count().max(2) - 1) as f32;
        let shade = |step: usize| (step as f32 * scale) as usize;
        if pen.is_far_out() {
            let board = self.board();
            return pen.wash(|square| {
                let step = tour.steps()[board.cell(square)] as usize;
                (step <= now).then(|| palette[shade(step)])
            });
        }
        if pen.view.cell >= SMALLEST_TINTED {
            pen.wash(|square| self.visited(square, now).map(|step| palette[shade(step)].faded(0.13)));
        }
        let mut lines = vec![Vec::new(); SHADES];
        for (from, step) in pen.squares().filter_map(|square| Some((square, self.visited(square, now)?))) {
            if let Some(to) = tour.after(from) {
                let reached = pen.between(from, to, (time - step as f64).min(1.0));
                lines[shade(step)].extend([Segment::Move(pen.view.centre(from)), Segment::Line(reached)]);
            }
        }
        let width = (pen.view.cell * 0.14).min(pen.scaled(0.045, 2.0));
        for (line, &colour) in lines.iter().zip(&palette) {
            pen.strokes(line, colour, width);
        }
        let ends = self.square_at(0).zip(self.square_at(now));
        if let Some((first, last)) = ends.filter(|_| self.problem.closed && now + 1 == self.problem.open_count()) {
            pen.dotted(polyline(pen.centres(&[last, first])), pen.theme.ink, width * 1.3);
        }
        self.draw_numbers(pen, now);
    }

    fn draw_numbers(&self, pen: &mut Pen, now: usize) {
        let Some(size) = pen.number_size(self.problem.open_count() + self.notes.base - 1) else { return };
        for square in pen.squares() {
            if let Some(step) = self.visited(square, now).filter(|&step| step < now) {
                pen.label((step + self.notes.base).to_string(), pen.view.centre(square), size, pen.theme.ink);
            }
        }
    }

    fn draw_choices(&self, pen: &mut Pen, knight: Square, now: usize) {
        let free = |square: &Square| !self.problem.is_blocked(*square) && self.visited(*square, now).is_none();
        for choice in self.board().neighbours(knight).filter(free) {
            let at = pen.view.centre(choice);
            if self.notes.onward {
                let onward = self.board().neighbours(choice).filter(free).count();
                pen.badge(onward.to_string(), at, pen.scaled(0.28, 9.0), pen.theme.good);
            } else {
                pen.disc(at, pen.scaled(0.14, 4.0), pen.theme.good);
            }
        }
    }

    fn draw_marks(&self, pen: &mut Pen) {
        let marks = &self.notes.marks;
        pen.tint(marks.iter().copied(), pen.theme.bad.faded(0.35));
        if pen.view.cell >= 24.0 {
            let inset =
                |square: &Square| rectangle(pen.view.corner(*square).map(|edge| edge + 1.5), [pen.view.cell - 3.0; 2]);
            pen.stroke(marks.iter().flat_map(inset).collect::<Vec<_>>(), pen.theme.bad, 2.0);
        } else if marks.len() <= 12 {
            marks.iter().for_each(|&square| pen.ring(square, pen.theme.bad));
        }
    }

    /// Calls the marked squares what the message calls them.
    fn name_marks(&self, pen: &mut Pen, now: usize) {
        let marks = self.notes.marks.iter().copied();
        if let Some(numbers) = &self.notes.numbers {
            let Some(size) = pen.number_size(self.problem.open_count()) else { return };
            for (square, number) in marks.zip(numbers).filter(|&(square, _)| self.visited(square, now).is_none()) {
                pen.label(number.to_string(), pen.view.centre(square), size, pen.theme.bad);
            }
        } else if marks.len() <= MOST_MARKS_NAMED {
            let unnamed = marks.filter(|&square| self.problem.chosen_ends().all(|(_, end)| end != square));
            unnamed.for_each(|square| pen.tag(square.to_string(), square, pen.theme.bad));
        }
    }

    fn draw_blocked(&self, pen: &mut Pen) {
        let colour = pen.theme.blocked;
        if self.problem.blocked.len() > MOST_BLOCKED_SHAPES {
            pen.wash(|square| self.problem.is_blocked(square).then_some(colour));
        } else {
            pen.tint(self.problem.blocked.iter().copied(), colour);
        }
    }
}

impl Show for Walk {
    fn board(&self) -> Board {
        self.problem.board
    }

    fn steps(&self) -> usize {
        self.length.saturating_sub(1)
    }

    fn draw(&self, pen: &mut Pen, time: f64, _hover: Option<Square>) {
        let (theme, now) = (pen.theme, time as usize);
        if let Some(tour) = &self.tour {
            self.draw_line(pen, tour, time);
        }
        if !self.shading.is_empty() {
            let (yes, maybe) = (theme.good.faded(0.45), theme.good.faded(0.2));
            pen.wash(|square| match self.shading[self.board().cell(square)] {
                chance if chance == Chance::Yes as u8 => Some(yes),
                chance if chance == Chance::NotRuledOut as u8 => Some(maybe),
                _ => None,
            });
        }
        self.draw_blocked(pen);
        self.draw_marks(pen);
        let start = self.square_at(0).or(self.problem.start);
        for (name, square) in [("start", start.filter(|_| now > 0)), ("end", self.problem.end)] {
            if let Some(square) = square {
                pen.ring(square, theme.ink.faded(0.7));
                pen.tag(name, square, theme.ink);
            }
        }
        self.name_marks(pen, now);
        if let Some(square) = self.notes.hint.filter(|_| now == self.steps()) {
            pen.ring(square, theme.good);
        }
        if let Some(knight) = self.knight(now) {
            if self.notes.choices && time.fract() == 0.0 {
                self.draw_choices(pen, knight, now);
            }
            pen.hopping_knight(knight, self.square_at(now + 1).unwrap_or(knight), time.fract());
        }
    }

    fn caption(&self, step: usize) -> String {
        self.square_at(step).map_or(String::new(), |square| format!("Step {}: {square}", step + self.notes.base))
    }

    fn knight(&self, step: usize) -> Option<Square> {
        self.square_at(step).or(self.problem.start)
    }

    fn legend(&self, pen: &Pen) -> Option<Legend> {
        (self.length > 1).then(|| Legend { stops: pen.theme.order.to_vec(), low: "first".into(), high: "last".into() })
    }
}
