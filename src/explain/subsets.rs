//! What the lessons on the capture game share: states, names and sums.

use super::card::{Bit, Label, Variable};
use super::says::{Decision, Spot};
use super::{Mark, Tone};
use crate::Square;
use crate::board::Distances;
use crate::capture::{Player, Position};

/// The most pawns in LeetCode's problem.
pub const LEETCODE_PAWNS: usize = 15;

/// The knight stands where pawn `at` stood, or on its start if `at` is the number of pawns.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct State {
    pub at: usize,
    /// One bit a pawn.
    pub taken: usize,
}

impl State {
    pub fn after(self, pawn: usize) -> State {
        State { at: pawn, taken: self.taken | 1 << pawn }
    }

    pub fn has_taken(self, pawn: usize) -> bool {
        self.taken >> pawn & 1 == 1
    }
}

/// Taking a pawn: the moves to reach it, and the moves that follow.
#[derive(Clone, Copy)]
pub struct Choice {
    pub pawn: usize,
    pub hop: u32,
    pub rest: u32,
}

impl Choice {
    pub fn total(&self) -> u32 {
        self.hop + self.rest
    }
}

pub struct Subsets {
    pub position: Position,
    /// Each pawn's letter in the whole game, of which the position may be the end.
    pub letters: Vec<char>,
    distances: Vec<Distances>,
    pub count: usize,
}

impl Subsets {
    pub fn new(position: Position, letters: Vec<char>) -> Subsets {
        Subsets { distances: position.distances(), count: position.pawns.len(), position, letters }
    }

    pub fn start(&self) -> State {
        State { at: self.count, taken: 0 }
    }

    pub fn square(&self, at: usize) -> Square {
        self.position.pawns.get(at).copied().unwrap_or(self.position.knight)
    }

    pub fn spot(&self, at: usize) -> Spot {
        if at < self.count { Spot::Pawn { pawn: self.letters[at] } } else { Spot::Start }
    }

    /// The knight's places as a table's columns: the start, then each pawn.
    pub fn columns(&self) -> impl Iterator<Item = usize> + use<> {
        std::iter::once(self.count).chain(0..self.count)
    }

    /// The same with the pawns in the order of their bits.
    pub fn columns_by_bit(&self) -> impl Iterator<Item = usize> + use<> {
        (0..=self.count).rev()
    }

    pub fn name(&self, at: usize) -> Label {
        if at < self.count { Label::text(self.letters[at]) } else { Label::Start }
    }

    pub fn variables(&self, state: State) -> Vec<Variable> {
        let taken = (0..self.count).filter(|&pawn| state.has_taken(pawn)).map(|pawn| self.letters[pawn]).collect();
        vec![
            Variable { name: "at", value: self.name(state.at) },
            Variable { name: "mask", value: Label::Mask { bits: self.bits(state.taken), taken } },
        ]
    }

    /// Pawn 0 is the rightmost bit.
    pub fn bits(&self, taken: usize) -> String {
        (0..self.count).rev().map(|pawn| if taken >> pawn & 1 == 1 { '1' } else { '0' }).collect()
    }

    /// The same bits, each with its pawn's letter.
    pub fn mask(&self, state: State) -> Vec<Bit> {
        (0..self.count).rev().map(|pawn| Bit { letter: self.letters[pawn], is_set: state.has_taken(pawn) }).collect()
    }

    pub fn player(&self, state: State) -> Player {
        self.position.to_move.after(state.taken.count_ones() as usize)
    }

    pub fn remaining(&self, state: State) -> impl Iterator<Item = usize> + use<> {
        (0..self.count).filter(move |&pawn| !state.has_taken(pawn))
    }

    pub fn hop(&self, at: usize, pawn: usize) -> u32 {
        self.distances[pawn].from(self.square(at)).unwrap_or(0)
    }

    pub fn best(&self, state: State, choices: &[Choice]) -> Option<Choice> {
        self.player(state).pick(choices.iter().copied(), Choice::total)
    }

    pub fn decision(&self, state: State, choices: &[Choice]) -> Decision {
        let best = self.best(state, choices);
        let is_equal =
            |choice: &&Choice| best.is_some_and(|best| best.total() == choice.total() && best.pawn != choice.pawn);
        Decision {
            player: self.player(state),
            sums: choices.iter().map(|choice| (self.letters[choice.pawn], choice.hop, choice.rest)).collect(),
            pick: best.map(|best| self.letters[best.pawn]),
            equals: choices.iter().filter(is_equal).map(|choice| self.letters[choice.pawn]).collect(),
            total: best.map_or(0, |best| best.total()),
        }
    }

    pub fn route(&self, from: State, pawn: usize, faint: bool) -> Mark {
        Mark::Route { path: self.distances[pawn].route_from(self.square(from.at)), player: self.player(from), faint }
    }

    /// The routes to each choice, with the best one in full.
    pub fn routes(&self, state: State, choices: &[Choice]) -> Vec<Mark> {
        let best = self.best(state, choices).map(|best| best.pawn);
        choices.iter().map(|choice| self.route(state, choice.pawn, Some(choice.pawn) != best)).collect()
    }

    /// The pawns, with those taken faint, and the knight.
    pub fn pieces(&self, state: State) -> Vec<Mark> {
        let pawns = (0..self.count).map(|pawn| Mark::Pawn {
            square: self.square(pawn),
            letter: self.letters[pawn],
            tone: if state.has_taken(pawn) { Tone::Faint } else { Tone::Plain },
        });
        pawns.chain([Mark::Knight(self.square(state.at))]).collect()
    }
}
