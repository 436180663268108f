//! Keeps the part of a picture that lasts, so that a frame of a replay paints only what is new.

use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d as Context;

use super::canvas;
use crate::scene::{self, Frame, Subject, View};

pub struct Backdrop {
    context: Context,
    /// It serves only frames that agree in all of this.
    setting: Setting,
    /// How much of the subject it holds.
    done: usize,
}

type Setting = (View, [bool; 2], scene::Medium, [u32; 2]);

impl Backdrop {
    /// Paints the first `count` lasting steps on `target`, from what is `kept` where that can serve.
    pub fn paint(
        kept: &mut Option<Backdrop>,
        target: &Context,
        subject: &dyn Subject,
        frame: Frame,
        count: usize,
    ) -> Result<(), JsValue> {
        let size = target.canvas().map_or([0; 2], |it| [it.width(), it.height()]);
        let setting = (frame.view, [frame.dark, frame.monochrome], frame.medium, size);
        let (context, done) = match kept.take() {
            Some(old) if old.setting == setting && (1..=count).contains(&old.done) => (old.context, Some(old.done)),
            Some(old) if old.setting.3 == size => (old.context, None),
            _ => (canvas::context_of(size)?, None),
        };
        canvas::paint(&context, &scene::lasting(subject, frame, done, count))?;
        target.reset_transform()?;
        target.draw_image_with_html_canvas_element(&context.canvas().ok_or("the context has no canvas")?, 0.0, 0.0)?;
        *kept = Some(Backdrop { context, setting, done: count });
        Ok(())
    }
}
