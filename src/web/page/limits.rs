//! The limits and lists that the page and the command must know too. The build writes them to pkg/limits.js, as constants.

use serde::Serialize;
use strum::VariantArray;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::Leap;
use crate::tour::solvers::{count, forecast};
use crate::tour::{Rule, advice};
use crate::web::{JsResult, send};
use crate::{capture, explain, scene, text};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub struct Limits {
    leaps: [Leap; 8],
    leetcode_side: usize,
    max_album_tours: usize,
    max_bytes: usize,
    max_estimated_squares: usize,
    max_forecast_area: usize,
    max_pawns_explained: usize,
    max_search_steps: usize,
    max_woven_area: usize,
    rules: &'static [Rule],
}

#[wasm_bindgen]
pub fn limits() -> JsResult<Ts<Limits>> {
    send(Limits {
        leaps: Leap::ALL,
        leetcode_side: capture::LEETCODE_SIDE,
        max_album_tours: advice::MAX_ALBUM_TOURS,
        max_bytes: text::MAX_BYTES,
        max_estimated_squares: count::MAX_ESTIMATED_SQUARES,
        max_forecast_area: forecast::MAX_FORECAST_AREA,
        max_pawns_explained: explain::MAX_PAWNS_EXPLAINED,
        max_search_steps: explain::MAX_SEARCH_STEPS,
        max_woven_area: scene::MAX_WOVEN_AREA,
        rules: Rule::VARIANTS,
    })
}
