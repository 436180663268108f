//! Pictures for the explain mode.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::picture::Picture;
use crate::board::{Board, Leap};
use crate::capture::Setup as CaptureSetup;
use crate::capture::review::Review;
use crate::explain::{self, Card, Comparing, Excerpt, Foresight, Knowledge, StartCost, Subsets};
use crate::scene::LessonScene;
use crate::tour::{MoveOrder, PlainProblem, Rule, Setup as TourSetup, Tour, advice};
use crate::web::numbering::Numbering;
use crate::web::{JsResult, Progress, send};
use crate::{Error, Square};

#[wasm_bindgen]
impl Picture {
    /// What stands beside the board at this step, if this is a lesson's picture.
    pub fn card(&self, step: usize) -> JsResult<Option<Ts<Card>>> {
        self.subject.card(step).map(send).transpose()
    }
}

fn picture(board: Board, start: Option<Square>, lesson: impl explain::Lesson + 'static, movable: bool) -> Picture {
    Picture::of(LessonScene { board, start, lesson: Box::new(lesson), movable })
}

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum CaptureLesson {
    Mask,
    Distances,
    Recursion,
    Table,
}

/// The problem must have from one pawn to `MAX_PAWNS_EXPLAINED`.
#[derive(Deserialize, Tsify)]
pub struct CaptureLessonSubject {
    problem: CaptureSetup,
    /// One for each pawn.
    letters: Vec<char>,
    lesson: CaptureLesson,
    /// In the lesson on the mask, the pawns that the reader has tapped.
    tapped: Vec<usize>,
    movable: bool,
}

#[wasm_bindgen(js_name = captureLesson)]
pub fn capture_lesson(subject: Ts<CaptureLessonSubject>) -> JsResult<Picture> {
    let CaptureLessonSubject { problem, letters, lesson, tapped, movable } = subject.to_rust()?;
    let position = problem.check()?;
    let (board, start) = (position.board, Some(position.knight));
    let game = Subsets::new(position, letters);
    Ok(match lesson {
        CaptureLesson::Mask => picture(board, start, explain::Masking::new(game, tapped), movable),
        CaptureLesson::Distances => picture(board, start, explain::Spreading::new(game), movable),
        CaptureLesson::Recursion => picture(board, start, explain::Recursion::new(game), movable),
        CaptureLesson::Table => picture(board, start, explain::Filling::new(game), movable),
    })
}

#[derive(Deserialize, Tsify)]
pub struct ExcerptRequest {
    problem: CaptureSetup,
    review: Review,
    turn: usize,
}

/// Cuts a smaller game for a lesson from one turn of a review.
#[wasm_bindgen(js_name = lessonExcerpt)]
pub fn lesson_excerpt(request: Ts<ExcerptRequest>, _progress: &Progress) -> JsResult<Ts<Excerpt>> {
    let ExcerptRequest { problem, review, turn } = request.to_rust()?;
    send(explain::excerpt(&problem.check()?, &review, turn)?)
}

#[wasm_bindgen(js_name = searchStart)]
pub fn search_start(problem: Ts<TourSetup>) -> JsResult<Option<Ts<Square>>> {
    explain::search_start(&PlainProblem::new(problem.to_rust()?)?).map(send).transpose()
}

/// A search for the problem's tour, from its start.
#[derive(Deserialize, Tsify)]
pub struct SearchRequest {
    problem: TourSetup,
    moves: Vec<Leap>,
    rule: Rule,
}

impl SearchRequest {
    fn check(self) -> Result<(PlainProblem, MoveOrder, Rule), Error> {
        Ok((PlainProblem::new(self.problem)?, MoveOrder::of_leaps(&self.moves)?, self.rule))
    }
}

#[derive(Serialize, Deserialize, Tsify)]
pub struct ForeseenSearch {
    rule: Rule,
    /// Absent if the search cannot be foretold.
    foresight: Option<Foresight>,
}

#[wasm_bindgen(js_name = foreseeSearch)]
pub fn foresee_search(request: Ts<SearchRequest>, _progress: &Progress) -> JsResult<Ts<ForeseenSearch>> {
    let (problem, order, rule) = request.to_rust()?.check()?;
    send(ForeseenSearch { rule, foresight: explain::foresee(&problem, order, rule)? })
}

/// `None` for a square that cannot be the start, and where there is no forecast.
#[wasm_bindgen(js_name = startCost)]
pub fn start_cost(request: Ts<SearchRequest>, _progress: &Progress) -> JsResult<Option<Ts<StartCost>>> {
    let search = request.to_rust()?.check().ok();
    search.and_then(|(problem, order, rule)| explain::start_cost(&problem, order, rule)).map(send).transpose()
}

#[derive(Deserialize, Tsify)]
pub struct SearchLessonSubject {
    /// Its rule is that of the search to follow.
    search: SearchRequest,
    /// That search alone, or both searches of a race.
    searches: Vec<ForeseenSearch>,
    known: Knowledge,
    movable: bool,
}

/// `None` without a start.
#[wasm_bindgen(js_name = searchLesson)]
pub fn search_lesson(subject: Ts<SearchLessonSubject>) -> JsResult<Option<Picture>> {
    let SearchLessonSubject { search, searches, known, movable } = subject.to_rust()?;
    let (problem, order, rule) = search.check()?;
    let (board, start) = (problem.board, problem.start);
    let searches = searches.into_iter().map(|search| (search.rule, search.foresight)).collect();
    let lesson = start.map(|start| explain::Backtracking::new(problem, start, order, rule, searches, known));
    Ok(lesson.map(|lesson| picture(board, start, lesson, movable)))
}

#[wasm_bindgen(js_name = rulesLesson)]
pub fn rules_lesson(lesson: Ts<Comparing>) -> JsResult<Picture> {
    let lesson = lesson.to_rust()?;
    Ok(picture(lesson.map.board(), lesson.walk.first().copied(), lesson, false))
}

/// The covers that the engine passes through, packed so that they cross between threads in one piece, and their tour.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Stages {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Uint8Array")]
    links: js_sys::Uint8Array,
    numbering: Option<Numbering>,
}

#[wasm_bindgen(js_name = joiningStages)]
pub fn joining_stages(problem: Ts<TourSetup>, _progress: &Progress) -> JsResult<Ts<Stages>> {
    let (links, tour) = advice::record_joins(&PlainProblem::new(problem.to_rust()?)?)?;
    send(Stages { links: links[..].into(), numbering: tour.as_ref().map(Numbering::from) })
}

#[derive(Deserialize, Tsify)]
pub struct JoiningLessonSubject {
    problem: TourSetup,
    stages: Stages,
}

/// `None` without a tour.
#[wasm_bindgen(js_name = joiningLesson)]
pub fn joining_lesson(subject: Ts<JoiningLessonSubject>) -> JsResult<Option<Picture>> {
    let JoiningLessonSubject { problem, stages: Stages { links, numbering } } = subject.to_rust()?;
    let problem = PlainProblem::new(problem)?;
    let (board, stages) = (problem.board, advice::stages(&problem, &links.to_vec())?);
    let path = numbering.map(|it| Tour { board, steps: it.steps.to_vec() }.path().collect());
    let lesson = path.and_then(|path| explain::Joining::new(board, problem.blocked, stages, path));
    Ok(lesson.map(|lesson| picture(board, None, lesson, false)))
}
