//! Clues, counts and puzzles.

use std::collections::HashSet;

use knightwork::text::{FaultKind, check_board};
use knightwork::tour::{Answer, Clue, Count, Problem, Reason, Setup, Symmetry};
use knightwork::{Error, Square};

use crate::common::{board, solve};
use crate::reference::{all_tours, assert_is_tour};

fn clue(step: usize, row: i32, col: i32) -> Clue {
    Clue { step, square: Square::new(row, col) }
}

/// The count, and whether it is exact.
fn count(setup: &Setup, at_most: Option<u64>) -> (u64, bool) {
    let Count { count, exact, .. } = Problem::new(setup.clone()).unwrap().count(at_most).unwrap();
    (count, exact)
}

#[test]
fn published_counts_are_met() {
    let corner = Some(Square::new(0, 0));
    for (setup, tours) in [
        (Setup::new(5, 5), 1728),
        (Setup::new(4, 7), 12_756),
        (board(5, 6, |it| it.closed = true), 480),
        (board(6, 6, |it| (it.closed, it.start) = (true, corner)), 19_724),
        (board(6, 6, |it| it.start = corner), 524_486),
        (board(6, 6, |it| it.clues = vec![clue(35, 0, 0)]), 524_486),
        // Five loops and their mirror images, each in two directions.
        (board(6, 6, |it| (it.symmetry, it.start) = (Symmetry::Quarter, corner)), 20),
    ] {
        assert_eq!(count(&setup, None), (tours, true), "{setup:?}");
    }
}

#[test]
fn published_counts_are_met_beyond_walking() {
    let counted = |setup| Problem::new(setup).unwrap().count(None).unwrap();
    let closed = |rows, cols| board(rows, cols, |it| it.closed = true);
    // OEIS A079137, and A070030 and A175855 with each start and direction.
    for (setup, digits) in [
        (Setup::new(14, 4), "2167170608"),
        (closed(3, 50), "288235902687843818496000"),
        (closed(5, 12), "546924331440"),
    ] {
        assert_eq!(counted(setup).digits.unwrap(), digits);
    }
    // OEIS A165134, and A001230 likewise.
    for (setup, tours) in [(Setup::new(7, 7), 1.6558e11), (Setup::new(8, 8), 1.9592e16), (closed(8, 8), 1.6982e15)] {
        for seed in 0..4 {
            let mut seeded = setup.clone();
            seeded.seed = seed;
            let Count { exact, digits, estimate, .. } = counted(seeded);
            assert!(!exact && digits.is_none() && (estimate.unwrap() / tours - 1.0).abs() < 0.15, "{estimate:?}");
        }
    }
}

#[test]
fn a_list_has_different_tours_on_any_board() {
    for setup in [Setup::new(8, 8), board(3, 60, |it| it.closed = true), Setup::new(40, 40)] {
        let problem = Problem::new(setup.clone()).unwrap();
        let tours = problem.list_tours(50).unwrap();
        tours.iter().for_each(|tour| assert_is_tour(&setup, tour));
        assert_eq!(tours.iter().map(|tour| tour.steps()).collect::<HashSet<_>>().len(), 50);
    }
    assert_eq!(Problem::new(Setup::new(4096, 4096)).unwrap().list_tours(5).unwrap_err().code(), "too-large");
}

#[test]
fn clues_that_defeat_propagation_are_settled() {
    let no_tour = board(4, 8, |it| it.clues = vec![clue(2, 2, 5)]);
    assert!(matches!(solve(&no_tour), Answer::Impossible(_)));
    for seed in 0..4 {
        let Answer::Found(tour) = solve(&board(12, 12, |it| it.seed = seed + 1)) else { panic!() };
        let clues = tour.path().enumerate().step_by(5).map(|(step, square)| Clue { step, square }).collect();
        let setup = board(12, 12, |it| it.clues = clues);
        let Answer::Found(found) = solve(&setup) else { panic!("{setup:?}") };
        assert_is_tour(&setup, &found);
        assert!(setup.clues.iter().all(|clue| found.step(clue.square) == Some(clue.step)));
    }
}

#[test]
fn a_count_that_stops_says_so() {
    assert_eq!(count(&Setup::new(8, 8), Some(100)), (100, false));
    assert_eq!(count(&board(12, 12, |it| it.closed = true), Some(1000)), (1000, false));
    assert_eq!(count(&Setup::new(50, 50), None), (1, false));
    assert_eq!(count(&board(51, 51, |it| it.closed = true), None), (0, true));
}

#[test]
fn a_clash_names_its_clues() {
    for (clues, marked, words) in [
        (vec![clue(0, 0, 0), clue(9, 2, 2), clue(1, 4, 3)], vec![[0, 0], [4, 3]], "needs 3 moves"),
        (vec![clue(2, 0, 0), clue(9, 2, 2)], vec![[0, 0], [2, 2]], "changes colour"),
        (vec![clue(4, 0, 0), clue(4, 2, 2)], vec![[0, 0], [2, 2]], "The same step"),
        (vec![clue(4, 0, 0), clue(6, 0, 0)], vec![[0, 0]], "Two steps"),
        (vec![clue(1, 0, 0)], vec![[0, 0]], "complete search"),
        (vec![clue(1, 0, 0); 2], vec![[0, 0]], "the marked clue."),
    ] {
        let setup = board(5, 5, |it| it.clues = clues);
        let Answer::Impossible(proof) = solve(&setup) else { panic!("{setup:?}") };
        assert_eq!((proof.reason, proof.squares), (Reason::Clues, marked.into_iter().map(Square::from).collect()));
        assert!(proof.message.contains(words), "{}", proof.message);
    }
}

#[test]
fn bad_clues_are_refused() {
    let code = |setup| Problem::new(setup).unwrap_err().code();
    assert_eq!(code(board(5, 5, |it| it.clues = vec![clue(25, 0, 0)])), "bad-argument");
    assert_eq!(code(board(5, 5, |it| it.clues = vec![clue(0, 5, 0)])), "off-board");
    assert_eq!(code(board(5, 5, |it| (it.clues, it.blocked) = (vec![clue(0, 1, 1)], vec![[1, 1].into()]))), "overlap");
    assert_eq!(code(board(17, 16, |it| it.clues = vec![clue(0, 0, 0)])), "too-large");
    assert!(matches!(Problem::new(Setup::new(4, 4)).unwrap().make_puzzle(), Err(Error::NoTour { .. })));
}

#[test]
fn a_puzzle_has_one_solution_and_enough_clues() {
    for (rows, cols, wanted) in [(5, 5, 3..=9), (5, 6, 4..=11), (6, 6, 6..=14), (8, 8, 18..=26), (12, 12, 40..=70)] {
        for seed in 0..6 {
            let mut setup = board(rows, cols, |it| it.seed = seed);
            setup.clues = Problem::new(setup.clone()).unwrap().make_puzzle().unwrap();
            assert!(wanted.contains(&setup.clues.len()), "{setup:?}");
            assert_eq!(count(&setup, None), (1, true));
        }
    }
    let mut setup = board(3, 7, |it| it.blocked = vec![[0, 0].into()]);
    setup.clues = Problem::new(setup.clone()).unwrap().make_puzzle().unwrap();
    assert_eq!(all_tours(&setup).len(), 1);
}

#[test]
fn a_tour_that_breaks_a_clue_is_not_valid() {
    let rows = [vec![0, 3, 6, 9], vec![11, 8, 1, 4], vec![2, 5, 10, 7]];
    let fault = |given| {
        let problem = Problem::new(board(3, 4, |it| it.clues = vec![given])).unwrap();
        check_board(&rows, Some(&problem)).unwrap().fault.map(|fault| fault.kind)
    };
    assert_eq!((fault(clue(6, 0, 2)), fault(clue(6, 2, 2))), (None, Some(FaultKind::WrongClue)));
}
