//! Arguments from the moves that reach a square, or a group of squares.

use std::collections::VecDeque;

use super::argument::{Argument, SquareColour};
use super::proof::Proof;
use crate::tour::cover::{Directions, Graph, Shortage};

/// A square with no moves is out of reach, and one with a single move must be an end.
pub fn dead_ends(graph: &Graph) -> Result<(), Proof> {
    let mut dead_ends = [Vec::new(), Vec::new()];
    for cell in scarce_cells(graph) {
        let (moves, quota) = (graph.moves[cell], graph.quota[cell]);
        let square = graph.board.square(cell);
        if moves == 0 {
            return Err(Proof::new(Argument::Isolated { square }, [square]));
        }
        if quota == 2 && dead_ends[square.colour()].len() < 100 {
            dead_ends[square.colour()].push(square);
        }
    }
    let Some(colour) = (0..2).find(|&colour| dead_ends[colour].len() > graph.free_ends[colour]) else {
        return Ok(());
    };
    let squares = dead_ends[colour].clone();
    let argument = match graph.free_ends {
        [0, 0] => Argument::DeadEnds { squares },
        free => Argument::DeadEndsOfColour { squares, colour: SquareColour::BOTH[colour], free_ends: free[colour] },
    };
    Err(Proof::new(argument, std::mem::take(&mut dead_ends[colour])))
}

/// The open cells with fewer than two moves.
fn scarce_cells(graph: &Graph) -> impl Iterator<Item = usize> {
    const BATCH: usize = 128;
    let spare = |moves: Directions| moves & moves.wrapping_sub(1);
    // Few batches hold one, and a minimum looks at many cells at once.
    let batches = graph.moves.chunks(BATCH).enumerate();
    batches
        .filter(move |(_, batch)| batch.iter().fold(Directions::MAX, |least, &moves| least.min(spare(moves))) == 0)
        .flat_map(|(index, batch)| index * BATCH..index * BATCH + batch.len())
        .filter(move |&cell| spare(graph.moves[cell]) == 0 && graph.quota[cell] > 0)
}

/// Every square must be reachable from every other.
pub fn connected(graph: &Graph) -> Result<(), Proof> {
    let mut reached = vec![false; graph.board.area()];
    let mut frontier: VecDeque<usize> = graph.open_cells().take(1).collect();
    while let Some(cell) = frontier.pop_front() {
        reached[cell] = true;
        let onward = graph.moves_from(cell).map(|step| step.to);
        frontier.extend(onward.filter(|&to| !std::mem::replace(&mut reached[to], true)));
    }
    let outside = graph.open_cells().filter(|&cell| !reached[cell]).count();
    let inside = graph.open_cells().count() - outside;
    if outside == 0 {
        return Ok(());
    }
    let argument = Argument::Disconnected { count: inside.min(outside) };
    let smaller_side = graph.open_cells().filter(|&cell| reached[cell] == (inside < outside));
    Err(Proof::new(argument, smaller_side.map(|cell| graph.board.square(cell))))
}

/// The proof for cells of one colour that need more moves than their neighbours can give.
pub fn crowded(graph: &Graph, Shortage { cells, missing }: &Shortage) -> Proof {
    let wanted: usize = cells.iter().map(|&cell| usize::from(graph.quota[cell])).sum();
    let free_ends = cells.first().map_or(0, |&cell| graph.free_ends[graph.colour(cell)]);
    let argument =
        Argument::Crowded { count: cells.len(), needed: wanted - free_ends, room: wanted - missing, free_ends };
    Proof::new(argument, cells.iter().map(|&cell| graph.board.square(cell)))
}
