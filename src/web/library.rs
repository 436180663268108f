//! The functions that the npm package offers.

use js_sys::{Array, Int32Array};
use wasm_bindgen::prelude::*;

use super::arguments::{self, coordinate, side, squares};
use super::{Outcome, object, set, to_js};
use crate::Square;
use crate::capture::{Position, Setup};
use crate::text::{self, Fault, TourReport};
use crate::tour::{self, Answer};

#[wasm_bindgen(js_name = maxMoves)]
pub fn max_moves(kx: &JsValue, ky: &JsValue, positions: &JsValue) -> Outcome<u32> {
    let knight = Square::new(coordinate("kx", kx)?, coordinate("ky", ky)?);
    Ok(Position::new(Setup::new(knight, squares("positions", positions)?))?.solve()?.total)
}

#[wasm_bindgen(js_name = solveCapture)]
pub fn solve_capture(setup: &JsValue) -> Outcome<JsValue> {
    to_js(&arguments::position(setup)?.solve()?)
}

#[wasm_bindgen(js_name = tourOfKnight)]
pub fn tour_of_knight(m: &JsValue, n: &JsValue, r: &JsValue, c: &JsValue) -> Outcome<Array> {
    let (rows, cols) = (side("m", m)?, side("n", n)?);
    let tour = tour::tour_from(rows, cols, Square::new(coordinate("r", r)?, coordinate("c", c)?))?;
    Ok(tour.steps().chunks(cols).map(|row| Array::from(&Int32Array::from(row))).collect())
}

#[wasm_bindgen(js_name = findTour)]
pub fn find_tour(setup: &JsValue) -> Outcome<JsValue> {
    answer_to_js(&arguments::problem(setup)?.solve()?)
}

pub fn answer_to_js(answer: &Answer) -> Outcome<JsValue> {
    const UNDECIDED: &str = "The search ran out of budget before it found a tour or a proof that there is none. \
                             A tour may still exist, and another seed may find it.";
    Ok(match answer {
        Answer::Found(tour) => object(&[("status", "found".into()), ("steps", Int32Array::from(tour.steps()).into())]),
        Answer::Impossible(proof) => object(&[
            ("status", "impossible".into()),
            ("reason", proof.reason.code().into()),
            ("message", proof.message.as_str().into()),
            ("squares", to_js(&proof.squares)?),
        ]),
        Answer::Undecided => object(&[("status", "undecided".into()), ("message", UNDECIDED.into())]),
    })
}

#[wasm_bindgen(js_name = readCaptureCases)]
pub fn read_capture_cases(text: &JsValue) -> Outcome<JsValue> {
    to_js(&text::read_capture_cases(&arguments::text(text)?)?)
}

#[wasm_bindgen(js_name = checkTour)]
pub fn check_tour(text: &JsValue) -> Outcome<JsValue> {
    let report = text::check_tour(&arguments::text(text)?)?;
    let checked = report_to_js(&report)?;
    set(&checked, "path", &to_js(&report.path)?);
    Ok(checked)
}

/// Everything but the path.
pub fn report_to_js(report: &TourReport) -> Outcome<JsValue> {
    let checked = object(&[
        ("valid", report.fault.is_none().into()),
        ("rows", report.rows.into()),
        ("cols", report.cols.into()),
        ("closed", report.closed.into()),
    ]);
    if let Some(Fault { kind, message, squares, .. }) = &report.fault {
        let fault = object(&[("kind", kind.code().into()), ("message", message.into()), ("squares", to_js(squares)?)]);
        set(&checked, "fault", &fault);
    }
    Ok(checked)
}
