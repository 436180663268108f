//! Makes a draft one piece, as cheaply as it can.

use super::draft::Draft;
use super::prices::UNIT;
use super::reroute::{Temperature, reroute};
use crate::error::Error;
use crate::random::Random;
use crate::tour::engine::cover::{Move, Pieces};

/// Where no swap joins two pieces, this many reroutings are tried in each of this many rounds.
const TRIES: usize = 300;
const ROUNDS: usize = 60;

/// Whether the draft is one piece afterwards.
pub fn join(draft: &mut Draft, random: &mut Random) -> Result<bool, Error> {
    if draft.pieces() == 1 {
        return Ok(true);
    }
    let mut pieces = Pieces::new(draft.cover.links.len())?;
    let heat = Temperature::new(1.0);
    for _ in 0..ROUNDS {
        pieces.relabel(&mut draft.cover);
        let minor: Vec<usize> =
            pieces.all_but_largest().into_iter().flat_map(|first| draft.cover.piece(first)).collect();
        if !swap_cheapest_first(draft, &mut pieces, &minor) {
            reroute_at_random(draft, minor, &heat, random);
        }
        if draft.pieces() == 1 {
            return Ok(true);
        }
    }
    Ok(false)
}

fn reroute_at_random(draft: &mut Draft, mut cells: Vec<usize>, heat: &Temperature, random: &mut Random) {
    // Only a change that goes round the centre can join a piece to its own copy, so half the tries are there.
    let board = draft.cover.graph.board;
    cells.retain(|&cell| draft.is_corner(cell));
    let inmost =
        cells.iter().copied().min_by_key(|&cell| board.square(cell).squared_distance(board.centre())).unwrap_or(0);
    let central: Vec<usize> = board.within(3, board.square(inmost)).map(|square| board.cell(square)).collect();
    for attempt in 0..TRIES {
        let among = if attempt % 2 == 0 { &cells } else { &central };
        let most = draft.pieces();
        if most > 1 && reroute(draft, among[random.below(among.len())], 8 * UNIT, heat, random) {
            // A change that joins nothing is kept now and then, or a small board would stay stuck.
            draft.keep(if random.below(TRIES / 4) == 0 { most } else { most - 1 });
        }
    }
}

/// Turns links a–b and c–d of two pieces into a–c and b–d. Returns whether it found any such swap.
fn swap_cheapest_first(draft: &mut Draft, pieces: &mut Pieces, cells: &[usize]) -> bool {
    let mut by_cost: Vec<Vec<[Move; 4]>> = vec![Vec::new(); 24 * UNIT as usize];
    // On a large board only corners are tried, since a swap in the middle of a straight run costs the most.
    let is_large = cells.len() > 1000;
    for &cell in cells {
        if is_large && !draft.is_corner(cell) {
            continue;
        }
        for bridge in draft.cover.unused_moves(cell).filter(|bridge| pieces.of(bridge.to) != pieces.of(cell)) {
            for near in draft.cover.unfixed_links(bridge.from) {
                for far in draft.cover.unfixed_links(bridge.to) {
                    let Some(second) = draft.cover.unused_moves(near.to).find(|step| step.to == far.to) else {
                        continue;
                    };
                    let swap = [near, far, bridge, second];
                    let before = draft.cost;
                    swap.iter().for_each(|&step| draft.toggle(step));
                    let cost = (draft.cost - before) / draft.cover.graph.symmetry.copies() as i32;
                    draft.revert();
                    by_cost[(cost + 4 * UNIT).clamp(0, 24 * UNIT - 1) as usize].push(swap);
                }
            }
        }
    }
    let mut has_swapped = false;
    for swap in by_cost.into_iter().flatten() {
        if draft.pieces() > 1 && draft.are_apart(swap[2]) {
            // An earlier swap, or a copy of this one, may have taken its moves.
            let is_open = |(at, &step): (usize, &Move)| {
                let is_open = step.is_in(&draft.cover.links) == (at < 2);
                draft.toggle(step);
                is_open
            };
            if swap.iter().enumerate().all(is_open) {
                // With a symmetry, two pieces may become several copies of one. That is still a step forward.
                draft.keep(usize::MAX);
                has_swapped = true;
            } else {
                draft.revert();
            }
        }
    }
    has_swapped
}
