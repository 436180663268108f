//! What a test finds.

use serde::Serialize;
use tsify::Tsify;

use super::{CaseSize, Input, Reply};
use crate::judge::mistakes::Mistake;
use crate::tour::check::Attempt;

#[derive(Debug)]
pub struct Verdict {
    /// How many cases were tried, up to the first that failed.
    pub cases: usize,
    /// The size from which a program that is otherwise right took too long to be tested.
    pub slow: Option<CaseSize>,
    pub failure: Option<FailedCase>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct FailedCase {
    pub input: Input,
    pub reply: Reply,
    /// The time that the call was given.
    pub seconds: f64,
    pub expected: Expected,
    /// Present if the case passes in a fresh start.
    pub after: Option<Earlier>,
    /// The known mistake that explains every answer of the program.
    pub mistake: Option<Mistake>,
    /// A wrong tour, as it was read.
    #[serde(skip)]
    pub attempt: Option<Attempt>,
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
