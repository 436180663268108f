//! Breadth-first search from each pawn fills the distance matrix.

use std::rc::Rc;

use super::card::{Cell, Row};
use super::subsets::Subsets;
use super::{Card, Lesson, Mark, Tone, counted, listed};
use crate::Square;
use crate::board::{Board, open_board_distance};
use crate::capture::Position;

const CODE: &[&str] = &[
    "for each pawn p:",
    "  ring = [p]; d = 0",
    "  until every piece is reached:",
    "    ring = unseen squares one",
    "           move from ring; d += 1",
    "    for each piece q in ring:",
    "      dist[p][q] = d",
];

pub struct Spreading {
    position: Position,
    /// For each pawn, each cell's distance from it.
    distances: Vec<Rc<[Option<u32>]>>,
    /// Each step's pawn and ring.
    steps: Vec<(usize, u32)>,
}

/// Spreads ring by ring until it has reached all of `pieces`.
fn spread(board: Board, source: Square, pieces: &[Square]) -> (Vec<Option<u32>>, u32) {
    let mut distances = vec![None; board.area()];
    distances[board.cell(source)] = Some(0);
    let (mut ring, mut distance) = (vec![source], 0);
    while pieces.iter().any(|&piece| distances[board.cell(piece)].is_none()) {
        distance += 1;
        let around: Vec<Square> = ring.drain(..).flat_map(|square| board.neighbours(square)).collect();
        for square in around {
            if distances[board.cell(square)].is_none() {
                distances[board.cell(square)] = Some(distance);
                ring.push(square);
            }
        }
    }
    (distances, distance)
}

impl Spreading {
    pub fn new(position: Position) -> Spreading {
        let pieces = [&position.pawns[..], &[position.knight]].concat();
        let (mut distances, mut steps) = (Vec::new(), Vec::new());
        for (pawn, &square) in position.pawns.iter().enumerate() {
            let (reached, last_ring) = spread(position.board, square, &pieces);
            distances.push(reached.into());
            steps.extend((0..=last_ring).map(|ring| (pawn, ring)));
        }
        Spreading { position, distances, steps }
    }

    fn distance(&self, pawn: usize, to: Square) -> u32 {
        self.distances[pawn][self.position.board.cell(to)].unwrap_or(0)
    }
}

impl Lesson for Spreading {
    fn last_step(&self) -> usize {
        self.steps.len() - 1
    }

    fn card(&self, step: usize) -> Card {
        let ((source, ring), game) = (self.steps[step], Subsets::new(&self.position));
        let cell = |pawn: usize, at: usize| {
            let distance = self.distance(pawn, game.square(at));
            let tone = match (pawn, distance).cmp(&(source, ring)) {
                std::cmp::Ordering::Less => Tone::Plain,
                std::cmp::Ordering::Equal => Tone::Current,
                std::cmp::Ordering::Greater => return Cell::new("·", Tone::Faint),
            };
            Cell { route: Some([game.square(pawn), game.square(at)]), ..Cell::new(distance, tone) }
        };
        let row = |pawn| Row {
            label: game.name(pawn),
            player: None,
            cells: game.columns().map(|at| cell(pawn, at)).collect(),
        };

        let (name, origin) = (game.name(source), game.square(source));
        let reached: Vec<usize> = game.columns().filter(|&at| self.distance(source, game.square(at)) == ring).collect();
        let size = self.distances[source].iter().filter(|&&distance| distance == Some(ring)).count();
        let spread =
            format!("Ring {ring} has {}, {} from {name}.", counted(size, "square"), counted(ring as usize, "move"));
        let (line, sentence) = if ring == 0 {
            (1, format!("The search begins on {name}, at {origin}, which is 0 moves from itself."))
        } else if reached.is_empty() {
            (3, format!("{spread} No piece stands on it."))
        } else {
            let open = reached.iter().map(|&at| open_board_distance(origin, game.square(at))).min().unwrap_or(ring);
            let aside =
                if open < ring { format!(" Without the board’s edge it would be {open}.") } else { String::new() };
            let names = listed(reached.iter().map(|&at| game.name(at).replace("start", "the knight’s start")), "and");
            (6, format!("{spread} It reaches {names}, so {ring} goes into the matrix.{aside}"))
        };
        let head = game.column_titles();
        Card { code: CODE, line, sentence, counters: Vec::new(), head, rows: (0..game.count).map(row).collect() }
    }

    fn marks(&self, step: usize) -> Vec<Mark> {
        let ((source, ring), game) = (self.steps[step], Subsets::new(&self.position));
        let mut marks = vec![Mark::Rings { distances: Rc::clone(&self.distances[source]), ring }];
        marks.extend(game.pieces(game.start()));
        if let Mark::Pawn { tone, .. } = &mut marks[1 + source] {
            *tone = Tone::Current;
        }
        marks
    }
}
