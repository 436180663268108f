//! The same values bottom up: from every pawn taken down to none, and then back along the best line.

use std::rc::Rc;

use super::card::{Call, Cell, Counter, Figure, Label, Listing, Row, RunningCode, Variable};
use super::says::Says;
use super::subsets::{Choice, State, Subsets};
use super::{Card, Mark, Recorded, Tone};
use crate::capture::Position;
use crate::sort::HeapSort;

/// A taller table shows only the rows that matter to the step, and their neighbours.
const MOST_ROWS: usize = 16;
const ROWS_IN_PART: usize = 9;

struct Run<'a> {
    game: Subsets<'a>,
    /// By mask, and then by the knight's place.
    values: Vec<Vec<Option<u32>>>,
    steps: Vec<(Rc<Card>, Vec<Mark>)>,
}

pub fn table(position: &Position, letters: &[char]) -> Recorded {
    let game = Subsets::new(position, letters);
    let mut run = Run { values: vec![vec![None; game.count + 1]; 1 << game.count], game, steps: Vec::new() };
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

    fn value(&self, state: State) -> u32 {
        self.values[state.taken][state.at].unwrap_or(0)
    }

    fn choices(&self, state: State) -> Vec<Choice> {
        let choice = |pawn| Choice { pawn, hop: self.game.hop(state.at, pawn), rest: self.value(state.after(pawn)) };
        self.game.remaining(state).map(choice).collect()
    }

    fn fill(&mut self) {
        let all = (1 << self.game.count) - 1;
        let finished = self.states(all);
        finished.iter().for_each(|state| self.values[all][state.at] = Some(0));
        let lit: Vec<_> = finished.iter().map(|&state| (state, Tone::Current)).collect();
        self.tell(
            "done",
            Says::AllTaken { pawn: self.game.letters[0], bits: self.game.bits(all) },
            finished[0],
            &lit,
            self.game.pieces(finished[0]),
        );
        for state in (0..all).rev().flat_map(|taken| self.states(taken)).collect::<Vec<_>>() {
            let (game, choices) = (&self.game, self.choices(state));
            let decision = game.decision(state, &choices);
            self.values[state.taken][state.at] = Some(decision.total);
            let sources = choices.iter().map(|choice| (state.after(choice.pawn), Tone::Source));
            let lit: Vec<_> = sources.chain([(state, Tone::Current)]).collect();
            let says = Says::Fills { bits: game.bits(state.taken), knight: game.spot(state.at), decision };
            let marks = [game.routes(state, &choices), game.pieces(state)].concat();
            self.tell("fill", says, state, &lit, marks);
        }
    }

    fn trace(&mut self) {
        let (mut state, mut routes) = (self.game.start(), Vec::new());
        let (answer, mut lit) = (self.value(state), vec![(state, Tone::Chosen)]);
        while let Some(Choice { pawn, hop, rest }) = self.game.best(state, &self.choices(state)) {
            let player = self.game.player(state);
            let says = Says::Traces {
                player,
                pawn: self.game.letters[pawn],
                hop,
                rest,
                answer: (rest == 0).then_some(answer),
            };
            routes.push(self.game.route(state, pawn, false));
            state = state.after(pawn);
            lit.push((state, Tone::Chosen));
            self.tell("answer", says, state, &lit, [routes.clone(), self.game.pieces(state)].concat());
        }
    }

    fn tell(&mut self, line: &'static str, says: Says, now: State, lit: &[(State, Tone)], marks: Vec<Mark>) {
        let game = &self.game;
        let cell = |state: State| match self.values[state.taken][state.at] {
            Some(value) => {
                Cell::text(value, lit.iter().find(|(of, _)| *of == state).map_or(Tone::Plain, |&(_, tone)| tone))
            }
            None => Cell::text(if self.states(state.taken).contains(&state) { "·" } else { "" }, Tone::Faint),
        };
        let mut rows = Vec::new();
        let shown = rows_to_show(1 << game.count, lit);
        for &taken in shown.iter().rev() {
            if taken + 1 < 1 << game.count && !shown.contains(&(taken + 1)) {
                rows.push(Row { label: Label::text("⋮"), player: None, cells: Vec::new() });
            }
            let first = State { at: 0, taken };
            let player = game.remaining(first).next().map(|_| game.player(first));
            rows.push(Row {
                label: Label::text(game.bits(taken)),
                player,
                cells: game.columns_by_bit().map(|at| cell(State { at, taken })).collect(),
            });
        }
        let count = self.values.iter().flatten().flatten().count();
        let counters = vec![Counter::CellsFilled { count, total: (game.count << game.count) / 2 + 1 }];
        let head = game.columns_by_bit().map(|at| game.name(at)).collect();
        let mut variables = game.variables(now);
        variables.push(Variable::new("best[mask][at]", self.value(now)));
        let code = RunningCode { listing: Listing::Table, line, variables, stack: vec![Call::max_moves()], deeper: 0 };
        self.steps.push((Rc::new(Card { says, code, counters, figure: Some(Figure::Table { head, rows }) }), marks));
    }
}

fn rows_to_show(count: usize, lit: &[(State, Tone)]) -> Vec<usize> {
    let focus = lit.last().map_or(0, |(state, _)| state.taken);
    let urgency = |&row: &usize| if lit.iter().any(|(state, _)| state.taken == row) { 0 } else { row.abs_diff(focus) };
    let room = if count <= MOST_ROWS { count } else { ROWS_IN_PART };
    let mut rows: Vec<usize> = (0..count).collect();
    rows.heap_sort_by_key(urgency);
    rows.truncate(room);
    rows.heap_sort();
    rows
}
