//! Minimax by recursion, with a memo.

use std::collections::BTreeMap;

use super::card::{Cell, Counter, Label, Pseudocode, Row};
use super::says::{Arrival, Says};
use super::subsets::{Choice, State, Subsets, pawn_name};
use super::{Card, Mark, Recorded, Tone};
use crate::capture::Position;

/// A call that is still open.
struct Frame {
    state: State,
    /// The choices that have come back, and whether each came from the memo.
    tried: Vec<(Choice, bool)>,
}

struct Run<'a> {
    game: Subsets<'a>,
    memo: BTreeMap<State, u32>,
    stack: Vec<Frame>,
    calls: u64,
    calls_without_memo: u64,
    hits: u64,
    steps: Vec<(Card, Vec<Mark>)>,
}

pub fn recursion(position: &Position) -> Recorded {
    let game = Subsets::new(position);
    let (memo, stack, steps) = (BTreeMap::new(), Vec::new(), Vec::new());
    let mut run = Run { game, memo, stack, steps, calls: 0, calls_without_memo: 0, hits: 0 };
    run.best(run.game.start());
    Recorded { steps: run.steps }
}

/// How many calls plain recursion makes below a state with `pawns` left.
fn calls_below(pawns: usize) -> u64 {
    (1..=pawns as u64).fold(0, |below, left| left * (1 + below))
}

impl Run<'_> {
    fn best(&mut self, state: State) -> u32 {
        self.calls += 1;
        self.calls_without_memo += 1;
        let (arrival, left) = (self.arrival(state), self.game.remaining(state).count());
        if left == 0 {
            self.tell(1, state, Some(0), Says::NoPawnLeft { arrival });
            return 0;
        }
        if let Some(&value) = self.memo.get(&state) {
            self.hits += 1;
            self.calls_without_memo += calls_below(left);
            self.tell(3, state, Some(value), Says::Remembered { arrival, value });
            return value;
        }
        self.stack.push(Frame { state, tried: Vec::new() });
        let (player, depth) = (self.game.player(state), self.stack.len() - 1);
        self.tell(4, state, None, Says::Branches { arrival, player, pawns: left });
        for pawn in self.game.remaining(state) {
            let remembered = self.memo.contains_key(&state.after(pawn));
            let choice = Choice { pawn, hop: self.game.hop(state.at, pawn), rest: self.best(state.after(pawn)) };
            self.stack[depth].tried.push((choice, remembered));
        }
        let decision = self.game.decision(state, &self.stack[depth].choices());
        let value = decision.total;
        self.tell(7, state, Some(value), Says::Returns { decision, is_answer: depth == 0 });
        self.stack.pop();
        self.memo.insert(state, value);
        value
    }

    /// Ask before the call for `state` is on the stack.
    fn arrival(&self, state: State) -> Arrival {
        let game = &self.game;
        match self.stack.last() {
            Some(&Frame { state: from, .. }) => {
                Arrival::Supposed { player: game.player(from), pawn: state.at, moves: game.hop(from.at, state.at) }
            }
            None => Arrival::FirstCall { square: game.square(state.at) },
        }
    }

    /// Records a step of the call for `state`, whose `value` may be known by now.
    fn tell(&mut self, line: usize, state: State, value: Option<u32>, says: Says) {
        let game = &self.game;
        let known = |of: State| value.filter(|_| of == state);
        let shown = |of: State| known(of).map_or("?".to_owned(), |value| value.to_string());
        let open_tone = |of: State| match of == state {
            true if self.memo.contains_key(&state) => Tone::Hit,
            true => Tone::Current,
            false => Tone::Source,
        };
        let root = Cell::new(Label::Root { value: known(game.start()) }, open_tone(game.start()));
        let mut rows = vec![Row { label: Label::text(""), player: None, cells: vec![root] }];
        let mut marks = Vec::new();
        for frame @ Frame { state: parent, tried } in &self.stack {
            let choices = frame.choices();
            let decided = *parent == state && value.is_some();
            let best = game.best(*parent, &choices).filter(|_| decided).map(|best| best.pawn);
            let open = game.remaining(*parent).nth(tried.len()).filter(|_| *parent != state);
            let cell = |(index, pawn): (usize, usize)| {
                let (rest, tone) = match tried.get(index) {
                    Some((choice, _)) if Some(pawn) == best => (choice.rest.to_string(), Tone::Chosen),
                    Some(&(choice, remembered)) => {
                        (choice.rest.to_string(), if remembered { Tone::Hit } else { Tone::Plain })
                    }
                    None if Some(pawn) == open => (shown(parent.after(pawn)), open_tone(parent.after(pawn))),
                    None => ("?".to_owned(), Tone::Faint),
                };
                Cell::text(format!("{}\n{}+{rest}", pawn_name(pawn), game.hop(parent.at, pawn)), tone)
            };
            let player = game.player(*parent);
            rows.push(Row {
                label: Label::Aim { player },
                player: Some(player),
                cells: game.remaining(*parent).enumerate().map(cell).collect(),
            });
            marks.extend(open.map(|pawn| game.route(*parent, pawn, false)));
            marks.extend(if decided { game.routes(state, &choices) } else { Vec::new() });
        }
        marks.extend(game.pieces(state));
        let counters = vec![
            Counter::Calls { count: self.calls },
            Counter::CallsWithoutMemo { count: self.calls_without_memo },
            Counter::MemoHits { count: self.hits },
        ];
        self.steps.push((Card { code: Pseudocode::Recursion, line, says, counters, head: Vec::new(), rows }, marks));
    }
}

impl Frame {
    fn choices(&self) -> Vec<Choice> {
        self.tried.iter().map(|&(choice, _)| choice).collect()
    }
}
