//! A program under test, and what it has been asked.

use super::answer::Answer;
use super::outcome::{Earlier, FailedCase};
use super::protocol::{Call, Input, Observation, Program, Reply, Stage};

/// After this many seconds a test winds down, so that it takes about a minute at most.
const LAST_CALL_SECONDS: f64 = 44.0;
/// How many timeouts that do not recur are forgiven. One more ends the test.
const MAX_FORGIVEN: usize = 2;
/// How often a wrong answer must follow earlier calls, and a right one a fresh start, for those calls to be blamed.
const ROUNDS: usize = 4;
/// How many earlier calls are tried as the cause of a failure.
const MAX_SUSPECTED: usize = 6;
/// How long to collect the output of a call that is known to time out.
const LISTENING_SECONDS: f64 = 1.0;

pub struct Trial<P> {
    program: P,
    /// The user's own command, before a case is filled into it.
    command: Vec<String>,
    pub stage: Stage,
    /// The calls since the program last started, which it may remember.
    since_start: Vec<Input>,
    timeouts: usize,
}

/// The seconds that a call may take: at first, and when it is asked again after a timeout.
#[derive(Clone, Copy)]
pub struct Limits {
    pub first: f64,
    pub again: f64,
}

impl Limits {
    pub const fn patient(first: f64) -> Limits {
        Limits { first, again: 1.5 * first }
    }
}

/// A call, with the time that it may take and the way to read its answer.
pub trait Case {
    fn input(&self) -> Input;
    fn limits(&self) -> Limits;
    fn answer(&self, seen: &Observation) -> Answer;

    fn accepts(&self, seen: &Observation) -> bool {
        let answer = self.answer(seen);
        answer == Answer::Right && has_finished(&self.input(), seen, &answer)
    }

    fn failed(&self, seen: Observation) -> FailedCase {
        let input = self.input();
        let answer = self.answer(&seen);
        let is_late_crash = matches!(seen.reply, Reply::Crashed { .. }) && has_finished(&input, &seen, &answer);
        FailedCase {
            input,
            answer,
            seen: if is_late_crash { Observation { reply: Reply::Ended, ..seen } } else { seen },
            seconds: self.limits().first,
            expected: None,
            after: None,
            unsteady: false,
            mistake: None,
            textbook: None,
            lacking_leap: None,
        }
    }
}

/// Whether the call ran to its end. A crash after a complete tour counts: many whole programs then ask for more input,
/// and crash when there is none.
fn has_finished(input: &Input, seen: &Observation, answer: &Answer) -> bool {
    match seen.reply {
        Reply::Returned { .. } | Reply::Ended => true,
        Reply::Crashed { .. } => seen.has_read && matches!(input, Input::Run { .. }) && answer.has_every_step(),
        _ => false,
    }
}

impl<P: Program> Trial<P> {
    pub fn new(program: P, command: Vec<String>) -> Trial<P> {
        Trial { program, command, stage: Stage::Running, since_start: Vec::new(), timeouts: 0 }
    }

    pub fn seconds(&self) -> f64 {
        self.program.seconds()
    }

    pub fn is_late(&self) -> bool {
        self.seconds() > LAST_CALL_SECONDS
    }

    fn plain_call(&self, input: Input, seconds: f64, fresh: bool) -> Call {
        let command = self.command.iter().map(|word| input.fill(word)).collect();
        Call { input, command, fresh, listens: false, withholds_input: false, seconds, stage: self.stage }
    }

    async fn call(&mut self, input: Input, seconds: f64, fresh: bool) -> Result<Observation, P::Error> {
        if fresh {
            self.since_start.clear();
        }
        self.since_start.push(input.clone());
        let call = self.plain_call(input, seconds, fresh);
        let began = self.seconds();
        let seen = self.program.call(call.clone()).await?;
        if !(call.input.is_blank() && seen.has_read) {
            return Ok(seen);
        }
        // The program read input though it was given none, and may have gone on with garbage. Run it again, leaving it
        // to wait for input, and count only what it prints before that.
        let seconds = if seen.reply == Reply::Timeout { seconds } else { 1.0 + 2.0 * (self.seconds() - began) };
        let waiting = self.program.call(Call { withholds_input: true, seconds, ..call }).await?;
        Ok(match waiting.reply {
            Reply::Timeout => Observation { reply: Reply::Ended, has_read: true, ..waiting },
            _ => waiting,
        })
    }

    pub async fn ask(&mut self, case: &impl Case, fresh: bool) -> Result<Observation, P::Error> {
        self.call(case.input(), case.limits().first, fresh).await
    }

    /// Makes a function's failing call once more, to learn what it prints.
    pub async fn record_output(&mut self, failure: &mut FailedCase) -> Result<(), P::Error> {
        let seconds = match failure.seen.reply {
            Reply::Timeout => LISTENING_SECONDS,
            Reply::Returned { .. } | Reply::Crashed { .. } | Reply::TooDeep { .. } => failure.seconds,
            _ => return Ok(()),
        };
        self.stage = Stage::Confirming;
        let earlier = failure.after.iter().flat_map(|after| &after.input);
        for (at, input) in earlier.chain([&failure.input]).enumerate() {
            let call = Call { listens: true, ..self.plain_call(input.clone(), seconds, at == 0) };
            let heard = self.program.call(call).await?;
            // If the call ends differently this time, its output would mislead, and is dropped.
            if *input == failure.input && heard.reply == failure.seen.reply {
                failure.seen = heard;
            }
        }
        Ok(())
    }

    /// Asks a case, and asks again if it fails. A timeout that does not come again is no failure.
    pub async fn check(&mut self, case: &impl Case) -> Result<Option<FailedCase>, P::Error> {
        let earlier = self.since_start.clone();
        let seen = self.ask(case, false).await?;
        let is_timeout = seen.reply == Reply::Timeout;
        if case.accepts(&seen) {
            return Ok(None);
        }
        if !is_timeout && (earlier.is_empty() || self.is_late()) {
            return Ok(Some(case.failed(seen)));
        }
        self.stage = Stage::Confirming;
        let began = self.seconds();
        let seconds = if is_timeout { case.limits().again } else { case.limits().first };
        let alone = self.call(case.input(), seconds, true).await?;
        if !case.accepts(&alone) {
            return Ok(Some(FailedCase { seconds, ..case.failed(alone) }));
        }
        self.timeouts += usize::from(is_timeout);
        // A call that is slow by itself needs no earlier one to explain its timeout.
        let is_slow = is_timeout && self.seconds() - began > case.limits().first / 4.0;
        let cause = if is_slow { None } else { self.find_earlier_cause(case, earlier).await? };
        Ok(match cause {
            Some((seen, after)) => Some(FailedCase { after: Some(after), ..case.failed(seen) }),
            None if is_timeout && self.timeouts <= MAX_FORGIVEN => None,
            None => Some(FailedCase { unsteady: true, ..case.failed(seen) }),
        })
    }

    /// The earlier calls after which a case fails time and again, and what is seen then.
    async fn find_earlier_cause(
        &mut self,
        case: &impl Case,
        earlier: Vec<Input>,
    ) -> Result<Option<(Observation, Earlier)>, P::Error> {
        // The first call fills an empty cache, and the last ones are likeliest to have left something else.
        let first = earlier.chunks(1).take(1);
        let latest_first = earlier.chunks(1).skip(1).rev();
        let all_together = (earlier.len() > 1).then_some(&earlier[..]);
        for calls in first.chain(latest_first).take(MAX_SUSPECTED).chain(all_together) {
            let Some(seen) = self.fails_after(case, calls).await? else { continue };
            // A program that uses randomness fails now and then whatever came before, so the pattern must repeat.
            let rounds = if seen.reply == Reply::Timeout { 2 } else { ROUNDS };
            for _ in 1..rounds {
                let alone = self.ask(case, true).await?;
                if !case.accepts(&alone) || self.fails_after(case, calls).await?.is_none() {
                    return Ok(None);
                }
            }
            return Ok(Some((seen, Earlier { input: (calls.len() == 1).then(|| calls[0].clone()) })));
        }
        Ok(None)
    }

    async fn fails_after(&mut self, case: &impl Case, calls: &[Input]) -> Result<Option<Observation>, P::Error> {
        for (at, input) in calls.iter().enumerate() {
            if self.is_late() {
                return Ok(None);
            }
            self.call(input.clone(), case.limits().first, at == 0).await?;
        }
        Ok(Some(self.ask(case, false).await?).filter(|seen| !case.accepts(seen)))
    }
}
