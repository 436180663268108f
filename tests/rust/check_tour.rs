//! Pasted tours: every layout reads back, every fault is found, and no text panics.

use std::collections::HashSet;

use knightwork::text::{FaultKind, TourReport, check_tour};
use knightwork::{Error, Square};
use proptest::prelude::*;

use crate::common::{GRID, MOVES, NESTED, board, path_of};
use crate::examples::{layouts, print_grid, print_list};
use crate::reference::seeded;

fn read(text: &str) -> TourReport {
    check_tour(text).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

#[track_caller]
fn assert_reads(text: &str, rows: usize, cols: usize, path: &[Square]) {
    let report = read(text);
    assert_eq!((report.rows, report.cols, report.fault), (rows, cols, None), "{text}");
    assert_eq!(report.path, path, "{text}");
}

fn assert_sound(text: &str) {
    let Ok(TourReport { rows, cols, path, blocked, fault, .. }) = check_tour(text) else { return };
    let mut seen: HashSet<Square> = blocked.into_iter().collect();
    assert!(path.iter().all(|&square| seen.insert(square)), "{text}");
    assert!(path.windows(2).all(|pair| pair[0].is_knight_move_from(pair[1])), "{text}");
    assert!(fault.is_some() || seen.len() == rows * cols, "{text}");
    seen.extend(fault.into_iter().flat_map(|fault| fault.squares));
    assert!(seen.iter().all(|at| (at.row as usize) < rows && (at.col as usize) < cols), "{text}");
}

#[test]
fn blocked_squares_read_in_every_form() {
    let blocked = [Square::new(2, 2), Square::new(2, 3)];
    let path = path_of(&board(6, 6, |it| it.blocked = blocked.to_vec()));
    let grid = print_grid("~@~ ~\n~", 6, 6, &path, 1);
    let mut texts = ["x", "X", "#"].map(|mark| grid.replace('x', mark)).to_vec();
    texts.extend([
        print_grid("~@~,~\n~", 6, 6, &path, 0),
        print_grid("[~[@]~,~,~]", 6, 6, &path, 0).replace('x', "\"x\""),
        print_list("rows = 6, cols = 6\nblocked = (2, 2) (2, 3)\npath =\n~(R, C)~\n~", 6, &path, 0),
        print_list(r#"{"rows":6,"cols":6,"closed":false,"blocked":[[2,2],[2,3]],"path":[~[R,C]~,~]}"#, 6, &path, 0),
        print_list(r#"{"path":[~[R,C]~,~],"blocked":[[2,2],[2,3]],"cols":6,"rows":6}"#, 6, &path, 0),
    ]);
    for text in texts {
        assert_reads(&text, 6, 6, &path);
        assert_eq!(read(&text).blocked, blocked);
    }
    for row in ["# # # #", "x x x x"] {
        assert_reads(&format!("{GRID}\n{row}"), 4, 4, &read(GRID).path);
    }
    assert_reads("0 x\nx x\nx 1", 3, 2, &[Square::new(0, 0), Square::new(2, 1)]);
}

#[test]
fn a_shape_with_gaps_keeps_its_narrow_rows() {
    let half = ["     . .", "     . .", "    .....", "     ...", "  .  . .  .", ".....   ....."];
    let rows: Vec<&str> = half.iter().chain(&["  ..     .."]).chain(half.iter().rev()).copied().collect();
    let squares = (0..13).flat_map(|row| (0..13).map(move |col| Square::new(row, col)));
    let is_gap = |it: &Square| rows[it.row as usize].as_bytes().get(it.col as usize) != Some(&b'.');
    let blocked: Vec<Square> = squares.filter(is_gap).collect();
    for seed in 0..20 {
        let path = path_of(&board(13, 13, |it| (it.blocked, it.seed) = (blocked.clone(), seed)));
        let report = read(&print_grid("~@~ ~\n~", 13, 13, &path, 1).replace('x', "  "));
        assert_eq!((report.rows, report.valid_if_blocked, report.path), (13, true, path));
    }
}

#[test]
fn text_with_the_gaps_of_utf_16_is_refused() {
    let wide: String = GRID.chars().flat_map(|letter| [letter, '\0']).collect();
    assert!(check_tour(&wide).unwrap_err().to_string().contains("UTF-16"));
    assert_eq!(read(&format!("{GRID}\0\0")).fault, None);
}

#[test]
fn the_first_square_again_closes_a_tour() {
    let path = path_of(&board(5, 6, |it| it.closed = true));
    for layout in layouts("list") {
        let text = print_list(layout, 5, &[&path[..], &path[..1]].concat(), 0);
        assert_reads(&text, 5, 6, &path);
        assert!(read(&text).closed);
    }
}

#[test]
fn a_fault_has_its_kind_squares_and_words() {
    use FaultKind::*;
    type Case<'a> = (&'a str, FaultKind, usize, &'a [[i32; 2]], &'a str);
    let cases: &[Case] = &[
        ("0 3 6 9\n11 8 1 4\n0 5 10 7", Unvisited, 2, &[[2, 0]], "numbered 2"),
        ("0 3 6 9\n11 8 1 4\n2 9 10 7", Repeated, 5, &[[0, 3], [2, 1]], "numbered 5"),
        ("0 3 6 9\n11 8 1 5\n2 4 10 7", NotAMove, 4, &[[0, 1], [2, 1]], "3 to 4"),
        ("0 3 6 9\n12 8 1 4\n2 5 10 7", OutOfRange, 11, &[[1, 0]], "0 to 11"),
        ("0 3 6 9\n-1 8 1 4\n2 5 -1 7", Unvisited, 10, &[[1, 0], [2, 2]], "2 squares"),
        ("1 4 7 10\n0 9 2 5\n3 6 0 8", Unvisited, 10, &[[1, 0], [2, 2]], "2 squares"),
        ("[[0,1],[2,3]]", NotAMove, 1, &[[0, 0], [0, 1]], "0 to 1"),
        ("0 1 2\n3 4 5\n6 7 8", NotAMove, 1, &[[0, 0], [0, 1]], "0 to 1"),
        (&MOVES[..32], Unvisited, 11, &[[1, 0]], "a2"),
        (&format!("{MOVES} a3"), NotAMove, 12, &[[1, 0], [0, 0]], "a2 to a3"),
        ("a1 b3 c1 b3", Repeated, 3, &[[0, 1]], "b3"),
        ("(1,1) (2,3) (3,3)", NotAMove, 2, &[[1, 2], [2, 2]], "(2, 3) to (3, 3)"),
        ("rows = 3, cols = 3, start = (1,1)\n(1,1) (2,3)", OutOfRange, 1, &[[1, 1]], "(2, 3)"),
    ];
    for &(text, kind, steps, squares, words) in cases {
        let report = read(text);
        let fault = report.fault.expect(text);
        let marked: Vec<[i32; 2]> = fault.squares.into_iter().map(Into::into).collect();
        assert_eq!((fault.kind, report.path.len(), &marked[..]), (kind, steps, squares), "{text}");
        assert!(fault.message.contains(words), "{}", fault.message);
    }
}

#[test]
fn extreme_sizes_and_deep_nesting_are_safe() {
    assert_sound("0 x 3");
    for text in ["(0,0) (999999999,1)", "a1 b5000", "rows = 5000, cols = 9\n(0,0)"] {
        assert!(matches!(check_tour(text), Err(Error::BoardTooLarge { .. })), "{text}");
    }
    let (open, close) = ("[".repeat(500_000), "]".repeat(500_000));
    assert_eq!(read(&format!("{open}{NESTED}{close}")).fault, None);
    assert!(check_tour(&open).is_err());
}

const SOUP: &str = "0~1~2~3~-1~99999999999~ ~ ~\n~\n~,~;~[~]~(~)~x~--~.~|~a1~b3~c0~é~->~:~rows=3~cols=2~blocked=~(0,0)~(1,2)~3x3~word~0 1 2\n";

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_printed_tour_reads_back(rows in 5..13_usize, cols in 5..16_usize, seed: u32, first in 0..2_usize) {
        let path = path_of(&board(rows, cols, |it| it.seed = seed.into()));
        for layout in layouts("grid") {
            assert_reads(&print_grid(layout, rows, cols, &path, first), rows, cols, &path);
        }
        for layout in layouts("list") {
            assert_reads(&print_list(layout, rows, &path, first as i32), rows, cols, &path);
        }
    }

    #[test]
    fn a_list_answers_its_problem_from_either_origin(side in 6..10_usize, seed: u32, origin in 0..2, edge in 0..3_usize) {
        // A blocked first or last row and column hides the 0, or the side, that would show the origin.
        let line = [-1, 0, side as i32 - 1][edge];
        let squares = (0..side as i32).flat_map(|row| (0..side as i32).map(move |col| Square::new(row, col)));
        let blocked: Vec<Square> = squares.filter(|it| it.row == line || it.col == line).collect();
        let path = path_of(&board(side, side, |it| (it.blocked, it.seed) = (blocked.clone(), seed.into())));
        let holes: Vec<[i32; 2]> = blocked.into_iter().map(Into::into).collect();
        for start in [String::new(), format!(", start = {}", path[0])] {
            let list = print_list("~(R, C)~ ~", side, &path, origin);
            let text = format!("rows = {side}, cols = {side}, blocked = {holes:?}{start}\nPath: {list}");
            assert_reads(&text, side, side, &path);
        }
    }

    #[test]
    fn two_swapped_steps_are_found(side in 5..10_usize, seed: u32, step in 1..24_usize) {
        let mut path = path_of(&board(side, side, |it| it.seed = seed.into()));
        path.swap(step, step + 1);
        let grids = layouts("grid").map(|layout| print_grid(layout, side, side, &path, 1));
        for text in grids.chain(layouts("list").map(|layout| print_list(layout, side, &path, 0))) {
            let report = read(&text);
            assert_eq!(report.path, path[..step], "{text}");
            assert_eq!(report.fault.unwrap().squares, path[step - 1..=step], "{text}");
        }
    }

    #[test]
    fn any_text_gives_a_legal_walk_or_an_error(
        letters in prop::collection::vec(any::<char>(), 0..60),
        soups in prop::collection::vec(prop::collection::vec(prop::sample::select(SOUP.split('~').collect::<Vec<_>>()), 0..20), 50),
    ) {
        assert_sound(&letters.into_iter().collect::<String>());
        soups.iter().for_each(|soup| assert_sound(&soup.concat()));
    }
}
