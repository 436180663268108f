//! The plot of the rules. The page draws it at every change of size and the command prints it, so two modules have it.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{JsResult, send};
use crate::scene::{DrawnPlot, Plot};

#[wasm_bindgen(js_name = drawPlot)]
pub fn draw_plot(plot: Ts<Plot>) -> JsResult<Ts<DrawnPlot>> {
    send(plot.to_rust()?.draw())
}
