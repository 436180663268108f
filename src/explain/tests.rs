//! Every lesson must end on what the fast solvers find.

use super::card::{Counter, Figure, Label, Level, Listing, Row};
use super::says::Says;
use super::search::{Next, TextbookSearch};
use super::*;
use crate::capture::{self, Player, Position};
use crate::tour::{self, MoveOrder, PlainProblem, Rule};

fn game(position: &Position) -> Subsets {
    Subsets::new(position.clone(), ('A'..).take(position.pawns.len()).collect())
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

/// The page's solutions, whose marks a card names.
fn solutions(listing: Listing) -> Vec<String> {
    let name = match listing {
        Listing::Joining => return Vec::new(),
        Listing::Distances => "recursion".to_owned(),
        other => format!("{other:?}").to_lowercase(),
    };
    let read = |ending| std::fs::read_to_string(format!("www/lesson/solutions/{name}.{ending}")).unwrap();
    ["py", "java", "cpp", "js"].map(read).into()
}

/// Also asks for every earlier step, none of which may panic.
fn last_card(lesson: &dyn Lesson) -> Card {
    let solutions = lesson.card(0).code.map_or(Vec::new(), |code| solutions(code.listing));
    for step in (0..=lesson.last_step()).rev().step_by(1 + lesson.last_step() / 100) {
        let mark = format!("@{}\n", lesson.card(step).code.map_or("", |code| code.line));
        assert!(solutions.iter().all(|it| it.contains(&mark)) && !lesson.marks(step).is_empty(), "{mark}");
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
fn every_call_stays_in_a_small_tree_and_one_is_the_present_call() {
    for position in positions() {
        let lesson = Recursion::new(game(&position));
        for card in (0..=lesson.last_step()).map(|step| lesson.card(step)) {
            let depth = card.code.as_ref().unwrap().stack.len() - 2;
            let current = |level: &Level| level.nodes.iter().filter(|node| node.tone == Tone::Current).count();
            assert!(levels(card).iter().enumerate().all(|(at, level)| current(level) == usize::from(at == depth)));
        }
        let card = last_card(&lesson);
        let Says::Returns { savings: Some([here, many]), .. } = card.says else { panic!("no savings") };
        assert_eq!(
            card.counters[..2],
            [Counter::Calls { count: here.calls }, Counter::CallsWithoutMemo { count: here.without_memo }]
        );
        assert_eq!((many.calls, many.without_memo), (1_720_336, 3_554_627_472_076));
        let shown: usize = levels(card).iter().map(|level| level.nodes.len()).sum();
        assert!(position.pawns.len() > 4 || shown as u64 == here.calls);
    }
}

#[test]
fn an_excerpt_begins_with_the_choice_that_was_watched() {
    let pawns = [[6, 9], [5, 31], [13, 44], [17, 18], [29, 5], [31, 38], [43, 14], [45, 43]].map(Square::from);
    let position = capture::Setup::new(Square::new(26, 22), pawns.into()).check().unwrap();
    let both = [Player::Alice, Player::Bob];
    let review = capture::review::review(&position, &[], &both, &Default::default(), &mut |_| ()).unwrap();
    for (turn, played) in review.turns.iter().enumerate() {
        let Excerpt { problem, total, left } = excerpt(&position, &review, turn).unwrap();
        assert_eq!((left, problem.pawns.len()), (8 - turn, if turn < 2 { 4 } else { left }));
        let first = problem.check().unwrap().solve().unwrap().turns.remove(0);
        assert_eq!((first.player, &first.path), (played.player, &played.path));
        assert!(turn < 2 || total + review.choices[turn].step == 105);
    }
}

#[test]
fn the_matrix_holds_the_solvers_distances() {
    for position in positions() {
        for (row, distances) in rows(last_card(&Spreading::new(game(&position)))).iter().zip(position.distances()) {
            let wanted = [position.knight].into_iter().chain(position.pawns.clone()).map(|to| distances.from(to));
            assert!(row.cells.iter().map(|cell| cell.label.clone()).eq(wanted.flatten().map(Label::text)));
        }
    }
}

#[test]
fn the_recursion_and_the_table_end_on_the_solvers_line() {
    for position in positions() {
        let solution = position.solve().unwrap();
        assert_eq!(levels(last_card(&Recursion::new(game(&position))))[0].nodes[0].value, Some(solution.total));
        let lesson = Filling::new(game(&position));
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
    let counters = last_card(&Recursion::new(game(&six))).counters;
    // With the memo: 1 + n + n(n − 1)2^(n − 2). Without it: the arrangements of up to n pawns.
    assert_eq!(counters[..2], [Counter::Calls { count: 487 }, Counter::CallsWithoutMemo { count: 1957 }]);
}

const RULES: [Rule; 2] = [Rule::Warnsdorff, Rule::Fixed];

fn race(problem: &PlainProblem, rule: Rule) -> Backtracking {
    lesson_on(problem, rule, &RULES)
}

fn lesson_on(problem: &PlainProblem, rule: Rule, rules: &[Rule]) -> Backtracking {
    let (start, order) = (search_start(problem).unwrap(), MoveOrder::default());
    let problem = PlainProblem { start: Some(start), ..problem.clone() };
    let searches = rules.iter().map(|&rule| (rule, foresee(&problem, order, rule).unwrap())).collect();
    Backtracking::new(problem, start, order, rule, searches, Knowledge::Undecided)
}

#[test]
fn the_lab_ends_as_the_forecast_says_however_much_it_skips() {
    let mut endings = std::collections::BTreeSet::new();
    for (rows, cols) in [(1, 1), (3, 4), (4, 4), (3, 7), (5, 5), (8, 8)] {
        for (col, rule) in (0..cols.min(2)).flat_map(|col| RULES.map(|rule| (col, rule))) {
            let start = Square::new(0, col as i32);
            let lesson = race(
                &PlainProblem::new(tour::Setup { start: Some(start), ..tour::Setup::new(rows, cols) }).unwrap(),
                rule,
            );
            let forecast = tour::forecast_search(rows, cols, start, MoveOrder::default(), rule).unwrap();
            let (placed, path) = match (last_card(&lesson).says, &forecast.tour) {
                (Says::Found { placed }, Some(tour)) => (placed, tour.path().collect()),
                (Says::Exhausted { placed }, None) => (placed, vec![start]),
                (other, _) => panic!("{other:?}"),
            };
            let Some(Figure::Race { lanes, .. }) = last_card(&lesson).figure else { panic!("no race") };
            assert_eq!(lanes.iter().find(|lane| lane.rule == rule).unwrap().path, path);
            assert!((placed.placed / forecast.placed - 1.0).abs() <= if forecast.exact { 0.0 } else { 0.01 });
            endings.insert((lesson.last_step() > 20_000, forecast.tour.is_some()));
        }
    }
    assert_eq!(endings.len(), 4, "tours and proofs, with and without skips");
}

#[test]
fn a_search_by_any_rule_ends_on_the_forecasts_tour_and_names_lines_of_its_code() {
    for rule in [Rule::Fixed, Rule::Warnsdorff, Rule::Pohl, Rule::Roth] {
        let lesson = lesson_on(&PlainProblem::new(tour::Setup::new(5, 6)).unwrap(), rule, &[rule]);
        let forecast = tour::forecast_search(5, 6, Square::new(0, 0), MoveOrder::default(), rule).unwrap();
        assert!(matches!(last_card(&lesson).says, Says::Found { placed } if placed.placed == forecast.placed));
        for marks in (0..=lesson.last_step().min(500)).map(|step| lesson.marks(step)) {
            let has_steps = marks.iter().any(|mark| matches!(mark, Mark::Numbers(_)));
            assert!(!has_steps || !marks.iter().any(|mark| matches!(mark, Mark::Badge(..))), "a digit has one meaning");
        }
    }
}

#[test]
fn two_orders_meet_in_a_state_whose_rest_is_the_solvers() {
    for position in positions() {
        let lesson = Masking::new(game(&position), Vec::new());
        let Says::FewStates { most } = last_card(&lesson).says else { panic!("no states") };
        assert_eq!((most.orders, most.states), (1_307_674_368_000, 245_761));
        let Some(&knight) = position.pawns.get(2) else { continue };
        let card = lesson.card(5);
        let (Says::OrdersMeet { rest, .. }, Some(Figure::Orders { orders })) = (card.says, card.figure) else {
            panic!()
        };
        let left =
            Position { knight, pawns: position.pawns[3..].into(), to_move: position.to_move.after(3), ..position };
        assert_eq!(rest, left.solve().unwrap().total);
        assert!(orders[0].bits == orders[1].bits && orders[0].pawns != orders[1].pawns);
    }
}

#[test]
fn a_doomed_walk_keeps_its_fatal_move_until_the_step_that_takes_it_back() {
    let lesson = race(&PlainProblem::new(tour::Setup::new(8, 8)).unwrap(), Rule::Fixed);
    let at = |step| match lesson.card(step).figure {
        Some(Figure::Race { mut lanes, doom }) => (lanes.remove(1).path, doom),
        _ => panic!("no race"),
    };
    let tour = at(lesson.last_step()).0;
    for step in (0..lesson.last_step()).step_by(97) {
        let (path, doom) = at(step);
        if let Some(next) = doom.filter(|it| !it.is_made) {
            assert_eq!(at(next.due).0[next.wrong.step..], [next.wrong.square]);
        }
        let doom = doom.filter(|it| it.is_made);
        let parting = path.iter().zip(&tour).position(|(one, other)| one != other);
        assert_eq!(doom.map(|it| (it.wrong.step, it.wrong.square)), parting.map(|step| (step, path[step])));
        let Some(doom) = doom else { continue };
        assert_eq!([at(doom.due).0, at(doom.due + 1).0], [1, 0].map(|more| &path[..doom.wrong.step + more]));
    }
}

#[test]
fn a_search_starts_where_there_is_a_tour_and_is_cut_short_without_a_forecast() {
    for side in [6, 20] {
        let setup = tour::Setup { end: Some(Square::new(5, 5)), ..tour::Setup::new(side, side) };
        let problem = PlainProblem::new(setup).unwrap();
        assert_eq!(search_start(&problem), Some(Square::new(0, 1)));
        assert_eq!(matches!(last_card(&race(&problem, Rule::Fixed)).says, Says::CutShort { .. }), side == 20);
    }
}

#[test]
fn each_recorded_step_of_a_search_makes_the_move_that_the_last_one_announced() {
    let (start, end, hole) = (Square::new(0, 0), Square::new(4, 4), Square::new(2, 1));
    let problem =
        PlainProblem::new(tour::Setup { end: Some(end), blocked: vec![hole], ..tour::Setup::new(5, 5) }).unwrap();
    for rule in RULES {
        let (search, mut path) = (TextbookSearch::run(&problem, start, MoveOrder::default(), rule, None), vec![start]);
        for &step in &search.steps {
            assert_eq!((&search.path(step), step.visited), (&path, path.len()));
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
        let problem = PlainProblem::new(tour::Setup { seed: seed as u64, ..tour::Setup::new(rows, cols) }).unwrap();
        let (links, Some(tour)) = tour::advice::record_joins(&problem).unwrap() else { panic!("no tour") };
        let stages = tour::advice::stages(&problem, &links).unwrap();
        let lesson = Joining::new(problem.board, Vec::new(), stages, tour.path().collect()).unwrap();
        assert!(lesson.last_step() > 0, "there is something to join");
        assert!(matches!(last_card(&lesson).says, Says::OneLine { squares, .. } if squares == rows * cols));
        let [_, Mark::Piece { moves, .. }, Mark::Numbers(_)] = &lesson.marks(lesson.last_step())[..] else {
            panic!("not one piece")
        };
        for [from, to] in moves_along(&tour.path().collect::<Vec<_>>()) {
            assert!(moves.contains(&[from.min(to), from.max(to)]));
        }
    }
}
