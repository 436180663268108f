//! A tour, or the beginning of one, on the board. One step is one knight move.

use std::cell::OnceCell;
use std::ops::Range;

use super::chrome::{self, Legend};
use super::hop::Hop;
use super::line::TourLine;
use super::pen::Pen;
use super::piece::{Look, Piece, Target};
use super::shape::{Colour, Segment, polyline};
use super::strand::{Ink, Strand, TourLook};
use super::weave::{self, Crossing};
use super::{Frame, Medium, Phrase, Subject};
use crate::Square;
use crate::board::Board;
use crate::tour::{Clue, Problem, Symmetry};

/// Up to this many blocked squares are drawn one by one, so that none is lost when far out.
const MAX_BLOCKED_SHAPES: usize = 10_000;
/// A larger board's crossings would take too long to find, and could not be seen.
pub const MAX_WOVEN_AREA: usize = 200 * 200;
const MAX_MARKS_NAMED: usize = 4;
const MAX_MARKS_RINGED: usize = 12;

/// What the page wants shown besides the tour itself.
#[derive(Default, serde::Deserialize, tsify::Tsify)]
#[serde(default)]
pub struct TourNotes {
    /// The squares of a proof or a fault.
    pub marks: Vec<Square>,
    /// What a pasted tour has on those squares, to show in place of their coordinates.
    pub numbers: Option<Vec<i32>>,
    /// Mark the moves that the knight can make next.
    pub choices: bool,
    /// None of the `choices` leads to a tour, so they are not marked as good ones.
    pub doomed: bool,
    /// Label each of the `choices` with its number of onward moves.
    pub onward: bool,
    /// Labels for particular choices, in place of that number: the square, its text, and whether the move is good.
    pub prices: Vec<(Square, String, bool)>,
    pub hint: Option<Square>,
    /// The number that the first square shows.
    pub base: usize,
    /// The knight and the ends can be dragged.
    pub movable: bool,
    pub look: TourLook,
    /// Set the light and the dark squares well apart, for a proof that counts them.
    pub colours: bool,
    /// Show faintly the part of the line that the knight has yet to walk.
    pub foreshadow: bool,
    /// Draw the line alone, without the board and its blocked squares, as the line itself shows the shape.
    pub silhouette: bool,
}

/// For each cell, whether an end of the tour can lie there: 0 for no, 1 for perhaps and 2 for yes.
type Shading = Box<dyn Fn(usize) -> u8>;

pub struct TourScene {
    pub problem: Problem,
    pub line: TourLine,
    pub shading: Option<Shading>,
    pub notes: TourNotes,
    underpasses: OnceCell<Vec<Vec<Crossing>>>,
}

impl TourScene {
    pub fn new(problem: Problem, line: TourLine, shading: Option<Shading>, notes: TourNotes) -> TourScene {
        TourScene { problem, line, shading, notes, underpasses: OnceCell::new() }
    }

    /// The square's step, if the knight has been there by step `now`.
    fn visited(&self, square: Square, now: usize) -> Option<usize> {
        self.line.step(square).filter(|&step| step <= now)
    }

    fn hop(&self, time: f64) -> Option<Hop> {
        let from = self.knight(time as usize)?;
        Some(Hop::new(from, self.line.after(from, time as usize).unwrap_or(from), time))
    }

    fn number_size(&self, pen: &Pen) -> Option<f64> {
        let size = pen.number_size((self.problem.plain.open_count() + self.notes.base).saturating_sub(1));
        size.filter(|_| self.notes.look == TourLook::Numbers)
    }

    fn time(&self, frame: &Frame) -> f64 {
        if frame.whole { self.steps() as f64 } else { frame.time }
    }

    fn is_finished(&self, frame: &Frame) -> bool {
        self.time(frame) as usize + 1 == self.problem.plain.open_count()
    }

    /// Whether this is an export of a finished line, which is drawn without pieces or marks.
    fn is_poster(&self, frame: &Frame) -> bool {
        frame.medium == Medium::File && self.notes.look != TourLook::Numbers && self.is_finished(frame)
    }

    fn closes(&self) -> bool {
        let ends = self.line.square(0).zip(self.line.square(self.steps()));
        let is_whole = self.line.length == self.problem.plain.open_count();
        self.problem.plain.closed && is_whole && ends.is_some_and(|(first, last)| first.is_knight_move_from(last))
    }

    fn strand(&self) -> Strand<'_> {
        let look = self.notes.look;
        let closes = self.closes();
        let underpasses = self.underpasses.get_or_init(|| {
            if look != TourLook::Woven || self.board().area() > MAX_WOVEN_AREA {
                return Vec::new();
            }
            let home = self.line.square(0).filter(|_| closes);
            weave::underpasses(self.board(), &[self.walk(self.steps()), home.into_iter().collect()].concat())
        });
        let squares = self.problem.plain.open_count();
        let is_symmetric = self.problem.symmetry != Symmetry::None;
        Strand {
            line: &self.line,
            look,
            squares,
            closes: closes && look != TourLook::Numbers,
            is_symmetric,
            underpasses,
        }
    }

    /// A dot on each open square that the line never reaches.
    fn draw_left_out(&self, pen: &mut Pen) {
        let radius = (pen.view.cell * 0.09).min(3.0);
        let left_out = pen.squares().filter(|&it| self.line.step(it).is_none() && !self.problem.plain.is_blocked(it));
        let dots: Vec<Segment> = left_out.map(|square| Segment::Circle(pen.view.centre(square), radius)).collect();
        let colour = pen.theme.muted.towards(pen.theme.light_square, 0.45);
        dots.chunks(64).for_each(|some| pen.fill(some, colour));
    }

    fn is_chequered(&self) -> bool {
        self.notes.look == TourLook::Numbers || self.line.length == 0
    }

    fn draw_knights_way(&self, pen: &mut Pen, hop: Hop, frame: &Frame) {
        let strand = self.strand();
        let now = self.time(frame) as usize;
        if frame.coarse {
            strand.wash(pen, now, self.notes.foreshadow);
        }
        if !self.is_finished(frame) {
            strand.draw_tail(pen, now, hop.ground(pen));
        } else if self.notes.look == TourLook::Numbers && self.closes() {
            let way_home = pen.centres(&[hop.from, self.line.square(0).unwrap_or(hop.from)]);
            pen.dotted(polyline(way_home), pen.theme.ink, strand.width(pen) * 1.3);
        }
    }

    fn draw_numbers(&self, pen: &mut Pen, now: usize) {
        let Some(size) = self.number_size(pen) else { return };
        for (square, step) in pen.squares().filter_map(|square| Some((square, self.visited(square, now)?))) {
            pen.label((step + self.notes.base).to_string(), pen.view.centre(square), size, pen.theme.ink);
        }
    }

    /// Draws the clues. Each has a disc behind it, to tell it from the steps that were found.
    fn draw_clues(&self, pen: &mut Pen, shown: usize) {
        let size = self.number_size(pen).unwrap_or(pen.view.cell * 0.4);
        for &Clue { step, square } in &self.problem.plain.clues {
            let at = pen.view.centre(square);
            pen.disc(at, pen.view.cell * 0.42, pen.theme.ink.faded(0.13));
            if self.visited(square, shown).is_none() && self.knight(shown) != Some(square) {
                pen.label((step + self.notes.base).to_string(), at, size * 1.15, pen.theme.ink);
            }
        }
    }

    /// Draws the blocked squares. They go under the line, which may leap over them.
    fn draw_blocked(&self, pen: &mut Pen, colour: Colour) {
        if self.problem.plain.blocked.len() > MAX_BLOCKED_SHAPES {
            pen.wash(|square| self.problem.plain.is_blocked(square).then_some(colour));
        } else {
            pen.tint(self.problem.plain.blocked.iter().copied(), colour);
        }
    }

    fn free_moves(&self, from: Square, now: usize) -> impl Iterator<Item = Square> {
        let is_free = move |&to: &Square| !self.problem.plain.is_blocked(to) && self.visited(to, now).is_none();
        self.board().neighbours(from).filter(is_free)
    }

    /// Marks the moves that the knight can make from step `now`.
    fn draw_choices(&self, pen: &mut Pen, now: usize) {
        let colour = if self.notes.doomed { pen.theme.muted } else { pen.theme.good };
        for choice in self.choices(now) {
            let at = pen.view.centre(choice);
            let has_clue = self.problem.plain.clues.iter().any(|clue| clue.square == choice);
            // A clue keeps the middle of its square.
            let at = [at[0], at[1] + if has_clue { pen.view.cell * 0.32 } else { 0.0 }];
            if let Some((_, text, is_good)) = self.notes.prices.iter().find(|price| price.0 == choice) {
                let colour = if *is_good { pen.theme.good } else { pen.theme.bad };
                pen.badge(text.clone(), at, pen.scaled(0.2, 9.0), colour);
            } else if self.notes.onward {
                let onward = self.free_moves(choice, now).count();
                pen.badge(onward.to_string(), at, pen.scaled(0.28, 9.0), colour);
            } else {
                pen.disc(at, pen.scaled(if has_clue { 0.09 } else { 0.14 }, 4.0), colour);
            }
        }
    }

    fn draw_marks(&self, pen: &mut Pen, now: usize) {
        // A proof by colours needs no long list of marks: the colouring shows which colour has more squares.
        let is_shown = !self.notes.colours || self.notes.marks.len() <= 2;
        let shown_marks = if is_shown { &self.notes.marks[..] } else { &[] };
        let marks = shown_marks.iter().copied();
        let bad = pen.theme.bad;
        if pen.view.cell >= 7.0 {
            pen.frame(marks.clone(), bad);
        } else {
            pen.tint(marks.clone(), bad.faded(0.6));
        }
        if pen.view.cell < 24.0 && marks.len() <= MAX_MARKS_RINGED {
            marks.clone().for_each(|square| pen.ring(square, bad));
        }
        // Label the marked squares as the page's message names them: by their pasted numbers, or else by coordinates.
        if let Some((numbers, size)) = self.notes.numbers.as_ref().zip(self.number_size(pen)) {
            for (square, number) in marks.zip(numbers).filter(|&(square, _)| self.visited(square, now).is_none()) {
                pen.label(number.to_string(), pen.view.centre(square), size, bad);
            }
        } else if marks.len() <= MAX_MARKS_NAMED {
            let unnamed = marks.filter(|&square| self.problem.plain.chosen_ends().all(|(_, end)| end != square));
            unnamed.for_each(|square| pen.name(square.to_string(), square, bad));
        }
    }

    /// The start, once the knight has left it, and the chosen end.
    fn ends(&self, time: f64) -> impl Iterator<Item = (Target, Phrase, Square)> {
        let start = self.knight(0).filter(|_| time > 0.0).map(|square| (Target::Start, Phrase::Start, square));
        start.into_iter().chain(self.problem.plain.end.map(|square| (Target::End, Phrase::End, square)))
    }
}

impl Subject for TourScene {
    fn board(&self) -> Board {
        self.problem.plain.board
    }

    fn steps(&self) -> usize {
        self.line.length.saturating_sub(1)
    }

    fn draw_ground(&self, pen: &mut Pen, frame: &Frame, inked: usize) {
        let is_chequered = self.is_chequered();
        if !is_chequered && (frame.medium == Medium::File || self.notes.silhouette) {
            chrome::paper(pen);
        } else {
            chrome::squares(pen, is_chequered);
            if self.notes.colours {
                let [light, dark] = pen.theme.colours;
                pen.wash(|square| Some(if square.colour() == crate::board::Colour::Light { light } else { dark }));
            }
            let faint = pen.theme.light_square.towards(pen.theme.blocked, if frame.dark { 1.0 } else { 0.4 });
            self.draw_blocked(pen, if is_chequered { pen.theme.blocked } else { faint });
        }
        if let Some(shading) = &self.shading {
            let colours = [None, Some(pen.theme.good.faded(0.2)), Some(pen.theme.good.faded(0.45))];
            pen.wash(|square| colours[usize::from(shading(self.board().cell(square)))]);
        }
        if frame.coarse {
            return;
        }
        if !is_chequered && self.line.length < self.problem.plain.open_count() {
            self.draw_left_out(pen);
        }
        if self.notes.foreshadow && inked < self.line.length {
            self.strand().draw(pen, inked..self.line.length, Ink::Faint);
        }
    }

    fn lasting_steps(&self, frame: &Frame) -> Option<usize> {
        // A finished line has one step more: the move that closes it.
        (!frame.coarse).then(|| self.time(frame) as usize + usize::from(self.is_finished(frame)))
    }

    fn draw_lasting(&self, pen: &mut Pen, steps: Range<usize>) {
        if !steps.is_empty() && self.line.length > 0 {
            self.strand().draw(pen, steps, Ink::Full);
        }
    }

    fn draw(&self, pen: &mut Pen, frame: &Frame) {
        let time = self.time(frame);
        let now = time as usize;
        self.draw_clues(pen, now);
        if let Some(hop) = self.hop(time).filter(|_| self.line.length > 0) {
            self.draw_knights_way(pen, hop, frame);
            self.draw_numbers(pen, if time.fract() > 0.0 || frame.whole { now } else { now.saturating_sub(1) });
        }
        if self.is_poster(frame) {
            return;
        }
        self.draw_marks(pen, now);
        // On small squares, a tag on the start would hide the opening moves.
        let is_named = self.number_size(pen).is_some();
        for (_, phrase, square) in self.ends(frame.time).filter(|&(end, ..)| is_named || end == Target::End) {
            pen.name((pen.say)(phrase), square, pen.theme.ink);
        }
        if let Some(square) = self.notes.hint {
            pen.ring(square, pen.theme.good);
        }
        self.draw_choices(pen, time.ceil() as usize);
    }

    fn pieces(&self, pen: &Pen, frame: &Frame) -> Vec<Piece> {
        let time = frame.time;
        if self.is_poster(frame) {
            return Vec::new();
        }
        let ink = pen.theme.ink;
        let movable = |target| self.notes.movable.then_some(target);
        let ring = |(end, _, square)| Piece::new(movable(end), Look::Ring, Hop::standing(square), ink.faded(0.7));
        let shows_number = time.fract() == 0.0 && self.line.length > 1 && self.number_size(pen).is_some();
        let number = shows_number.then_some(time as usize + self.notes.base);
        let knight = |hop| Piece { number, ..Piece::new(movable(Target::Knight), Look::Knight, hop, ink) };
        self.ends(time).map(ring).chain(self.hop(time).map(knight)).collect()
    }

    fn knight(&self, step: usize) -> Option<Square> {
        self.line.square(step).or(self.problem.plain.start)
    }

    fn choices(&self, step: usize) -> Vec<Square> {
        let knight = self.knight(step).filter(|_| self.notes.choices);
        let clues = &self.problem.plain.clues;
        let suits = |&to: &Square| clues.iter().all(|clue| (clue.square == to) == (clue.step == step + 1));
        knight.into_iter().flat_map(|knight| self.free_moves(knight, step)).filter(suits).collect()
    }

    fn walk(&self, step: usize) -> Vec<Square> {
        self.line.from(0).take(step + 1).map(|(square, _)| square).collect()
    }

    fn caption(&self, step: usize) -> Option<Phrase> {
        Some(Phrase::Step { step: step + self.notes.base, square: self.line.square(step)? })
    }

    fn legend(&self, pen: &Pen) -> Option<Legend> {
        let [low, high] = [Phrase::First, Phrase::Last].map(pen.say);
        let shows_order =
            self.line.length > 1 && self.notes.look != TourLook::Woven && self.problem.symmetry == Symmetry::None;
        shows_order.then(|| Legend { stops: pen.theme.order.to_vec(), low, high, needed: false })
    }
}
