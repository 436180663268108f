//! Breadth-first search from each pawn fills the distance matrix.

use std::rc::Rc;

use super::card::{Call, Cell, Figure, Label, Listing, Row, RunningCode, Variable};
use super::says::{Ring, Says};
use super::subsets::Subsets;
use super::{Card, Lesson, Mark, Tone};
use crate::Square;
use crate::board::open_board_distance;
use crate::capture::Position;

pub struct Spreading {
    position: Position,
    letters: Vec<char>,
    /// For each pawn, each cell's distance from it.
    distances: Vec<Rc<[Option<u32>]>>,
    /// Each step's pawn and ring. A pawn's rings end with its furthest piece.
    steps: Vec<(usize, u32)>,
}

impl Spreading {
    pub fn new(position: Position, letters: Vec<char>) -> Spreading {
        let pieces = [&position.pawns[..], &[position.knight]].concat();
        let (mut distances, mut steps) = (Vec::new(), Vec::new());
        for (pawn, &square) in position.pawns.iter().enumerate() {
            let reached = position.board.distances(square, |_| true);
            let last_ring = pieces.iter().filter_map(|&piece| reached[position.board.cell(piece)]).max().unwrap_or(0);
            distances.push(reached.into());
            steps.extend((0..=last_ring).map(|ring| (pawn, ring)));
        }
        Spreading { position, letters, distances, steps }
    }

    fn distance(&self, pawn: usize, to: Square) -> u32 {
        self.distances[pawn][self.position.board.cell(to)].unwrap_or(0)
    }

    /// The line of the code, and what to say about it.
    fn narrate(&self, game: &Subsets, pawn: usize, distance: u32) -> (&'static str, Says) {
        let origin = game.square(pawn);
        let size = self.distances[pawn].iter().filter(|&&each| each == Some(distance)).count();
        let ring = Ring { pawn: self.letters[pawn], distance, size };
        let reached: Vec<_> = game.columns().filter(|&at| self.distance(pawn, game.square(at)) == distance).collect();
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

    fn card(&self, step: usize) -> Rc<Card> {
        let ((source, ring), game) = (self.steps[step], Subsets::new(&self.position, &self.letters));
        let cell = |pawn: usize, at: usize| {
            let distance = self.distance(pawn, game.square(at));
            let tone = match (pawn, distance).cmp(&(source, ring)) {
                std::cmp::Ordering::Less => Tone::Plain,
                std::cmp::Ordering::Equal => Tone::Current,
                std::cmp::Ordering::Greater => return Cell::text("·", Tone::Faint),
            };
            Cell { route: Some([game.square(pawn), game.square(at)]), ..Cell::text(distance, tone) }
        };
        let row = |pawn| Row {
            label: Label::text(self.letters[pawn]),
            player: None,
            cells: game.columns().map(|at| cell(pawn, at)).collect(),
        };
        let (line, says) = self.narrate(&game, source, ring);
        let head = game.columns().map(|at| game.name(at)).collect();
        let count = self.distances[source].iter().filter(|&&each| each == Some(ring)).count();
        let code = RunningCode {
            listing: Listing::Distances,
            line,
            variables: vec![Variable::new("moves", ring), Variable { name: "ring", value: Label::Squares { count } }],
            stack: vec![Call { name: "distances", arguments: vec![game.name(source)] }, Call::max_moves()],
            deeper: 0,
        };
        let figure = Figure::Table { head, rows: (0..game.count).map(row).collect() };
        Rc::new(Card { says, code, counters: Vec::new(), figure: Some(figure) })
    }

    fn marks(&self, step: usize) -> Vec<Mark> {
        let ((source, ring), game) = (self.steps[step], Subsets::new(&self.position, &self.letters));
        let mut marks = vec![Mark::Rings { distances: Rc::clone(&self.distances[source]), ring }];
        marks.extend(game.pieces(game.start()));
        if let Mark::Pawn { tone, .. } = &mut marks[1 + source] {
            *tone = Tone::Current;
        }
        marks
    }
}
