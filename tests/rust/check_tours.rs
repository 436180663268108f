//! Texts with several tours, with holes, or with a problem to answer.

use knightwork::text::{FaultKind, TourReport, check_board, check_tour, check_tours, read_tour_problem};
use knightwork::tour::{Answer, Problem, Setup};
use knightwork::{Error, Square};
use proptest::prelude::*;

use crate::common::{GRID as SOUND, MOVES, NESTED, board, path_of, solve};
use crate::reference::seeded;

const FAULTY: &str = "0 2 6 9\n11 8 1 4\n3 5 10 7";
const PAIRS: &str = "(0,0) (1,2) (2,0) (0,1) (1,3) (2,1) (0,2) (2,3) (1,1) (0,3) (2,2) (1,0)";

fn read(text: &str) -> Vec<TourReport> {
    check_tours(text, None).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn kinds(reports: &[TourReport]) -> Vec<Option<FaultKind>> {
    reports.iter().map(|report| report.fault.as_ref().map(|fault| fault.kind)).collect()
}

/// Each square's number from 1, or `blank`.
fn cells(side: usize, path: &[Square], blank: &str) -> Vec<Vec<String>> {
    let mut cells = vec![vec![blank.to_owned(); side]; side];
    for (step, square) in (1..).zip(path) {
        cells[square.row as usize][square.col as usize] = format!("{step}");
    }
    cells
}

fn lines(cells: &[Vec<String>], row: impl Fn(&[String]) -> String) -> String {
    cells.iter().map(|cells| row(cells) + "\n").collect()
}

fn beside(boards: &[&str]) -> String {
    let row = |row| boards.iter().map(|board| board.lines().nth(row).unwrap()).collect::<Vec<_>>().join("    ");
    (0..3).map(row).collect::<Vec<_>>().join("\n")
}

#[test]
fn a_text_of_endless_numbers_is_refused() {
    let error = check_tours(&"2 ".repeat(4_200_001), None).unwrap_err();
    assert!(error.to_string().contains("more than 4200000 numbers"), "{error}");
}

#[test]
fn each_tour_gets_its_verdict() {
    let wrong = Some(FaultKind::NotAMove);
    let bad_moves = MOVES.replace("c2 a1", "a1 c2");
    let column = |list: &str| list.replace(' ', "\n");
    for (text, wanted) in [
        (format!("{FAULTY}\n\n{SOUND}"), vec![wrong, None]),
        (format!("{SOUND}\n{FAULTY}"), vec![None, wrong]),
        (format!("{SOUND}\n-------\n{SOUND}\n-------\n{FAULTY}"), vec![None, None, wrong]),
        (format!("Solution 1\n{SOUND}\nSolution 2\n{SOUND}"), vec![None, None]),
        (format!("{NESTED}\n{NESTED}"), vec![None, None]),
        (format!("[{NESTED},{NESTED},{NESTED}]"), vec![None; 3]),
        (format!("{bad_moves}\n{MOVES}"), vec![wrong, None]),
        (format!("{PAIRS}\n{PAIRS}"), vec![None, None]),
        (format!("{}\n\n{}", column(PAIRS), column(PAIRS)), vec![None, None]),
        (format!("{SOUND}\n\n{MOVES}"), vec![None]),
        ("4 1 6\n7 x 3\n2 5 8\n\nb3 a1 c2 a3 b1 c3 a2 c1".to_owned(), vec![None]),
        (format!(".10...\n...000\n000...\n\n{SOUND}"), vec![None]),
        (format!("{PAIRS}\n{SOUND}\n\n{PAIRS}\n{SOUND}"), vec![None, None]),
        (format!("{SOUND}\n\n{bad_moves}"), vec![None, wrong]),
        (format!("-1 -1 -1 -1\n-1 -1 -1 -1\n-1 -1 -1 -1\n\n{SOUND}"), vec![None]),
        (format!("Output:\n{FAULTY}\nExpected:\n{SOUND}"), vec![wrong]),
        (format!("Expected:\n{SOUND}\nActual:\n{FAULTY}"), vec![wrong]),
        (format!("3\n4\n0\n0\n{NESTED}"), vec![None]),
        (format!("0 0\n{SOUND}"), vec![None]),
        (beside(&[SOUND, SOUND, SOUND]), vec![None; 3]),
        (beside(&[FAULTY, SOUND]), vec![wrong, None]),
        (beside(&[SOUND, &SOUND.replace("11", "10")]), vec![None, Some(FaultKind::Repeated)]),
        (format!("Ana\n[[0,1],[2,3]]\nBo\n{NESTED}"), vec![wrong, None]),
        (format!("Ana\n0 1 2\n3 4 5\nBo\n{SOUND}"), vec![wrong, None]),
        (format!("Ana\n[[0]]\nBo\n{NESTED}"), vec![None, None]),
        (format!("Ana\n(0,0) (1,2) (2,0)\nBo\n{SOUND}"), vec![Some(FaultKind::Unvisited), None]),
        (
            format!("Ana\n0 -1 -1 -1\n-1 -1 -1 -1\n-1 -1 -1 -1\nBo\n{SOUND}\nCy\n{SOUND}"),
            vec![Some(FaultKind::Unvisited), None, None],
        ),
    ] {
        assert_eq!(kinds(&read(&text)), wanted, "{text}");
        assert_eq!(check_tour(&text).unwrap().fault.is_some(), wanted.iter().any(Option::is_some), "{text}");
    }
}

#[test]
fn tours_take_their_names_from_titles_and_columns() {
    let faulty = NESTED.replace("0,3", "3,0");
    for text in [
        format!("Ana\n{SOUND}\n\n## Bo Li:\n{FAULTY}"),
        format!("Ana: {NESTED}\nBo Li: {faulty}"),
        format!("Student,Answer\nAna,\"{NESTED}\"\n,\nBo Li,\"{faulty}\"\n"),
        format!("Marks\n\noutput\tm\tn\tr\tc\tname\n{NESTED}\t3\t4\t0\t0\tAna\n{NESTED}\t3\t4\t1\t0\tBo Li\n"),
        format!("name;board\nAna;\"{SOUND}\"\nBo Li;\"{FAULTY}\"\n"),
    ] {
        let seen: Vec<_> =
            read(&text).into_iter().map(|it| (it.name.unwrap_or_default(), it.fault.is_none())).collect();
        assert_eq!(seen, [("Ana".to_owned(), true), ("Bo Li".to_owned(), false)], "{text}");
    }
}

#[test]
fn a_tour_answers_the_problem_before_it() {
    use FaultKind::*;
    let from_one = "[[1,4,7,10],[12,9,2,5],[3,6,11,8]]";
    let panel = |input: &str, output: &str| format!("Input: {input}\nOutput: {output}\n");
    for (text, wanted) in [
        (panel("m = 4, n = 3, r = 0, c = 0", NESTED), vec![Some(WrongSize)]),
        (panel("m = 5, n = 5, r = 0, c = 0", PAIRS), vec![Some(WrongSize)]),
        (panel("m = 3, n = 4, r = 1, c = 0", NESTED), vec![Some(WrongStart)]),
        (panel("m = 3, n = 4, r = 0, c = 0", from_one), vec![Some(WrongNumbering)]),
        (format!("Input\nm =\n3\nn =\n4\nr =\n2\nc =\n0\nOutput\n{NESTED}"), vec![Some(WrongStart)]),
        (format!(">>> tourOfKnight(3, 4, 0, 1)\n{NESTED}"), vec![Some(WrongStart)]),
        (format!(r#"[{{"m":3,"n":4,"out":{NESTED}}},{{"m":4,"n":3,"out":{NESTED}}}]"#), vec![None, Some(WrongSize)]),
        (format!("rows = 3, cols = 4, end = (2, 2)\n{SOUND}"), vec![Some(WrongEnd)]),
        (format!("rows = 3, cols = 4, closed = true\n{SOUND}"), vec![Some(NotClosed)]),
        (panel("m = 1, n = 1, r = 0, c = 0", "[[0]]") + &panel("m = 3, n = 4, r = 0, c = 0", NESTED), vec![None, None]),
    ] {
        assert_eq!(kinds(&read(&text)), wanted, "{text}");
    }
}

#[test]
fn a_given_problem_decides_what_blanks_mean() {
    let mut setup = Setup::new(3, 3);
    let full = Problem::new(setup.clone()).unwrap();
    setup.blocked = vec![Square::new(1, 1)];
    let holed = Problem::new(setup).unwrap();
    for blank in ["0", "-1", "None", ".", "x"] {
        let text = format!("4 1 6\n7 {blank} 3\n2 5 8");
        assert_eq!(kinds(&check_tours(&text, Some(&holed)).unwrap()), [None], "{text}");
        assert_eq!(kinds(&check_tours(&text, Some(&full)).unwrap()), [Some(FaultKind::Unvisited)], "{text}");
    }
    let board = |middle| [vec![3, 0, 5], vec![6, middle, 2], vec![1, 4, 7]];
    assert_eq!(check_board(&board(-1), Some(&holed)).unwrap().fault, None);
    assert_eq!(check_board(&board(8), Some(&holed)).unwrap().fault.unwrap().kind, FaultKind::OutOfRange);
}

#[test]
fn an_empty_board_among_answers_is_a_wrong_answer() {
    let empty = "[[0,-1,-1,-1],[-1,-1,-1,-1],[-1,-1,-1,-1]]";
    let unvisited = Some(FaultKind::Unvisited);
    assert_eq!(kinds(&read(&format!("Ana\n{empty}\nBo\n{NESTED}\nCy\n{NESTED}"))), [unvisited, None, None]);
    assert_eq!(kinds(&read(&format!("Ana\n{NESTED}\nBo\n{empty}"))), [None, unvisited]);
}

#[test]
fn a_map_says_which_zeros_are_holes() {
    let report = &read("0 0 0\n0 - 0\n0 0 0\n\n4 1 6\n7 0 3\n2 5 8")[0];
    assert_eq!((&report.fault, &report.blocked[..]), (&None, &[Square::new(1, 1)][..]));
}

#[test]
fn zeros_and_missing_numbers_get_the_likeliest_reading() {
    let stuck = &read("[[0,5,18,9,14],[19,10,15,4,17],[0,1,6,13,8],[0,20,11,16,3],[0,0,2,7,12]]")[0];
    assert_eq!((stuck.path.len(), stuck.fault.as_ref().unwrap().squares.len()), (21, 4));
    let skipped = &read("0 13 18 7 -1\n5 24 1 12 17\n14 19 6 23 2\n9 4 21 16 11\n20 15 10 3 22")[0];
    assert!(skipped.fault.as_ref().unwrap().message.starts_with("No square is numbered 8."));
}

#[test]
fn data_that_cannot_be_read_is_refused_with_its_line() {
    for (text, wanted) in [
        ("1.Na32.Nc2", 1),
        ("#DIV/0!,3,6,9\n11,8,1,4\n2,5,10,7", 1),
        ("0,3,6,9\n11,8,1,4\nabout 2,5,10,7", 3),
        ("step,row\n0,0\n1,1\n2,2\n3,0\n4,1\n5,2\n6,0\n7,2", 2),
        ("row,col,step\n0,0,0\n1,2,1\n2,0,1", 4),
        ("step;row;col\n0;0;0\n1;;2", 3),
        (&format!("name,output\nAna,\"{NESTED}\"\nBo,oops"), 3),
        (&format!("{SOUND}\nand\n12 14 16 18\n20 22 24 26"), 5),
        ("[1,25]\n[2,18]\n[3,11]\n[4,2]\n[5,9]", 1),
    ] {
        let result = check_tours(text, None);
        assert!(matches!(result, Err(Error::Unreadable { line, .. }) if line == wanted), "{text}: {result:?}");
    }
}

#[test]
fn a_bare_problem_reads() {
    for text in ["Input: m = 5, n = 4, r = 0, c = 3", "5\n4\n0\n3\n", "s.tourOfKnight(5, 4, 0, 3)", "C=3 R=0 N=4 M=5"] {
        let setup = read_tour_problem(text).unwrap();
        assert_eq!((setup.rows, setup.cols, setup.start), (5, 4, Some(Square::new(0, 3))), "{text}");
    }
    assert!(matches!(read_tour_problem("a knight on a big board"), Err(Error::NothingToRead { .. })));
}

const SOUP: &str = "0~1~2~3~10~-1~99999999999~ ~  ~\n~\n\n~\t~,~;~|~\"~[~]~(~)~x~_~.~None~a1~é~:~->~m=3~n=4~r=0~c=0~\
    rows=3~cols=2~blocked=~output~expected~row,col\n~name,tour\n~tourOfKnight(~0 3 6 9\n~11 8 1 4\n~(0,0)~(1,2)~<tr>";

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn holes_read_however_they_are_printed(side in 6..12_usize, seed: u32, row in 0..6, col in 0..5) {
        let mut setup = Setup::new(side, side);
        (setup.seed, setup.blocked) = (seed.into(), vec![Square::new(row, col), Square::new(row, col + 1)]);
        let Answer::Found(tour) = solve(&setup) else { return Ok(()) };
        let path: Vec<Square> = tour.path().collect();
        let padded = |row: &[String], pad: fn(&String) -> String| row.iter().map(pad).collect::<String>();
        for blank in ["", "_", "__", ".", "..", "-", "--", "*", "**", "#", "x", "■"] {
            let cells = cells(side, &path, blank);
            for text in [
                lines(&cells, |row| padded(row, |cell| format!("{cell:>4}")).trim_end().to_owned()),
                lines(&cells, |row| padded(row, |cell| format!("{cell:<4}"))),
                lines(&cells, |row| padded(row, |cell| format!("|{cell:^5}")) + "|\n+-----+-----+"),
                lines(&cells, |row| row.join(",")),
                lines(&cells, |row| format!(";{};;", row.join(";"))),
                lines(&cells, |row| row.join("\t")),
            ] {
                let reports = read(&format!("Tour\n{text}\nAgain\n{text}"));
                assert_eq!(kinds(&reports), [None, None], "{text}");
                assert_eq!((&reports[1].path, &reports[1].blocked), (&path, &setup.blocked), "{text}");
            }
        }
    }

    #[test]
    fn a_move_table_reads_in_any_order(
        seed: u32,
        columns in Just(vec![0, 1, 2, 3]).prop_shuffle(),
        order in Just((0..30).collect::<Vec<usize>>()).prop_shuffle(),
        separator in prop::sample::select(vec![",", ";", "\t", " | ", " "]),
    ) {
        let path = path_of(&board(5, 6, |it| it.seed = seed.into()));
        let line = |cells: [String; 4]| columns.iter().map(|&at| &*cells[at]).collect::<Vec<_>>().join(separator) + "\r\n";
        let row = |&step: &usize| line([step.to_string(), path[step].row.to_string(), path[step].col.to_string(), "ok".into()]);
        let text = format!("My moves\r\n\r\n{}", line(["Step", "ROW", "Col", "Note"].map(String::from)))
            + &order.iter().map(row).collect::<String>();
        assert_eq!(read(&text)[0].path, path, "{text}");
    }

    #[test]
    fn any_text_gives_legal_walks_or_an_error(
        soups in prop::collection::vec(prop::collection::vec(prop::sample::select(SOUP.split('~').collect::<Vec<_>>()), 0..40), 300),
    ) {
        for text in soups.iter().map(|soup| soup.concat()) {
            let _ = read_tour_problem(&text);
            for TourReport { rows, cols, path, blocked, fault, .. } in check_tours(&text, None).unwrap_or_default() {
                assert!(path.windows(2).all(|pair| pair[0].is_knight_move_from(pair[1])), "{text}");
                assert!(fault.is_some() || path.len() + blocked.len() == rows * cols, "{text}");
            }
        }
    }
}
