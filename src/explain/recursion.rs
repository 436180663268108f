//! Minimax by recursion, with a memo.

use std::collections::BTreeMap;

use super::card::{Cell, Row};
use super::subsets::{Choice, State, Subsets};
use super::{Card, Mark, Recorded, Tone, counted};
use crate::capture::{Player, Position};

const CODE: &[&str] = &[
    "best(at, taken):",
    "  if all are taken: return 0",
    "  if memo has (at, taken):",
    "    return memo[at, taken]",
    "  for each pawn p left:",
    "    sum[p] = dist[at][p]",
    "           + best(p, taken + p)",
    "  v = Alice: max sum; Bob: min sum",
    "  memo[at, taken] = v; return v",
];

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
        let left = self.game.remaining(state).count();
        if left == 0 {
            self.tell(1, state, Some(0), format!("{} No pawn is left, so 0 moves follow.", self.arrival(state)));
            return 0;
        }
        if let Some(&value) = self.memo.get(&state) {
            self.hits += 1;
            self.calls_without_memo += calls_below(left);
            let sentence = format!(
                "{} This state was solved before: the memo says {value}, so it stays shut.",
                self.arrival(state)
            );
            self.tell(3, state, Some(value), sentence);
            return value;
        }
        self.stack.push(Frame { state, tried: Vec::new() });
        let (player, depth) = (self.game.player(state), self.stack.len() - 1);
        self.tell(
            4,
            state,
            None,
            format!("{} Now {player} has {} to try.", self.arrival(state), counted(left, "pawn")),
        );
        for pawn in self.game.remaining(state) {
            let remembered = self.memo.contains_key(&state.after(pawn));
            let choice = Choice { pawn, hop: self.game.hop(state.at, pawn), rest: self.best(state.after(pawn)) };
            self.stack[depth].tried.push((choice, remembered));
        }
        let choices = self.stack[depth].choices();
        let value = self.game.best(state, &choices).map_or(0, |best| best.total());
        let ending = if depth == 0 { " That is the answer." } else { "" };
        self.tell(7, state, Some(value), self.game.decision(state, &choices) + ending);
        self.stack.pop();
        self.memo.insert(state, value);
        value
    }

    /// How the knight came to this state.
    fn arrival(&self, state: State) -> String {
        match self.stack.iter().rfind(|frame| frame.state != state) {
            Some(&Frame { state: from, .. }) => {
                let hop = counted(self.game.hop(from.at, state.at) as usize, "move");
                format!("Suppose {} takes {}, in {hop}.", self.game.player(from), self.game.name(state.at))
            }
            None => format!("The first call has the knight on {}.", self.game.square(state.at)),
        }
    }

    /// Records a step of the call for `state`, whose `value` may be known by now.
    fn tell(&mut self, line: usize, state: State, value: Option<u32>, sentence: String) {
        let game = &self.game;
        let shown = |of: State| value.filter(|_| of == state).map_or("?".to_owned(), |value| value.to_string());
        let open_tone = |of: State| match of == state {
            true if self.memo.contains_key(&state) => Tone::Hit,
            true => Tone::Current,
            false => Tone::Source,
        };
        let root = Cell::new(format!("start\n{}", shown(game.start())), open_tone(game.start()));
        let mut rows = vec![Row { label: String::new(), player: None, cells: vec![root] }];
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
                Cell::new(format!("{}\n{}+{rest}", game.name(pawn), game.hop(parent.at, pawn)), tone)
            };
            let player = game.player(*parent);
            let label = format!("{player}\n{}", if player == Player::Alice { "max" } else { "min" });
            rows.push(Row {
                label,
                player: Some(player),
                cells: game.remaining(*parent).enumerate().map(cell).collect(),
            });
            marks.extend(open.map(|pawn| game.route(*parent, pawn, false)));
            marks.extend(if decided { game.routes(state, &choices) } else { Vec::new() });
        }
        marks.extend(game.pieces(state));
        let counters = [("Calls", self.calls), ("Without the memo", self.calls_without_memo), ("Memo hits", self.hits)];
        let counters = counters.map(|(name, count)| (name, count.to_string())).to_vec();
        self.steps.push((Card { code: CODE, line, sentence, counters, head: Vec::new(), rows }, marks));
    }
}

impl Frame {
    fn choices(&self) -> Vec<Choice> {
        self.tried.iter().map(|&(choice, _)| choice).collect()
    }
}
