//! The games of Play.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::capture::Setup as CaptureSetup;
use crate::levels::{self, Rated};
use crate::tour::Setup as TourSetup;
use crate::web::{JsResult, Progress, send};

#[derive(Serialize, Tsify)]
pub struct Levels {
    capture: Vec<Rated<CaptureSetup>>,
    tour: Vec<Rated<TourSetup>>,
}

#[wasm_bindgen(js_name = makeLevels)]
pub fn make_levels() -> JsResult<Ts<Levels>> {
    send(Levels { capture: levels::capture::levels(), tour: levels::tour::levels()? })
}

#[derive(Deserialize, Tsify)]
pub struct Day {
    /// The date's digits, as in 20270102.
    seed: u32,
}

#[wasm_bindgen(js_name = dailyCapture)]
pub fn daily_capture(day: Ts<Day>, _progress: &Progress) -> JsResult<Ts<CaptureSetup>> {
    send(levels::capture::daily(day.to_rust()?.seed.into()))
}

#[wasm_bindgen(js_name = dailyTour)]
pub fn daily_tour(day: Ts<Day>, _progress: &Progress) -> JsResult<Ts<TourSetup>> {
    send(levels::tour::daily(day.to_rust()?.seed.into())?)
}
