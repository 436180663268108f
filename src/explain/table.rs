//! The same values bottom up: from every pawn taken down to none, and then back along the best line.

use std::collections::BTreeMap;

use super::card::{Cell, Row};
use super::subsets::{Choice, State, Subsets};
use super::{Card, Mark, Recorded, Tone, counted};
use crate::board::{ranked, sorted_set};
use crate::capture::Position;

const CODE: &[&str] = &[
    "best[all taken][any] = 0",
    "for taken = all − 1 down to 0:",
    "  for each square at:",
    "    sum[p] = dist[at][p]",
    "           + best[taken + p][p]",
    "    best[taken][at] =",
    "      Alice: max sum; Bob: min sum",
    "trace from best[0][start]",
];
/// A taller table shows only the rows that matter to the step, and their neighbours.
const MOST_ROWS: usize = 16;
const ROWS_IN_PART: usize = 9;

struct Run<'a> {
    game: Subsets<'a>,
    values: BTreeMap<State, u32>,
    steps: Vec<(Card, Vec<Mark>)>,
}

pub fn table(position: &Position) -> Recorded {
    let mut run = Run { game: Subsets::new(position), values: BTreeMap::new(), steps: Vec::new() };
    run.fill();
    run.trace();
    Recorded { steps: run.steps }
}

impl Run<'_> {
    /// The knight stands on a taken pawn's square or, if none is taken, on its start.
    fn states(&self, taken: usize) -> Vec<State> {
        let states = (0..self.game.count).map(|at| State { at, taken }).filter(|state| state.has_taken(state.at));
        if taken == 0 { vec![self.game.start()] } else { states.collect() }
    }

    fn choices(&self, state: State) -> Vec<Choice> {
        let choice = |pawn| Choice { pawn, hop: self.game.hop(state.at, pawn), rest: self.values[&state.after(pawn)] };
        self.game.remaining(state).map(choice).collect()
    }

    fn fill(&mut self) {
        let all = (1 << self.game.count) - 1;
        let finished = self.states(all);
        self.values.extend(finished.iter().map(|&state| (state, 0)));
        let sentence = format!(
            "Each bit is a pawn, with P0 on the right. At {} all are taken, so 0 moves follow wherever the knight is.",
            self.game.bits(all)
        );
        let lit: Vec<_> = finished.iter().map(|&state| (state, Tone::Current)).collect();
        self.tell(0, sentence, &lit, self.game.pieces(finished[0]));
        for state in (0..all).rev().flat_map(|taken| self.states(taken)).collect::<Vec<_>>() {
            let (game, choices) = (&self.game, self.choices(state));
            self.values.insert(state, game.best(state, &choices).map_or(0, |best| best.total()));
            let sources = choices.iter().map(|choice| (state.after(choice.pawn), Tone::Source));
            let lit: Vec<_> = sources.chain([(state, Tone::Current)]).collect();
            let place = format!("Taken {}, knight on {}.", game.bits(state.taken), game.name(state.at));
            let marks = [game.routes(state, &choices), game.pieces(state)].concat();
            self.tell(5, format!("{place} {}", game.decision(state, &choices)), &lit, marks);
        }
    }

    fn trace(&mut self) {
        let (mut state, mut routes) = (self.game.start(), Vec::new());
        let (answer, mut lit) = (self.values[&state], vec![(state, Tone::Chosen)]);
        while let Some(choice @ Choice { pawn, hop, rest }) = self.game.best(state, &self.choices(state)) {
            let (player, name) = (self.game.player(state), self.game.name(pawn));
            let ending = if rest == 0 {
                format!(" In all, that is {}.", counted(answer as usize, "move"))
            } else {
                String::new()
            };
            let sentence =
                format!("Trace back: {} came from {hop} + {rest}, so {player} takes {name}.{ending}", choice.total());
            routes.push(self.game.route(state, pawn, false));
            state = state.after(pawn);
            lit.push((state, Tone::Chosen));
            self.tell(7, sentence, &lit, [routes.clone(), self.game.pieces(state)].concat());
        }
    }

    fn tell(&mut self, line: usize, sentence: String, lit: &[(State, Tone)], marks: Vec<Mark>) {
        let game = &self.game;
        let cell = |state: State| match self.values.get(&state) {
            Some(value) => {
                Cell::new(value, lit.iter().find(|(of, _)| *of == state).map_or(Tone::Plain, |&(_, tone)| tone))
            }
            None => Cell::new(if self.states(state.taken).contains(&state) { "·" } else { "" }, Tone::Faint),
        };
        let mut rows = Vec::new();
        let shown = rows_to_show(1 << game.count, lit);
        for &taken in shown.iter().rev() {
            if taken + 1 < 1 << game.count && !shown.contains(&(taken + 1)) {
                rows.push(Row { label: "⋮".to_owned(), player: None, cells: Vec::new() });
            }
            let first = State { at: 0, taken };
            let player = game.remaining(first).next().map(|_| game.player(first));
            rows.push(Row {
                label: game.bits(taken),
                player,
                cells: game.columns().map(|at| cell(State { at, taken })).collect(),
            });
        }
        let counters =
            vec![("Cells filled", format!("{} of {}", self.values.len(), (game.count << game.count) / 2 + 1))];
        let head = game.column_titles();
        self.steps.push((Card { code: CODE, line, sentence, counters, head, rows }, marks));
    }
}

fn rows_to_show(count: usize, lit: &[(State, Tone)]) -> Vec<usize> {
    let focus = lit.last().map_or(0, |(state, _)| state.taken);
    let urgency = |&row: &usize| if lit.iter().any(|(state, _)| state.taken == row) { 0 } else { row.abs_diff(focus) };
    let room = if count <= MOST_ROWS { count } else { ROWS_IN_PART };
    sorted_set(ranked(&(0..count).collect::<Vec<_>>(), urgency).into_iter().take(room))
}
