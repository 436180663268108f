//! A step of a lesson on the board.

use super::hop::Hop;
use super::label::{Emphasis, Label};
use super::pen::Pen;
use super::piece::{Look, Piece, Target};
use super::shape::{Colour, Segment, between, polyline};
use super::theme::{Theme, along};
use super::{Frame, Phrase, Subject, route};
use crate::Square;
use crate::board::Board;
use crate::explain::{Card, Lesson, Mark, Tone};

pub struct LessonScene {
    pub board: Board,
    /// Where the knight is set up, which stays marked.
    pub start: Option<Square>,
    pub lesson: Box<dyn Lesson>,
    /// Whether the pieces can be dragged.
    pub movable: bool,
}

impl LessonScene {
    fn marks(&self, step: usize) -> impl Iterator<Item = Mark> + use<> {
        self.lesson.marks(step.min(self.steps())).into_iter()
    }
}

impl Subject for LessonScene {
    fn board(&self) -> Board {
        self.board
    }

    fn steps(&self) -> usize {
        self.lesson.last_step()
    }

    fn draw(&self, pen: &mut Pen, &Frame { time, .. }: &Frame) {
        self.marks(time as usize).for_each(|mark| draw(pen, mark));
    }

    fn pieces(&self, pen: &Pen, &Frame { time, .. }: &Frame) -> Vec<Piece> {
        let theme = pen.theme;
        let piece = |target, look, square, colour| {
            Piece::new(self.movable.then_some(target), look, Hop::standing(square), colour)
        };
        let pieces = self.marks(time as usize).filter_map(|mark| match mark {
            Mark::Knight(square) => Some(piece(Target::Knight, Look::Knight, square, theme.ink)),
            Mark::End(square) => Some(piece(Target::End, Look::Ring, square, theme.ink.faded(0.7))),
            Mark::Pawn { square, letter, tone } => {
                let emphasis = if tone == Tone::Faint { Emphasis::Faint } else { Emphasis::Solid(colour(theme, tone)) };
                let label = Some(Label { letter, figure: None, emphasis, rank: 0, is_within: false });
                Some(Piece { label, ..piece(Target::Pawn, Look::Pawn, square, colour(theme, tone)) })
            }
            _ => None,
        });
        let start = self.start.map(|square| piece(Target::Start, Look::Ring, square, theme.ink.faded(0.7)));
        start.into_iter().chain(pieces).collect()
    }

    fn knight(&self, step: usize) -> Option<Square> {
        self.marks(step).find_map(|mark| if let Mark::Knight(square) = mark { Some(square) } else { None })
    }

    fn walk(&self, step: usize) -> Vec<Square> {
        let squares = self.marks(step).flat_map(|mark| match mark {
            Mark::Numbers(path) | Mark::Unnumbered(path) => path,
            Mark::Knight(square) => vec![square],
            _ => Vec::new(),
        });
        squares.collect()
    }

    fn card(&self, step: usize) -> Option<Card> {
        Some(self.lesson.card(step.min(self.steps())))
    }
}

fn colour(theme: &Theme, tone: Tone) -> Colour {
    match tone {
        Tone::Faint => theme.pawn.faded(0.3),
        Tone::Current | Tone::Chosen => theme.good,
        Tone::Failed => theme.bad,
        _ => theme.pawn,
    }
}

fn lines(pen: &Pen, moves: &[[Square; 2]]) -> Vec<Segment> {
    moves.iter().flat_map(|leap| polyline(pen.centres(leap))).collect()
}

fn draw(pen: &mut Pen, mark: Mark) {
    let theme = pen.theme;
    let width = (pen.view.cell * 0.16).clamp(0.8, pen.scaled(0.06, 2.5));
    match mark {
        Mark::Knight(_) | Mark::Pawn { .. } | Mark::Unnumbered(_) => {}
        // The two differ in strength too, so that they can be told apart without colour.
        Mark::Tint(squares, tone) => {
            pen.tint(squares, colour(theme, tone).faded(if tone == Tone::Failed { 0.9 } else { 0.3 }))
        }
        Mark::Route { path, player, faint } => route::draw(pen, &path, player, if faint { 0.3 } else { 1.0 }),
        Mark::Rings { distances, ring } => draw_rings(pen, &distances, ring),
        Mark::Blocked(squares) => pen.tint(squares, theme.blocked),
        Mark::Piece { moves, colour } => {
            // Browsers draw short paths far faster than one long one.
            moves
                .chunks(8)
                .for_each(|some| pen.stroke(lines(pen, some), theme.pieces[colour % theme.pieces.len()], width))
        }
        Mark::Moves(moves, tone) => {
            let path = lines(pen, &moves);
            let bold = pen.scaled(0.1, 4.0);
            pen.stroke(path.clone(), theme.paper, bold * 1.7);
            if tone == Tone::Failed { pen.dotted(path, theme.bad, bold) } else { pen.stroke(path, theme.good, bold) }
        }
        Mark::Doom { leap, stranded } => {
            pen.tint(stranded.iter().copied(), theme.bad.faded(0.16));
            pen.frame(stranded, theme.bad);
            pen.stroke(lines(pen, &[leap]), theme.bad, pen.scaled(0.1, 4.0));
            let middle = between(pen.view.centre(leap[0]), pen.view.centre(leap[1]), 0.5);
            pen.badge((pen.say)(Phrase::Fatal), middle, pen.scaled(0.2, 9.0), theme.bad);
        }
        Mark::Numbers(path) => {
            if let Some(size) = pen.number_size(path.len()) {
                for (step, square) in path.into_iter().enumerate() {
                    pen.label(step.to_string(), pen.view.centre(square), size * 0.85, theme.ink);
                }
            }
        }
        Mark::Badge(square, text, tone) => {
            pen.badge(text, pen.view.centre(square), pen.scaled(0.34, 10.0), colour(theme, tone))
        }
        Mark::End(square) => pen.name((pen.say)(Phrase::End), square, theme.ink),
    }
}

fn draw_rings(pen: &mut Pen, distances: &[Option<u32>], ring: u32) {
    let board = pen.board;
    let theme = pen.theme;
    let reached = |square: Square| distances[board.cell(square)].filter(|&distance| distance <= ring);
    pen.wash(|square| {
        let distance = reached(square)?;
        let shade = along(&theme.order, f64::from(distance) / 24.0);
        Some(shade.faded(if distance == ring { 0.6 } else { 0.14 }))
    });
    if let Some(size) = pen.number_size(ring as usize) {
        for (square, distance) in pen.squares().filter_map(|square| Some((square, reached(square)?))) {
            pen.text(distance.to_string(), pen.view.centre(square), size, super::Align::Middle, theme.ink);
        }
    }
}
