//! A capture game on the board. One step is one knight move.

use super::chrome::Legend;
use super::hop::Hop;
use super::pen::Pen;
use super::piece::{Hit, Look, Piece, Target};
use super::theme::along;
use super::{Align, Phrase, Subject};
use crate::Square;
use crate::board::{Board, Distances};
use crate::capture::review::{self, Choices, Review};
use crate::capture::{Position, Turn};

#[derive(Default, serde::Deserialize, tsify::Tsify)]
#[serde(default)]
pub struct CaptureNotes {
    /// The turn whose choices the labels, the colours and the preview are about.
    pub turn: usize,
    /// Label each pawn with the final total if it is taken then.
    pub values: bool,
    /// Colour each square by the final total if the knight stood there then.
    pub heat: bool,
    /// Only that turn's pawns can be clicked, and not the whole position.
    pub choosing: bool,
    /// A square to single out: the knight when it is picked up, or a hint.
    pub spotlight: Option<Square>,
}

pub struct CaptureScene {
    position: Position,
    review: Review,
    notes: CaptureNotes,
    heat: Option<Heat>,
}

struct Heat {
    totals: Vec<Option<u32>>,
    low: u32,
    high: u32,
}

/// The game at one step.
struct Moment<'a> {
    done: &'a [Turn],
    /// The turn that comes next or is under way.
    current: Option<&'a Turn>,
    /// How many of its moves are made.
    made: usize,
}

impl CaptureScene {
    pub fn new(position: Position, review: Review, notes: CaptureNotes) -> CaptureScene {
        let heat = notes.heat.then(|| review::totals_by_square(&position, &review, notes.turn)).and_then(|totals| {
            Some(Heat { low: *totals.iter().flatten().min()?, high: *totals.iter().flatten().max()?, totals })
        });
        CaptureScene { position, review, notes, heat }
    }

    fn moment(&self, step: usize) -> Moment<'_> {
        let over = self.review.choices.iter().rposition(|choices| choices.step as usize <= step).unwrap_or(0);
        let made = self.review.choices.get(over).map_or(0, |choices| step - choices.step as usize);
        Moment { done: &self.review.turns[..over], current: self.review.turns.get(over), made }
    }

    fn hop(&self, time: f64) -> Hop {
        match self.moment(time as usize) {
            Moment { current: Some(turn), made, .. } => Hop::new(turn.path[made], turn.path[made + 1], time),
            Moment { done, .. } => Hop::standing(self.position.knight_after(done)),
        }
    }

    fn choices(&self) -> Option<&Choices> {
        self.review.choices.get(self.notes.turn)
    }

    fn draw_heat(&self, pen: &mut Pen, Heat { totals, low, high }: &Heat, hover: Option<Hit>) {
        let (theme, total_at) = (pen.theme, |square| totals[self.board().cell(square)]);
        let share = |total: u32| f64::from(total - low) / f64::from((high - low).max(1));
        pen.wash(|square| total_at(square).map(|total| along(&theme.heat, share(total))));
        if let Some(size) = pen.number_size(*high as usize) {
            for (square, total) in pen.squares().filter_map(|square| Some((square, total_at(square)?))) {
                pen.text(total.to_string(), pen.view.centre(square), size * 0.8, Align::Middle, theme.ink.faded(0.7));
            }
        } else if let Some((square, total)) = hover.and_then(|hit| Some((hit.square, total_at(hit.square)?))) {
            pen.tag(&total.to_string(), square, theme.ink);
        }
    }

    fn draw_turn(&self, pen: &mut Pen, turn: &Turn, made: usize, hop: Hop) {
        let (width, colour, pawn) = (line_width(pen), pen.theme.player(turn.player), self.position.pawns[turn.pawn]);
        let route = pen.centres(&turn.path);
        hop.draw_guide(pen);
        pen.route(route[made..].iter().copied(), turn.player, 0.3, width * 0.6);
        pen.route(route[..=made].iter().copied().chain([hop.ground(pen)]), turn.player, 1.0, width * 1.25);
        route.iter().for_each(|&landing| pen.disc(landing, width * 1.1, colour));
        pen.ring(pawn, colour);
        if !self.notes.values {
            pen.tag(&turn.player.to_string(), pawn, colour);
        }
    }

    fn pawn(&self, pen: &Pen, moment: &Moment, pawn: usize) -> Piece {
        let (theme, place) = (pen.theme, Hop::standing(self.position.pawns[pawn]));
        if let Some(turn) = moment.done.iter().position(|turn| turn.pawn == pawn) {
            let target = (!self.notes.choosing).then_some(Target::Pawn);
            return Piece::new(target, Look::Counter(turn + 1), place, theme.player(moment.done[turn].player));
        }
        let taker = moment.current.filter(|turn| turn.pawn == pawn);
        let tag = self.choices().filter(|_| self.notes.values).and_then(|choices| {
            let total = choices.totals[pawn]?;
            Some(if choices.totals[choices.best?] == Some(total) {
                ((pen.say)(Phrase::Best { total }), theme.player(choices.player))
            } else {
                (total.to_string(), theme.pawn)
            })
        });
        let colour = taker.map_or(theme.pawn, |turn| theme.player(turn.player));
        Piece { tag, ..Piece::new(Some(Target::Pawn), Look::Pawn, place, colour) }
    }
}

fn line_width(pen: &Pen) -> f64 {
    pen.scaled(0.055, 2.0)
}

impl Subject for CaptureScene {
    fn board(&self) -> Board {
        self.position.board
    }

    fn steps(&self) -> usize {
        self.review.choices.last().map_or(0, |choices| choices.step as usize)
    }

    fn draw(&self, pen: &mut Pen, time: f64, hover: Option<Hit>) {
        let Moment { done, current, made } = self.moment(time as usize);
        if let Some(heat) = &self.heat {
            self.draw_heat(pen, heat, hover);
        }
        for turn in done {
            let opacity = if current.is_some() { 0.42 } else { 0.8 };
            pen.route(pen.centres(&turn.path), turn.player, opacity, line_width(pen));
        }
        if let Some(turn) = current {
            self.draw_turn(pen, turn, made, self.hop(time));
        }
        let hovered = hover.and_then(|hit| self.position.pawns.iter().position(|&pawn| pawn == hit.square));
        let is_choice = |&pawn: &usize| self.choices().is_some_and(|choices| choices.totals[pawn].is_some());
        if let Some(pawn) = hovered.filter(is_choice).filter(|_| self.notes.choosing || self.notes.values) {
            let knight = self.position.knight_after(&self.review.turns[..self.notes.turn]);
            pen.trace(&Distances::to(self.board(), self.position.pawns[pawn]).route_from(knight));
        }
        if let Some(square) = self.notes.spotlight {
            pen.ring(square, pen.theme.good);
        }
    }

    fn pieces(&self, pen: &Pen, time: f64) -> Vec<Piece> {
        let (moment, ink) = (self.moment(time as usize), pen.theme.ink);
        let movable = |target| (!self.notes.choosing).then_some(target);
        let pawns = (0..self.position.pawns.len()).map(|pawn| self.pawn(pen, &moment, pawn));
        let (standing, taken): (Vec<Piece>, Vec<Piece>) = pawns.partition(|pawn| matches!(pawn.look, Look::Pawn));
        let start =
            Piece::new(movable(Target::Start), Look::Knight, Hop::standing(self.position.knight), ink.faded(0.25));
        let knight = Piece::new(movable(Target::Knight), Look::Knight, self.hop(time), ink);
        // Pawns go over the knight, so that one it lands on is seen to stay.
        (time > 0.0).then_some(start).into_iter().chain(taken).chain([knight]).chain(standing).collect()
    }

    fn knight(&self, step: usize) -> Option<Square> {
        Some(self.hop(step as f64).from)
    }

    fn caption(&self, step: usize) -> Option<Phrase> {
        let (Moment { done, current, made }, pawns) = (self.moment(step), &self.position.pawns);
        let turn = done.len() + 1;
        match current {
            Some(Turn { player, pawn, path }) => {
                let stays = |here: &Square| pawns.contains(here) && done.iter().all(|it| pawns[it.pawn] != *here);
                let passing = Some(path[made]).filter(stays);
                Some(Phrase::GoesFor { turn, player: *player, pawn: pawns[*pawn], passing })
            }
            None if pawns.is_empty() => None,
            None if done.len() == pawns.len() => Some(Phrase::AllTaken { total: step }),
            None => Some(Phrase::ToChoose { turn, player: self.review.choices.last()?.player }),
        }
    }

    fn legend(&self, pen: &Pen) -> Option<Legend> {
        let &Heat { low, high, .. } = self.heat.as_ref()?;
        let low = (pen.say)(Phrase::LowestTotal { total: low });
        Some(Legend { stops: pen.theme.heat.to_vec(), low, high: high.to_string(), needed: true })
    }
}
