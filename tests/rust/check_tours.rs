//! Texts with several tours, with holes, or with a problem to answer.

use knightwork::Square;
use knightwork::text::{FaultKind, TourReport, check_board, check_tours, read_tour_problem};
use knightwork::tour::{Answer, Problem, Setup};
use proptest::prelude::*;

use crate::common::{board, path_of, solve};
use crate::reference::seeded;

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

#[test]
fn a_text_of_endless_numbers_is_refused() {
    let error = check_tours(&"2 ".repeat(4_200_001), None).unwrap_err();
    assert!(error.to_string().contains("more than 4200000 numbers"), "{error}");
}

#[test]
fn a_long_problem_is_not_copied_for_endless_answers() {
    let problem = format!("rows = 3, cols = 4, blocked = {}\n", "(0,0) ".repeat(100_000));
    let error = check_tours(&(problem + "Name,Answer,Note\n" + &"Ana,,late\n".repeat(400)), None).unwrap_err();
    assert!(error.to_string().contains("more than 33554432 squares"), "{error}");
}

#[test]
fn a_given_problem_takes_the_place_of_a_rows_own() {
    let mut setup = Setup::new(3, 4);
    setup.start = Some(Square::new(2, 0));
    let given = Problem::new(setup).unwrap();
    for (header, own) in [("m;n;r;c", "3;4;0;0"), ("Input", "m = 3, n = 4, r = 0, c = 0")] {
        let text = format!("Name;{header};Answer\nAna;{own};[[0,3,6,9],[11,8,1,4],[2,5,10,7]]");
        assert_eq!(kinds(&read(&text)), [None], "{text}");
        assert_eq!(kinds(&check_tours(&text, Some(&given)).unwrap()), [Some(FaultKind::WrongStart)], "{text}");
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
                let is_hole = matches!(blank, "x" | "#");
                assert_eq!(kinds(&reports), [(!is_hole).then_some(FaultKind::Unvisited); 2], "{text}");
                assert_eq!((&reports[1].path, reports[1].valid_if_blocked), (&path, !is_hole), "{text}");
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
