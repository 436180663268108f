//! The same values bottom up: from every pawn taken down to none, and then back along the best line.

use super::card::{Call, Cell, Counter, Figure, Label, Listing, Row, RunningCode, Topic, Variable};
use super::says::Says;
use super::subsets::{Choice, State, Subsets};
use super::{Card, Lesson, Mark, Tone};

/// A taller table shows only the rows that matter to the step, and their neighbours.
const MAX_ROWS: usize = 16;
const ROWS_IN_PART: usize = 9;

pub struct Filling {
    game: Subsets,
    /// With their values, in the order of filling. The first step fills a row, and each later one a cell.
    cells: Vec<(State, u32)>,
    /// The state before each turn of the best line, and after the last.
    line: Vec<State>,
}

impl Filling {
    pub fn new(game: Subsets) -> Filling {
        let count = game.count;
        let start = game.start();
        let mut table = Filling { game, cells: Vec::new(), line: Vec::new() };
        let states = (0..1 << count).rev().flat_map(|taken| (0..=count).map(move |at| State { at, taken }));
        // The knight stands on a taken pawn's square or, if none is taken, on its start.
        for state in states.filter(|&state| state.has_taken(state.at) || state == start) {
            table.cells.push((state, table.best(state).map_or(0, |best| best.total())));
        }
        table.line = std::iter::successors(Some(start), |&state| Some(state.after(table.best(state)?.pawn))).collect();
        table
    }

    fn value(&self, state: State) -> u32 {
        self.cells.iter().find(|(of, _)| *of == state).map_or(0, |&(_, value)| value)
    }

    fn choices(&self, state: State) -> Vec<Choice> {
        let choice = |pawn| Choice { pawn, hop: self.game.hop(state.at, pawn), rest: self.value(state.after(pawn)) };
        self.game.remaining(state).map(choice).collect()
    }

    fn best(&self, state: State) -> Option<Choice> {
        self.game.best(state, &self.choices(state))
    }

    /// The state that a step is about, and how many turns of the best line it has traced.
    fn at(&self, step: usize) -> (State, usize) {
        match (self.game.count + step).saturating_sub(self.cells.len()) {
            0 if step == 0 => (self.cells[0].0, 0),
            0 => (self.cells[self.game.count + step - 1].0, 0),
            traced => (self.line[traced], traced),
        }
    }

    /// The line of the code, what to say about it, and the cells that stand out.
    fn narrate(&self, step: usize) -> (&'static str, Says, Vec<(State, Tone)>) {
        let game = &self.game;
        let (state, traced) = self.at(step);
        let bits = game.bits(state.taken);
        if step == 0 {
            let lit = self.cells[..game.count].iter().map(|&(state, _)| (state, Tone::Current)).collect();
            ("done", Says::AllTaken { pawn: game.letters[0], bits }, lit)
        } else if traced == 0 {
            let sources = game.remaining(state).map(|pawn| (state.after(pawn), Tone::Source));
            let decision = game.decision(state, &self.choices(state));
            let lit = sources.chain([(state, Tone::Current)]).collect();
            ("fill", Says::Fills { bits, knight: game.spot(state.at), decision }, lit)
        } else {
            let (from, pawn, rest) = (self.line[traced - 1], game.letters[state.at], self.value(state));
            let hop = game.hop(from.at, state.at);
            let answer = (rest == 0).then(|| self.value(game.start()));
            let lit = self.line[..=traced].iter().map(|&state| (state, Tone::Chosen)).collect();
            ("answer", Says::Traces { player: game.player(from), pawn, hop, rest, answer }, lit)
        }
    }

    fn rows(&self, filled: usize, lit: &[(State, Tone)]) -> Vec<Row> {
        let game = &self.game;
        let tone = |state: State| lit.iter().find(|(of, _)| *of == state).map_or(Tone::Plain, |&(_, tone)| tone);
        let cell = |state: State| match self.cells.iter().position(|(of, _)| *of == state) {
            Some(place) if place < filled => Cell::text(self.cells[place].1, tone(state)),
            Some(_) => Cell::text("·", Tone::Faint),
            None => Cell::text("", Tone::Faint),
        };
        let mut rows = Vec::new();
        let shown = rows_to_show(1 << game.count, lit);
        for &taken in shown.iter().rev() {
            if taken + 1 < 1 << game.count && !shown.contains(&(taken + 1)) {
                rows.push(Row { label: Label::text("⋮"), player: None, cells: Vec::new() });
            }
            let first = State { at: 0, taken };
            rows.push(Row {
                label: Label::text(game.bits(taken)),
                player: game.remaining(first).next().map(|_| game.player(first)),
                cells: game.columns_by_bit().map(|at| cell(State { at, taken })).collect(),
            });
        }
        rows
    }
}

impl Lesson for Filling {
    fn last_step(&self) -> usize {
        self.cells.len()
    }

    fn card(&self, step: usize) -> Card {
        let game = &self.game;
        let (state, _) = self.at(step);
        let (line, says, lit) = self.narrate(step);
        let filled = (game.count + step).min(self.cells.len());
        let counters = vec![Counter::CellsFilled { count: filled, total: self.cells.len() }];
        let head = game.columns_by_bit().map(|at| game.name(at)).collect();
        let mut variables = game.variables(state);
        variables.push(Variable::new("best[mask][at]", self.value(state)));
        let code = RunningCode { listing: Listing::Table, line, variables, stack: vec![Call::max_moves()], deeper: 0 };
        let figure = Some(Figure::Table { head, rows: self.rows(filled, &lit) });
        Card { lesson: Topic::Table, says, mask: game.mask(state), code: Some(code), counters, figure }
    }

    fn marks(&self, step: usize) -> Vec<Mark> {
        let game = &self.game;
        let (state, traced) = self.at(step);
        let mut marks = match traced {
            0 => game.routes(state, &self.choices(state)),
            _ => self.line[..=traced].windows(2).map(|turn| game.route(turn[0], turn[1].at, false)).collect(),
        };
        marks.extend(game.pieces(state));
        marks
    }
}

fn rows_to_show(count: usize, lit: &[(State, Tone)]) -> Vec<usize> {
    let focus = lit.last().map_or(0, |(state, _)| state.taken);
    let urgency = |&row: &usize| if lit.iter().any(|(state, _)| state.taken == row) { 0 } else { row.abs_diff(focus) };
    let room = if count <= MAX_ROWS { count } else { ROWS_IN_PART };
    let mut rows: Vec<usize> = (0..count).collect();
    rows.sort_by_key(urgency);
    rows.truncate(room);
    rows.sort_unstable();
    rows
}
