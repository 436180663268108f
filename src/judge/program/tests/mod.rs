//! Tests the judge against fake programs, with a simulated clock.

mod functions;
mod whole_programs;

use std::collections::HashMap;
use std::convert::Infallible;
use std::task::{Context, Poll, Waker};

use super::plan::{CodeFacts, FunctionChoice};
use super::protocol::Reply;
use super::*;

/// What a program keeps until it is started afresh.
type Memory = HashMap<usize, u32>;

/// A fake program. `answer` gives what is seen of a call, and how many seconds the call takes.
struct Fake<F> {
    answer: F,
    memory: Memory,
    clock: f64,
}

impl<F: FnMut(&Call, &mut Memory) -> (Observation, f64)> Program for &mut Fake<F> {
    type Error = Infallible;

    async fn call(&mut self, call: Call) -> Result<Observation, Infallible> {
        if call.fresh {
            self.memory.clear();
        }
        let (seen, seconds) = (self.answer)(&call, &mut self.memory);
        self.clock += seconds.min(call.seconds);
        Ok(if seconds > call.seconds { Observation { reply: Reply::Timeout, ..seen } } else { seen })
    }

    fn seconds(&self) -> f64 {
        self.clock
    }
}

fn plan(task: Task) -> Plan {
    Plan {
        task,
        whole: None,
        command: Vec::new(),
        choice: FunctionChoice::Declared,
        lenient: false,
        is_slowed: false,
        code: CodeFacts::default(),
    }
}

fn judge(plan: Plan, answer: impl FnMut(&Call, &mut Memory) -> (Observation, f64)) -> (Verdict, Outcome) {
    let mut fake = Fake { answer, memory: Memory::new(), clock: 0.0 };
    let polled = std::pin::pin!(test(plan, &mut fake)).poll(&mut Context::from_waker(Waker::noop()));
    let Poll::Ready(Ok(result)) = polled else { unreachable!("the program never waits") };
    assert!(fake.clock < 80.0, "{} s", fake.clock);
    result
}

fn silently(reply: Reply) -> Observation {
    Observation { reply, printed: String::new(), is_cut: false, has_read: false }
}

fn crash(message: &str) -> Reply {
    Reply::Crashed { message: message.into(), line: Some(3) }
}

fn is_blame(verdict: Verdict) -> bool {
    !matches!(verdict, Verdict::Passed | Verdict::None { .. })
}
