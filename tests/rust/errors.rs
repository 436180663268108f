//! Bad input gets its code, and a message that names the value.

use knightwork::{Error, Square, capture, max_moves, tour, tour_of_knight};

#[track_caller]
fn assert_fails<T>(result: Result<T, Error>, code: &str, mention: &str) {
    let error = result.err().expect("an error");
    assert_eq!(error.code(), code, "{error}");
    assert!(error.to_string().contains(mention), "{error}");
}

#[test]
fn bad_positions_are_refused() {
    let on = |rows, cols| {
        let mut setup = capture::Setup::new(Square::new(0, 0), vec![Square::new(1, 1)]);
        (setup.rows, setup.cols) = (rows, cols);
        capture::Position::new(setup)
    };
    assert!(on(200, 200).is_ok());
    assert_fails(on(0, 8), "bad-argument", "0 × 8");
    assert_fails(on(8, 201), "too-large", "201");
    assert_fails(on(3, 3), "unreachable", "(1, 1)");
    assert_fails(max_moves(-1, 0, &[]), "off-board", "knight at (-1, 0)");
    assert_fails(max_moves(0, 0, &[[0, 50]]), "off-board", "pawn at (0, 50)");
    assert_fails(max_moves(0, 0, &[[i32::MIN, i32::MAX]]), "off-board", "pawn");
    assert_fails(max_moves(2, 3, &[[2, 3]]), "overlap", "(2, 3)");
    assert_fails(max_moves(0, 0, &[[4, 5], [1, 1], [4, 5]]), "overlap", "(4, 5)");
    let pawns: Vec<[i32; 2]> = (0..27).map(|col| [1, col]).collect();
    assert_fails(max_moves(0, 0, &pawns), "too-large", "27 pawns");
}

#[test]
fn bad_tour_problems_are_refused() {
    let with = |start: [i32; 2], end: [i32; 2], blocked: [i32; 2], closed| {
        let mut setup = tour::Setup::new(8, 8);
        (setup.start, setup.end) = (Some(start.into()), Some(end.into()));
        (setup.blocked, setup.closed) = (vec![blocked.into(); 2], closed);
        tour::Problem::new(setup)
    };
    assert!(with([0, 0], [1, 2], [5, 5], true).is_ok());
    assert_fails(with([0, 0], [8, 0], [5, 5], false), "off-board", "end at (8, 0)");
    assert_fails(with([0, 0], [1, 2], [5, -5], false), "off-board", "blocked square at (5, -5)");
    assert_fails(with([5, 5], [1, 2], [5, 5], false), "overlap", "start at (5, 5)");
    assert_fails(with([1, 2], [1, 2], [5, 5], false), "bad-argument", "(1, 2)");
    assert_fails(with([0, 0], [0, 1], [5, 5], true), "bad-argument", "(0, 1)");
    assert_fails(tour_of_knight(5, 0, 0, 0), "bad-argument", "5 × 0");
    assert_fails(tour_of_knight(4097, 5, 0, 0), "too-large", "4097");
    assert_fails(tour_of_knight(usize::MAX, usize::MAX, 0, 0), "too-large", "4096");
    assert_fails(tour_of_knight(5, 5, 0, 5), "off-board", "start at (0, 5)");
    assert_fails(tour_of_knight(5, 5, 0, 1), "no-tour", "13 light squares and 12 dark");
}
