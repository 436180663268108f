use std::collections::HashMap;
use std::convert::Infallible;
use std::task::{Context, Poll, Waker};

use super::cases::SolvedCase;
use super::verdict::{Earlier, Expected, FailedCase};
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

fn judge(task: Task, answer: impl FnMut(&Input, &mut HashMap<usize, u32>) -> (Reply, f64)) -> Verdict {
    let mut fake = Fake { answer, memory: HashMap::new(), clock: 0.0 };
    let polled = std::pin::pin!(test(task, &mut fake)).poll(&mut Context::from_waker(Waker::noop()));
    let Poll::Ready(Ok(verdict)) = polled else { unreachable!("the program never waits") };
    assert!(fake.clock < 60.0, "{} s", fake.clock);
    verdict
}

fn returned(value: impl std::fmt::Debug) -> Reply {
    Reply::Returned { text: format!("{value:?}") }
}

fn judge_capture(mut answer: impl FnMut(SolvedCase, &mut HashMap<usize, u32>) -> (u32, f64)) -> Verdict {
    judge(Task::Capture, |input, memory| {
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
fn slowness_fails_only_up_to_ten_pawns() {
    let slow_from = |size, usual| judge_capture(|case, _| (case.total, if case.pawns() < size { usual } else { 99.0 }));
    let verdict = slow_from(12, 0.5);
    assert_eq!((verdict.slow, verdict.failure.is_none()), (Some(CaseSize::Pawns { pawns: 12 }), true));
    for (size, usual) in [(1, 0.0), (10, 0.5), (10, 3.9)] {
        let failure = slow_from(size, usual).failure.unwrap();
        assert_eq!((pawns(&failure), failure.reply), (size, Reply::Timeout));
    }
}

#[test]
fn any_valid_tour_passes_and_nothing_else() {
    let judge_tour = |answer: fn(usize, usize, i32, i32) -> Reply| {
        judge(Task::Tour, |input, _| match *input {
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
    assert!(matches!((swapped.input, swapped.expected), (Input::Tour(3, 4, ..), Expected::Board(_))));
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
