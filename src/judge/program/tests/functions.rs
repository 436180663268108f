//! Tests of how the judge treats a function with LeetCode's signature.

use super::*;
use crate::Square;
use crate::judge::mistakes::{Mistake, Rules};
use crate::judge::program::cases::SolvedCase;
use crate::judge::program::outcome::{Earlier, Expected};
use crate::judge::program::verdict::Doubt;

fn returned(value: impl std::fmt::Debug) -> Observation {
    silently(Reply::Returned { text: format!("{value:?}") })
}

fn case_of(call: &Call) -> SolvedCase {
    let Input::Capture(kx, ky, pawns) = &call.input else { panic!("{call:?}") };
    SolvedCase::new(&[&[Square::new(*kx, *ky)], &pawns[..]].concat()).unwrap()
}

fn judge_totals(mut answer: impl FnMut(SolvedCase, &mut Memory) -> (u32, f64)) -> (Verdict, Outcome) {
    judge(plan(Task::Capture), |call, memory| {
        let (total, seconds) = answer(case_of(call), memory);
        (returned(total), seconds)
    })
}

fn judge_capture(answer: impl FnMut(SolvedCase, &mut Memory) -> (u32, f64)) -> Outcome {
    judge_totals(answer).1
}

fn pawns(failure: &FailedCase) -> usize {
    let Input::Capture(.., pawns) = &failure.input else { panic!("{failure:?}") };
    pawns.len()
}

#[test]
fn each_known_mistake_is_found_on_a_small_case_and_named() {
    // `ChessBoard` gives no total for squares beyond 8 × 8.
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
    let slow_from = |size, usual| judge_totals(|case, _| (case.total, if case.pawns() < size { usual } else { 99.0 }));
    for (size, usual, expected) in
        [(1, 0.0, Verdict::NeverEnded), (10, 0.4, Verdict::TooSlow), (15, 0.0, Verdict::TooSlow)]
    {
        let (verdict, Outcome { slow, failure, .. }) = slow_from(size, usual);
        assert_eq!((verdict, pawns(&failure.unwrap())), (expected, size));
        assert_eq!(slow, (size > 1).then_some(CaseSize::Pawns { pawns: size }));
    }
}

#[test]
fn however_slow_it_is_a_right_program_is_never_failed_and_a_wrong_one_never_passes() {
    for seconds in [0.02, 0.2, 0.5, 1.5, 3.9] {
        let expected = if seconds <= 0.5 { Verdict::Passed } else { Verdict::None { doubt: Doubt::Untried } };
        assert_eq!(judge_totals(|case, _| (case.total, seconds)).0, expected, "{seconds}");
        assert_ne!(judge_totals(|case, _| (case.total + u32::from(case.pawns() == 13), seconds)).0, Verdict::Passed);
        for rules in Rules::all() {
            let (verdict, _) = judge_totals(|case, _| (rules.total(&case.position).unwrap_or(0), seconds));
            assert_ne!(verdict, Verdict::Passed, "{rules:?} at {seconds}");
        }
    }
}

#[test]
fn what_lies_outside_the_code_is_not_held_against_it() {
    let unbuilt = |message: &str| Reply::Unbuilt { message: message.into(), line: Some(3) };
    let verdict = |reply: Reply| judge(plan(Task::Capture), |_, _| (silently(reply.clone()), 0.0)).0;
    for (reply, doubt) in [
        (crash("ModuleNotFoundError: No module named 'numpy'"), Doubt::Lacking),
        (crash("PermissionError: [Errno 13] Permission denied"), Doubt::Lacking),
        (crash("AttributeError: 'int' object has no attribute 'bit_count'"), Doubt::OtherVersion),
        (unbuilt("cannot find symbol: variable IO"), Doubt::Lacking),
        (Reply::Uncalled { message: String::new() }, Doubt::Uncalled),
        (Reply::Lost, Doubt::Lost),
    ] {
        assert_eq!(verdict(reply), Verdict::None { doubt });
    }
    assert_eq!(verdict(crash("IndexError: list index out of range")), Verdict::Crashed);
    assert_eq!(verdict(unbuilt("cannot find symbol: variable total")), Verdict::Unbuilt);
}

#[test]
fn a_function_that_was_picked_by_its_parameters_must_behave_like_a_solution() {
    let verdicts = |answer: fn(u32) -> Observation| {
        [FunctionChoice::Declared, FunctionChoice::Likely, FunctionChoice::Doubtful].map(|choice| {
            is_blame(judge(Plan { choice, ..plan(Task::Capture) }, |call, _| (answer(case_of(call).total), 0.0)).0)
        })
    };
    assert_eq!(verdicts(|_| silently(crash("TypeError"))), [true, false, false]);
    assert_eq!(verdicts(|_| returned(true)), [true, false, false]);
    assert_eq!(verdicts(|_| returned(1)), [true, true, false]);
    assert_eq!(verdicts(|total| returned(total.min(40))), [true, true, true]);
}

#[test]
fn a_failure_has_what_its_own_call_printed() {
    let plan = Plan { code: CodeFacts { prints: true, ..CodeFacts::default() }, ..plan(Task::Capture) };
    let (_, outcome) = judge(plan, |call, _| {
        let printed = if call.listens { format!("{:?}", call.input) } else { String::new() };
        (Observation { printed, ..returned(case_of(call).total.min(20)) }, 0.0)
    });
    let failure = outcome.failure.unwrap();
    assert_eq!(failure.seen.printed, format!("{:?}", failure.input));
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
    let failure = hangs.failure.unwrap();
    assert!(failure.after.is_some() && failure.seen.reply == Reply::Timeout, "{failure:?}");
}

#[test]
fn any_valid_tour_passes_and_nothing_else() {
    let judge_tour = |answer: fn(usize, usize, i32, i32) -> Observation| {
        let (_, outcome) = judge(plan(Task::Tour), |call, _| match call.input {
            Input::Tour(m, n, r, c) => (answer(m, n, r, c), 0.0),
            _ => panic!("{call:?}"),
        });
        outcome
    };
    fn mirrored(m: usize, n: usize, r: i32, c: i32) -> Vec<Vec<i32>> {
        crate::tour_of_knight(m, n, m as i32 - 1 - r, c).unwrap().into_iter().rev().collect()
    }
    let verdict = judge_tour(|m, n, r, c| returned(mirrored(m, n, r, c)));
    assert_eq!((verdict.passed, verdict.failure.is_none()), (46, true));
    let printed = |m, n, r, c| Observation {
        printed: format!("{:?}", mirrored(m, n, r, c)).replace("], [", "\n").replace(['[', ']', ','], ""),
        ..silently(Reply::Ended)
    };
    assert!(judge_tour(printed).failure.is_none());

    let swapped = judge_tour(|m, n, r, c| returned(mirrored(n, m, c, r))).failure.unwrap();
    assert!(matches!((swapped.input, swapped.expected), (Input::Tour(3, 4, ..), Some(Expected::Board(_)))));
    assert!(judge_tour(|m, n, r, c| returned(mirrored(m, n, r, c).concat())).failure.is_some());
    assert!(judge_tour(|m, n, _, _| returned(mirrored(m, n, 0, 0))).failure.is_some());
}

#[test]
fn the_cases_to_try_by_hand_are_few() {
    for task in [Task::Capture, Task::Tour] {
        let cases = small_cases(task);
        assert!((4..=8).contains(&cases.len()), "{cases:?}");
    }
}
