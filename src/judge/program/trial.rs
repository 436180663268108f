//! A program under test, and what it has been asked.

use super::verdict::Earlier;
use super::{Call, Input, Program, Reply, Stage};

/// No call begins later, so that a test ends within a minute.
const LAST_CALL_SECONDS: f64 = 44.0;
/// How many earlier calls are tried as the cause of a failure.
const MOST_SUSPECTED: usize = 6;

pub struct Trial<P> {
    program: P,
    pub stage: Stage,
    /// The calls since the program last started, which it may remember.
    since_start: Vec<Input>,
}

/// A call, with the time that it may take and the test of its reply.
pub trait Case {
    fn input(&self) -> Input;
    fn seconds(&self) -> f64;
    fn accepts(&self, reply: &Reply) -> bool;
}

impl<P: Program> Trial<P> {
    pub fn new(program: P) -> Trial<P> {
        Trial { program, stage: Stage::Shrinking, since_start: Vec::new() }
    }

    pub fn seconds(&self) -> f64 {
        self.program.seconds()
    }

    pub fn is_late(&self) -> bool {
        self.seconds() > LAST_CALL_SECONDS
    }

    async fn call(&mut self, input: Input, seconds: f64, fresh: bool) -> Result<Reply, P::Error> {
        if fresh {
            self.since_start.clear();
        }
        self.since_start.push(input.clone());
        self.program.call(Call { input, fresh, seconds, stage: self.stage }).await
    }

    pub async fn ask(&mut self, case: &impl Case, fresh: bool) -> Result<Reply, P::Error> {
        self.call(case.input(), case.seconds(), fresh).await
    }

    /// Asks again about the last case, which failed. Gives its reply in a fresh start or, if that is right, the cause.
    pub async fn isolate(&mut self, case: &impl Case, reply: Reply) -> Result<(Reply, Option<Earlier>), P::Error> {
        let mut earlier = std::mem::take(&mut self.since_start);
        earlier.pop();
        if earlier.is_empty() || self.is_late() {
            return Ok((reply, None));
        }
        self.stage = Stage::Shrinking;
        let alone = self.ask(case, true).await?;
        if !case.accepts(&alone) {
            return Ok((alone, None));
        }
        // The first call fills an empty cache, and the last ones are likeliest to have left something else.
        let first = earlier.remove(0);
        for input in [first].into_iter().chain(earlier.into_iter().rev()).take(MOST_SUSPECTED) {
            if self.is_late() {
                break;
            }
            self.call(input.clone(), case.seconds(), true).await?;
            let second = self.ask(case, false).await?;
            if !case.accepts(&second) {
                return Ok((second, Some(Earlier { input: Some(input) })));
            }
        }
        Ok((reply, Some(Earlier { input: None })))
    }
}
