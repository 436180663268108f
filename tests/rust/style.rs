//! Styles and symmetry.

use knightwork::Square;
use knightwork::tour::{Answer, Problem, Reason, Setup, Style, Symmetry};
use proptest::prelude::*;

use crate::common::{board, path_of, solve, tour_of};
use crate::reference;

const STYLES: [Style; 3] = [Style::Spiral, Style::Straight, Style::Untangled];

fn assert_symmetric(setup: &Setup) {
    let mut closed = setup.clone();
    closed.closed = true;
    assert!(reference::is_symmetric(setup, &path_of(&closed)), "{setup:?}");
    assert_eq!(solve(setup), solve(&closed), "a symmetry implies a closed tour");
}

proptest! {
    #![proptest_config(reference::seeded(400))]

    #[test]
    fn a_style_never_changes_the_verdict(mut setup in reference::small_setups(), style in 0..3usize) {
        let plain = solve(&setup);
        setup.style = STYLES[style];
        if let Answer::Found(_) = plain {
            tour_of(&setup);
        } else {
            prop_assert_eq!(solve(&setup), plain);
        }
    }
}

#[test]
fn every_style_keeps_its_ends_and_its_holes_on_any_shape() {
    let at = |row, col| Some(Square::new(row, col));
    let setups = [
        board(13, 17, |it| it.end = at(6, 6)),
        board(12, 12, |it| (it.start, it.end, it.closed) = (at(5, 5), at(6, 7), true)),
        board(14, 9, |it| (it.start, it.blocked) = (at(0, 1), vec![Square::new(4, 4), Square::new(4, 5)])),
        board(3, 20, |it| it.closed = true),
        board(4, 15, |it| it.start = at(0, 7)),
    ];
    for (mut setup, style) in setups.iter().flat_map(|setup| STYLES.map(|style| (setup.clone(), style))) {
        setup.style = style;
        assert_eq!(tour_of(&setup), tour_of(&setup), "the same tour each time");
    }
}

#[test]
fn a_style_copes_with_a_path_that_has_no_bend() {
    // A cover may join the two ends by a straight line, and leave the other squares to loops.
    for style in STYLES {
        tour_of(&board(8, 8, |it| (it.start, it.end, it.style) = (Some([0, 2].into()), Some([1, 0].into()), style)));
        tour_of(&board(3, 8, |it| (it.start, it.style) = (Some([0, 6].into()), style)));
    }
}

#[test]
fn symmetric_tours_look_the_same_after_their_turn() {
    for seed in 0..5 {
        for (rows, cols) in [(6, 6), (8, 8), (6, 8), (10, 8), (20, 30)] {
            assert_symmetric(&board(rows, cols, |it| (it.symmetry, it.seed) = (Symmetry::Half, seed)));
        }
        for side in [6, 10, 14, 102] {
            assert_symmetric(&board(side, side, |it| (it.symmetry, it.seed) = (Symmetry::Quarter, seed)));
        }
    }
}

#[test]
fn symmetry_goes_with_styles_holes_and_ends() {
    let quarter = |side, change: &dyn Fn(&mut Setup)| {
        assert_symmetric(&board(side, side, |it| {
            it.symmetry = Symmetry::Quarter;
            change(it);
        }));
    };
    STYLES.into_iter().for_each(|style| quarter(14, &|it| it.style = style));
    quarter(12, &|it| it.blocked = [[5, 5], [5, 6], [6, 5], [6, 6]].map(Square::from).to_vec());
    quarter(7, &|it| it.blocked = vec![Square::new(3, 3)]);
    quarter(10, &|it| (it.start, it.end) = (Some(Square::new(2, 3)), Some(Square::new(4, 4))));
    quarter(10, &|it| it.end = Some(Square::new(4, 4)));
}

#[test]
fn the_colours_rule_out_a_quarter_turn_of_most_sides() {
    for (side, reason) in [(8, Reason::Symmetry), (12, Reason::Symmetry), (7, Reason::Colours)] {
        let answer = solve(&board(side, side, |it| it.symmetry = Symmetry::Quarter));
        assert!(matches!(answer, Answer::Impossible(proof) if proof.reason == reason), "{side}");
    }
}

/// A square board from its rows, with `#` on the blocked squares.
fn drawn(symmetry: Symmetry, drawing: &str) -> Setup {
    let rows: Vec<&[u8]> = drawing.split_whitespace().map(str::as_bytes).collect();
    board(rows.len(), rows.len(), |it| {
        let is_blocked = |at: &Square| rows[at.row as usize][at.col as usize] == b'#';
        (it.symmetry, it.blocked) = (symmetry, reference::open_squares(it).into_iter().filter(is_blocked).collect());
    })
}

#[test]
fn the_exact_search_settles_what_annealing_cannot() {
    assert_symmetric(&drawn(Symmetry::Quarter, "##.# .### ###. #.##"));
    for mut setup in [
        drawn(Symmetry::Quarter, "#..# .... .... #..#"),
        drawn(Symmetry::Quarter, "#....## #.##... .....#. .#.#.#. .#..... ...##.# ##....#"),
        drawn(Symmetry::Half, ".#.#.### #...###. ..#.#..# .#.#.#.# #.#.#.#. #..#.#.. .###...# ###.#.#."),
    ] {
        assert!(matches!(solve(&setup), Answer::Impossible(proof) if proof.reason == Reason::Symmetry), "{setup:?}");
        setup.start = reference::open_squares(&setup).first().copied();
        assert!(reference::all_tours(&setup).is_empty());
    }
}

#[test]
fn an_undecided_board_gives_no_puzzle_and_no_verdict() {
    let setup = drawn(
        Symmetry::Quarter,
        "#####.....#..#.# .#......#.....## #....##....##..# ..##..###...#..#
         ..#.##.##..#...# #....####.##.#.. ..........#.##.. .#.###....###...
         ...###....###.#. ..##.#.......... ..#.##.####....# #...#..##.##.#..
         #..#...###..##.. #..##....##....# ##.....#......#. #.#..#.....#####",
    );
    assert_eq!(Problem::new(setup).unwrap().make_puzzle().unwrap_err().code(), "undecided");
}

#[test]
fn a_board_without_the_symmetry_is_refused() {
    for setup in [
        board(6, 8, |it| it.symmetry = Symmetry::Quarter),
        board(5, 8, |it| it.symmetry = Symmetry::Half),
        board(8, 8, |it| (it.symmetry, it.blocked) = (Symmetry::Half, vec![Square::new(0, 0), Square::new(0, 1)])),
    ] {
        assert_eq!(Problem::new(setup).unwrap_err().code(), "bad-argument");
    }
}

/// `tests/package/style.test.js` holds the same numbers for WebAssembly.
#[test]
fn a_seed_gives_the_same_tour_everywhere() {
    let digest = |style| {
        let tour = tour_of(&board(20, 20, |it| (it.style, it.seed) = (style, 7)));
        tour.steps().iter().fold(0, |sum, &step| (sum * 31 + step) % 1_000_003)
    };
    assert_eq!(STYLES.map(digest), [714234, 484815, 546435]);
}
