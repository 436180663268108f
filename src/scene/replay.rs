//! A capture game on the board. One step is one knight move.

use super::Show;
use super::chrome::Legend;
use super::pen::Pen;
use super::theme::along;
use crate::Square;
use crate::board::{Board, Distances, ranked};
use crate::capture::{Position, Review, Turn};

#[derive(Default, serde::Deserialize)]
#[serde(default)]
pub struct Overlays {
    /// Label each pawn with the final total if it is taken now.
    pub values: bool,
    /// Colour each square by the total if the knight started there.
    pub heat: bool,
    /// Draw the route to the hovered pawn.
    pub preview: bool,
    /// A square to single out: the knight when it is picked up, or a hint.
    pub spotlight: Option<Square>,
}

pub struct Replay {
    position: Position,
    review: Review,
    overlays: Overlays,
    heat: Option<Heat>,
}

struct Heat {
    totals: Vec<Option<u32>>,
    low: u32,
    high: u32,
}

impl Replay {
    pub fn new(position: Position, review: Review, overlays: Overlays) -> Replay {
        let heat = review.outcomes.first().filter(|_| overlays.heat).and_then(|outcomes| {
            let totals = position.totals_by_start(outcomes);
            Some(Heat { low: *totals.iter().flatten().min()?, high: *totals.iter().flatten().max()?, totals })
        });
        Replay { position, review, overlays, heat }
    }

    /// How many turns are over at `step`, and how many moves of the next are made.
    fn locate(&self, mut step: usize) -> (usize, usize) {
        for (index, turn) in self.review.turns.iter().enumerate() {
            match step.checked_sub(turn.moves() as usize) {
                Some(rest) => step = rest,
                None => return (index, step),
            }
        }
        (self.review.turns.len(), 0)
    }

    fn draw_turn(&self, pen: &mut Pen, turn: &Turn, made: usize, share: f64) {
        let (width, colour) = (line_width(pen), pen.theme.player(turn.player));
        let route = pen.centres(&turn.path);
        let here = pen.between(turn.path[made], turn.path[made + 1], share);
        pen.route(route[made..].iter().copied(), turn.player, 0.3, width * 0.6);
        pen.route(route[..=made].iter().copied().chain([here]), turn.player, 1.0, width * 1.25);
        route.iter().for_each(|&landing| pen.disc(landing, width * 1.1, colour));
        pen.ring(self.position.pawns[turn.pawn], colour);
    }

    fn draw_values(&self, pen: &mut Pen, turn: usize) {
        let Some(outcomes) = self.review.outcomes.get(turn) else { return };
        let player = self.position.to_move.after(turn);
        let best = player.pick(outcomes.iter().flatten().copied(), |&total| total);
        let labels: Vec<_> =
            outcomes.iter().zip(&self.position.pawns).filter_map(|(&total, &pawn)| Some((total?, pawn))).collect();
        for (total, pawn) in ranked(&labels, |&(total, _)| usize::from(Some(total) == best)) {
            if Some(total) == best {
                pen.tag(format!("{total} best"), pawn, pen.theme.player(player));
            } else {
                pen.tag(total.to_string(), pawn, pen.theme.pawn);
            }
        }
    }
}

fn line_width(pen: &Pen) -> f64 {
    pen.scaled(0.055, 2.0)
}

impl Show for Replay {
    fn board(&self) -> Board {
        self.position.board
    }

    fn steps(&self) -> usize {
        self.review.turns.iter().map(|turn| turn.moves() as usize).sum()
    }

    fn draw(&self, pen: &mut Pen, time: f64, hover: Option<Square>) {
        let (theme, pawns) = (pen.theme, &self.position.pawns);
        let (over, made) = self.locate(time as usize);
        let (done, current) = (&self.review.turns[..over], self.review.turns.get(over));
        let remaining = (0..pawns.len()).filter(|&pawn| done.iter().all(|turn| turn.pawn != pawn));
        let remaining: Vec<Square> = remaining.map(|pawn| pawns[pawn]).collect();

        if let Some(Heat { totals, low, high }) = &self.heat {
            let share = |total: u32| f64::from(total - low) / f64::from((high - low).max(1));
            pen.wash(|square| totals[self.board().cell(square)].map(|total| along(&theme.heat, share(total))));
        }
        for turn in done {
            let opacity = if current.is_some() { 0.42 } else { 0.8 };
            pen.route(pen.centres(&turn.path), turn.player, opacity, line_width(pen));
        }
        if let Some(turn) = current {
            self.draw_turn(pen, turn, made, time.fract());
        }
        if let Some(pawn) = hover.filter(|square| self.overlays.preview && remaining.contains(square)) {
            pen.trace(&Distances::to(self.board(), pawn).route_from(self.position.knight_after(done)));
        }
        if let Some(square) = self.overlays.spotlight {
            pen.ring(square, theme.good);
        }
        if time > 0.0 {
            pen.knight(pen.view.centre(self.position.knight), theme.ink.faded(0.25));
        }
        for (index, turn) in done.iter().enumerate() {
            let (at, size) = (pen.view.centre(pawns[turn.pawn]), pen.scaled(0.26, 10.5));
            pen.badge((index + 1).to_string(), at, size, theme.player(turn.player));
        }
        match current {
            Some(turn) => pen.hopping_knight(turn.path[made], turn.path[made + 1], time.fract()),
            None => pen.knight(pen.view.centre(self.position.knight_after(done)), theme.ink),
        }
        // Pawns go over the knight, so that one it lands on is seen to stay.
        for pawn in remaining {
            let target = current.filter(|turn| pawns[turn.pawn] == pawn);
            pen.pawn(pawn, target.map_or(theme.pawn, |turn| theme.player(turn.player)));
        }
        if self.overlays.values {
            self.draw_values(pen, over);
        } else if let Some(turn) = current {
            pen.tag(turn.player.to_string(), pawns[turn.pawn], theme.player(turn.player));
        }
        if let Some((square, total)) = hover
            .zip(self.heat.as_ref())
            .and_then(|(square, heat)| Some((square, heat.totals[self.board().cell(square)]?)))
        {
            pen.tag(total.to_string(), square, theme.ink);
        }
    }

    fn caption(&self, step: usize) -> String {
        let (over, made) = self.locate(step);
        let pawns = &self.position.pawns;
        match self.review.turns.get(over) {
            Some(turn) => {
                let here = turn.path[made];
                let passing = pawns.contains(&here)
                    && self.review.turns[..over].iter().all(|earlier| pawns[earlier.pawn] != here);
                let aside = if passing { format!("; the pawn at {here} stays") } else { String::new() };
                format!("Turn {}: {} goes for {}{aside}", over + 1, turn.player, pawns[turn.pawn])
            }
            None if pawns.is_empty() => String::new(),
            None if over == pawns.len() => format!("Every pawn is taken. Total moves: {step}"),
            None => format!("Turn {}: {} to choose", over + 1, self.position.to_move.after(over)),
        }
    }

    fn knight(&self, step: usize) -> Option<Square> {
        let (over, made) = self.locate(step);
        Some(self.review.turns.get(over).map_or(self.position.knight_after(&self.review.turns), |turn| turn.path[made]))
    }

    fn legend(&self, pen: &Pen) -> Option<Legend> {
        let Heat { low, high, .. } = self.heat.as_ref()?;
        Some(Legend { stops: pen.theme.heat.to_vec(), low: format!("Total by start: {low}"), high: high.to_string() })
    }
}
