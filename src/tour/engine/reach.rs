//! Arguments from the moves that reach a square, or a group of squares.

use std::collections::VecDeque;

use super::cover::{Graph, Shortage};
use crate::Square;
use crate::board::{ByColour, Colour, Directions};
use crate::tour::proofs::{Argument, Proof};

/// A proof marks no more dead ends than this. Three are always enough.
const MAX_DEAD_ENDS_SHOWN: usize = 100;

/// A square with no moves is out of reach, and one with a single move must be an end.
pub fn dead_ends(graph: &Graph) -> Result<(), Proof> {
    let mut dead_ends = ByColour::<Vec<Square>>::default();
    for cell in scarce_cells(graph) {
        let square = graph.board.square(cell);
        if graph.moves[cell] == 0 {
            return Err(Proof::new(Argument::Isolated { square }, [square]));
        }
        if graph.quota[cell] == 2 && dead_ends[square.colour()].len() < MAX_DEAD_ENDS_SHOWN {
            dead_ends[square.colour()].push(square);
        }
    }
    let Some(colour) = Colour::BOTH.into_iter().find(|&colour| dead_ends[colour].len() > graph.free_ends[colour])
    else {
        return Ok(());
    };
    let squares = dead_ends[colour].clone();
    let argument = match graph.free_ends.total() {
        0 => Argument::DeadEnds { squares },
        _ => Argument::DeadEndsOfColour { squares, colour, free_ends: graph.free_ends[colour] },
    };
    Err(Proof::new(argument, std::mem::take(&mut dead_ends[colour])))
}

/// The open cells with fewer than two moves.
fn scarce_cells(graph: &Graph) -> impl Iterator<Item = usize> {
    const BATCH: usize = 128;
    let all_but_first = |moves: Directions| moves & moves.wrapping_sub(1);
    // Such cells are rare, so a batch is first tested as a whole, by a minimum that the compiler vectorises.
    let batches = graph.moves.chunks(BATCH).enumerate();
    batches
        .filter(move |(_, batch)| {
            batch.iter().fold(Directions::MAX, |least, &moves| least.min(all_but_first(moves))) == 0
        })
        .flat_map(|(index, batch)| index * BATCH..index * BATCH + batch.len())
        .filter(move |&cell| all_but_first(graph.moves[cell]) == 0 && graph.quota[cell] > 0)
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
