//! Tests a user's program, which JavaScript runs.

use js_sys::{Date, Promise};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

use super::pasted::{PastedFault, as_json};
use crate::judge::program::{self, Call, CaseSize, FailedCase, Input, Program, Reply, Task, Verdict, total_in};
use crate::web::{Outcome, Thrown, send};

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

    async fn call(&mut self, call: Call) -> Outcome<Reply> {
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
    /// The fragment that opens the failing case.
    link: Option<String>,
    /// What is wrong with a tour that could be read.
    fault: Option<PastedFault>,
}

#[wasm_bindgen(js_name = testProgram)]
pub async fn test_program(task: Ts<Task>, caller: Caller) -> Outcome<Ts<Finding>> {
    let Verdict { cases, slow, failure } =
        program::test(task.to_rust()?, Running { caller, began: Date::now() }).await?;
    let attempt = failure.as_ref().and_then(|failure| failure.attempt.as_ref());
    let fault = attempt.and_then(|attempt| PastedFault::of(attempt, &attempt.check().ok()?));
    send(Finding { cases, slow, link: failure.as_ref().map(link).transpose()?, failure, fault })
}

fn link(FailedCase { input, reply, mistake, attempt, .. }: &FailedCase) -> Outcome<String> {
    Ok(match (input, attempt) {
        (Input::Capture(kx, ky, pawns), _) => {
            let pawns: Vec<String> = pawns.iter().map(|pawn| format!("{},{}", pawn.row, pawn.col)).collect();
            let mut link = format!("#capture?knight={kx},{ky}&pawns={}", pawns.join(";"));
            // A link's numbers have up to 15 digits.
            if let Some(answer) = total_in(reply).filter(|answer| answer.unsigned_abs() < 10_u64.pow(15)) {
                let name = serde_wasm_bindgen::to_value(mistake).map_err(JsValue::from)?.as_string();
                link += &format!("&answer={answer}&mistake={}", name.as_deref().unwrap_or("none"));
            }
            link
        }
        (Input::Tour(m, n, r, c), None) => format!("#tour?size={m}x{n}&start={r},{c}"),
        (_, Some(attempt)) => {
            let json = js_sys::encode_uri_component(&as_json(attempt)?);
            format!("#tour?size={}x{}&tour={json}", attempt.rows, attempt.cols)
        }
    })
}

#[wasm_bindgen(js_name = smallCases)]
pub fn small_cases(task: Ts<Task>) -> Outcome<Vec<Ts<Input>>> {
    program::small_cases(task.to_rust()?).into_iter().map(send).collect()
}
