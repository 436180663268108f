//! How the engine finds a tour: a cover, whose loops are joined one by one.

use std::cmp::Reverse;

use super::card::{Counter, Listing, RunningCode, Topic};
use super::says::Says;
use super::{Card, Lesson, Mark, Tone};
use crate::Square;
use crate::board::Board;
use crate::tour::advice::CoverStage;

/// Each change takes two steps: the moves about to be swapped, and the result.
pub struct Joining {
    blocked: Vec<Square>,
    stages: Vec<CoverStage>,
    /// The tour that they end on.
    path: Vec<Square>,
    /// For each cell. A piece keeps the colour of the largest of the first pieces that it has swallowed.
    first_colours: Vec<usize>,
    board: Board,
}

impl Joining {
    /// `None` without stages, which is when the engine finds no tour.
    pub fn new(board: Board, blocked: Vec<Square>, stages: Vec<CoverStage>, path: Vec<Square>) -> Option<Joining> {
        let mut by_size: Vec<_> = stages.first()?.iter().collect();
        by_size.sort_by_key(|piece| Reverse(piece.len()));
        let mut first_colours = vec![0; board.area()];
        for (colour, piece) in by_size.into_iter().enumerate() {
            piece.iter().flatten().for_each(|&square| first_colours[board.cell(square)] = colour);
        }
        Some(Joining { blocked, stages, path, first_colours, board })
    }

    /// The moves that stage `from` has and stage `to` lacks.
    fn only_in(&self, from: usize, to: usize) -> Vec<[Square; 2]> {
        let mut others: Vec<_> = self.stages[to].iter().flatten().collect();
        others.sort_unstable();
        self.stages[from].iter().flatten().filter(|leap| others.binary_search(leap).is_err()).copied().collect()
    }
}

impl Lesson for Joining {
    fn last_step(&self) -> usize {
        2 * (self.stages.len() - 1)
    }

    fn card(&self, step: usize) -> Card {
        let stage = step / 2;
        let pieces = self.stages[step / 2].len();
        let (line, says) = if step % 2 == 1 {
            let dropped = self.only_in(stage, stage + 1);
            let added = self.only_in(stage + 1, stage);
            match dropped.len() {
                moves if self.stages[stage + 1].len() + 1 != pieces || moves > 2 => {
                    ("reroute", Says::Reroutes { moves })
                }
                1 => ("find", Says::EndJoins { dropped, added }),
                _ => ("find", Says::Swaps { dropped, added }),
            }
        } else if pieces == 1 {
            ("number", Says::OneLine { squares: self.path.len(), at_once: step == 0 })
        } else if step == 0 {
            ("cover", Says::FirstCover { pieces })
        } else {
            ("swap", Says::PiecesLeft { pieces })
        };
        let counters = vec![Counter::Pieces { count: pieces }];
        let code = RunningCode { listing: Listing::Joining, line, variables: Vec::new(), stack: Vec::new(), deeper: 0 };
        Card { code: Some(code), counters, ..Card::new(Topic::Joining, says) }
    }

    fn marks(&self, step: usize) -> Vec<Mark> {
        let stage = step / 2;
        let mut marks = vec![Mark::Blocked(self.blocked.clone())];
        marks.extend(self.stages[stage].iter().map(|moves| {
            let colours = moves.iter().flatten().map(|&square| self.first_colours[self.board.cell(square)]);
            Mark::Piece { moves: moves.clone(), colour: colours.min().unwrap_or(0) }
        }));
        if step == self.last_step() {
            marks.push(Mark::Numbers(self.path.clone()));
        }
        if step % 2 == 1 {
            marks.push(Mark::Moves(self.only_in(stage, stage + 1), Tone::Failed));
            marks.push(Mark::Moves(self.only_in(stage + 1, stage), Tone::Chosen));
        }
        marks
    }
}
