//! A capture game on the board. One step is one knight move.

use super::chrome::Legend;
use super::heat::Heat;
use super::hop::Hop;
use super::label::{Emphasis, Label};
use super::pen::Pen;
use super::piece::{Look, Piece, Target};
use super::shape::{Segment, polyline};
use super::{Frame, Phrase, Subject, route};
use crate::Square;
use crate::board::{Board, Distances};
use crate::capture::rationale::Rationale;
use crate::capture::review::{self, Choices, Review};
use crate::capture::{Position, Turn};

/// What the page wants shown besides the game itself.
#[derive(Default, serde::Deserialize, tsify::Tsify)]
#[serde(default)]
pub struct CaptureNotes {
    /// In Play, the turn that a click chooses for. The labels are then about that turn. Otherwise they follow the
    /// replay, and the pieces can be dragged.
    pub choosing: Option<usize>,
    /// Label each pawn with the final total that it leads to.
    pub totals: bool,
    /// Otherwise, label it with the moves that reach it.
    pub distances: bool,
    /// Colour each square by the final total if the knight started there.
    pub heat: bool,
    /// A pawn that is pointed at.
    pub pointed: Option<usize>,
    /// The turns that would follow if the `pointed` pawn were taken, as far as they are known.
    pub sequel: Vec<Turn>,
    pub hint: Option<Square>,
    /// The board is cleared, and waits for its knight.
    pub cleared: bool,
}

pub struct CaptureScene {
    position: Position,
    review: Review,
    notes: CaptureNotes,
    heat: Option<Heat>,
}

/// The game at one step.
struct Moment<'a> {
    done: &'a [Turn],
    /// The turn that comes next or is under way.
    current: Option<&'a Turn>,
    /// How many moves of the current turn are made.
    made: usize,
}

fn letter(pawn: usize) -> char {
    char::from(b'A' + pawn as u8)
}

impl CaptureScene {
    pub fn new(position: Position, review: Review, notes: CaptureNotes) -> CaptureScene {
        let heat = notes.heat.then(|| review::totals_by_start(&position, &review)).and_then(Heat::new);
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

    /// The turn that the labels are about, and its choices.
    fn labelled_turn(&self, moment: &Moment) -> Option<(usize, &Choices)> {
        let turn = self.notes.choosing.unwrap_or(moment.done.len());
        Some((turn, self.review.choices.get(turn)?))
    }

    /// The pawn that looks best but is not, if there is one and totals are shown.
    fn bait(&self, choices: &Choices) -> Option<usize> {
        match choices.rationale() {
            Some(Rationale::Trap { bait, .. }) if self.notes.totals => Some(bait),
            _ => None,
        }
    }

    /// Draws the player's options: a dotted line to each pawn, the route to the one that is pointed at or is the bait,
    /// and the turns that would follow.
    fn draw_options(&self, pen: &mut Pen, moment: &Moment, is_standing: bool) {
        let Some((turn, choices)) = self.labelled_turn(moment) else { return };
        let knight = self.position.knight_after(&self.review.turns[..turn]);
        let pawns = &self.position.pawns;
        let is_now = turn == moment.done.len();
        if is_now && is_standing && self.notes.pointed.is_none() {
            let left = pawns.iter().zip(&choices.totals).filter(|(_, total)| total.is_some());
            let rays = left.flat_map(|(&pawn, _)| polyline(pen.centres(&[knight, pawn]))).collect();
            pen.dotted(rays, pen.theme.muted.faded(0.45), 1.5);
        }
        if let Some(pawn) = self.notes.pointed.or(self.bait(choices).filter(|_| is_now)) {
            let path = Distances::to(self.board(), pawns[pawn]).route_from(knight);
            route::draw(pen, &path, choices.player, if self.notes.pointed.is_some() { 0.9 } else { 0.45 });
        }
        for turn in &self.notes.sequel {
            route::draw(pen, &turn.path, turn.player, 0.38);
        }
    }

    fn draw_turn(&self, pen: &mut Pen, turn: &Turn, made: usize, time: f64) {
        let hop = self.hop(time);
        let opacity = if self.notes.pointed.is_some() { 0.15 } else { 1.0 };
        let has_left = made > 0 || hop.progress() > 0.001;
        route::draw(pen, &turn.path, turn.player, opacity * if has_left { 0.35 } else { 0.9 });
        route::draw_part(pen, &turn.path, made as f64 + hop.progress(), turn.player, opacity);
        if let Some(share) = Hop::rested(time).filter(|_| made + 2 == turn.path.len()) {
            let at = pen.view.centre(hop.to);
            let colour = pen.theme.player(turn.player).faded(1.0 - share);
            let burst = [Segment::Circle(at, pen.scaled(0.5, 16.0) * (0.8 + 1.4 * share.sqrt()))];
            pen.fill(burst, colour.faded(0.3));
            pen.stroke(burst, colour, pen.scaled(0.06, 3.0));
        }
    }

    fn label(&self, pen: &Pen, moment: &Moment, pawn: usize) -> Label {
        let is_within = self.heat.as_ref().is_some_and(|heat| heat.has_numbers(pen));
        let label = |figure, emphasis, rank| Label { letter: letter(pawn), figure, emphasis, rank, is_within };
        let taken = moment.done.iter().position(|turn| turn.pawn == pawn);
        if let Some(turn) = taken.filter(|_| moment.done.len() == self.position.pawns.len()) {
            let Turn { player, .. } = moment.done[turn];
            let order = (pen.say)(Phrase::TakenAt { turn: turn + 1 });
            return label(Some(order), Emphasis::Outlined(pen.theme.player(player)), turn);
        }
        let choices = self.labelled_turn(moment).map(|(_, choices)| choices);
        let total = choices.and_then(|choices| choices.totals[pawn]);
        let (Some(choices), Some(total)) = (choices, total) else {
            return label(None, if taken.is_some() { Emphasis::Faint } else { Emphasis::Plain }, usize::MAX);
        };
        let colour = pen.theme.player(choices.player);
        let distance = choices.moves[pawn].filter(|_| self.notes.distances);
        let figure = self.notes.totals.then_some(total).or(distance).map(|number| number.to_string());
        let best = choices.best.filter(|_| self.notes.totals);
        if best == Some(pawn) {
            return label(figure, Emphasis::Solid(colour), 0);
        }
        // The rank decides the layout. So it must not depend on hidden totals, which it would give away, or on the
        // pointer, under which the labels would jump.
        let shortfall = best.and_then(|best| choices.totals[best]).map_or(0, |best| best.abs_diff(total));
        let is_bait = self.bait(choices) == Some(pawn);
        let emphasis =
            if is_bait || self.notes.pointed == Some(pawn) { Emphasis::Outlined(colour) } else { Emphasis::Plain };
        label(figure, emphasis, if is_bait { 1 } else { 2 + shortfall as usize })
    }
}

impl Subject for CaptureScene {
    fn board(&self) -> Board {
        self.position.board
    }

    fn steps(&self) -> usize {
        self.review.choices.last().map_or(0, |choices| choices.step as usize)
    }

    fn draw(&self, pen: &mut Pen, frame: &Frame) {
        let moment @ Moment { done, current, made } = self.moment(frame.time as usize);
        if let Some(heat) = &self.heat {
            heat.draw_colours(pen);
        }
        let is_whole = frame.whole && self.notes.pointed.is_none() || done.len() == self.position.pawns.len();
        let opacity = if is_whole {
            0.9
        } else if self.notes.pointed.is_some() {
            0.1
        } else {
            0.16
        };
        let shown_turns = if is_whole { &self.review.turns } else { done };
        for turn in shown_turns {
            route::draw(pen, &turn.path, turn.player, opacity);
        }
        if !is_whole {
            self.draw_options(pen, &moment, made == 0 && self.hop(frame.time).progress() < 0.001);
            if let Some(turn) = current {
                self.draw_turn(pen, turn, made, frame.time);
            }
        }
        if let Some(heat) = &self.heat {
            heat.draw_numbers(pen, frame.aim);
        }
        if let Some(square) = self.notes.hint {
            pen.ring(square, pen.theme.good);
        }
    }

    fn pieces(&self, pen: &Pen, &Frame { time, .. }: &Frame) -> Vec<Piece> {
        if self.notes.cleared {
            return Vec::new();
        }
        let moment = self.moment(time as usize);
        let theme = pen.theme;
        let hop = self.hop(time);
        let piece = |target, look, place, colour| {
            Piece::new(self.notes.choosing.is_none().then_some(target), look, place, colour)
        };
        let is_over = moment.done.len() == self.position.pawns.len();
        let landed = moment.made + usize::from(Hop::rested(time).is_some());
        let pawn = |(pawn, &square): (usize, &Square)| {
            let taker = moment.done.iter().chain(moment.current).find(|turn| turn.pawn == pawn);
            let is_standing = taker.is_none_or(|turn| Some(turn) == moment.current && landed + 1 < turn.path.len());
            let colour = taker.map_or(theme.pawn, |turn| theme.player(turn.player));
            let colour = colour.faded(if is_standing || is_over { 1.0 } else { 0.3 });
            let label = Some(self.label(pen, &moment, pawn));
            (is_standing || is_over, Piece { label, ..piece(Target::Pawn, Look::Pawn, Hop::standing(square), colour) })
        };
        let (standing, taken): (Vec<_>, Vec<_>) = self.position.pawns.iter().enumerate().map(pawn).partition(|it| it.0);

        let home = Hop::standing(self.position.knight);
        let mover = self.review.choices.get(moment.done.len()).filter(|_| !is_over);
        let colour = mover.map_or(theme.ink, |choices| theme.player(choices.player));
        // The last frame is the whole game, from the knight on its start.
        let turns = if is_over { moment.done } else { moment.current.map_or(&[][..], std::slice::from_ref) };
        let knight = Piece {
            number: (!is_over && time > 0.5).then_some(time as usize + landed - moment.made),
            route: turns.iter().flat_map(|turn| turn.path.clone()).collect(),
            ..piece(Target::Knight, Look::Knight, if is_over { home } else { hop }, colour)
        };
        let start = piece(Target::Start, Look::Knight, home, theme.ink.faded(0.3));
        // Pawns go over the knight, so that one it lands on is seen to stay.
        let [taken, standing] = [taken, standing].map(|pawns| pawns.into_iter().map(|(_, pawn)| pawn));
        [start].into_iter().chain(taken).chain([knight]).chain(standing).collect()
    }

    fn knight(&self, step: usize) -> Option<Square> {
        Some(self.hop(step as f64).from)
    }

    fn caption(&self, step: usize) -> Option<Phrase> {
        let Moment { done, current, .. } = self.moment(step);
        let pawns = &self.position.pawns;
        let turn = done.len() + 1;
        match current {
            Some(&Turn { player, pawn, .. }) => {
                Some(Phrase::GoesFor { turn, player, letter: letter(pawn), pawn: pawns[pawn] })
            }
            None if pawns.is_empty() => None,
            None if done.len() == pawns.len() => Some(Phrase::AllTaken { total: step }),
            None => Some(Phrase::ToChoose { turn, player: self.review.choices.last()?.player }),
        }
    }

    fn legend(&self, pen: &Pen) -> Option<Legend> {
        Some(self.heat.as_ref()?.legend(pen))
    }
}
