//! How the engine finds a tour: a cover, whose loops are joined one by one.

use std::collections::BTreeMap;

use super::{Card, Lesson, Mark, Tone, counted, listed};
use crate::board::{ranked, sorted_set};
use crate::tour::{Problem, Stage};
use crate::{Error, Square};

const CODE: &[&str] = &[
    "give each square two moves,",
    "  and each end one",
    "while there are 2 or more pieces:",
    "  find a–b in one, c–d in another",
    "  swap them for a–c and b–d",
    "  if none: reroute and go on",
    "number the squares along the line",
];

/// Each change takes two steps: the moves about to be swapped, and the result.
pub struct Joining {
    blocked: Vec<Square>,
    stages: Vec<Stage>,
    /// A piece keeps the colour of the largest of the first pieces that it has swallowed.
    first_colours: BTreeMap<Square, usize>,
}

impl Joining {
    /// `None` if the engine finds no tour.
    pub fn new(problem: &Problem) -> Result<Option<Joining>, Error> {
        let stages = problem.stages()?;
        let Some(first) = stages.first() else { return Ok(None) };
        let by_size = ranked(&first.iter().collect::<Vec<_>>(), |piece| usize::MAX - piece.len());
        let mut first_colours = BTreeMap::new();
        for (colour, piece) in by_size.into_iter().enumerate() {
            first_colours.extend(piece.iter().flatten().map(|&square| (square, colour)));
        }
        Ok(Some(Joining { blocked: problem.blocked.clone(), stages, first_colours }))
    }

    /// The moves that stage `from` has and stage `to` lacks.
    fn only_in(&self, from: usize, to: usize) -> Vec<[Square; 2]> {
        let others = sorted_set(self.stages[to].concat());
        self.stages[from].iter().flatten().filter(|leap| others.binary_search(leap).is_err()).copied().collect()
    }
}

impl Lesson for Joining {
    fn last_step(&self) -> usize {
        2 * (self.stages.len() - 1)
    }

    fn card(&self, step: usize) -> Card {
        let (stage, pieces) = (step / 2, self.stages[step / 2].len());
        let names = |moves: &[[Square; 2]]| listed(moves.iter().map(|[from, to]| format!("{from}–{to}")), "and");
        let (line, sentence) = if step % 2 == 1 {
            let (dropped, added) = (self.only_in(stage, stage + 1), self.only_in(stage + 1, stage));
            match dropped.len() {
                _ if self.stages[stage + 1].len() + 1 != pieces || dropped.len() > 2 => (
                    5,
                    format!(
                        "No simple swap is left. Rerouting {} opens a way out of a stuck piece.",
                        counted(dropped.len(), "move")
                    ),
                ),
                1 => (3, format!("A free end can reach a loop. Drop {} and add {}.", names(&dropped), names(&added))),
                _ => (3, format!("Two pieces pass close by. Drop {}; add {}.", names(&dropped), names(&added))),
            }
        } else if pieces == 1 {
            let luck = if step == 0 { "This cover came out in one piece. " } else { "" };
            (6, format!("{luck}One line runs through all {} squares. That is the tour.", self.first_colours.len()))
        } else if step == 0 {
            (
                0,
                format!(
                    "A matching gives every square a way in and a way out. The moves make {pieces} separate pieces, each in its own colour."
                ),
            )
        } else {
            (4, format!("Every square still has a way in and a way out, and {pieces} pieces are left."))
        };
        Card { code: CODE, line, sentence, counters: vec![("Pieces", pieces.to_string())], ..Card::default() }
    }

    fn marks(&self, step: usize) -> Vec<Mark> {
        let stage = step / 2;
        let mut marks = vec![Mark::Blocked(self.blocked.clone())];
        marks.extend(self.stages[stage].iter().map(|moves| {
            let colours = moves.iter().flatten().filter_map(|square| self.first_colours.get(square));
            Mark::Piece { moves: moves.clone(), colour: colours.min().copied().unwrap_or(0) }
        }));
        if step % 2 == 1 {
            marks.push(Mark::Moves(self.only_in(stage, stage + 1), Tone::Failed));
            marks.push(Mark::Moves(self.only_in(stage + 1, stage), Tone::Chosen));
        }
        marks
    }
}
