//! A program under test, and what it has been asked.

use super::verdict::{Earlier, FailedCase};
use super::{Call, Input, Program, Reply, Stage};

/// After this a test only finishes what it must, so that it takes about a minute at most.
const LAST_CALL_SECONDS: f64 = 44.0;
/// A call that ran out of time gets this much more when it is asked again.
const PATIENCE: f64 = 1.5;
/// More timeouts than this are no longer put down to chance.
const MOST_FORGIVEN: usize = 2;
/// How often a wrong answer must follow earlier calls, and a right one a fresh start, for those calls to be blamed.
const ROUNDS: usize = 4;
/// How many earlier calls are tried as the cause of a failure.
const MOST_SUSPECTED: usize = 6;

pub struct Trial<P> {
    program: P,
    pub stage: Stage,
    /// The calls since the program last started, which it may remember.
    since_start: Vec<Input>,
    timeouts: usize,
}

/// A call, with the time that it may take and the test of its reply.
pub trait Case {
    fn input(&self) -> Input;
    fn seconds(&self) -> f64;
    fn accepts(&self, reply: &Reply) -> bool;
}

impl<P: Program> Trial<P> {
    pub fn new(program: P) -> Trial<P> {
        Trial { program, stage: Stage::Shrinking, since_start: Vec::new(), timeouts: 0 }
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

    /// Asks a case, and asks again if it fails. A timeout that does not come again is no failure.
    pub async fn check(&mut self, case: &impl Case) -> Result<Option<FailedCase>, P::Error> {
        let earlier = self.since_start.clone();
        let reply = self.ask(case, false).await?;
        let is_timeout = reply == Reply::Timeout;
        if case.accepts(&reply) {
            return Ok(None);
        }
        if !is_timeout && (earlier.is_empty() || self.is_late()) {
            return Ok(Some(FailedCase::new(case, reply)));
        }
        self.stage = Stage::Confirming;
        let (began, seconds) = (self.seconds(), case.seconds() * if is_timeout { PATIENCE } else { 1.0 });
        let alone = self.call(case.input(), seconds, true).await?;
        if !case.accepts(&alone) {
            return Ok(Some(FailedCase { seconds, ..FailedCase::new(case, alone) }));
        }
        self.timeouts += usize::from(is_timeout);
        // A call that is slow by itself needs no earlier one to explain its timeout.
        let is_slow = is_timeout && self.seconds() - began > case.seconds() / 4.0;
        Ok(match if is_slow { None } else { self.blame(case, earlier).await? } {
            Some((reply, after)) => Some(FailedCase { after: Some(after), ..FailedCase::new(case, reply) }),
            None if is_timeout && self.timeouts <= MOST_FORGIVEN => None,
            None => Some(FailedCase { unsteady: true, ..FailedCase::new(case, reply) }),
        })
    }

    /// The earlier calls after which a case fails time and again, and its reply then.
    async fn blame(&mut self, case: &impl Case, earlier: Vec<Input>) -> Result<Option<(Reply, Earlier)>, P::Error> {
        // The first call fills an empty cache, and the last ones are likeliest to have left something else.
        let singly = earlier.chunks(1).take(1).chain(earlier.chunks(1).skip(1).rev()).take(MOST_SUSPECTED);
        for calls in singly.chain((earlier.len() > 1).then_some(&earlier[..])) {
            let Some(reply) = self.fails_after(case, calls).await? else { continue };
            // A program that draws lots fails now and then, whatever came before.
            for _ in 1..if reply == Reply::Timeout { 2 } else { ROUNDS } {
                let alone = self.ask(case, true).await?;
                if !case.accepts(&alone) || self.fails_after(case, calls).await?.is_none() {
                    return Ok(None);
                }
            }
            return Ok(Some((reply, Earlier { input: (calls.len() == 1).then(|| calls[0].clone()) })));
        }
        Ok(None)
    }

    async fn fails_after(&mut self, case: &impl Case, calls: &[Input]) -> Result<Option<Reply>, P::Error> {
        for (at, input) in calls.iter().enumerate() {
            if self.is_late() {
                return Ok(None);
            }
            self.call(input.clone(), case.seconds(), at == 0).await?;
        }
        Ok(Some(self.ask(case, false).await?).filter(|reply| !case.accepts(reply)))
    }
}
