//! Pictures for the explain mode.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::picture::Picture;
use crate::Square;
use crate::board::Board;
use crate::capture::Setup as CaptureSetup;
use crate::explain::{self, Backtracking, Card, Joining, Knowledge, Order, Spreading};
use crate::scene::LessonScene;
use crate::tour::Setup as TourSetup;
use crate::tour::Tour;
use crate::tour::advice::{self, CoverStage};
use crate::web::numbering::Numbering;
use crate::web::{JsResult, Progress, send};

#[wasm_bindgen]
impl Picture {
    /// What stands beside the board at this step, if this is a lesson's picture.
    pub fn card(&self, step: usize) -> JsResult<Option<Ts<Card>>> {
        self.0.card(step).map(send).transpose()
    }
}

fn picture(board: Board, start: Option<Square>, lesson: impl explain::Lesson + 'static, movable: bool) -> Picture {
    Picture::of(LessonScene { board, start, lesson: Box::new(lesson), movable })
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum CaptureLesson {
    Distances,
    Recursion,
    Table,
}

/// The problem must have a few pawns, and at least one.
#[derive(Deserialize, Tsify)]
pub struct CaptureLessonSubject {
    problem: CaptureSetup,
    /// One for each pawn.
    letters: Vec<char>,
    lesson: CaptureLesson,
    movable: bool,
}

#[wasm_bindgen(js_name = captureLesson)]
pub fn capture_lesson(subject: Ts<CaptureLessonSubject>) -> JsResult<Picture> {
    let CaptureLessonSubject { problem, letters, lesson, movable } = subject.to_rust()?;
    let position = problem.check()?;
    let (board, start) = (position.board, Some(position.knight));
    Ok(match lesson {
        CaptureLesson::Distances => picture(board, start, Spreading::new(position, letters), movable),
        CaptureLesson::Recursion => picture(board, start, explain::recursion(&position, &letters), movable),
        CaptureLesson::Table => picture(board, start, explain::table(&position, &letters), movable),
    })
}

/// A search needs a start: the chosen one, or else the first square that can be one.
#[wasm_bindgen(js_name = searchStart)]
pub fn search_start(problem: Ts<TourSetup>) -> JsResult<Option<Ts<Square>>> {
    explain::search_start(&problem.to_rust()?.plain().check()?).map(send).transpose()
}

#[derive(Deserialize, Tsify)]
pub struct SearchLessonSubject {
    problem: TourSetup,
    start: Square,
    order: Order,
    known: Knowledge,
    movable: bool,
}

#[wasm_bindgen(js_name = searchLesson)]
pub fn search_lesson(subject: Ts<SearchLessonSubject>) -> JsResult<Picture> {
    let SearchLessonSubject { problem, start, order, known, movable } = subject.to_rust()?;
    let problem = problem.plain().check()?;
    Ok(picture(problem.board, Some(start), Backtracking::new(problem, start, order, known), movable))
}

/// The covers that the engine passes through, packed so that they cross between threads in one piece.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Stages {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8Array")]
    links: js_sys::Uint8Array,
}

#[wasm_bindgen(js_name = joiningStages)]
pub fn joining_stages(problem: Ts<TourSetup>, _progress: &Progress) -> JsResult<Ts<Stages>> {
    send(Stages { links: advice::record_stages(&problem.to_rust()?.plain().check()?)?[..].into() })
}

#[derive(Deserialize, Tsify)]
pub struct JoiningLessonSubject {
    problem: TourSetup,
    stages: Stages,
    numbering: Numbering,
}

/// `None` without a tour.
#[wasm_bindgen(js_name = joiningLesson)]
pub fn joining_lesson(subject: Ts<JoiningLessonSubject>) -> JsResult<Option<Picture>> {
    let JoiningLessonSubject { problem, stages, numbering } = subject.to_rust()?;
    let problem = problem.plain().check()?;
    let stages: Vec<CoverStage> = advice::stages(&problem, &stages.links.to_vec())?;
    let path = Tour { board: problem.board, steps: numbering.steps.to_vec() }.path().collect();
    Ok(Joining::new(problem.blocked, stages, path).map(|lesson| picture(problem.board, None, lesson, false)))
}
