//! Why a total may be wrong.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::capture::Setup as CaptureSetup;
use crate::judge::mistakes::{self, Suspect};
use crate::web::{JsResult, Progress, send};

#[derive(Deserialize, Tsify)]
pub struct WrongAnswer {
    problem: CaptureSetup,
    answer: i64,
}

#[derive(Serialize, Tsify)]
pub struct Suspects {
    suspects: Vec<Suspect>,
}

/// What each known mistake gives on a position.
#[wasm_bindgen]
pub fn suspects(request: Ts<WrongAnswer>, _progress: &Progress) -> JsResult<Ts<Suspects>> {
    let WrongAnswer { problem, answer } = request.to_rust()?;
    send(Suspects { suspects: mistakes::suspects(&problem.check()?, answer)? })
}
