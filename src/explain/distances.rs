//! Breadth-first search from each pawn fills the distance matrix.

use std::rc::Rc;

use super::card::{Call, Cell, Figure, Label, Listing, Row, RunningCode, Topic, Variable};
use super::says::{Ring, Says};
use super::subsets::Subsets;
use super::{Card, Lesson, Mark, Tone};
use crate::board::open_board_distance;

pub struct Spreading {
    game: Subsets,
    /// For each pawn, each cell's distance from it.
    distances: Vec<Rc<[Option<u32>]>>,
    /// Each step's pawn and ring. A pawn's rings end with its furthest piece.
    steps: Vec<(usize, u32)>,
}

impl Spreading {
    pub fn new(game: Subsets) -> Spreading {
        let mut distances = Vec::new();
        let mut steps = Vec::new();
        for pawn in 0..game.count {
            let last_ring = game.columns().map(|at| game.hop(at, pawn)).max().unwrap_or(0);
            distances.push(game.position.board.distances(game.square(pawn), |_| true).into());
            steps.extend((0..=last_ring).map(|ring| (pawn, ring)));
        }
        Spreading { game, distances, steps }
    }

    /// The line of the code, and what to say about it.
    fn narrate(&self, pawn: usize, distance: u32, size: usize) -> (&'static str, Says) {
        let game = &self.game;
        let origin = self.game.square(pawn);
        let ring = Ring { pawn: game.letters[pawn], distance, size };
        let reached: Vec<_> = game.columns().filter(|&at| game.hop(at, pawn) == distance).collect();
        if distance == 0 {
            ("source", Says::SpreadBegins { pawn: ring.pawn, square: origin })
        } else if reached.is_empty() {
            ("spread", Says::EmptyRing { ring })
        } else {
            let open = reached.iter().map(|&at| (game.spot(at), open_board_distance(origin, game.square(at))));
            let without_edge = open.filter(|&(_, open)| open < distance).collect();
            let reached = reached.into_iter().map(|at| game.spot(at)).collect();
            ("reach", Says::RingReaches { ring, reached, without_edge })
        }
    }
}

impl Lesson for Spreading {
    fn last_step(&self) -> usize {
        self.steps.len() - 1
    }

    fn card(&self, step: usize) -> Card {
        let (source, ring) = self.steps[step];
        let game = &self.game;
        let cell = |pawn: usize, at: usize| {
            let distance = game.hop(at, pawn);
            let tone = match (pawn, distance).cmp(&(source, ring)) {
                std::cmp::Ordering::Less => Tone::Plain,
                std::cmp::Ordering::Equal => Tone::Current,
                std::cmp::Ordering::Greater => return Cell::text("·", Tone::Faint),
            };
            Cell { route: Some([game.square(pawn), game.square(at)]), ..Cell::text(distance, tone) }
        };
        let row = |pawn| Row {
            label: Label::text(game.letters[pawn]),
            player: None,
            cells: game.columns().map(|at| cell(pawn, at)).collect(),
        };
        let head = game.columns().map(|at| game.name(at)).collect();
        let count = self.distances[source].iter().filter(|&&each| each == Some(ring)).count();
        let (line, says) = self.narrate(source, ring, count);
        let code = RunningCode {
            listing: Listing::Distances,
            line,
            variables: vec![Variable::new("moves", ring), Variable { name: "ring", value: Label::Squares { count } }],
            stack: vec![Call { name: "distances", arguments: vec![game.name(source)] }, Call::max_moves()],
            deeper: 0,
        };
        let figure = Figure::Table { head, rows: (0..game.count).map(row).collect() };
        Card { code: Some(code), figure: Some(figure), ..Card::new(Topic::Distances, says) }
    }

    fn marks(&self, step: usize) -> Vec<Mark> {
        let (source, ring) = self.steps[step];
        let game = &self.game;
        let mut marks = vec![Mark::Rings { distances: Rc::clone(&self.distances[source]), ring }];
        marks.extend(game.pieces(game.start()));
        if let Mark::Pawn { tone, .. } = &mut marks[1 + source] {
            *tone = Tone::Current;
        }
        marks
    }
}
