//! Tests a tour's program. Any valid tour of the right size and start will do.

use super::answer::Answer;
use super::outcome::{Expected, FailedCase, Outcome};
use super::printed::{printed_answer, returned_board};
use super::protocol::{CaseSize, Input, Observation, Program, Reply, Stage};
use super::trial::{Case, Limits, Trial};
use crate::Square;
use crate::board::Board;
use crate::tour::check::Asked;

/// LeetCode's limit.
const MAX_SIDE: usize = 5;
/// The values by which a function says that it found no tour.
const NOTHING: [&str; 5] = ["None", "null", "[]", "False", "false"];

pub struct TourCase {
    pub input: Input,
    pub asked: Asked,
    /// One right answer, if the size is known.
    pub board: Option<Vec<Vec<i32>>>,
    pub limits: Limits,
}

/// Each start that has a tour, with one such tour as a board of steps.
pub fn starts(rows: usize, cols: usize) -> impl Iterator<Item = (Square, Vec<Vec<i32>>)> {
    let with_tour = move |start: Square| Some((start, crate::tour_of_knight(rows, cols, start.row, start.col).ok()?));
    Board { rows, cols }.squares().filter_map(with_tour)
}

/// Every input of LeetCode 2664, from the smallest board up.
fn cases(lenient: bool) -> Vec<TourCase> {
    let mut sizes: Vec<_> = (1..=MAX_SIDE).flat_map(|m| (1..=MAX_SIDE).map(move |n| (m, n))).collect();
    sizes.sort_by_key(|(rows, cols)| rows * cols);
    let on_board = |size @ (rows, cols): (usize, usize)| {
        starts(rows, cols).map(move |(start, board)| TourCase {
            input: Input::Tour(rows, cols, start.row, start.col),
            asked: Asked { size: Some(size), start: Some(start), from_zero: !lenient, ..Asked::default() },
            board: Some(board),
            // Plain backtracking takes millions of steps from some squares of the largest board.
            limits: Limits::patient(if size == (MAX_SIDE, MAX_SIDE) { 12.0 } else { 4.0 }),
        })
    };
    sizes.into_iter().flat_map(on_board).collect()
}

impl Case for TourCase {
    fn input(&self) -> Input {
        self.input.clone()
    }

    fn limits(&self) -> Limits {
        self.limits
    }

    /// LeetCode's function must return a board of whole numbers. Any other tour may have any form that the text reader
    /// accepts.
    fn answer(&self, seen: &Observation) -> Answer {
        match &seen.reply {
            Reply::Returned { text } if self.asked.from_zero => returned_board(text, self.asked),
            Reply::Returned { text } if NOTHING.contains(&text.as_str()) => Answer::NoTour,
            Reply::Returned { text } => printed_answer(text, false, self.asked),
            _ => printed_answer(&seen.printed, seen.is_cut, self.asked),
        }
    }
}

pub async fn test_function<P: Program>(trial: &mut Trial<P>, lenient: bool) -> Result<Outcome, P::Error> {
    let cases = cases(lenient);
    let count = cases.len();
    test(trial, cases.into_iter(), count).await
}

/// Runs the cases until one fails. `count`, an upper bound on their number, is for reporting progress.
pub async fn test<P: Program>(
    trial: &mut Trial<P>,
    cases: impl Iterator<Item = TourCase>,
    count: usize,
) -> Result<Outcome, P::Error> {
    let mut outcome = Outcome::default();
    for case in cases {
        let size = case.asked.size.map(|(rows, cols)| CaseSize::Board { rows, cols });
        if trial.is_late() {
            return Ok(Outcome { slow: size, ..outcome });
        }
        let share = outcome.passed as f64 / count as f64;
        trial.stage = size.filter(|_| count > 1).map_or(Stage::Running, |size| Stage::Trying { size, share });
        if let Some(failure) = trial.check(&case).await? {
            let failure = FailedCase { expected: case.board.map(Expected::Board), ..failure };
            return Ok(Outcome { failure: Some(failure), ..outcome });
        }
        outcome.passed += 1;
        // Any function that makes a board passes on one square.
        outcome.is_proven |= case.asked.size != Some((1, 1));
    }
    Ok(outcome)
}

/// One start on each board but the smallest, off the diagonal, to try by hand.
pub fn small_cases() -> Vec<Input> {
    let mut cases = cases(false);
    cases.retain(|case| matches!(case.input, Input::Tour(rows, _, row, col) if row != col || rows == 1));
    cases.dedup_by_key(|case| case.asked.size);
    cases.iter().map(Case::input).collect()
}
