//! What a test finds.

use serde::Serialize;
use tsify::Tsify;

use super::textbook::Textbook;
use super::trial::Case;
use super::{CaseSize, Input, Reply};
use crate::judge::mistakes::Mistake;
use crate::tour::check::Attempt;

#[derive(Debug)]
pub struct Verdict {
    /// How many cases were tried, up to the first that failed.
    pub cases: usize,
    /// The size at which a program that was right until then took too long.
    pub slow: Option<CaseSize>,
    pub failure: Option<FailedCase>,
}

#[derive(Debug, Serialize, Tsify)]
pub struct FailedCase {
    pub input: Input,
    pub reply: Reply,
    /// The time that the call was given.
    pub seconds: f64,
    pub expected: Option<Expected>,
    /// Present if the case passes in a fresh start, and fails after other calls.
    pub after: Option<Earlier>,
    /// Whether it passed when it was asked again, and no earlier call is to blame.
    pub unsteady: bool,
    /// The known mistake that explains every answer of the program.
    pub mistake: Option<Mistake>,
    pub textbook: Option<Textbook>,
    /// A wrong tour, as it was read.
    #[serde(skip)]
    pub attempt: Option<Attempt>,
}

impl FailedCase {
    pub(super) fn new(case: &impl Case, reply: Reply) -> FailedCase {
        let (input, seconds) = (case.input(), case.seconds());
        FailedCase {
            input,
            reply,
            seconds,
            expected: None,
            after: None,
            unsteady: false,
            mistake: None,
            textbook: None,
            attempt: None,
        }
    }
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
