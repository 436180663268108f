//! What the page asks about the capture game.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::picture::Picture;
use crate::capture::review::{Review, review};
use crate::capture::{Player, Setup as CaptureSetup, scatter};
use crate::scene::{CaptureNotes, CaptureScene};
use crate::web::{JsResult, Progress, Refusal, refusal, send};

#[wasm_bindgen(js_name = captureRefusal)]
pub fn capture_refusal(problem: Ts<CaptureSetup>) -> JsResult<Option<Ts<Refusal>>> {
    refusal(problem.to_rust()?.check())
}

#[derive(Deserialize, Tsify)]
pub struct ReviewRequest {
    problem: CaptureSetup,
    taken: Vec<usize>,
    computers: Vec<Player>,
    #[serde(default)]
    known: Review,
}

#[wasm_bindgen(js_name = reviewGame)]
pub fn review_game(request: Ts<ReviewRequest>, progress: &Progress) -> JsResult<Ts<Review>> {
    let ReviewRequest { problem, taken, computers, known } = request.to_rust()?;
    send(review(&problem.check()?, &taken, &computers, &known, &mut progress.reporter())?)
}

#[derive(Deserialize, Tsify)]
pub struct RandomCaptureRequest {
    problem: CaptureSetup,
    seed: u32,
}

#[derive(Serialize, Tsify)]
pub struct RandomCapture {
    problem: CaptureSetup,
}

#[wasm_bindgen(js_name = randomCapture)]
pub fn random_capture(request: Ts<RandomCaptureRequest>, _progress: &Progress) -> JsResult<Ts<RandomCapture>> {
    let RandomCaptureRequest { problem, seed } = request.to_rust()?;
    send(RandomCapture { problem: scatter(problem.check()?, seed.into()).setup() })
}

#[derive(Deserialize, Tsify)]
pub struct CaptureSubject {
    problem: CaptureSetup,
    review: Review,
    notes: CaptureNotes,
}

#[wasm_bindgen(js_name = capturePicture)]
pub fn capture_picture(subject: Ts<CaptureSubject>) -> JsResult<Picture> {
    let CaptureSubject { problem, review, notes } = subject.to_rust()?;
    Ok(Picture::of(CaptureScene::new(problem.check()?, review, notes)))
}

/// The moves between each two pawns.
#[derive(Serialize, Tsify)]
pub struct PawnDistances(Vec<Vec<u32>>);

#[wasm_bindgen(js_name = pawnDistances)]
pub fn pawn_distances(problem: Ts<CaptureSetup>) -> JsResult<Ts<PawnDistances>> {
    let mut hops = problem.to_rust()?.check()?.hops();
    hops.pop(); // the knight's row
    send(PawnDistances(hops))
}
