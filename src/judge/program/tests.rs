use std::collections::HashMap;
use std::convert::Infallible;
use std::task::{Context, Poll, Waker};

use super::cases::SolvedCase;
use super::verdict::{Earlier, Expected, FailedCase};
use super::whole::Whole;
use super::*;
use crate::judge::mistakes::{Mistake, Rules};

/// A program whose calls each take as long as it says, on a clock of its own.
struct Fake<F> {
    answer: F,
    memory: HashMap<usize, u32>,
    clock: f64,
}

impl<F: FnMut(&Input, &mut HashMap<usize, u32>) -> (Reply, f64)> Program for &mut Fake<F> {
    type Error = Infallible;

    async fn call(&mut self, call: Call) -> Result<Reply, Infallible> {
        if call.fresh {
            self.memory.clear();
        }
        let (reply, seconds) = (self.answer)(&call.input, &mut self.memory);
        self.clock += seconds.min(call.seconds);
        Ok(if seconds > call.seconds { Reply::Timeout } else { reply })
    }

    fn seconds(&self) -> f64 {
        self.clock
    }
}

fn plan(task: Task) -> Plan {
    Plan { task, code: String::new(), lenient: false, whole: None }
}

fn judge(plan: Plan, answer: impl FnMut(&Input, &mut HashMap<usize, u32>) -> (Reply, f64)) -> Verdict {
    let mut fake = Fake { answer, memory: HashMap::new(), clock: 0.0 };
    let polled = std::pin::pin!(test(plan, &mut fake)).poll(&mut Context::from_waker(Waker::noop()));
    let Poll::Ready(Ok(verdict)) = polled else { unreachable!("the program never waits") };
    assert!(fake.clock < 80.0, "{} s", fake.clock);
    verdict
}

fn returned(value: impl std::fmt::Debug) -> Reply {
    Reply::Returned { text: format!("{value:?}") }
}

fn judge_capture(mut answer: impl FnMut(SolvedCase, &mut HashMap<usize, u32>) -> (u32, f64)) -> Verdict {
    judge(plan(Task::Capture), |input, memory| {
        let Input::Capture(kx, ky, pawns) = input else { panic!("{input:?}") };
        let (total, seconds) =
            answer(SolvedCase::new(&[&[Square::new(*kx, *ky)], &pawns[..]].concat()).unwrap(), memory);
        (returned(total), seconds)
    })
}

fn pawns(failure: &FailedCase) -> usize {
    let Input::Capture(.., pawns) = &failure.input else { panic!("{failure:?}") };
    pawns.len()
}

#[test]
fn each_known_mistake_is_found_on_a_small_case_and_named() {
    // Its rules say nothing of squares beyond 8 × 8.
    for rules in Rules::all().filter(|rules| rules.mistake != Mistake::ChessBoard) {
        let failure = judge_capture(|case, _| (rules.total(&case.position).unwrap(), 0.0)).failure.unwrap();
        assert!(pawns(&failure) <= 4, "{failure:?}");
        assert_eq!((failure.mistake, failure.after), (Some(rules.mistake), None), "{rules:?}");
    }
}

#[test]
fn a_mistake_that_explains_one_case_alone_is_not_named() {
    let greedy = Rules::all().find(|rules| rules.mistake == Mistake::Greedy).unwrap();
    let answer = |case: &SolvedCase| if case.pawns() < 4 { greedy.total(&case.position).unwrap() } else { 0 };
    assert_eq!(judge_capture(|case, _| (answer(&case), 0.0)).failure.unwrap().mistake, None);
}

#[test]
fn a_failure_is_shrunk_to_what_it_needs() {
    let needs_far_row = |case: &SolvedCase| case.pawns() > 1 && case.position.pawns.iter().any(|it| it.row > 40);
    let failure = judge_capture(|case, _| (case.total + u32::from(needs_far_row(&case)), 0.0)).failure.unwrap();
    let Input::Capture(kx, ky, pawns) = failure.input else { panic!() };
    assert_eq!(pawns.len(), 2);
    assert!(pawns.iter().all(|pawn| pawn.row.abs_diff(kx) + pawn.col.abs_diff(ky) <= 2), "{kx} {ky} {pawns:?}");

    let overflow = judge_capture(|case, _| (case.total % 128, 0.0)).failure.unwrap();
    assert!(self::pawns(&overflow) <= 7, "{overflow:?}");
}

#[test]
fn a_cache_that_outlives_its_call_is_told_apart() {
    let failure =
        judge_capture(|case, memory| (*memory.entry(case.pawns()).or_insert(case.total), 0.0)).failure.unwrap();
    assert!(matches!(failure.after, Some(Earlier { input: Some(_) })), "{failure:?}");
    assert_eq!(failure.mistake, None);
}

#[test]
fn a_program_that_is_too_slow_for_fifteen_pawns_fails() {
    let slow_from = |size, usual| judge_capture(|case, _| (case.total, if case.pawns() < size { usual } else { 99.0 }));
    for (size, usual, failing) in
        [(1, 0.0, 1), (10, 0.5, 10), (10, 3.9, 10), (12, 0.5, 12), (15, 0.0, 15), (12, 3.9, 15)]
    {
        let Verdict { slow, failure, .. } = slow_from(size, usual);
        let failure = failure.unwrap();
        assert_eq!((pawns(&failure), failure.reply), (failing, Reply::Timeout));
        assert_eq!(slow, (size > 1).then_some(CaseSize::Pawns { pawns: failing }));
    }
}

#[test]
fn a_timeout_by_chance_is_no_failure() {
    for usual in [0.0, 3.0] {
        let mut calls = 0;
        let verdict = judge_capture(|case, _| {
            calls += 1;
            match calls {
                5 => (case.total, 4.1),
                6 => (case.total, usual),
                _ => (case.total, 0.0),
            }
        });
        assert!(verdict.failure.is_none(), "{verdict:?}");
    }
}

#[test]
fn earlier_calls_are_blamed_only_if_they_fail_it_every_time() {
    let mut calls = 0;
    let by_chance = judge_capture(|case, _| {
        calls += 1;
        (case.total + u32::from([5, 8].contains(&calls)), 0.0)
    });
    assert!(matches!(by_chance.failure, Some(FailedCase { after: None, unsteady: true, .. })), "{by_chance:?}");

    let hangs = judge_capture(|case, memory| (case.total, if memory.insert(0, 0).is_some() { 99.0 } else { 0.0 }));
    assert!(matches!(hangs.failure, Some(FailedCase { after: Some(_), reply: Reply::Timeout, .. })), "{hangs:?}");
}

fn judge_whole(size: Option<(usize, usize)>, template: &str, print: impl Fn(&[i32]) -> String) -> Verdict {
    let whole = Some(Whole { size, template: template.into(), starved: false });
    judge(Plan { whole, ..plan(Task::Tour) }, |input, _| {
        let Input::Run { stdin, .. } = input else { panic!("{input:?}") };
        let numbers: Vec<i32> = stdin.split_whitespace().map(|it| it.parse().unwrap()).collect();
        (Reply::Printed { text: print(&numbers) }, 0.0)
    })
}

fn grid(side: i32, row: i32, col: i32, first: i32) -> String {
    let line = |steps: &Vec<i32>| steps.iter().map(|step| format!("{:3}", step + first)).collect::<String>() + "\n";
    crate::tour_of_knight(side as usize, side as usize, row, col).unwrap().iter().map(line).collect()
}

#[test]
fn a_whole_program_runs_for_each_start_that_it_can_be_told() {
    let outcome = |verdict: Verdict| (verdict.cases, verdict.failure.is_none());
    let five = Some((5, 5));
    assert_eq!(outcome(judge_whole(five, "{n}\\n{r1} {c1}", |it| grid(it[0], it[1] - 1, it[2] - 1, 1))), (13, true));
    assert_eq!(outcome(judge_whole(None, "{r} {c}", |it| grid(8, it[0], it[1], 0))), (64, true));
    assert_eq!(outcome(judge_whole(None, "{r} {c}", |it| grid(8, it[1], it[0], 0))), (2, false));
    assert_eq!(outcome(judge_whole(five, "{n}", |it| grid(it[0], 2, 2, 0))), (1, true));
    assert_eq!(outcome(judge_whole(five, "", |_| grid(6, 2, 2, 0))), (1, false));
    assert_eq!(judge_whole(Some((4, 4)), "{r} {c}", |_| unreachable!()).cases, 0);
}

#[test]
fn a_slow_program_gets_the_forecast_for_its_order_of_moves() {
    let textbook = |code: &str| {
        let plan = Plan { code: code.into(), whole: Some(Whole::default()), ..plan(Task::Tour) };
        judge(plan, |_, _| (Reply::Timeout, 99.0)).failure.unwrap().textbook.map(|it| (it.placed, it.exact))
    };
    let tables = "dx = [2, 1, -1, -2, -2, -1, 1, 2]\ndy = [1, 2, 2, 1, -1, -2, -2, -1]";
    assert_eq!((textbook(tables), textbook("while True: pass")), (Some((8_250_733.0, true)), None));
}

#[test]
fn the_last_board_that_is_printed_is_the_answer() {
    let passes = |text: String| judge_whole(None, "", |_| text.clone()).failure.is_none();
    let (right, unfinished) = (grid(6, 0, 0, 1), grid(6, 0, 0, 1).replace("36", " 0"));
    for before in ["", "Row (1-6)? Column (1-6)? ", "Size > ", "请输入起点", &format!("{unfinished}\n")] {
        assert!(passes(format!("{before}{right}Found in 3 ms\n")), "{before}");
    }
    assert!(passes(right.lines().map(|row| format!("*{row} *\n")).collect()));
    for wrong in [&format!("{right}\n{unfinished}"), &right.replace("36", " x"), "No solution", "1", ""] {
        assert!(!passes(wrong.into()), "{wrong}");
    }
}

#[test]
fn any_valid_tour_passes_and_nothing_else() {
    let judge_tour = |answer: fn(usize, usize, i32, i32) -> Reply| {
        judge(plan(Task::Tour), |input, _| match *input {
            Input::Tour(m, n, r, c) => (answer(m, n, r, c), 0.0),
            _ => panic!("{input:?}"),
        })
    };
    fn mirrored(m: usize, n: usize, r: i32, c: i32) -> Vec<Vec<i32>> {
        crate::tour_of_knight(m, n, m as i32 - 1 - r, c).unwrap().into_iter().rev().collect()
    }
    let verdict = judge_tour(|m, n, r, c| returned(mirrored(m, n, r, c)));
    assert_eq!((verdict.cases, verdict.failure.is_none()), (46, true));
    let printed = |m, n, r, c| Reply::Printed {
        text: format!("{:?}", mirrored(m, n, r, c)).replace("], [", "\n").replace(['[', ']', ','], ""),
    };
    assert!(judge_tour(printed).failure.is_none());

    let swapped = judge_tour(|m, n, r, c| returned(mirrored(n, m, c, r))).failure.unwrap();
    assert!(matches!((swapped.input, swapped.expected), (Input::Tour(3, 4, ..), Some(Expected::Board(_)))));
    assert!(judge_tour(|m, n, r, c| returned(mirrored(m, n, r, c).concat())).failure.is_some());
    assert!(judge_tour(|m, n, _, _| returned(mirrored(m, n, 0, 0))).failure.is_some());
}

#[test]
fn a_list_of_moves_may_count_from_one_or_name_chess_squares() {
    let passes = |name: fn(i32, i32) -> String| {
        let print = |it: &[i32]| {
            let tour = crate::tour::tour_from(6, 6, Square::new(it[0], it[1])).unwrap();
            tour.path().map(|it| name(it.row, it.col)).collect::<Vec<_>>().join(" -> ")
        };
        ["{r} {c}", "0 1"]
            .map(|template| judge_whole(Some((6, 6)).filter(|_| template != "0 1"), template, print).failure.is_none())
    };
    assert_eq!(passes(|row, col| format!("({}, {})", row + 1, col + 1)), [true, true]);
    assert_eq!(passes(|row, col| format!("({}, {})", col + 1, row + 1)), [false, true]);
    assert_eq!(passes(|row, col| format!("{}{}", (b'a' + col as u8) as char, row + 1)), [true, true]);
}

#[test]
fn the_cases_to_try_by_hand_are_few() {
    for task in [Task::Capture, Task::Tour] {
        let cases = small_cases(task);
        assert!((4..=8).contains(&cases.len()), "{cases:?}");
    }
}
