//! Tests `tourOfKnight` on every input of LeetCode 2664. Any valid tour of the right size and start will do.

use super::trial::{Case, Trial};
use super::verdict::{Expected, FailedCase};
use super::{CaseSize, Input, Program, Reply, Stage, Verdict};
use crate::Square;
use crate::board::Board;
use crate::text::{Entry, read_tour};

/// LeetCode's limit.
const LONGEST_SIDE: usize = 5;

struct TourCase {
    start: Square,
    /// One right answer.
    board: Vec<Vec<i32>>,
}

/// From the smallest board up.
fn cases() -> Vec<TourCase> {
    let sizes = (1..=LONGEST_SIDE).flat_map(|rows| (1..=LONGEST_SIDE).map(move |cols| (rows, cols)));
    let on_board = |(rows, cols): (usize, usize)| {
        Board { rows, cols }.squares().filter_map(move |start| {
            Some(TourCase { start, board: crate::tour_of_knight(rows, cols, start.row, start.col).ok()? })
        })
    };
    let mut cases: Vec<TourCase> = sizes.flat_map(on_board).collect();
    cases.sort_by_key(TourCase::area);
    cases
}

impl TourCase {
    fn sides(&self) -> (usize, usize) {
        (self.board.len(), self.board[0].len())
    }

    fn area(&self) -> usize {
        self.sides().0 * self.sides().1
    }

    /// A function must return a board of whole numbers. A whole program may print one in any form that pastes.
    fn read(&self, reply: &Reply) -> Option<Entry> {
        let ((m, n), Square { row, col }) = (self.sides(), self.start);
        let read = |text: &str| read_tour(&format!("m = {m}, n = {n}, r = {row}, c = {col}\nOutput:\n{text}")).ok();
        let is_rows = |text: &str| {
            text.starts_with("[[")
                && !text.starts_with("[[[")
                && text.bytes().all(|byte| byte.is_ascii_digit() || b"[]-, ".contains(&byte))
        };
        match reply {
            Reply::Returned { text } if is_rows(text) => read(text).filter(Entry::is_grid),
            Reply::Printed { text } => read(text),
            _ => None,
        }
    }
}

impl Case for TourCase {
    fn input(&self) -> Input {
        Input::Tour(self.sides().0, self.sides().1, self.start.row, self.start.col)
    }

    /// Plain backtracking takes millions of steps from some squares of the largest board.
    fn seconds(&self) -> f64 {
        if self.area() < LONGEST_SIDE * LONGEST_SIDE { 4.0 } else { 12.0 }
    }

    fn accepts(&self, reply: &Reply) -> bool {
        self.read(reply).is_some_and(|entry| entry.report.fault.is_none())
    }
}

pub async fn test<P: Program>(trial: &mut Trial<P>) -> Result<Verdict, P::Error> {
    let cases = cases();
    let count = cases.len();
    for (done, case) in cases.into_iter().enumerate() {
        let (rows, cols) = case.sides();
        let size = CaseSize::Board { rows, cols };
        if trial.is_late() {
            return Ok(Verdict { cases: done, slow: Some(size), failure: None });
        }
        trial.stage = Stage::Trying { size, share: done as f64 / count as f64 };
        let reply = trial.ask(&case, false).await?;
        if !case.accepts(&reply) {
            let (reply, after) = trial.isolate(&case, reply).await?;
            let (input, seconds, attempt) = (case.input(), case.seconds(), case.read(&reply).map(|it| it.attempt));
            let expected = Expected::Board(case.board);
            let failure = FailedCase { input, reply, seconds, expected, after, mistake: None, attempt };
            return Ok(Verdict { cases: done + 1, slow: None, failure: Some(failure) });
        }
    }
    Ok(Verdict { cases: count, slow: None, failure: None })
}

/// One start on each board but the smallest, off the diagonal, to try by hand.
pub fn small_cases() -> Vec<Input> {
    let mut cases = cases();
    cases.retain(|case| case.start.row != case.start.col || case.area() == 1);
    cases.dedup_by_key(|case| case.sides());
    cases.iter().map(Case::input).collect()
}
