//! What the page asks about the capture game.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::picture::Picture;
use super::{Outcome, Progress, Refusal, refusal, send};
use crate::capture::review::{Review, review};
use crate::capture::{Player, Position, Setup, scatter};
use crate::scene::{CaptureNotes, CaptureScene};
use crate::{Error, Square};

#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct CaptureProblem {
    knight: Square,
    pawns: Vec<Square>,
    rows: usize,
    cols: usize,
    to_move: Player,
}

impl CaptureProblem {
    pub fn check(self) -> Result<Position, Error> {
        let CaptureProblem { rows, cols, knight, pawns, to_move } = self;
        Position::new(Setup { rows, cols, knight, pawns, to_move })
    }
}

impl From<Position> for CaptureProblem {
    fn from(Position { board, knight, pawns, to_move }: Position) -> CaptureProblem {
        CaptureProblem { rows: board.rows, cols: board.cols, knight, pawns, to_move }
    }
}

#[wasm_bindgen(js_name = captureRefusal)]
pub fn capture_refusal(problem: Ts<CaptureProblem>) -> Outcome<Option<Ts<Refusal>>> {
    refusal(problem.to_rust()?.check())
}

#[derive(Deserialize, Tsify)]
pub struct ReviewRequest {
    problem: CaptureProblem,
    taken: Vec<usize>,
    computers: Vec<Player>,
    #[serde(default)]
    known: Review,
}

#[wasm_bindgen(js_name = reviewGame)]
pub fn review_game(request: Ts<ReviewRequest>, progress: &Progress) -> Outcome<Ts<Review>> {
    let ReviewRequest { problem, taken, computers, known } = request.to_rust()?;
    send(review(&problem.check()?, &taken, &computers, &known, &mut progress.reporter())?)
}

#[derive(Deserialize, Tsify)]
pub struct RandomCaptureRequest {
    problem: CaptureProblem,
    seed: u32,
}

#[wasm_bindgen(js_name = randomCapture)]
pub fn random_capture(request: Ts<RandomCaptureRequest>, _progress: &Progress) -> Outcome<Ts<CaptureProblem>> {
    let RandomCaptureRequest { problem, seed } = request.to_rust()?;
    send(scatter(problem.check()?, seed.into()).into())
}

#[derive(Deserialize, Tsify)]
pub struct CaptureSubject {
    problem: CaptureProblem,
    review: Review,
    notes: CaptureNotes,
}

#[wasm_bindgen(js_name = capturePicture)]
pub fn capture_picture(subject: Ts<CaptureSubject>) -> Outcome<Picture> {
    let CaptureSubject { problem, review, notes } = subject.to_rust()?;
    Ok(Picture(Box::new(CaptureScene::new(problem.check()?, review, notes))))
}
