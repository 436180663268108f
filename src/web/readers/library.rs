//! The npm package's readers.

use js_sys::{Int32Array, Reflect};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::text::{self, CaptureCase, Fault};
use crate::web::{JsResult, arguments, send};
use crate::{Square, tour};

#[wasm_bindgen(js_name = readCaptureCases)]
pub fn read_capture_cases(text: &JsValue) -> JsResult<Vec<Ts<CaptureCase>>> {
    let sent = |case: CaptureCase| {
        let is_odd = case.odd_output().is_some();
        let sent = send(case)?;
        // An output such as `inf` must not look like no output at all.
        if is_odd {
            Reflect::set(&sent.js_value(), &"output".into(), &f64::NAN.into()).expect("a case is an object");
        }
        Ok(sent)
    };
    text::read_capture_cases(&arguments::text(text)?)?.into_iter().map(sent).collect()
}

#[wasm_bindgen(js_name = checkTour)]
pub fn check_tour(text: &JsValue) -> JsResult<Ts<FlatReport>> {
    send(text::check_tour(&arguments::text(text)?)?.into())
}

#[wasm_bindgen(js_name = checkTours)]
pub fn check_tours(input: &JsValue, problem: &JsValue) -> JsResult<Vec<Ts<FlatReport>>> {
    let problem = (!problem.is_undefined()).then(|| arguments::problem(problem)).transpose()?;
    let reports = match input.is_string() {
        true => text::check_tours(&arguments::text(input)?, problem.as_ref())?,
        false => vec![text::check_board(&arguments::board(input)?, problem.as_ref())?],
    };
    reports.into_iter().map(|report| send(report.into())).collect()
}

#[wasm_bindgen(js_name = readTourProblem)]
pub fn read_tour_problem(text: &JsValue) -> JsResult<Ts<tour::Setup>> {
    send(text::read_tour_problem(&arguments::text(text)?)?)
}

/// A `TourReport` on its way out of the module.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FlatReport {
    valid: bool,
    rows: usize,
    cols: usize,
    /// Whether the tour is valid and ends a knight move from its start.
    closed: bool,
    /// Rows and columns in turn. JavaScript makes millions of pairs several times faster than calls from here do.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    path: Int32Array,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<TourFault>,
    /// Present if the only fault is `unvisited`, and no problem says that those squares are open.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional, type = "true")]
    valid_if_blocked: Option<bool>,
    /// Whose tour it is: a table's name or student column or, among several tours, the title above it.
    #[serde(skip_serializing_if = "Option::is_none")]
    name: Option<String>,
}

/// The first thing wrong with a tour.
#[derive(Serialize, Tsify)]
pub struct TourFault {
    /// Later releases may add kinds.
    kind: &'static str,
    message: String,
    squares: Vec<Square>,
}

impl From<text::TourReport> for FlatReport {
    fn from(report: text::TourReport) -> FlatReport {
        let text::TourReport { rows, cols, closed, path, fault, name, .. } = report;
        let fault = fault.map(|Fault { kind, message, squares, .. }| TourFault { kind: kind.code(), message, squares });
        let path = path.into_iter().map(<[i32; 2]>::from).collect::<Vec<_>>().as_flattened().into();
        let valid_if_blocked = report.valid_if_blocked.then_some(true);
        FlatReport { valid: fault.is_none(), rows, cols, closed, path, fault, valid_if_blocked, name }
    }
}
