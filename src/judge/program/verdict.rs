//! The one place that decides a verdict. Blame needs evidence, and so does a pass. Anything else is a doubt.

use serde::Serialize;
use tsify::Tsify;

use super::answer::Answer;
use super::outcome::{FailedCase, Outcome};
use super::plan::{FunctionChoice, Plan, Task};
use super::protocol::{Input, Reply};
use super::{capture, surroundings, whole};
use crate::Square;
use crate::tour::check::FaultDetail;

/// No search of a board this small takes a second, however it is written.
const TINY_AREA: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Verdict {
    Passed,
    Wrong,
    Crashed,
    TooSlow,
    /// The program ran out of time on a case so small that a slow method cannot be the cause.
    NeverEnded,
    Unbuilt,
    None {
        doubt: Doubt,
    },
}

/// Why there is no verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Doubt {
    /// The board that was asked for has no tour, so there was nothing to try.
    NoCases,
    /// The test's time ran out before its cases did.
    Untried,
    /// Nothing that the program returned or printed is surely its answer.
    NoAnswerFound,
    /// The program printed a valid tour, and then did not end.
    Unending,
    /// The program read input that it was not given.
    NeedsInput,
    NeedsArguments,
    /// Nothing shows that the input was in the format that the program reads.
    InputNotUnderstood,
    /// Nothing shows that the function, which was picked by its parameters, is meant to solve the problem.
    NotASolution,
    Uncalled,
    /// The program needs a file, a library, a screen or a permission that it did not have.
    Lacking,
    /// The program may be written for another version of its language.
    OtherVersion,
    /// The program fails to compile on a line that was not saved as Unicode.
    Undecoded,
    /// The program ran out of time, but it runs slower here than usual, or timed out only now and then.
    SlowHere,
    Lost,
}

pub fn decide(plan: &Plan, outcome: &Outcome) -> Verdict {
    let verdict = match &outcome.failure {
        None if outcome.slow.is_some() => Err(Doubt::Untried),
        None if outcome.passed == 0 => Err(Doubt::NoCases),
        None => Ok(Verdict::Passed),
        Some(failure) => {
            let doubt = outside_cause(plan, outcome, failure)
                .or_else(|| doubt_of_input(plan, outcome, failure))
                .or_else(|| doubt_of_choice(plan, outcome, failure));
            doubt.map_or_else(|| blame(plan, failure), Err)
        }
    };
    verdict.unwrap_or_else(|doubt| Verdict::None { doubt })
}

/// What a failure shows, once it is known to be the program's own.
fn blame(plan: &Plan, failure: &FailedCase) -> Result<Verdict, Doubt> {
    match (&failure.seen.reply, &failure.answer) {
        (Reply::Unbuilt { .. }, _) => Ok(Verdict::Unbuilt),
        (Reply::Crashed { .. } | Reply::TooDeep { .. } | Reply::OutOfMemory { .. }, _) => Ok(Verdict::Crashed),
        (Reply::Timeout, Answer::Right) => Err(Doubt::Unending),
        (Reply::Timeout, _) if failure.unsteady => Err(Doubt::SlowHere),
        (Reply::Timeout, _) if is_tiny(&failure.input) => Ok(Verdict::NeverEnded),
        (Reply::Timeout, _) if plan.is_slowed => Err(Doubt::SlowHere),
        (Reply::Timeout, _) => Ok(Verdict::TooSlow),
        (_, Answer::WrongTotal(_) | Answer::WrongTour(_) | Answer::NoTour | Answer::WrongType) => Ok(Verdict::Wrong),
        _ => Err(Doubt::NoAnswerFound),
    }
}

fn is_tiny(input: &Input) -> bool {
    match input {
        Input::Capture(.., pawns) => pawns.len() <= capture::QUICK_PAWNS,
        Input::Tour(rows, cols, ..) => rows * cols <= TINY_AREA,
        Input::Run { .. } => false,
    }
}

/// A cause that lies in the harness, the toolchain or the sandbox.
fn outside_cause(plan: &Plan, outcome: &Outcome, failure: &FailedCase) -> Option<Doubt> {
    let code = &plan.code;
    match &failure.seen.reply {
        Reply::Uncalled { .. } => Some(Doubt::Uncalled),
        Reply::Unsupported { .. } => Some(Doubt::Lacking),
        Reply::Lost => Some(Doubt::Lost),
        Reply::Unbuilt { line: Some(line), .. } if code.undecoded_lines.contains(line) => Some(Doubt::Undecoded),
        Reply::Unbuilt { message, .. } => {
            let is_other_python = code.is_well_formed_python && message.starts_with("SyntaxError");
            cause_in(message).or(is_other_python.then_some(Doubt::OtherVersion))
        }
        Reply::Crashed { message, .. } => {
            let is_python2 = code.may_be_python2 && surroundings::may_be_python2(message);
            // C says nothing of a file that is missing, and crashes on the null pointer.
            let may_lack_file = code.opens_files && outcome.passed == 0;
            cause_in(message).or(is_python2.then_some(Doubt::OtherVersion)).or(may_lack_file.then_some(Doubt::Lacking))
        }
        _ => None,
    }
}

fn cause_in(message: &str) -> Option<Doubt> {
    if surroundings::is_out_of_input(message) {
        Some(Doubt::NeedsInput)
    } else if surroundings::is_lacking(message) {
        Some(Doubt::Lacking)
    } else {
        surroundings::is_other_version(message).then_some(Doubt::OtherVersion)
    }
}

/// A program is not to blame for what it makes of input that it lacks, or that is not of the kind that it reads.
fn doubt_of_input(plan: &Plan, outcome: &Outcome, failure: &FailedCase) -> Option<Doubt> {
    let FailedCase { input, seen, answer, .. } = failure;
    if matches!(seen.reply, Reply::Unbuilt { .. }) {
        return None;
    }
    let told = plan.whole.as_ref()?;
    let has_tour = matches!(answer, Answer::Right | Answer::WrongTour(_));
    if input.is_blank() && seen.has_read && !has_tour {
        return Some(Doubt::NeedsInput);
    }
    if plan.code.reads_arguments && !has_tour && outcome.passed == 0 && seen.reply != Reply::Timeout {
        return Some(Doubt::NeedsArguments);
    }
    let has_arguments = whole::names_board(&plan.command);
    let is_understood = match plan.task {
        Task::Capture => outcome.is_proven || failure.mistake.is_some(),
        Task::Tour if told.template.trim().is_empty() && !has_arguments => true,
        Task::Tour => understood_board(outcome, failure, seen.has_read || has_arguments),
    };
    (!is_understood).then_some(Doubt::InputNotUnderstood)
}

/// Whether a whole program has shown that it takes its size and its start in the way that they were given.
fn understood_board(outcome: &Outcome, failure: &FailedCase, has_taken_input: bool) -> bool {
    let Answer::WrongTour(attempt) = &failure.answer else {
        return failure.answer == Answer::Right || outcome.passed > 0 || !has_taken_input;
    };
    match attempt.check().ok().and_then(|report| report.fault).map(|fault| fault.detail) {
        Some(FaultDetail::WrongSize { .. }) => outcome.passed > 0,
        // The first start is the corner, where a program that ignores its input begins too.
        Some(FaultDetail::WrongStart { square, asked }) => {
            outcome.passed > 1 || (outcome.passed == 1 && square == Square::new(asked.col, asked.row))
        }
        _ => true,
    }
}

/// A function that was only picked for its parameters must first behave like a solution.
fn doubt_of_choice(plan: &Plan, outcome: &Outcome, failure: &FailedCase) -> Option<Doubt> {
    let is_unbuilt = matches!(failure.seen.reply, Reply::Unbuilt { .. });
    let is_solution = outcome.is_proven || failure.mistake.is_some() || matches!(failure.answer, Answer::WrongTour(_));
    let is_like_one = matches!(failure.answer, Answer::WrongTotal(_)) || outcome.passed > 0;
    let is_evident = match plan.choice {
        FunctionChoice::Declared => true,
        FunctionChoice::Likely => is_solution || is_like_one || is_unbuilt,
        // Even a build error is no evidence here: without the names that LeetCode predefines, the whole program may
        // compile.
        FunctionChoice::Doubtful => is_solution,
    };
    (!is_evident).then_some(Doubt::NotASolution)
}
