//! Keeps the part of a picture that lasts, so that a frame of a replay paints only what is new: the latest moves, and
//! the strips that a pan has brought into view.

use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

use super::canvas;
use crate::scene::{self, Frame, Medium, Subject, View};

pub struct Backdrop {
    context: Context,
    key: CacheKey,
    /// The view that the backdrop shows. It pans by whole pixels, so this may be half a pixel off the frame's view.
    view: View,
    /// How many lasting steps are painted on the backdrop.
    done: usize,
}

/// What a frame must share with a backdrop for that to be reused.
#[derive(Clone, Copy, PartialEq)]
struct CacheKey {
    pixels: [u32; 2],
    width: f64,
    cell: f64,
    dark: bool,
    monochrome: bool,
    medium: Medium,
}

impl Backdrop {
    /// Paints the first `count` lasting steps on `target`. The backdrop in `kept` is reused if possible, and replaced
    /// if not.
    pub fn paint(
        kept: &mut Option<Backdrop>,
        target: &Context,
        subject: &dyn Subject,
        frame: Frame,
        count: usize,
    ) -> Result<(), JsValue> {
        let Frame { view, dark, monochrome, medium, .. } = frame;
        let pixels = target.canvas().map_or([0; 2], |it| [it.width(), it.height()]);
        let key = CacheKey { pixels, width: view.width, cell: view.cell, dark, monochrome, medium };
        let backdrop = match kept.take() {
            Some(old) if old.key == key && old.done <= count && old.overlaps(view) => {
                old.advance(subject, frame, count)?
            }
            old => {
                let reused = old.filter(|old| old.key.pixels == pixels).map(|old| old.context);
                let context = reused.map_or_else(|| canvas::context_of(pixels), Ok)?;
                canvas::paint(&context, &scene::lasting(subject, frame, None, count))?;
                Backdrop { context, key, view, done: count }
            }
        };
        copy(&backdrop.context, target, [0.0; 2])?;
        *kept = Some(backdrop);
        Ok(())
    }

    /// Whether enough of the backdrop stays in `view` for moving it to be cheaper than painting afresh.
    fn overlaps(&self, view: View) -> bool {
        (view.x - self.view.x).abs() / view.width + (view.y - self.view.y).abs() / view.height < 0.8
    }

    /// Shifts the backdrop to the frame's view, adds the new steps, and paints the strips that the shift uncovered.
    fn advance(mut self, subject: &dyn Subject, frame: Frame, count: usize) -> Result<Backdrop, JsValue> {
        let [width, height] = self.key.pixels.map(f64::from);
        let density = [width / frame.view.width, height / frame.view.height];
        let right = ((frame.view.x - self.view.x) * density[0]).round();
        let down = ((frame.view.y - self.view.y) * density[1]).round();
        if [right, down] != [0.0; 2] {
            copy(&self.context, &self.context, [right, down])?;
            self.view.x += right / density[0];
            self.view.y += down / density[1];
        }
        let frame = Frame { view: self.view, ..frame };
        canvas::paint(&self.context, &scene::lasting(subject, frame, Some(self.done), count))?;

        let beside = ([if right > 0.0 { 0.0 } else { width + right }, 0.0], [right.abs(), height]);
        let above_or_below = ([0.0, if down > 0.0 { 0.0 } else { height + down }], [width, down.abs()]);
        for (corner, size) in [beside, above_or_below].into_iter().filter(|(_, size)| !size.contains(&0.0)) {
            let view = View {
                x: self.view.x - corner[0] / density[0],
                y: self.view.y - corner[1] / density[1],
                width: size[0] / density[0],
                height: size[1] / density[1],
                ..self.view
            };
            let strip = canvas::context_of(size.map(|length| length as u32))?;
            canvas::paint(&strip, &scene::lasting(subject, Frame { view, ..frame }, None, count))?;
            copy(&strip, &self.context, corner)?;
        }
        Ok(Backdrop { done: count, ..self })
    }
}

/// Draws one canvas on another, with its corner on the pixel `[x, y]`.
fn copy(from: &Context, to: &Context, [x, y]: [f64; 2]) -> Result<(), JsValue> {
    to.reset_transform()?;
    to.draw_image_with_html_canvas_element(&from.canvas().ok_or("the context has no canvas")?, x, y)
}
