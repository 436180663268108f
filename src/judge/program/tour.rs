//! Tests a tour's program. Any valid tour of the right size and start will do.

use super::printed::{is_valid, read_printed};
use super::trial::{Case, Trial};
use super::verdict::{Expected, FailedCase};
use super::{CaseSize, Input, Program, Reply, Stage, Verdict};
use crate::Square;
use crate::board::Board;
use crate::tour::check::{Asked, Attempt, Steps};

/// LeetCode's limit.
const LONGEST_SIDE: usize = 5;

pub struct TourCase {
    pub input: Input,
    pub asked: Asked,
    /// One right answer, if the size is known.
    pub board: Option<Vec<Vec<i32>>>,
    pub seconds: f64,
}

/// Each start that has a tour, with one.
pub fn starts(rows: usize, cols: usize) -> impl Iterator<Item = (Square, Vec<Vec<i32>>)> {
    let with_tour = move |start: Square| Some((start, crate::tour_of_knight(rows, cols, start.row, start.col).ok()?));
    Board { rows, cols }.squares().filter_map(with_tour)
}

/// Every input of LeetCode 2664, from the smallest board up.
pub fn cases(lenient: bool) -> Vec<TourCase> {
    let mut sizes: Vec<_> = (1..=LONGEST_SIDE).flat_map(|m| (1..=LONGEST_SIDE).map(move |n| (m, n))).collect();
    sizes.sort_by_key(|(rows, cols)| rows * cols);
    let on_board = |size @ (rows, cols): (usize, usize)| {
        starts(rows, cols).map(move |(start, board)| TourCase {
            input: Input::Tour(rows, cols, start.row, start.col),
            asked: Asked { size: Some(size), start: Some(start), from_zero: !lenient, ..Asked::default() },
            board: Some(board),
            // Plain backtracking takes millions of steps from some squares of the largest board.
            seconds: if size == (LONGEST_SIDE, LONGEST_SIDE) { 12.0 } else { 4.0 },
        })
    };
    sizes.into_iter().flat_map(on_board).collect()
}

impl TourCase {
    /// LeetCode's function must return a board of whole numbers. Any other tour may have any form that pastes.
    fn read(&self, reply: &Reply) -> Option<Attempt> {
        let is_rows = |text: &str| {
            text.starts_with("[[")
                && !text.starts_with("[[[")
                && text.bytes().all(|byte| byte.is_ascii_digit() || b"[]-, ".contains(&byte))
        };
        match reply {
            Reply::Returned { text } if self.asked.from_zero => {
                read_printed(text, self.asked).filter(|it| is_rows(text) && matches!(it.steps, Steps::Grid { .. }))
            }
            Reply::Returned { text } | Reply::Printed { text } => read_printed(text, self.asked),
            _ => None,
        }
    }
}

impl Case for TourCase {
    fn input(&self) -> Input {
        self.input.clone()
    }

    fn seconds(&self) -> f64 {
        self.seconds
    }

    fn accepts(&self, reply: &Reply) -> bool {
        self.read(reply).as_ref().is_some_and(is_valid)
    }
}

pub async fn test<P: Program>(trial: &mut Trial<P>, cases: Vec<TourCase>) -> Result<Verdict, P::Error> {
    let count = cases.len();
    for (done, case) in cases.into_iter().enumerate() {
        let size = case.asked.size.map(|(rows, cols)| CaseSize::Board { rows, cols });
        if trial.is_late() {
            return Ok(Verdict { cases: done, slow: size, failure: None });
        }
        let share = done as f64 / count as f64;
        trial.stage = size.filter(|_| count > 1).map_or(Stage::Running, |size| Stage::Trying { size, share });
        if let Some(failure) = trial.check(&case).await? {
            let attempt = case.read(&failure.reply);
            let failure = FailedCase { expected: case.board.map(Expected::Board), attempt, ..failure };
            return Ok(Verdict { cases: done + 1, slow: None, failure: Some(failure) });
        }
    }
    Ok(Verdict { cases: count, slow: None, failure: None })
}

/// One start on each board but the smallest, off the diagonal, to try by hand.
pub fn small_cases() -> Vec<Input> {
    let mut cases = cases(false);
    cases.retain(|case| matches!(case.input, Input::Tour(rows, _, row, col) if row != col || rows == 1));
    cases.dedup_by_key(|case| case.asked.size);
    cases.iter().map(Case::input).collect()
}
