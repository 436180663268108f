//! The page's handle on whatever is on the board.

use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use super::{Outcome, arguments, canvas, to_js};
use crate::scene::{self, Notes, Overlays, Raster, Replay, Scene, View, Walk};
use crate::tour::Tour;

#[wasm_bindgen]
pub struct Show(pub(super) Box<dyn scene::Show>);

#[wasm_bindgen]
impl Show {
    pub fn capture(setup: &JsValue, review: JsValue, overlays: JsValue) -> Outcome<Show> {
        let overlays: Overlays = from_value(overlays)?;
        Ok(Show(Box::new(Replay::new(arguments::position(setup)?, from_value(review)?, overlays))))
    }

    pub fn tour(setup: &JsValue, steps: Option<Vec<i32>>, shading: Option<Vec<u8>>, notes: JsValue) -> Outcome<Show> {
        let (problem, notes): (_, Notes) = (arguments::problem(setup)?, from_value(notes)?);
        let tour = steps.map(|steps| Tour { board: problem.board, steps });
        Ok(Show(Box::new(Walk::new(problem, tour, shading.unwrap_or_default(), notes))))
    }

    /// The beginning of a tour.
    pub fn path(setup: &JsValue, path: &JsValue, notes: JsValue) -> Outcome<Show> {
        let problem = arguments::problem(setup)?;
        let tour = Tour::along(problem.board, &arguments::squares("path", path)?)?;
        Ok(Show(Box::new(Walk::new(problem, Some(tour), Vec::new(), from_value(notes)?))))
    }

    /// The room around the board: top, right, bottom, left.
    pub fn margins() -> Vec<f64> {
        View::MARGINS.to_vec()
    }

    #[wasm_bindgen(getter)]
    pub fn steps(&self) -> usize {
        self.0.steps()
    }

    pub fn caption(&self, step: usize) -> String {
        self.0.caption(step)
    }

    #[wasm_bindgen(unchecked_return_type = "[number, number] | undefined")]
    pub fn knight(&self, step: usize) -> Outcome<JsValue> {
        to_js(&self.0.knight(step))
    }

    /// Fills the context's canvas, whatever its resolution.
    pub fn paint(&self, context: &CanvasRenderingContext2d, frame: JsValue) -> Outcome<()> {
        Ok(canvas::paint(context, &self.scene(frame)?)?)
    }

    pub fn svg(&self, frame: JsValue) -> Outcome<String> {
        let data_url =
            |raster: &Raster| canvas::canvas_of(raster).and_then(|canvas| canvas.to_data_url()).unwrap_or_default();
        Ok(self.scene(frame)?.svg(&data_url))
    }

    fn scene(&self, frame: JsValue) -> Outcome<Scene> {
        Ok(scene::compose(&*self.0, from_value(frame)?))
    }
}
