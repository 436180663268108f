//! How far a program came through its cases. Whether it is to blame is for `verdict` to say.

use serde::Serialize;
use tsify::Tsify;

use super::answer::Answer;
use super::protocol::{CaseSize, Input, Observation};
use super::textbook::Textbook;
use crate::board::Leap;
use crate::judge::mistakes::Mistake;

#[derive(Debug, Default)]
pub struct Outcome {
    pub passed: usize,
    /// Whether the program passed a case that one with another purpose would hardly pass by chance.
    pub is_proven: bool,
    /// The size at which a program that was right until then took too long, for one case or for all that were left.
    pub slow: Option<CaseSize>,
    pub failure: Option<FailedCase>,
}

/// The first case that did not pass.
#[derive(Debug, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FailedCase {
    pub input: Input,
    pub seen: Observation,
    #[serde(skip)]
    pub answer: Answer,
    /// The time that the call was given.
    pub seconds: f64,
    pub expected: Option<Expected>,
    /// Present if the case passes in a fresh start, and fails after other calls.
    pub after: Option<Earlier>,
    /// Whether the case passed when it was asked again, with no earlier call to blame.
    pub unsteady: bool,
    /// The known mistake that explains every answer of the program.
    pub mistake: Option<Mistake>,
    pub textbook: Option<Textbook>,
    /// The one leap that the code's table of moves lacks.
    pub lacking_leap: Option<Leap>,
}

/// The right total, or one right board.
#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(untagged)]
pub enum Expected {
    Total(u32),
    Board(Vec<Vec<i32>>),
}

/// What must come before a case for it to fail.
#[derive(Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Earlier {
    /// The one call that is enough, if there is one.
    pub input: Option<Input>,
}
