//! A written tour is as released, and pastes back. The writers are private, so their module takes this file in.

use proptest::collection::vec;
use proptest::prelude::*;

use super::TextFormat::*;
use super::*;
use crate::Square;
use crate::text::{Choices, Content, FaultKind, Item, read};
use crate::tour::reference::seeded;
use crate::tour::solvers::remainder::tour_along;
use crate::tour::{Answer, Problem, Setup};

fn problem(rows: usize, cols: usize, blocked: &[[i32; 2]]) -> PlainProblem {
    let blocked = blocked.iter().map(|&square| square.into()).collect();
    PlainProblem::new(Setup { blocked, ..Setup::new(rows, cols) }).unwrap()
}

#[test]
fn each_format_is_as_released() {
    let written = |format, problem: &PlainProblem| {
        write_tour(format, problem, &tour_along(problem.board, &[[0, 0], [1, 2]].map(Square::from)).unwrap(), 0)
    };
    let (full, holed) = (problem(2, 3, &[]), problem(2, 3, &[[0, 1], [1, 1]]));
    let json = r#"{"rows":2,"cols":3,"closed":false,"blocked":[[0,1],[1,1]],"path":[[0,0],[1,2]]}"#;
    assert_eq!(written(Json, &holed), format!("{json}\n"));
    assert_eq!(written(Csv, &holed), "0,x,-1\n-1,x,1\n");
    assert_eq!(written(Txt, &full), "rows = 2, cols = 3\npath =\n(0, 0)\n(1, 2)\n");
    assert_eq!(written(Txt, &holed), "rows = 2, cols = 3\nblocked = (0, 1) (1, 1)\npath =\n(0, 0)\n(1, 2)\n");
    assert_eq!(written(Leetcode, &full), "[[0,-1,-1],[-1,-1,1]]");
    assert_eq!(written(Leetcode, &holed), "blocked = (0, 1) (1, 1)\n[[0,-1,-1],[-1,-1,1]]");
}

fn assert_pastes_back(problem: &PlainProblem, path: &[Square], is_whole: bool) {
    for format in [Json, Csv, Txt, Leetcode] {
        let text = write_tour(format, problem, &tour_along(problem.board, path).unwrap(), 0);
        let items = read(&text, &Choices::default()).expect(&text).items;
        let [Item { content: Content::Tour(entry), .. }] = &items[..] else { panic!("{text}") };
        let report = &entry.attempt.check().unwrap();
        assert_eq!(Board { rows: report.rows, cols: report.cols }, problem.board, "{text}");
        assert_eq!((&report.path[..], &report.blocked), (path, &problem.blocked), "{text}");
        let fault = report.fault.as_ref().map(|fault| fault.kind);
        assert_eq!(fault, (!is_whole).then_some(FaultKind::Unvisited), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_walk_on_any_board_pastes_back(
        (rows, cols) in (1..10_usize, 1..10_usize),
        choices in vec(0..1000_usize, 1..40),
        holes_in_four in 0..=4_usize,
        salt in 0..1000_usize,
    ) {
        let board = Board { rows, cols };
        let mut path = vec![board.square(choices[0] % board.area())];
        for choice in &choices[1..] {
            let is_next = |it: &Square| it.is_knight_move_from(path[path.len() - 1]) && !path.contains(it);
            let next: Vec<Square> = board.squares().filter(is_next).collect();
            path.extend(next.get(choice % next.len().max(1)));
        }
        let is_hole = |it: &Square| !path.contains(it) && (board.cell(*it) + salt).pow(2) / 7 % 4 < holes_in_four;
        let problem = PlainProblem::new(Setup { blocked: board.squares().filter(is_hole).collect(), ..Setup::new(rows, cols) })?;
        assert_pastes_back(&problem, &path, path.len() + problem.blocked.len() == board.area());
    }
}

#[test]
fn a_puzzle_pastes_back() {
    for (seed, base) in (0..8).zip([0, 1].into_iter().cycle()) {
        let blocked = [[2, 2], [2, 3]].map(Square::from)[..seed as usize / 4 * 2].to_vec();
        let board = Setup { blocked, seed, ..Setup::new(6, 6) };
        let clues = Problem::new(board.clone()).unwrap().make_puzzle().unwrap();
        let text = write_puzzle(&PlainProblem::new(Setup { clues: clues.clone(), ..board.clone() }).unwrap(), base);
        let content = read(&text, &Choices::default()).expect(&text).items.remove(0).content;
        let Content::Drawing(drawn) = content else { panic!("{text}") };
        assert_eq!((&drawn.setup.clues, &drawn.setup.blocked, drawn.signs.base), (&clues, &board.blocked, base));
    }
}

#[test]
fn a_whole_tour_pastes_back() {
    for problem in [problem(3, 4, &[]), problem(7, 3, &[]), problem(8, 8, &[[0, 0], [3, 3], [3, 4], [7, 0]])] {
        let Ok(Answer::Found(tour)) = problem.solve() else { panic!("no tour of {problem:?}") };
        assert_pastes_back(&problem, &tour.path().collect::<Vec<_>>(), true);
    }
}
