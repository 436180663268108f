//! An attempt at a tour as a link holds it, and its fault as the page shows it.

use js_sys::JSON;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::Square;
use crate::tour::check::{Attempt, Fault, FaultDetail, TourReport};
use crate::web::{JsResult, WithMessage};

#[derive(Serialize, Tsify)]
pub struct PastedFault {
    detail: WithMessage<FaultDetail>,
    squares: Vec<Square>,
    /// What a grid has on each of those squares.
    numbers: Vec<i32>,
}

impl PastedFault {
    pub fn of(attempt: &Attempt, report: &TourReport) -> Option<PastedFault> {
        let Fault { detail, squares, .. } = report.fault.clone()?;
        Some(PastedFault { detail: detail.into(), numbers: attempt.numbers_on(&squares), squares })
    }
}

pub fn as_json(attempt: &Attempt) -> JsResult<String> {
    Ok(JSON::stringify(&serde_wasm_bindgen::to_value(attempt).map_err(JsValue::from)?)?.into())
}

pub fn from_json(json: &str) -> Option<Attempt> {
    serde_wasm_bindgen::from_value(JSON::parse(json).ok()?).ok().filter(Attempt::is_whole)
}
