//! Tests a user's program, which JavaScript runs.

use js_sys::{Date, Promise};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::fault::PastedFault;
use crate::judge::program::{self, Answer, Call, CaseSize, FailedCase, Input, Observation, Outcome};
use crate::judge::program::{Plan, Program, Verdict};
use crate::tour::check::Attempt;
use crate::web::{JsResult, Progress, Thrown, send};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "(call: Call) => Promise<Observation>")]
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

    async fn call(&mut self, call: Call) -> JsResult<Observation> {
        let seen = JsFuture::from(self.caller.call(&JsValue::NULL, send(call)?.into())).await?;
        Ok(serde_wasm_bindgen::from_value(seen).map_err(JsValue::from)?)
    }

    fn seconds(&self) -> f64 {
        (Date::now() - self.began) / 1000.0
    }
}

/// A verdict, with what the page and the command need to show it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Finding {
    verdict: Verdict,
    /// How many cases were tried, up to the first that did not pass.
    cases: usize,
    slow: Option<CaseSize>,
    failure: Option<FailedCase>,
    /// A wrong total.
    answer: Option<f64>,
    /// A wrong tour, and its fault.
    tour: Option<Attempt>,
    fault: Option<PastedFault>,
    /// Whether the program found no tour, where there is one.
    found_nothing: bool,
}

#[wasm_bindgen(js_name = testProgram)]
pub async fn test_program(request: Ts<Plan>, caller: Caller) -> JsResult<Ts<Finding>> {
    let (verdict, Outcome { passed, slow, failure, .. }) =
        program::test(request.to_rust()?, Running { caller, began: Date::now() }).await?;
    let answer = failure.as_ref().map(|failure| failure.answer.clone());
    let cases = passed + usize::from(failure.is_some());
    let finding =
        Finding { verdict, cases, slow, failure, answer: None, tour: None, fault: None, found_nothing: false };
    send(match answer {
        Some(Answer::WrongTotal(total)) => Finding { answer: Some(total as f64), ..finding },
        Some(Answer::WrongTour(attempt)) => {
            let fault = attempt.check().ok().and_then(|report| PastedFault::of(&attempt, &report));
            Finding { tour: Some(attempt), fault, ..finding }
        }
        Some(Answer::NoTour) => Finding { found_nothing: true, ..finding },
        _ => finding,
    })
}

#[derive(Serialize, Tsify)]
pub struct SmallCases {
    inputs: Vec<Input>,
}

#[wasm_bindgen(js_name = smallCases)]
pub fn small_cases(request: Ts<Plan>, _progress: &Progress) -> JsResult<Ts<SmallCases>> {
    send(SmallCases { inputs: program::small_cases(request.to_rust()?.task) })
}
