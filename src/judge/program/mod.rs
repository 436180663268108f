//! Tests a solution of LeetCode 3283 or 2664, or a program that prints a tour.
//! The page and the command run it; every decision is made here.

mod capture;
mod cases;
mod naming;
mod printed;
mod shrink;
#[cfg(test)]
mod tests;
mod textbook;
mod tour;
mod trial;
mod verdict;
mod whole;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub use cases::total_in;
pub use verdict::{FailedCase, Verdict};

use crate::Square;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Task {
    Capture,
    Tour,
}

/// How a program is to be tested.
#[derive(Debug, Deserialize, Tsify)]
pub struct Plan {
    pub task: Task,
    /// Searched for its table of moves, if it is too slow.
    #[serde(default)]
    pub code: String,
    /// Whether a returned tour may have any form that a printed one may, and count from 1.
    #[serde(default)]
    pub lenient: bool,
    /// For a program that is run whole, and prints a tour.
    #[tsify(optional, type = "Whole | undefined")]
    pub whole: Option<whole::Whole>,
}

/// The arguments of `maxMoves` or `tourOfKnight`, or one run of a whole program.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(untagged)]
pub enum Input {
    Capture(i32, i32, Vec<Square>),
    Tour(usize, usize, i32, i32),
    Run { stdin: String, size: Option<(usize, usize)>, start: Option<Square> },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(untagged)]
pub enum CaseSize {
    Pawns { pawns: usize },
    Board { rows: usize, cols: usize },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Stage {
    Trying { size: CaseSize, share: f64 },
    Running,
    Confirming,
    Shrinking,
    Naming,
}

#[derive(Clone, Debug, Serialize, Tsify)]
pub struct Call {
    pub input: Input,
    /// Whether the program must start afresh, with nothing kept from earlier calls.
    pub fresh: bool,
    pub seconds: f64,
    pub stage: Stage,
}

/// A `line` counts from 1 in the user's text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Reply {
    /// What a function returned: JSON, where the value has such a form.
    Returned {
        text: String,
    },
    /// What a whole program wrote.
    Printed {
        text: String,
    },
    Crashed {
        message: String,
        #[tsify(optional, type = "number | undefined")]
        line: Option<u32>,
    },
    TooDeep {
        #[tsify(optional, type = "number | undefined")]
        line: Option<u32>,
    },
    OutOfMemory {
        #[tsify(optional, type = "number | undefined")]
        line: Option<u32>,
    },
    Timeout,
    Unbuilt {
        message: String,
        #[tsify(optional, type = "number | undefined")]
        line: Option<u32>,
    },
}

pub trait Program {
    /// Why a test is given up, such as that the user stopped it.
    type Error;

    async fn call(&mut self, call: Call) -> Result<Reply, Self::Error>;

    /// The time since the test began.
    fn seconds(&self) -> f64;
}

pub async fn test<P: Program>(plan: Plan, program: P) -> Result<Verdict, P::Error> {
    let mut trial = trial::Trial::new(program);
    let mut verdict = match (plan.task, plan.whole) {
        (Task::Capture, _) => capture::test(&mut trial).await,
        (Task::Tour, None) => tour::test(&mut trial, tour::cases(plan.lenient)).await,
        (Task::Tour, Some(whole)) => tour::test(&mut trial, whole.cases()).await,
    }?;
    if let Some(failure @ FailedCase { reply: Reply::Timeout, after: None, .. }) = &mut verdict.failure {
        failure.textbook = textbook::forecast(&plan.code, &failure.input);
    }
    Ok(verdict)
}

/// A few telling cases, for someone who runs the program by hand.
pub fn small_cases(task: Task) -> Vec<Input> {
    match task {
        Task::Capture => capture::small_cases(),
        Task::Tour => tour::small_cases(),
    }
}
