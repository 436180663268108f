//! A pasted table of moves, for the lab.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::board::Leap;
use crate::text::moves::{MovesFault, read_moves};
use crate::web::{JsResult, Progress, send};

#[derive(Deserialize, Tsify)]
pub struct MovesText {
    text: String,
}

#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum MoveTable {
    Read { moves: Vec<Leap> },
    Refused { fault: MovesFault },
}

#[wasm_bindgen(js_name = readMoveTable)]
pub fn read_move_table(request: Ts<MovesText>, _progress: &Progress) -> JsResult<Ts<MoveTable>> {
    send(match read_moves(&request.to_rust()?.text) {
        Ok(moves) => MoveTable::Read { moves: moves.into() },
        Err(fault) => MoveTable::Refused { fault },
    })
}
