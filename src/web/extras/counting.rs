//! What the page asks about counts and puzzles.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Square;
use crate::tour::{Clue, Count, Problem};
use crate::web::tour::{TourProblem, Walk};
use crate::web::{Outcome, Progress, send};

/// Half a second or so: enough for 6 × 6 from any square.
const BUDGET: u64 = 4_000_000;

#[wasm_bindgen(js_name = countQuickly)]
pub fn count_quickly(problem: Ts<TourProblem>, _progress: &Progress) -> Outcome<Ts<Count>> {
    send(problem.to_rust()?.check_styled()?.count_within(u32::MAX.into(), BUDGET)?)
}

#[derive(Serialize, Tsify)]
pub struct Ways {
    moves: Vec<(Square, Count)>,
}

/// For each move from the end of a walk, the ways to finish that it leaves.
#[wasm_bindgen(js_name = countWays)]
pub fn count_ways(walk: Ts<Walk>, _progress: &Progress) -> Outcome<Ts<Ways>> {
    let Walk { problem, squares: walk } = walk.to_rust()?;
    let problem = problem.check()?;
    let is_free = |square: &Square| !problem.is_blocked(*square) && !walk.contains(square);
    let nexts: Vec<Square> =
        walk.last().into_iter().flat_map(|&at| problem.board.neighbours(at)).filter(is_free).collect();
    let budget = 2 * BUDGET / nexts.len().max(1) as u64;
    let count =
        |next| Ok((next, problem.after_walk(&[&walk[..], &[next]].concat()).count_within(u32::MAX.into(), budget)?));
    send(Ways { moves: nexts.into_iter().map(count).collect::<Outcome<_>>()? })
}

#[derive(Deserialize, Tsify)]
pub struct PuzzleRequest {
    problem: TourProblem,
    seed: u32,
}

#[derive(Serialize, Tsify)]
pub struct NewPuzzle {
    clues: Vec<Clue>,
}

/// A puzzle on the same squares, from any start. It has no clues if those have no tour.
#[wasm_bindgen(js_name = newPuzzle)]
pub fn new_puzzle(request: Ts<PuzzleRequest>, _progress: &Progress) -> Outcome<Ts<NewPuzzle>> {
    let PuzzleRequest { problem, seed } = request.to_rust()?;
    let board = Problem { start: None, end: None, clues: Vec::new(), seed: seed.into(), ..problem.check()? };
    send(NewPuzzle { clues: board.make_puzzle().unwrap_or_default() })
}
