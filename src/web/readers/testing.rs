//! Tests a user's program, which JavaScript runs.

use js_sys::{Date, Promise};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::attempt::{PastedFault, as_json};
use crate::judge::program::{self, Call, CaseSize, FailedCase, Input, Plan, Program, Reply, Verdict, total_in};
use crate::tour::check::{Steps, UNVISITED};
use crate::web::{JsResult, Progress, Thrown, send};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "(call: Call) => Promise<Reply>")]
    pub type Caller;

    #[wasm_bindgen(method)]
    fn call(this: &Caller, receiver: &JsValue, call: JsValue) -> Promise;
}

struct Running {
    caller: Caller,
    began: f64,
}

impl Program for Running {
    type Error = Thrown;

    async fn call(&mut self, call: Call) -> JsResult<Reply> {
        let reply = JsFuture::from(self.caller.call(&JsValue::NULL, send(call)?.into())).await?;
        Ok(serde_wasm_bindgen::from_value(reply).map_err(JsValue::from)?)
    }

    fn seconds(&self) -> f64 {
        (Date::now() - self.began) / 1000.0
    }
}

/// A verdict, with what the page and the command need to show it.
#[derive(Serialize, Tsify)]
pub struct Finding {
    cases: usize,
    slow: Option<CaseSize>,
    failure: Option<FailedCase>,
    /// A wrong total.
    answer: Option<f64>,
    /// A wrong tour that could be read, in JSON, and its fault.
    tour: Option<String>,
    fault: Option<PastedFault>,
    /// Whether the tour is a board without a single step.
    blank: bool,
}

#[wasm_bindgen(js_name = testProgram)]
pub async fn test_program(request: Ts<Plan>, caller: Caller) -> JsResult<Ts<Finding>> {
    let Verdict { cases, slow, failure } =
        program::test(request.to_rust()?, Running { caller, began: Date::now() }).await?;
    let attempt = failure.as_ref().and_then(|failure| failure.attempt.as_ref());
    let is_blank =
        |steps: &Steps| matches!(steps, Steps::Grid { cells, .. } if cells.iter().all(|&it| it == UNVISITED));
    let blank = attempt.is_some_and(|attempt| is_blank(&attempt.steps));
    let attempt = attempt.filter(|_| !blank);
    let fault = attempt.and_then(|attempt| PastedFault::of(attempt, &attempt.check().ok()?));
    let answer = failure.as_ref().and_then(|failure| total_in(&failure.reply)).map(|total| total as f64);
    send(Finding { cases, slow, answer, tour: attempt.map(as_json).transpose()?, failure, fault, blank })
}

#[derive(Serialize, Tsify)]
pub struct SmallCases {
    inputs: Vec<Input>,
}

#[wasm_bindgen(js_name = smallCases)]
pub fn small_cases(request: Ts<Plan>, _progress: &Progress) -> JsResult<Ts<SmallCases>> {
    send(SmallCases { inputs: program::small_cases(request.to_rust()?.task) })
}
