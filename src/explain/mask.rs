//! Why a set of bits is enough: the order of the captures so far makes no difference to the rest of the game.

use super::card::{CaptureOrder, Figure, Growth, Topic};
use super::says::Says;
use super::subsets::{Choice, LEETCODE_PAWNS, State, Subsets};
use super::{Card, Lesson, Mark};

/// The sizes of game in the table that ends the lesson.
const PAWNS_COMPARED: [usize; 4] = [6, 9, 12, LEETCODE_PAWNS];
/// Two orders of the first three pawns that end on the same one.
const FIRST_ORDER: &[usize] = &[0, 1, 2];
const OTHER_ORDER: &[usize] = &[1, 0, 2];

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Motive,
    Bits,
    FirstCapture,
    FirstOrder,
    OtherOrder,
    Meeting,
    Turn,
    Growth,
}

pub struct Masking {
    game: Subsets,
    stages: Vec<Stage>,
    /// The pawns that the reader has tapped, in order. Each tap flips a bit of the step on screen.
    tapped: Vec<usize>,
}

fn growth(pawns: usize) -> Growth {
    let count = pawns as u64;
    // The knight stands on its start, or on one of the taken pawns while any subset of the others is taken too.
    Growth { pawns, orders: (1..=count).product(), states: 1 + (count << (count - 1)) }
}

impl Masking {
    pub fn new(game: Subsets, tapped: Vec<usize>) -> Masking {
        use Stage::*;
        let mut stages = vec![Motive, Bits, FirstCapture, FirstOrder, OtherOrder, Meeting, Turn, Growth];
        stages.retain(|stage| game.count >= FIRST_ORDER.len() || ![FirstOrder, OtherOrder, Meeting].contains(stage));
        Masking { game, stages, tapped }
    }

    /// The pawns that are taken at a step, in order.
    fn taken(&self, step: usize) -> Vec<usize> {
        let mut taken = match self.stages[step] {
            Stage::Motive | Stage::Bits | Stage::Growth => Vec::new(),
            Stage::FirstCapture => vec![0],
            Stage::FirstOrder => FIRST_ORDER.to_vec(),
            Stage::OtherOrder | Stage::Meeting => OTHER_ORDER.to_vec(),
            // A pawn is left if there can be one, so that somebody is to move.
            Stage::Turn => OTHER_ORDER.iter().copied().filter(|&pawn| pawn + 1 < self.game.count).collect(),
        };
        for &pawn in &self.tapped {
            match taken.iter().position(|&it| it == pawn) {
                Some(place) => drop(taken.remove(place)),
                None => taken.push(pawn),
            }
        }
        taken
    }

    fn state_after(&self, taken: &[usize]) -> State {
        taken.iter().fold(self.game.start(), |state, &pawn| state.after(pawn))
    }

    fn order(&self, taken: &[usize]) -> CaptureOrder {
        let hop = |turn: usize| self.game.hop(self.state_after(&taken[..turn]).at, taken[turn]);
        CaptureOrder {
            pawns: taken.iter().map(|&pawn| self.game.letters[pawn]).collect(),
            moves: (0..taken.len()).map(hop).sum(),
            bits: self.game.bits(self.state_after(taken).taken),
        }
    }

    /// The moves still to come with best play. With so few pawns, every order can be tried.
    fn value(&self, state: State) -> u32 {
        let choice = |pawn| Choice { pawn, hop: self.game.hop(state.at, pawn), rest: self.value(state.after(pawn)) };
        let choices: Vec<Choice> = self.game.remaining(state).map(choice).collect();
        self.game.best(state, &choices).map_or(0, |best| best.total())
    }

    fn says(&self, stage: Stage, taken: &[usize]) -> Says {
        let game = &self.game;
        let state = self.state_after(taken);
        let bits = game.bits(state.taken);
        let first = game.player(game.start());
        let player = game.remaining(state).next().map(|_| game.player(state));
        match stage {
            _ if !self.tapped.is_empty() => Says::Flipped { bits, taken: self.order(taken).pawns, player },
            Stage::Motive => Says::TooManyOrders { most: growth(LEETCODE_PAWNS) },
            Stage::Bits => Says::BitPerPawn { rightmost: game.letters[0] },
            Stage::FirstCapture => Says::SetsBit { player: first, pawn: game.letters[0], bits },
            Stage::FirstOrder => Says::FirstOrder { order: self.order(taken) },
            Stage::OtherOrder => Says::OtherOrder { order: self.order(taken) },
            Stage::Meeting => Says::OrdersMeet { pawn: game.letters[state.at], rest: self.value(state) },
            Stage::Turn => Says::CountsOnes { bits, ones: taken.len(), first, player },
            Stage::Growth => Says::FewStates { most: growth(LEETCODE_PAWNS) },
        }
    }

    fn figure(&self, stage: Stage) -> Option<Figure> {
        let orders =
            |orders: &[&[usize]]| Some(Figure::Orders { orders: orders.iter().map(|it| self.order(it)).collect() });
        match stage {
            _ if !self.tapped.is_empty() => None,
            Stage::Motive | Stage::Growth => Some(Figure::Growth { rows: PAWNS_COMPARED.map(growth).into() }),
            Stage::FirstOrder => orders(&[FIRST_ORDER]),
            Stage::OtherOrder | Stage::Meeting => orders(&[FIRST_ORDER, OTHER_ORDER]),
            Stage::Bits | Stage::FirstCapture | Stage::Turn => None,
        }
    }
}

impl Lesson for Masking {
    fn last_step(&self) -> usize {
        self.stages.len() - 1
    }

    fn card(&self, step: usize) -> Card {
        let stage = self.stages[step];
        let taken = self.taken(step);
        let figure = self.figure(stage);
        let shows_bits = !matches!(figure, Some(Figure::Growth { .. }));
        let mask = if shows_bits { self.game.mask(self.state_after(&taken)) } else { Vec::new() };
        Card { mask, figure, ..Card::new(Topic::Mask, self.says(stage, &taken)) }
    }

    fn marks(&self, step: usize) -> Vec<Mark> {
        let taken = self.taken(step);
        let route = |turn: usize| self.game.route(self.state_after(&taken[..turn]), taken[turn], false);
        // Once the order is forgotten, the board no longer shows how the knight came.
        let is_forgotten = matches!(self.stages[step], Stage::Meeting | Stage::Turn) || !self.tapped.is_empty();
        let routes = (0..taken.len()).filter(|_| !is_forgotten).map(route);
        routes.chain(self.game.pieces(self.state_after(&taken))).collect()
    }
}
