//! The tour engine against backtracking, published counts and known rules.

use std::collections::HashSet;

use knightwork::Square;
use knightwork::tour::{Answer, Reason, Setup};
use proptest::prelude::*;

use crate::common::{solve, tour_of};
use crate::reference::{assert_is_tour, has_tour, open_squares, seeded, small_setups};

fn setup(rows: usize, cols: usize, ends: &[[i32; 2]], blocked: &[[i32; 2]]) -> Setup {
    let mut setup = Setup::new(rows, cols);
    [setup.start, setup.end] = [0, 1].map(|end| ends.get(end).copied().map(Square::from));
    setup.blocked = blocked.iter().copied().map(Square::from).collect();
    setup
}

fn closed(mut setup: Setup) -> Setup {
    setup.closed = true;
    setup
}

/// The engine's verdict, with its tour or the squares of its proof checked.
fn finds_tour(setup: &Setup) -> bool {
    match solve(setup) {
        Answer::Found(tour) => {
            assert_is_tour(setup, &tour);
            true
        }
        Answer::Impossible(proof) => {
            let (rows, cols) = (0..setup.rows as i32, 0..setup.cols as i32);
            assert!(!proof.squares.is_empty() && proof.message.ends_with('.'), "{proof:?}");
            assert!(proof.squares.iter().all(|at| rows.contains(&at.row) && cols.contains(&at.col)));
            false
        }
        Answer::Undecided => panic!("undecided: {setup:?}"),
    }
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn verdicts_agree_with_backtracking(setup in small_setups()) {
        prop_assert_eq!(finds_tour(&setup), has_tour(&setup));
    }
}

/// Counts the tours from a start. The engine prunes the search, so one false "impossible" lowers the count.
fn count_tours(setup: &Setup) -> usize {
    let (here, open) = (setup.start.unwrap(), open_squares(setup));
    if open.len() > 1 && (setup.start == setup.end || !finds_tour(setup)) {
        return 0;
    }
    let onward = open.iter().filter(|next| next.is_knight_move_from(here)).map(|&next| {
        let mut rest = setup.clone();
        rest.blocked.push(here);
        rest.start = Some(next);
        count_tours(&rest)
    });
    if open.len() == 1 { 1 } else { onward.sum() }
}

#[test]
fn counts_match_the_published_ones() {
    for line in include_str!("../data/tour-counts.txt").lines().filter(|line| !line.starts_with('#')) {
        let fields: Vec<&str> = line.split_whitespace().collect();
        let [rows, cols, kind, start, count] = fields[..] else { panic!("bad line: {line}") };
        let (rows, cols) = (rows.parse().unwrap(), cols.parse().unwrap());
        let counted = if kind == "closed" {
            // Every loop passes through a corner, between the corner's only two neighbours.
            count_tours(&setup(rows, cols, &[[1, 2], [2, 1]], &[[0, 0]]))
        } else {
            open_squares(&Setup::new(rows, cols))
                .into_iter()
                .filter(|at| start == "any" || start == format!("{},{}", at.row, at.col))
                .map(|at| count_tours(&setup(rows, cols, &[at.into()], &[])))
                .sum()
        };
        assert_eq!(counted.to_string(), count, "{line}");
    }
}

fn can_start(rows: usize, cols: usize, [row, col]: [i32; 2]) -> bool {
    match (rows, cols) {
        _ if rows > cols => can_start(cols, rows, [col, row]),
        (1, 1) => true,
        (1 | 2, _) | (3, 3 | 5 | 6) | (4, 4) => false,
        _ if rows * cols % 2 == 1 && (row + col) % 2 == 1 => false,
        (4, _) => row == 0 || row == 3,
        (3, 4) => col == 0 || col == 3,
        (3, 7) => [row, col] != [1, 3],
        (3, 8) => [row, col] != [1, 2] && [row, col] != [1, 5],
        _ => true,
    }
}

fn sizes(most: usize) -> impl Iterator<Item = (usize, usize)> {
    (1..=most).flat_map(move |rows| (1..=most).map(move |cols| (rows, cols)))
}

#[test]
fn every_start_follows_the_known_rule() {
    for (rows, cols) in sizes(14) {
        for start in open_squares(&Setup::new(rows, cols)).into_iter().map(Into::into) {
            let setup = setup(rows, cols, &[start], &[]);
            assert_eq!(finds_tour(&setup), can_start(rows, cols, start), "{setup:?}");
        }
    }
}

#[test]
fn closed_tours_follow_schwenks_theorem() {
    for (rows, cols) in sizes(20) {
        let excepted = matches!((rows.min(cols), rows.max(cols)), (1 | 2 | 4, _) | (3, 4 | 6 | 8));
        let expected = rows * cols % 2 == 0 && !excepted;
        assert_eq!(finds_tour(&closed(Setup::new(rows, cols))), expected, "{rows} × {cols}");
    }
}

#[test]
fn the_exceptions_of_three_rows_hold_on_long_boards() {
    let both_ways_round = |length: usize, ends: [[i32; 2]; 2]| {
        let verdict = finds_tour(&setup(3, length, &ends, &[]));
        let upright = setup(length, 3, &ends.map(|[row, col]| [col, row]), &[]);
        assert_eq!(finds_tour(&upright), verdict, "{upright:?}");
        verdict
    };
    for length in [12, 14, 200, 4096] {
        let ends = open_squares(&Setup::new(3, length)).into_iter().map(<[i32; 2]>::from);
        for end in ends.filter(|&end| end != [1, 2] && (end[1] < 14 || end[1] % 409 == 5)) {
            let expected = end == [0, 0] || end == [2, 0];
            assert_eq!(both_ways_round(length, [[1, 2], end]), expected, "{end:?} of {length}");
        }
    }
    for length in [11, 13, 201, 4095] {
        assert!(!both_ways_round(length, [[0, 2], [2, 2]]));
        assert!(!both_ways_round(length, [[0, 2], [1, 3]]));
        assert!(both_ways_round(length, [[0, 2], [0, 0]]));
    }
}

#[test]
fn tiled_boards_take_ends_and_blocked_squares() {
    // Two of each colour, around the point where four tiles meet.
    let hole = [[31, 31], [31, 32], [32, 31], [32, 32]];
    let wall: Vec<[i32; 2]> = (4..60).map(|col| [40, col]).collect();
    for (rows, cols) in [(64, 64), (65, 97), (127, 64), (95, 95), (200, 131)] {
        let odd = (rows * cols % 2) as i32;
        for blocked in [&[][..], &hole, &wall] {
            for ends in [&[][..], &[[30, 32]], &[[0, 0], [62, 61 + odd]], &[[33, 33], [33, 34 + odd]]] {
                assert!(finds_tour(&setup(rows, cols, ends, blocked)), "{rows} × {cols} {ends:?}");
            }
            assert_eq!(finds_tour(&closed(setup(rows, cols, &[[5, 5]], blocked))), odd == 0);
        }
    }
    for rows in 3..=7 {
        assert!(finds_tour(&setup(rows, 1000, &[[0, 500], [0, 901]], &[])), "{rows} rows");
    }
}

#[test]
fn a_seed_picks_the_tour() {
    for side in [8, 70] {
        let steps = |seed: u64| {
            let mut setup = setup(side, side, &[[0, 0]], &[]);
            setup.seed = seed;
            tour_of(&setup).steps().to_vec()
        };
        assert_eq!(steps(7), steps(7));
        assert_eq!(HashSet::from([0, 1, 2, 3, u64::MAX].map(steps)).len(), 5);
    }
}

#[test]
fn each_reason_marks_the_squares_of_its_argument() {
    let check = |setup: Setup, reason: Reason, code: &str, squares: &[[i32; 2]]| {
        let Answer::Impossible(mut proof) = solve(&setup) else { panic!("{setup:?}") };
        proof.squares.sort();
        let marked: Vec<[i32; 2]> = proof.squares.into_iter().map(Into::into).collect();
        assert_eq!((proof.reason, proof.reason.code(), &marked[..]), (reason, code, squares));
    };
    check(setup(1, 1, &[], &[[0, 0]]), Reason::TooSmall, "too-small", &[[0, 0]]);
    check(setup(3, 3, &[], &[]), Reason::Disconnected, "disconnected", &[[1, 1]]);
    check(setup(7, 7, &[[0, 1]], &[]), Reason::Colours, "colours", &[[0, 1]]);
    check(setup(4, 9, &[[1, 4]], &[]), Reason::FourWide, "four-wide", &[[1, 4]]);
    check(closed(setup(8, 8, &[], &[[1, 2], [4, 4]])), Reason::DeadEnds, "dead-ends", &[[0, 0]]);
    let diamond = [[0, 3], [1, 1], [1, 5], [2, 3]];
    check(setup(3, 7, &[], &[[0, 0], [0, 6]]), Reason::ForcedMoves, "forced-moves", &diamond);
    let crowd = [[0, 1], [0, 3], [0, 5], [3, 0], [3, 2], [3, 4]];
    check(setup(4, 6, &[], &[[1, 0], [1, 1]]), Reason::Crowded, "crowded", &crowd);
    let ring = [[0, 1], [1, 3], [2, 0], [3, 2]];
    check(setup(4, 4, &[[0, 0], [0, 3]], &[]), Reason::Exhausted, "exhausted", &ring);
}
