//! Paints scenes on a browser's canvas.
//!
//! `canvas` turns a scene's shapes into canvas calls. `backdrop` caches the part of the picture that does not change
//! between frames, and [`Painter`] draws the rest of each frame over it.

mod backdrop;
mod canvas;

use wasm_bindgen::JsValue;
use web_sys::CanvasRenderingContext2d as Context;

use crate::scene::{self, Frame, Medium, Phrase, Subject};
use backdrop::Backdrop;

/// Paints the frames of one subject, and keeps what lasts from one frame to the next.
#[derive(Default)]
pub struct Painter {
    backdrop: Option<Backdrop>,
}

impl Painter {
    /// Fills the context's canvas, whatever its resolution. `say` puts a phrase into the reader's language.
    pub fn paint(
        &mut self,
        context: &Context,
        subject: &dyn Subject,
        frame: Frame,
        say: &dyn Fn(Phrase) -> String,
    ) -> Result<(), JsValue> {
        // A bare frame skips the backdrop. The loupe paints one at its own scale, which would evict the board's.
        let Some(count) = scene::lasting_steps(subject, frame).filter(|_| frame.medium != Medium::Bare) else {
            return canvas::paint(context, &scene::compose(subject, frame, say));
        };
        Backdrop::paint(&mut self.backdrop, context, subject, frame, count)?;
        canvas::paint(context, &scene::passing(subject, frame, say))
    }
}

/// A frame as SVG. A part that is too fine for shapes is embedded as a PNG, which takes a canvas to make.
pub fn svg(subject: &dyn Subject, frame: Frame, say: &dyn Fn(Phrase) -> String) -> String {
    let data_url = |raster: &_| canvas::canvas_of(raster).and_then(|it| it.to_data_url()).unwrap_or_default();
    scene::compose(subject, frame, say).svg(&data_url)
}
