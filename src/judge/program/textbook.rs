//! What a textbook search would cost in the order of a slow program's moves. It is no claim about that program.

use serde::Serialize;
use tsify::Tsify;

use super::protocol::Input;
use crate::Square;
use crate::board::Leap;
use crate::text::moves::read_moves;
use crate::tour::{MoveOrder, Rule, forecast_search};

#[derive(Debug, Serialize, Tsify)]
pub struct Textbook {
    pub rows: usize,
    pub cols: usize,
    pub start: Square,
    pub moves: Vec<Leap>,
    pub placed: f64,
    pub exact: bool,
}

pub fn forecast(code: &str, input: &Input) -> Option<Textbook> {
    let ((rows, cols), start) = input.board()?;
    let moves = read_moves(code).ok()?;
    let found = forecast_search(rows, cols, start, MoveOrder::of_leaps(&moves).ok()?, Rule::Fixed).ok()?;
    Some(Textbook { rows, cols, start, moves: moves.into(), placed: found.placed, exact: found.exact })
}
