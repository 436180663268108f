//! The functions that the npm package offers. Their arguments come from anyone, so they are read by hand.

use js_sys::{Array, Int32Array};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::arguments::{self, coordinate, side, squares};
use super::shapes::{CaptureSetup, FlatReport, TourAnswer, TourSetup};
use super::values::natural;
use crate::capture::{Position, Setup, Solution};
use crate::text::{self, CaptureCase};
use crate::web::{Outcome, send};
use crate::{Square, tour};

#[wasm_bindgen(js_name = maxMoves)]
pub fn max_moves(
    #[wasm_bindgen(unchecked_param_type = "number")] kx: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] ky: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "readonly Readonly<Square>[]")] positions: &JsValue,
) -> Outcome<u32> {
    let knight = Square::new(coordinate("kx", kx)?, coordinate("ky", ky)?);
    Ok(Position::new(Setup::new(knight, squares("positions", positions)?))?.solve()?.total)
}

#[wasm_bindgen(js_name = solveCapture)]
pub fn solve_capture(setup: Ts<CaptureSetup>) -> Outcome<Ts<Solution>> {
    send(arguments::position(&setup.into())?.solve()?)
}

#[wasm_bindgen(js_name = tourOfKnight, unchecked_return_type = "number[][]")]
pub fn tour_of_knight(
    #[wasm_bindgen(unchecked_param_type = "number")] m: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] n: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] r: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "number")] c: &JsValue,
) -> Outcome<Array> {
    let (rows, cols) = (side("m", m)?, side("n", n)?);
    let tour = tour::tour_from(rows, cols, Square::new(coordinate("r", r)?, coordinate("c", c)?))?;
    Ok(tour.steps().chunks(cols).map(|row| Array::from(&Int32Array::from(row))).collect())
}

#[wasm_bindgen(js_name = findTour)]
pub fn find_tour(setup: Ts<TourSetup>) -> Outcome<Ts<TourAnswer>> {
    send(arguments::problem(&setup.into())?.solve()?.into())
}

#[wasm_bindgen(js_name = countTours)]
pub fn count_tours(
    setup: Ts<TourSetup>,
    #[wasm_bindgen(unchecked_param_type = "number | undefined")] at_most: &JsValue,
) -> Outcome<Ts<tour::Count>> {
    let has_limit = !at_most.is_undefined() && at_most.as_f64() != Some(f64::INFINITY);
    let at_most = has_limit.then(|| natural("atMost", at_most)).transpose()?;
    send(arguments::problem(&setup.into())?.count(at_most)?)
}

#[wasm_bindgen(js_name = makePuzzle)]
pub fn make_puzzle(setup: Ts<TourSetup>) -> Outcome<Vec<Ts<tour::Clue>>> {
    arguments::problem(&setup.into())?.make_puzzle()?.into_iter().map(send).collect()
}

#[wasm_bindgen(js_name = readCaptureCases)]
pub fn read_capture_cases(
    #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
) -> Outcome<Vec<Ts<CaptureCase>>> {
    text::read_capture_cases(&arguments::text(text)?)?.into_iter().map(send).collect()
}

#[wasm_bindgen(js_name = checkTour)]
pub fn check_tour(#[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue) -> Outcome<Ts<FlatReport>> {
    send(text::check_tour(&arguments::text(text)?)?.into())
}

#[wasm_bindgen(js_name = checkTours)]
pub fn check_tours(
    #[wasm_bindgen(unchecked_param_type = "string | readonly (readonly number[])[]")] input: &JsValue,
    #[wasm_bindgen(unchecked_param_type = "TourSetup | undefined")] problem: &JsValue,
) -> Outcome<Vec<Ts<FlatReport>>> {
    let problem = (!problem.is_undefined()).then(|| arguments::problem(problem)).transpose()?;
    let reports = match input.is_string() {
        true => text::check_tours(&arguments::text(input)?, problem.as_ref())?,
        false => vec![text::check_board(&arguments::board(input)?, problem.as_ref())?],
    };
    reports.into_iter().map(|report| send(report.into())).collect()
}

#[wasm_bindgen(js_name = readTourProblem, unchecked_return_type = "TourSetup")]
pub fn read_tour_problem(#[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue) -> Outcome<JsValue> {
    let tour::Setup { rows, cols, start, end, closed, blocked, clues, seed, style, symmetry } =
        text::read_tour_problem(&arguments::text(text)?)?;
    let (closed, blocked, clues) = (closed.then_some(true), Some(blocked), Some(clues).filter(|it| !it.is_empty()));
    let (seed, style) = ((seed != 0).then_some(seed as f64), (style != tour::Style::Any).then_some(style));
    let symmetry = (symmetry != tour::Symmetry::None).then_some(symmetry);
    Ok(send(TourSetup { rows, cols, start, end, closed, blocked, seed, style, symmetry, clues })?.into())
}
