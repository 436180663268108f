//! The npm package's solvers. Their arguments come from anyone, so they are read by hand.

use js_sys::{Array, Int32Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::capture::{Position, Setup, Solution};
use crate::tour::Answer;
use crate::web::arguments::{self, coordinate, side, squares};
use crate::web::values::natural;
use crate::web::{JsResult, send};
use crate::{Square, tour};

#[wasm_bindgen(js_name = maxMoves)]
pub fn max_moves(kx: &JsValue, ky: &JsValue, positions: &JsValue) -> JsResult<u32> {
    let knight = Square::new(coordinate("kx", kx)?, coordinate("ky", ky)?);
    Ok(Position::new(Setup::new(knight, squares("positions", positions)?))?.solve()?.total)
}

#[wasm_bindgen(js_name = solveCapture)]
pub fn solve_capture(setup: &JsValue) -> JsResult<Ts<Solution>> {
    send(arguments::position(setup)?.solve()?)
}

#[wasm_bindgen(js_name = tourOfKnight, unchecked_return_type = "number[][]")]
pub fn tour_of_knight(m: &JsValue, n: &JsValue, r: &JsValue, c: &JsValue) -> JsResult<Array> {
    let (rows, cols) = (side("m", m)?, side("n", n)?);
    let tour = tour::tour_from(rows, cols, Square::new(coordinate("r", r)?, coordinate("c", c)?))?;
    Ok(tour.steps().chunks(cols).map(|row| Array::from(&Int32Array::from(row))).collect())
}

#[wasm_bindgen(js_name = findTour)]
pub fn find_tour(setup: &JsValue) -> JsResult<Ts<TourAnswer>> {
    send(arguments::problem(setup)?.solve()?.into())
}

#[wasm_bindgen(js_name = countTours)]
pub fn count_tours(setup: &JsValue, at_most: &JsValue) -> JsResult<Ts<tour::Count>> {
    let at_most = limit(at_most)?;
    send(arguments::problem(setup)?.count(at_most)?)
}

#[wasm_bindgen(js_name = listTours, unchecked_return_type = "Int32Array[]")]
pub fn list_tours(setup: &JsValue, at_most: &JsValue) -> JsResult<Array> {
    let at_most = limit(at_most)?.and_then(|limit| usize::try_from(limit).ok()).unwrap_or(usize::MAX);
    Ok(arguments::problem(setup)?.list_tours(at_most)?.iter().map(|tour| Int32Array::from(tour.steps())).collect())
}

/// The argument `atMost`, which may be absent or infinite.
fn limit(at_most: &JsValue) -> JsResult<Option<u64>> {
    let has_limit = !at_most.is_undefined() && at_most.as_f64() != Some(f64::INFINITY);
    has_limit.then(|| natural("atMost", at_most)).transpose()
}

#[wasm_bindgen(js_name = makePuzzle)]
pub fn make_puzzle(setup: &JsValue) -> JsResult<Vec<Ts<tour::Clue>>> {
    arguments::problem(setup)?.make_puzzle()?.into_iter().map(send).collect()
}

#[wasm_bindgen(js_name = fitShape)]
pub fn fit_shape(setup: &JsValue) -> JsResult<Ts<tour::Setup>> {
    send(arguments::problem(setup)?.fit_shape()?)
}

#[wasm_bindgen(js_name = forecastSearch)]
pub fn forecast_search(search: &JsValue) -> JsResult<Ts<Forecast>> {
    let tour::Forecast { placed, exact, tour, first_wrong_step } = arguments::forecast(search)?;
    send(Forecast { placed, exact, steps: tour.map(|tour| Steps(tour.steps().into())), first_wrong_step })
}

#[wasm_bindgen(js_name = tryEveryStart)]
pub fn try_every_start(study: &JsValue) -> JsResult<Ts<EveryStart>> {
    let tour::EveryStart { reached, tours, possible, .. } = arguments::every_start(study)?;
    let reached: Vec<i32> = reached.into_iter().map(u32::cast_signed).collect();
    send(EveryStart { reached: reached[..].into(), tours, possible })
}

/// How a rule fares on a board.
#[derive(Serialize, Tsify)]
pub struct EveryStart {
    /// How many squares the walk from each start visits, at `row * cols + col`.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    reached: Int32Array,
    /// From how many starts it visits them all.
    tours: usize,
    /// From how many starts a tour exists.
    possible: usize,
}

/// What a backtracking search will do.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Forecast {
    /// How often it steps onto a square, the start included.
    placed: f64,
    /// True at least up to 10 million. An estimate is within a quarter, and is always the same.
    exact: bool,
    /// The very tour that it ends on, as `findTour` gives one; absent if there is none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(type = "Int32Array")]
    steps: Option<Steps>,
    /// The first step that it must take back; absent if it takes none back.
    #[serde(skip_serializing_if = "Option::is_none")]
    first_wrong_step: Option<usize>,
}

#[derive(Serialize)]
#[serde(transparent)]
struct Steps(#[serde(with = "serde_wasm_bindgen::preserve")] Int32Array);

/// A tour, a proof that there is none, or neither.
///
/// `steps` holds each square's step from 0, row by row, with -1 on a blocked square. A proof has a `reason`, to which
/// later releases may add, and at most 10,000 `squares` that its message speaks of.
#[derive(Serialize, Tsify)]
#[serde(tag = "status", rename_all = "lowercase")]
pub enum TourAnswer {
    Found {
        #[serde(with = "serde_wasm_bindgen::preserve")]
        steps: Int32Array,
    },
    Impossible {
        reason: &'static str,
        message: String,
        squares: Vec<Square>,
    },
    Undecided {
        message: &'static str,
    },
}

impl From<Answer> for TourAnswer {
    fn from(answer: Answer) -> TourAnswer {
        match answer {
            Answer::Found(tour) => TourAnswer::Found { steps: tour.steps().into() },
            Answer::Impossible(proof) => {
                TourAnswer::Impossible { reason: proof.reason.code(), message: proof.message, squares: proof.squares }
            }
            Answer::Undecided => TourAnswer::Undecided {
                message: "The search ran out of budget before it found a tour or a proof that there is none. \
                          A tour may still exist, and another seed may find it.",
            },
        }
    }
}
