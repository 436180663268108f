//! The rules of thumb, for the lesson that compares them.

use serde::{Deserialize, Serialize};
use strum::VariantArray;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Square;
use crate::board::{Board, Leap};
use crate::explain::StartMap;
use crate::tour::solvers::rules::walk_by_rule;
use crate::tour::{EveryStart, MoveOrder, Rule, try_every_start};
use crate::web::{JsResult, Progress, send};

/// A rule on a square board.
#[derive(Deserialize, Tsify)]
pub struct RuleOnBoard {
    side: usize,
    rule: Rule,
    moves: Vec<Leap>,
    /// A start whose walk is wanted too.
    #[tsify(optional, type = "Square | undefined")]
    start: Option<Square>,
}

#[derive(Deserialize, Tsify)]
pub struct SideToScore {
    side: usize,
    moves: Vec<Leap>,
}

#[derive(Serialize, Tsify)]
pub struct Scores {
    scores: Vec<Score>,
}

/// From how many starts a rule finishes, and from how many any could.
#[derive(Serialize, Tsify)]
pub struct Score {
    rows: usize,
    cols: usize,
    rule: Rule,
    tours: usize,
    possible: usize,
}

/// Every rule's score on a square board.
#[wasm_bindgen(js_name = scoreRules)]
pub fn score_rules(request: Ts<SideToScore>, _progress: &Progress) -> JsResult<Ts<Scores>> {
    let SideToScore { side, moves } = request.to_rust()?;
    let order = MoveOrder::of_leaps(&moves)?;
    let score = |&rule: &Rule| {
        let EveryStart { tours, possible, .. } = try_every_start(side, side, rule, order, 0)?;
        Ok(Score { rows: side, cols: side, rule, tours, possible })
    };
    send(Scores { scores: Rule::VARIANTS.iter().map(score).collect::<JsResult<_>>()? })
}

#[wasm_bindgen(js_name = mapStarts)]
pub fn map_starts(request: Ts<RuleOnBoard>, _progress: &Progress) -> JsResult<Ts<StartMap>> {
    let RuleOnBoard { side, rule, moves, .. } = request.to_rust()?;
    send(StartMap::of(side, &try_every_start(side, side, rule, MoveOrder::of_leaps(&moves)?, 0)?))
}

#[derive(Serialize, Tsify)]
pub struct RuleWalk {
    squares: Vec<Square>,
}

#[wasm_bindgen(js_name = walkRule)]
pub fn walk_rule(request: Ts<RuleOnBoard>, _progress: &Progress) -> JsResult<Ts<RuleWalk>> {
    let RuleOnBoard { side, rule, moves, start } = request.to_rust()?;
    let board = Board { rows: side, cols: side };
    let walk = start.map(|start| walk_by_rule(board, rule, MoveOrder::of_leaps(&moves)?, 0, start));
    send(RuleWalk { squares: walk.transpose()?.unwrap_or_default() })
}
