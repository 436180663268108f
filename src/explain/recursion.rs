//! Minimax by recursion, with a memo.

use super::card::{self, Counter, Figure, Label, Listing, RunningCode, Topic, Variable};
use super::says::{Arrival, Saving, Says};
use super::subsets::{Choice, LEETCODE_PAWNS, State, Subsets};
use super::tree::{Call, Moment, Tree};
use super::{Card, Lesson, Mark};

pub struct Recursion {
    game: Subsets,
    calls: Vec<Call>,
    /// The calls whose values were stored, in the order of that.
    memo: Vec<usize>,
    moments: Vec<Moment>,
}

/// How many calls plain recursion makes below a state with `pawns` left.
fn calls_below(pawns: usize) -> u64 {
    (1..=pawns as u64).fold(0, |below, left| left * (1 + below))
}

/// With the memo, each state but the last calls once for each pawn left.
fn saving(pawns: usize) -> Saving {
    let count = pawns as u64;
    Saving { pawns, calls: 1 + count + ((count * (count - 1)) << count) / 4, without_memo: 1 + calls_below(pawns) }
}

impl Recursion {
    pub fn new(game: Subsets) -> Recursion {
        let mut run = Recursion { game, calls: Vec::new(), memo: Vec::new(), moments: Vec::new() };
        run.best(run.game.start(), None);
        run
    }

    fn best(&mut self, state: State, parent: Option<usize>) -> u32 {
        let call = self.calls.len();
        let known = self.memo.iter().map(|&stored| &self.calls[stored]).find(|known| known.state == state);
        let value = known.map_or(0, |known| known.value);
        let is_hit = known.is_some();
        self.calls.push(Call { state, parent, children: Vec::new(), value, is_hit, pick: None });
        parent.into_iter().for_each(|parent| self.calls[parent].children.push(call));
        self.note(call, false);
        if is_hit || self.game.remaining(state).next().is_none() {
            return value;
        }
        for pawn in self.game.remaining(state) {
            self.best(state.after(pawn), Some(call));
        }
        let best = self.game.best(state, &self.choices(call));
        (self.calls[call].value, self.calls[call].pick) = (best.map_or(0, |it| it.total()), best.map(|it| it.pawn));
        self.memo.push(call);
        self.note(call, true);
        self.calls[call].value
    }

    fn note(&mut self, current: usize, has_returned: bool) {
        self.moments.push(Moment { current, has_returned, made: self.calls.len() });
    }

    fn choices(&self, call: usize) -> Vec<Choice> {
        let Call { state, children, .. } = &self.calls[call];
        let choice = |&child: &usize| {
            let Call { state: State { at: pawn, .. }, value, .. } = self.calls[child];
            Choice { pawn, hop: self.game.hop(state.at, pawn), rest: value }
        };
        children.iter().map(choice).collect()
    }

    fn left(&self, call: &Call) -> usize {
        self.game.remaining(call.state).count()
    }

    /// The line of the code, and what to say about it.
    fn narrate(&self, Moment { current: index, has_returned, .. }: Moment) -> (&'static str, Says) {
        let game = &self.game;
        let call @ &Call { state, value, .. } = &self.calls[index];
        let arrival = match call.parent.map(|parent| self.calls[parent].state) {
            Some(from) => Arrival::Supposed {
                player: game.player(from),
                pawn: game.letters[state.at],
                moves: game.hop(from.at, state.at),
            },
            None => Arrival::FirstCall { square: game.square(state.at) },
        };
        match self.left(call) {
            _ if has_returned => {
                let savings = (index == 0).then(|| [game.count, LEETCODE_PAWNS].map(saving));
                ("keep", Says::Returns { decision: game.decision(state, &self.choices(index)), savings })
            }
            0 => ("done", Says::NoPawnLeft { arrival }),
            _ if call.is_hit => {
                ("hit", Says::Remembered { arrival, pawn: game.letters[state.at], bits: game.bits(state.taken), value })
            }
            pawns => ("try", Says::Branches { arrival, player: game.player(state), pawns }),
        }
    }
}

impl Lesson for Recursion {
    fn last_step(&self) -> usize {
        self.moments.len() - 1
    }

    fn card(&self, step: usize) -> Card {
        let moment @ Moment { made, .. } = self.moments[step];
        let game = &self.game;
        let call = &self.calls[moment.current];
        let (line, says) = self.narrate(moment);
        let hits = || self.calls[..made].iter().filter(|call| call.is_hit);
        let spared: u64 = hits().map(|hit| calls_below(self.left(hit))).sum();
        let counters = vec![
            Counter::Calls { count: made as u64 },
            Counter::CallsWithoutMemo { count: made as u64 + spared },
            Counter::MemoHits { count: hits().count() as u64 },
        ];
        let calls = std::iter::successors(Some(call), |call| Some(&self.calls[call.parent?]));
        let stacked = |&Call { state, .. }: &Call| card::Call {
            name: "best",
            arguments: vec![game.name(state.at), Label::text(game.bits(state.taken))],
        };
        let stack = calls.map(stacked).chain([card::Call::max_moves()]).collect();
        let mut variables = game.variables(call.state);
        variables.extend((call.is_hit || moment.has_returned).then(|| Variable::new("memo[at][mask]", call.value)));
        let code = RunningCode { listing: Listing::Recursion, line, variables, stack, deeper: 0 };
        let levels = Tree { game, calls: &self.calls, moment }.levels();
        let figure = Some(Figure::Tree { levels });
        Card { lesson: Topic::Recursion, says, mask: game.mask(call.state), code: Some(code), counters, figure }
    }

    fn marks(&self, step: usize) -> Vec<Mark> {
        let game = &self.game;
        let Moment { current: index, has_returned, .. } = self.moments[step];
        let upwards = std::iter::successors(Some(&self.calls[index]), |call| Some(&self.calls[call.parent?]));
        let route = |call: &Call| Some(game.route(self.calls[call.parent?].state, call.state.at, false));
        let mut marks: Vec<Mark> = upwards.filter_map(route).collect();
        marks.reverse();
        let state = self.calls[index].state;
        if has_returned {
            marks.extend(game.routes(state, &self.choices(index)));
        }
        marks.extend(game.pieces(state));
        marks
    }
}
