//! For tests: slow, obvious versions that share no code with the engine. `tests/rust/` includes this file too.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

use super::{Setup, Square, Tour};

/// The same cases on every run, and no files left behind.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn open_squares(setup: &Setup) -> Vec<Square> {
    let (rows, cols) = (setup.rows as i32, setup.cols as i32);
    let blocked: HashSet<&Square> = setup.blocked.iter().collect();
    let squares = (0..rows).flat_map(|row| (0..cols).map(move |col| Square::new(row, col)));
    squares.filter(|square| !blocked.contains(square)).collect()
}

/// Backtracking that remembers its dead ends, for up to 64 open squares.
pub fn has_tour(setup: &Setup) -> bool {
    fn extend(
        moves: &[Vec<usize>],
        (here, left): (usize, u64),
        may_end: &dyn Fn(usize) -> bool,
        tried: &mut HashSet<(usize, u64)>,
    ) -> bool {
        if left == 0 {
            return may_end(here);
        }
        let mut onward = moves[here].iter().filter(|&&next| left & (1 << next) != 0);
        tried.insert((here, left)) && onward.any(|&next| extend(moves, (next, left ^ (1 << next)), may_end, tried))
    }
    let open = open_squares(setup);
    let linked = |one: usize, other: usize| open[one].is_knight_move_from(open[other]);
    let all = || 0..open.len();
    let moves: Vec<Vec<usize>> = all().map(|from| all().filter(|&to| linked(from, to)).collect()).collect();
    all().filter(|&first| setup.start.is_none_or(|start| start == open[first])).any(|first| {
        let may_end =
            |last: usize| setup.end.is_none_or(|end| end == open[last]) && (!setup.closed || linked(first, last));
        let left = all().filter(|&other| other != first).map(|other| 1 << other).sum();
        extend(&moves, (first, left), &may_end, &mut HashSet::new())
    })
}

pub fn assert_is_tour(setup: &Setup, tour: &Tour) {
    let mut path = open_squares(setup);
    let step = |square: &Square| tour.steps()[square.row as usize * setup.cols + square.col as usize];
    path.sort_by_cached_key(step);
    let (first, last) = (path[0], path[path.len() - 1]);
    assert_eq!(tour.steps().len(), setup.rows * setup.cols);
    assert!(path.iter().map(step).eq(0..path.len() as i32), "{setup:?}");
    assert!(setup.blocked.iter().all(|square| step(square) == -1), "{setup:?}");
    assert!(path.windows(2).all(|pair| pair[0].is_knight_move_from(pair[1])), "{setup:?}");
    assert_eq!((setup.start.unwrap_or(first), setup.end.unwrap_or(last)), (first, last));
    assert!(!setup.closed || first.is_knight_move_from(last), "{setup:?}");
    assert!(tour.path().eq(path), "{setup:?}");
}

/// Well-formed setups of up to 22 squares. Most are the squares of a knight's walk, because squares
/// picked at random seldom get past the colour count.
pub fn small_setups() -> impl Strategy<Value = Setup> {
    let picks = |most: usize| prop::collection::vec(any::<Index>(), 0..=most);
    let side = || prop_oneof![1 => 1..3usize, 20 => 3..8usize];
    let end = || prop::option::of(any::<Index>());
    let choices = (end(), end(), prop::bool::weighted(0.25), any::<u64>());
    (side(), side(), picks(20), picks(2), choices).prop_map(|(rows, cols, walk, strays, (start, end, closed, seed))| {
        let mut setup = Setup::new(rows, cols);
        let (mut blocked, mut open) = (open_squares(&setup), Vec::<Square>::new());
        for (turn, pick) in walk.iter().chain(&strays).enumerate() {
            let from = open.last().filter(|_| turn < walk.len());
            let options: Vec<usize> = (0..blocked.len())
                .filter(|&to| from.is_none_or(|from| from.is_knight_move_from(blocked[to])))
                .collect();
            if !options.is_empty() {
                open.push(blocked.remove(*pick.get(&options)));
            }
        }
        let choose =
            |pick: Option<Index>, among: &[Square]| pick.filter(|_| !among.is_empty()).map(|pick| *pick.get(among));
        setup.start = choose(start, &open);
        if let Some(start) = setup.start {
            open.retain(|&end| if closed { end.is_knight_move_from(start) } else { end != start });
        }
        setup.end = choose(end, &open);
        (setup.blocked, setup.closed, setup.seed) = (blocked, closed, seed);
        setup
    })
}
