//! Solutions as text, for Export and the clipboard.

use js_sys::Int32Array;
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Square;
use crate::capture::{Setup as CaptureSetup, Turn};
use crate::scene;
use crate::text::write::{self, TextFormat};
use crate::tour::solvers::remainder;
use crate::tour::{Answer, PlainProblem, Setup as TourSetup, Tour};
use crate::web::{JsResult, Progress};

#[derive(Deserialize, Tsify)]
pub struct CaptureToWrite {
    problem: CaptureSetup,
    turns: Vec<Turn>,
    format: TextFormat,
}

#[wasm_bindgen(js_name = writeCapture)]
pub fn write_capture(request: Ts<CaptureToWrite>, _progress: &Progress) -> JsResult<String> {
    let CaptureToWrite { problem, turns, format } = request.to_rust()?;
    Ok(write::write_capture(format, &problem.check()?, &turns))
}

/// The squares are the numbering's, or else the walk's.
#[derive(Deserialize, Tsify)]
pub struct ShownTour {
    problem: TourSetup,
    #[tsify(optional)]
    numbering: Option<Numbered>,
    #[serde(default)]
    walk: Vec<Square>,
}

/// Each square's step, row by row, or -1.
#[derive(Deserialize, Tsify)]
pub struct Numbered {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    steps: Int32Array,
}

impl ShownTour {
    fn check(self) -> JsResult<(PlainProblem, Tour)> {
        let problem = PlainProblem::new(self.problem)?;
        let tour = match self.numbering {
            Some(numbering) => Tour { board: problem.board, steps: numbering.steps.to_vec() },
            None => remainder::tour_along(problem.board, &self.walk)?,
        };
        Ok((problem, tour))
    }
}

#[derive(Deserialize, Tsify)]
pub struct TourToWrite {
    tour: ShownTour,
    format: TextFormat,
    base: usize,
}

#[wasm_bindgen(js_name = writeTour)]
pub fn write_tour(request: Ts<TourToWrite>, _progress: &Progress) -> JsResult<String> {
    let TourToWrite { tour, format, base } = request.to_rust()?;
    let (problem, tour) = tour.check()?;
    Ok(write::write_tour(format, &problem, &tour, base))
}

#[wasm_bindgen(js_name = writeLine)]
pub fn write_line(tour: Ts<ShownTour>, _progress: &Progress) -> JsResult<String> {
    let (problem, tour) = tour.to_rust()?.check()?;
    Ok(scene::line_svg(&problem, &tour))
}

#[derive(Deserialize, Tsify)]
pub struct PuzzleToWrite {
    problem: TourSetup,
    base: usize,
    #[serde(default)]
    solved: bool,
}

#[wasm_bindgen(js_name = writePuzzle)]
pub fn write_puzzle(request: Ts<PuzzleToWrite>, _progress: &Progress) -> JsResult<String> {
    let PuzzleToWrite { problem, base, .. } = request.to_rust()?;
    Ok(write::write_puzzle(&PlainProblem::new(problem)?, base))
}

#[wasm_bindgen(js_name = writeSheet)]
pub fn write_sheet(request: Ts<PuzzleToWrite>, _progress: &Progress) -> JsResult<String> {
    let PuzzleToWrite { problem, base, solved } = request.to_rust()?;
    let problem = PlainProblem::new(problem)?;
    let solution = match solved.then(|| problem.solve()).transpose()? {
        Some(Answer::Found(tour)) => Some(tour),
        _ => None,
    };
    Ok(scene::sheet_svg(&problem, solution.as_ref(), base))
}
