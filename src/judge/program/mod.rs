//! Tests a solution of LeetCode 3283 or 2664, or a program that prints a tour.
//!
//! The page and the command only run the program and report what they see, as an [`Observation`] (`protocol`).
//! Everything else is decided here:
//!
//! 1. A `plan` says what is tested. `capture`, `tour` or `whole` then gives the program cases until one fails.
//! 2. `trial` makes each call, and repeats a failing one to be sure of it. `cases` and `printed` read the reply as an
//!    `answer`.
//! 3. `shrink` makes a failing capture case smaller, and `naming` looks for a known mistake behind it.
//! 4. `verdict` alone decides what the `outcome` means, with `surroundings` to recognise failures that are not the
//!    program's fault. For a timeout, `textbook` adds what a plain search would cost.

mod answer;
mod capture;
mod cases;
mod naming;
mod outcome;
mod plan;
mod printed;
mod protocol;
mod shrink;
mod surroundings;
#[cfg(test)]
mod tests;
mod textbook;
mod tour;
mod trial;
mod verdict;
mod whole;

pub use answer::Answer;
pub use outcome::{FailedCase, Outcome};
pub use plan::{Plan, Task};
pub use protocol::{Call, CaseSize, Input, Observation, Program};
pub use verdict::Verdict;

use protocol::Reply;
use trial::Trial;

use crate::text::moves::lacking_leap;

pub async fn test<P: Program>(plan: Plan, program: P) -> Result<(Verdict, Outcome), P::Error> {
    let mut trial = Trial::new(program, plan.command.clone());
    let mut outcome = match (plan.task, &plan.whole) {
        (Task::Capture, _) => capture::test(&mut trial).await,
        (Task::Tour, None) => tour::test_function(&mut trial, plan.lenient).await,
        (Task::Tour, Some(whole)) => whole::test(&mut trial, whole, &plan.command).await,
    }?;
    let verdict = verdict::decide(&plan, &outcome);
    if let Some(failure) = &mut outcome.failure {
        if plan.whole.is_none() && plan.code.prints {
            trial.record_output(failure).await?;
        }
        if failure.seen.reply == Reply::Timeout && failure.after.is_none() {
            failure.textbook = textbook::forecast(&plan.code.text, &failure.input);
        }
        if verdict == Verdict::Wrong {
            failure.lacking_leap = lacking_leap(&plan.code.text);
        }
    }
    Ok((verdict, outcome))
}

/// A few telling cases, for someone who runs the program by hand.
pub fn small_cases(task: Task) -> Vec<Input> {
    match task {
        Task::Capture => capture::small_cases(),
        Task::Tour => tour::small_cases(),
    }
}
