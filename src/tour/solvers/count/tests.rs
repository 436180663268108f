//! The table and the estimate, against walking every tour.

use super::*;
use crate::Square;
use crate::random::Random;
use crate::tour::reference::all_tours;
use crate::tour::tests::every_option::random_setup;
use crate::tour::{Clue, Setup};

/// A board with up to three holes, and any kind of ends.
fn random_board(rows: usize, cols: usize, random: &mut Random) -> Option<PlainProblem> {
    let (rows, cols) = if random.below(2) == 0 { (rows, cols) } else { (cols, rows) };
    let mut maybe_square = |odds| {
        let square = Square::new(random.below(rows) as i32, random.below(cols) as i32);
        (random.below(odds) == 0).then_some(square)
    };
    let (start, end) = (maybe_square(2), maybe_square(3));
    let blocked = (0..3).filter_map(|_| maybe_square(3)).collect();
    let closed = random.below(3) == 0;
    let mut setup = Setup { start, end, blocked, closed, seed: random.below(1000) as u64, ..Setup::new(rows, cols) };
    if let (true, Some(start), Some(_)) = (closed, start, end) {
        setup.end = Some(start.leap(crate::board::Direction::new(random.below(8))));
    }
    PlainProblem::new(setup).ok()
}

fn walked(problem: &PlainProblem) -> u64 {
    let found = walk_all(problem, Wanted::count(u64::MAX), u64::MAX);
    assert!(found.is_all);
    found.count
}

#[test]
fn the_table_agrees_with_trying_every_walk_on_odd_shapes() {
    let mut with_tours = 0;
    for setup in (0..4000).map(random_setup) {
        let setup = Setup { clues: Vec::new(), symmetry: Symmetry::None, ..setup };
        let Some(problem) = PlainProblem::new(setup.clone()).ok().filter(frontier::suits) else { continue };
        let tours = all_tours(&setup).len();
        assert_eq!(frontier::count(&problem), tours.into(), "{setup:?}");
        with_tours += usize::from(tours > 0);
    }
    assert!(with_tours > 300, "{with_tours}");
}

#[test]
fn the_table_agrees_with_the_walker_on_longer_boards() {
    let random = &mut Random::new(1);
    let mut with_tours = [0; 3];
    for (width, length) in [(3, 12), (4, 7), (5, 6)].into_iter().cycle().take(450) {
        let Some(problem) = random_board(width, length, random).filter(frontier::suits) else { continue };
        let tours = walked(&problem);
        assert_eq!(frontier::count(&problem), tours.into(), "{problem:?}");
        with_tours[width - 3] += usize::from(tours > 0);
    }
    assert!(with_tours.iter().all(|&count| count >= 5), "{with_tours:?}");
}

#[test]
fn an_estimate_keeps_its_promise_over_shapes_and_seeds() {
    let random = &mut Random::new(2);
    let mut given = 0;
    for (rows, cols) in [(5, 6), (4, 12), (3, 21), (4, 16), (5, 7)].into_iter().cycle().take(150) {
        let Some(mut problem) = random_board(rows, cols, random) else { continue };
        let Ok(Answer::Found(tour)) = problem.solve() else { continue };
        if cols == 7 {
            problem.clues =
                tour.path().enumerate().skip(9).step_by(15).map(|(step, square)| Clue { step, square }).collect();
        }
        let tours = match frontier::suits(&problem) {
            true => frontier::count(&problem).to_string().parse().unwrap(),
            false => walked(&problem) as f64,
        };
        if let Some(estimate) = estimate::estimate(&Layout::<1>::new(&problem, Symmetry::None), 8000) {
            assert!((estimate / tours - 1.0).abs() <= 0.15, "{estimate} for {tours} on {problem:?}");
            given += 1;
        }
    }
    assert!(given > 30, "{given}");
}
