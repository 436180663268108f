//! Every lesson must end on what the fast solvers find.

use super::card::{Counter, Figure, Label, Level, Pseudocode, Row};
use super::says::Says;
use super::search::{Next, TextbookSearch};
use super::*;
use crate::capture::{self, Player, Position};
use crate::tour::{self, Answer, Problem};

fn letters(position: &Position) -> Vec<char> {
    ('A'..).take(position.pawns.len()).collect()
}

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

/// The length of each listing in the catalogues.
fn lines(code: Pseudocode) -> usize {
    match code {
        Pseudocode::Warnsdorff | Pseudocode::Fixed => 6,
        Pseudocode::Distances | Pseudocode::Joining => 7,
        Pseudocode::Table => 8,
        Pseudocode::Recursion => 9,
    }
}

/// Also asks for every earlier step, none of which may panic.
fn last_card(lesson: &dyn Lesson) -> Card {
    for step in (0..=lesson.last_step()).step_by(1 + lesson.last_step() / 100) {
        let card = lesson.card(step);
        assert!(card.line < lines(card.code) && !lesson.marks(step).is_empty());
    }
    lesson.card(lesson.last_step())
}

fn rows(card: Card) -> Vec<Row> {
    let Some(Figure::Table { rows, .. }) = card.figure else { panic!("no table") };
    rows
}

fn levels(card: Card) -> Vec<Level> {
    let Some(Figure::Tree { levels, .. }) = card.figure else { panic!("no tree") };
    levels
}

#[test]
fn every_call_stays_in_a_small_tree_and_each_hit_has_its_entry() {
    for position in positions() {
        let lesson = recursion(&position, &letters(&position));
        for card in (0..=lesson.last_step()).map(|step| lesson.card(step)) {
            let Some(Figure::Tree { memo, .. }) = &card.figure else { panic!("no tree") };
            let hit = memo.iter().find(|entry| entry.tone == Tone::Hit).map(|entry| (&entry.bits, entry.value));
            let told = if let Says::Remembered { bits, value, .. } = &card.says { Some((bits, *value)) } else { None };
            assert_eq!(hit, told);
            let number = |bits: &str| usize::from_str_radix(bits, 2).unwrap();
            assert!(card.operation.iter().all(|it| number(&it.mask) | 1 << it.pawn == number(&it.result)));
        }
        let Card { counters, figure: Some(Figure::Tree { levels, savings: [here, many], .. }), .. } =
            last_card(&lesson)
        else {
            panic!("no tree")
        };
        assert_eq!(
            counters[..2],
            [Counter::Calls { count: here.calls }, Counter::CallsWithoutMemo { count: here.without_memo }]
        );
        assert_eq!((many.calls, many.without_memo), (1_720_336, 3_554_627_472_076));
        let shown: usize = levels.iter().map(|level| level.nodes.len()).sum();
        assert!(position.pawns.len() > 4 || shown as u64 == here.calls);
    }
}

#[test]
fn the_matrix_holds_the_solvers_distances() {
    for position in positions() {
        for (row, distances) in
            rows(last_card(&Spreading::new(position.clone(), letters(&position)))).iter().zip(position.distances())
        {
            let wanted = [position.knight].into_iter().chain(position.pawns.clone()).map(|to| distances.from(to));
            assert!(row.cells.iter().map(|cell| cell.label.clone()).eq(wanted.flatten().map(Label::text)));
        }
    }
}

#[test]
fn the_recursion_and_the_table_end_on_the_solvers_line() {
    for position in positions() {
        let solution = position.solve().unwrap();
        assert_eq!(
            levels(last_card(&recursion(&position, &letters(&position))))[0].nodes[0].value,
            Some(solution.total)
        );
        let lesson = table(&position, &letters(&position));
        assert_eq!(rows(last_card(&lesson)).last().unwrap().cells[0].label, Label::text(solution.total));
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
    let counters = last_card(&recursion(&six, &letters(&six))).counters;
    // With the memo: 1 + n + n(n − 1)2^(n − 2). Without it: the arrangements of up to n pawns.
    assert_eq!(counters[..2], [Counter::Calls { count: 487 }, Counter::CallsWithoutMemo { count: 1957 }]);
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
            let known = if exists { Knowledge::Found } else { Knowledge::Impossible };
            let says = last_card(&Backtracking::new(problem, start, order, known)).says;
            match says {
                Says::Found { .. } => assert!(exists),
                Says::Exhausted { .. } => assert!(!exists),
                Says::CutShort { known: told, .. } => assert_eq!(told, known),
                _ => panic!("{says:?} is no ending"),
            }
            endings.insert((matches!(says, Says::CutShort { .. }), exists));
        }
    }
    assert_eq!(endings.len(), 4, "tours and proofs, found and cut short");
}

#[test]
fn each_recorded_step_of_a_search_makes_the_move_that_the_last_one_announced() {
    let (start, end, hole) = (Square::new(0, 0), Square::new(4, 4), Square::new(2, 1));
    let problem = Problem::new(tour::Setup { end: Some(end), blocked: vec![hole], ..tour::Setup::new(5, 5) }).unwrap();
    for order in [Order::Warnsdorff, Order::Fixed] {
        let (search, mut path) = (TextbookSearch::run(&problem, start, order), vec![start]);
        for &step in &search.steps {
            assert_eq!((&search.path(step), step.visited()), (&path, path.len()));
            match step.next {
                Next::Move(to) => {
                    assert!(to.is_knight_move_from(path[path.len() - 1]) && to != hole && !path.contains(&to));
                    path.push(to);
                    assert!(to != end || path.len() == problem.open_count());
                }
                Next::Retreat => path.truncate(path.len() - 1),
                _ => {}
            }
        }
    }
}

#[test]
fn the_joins_end_on_the_engines_own_tour() {
    for (seed, (rows, cols)) in [(8, 8), (3, 12), (4, 9), (20, 21), (5, 5)].into_iter().cycle().take(40).enumerate() {
        let problem = Problem::new(tour::Setup { seed: seed as u64, ..tour::Setup::new(rows, cols) }).unwrap();
        let Ok(Answer::Found(tour)) = problem.solve() else { panic!("no tour") };
        let lesson = Joining::new(
            Vec::new(),
            tour::advice::stages(&problem, &tour::advice::record_stages(&problem).unwrap()).unwrap(),
            tour.path().collect(),
        )
        .unwrap();
        assert!(matches!(last_card(&lesson).says, Says::OneLine { squares, .. } if squares == rows * cols));
        let [_, Mark::Piece { moves, .. }, Mark::Numbers(_)] = &lesson.marks(lesson.last_step())[..] else {
            panic!("not one piece")
        };
        for [from, to] in moves_along(&tour.path().collect::<Vec<_>>()) {
            assert!(moves.contains(&[from.min(to), from.max(to)]));
        }
    }
}
