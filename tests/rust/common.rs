//! What the tests of several topics share.

use knightwork::Square;
use knightwork::tour::{Answer, Problem, Setup, Tour};

use crate::reference::assert_is_tour;

// One tour of 3 × 4, in three forms.
pub const GRID: &str = "0 3 6 9\n11 8 1 4\n2 5 10 7";
pub const NESTED: &str = "[[0,3,6,9],[11,8,1,4],[2,5,10,7]]";
pub const MOVES: &str = "a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2";

pub fn board(rows: usize, cols: usize, change: impl FnOnce(&mut Setup)) -> Setup {
    let mut setup = Setup::new(rows, cols);
    change(&mut setup);
    setup
}

pub fn solve(setup: &Setup) -> Answer {
    Problem::new(setup.clone()).unwrap().solve().unwrap()
}

/// The setup's tour, checked.
pub fn tour_of(setup: &Setup) -> Tour {
    let answer = solve(setup);
    let Answer::Found(tour) = answer else { panic!("{answer:?} for {setup:?}") };
    assert_is_tour(setup, &tour);
    tour
}

pub fn path_of(setup: &Setup) -> Vec<Square> {
    tour_of(setup).path().collect()
}
