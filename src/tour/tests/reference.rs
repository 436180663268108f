//! For tests: slow, obvious versions that share no code with the engine. `tests/rust/` includes this file too.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed};

use super::{Setup, Square, Symmetry, Tour};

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

pub fn has_tour(setup: &Setup) -> bool {
    !all_tours(setup).is_empty()
}

/// Every tour that meets the whole setup, by trying every walk that keeps its start and clues. For up to 64 open squares.
pub fn all_tours(setup: &Setup) -> Vec<Vec<Square>> {
    /// Sets of squares are bits: those a move from each square, those allowed at each step left, and those to try now.
    fn extend(
        moves: &[u64],
        allowed: &[u64],
        (onward, left): (u64, u64),
        path: &mut Vec<usize>,
        found: &mut Vec<Vec<usize>>,
    ) {
        let Some((now, later)) = allowed.split_first() else { return found.push(path.clone()) };
        let mut choices = onward & left & now;
        while choices != 0 {
            let next = choices.trailing_zeros() as usize;
            choices ^= 1 << next;
            path.push(next);
            extend(moves, later, (moves[next], left ^ (1 << next)), path, found);
            path.pop();
        }
    }
    let open = open_squares(setup);
    let set_of = |has: &dyn Fn(Square) -> bool| (0..open.len()).filter(|&at| has(open[at])).map(|at| 1 << at).sum();
    let fits = |step: usize, square: Square| {
        (step > 0 || setup.start.is_none_or(|start| start == square))
            && setup.clues.iter().all(|clue| clue.step != step || clue.square == square)
    };
    let moves: Vec<u64> = open.iter().map(|from| set_of(&|to| from.is_knight_move_from(to))).collect();
    let allowed: Vec<u64> = (0..open.len()).map(|step| set_of(&|square| fits(step, square))).collect();
    let mut walks = Vec::new();
    extend(&moves, &allowed, (u64::MAX, u64::MAX), &mut Vec::new(), &mut walks);
    let mut found: Vec<Vec<Square>> = walks.iter().map(|walk| walk.iter().map(|&at| open[at]).collect()).collect();
    found.retain(|path| {
        let Some((first, &last)) = path.first().zip(path.last()) else { return false };
        let closes = first.is_knight_move_from(last);
        setup.end.is_none_or(|end| end == last)
            && (closes || !setup.closed)
            && (setup.symmetry == Symmetry::None || (closes && is_symmetric(setup, path)))
    });
    found
}

/// Whether a closed tour's line looks the same after the setup's turn.
pub fn is_symmetric(setup: &Setup, path: &[Square]) -> bool {
    let (last_row, last_col) = (setup.rows as i32 - 1, setup.cols as i32 - 1);
    let turn = |Square { row, col }| match setup.symmetry {
        Symmetry::Half => Square::new(last_row - row, last_col - col),
        _ => Square::new(col, last_row - row),
    };
    let moves: HashSet<[Square; 2]> = (0..path.len()).map(|step| [path[step], path[(step + 1) % path.len()]]).collect();
    moves.iter().map(|ends| ends.map(turn)).all(|[from, to]| moves.contains(&[from, to]) || moves.contains(&[to, from]))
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
