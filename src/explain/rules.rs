//! Which rule is best: a map of the starts from which one rule finishes, or its walk from one of them.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::card::Topic;
use super::says::Says;
use super::{Card, Lesson, Mark, Tone, moves_along};
use crate::Square;
use crate::board::Board;
use crate::tour::{EveryStart, Rule};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Fate {
    Finishes,
    GetsStuck,
    /// No rule could finish from there.
    NoTour,
}

/// What becomes of a rule's walk from each start of a square board, row by row.
#[derive(Serialize, Deserialize, Tsify)]
pub struct StartMap {
    side: usize,
    fates: Vec<Fate>,
}

impl StartMap {
    pub fn of(side: usize, result: &EveryStart) -> StartMap {
        let fate = |(&reached, &has_tour): (&u32, &bool)| match has_tour {
            true if reached as usize == side * side => Fate::Finishes,
            true => Fate::GetsStuck,
            false => Fate::NoTour,
        };
        StartMap { side, fates: result.reached.iter().zip(&result.has_tour).map(fate).collect() }
    }

    pub fn board(&self) -> Board {
        Board { rows: self.side, cols: self.side }
    }

    fn starts(&self, wanted: Fate) -> Vec<Square> {
        self.board().squares().zip(&self.fates).filter(|&(_, &fate)| fate == wanted).map(|(start, _)| start).collect()
    }
}

/// A lesson of one step.
#[derive(Deserialize, Tsify)]
pub struct Comparing {
    rule: Rule,
    pub map: StartMap,
    /// The walk from the start that the reader has chosen. It is empty while the map shows.
    pub walk: Vec<Square>,
}

impl Lesson for Comparing {
    fn last_step(&self) -> usize {
        0
    }

    fn card(&self, _step: usize) -> Card {
        let Comparing { rule, ref map, ref walk } = *self;
        let says = match walk.first().zip(walk.last()) {
            Some((&start, &end)) => {
                let has_tour = map.fates[map.board().cell(start)] != Fate::NoTour;
                Says::WalkEnds { rule, start, end, left: map.fates.len() - walk.len(), has_tour }
            }
            None => Says::MapOfStarts { rule, side: map.side },
        };
        Card::new(Topic::Rules, says)
    }

    fn marks(&self, _step: usize) -> Vec<Mark> {
        let Some((&knight, behind)) = self.walk.split_last() else {
            let tint = |fate, tone| Mark::Tint(self.map.starts(fate), tone);
            return vec![tint(Fate::Finishes, Tone::Chosen), tint(Fate::GetsStuck, Tone::Failed)];
        };
        let board = self.map.board();
        let mut is_visited = vec![false; board.area()];
        self.walk.iter().for_each(|&square| is_visited[board.cell(square)] = true);
        vec![
            Mark::Piece { moves: moves_along(&self.walk), colour: 0 },
            Mark::Tint(board.squares().filter(|&square| !is_visited[board.cell(square)]).collect(), Tone::Failed),
            Mark::Unnumbered(behind.to_vec()),
            Mark::Knight(knight),
        ]
    }
}
