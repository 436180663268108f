//! Every lesson must end on what the fast solvers find.

use super::backtracking::Order;
use super::*;
use crate::capture::{self, Player, Position};
use crate::tour::{self, Answer, Problem};

/// Positions of one to six pawns, on roomy and narrow boards, with either player first.
fn positions() -> impl Iterator<Item = Position> {
    (0..36).map(|seed: usize| {
        let (rows, cols) = [(50, 50), (4, 4), (3, 11), (8, 8)][seed % 4];
        let square = |index: usize| {
            let cell = (seed * seed + index * 1013) % (rows * cols);
            Square::new((cell / cols) as i32, (cell % cols) as i32)
        };
        let setup = capture::Setup::new(square(0), (1..=1 + seed % 6).map(square).collect());
        Position::new(capture::Setup { rows, cols, to_move: Player::Alice.after(seed / 6), ..setup }).unwrap()
    })
}

/// Also asks for every earlier step, none of which may panic.
fn last_card(lesson: &dyn Lesson) -> Card {
    for step in (0..=lesson.last_step()).step_by(1 + lesson.last_step() / 100) {
        let card = lesson.card(step);
        assert!(card.line < card.code.len() && !card.sentence.is_empty() && !lesson.marks(step).is_empty());
    }
    lesson.card(lesson.last_step())
}

#[test]
fn the_matrix_holds_the_solvers_distances() {
    for position in positions() {
        for (row, distances) in last_card(&Spreading::new(position.clone())).rows.iter().zip(position.distances()) {
            let wanted = [position.knight].into_iter().chain(position.pawns.clone()).map(|to| distances.from(to));
            assert!(row.cells.iter().map(|cell| cell.text.parse().ok()).eq(wanted));
        }
    }
}

#[test]
fn the_recursion_and_the_table_end_on_the_solvers_line() {
    for position in positions() {
        let solution = position.solve().unwrap();
        assert_eq!(last_card(&recursion(&position)).rows[0].cells[0].text, format!("start\n{}", solution.total));
        let lesson = table(&position);
        assert_eq!(last_card(&lesson).rows.last().unwrap().cells[0].text, solution.total.to_string());
        let routes = lesson.marks(lesson.last_step()).into_iter().filter_map(|mark| match mark {
            Mark::Route { path, player, .. } => Some((path, player)),
            _ => None,
        });
        assert!(routes.eq(solution.turns.into_iter().map(|turn| (turn.path, turn.player))));
    }
}

#[test]
fn the_memo_counters_match_the_closed_forms() {
    let six = positions().find(|position| position.pawns.len() == 6).unwrap();
    let counters = last_card(&recursion(&six)).counters;
    // With the memo: 1 + n + n(n − 1)2^(n − 2). Without it: the arrangements of up to n pawns.
    assert_eq!((&counters[0].1[..], &counters[1].1[..]), ("487", "1957"));
}

#[test]
fn backtracking_agrees_with_the_engine_or_says_that_it_was_cut_short() {
    let mut endings = std::collections::BTreeSet::new();
    for (rows, cols, closed) in
        [(1, 1, false), (3, 4, false), (4, 4, false), (3, 7, false), (3, 10, true), (8, 8, false)]
    {
        for (col, order) in (0..cols.min(2)).flat_map(|col| [(col, Order::Warnsdorff), (col, Order::Fixed)]) {
            let start = Square::new(0, col as i32);
            let problem =
                Problem::new(tour::Setup { start: Some(start), closed, ..tour::Setup::new(rows, cols) }).unwrap();
            let exists = matches!(problem.solve(), Ok(Answer::Found(_)));
            let lesson = Backtracking::new(problem, start, order, "Known.".into());
            let sentence = lesson.card(lesson.last_step()).sentence;
            let ending = if exists { "a tour, after" } else { "There is no such tour" };
            assert!(sentence.contains(ending) || sentence.ends_with("Known."), "{sentence}");
            endings.insert((sentence.contains(ending), exists));
        }
    }
    assert_eq!(endings.len(), 4, "tours and proofs, found and cut short");
}

#[test]
fn the_joins_end_on_the_engines_own_tour() {
    for (seed, (rows, cols)) in [(8, 8), (3, 12), (4, 9), (20, 21), (5, 5)].into_iter().cycle().take(40).enumerate() {
        let problem = Problem::new(tour::Setup { seed: seed as u64, ..tour::Setup::new(rows, cols) }).unwrap();
        let (lesson, Ok(Answer::Found(tour))) = (Joining::new(&problem).unwrap().unwrap(), problem.solve()) else {
            panic!()
        };
        assert!(last_card(&lesson).sentence.ends_with("That is the tour."));
        let [_, Mark::Piece { moves, .. }] = &lesson.marks(lesson.last_step())[..] else { panic!("not one piece") };
        for [from, to] in moves_along(&tour.path().collect::<Vec<_>>()) {
            assert!(moves.contains(&[from.min(to), from.max(to)]));
        }
    }
}
