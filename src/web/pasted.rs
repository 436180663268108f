//! What the page needs to know about pasted text.

use js_sys::{Function, Int32Array};
use wasm_bindgen::prelude::*;

use super::library::report_to_js;
use super::page::reporter;
use super::{Outcome, arguments, object, set, to_js};
use crate::explain::mistakes;
use crate::text::{self, Pasted, TourReport};
use crate::tour::{Answer, Problem, Setup, Tour};

fn setup_to_js(report: &TourReport) -> Outcome<JsValue> {
    Ok(object(&[
        ("rows", report.rows.into()),
        ("cols", report.cols.into()),
        ("start", to_js(&report.path.first())?),
        ("closed", report.closed.into()),
        ("blocked", to_js(&report.blocked)?),
        ("seed", 0.into()),
    ]))
}

/// The capture cases in a text, or the board of its tour.
#[wasm_bindgen(js_name = readEither)]
pub fn read_either(text: &str) -> Outcome<JsValue> {
    Ok(match text::read_either(text)? {
        Pasted::Cases(cases) => object(&[("cases", to_js(&cases)?)]),
        Pasted::Tour(report) => object(&[("tour", setup_to_js(&report)?)]),
    })
}

/// `checkTour`, with the path as step numbers, and how much of it can still be finished.
#[wasm_bindgen(js_name = studyPastedTour)]
pub fn study_pasted_tour(text: &str, progress: &Function) -> Outcome<JsValue> {
    let report = text::check_tour(text)?;
    let TourReport { rows, cols, path, blocked, .. } = &report;
    let problem =
        Problem::new(Setup { start: path.first().copied(), blocked: blocked.clone(), ..Setup::new(*rows, *cols) })?;
    let sound = match report.fault {
        Some(_) if !matches!(problem.finish(path, &mut reporter(progress))?, Answer::Found(_)) => {
            problem.longest_finishable(path)?
        }
        _ => path.len(),
    };
    let study = report_to_js(&report)?;
    set(&study, "tour", &setup_to_js(&report)?);
    set(&study, "steps", &Int32Array::from(Tour::along(problem.board, path)?.steps()).into());
    set(&study, "base", &report.first_number.into());
    set(&study, "numbers", &to_js(&report.fault.as_ref().map(|fault| &fault.numbers))?);
    set(&study, "sound", &sound.into());
    Ok(study)
}

#[wasm_bindgen]
pub fn suspects(setup: &JsValue, answer: f64) -> Outcome<JsValue> {
    to_js(&mistakes::suspects(&arguments::position(setup)?, answer as i64)?)
}
