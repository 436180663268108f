use proptest::prelude::*;

use crate::board::Board;
use crate::random::Random;
use crate::tour::{Answer, Problem, Setup, Style, reference};
use crate::{Error, Square};

fn drawn(rows: usize, cols: usize, is_open: impl Fn(i32, i32) -> bool) -> Setup {
    let blocked = Board { rows, cols }.squares().filter(|it| !is_open(it.row, it.col)).collect();
    Setup { blocked, ..Setup::new(rows, cols) }
}

/// Fits a setup, checks its tour, and counts the changes.
fn fit(setup: &Setup) -> (Setup, usize) {
    let problem = Problem::new(setup.clone()).unwrap();
    let fitted = problem.fit_shape().unwrap();
    let after = Problem::new(fitted.clone()).unwrap();
    let Ok(Answer::Found(tour)) = after.solve() else { panic!("{setup:?}") };
    reference::assert_is_tour(&fitted, &tour);
    let kept = |it: &Setup| (it.rows, it.cols, it.closed, it.seed, it.style);
    assert_eq!(kept(&fitted), kept(setup));
    (fitted, problem.plain.changes_to(&after.plain).len())
}

proptest! {
    #![proptest_config(reference::seeded(400))]

    #[test]
    fn a_small_board_gets_a_tour_or_keeps_its_own(setup in reference::small_setups()) {
        let problem = Problem::new(setup.clone())?;
        let can_move = problem.plain.open_squares().any(|square| problem.plain.board.neighbours(square).next().is_some());
        if problem.plain.open_count() == 0 || setup.closed && !can_move {
            assert_eq!(problem.fit_shape().unwrap_err().code(), "no-tour");
        } else {
            assert_eq!(fit(&setup).0 == problem.to_setup(), reference::has_tour(&setup));
        }
    }
}

#[test]
fn shapes_keep_their_look() {
    let disc = |row: i32, col: i32, radius: i32| row * row + col * col <= radius * radius;
    let shapes = [
        ("moon", drawn(61, 61, |row, col| disc(row - 30, col - 30, 30) && !disc(row - 30, col - 45, 24)), 24),
        ("diamond", drawn(21, 21, |row, col| (row - 10).abs() + (col - 10).abs() <= 10), 22),
        ("dotted strokes", drawn(24, 40, |row, col| col % 9 < 4 && !(4..7).contains(&row)), 50),
        ("comb", drawn(30, 43, |row, col| row < 3 || col % 8 < 3), 30),
    ];
    for (name, setup, most) in shapes {
        for closed in [false, true] {
            let (_, changed) = fit(&Setup { closed, ..setup.clone() });
            assert!(changed <= most, "{name}: {changed}");
        }
    }
}

#[test]
fn ends_are_kept_where_a_tour_can_reach_them() {
    let (start, end) = (Some(Square::new(0, 0)), Some(Square::new(7, 19)));
    let apart = Setup { start, end, style: Style::Spiral, seed: 5, ..drawn(8, 20, |_, col| !(8..12).contains(&col)) };
    let (fitted, _) = fit(&apart);
    assert_eq!((fitted.start, fitted.end), (start, end));
    let (ring, changed) = fit(&Setup { start: Some(Square::new(1, 1)), ..Setup::new(3, 3) });
    assert_eq!((ring.start, changed), (None, 1));
}

#[test]
fn ends_one_move_apart_are_kept_on_a_board_without_loops() {
    let (start, end) = (Some(Square::new(0, 0)), Some(Square::new(1, 2)));
    for closed in [false, true] {
        let (fitted, _) = fit(&Setup { start, end, closed, ..Setup::new(2, 7) });
        assert_eq!((fitted.start, fitted.end), (start, end));
    }
}

#[test]
fn a_lone_square_that_is_both_ends_of_a_closed_tour_gets_a_partner() {
    let only = Some(Square::new(3, 0));
    let lone = Setup { start: only, end: only, closed: true, ..drawn(5, 2, |row, col| (row, col) == (3, 0)) };
    let (fitted, changed) = fit(&lone);
    assert_eq!((fitted.start, fitted.end, changed), (only, None, 1));
}

#[test]
fn an_empty_drawing_and_a_huge_one_are_refused() {
    let error = |setup| Problem::new(setup).unwrap().fit_shape().unwrap_err();
    assert!(error(drawn(5, 5, |_, _| false)).to_string().contains("Every square is blocked"));
    let odd = Setup { closed: true, ..Setup::new(257, 257) };
    assert_eq!(error(odd), Error::TooLargeToFit { squares: 66_049, limit: 65_536 });
}

#[test]
fn scattered_blots_get_a_tour_between_any_ends() {
    // The last two lose an end in their first tracing.
    for seed in (0..100).chain([591, 2077]) {
        let mut random = Random::new(seed);
        let board = Board { rows: 3 + random.below(30), cols: 5 + random.below(30) };
        let blot = |_| (board.square(random.below(board.area())), random.below(30) as u32);
        let blots: Vec<(Square, u32)> = (0..1 + seed % 9).map(blot).collect();
        let is_inked = |row, col| blots.iter().any(|&(at, size)| at.squared_distance(Square::new(row, col)) <= size);
        let closed = seed % 4 == 0;
        let start = Some(blots[0].0).filter(|_| seed % 5 < 3);
        let end = Some(blots[blots.len() - 1].0).filter(|&end| seed % 7 < 3 && !closed && Some(end) != start);
        let setup = Setup { start, end, closed, seed, ..drawn(board.rows, board.cols, is_inked) };
        let (fitted, _) = fit(&setup);
        assert_eq!((fitted.start, fitted.end), (start, end), "{seed}");
        assert_eq!(fitted, fit(&setup).0, "the same problem is fitted the same way");
    }
}
