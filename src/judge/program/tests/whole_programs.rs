//! Tests of how the judge treats a whole program that prints a tour.

use super::*;
use crate::Square;
use crate::judge::program::plan::Whole;
use crate::judge::program::verdict::Doubt;
use crate::random::Random;

fn whole_plan(size: Option<(usize, usize)>, template: &str) -> Plan {
    Plan { whole: Some(Whole { size, template: template.into() }), ..plan(Task::Tour) }
}

fn numbers_in(call: &Call) -> Vec<i32> {
    let Input::Run { stdin, .. } = &call.input else { panic!("{call:?}") };
    stdin.split_whitespace().map(|it| it.parse().unwrap()).collect()
}

/// `print` gives the output for the numbers that the program reads, or `None` for a crash.
fn judge_whole(
    size: Option<(usize, usize)>,
    template: &str,
    print: impl Fn(&[i32]) -> Option<String>,
) -> (Verdict, usize) {
    let (verdict, outcome) = judge(whole_plan(size, template), |call, _| {
        let numbers = numbers_in(call);
        let seen = match print(&numbers) {
            Some(printed) => Observation { printed, ..silently(Reply::Ended) },
            None => silently(crash("IndexError")),
        };
        (Observation { has_read: !numbers.is_empty(), ..seen }, 0.0)
    });
    (verdict, outcome.passed)
}

fn verdict_on(text: &str) -> Verdict {
    judge_whole(None, "", |_| Some(text.into())).0
}

fn rows_of(board: &[Vec<i32>], first: i32) -> String {
    board
        .iter()
        .map(|steps| steps.iter().map(|step| format!("{:4}", step + first)).collect::<String>() + "\n")
        .collect()
}

fn grid(side: i32, row: i32, col: i32, first: i32) -> Option<String> {
    Some(rows_of(&crate::tour_of_knight(side as usize, side as usize, row, col).ok()?, first))
}

/// A board on which the knight has made only so many steps, counted from 1.
fn unfinished(board: &[Vec<i32>], steps: i32) -> String {
    let row = |row: &Vec<i32>| row.iter().map(|&step| if step < steps { step } else { -1 }).collect();
    rows_of(&board.iter().map(row).collect::<Vec<_>>(), 1)
}

fn none(doubt: Doubt) -> Verdict {
    Verdict::None { doubt }
}

#[test]
fn a_whole_program_runs_for_each_start_that_it_can_be_told() {
    let five = Some((5, 5));
    assert_eq!(judge_whole(five, "{n}\\n{r1} {c1}", |it| grid(it[0], it[1] - 1, it[2] - 1, 1)), (Verdict::Passed, 13));
    assert_eq!(judge_whole(None, "{r} {c}", |it| grid(8, it[0], it[1], 0)), (Verdict::Passed, 64));
    assert_eq!(judge_whole(None, "{r} {c}", |it| grid(8, it[1], it[0], 0)), (Verdict::Wrong, 1));
    assert_eq!(judge_whole(five, "{n}", |it| grid(it[0], 2, 2, 0)), (Verdict::Passed, 1));
    assert_eq!(judge_whole(five, "", |_| grid(6, 2, 2, 0)), (Verdict::Wrong, 0));
    assert_eq!(judge_whole(Some((4, 4)), "{r} {c}", |_| unreachable!()), (none(Doubt::NoCases), 0));
}

#[test]
fn a_right_program_is_never_failed_for_a_template_that_does_not_fit_it() {
    type Reader = fn(&[i32]) -> Option<String>;
    let programs: [Reader; 6] = [
        |it| grid(*it.first()?, 0, 0, 0),
        |it| grid(6, *it.first()?, *it.get(1)?, 0),
        |it| grid(6, it.first()? - 1, it.get(1)? - 1, 1),
        |it| grid(*it.first()?, *it.get(1)?, *it.get(2)?, 0),
        |it| grid(*it.first()?, it.get(1)? - 1, it.get(2)? - 1, 1),
        |it| grid(*it.get(1)?, *it.get(2)?, *it.get(3)?, 0).or(Some("No solution".into())),
    ];
    for template in ["{n}", "{r} {c}", "{r1} {c1}", "{n} {r} {c}", "{n} {r1} {c1}", "{m} {n} {r} {c}", "{r} {c} {n}"] {
        for (at, program) in programs.iter().enumerate() {
            let (verdict, _) = judge_whole(Some((6, 6)), template, program);
            assert!(!is_blame(verdict), "program {at} with {template}: {verdict:?}");
        }
    }
}

#[test]
fn only_what_is_printed_before_missing_input_counts() {
    let verdict = |before: String, after: String| {
        let (verdict, _) = judge(whole_plan(None, ""), |call, _| {
            let printed = if call.withholds_input { before.clone() } else { before.clone() + &after };
            let seconds = if call.withholds_input { 99.0 } else { 0.0 };
            (Observation { printed, has_read: true, ..silently(Reply::Ended) }, seconds)
        });
        verdict
    };
    let right = grid(5, 0, 0, 1).unwrap();
    assert_eq!(verdict("Start? ".into(), right.clone()), none(Doubt::NeedsInput));
    assert_eq!(verdict(right.clone(), "Bye".into()), Verdict::Passed);
    assert_eq!(verdict(STUCK.into(), "Bye".into()), Verdict::Wrong);
}

#[test]
fn a_slow_program_gets_the_forecast_for_its_order_of_moves() {
    let textbook = |code: &str| {
        let plan = Plan { code: CodeFacts { text: code.into(), ..CodeFacts::default() }, ..whole_plan(None, "") };
        let (verdict, outcome) = judge(plan, |_, _| (silently(Reply::Timeout), 99.0));
        assert_eq!(verdict, Verdict::TooSlow);
        outcome.failure.unwrap().textbook.map(|it| (it.placed, it.exact))
    };
    let tables = "dx = [2, 1, -1, -2, -2, -1, 1, 2]\ndy = [1, 2, 2, 1, -1, -2, -2, -1]";
    assert_eq!((textbook(tables), textbook("while True: pass")), (Some((8_250_733.0, true)), None));
}

#[test]
fn a_program_that_goes_on_after_its_tour_has_no_verdict() {
    let listing = Observation { printed: grid(5, 0, 0, 1).unwrap(), ..silently(Reply::Ended) };
    assert_eq!(judge(whole_plan(None, ""), |_, _| (listing.clone(), 99.0)).0, none(Doubt::Unending));
}

/// On 5 × 5, whose corner has a tour, the knight has run into another corner.
const STUCK: &str = "1 0 0 0 5\n0 0 2 0 0\n0 0 0 4 0\n0 3 0 0 0\n0 0 0 0 0";

#[test]
fn no_part_of_a_right_tour_is_failed() {
    let board = crate::tour_of_knight(8, 8, 0, 0).unwrap();
    let path: Vec<Square> = crate::tour::tour_from(8, 8, Square::new(0, 0)).unwrap().path().collect();
    let listed = |squares: &[Square]| squares.iter().map(|square| format!("{square}\n")).collect::<String>();
    for steps in 1..64 {
        for text in [unfinished(&board, steps as i32), listed(&path[..steps]), listed(&path[1..])] {
            assert!(!is_blame(verdict_on(&text)) || steps == 1, "{text}");
        }
    }
    let mut by_square: Vec<(Square, usize)> = path.iter().copied().zip(1..).collect();
    by_square.sort();
    let text: String = by_square.iter().map(|(square, step)| format!("{square} = {step}\n")).collect();
    assert!(!is_blame(verdict_on(&text)));
}

#[test]
fn the_last_board_that_is_printed_is_the_answer() {
    let right = grid(6, 0, 0, 1).unwrap();
    let stuck = STUCK;
    for before in ["", "Row (1-6)? Column (1-6)? ", "Size > ", "Start: \n", "请输入起点", &format!("{stuck}\n")] {
        assert_eq!(verdict_on(&format!("{before}{right}Found in 3 ms\n")), Verdict::Passed, "{before}");
    }
    assert_eq!(verdict_on(&right.lines().map(|row| format!("*{row} *\n")).collect::<String>()), Verdict::Passed);
    assert_eq!(verdict_on(stuck), Verdict::Wrong);
    assert_eq!(verdict_on(&format!("{right}\nfinal:\n0 1 2 3\n4 5 6 7\n8 9 10 11")), Verdict::Wrong);
    for unclear in [&format!("{right}\n{stuck}"), &format!("{right}\nNo solution"), "No solution", "1", ""] {
        assert_eq!(verdict_on(unclear), none(Doubt::NoAnswerFound), "{unclear}");
    }
}

#[test]
fn a_board_without_a_tour_may_be_left_unfinished() {
    let stuck = |start: &str| format!("{start}\n0 0 0 2 0\n0 0 0 0 0\n0 0 3 0 0\n0 0 0 0 0\n");
    assert_eq!(verdict_on(&stuck("0 1 0 0 0")), none(Doubt::NoAnswerFound));
    let says_none = |it: &[i32]| if it[1] < 2 { grid(6, it[0], it[1], 0) } else { Some("No solution.".into()) };
    assert_eq!(judge_whole(Some((6, 6)), "{r} {c}", says_none), (Verdict::Wrong, 2));
    let on = |side| judge_whole(Some((side, side)), "", |_| Some("Solution does not exist".into())).0;
    assert_eq!([on(8), on(5)], [Verdict::Wrong, none(Doubt::NoAnswerFound)]);
}

/// What programs print beside their answer.
fn chatter(board: &[Vec<i32>], random: &mut Random) -> String {
    let side = board.len();
    let square = |random: &mut Random| Square::new(random.below(side) as i32, random.below(side) as i32);
    match random.below(8) {
        0 => format!("Took {} ms, with {} steps back.\n", random.below(900), random.below(99_999)),
        1 => (0..random.below(90)).map(|step| format!("trying {} at depth {step}\n", square(random))).collect(),
        2 => (0..random.below(40)).map(|_| format!("{}\n", square(random))).collect(),
        3 => unfinished(board, random.below(side * side) as i32),
        4 => {
            let degrees = (0..side).map(|_| (0..side).map(|_| 2 + random.below(7) as i32).collect());
            format!("Onward moves:\n{}", rows_of(&degrees.collect::<Vec<_>>(), 0))
        }
        5 => "moves = [(2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2), (1, -2), (2, -1)]\n".into(),
        6 => "Knight's tour\nStart: Enter the size: ".into(),
        _ => String::new(),
    }
}

#[test]
fn whatever_else_is_printed_a_right_tour_is_never_failed_and_a_wrong_one_never_passes() {
    let random = &mut Random::new(1);
    let mut passes = 0;
    let mut blames = 0;
    for _ in 0..600 {
        let side = 5 + random.below(4);
        let right = crate::tour_of_knight(side, side, 0, 0).unwrap();
        let mut wrong = right.clone();
        wrong[1 + random.below(side - 1)].swap(0, 1);
        let before = chatter(&right, random) + "\n" + &chatter(&right, random);
        let after = chatter(&right, random);
        let first = random.below(2) as i32;
        let [right, wrong] = [right, wrong].map(|board| format!("{before}\n{}\n{after}", rows_of(&board, first)));

        let (on_right, on_wrong) = (verdict_on(&right), verdict_on(&wrong));
        assert!(!is_blame(on_right), "{right}");
        assert_ne!(on_wrong, Verdict::Passed, "{wrong}");
        passes += usize::from(on_right == Verdict::Passed);
        blames += usize::from(on_wrong == Verdict::Wrong);
    }
    // "No verdict" is always allowed, but it is no use as a rule.
    assert!(passes > 480 && blames > 480, "{passes} {blames}");
}

#[test]
fn a_list_of_moves_may_count_from_one_or_name_chess_squares() {
    let passes = |name: fn(i32, i32) -> String| {
        let print = |it: &[i32]| {
            let tour = crate::tour::tour_from(6, 6, Square::new(it[0], it[1])).unwrap();
            Some(tour.path().map(|it| name(it.row, it.col)).collect::<Vec<_>>().join(" -> "))
        };
        [(Some((6, 6)), "{r} {c}"), (None, "0 1")]
            .map(|(size, template)| judge_whole(size, template, print).0 == Verdict::Passed)
    };
    assert_eq!(passes(|row, col| format!("({}, {})", row + 1, col + 1)), [true, true]);
    assert_eq!(passes(|row, col| format!("({}, {})", col + 1, row + 1)), [false, true]);
    assert_eq!(passes(|row, col| format!("{}{}", (b'a' + col as u8) as char, row + 1)), [true, true]);
}
