//! Sends a square to JavaScript as `[row, col]`.

use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::*;

use crate::Square;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Array)]
    fn pair(row: i32, col: i32) -> JsValue;
}

/// This takes one call into JavaScript, where a derived one takes five. A game's routes have hundreds of squares.
impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serde_wasm_bindgen::preserve::serialize(&pair(self.row, self.col), serializer)
    }
}
