//! Corridors so tight that the exact search alone spends its budget.

use knightwork::Square;
use knightwork::tour::Setup;

use crate::common::tour_of;
use crate::reference::open_squares;

/// A ring as wide as the board. Distances are doubled, to keep them whole.
fn ring(side: i32, width: i32, seed: u64) -> Setup {
    let is_open = |square: &Square| {
        let spread = (2 * square.row + 1 - side).pow(2) + (2 * square.col + 1 - side).pow(2);
        (side - 2 * width).pow(2) < spread && spread <= side.pow(2)
    };
    let mut setup = Setup::new(side as usize, side as usize);
    setup.blocked = (0..side * side).map(|cell| Square::new(cell / side, cell % side)).collect();
    setup.blocked.retain(|square| !is_open(square));
    setup.seed = seed;
    setup
}

#[test]
fn a_tight_ring_has_a_closed_tour() {
    let mut setup = ring(98, 6, 0);
    setup.closed = true;
    tour_of(&setup);
}

#[test]
fn a_tight_ring_has_an_open_tour() {
    tour_of(&ring(98, 6, 1));
}

#[test]
fn a_tight_ring_has_a_tour_from_a_chosen_start() {
    let mut setup = ring(98, 6, 2);
    setup.start = Some(open_squares(&setup)[0]);
    tour_of(&setup);
}
