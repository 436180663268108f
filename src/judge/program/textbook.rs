//! Forecasts how long plain backtracking would take with a slow program's order of moves. The program itself may search
//! differently.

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
    /// How often the search would step onto a square.
    pub placed: f64,
    /// Whether `placed` was counted, and not estimated.
    pub exact: bool,
}

pub fn forecast(code: &str, input: &Input) -> Option<Textbook> {
    let ((rows, cols), start) = input.board()?;
    let moves = read_moves(code).ok()?;
    let found = forecast_search(rows, cols, start, MoveOrder::of_leaps(&moves).ok()?, Rule::Fixed).ok()?;
    Some(Textbook { rows, cols, start, moves: moves.into(), placed: found.placed, exact: found.exact })
}
