//! What a program's value or output amounts to.

use crate::tour::check::{Attempt, Steps, without_return};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    Right,
    WrongTotal(i64),
    WrongTour(Attempt),
    /// The program says that there is no tour, or gives a board without a move, though a tour exists.
    NoTour,
    /// A function's value is not of the type that LeetCode asks for, such as `inf` or `None`.
    WrongType,
    /// Nothing was found that is surely meant as the answer.
    Unclear,
}

impl Answer {
    /// Whether the answer is a finished tour, right or wrong.
    pub fn has_every_step(&self) -> bool {
        match self {
            Answer::WrongTour(attempt) => is_complete(attempt),
            other => *other == Answer::Right,
        }
    }
}

/// Whether the attempt has a step for each square. A grid must have each number once.
pub fn is_complete(attempt: &Attempt) -> bool {
    match &attempt.steps {
        Steps::Grid { cells, first } => {
            let mut numbers = cells.clone();
            numbers.sort_unstable();
            numbers.into_iter().zip(i32::from(*first)..).all(|(number, step)| number == step)
        }
        Steps::List { squares, .. } => without_return(squares).len() == attempt.rows * attempt.cols,
    }
}
