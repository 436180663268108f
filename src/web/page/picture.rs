//! The page's handle on whatever is on the board.

use std::cell::RefCell;

use tsify::Ts;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

use crate::Square;
use crate::paint::{self, Painter};
use crate::scene::{self, Frame, Grip, Phrase, Subject, View};
use crate::web::{JsResult, send};

#[wasm_bindgen]
extern "C" {
    /// Puts a phrase into the reader's language.
    #[wasm_bindgen(typescript_type = "(phrase: Phrase) => string")]
    pub type Say;

    #[wasm_bindgen(method)]
    fn call(this: &Say, receiver: &JsValue, phrase: Ts<Phrase>) -> String;
}

impl Say {
    fn phrase(&self, phrase: Phrase) -> String {
        send(phrase).map(|phrase| self.call(&JsValue::NULL, phrase)).unwrap_or_default()
    }
}

#[wasm_bindgen]
pub struct Picture {
    pub(super) subject: Box<dyn Subject>,
    painter: RefCell<Painter>,
}

impl Picture {
    pub(super) fn of(subject: impl Subject + 'static) -> Picture {
        Picture { subject: Box::new(subject), painter: RefCell::default() }
    }
}

#[wasm_bindgen]
impl Picture {
    #[wasm_bindgen(getter)]
    pub fn steps(&self) -> usize {
        self.subject.steps()
    }

    pub fn caption(&self, step: usize) -> JsResult<Option<Ts<Phrase>>> {
        self.subject.caption(step).map(send).transpose()
    }

    pub fn knight(&self, step: usize) -> JsResult<Option<Ts<Square>>> {
        self.subject.knight(step).map(send).transpose()
    }

    /// The squares that a player may move to from this step.
    pub fn choices(&self, step: usize) -> JsResult<Vec<Ts<Square>>> {
        self.subject.choices(step).into_iter().map(send).collect()
    }

    /// The squares of a tour up to this step.
    pub fn walk(&self, step: usize) -> JsResult<Vec<Ts<Square>>> {
        self.subject.walk(step).into_iter().map(send).collect()
    }

    /// Fills the context's canvas, whatever its resolution.
    pub fn paint(&self, context: &CanvasRenderingContext2d, frame: Ts<Frame>, say: &Say) -> JsResult<()> {
        Ok(self.painter.borrow_mut().paint(context, &*self.subject, frame.to_rust()?, &|phrase| say.phrase(phrase))?)
    }

    /// The piece that a drag from this point takes hold of.
    pub fn grip(&self, frame: Ts<Frame>, x: f64, y: f64) -> JsResult<Option<Ts<Grip>>> {
        scene::grip(&*self.subject, frame.to_rust()?, [x, y]).map(send).transpose()
    }

    /// The square of the pawn whose label is at this point.
    #[wasm_bindgen(js_name = labelAt)]
    pub fn label_at(&self, frame: Ts<Frame>, x: f64, y: f64, say: &Say) -> JsResult<Option<Ts<Square>>> {
        scene::label_at(&*self.subject, frame.to_rust()?, [x, y], &|phrase| say.phrase(phrase)).map(send).transpose()
    }

    /// The square under a point, whatever is drawn over it.
    #[wasm_bindgen(js_name = squareAt)]
    pub fn square_at(&self, view: Ts<View>, x: f64, y: f64) -> JsResult<Option<Ts<Square>>> {
        view.to_rust()?.square_at(self.subject.board(), [x, y]).map(send).transpose()
    }

    pub fn svg(&self, frame: Ts<Frame>, say: &Say) -> JsResult<String> {
        Ok(paint::svg(&*self.subject, frame.to_rust()?, &|phrase| say.phrase(phrase)))
    }
}
