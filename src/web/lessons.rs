//! Shows for the explain mode.

use serde_wasm_bindgen::from_value;
use wasm_bindgen::prelude::*;

use super::show::Show;
use super::{Outcome, arguments, to_js};
use crate::explain::{self, Backtracking, Joining, Lesson, Spreading};
use crate::scene::Blackboard;

#[wasm_bindgen]
impl Show {
    /// The position must have a few pawns, and at least one.
    #[wasm_bindgen(js_name = captureLesson)]
    pub fn capture_lesson(setup: &JsValue, name: &str) -> Outcome<Show> {
        let position = arguments::position(setup)?;
        let board = position.board;
        let lesson: Box<dyn Lesson> = match name {
            "recursion" => Box::new(explain::recursion(&position)),
            "table" => Box::new(explain::table(&position)),
            _ => Box::new(Spreading::new(position)),
        };
        Ok(Show(Box::new(Blackboard { board, lesson })))
    }

    /// `None` without a start.
    #[wasm_bindgen(js_name = searchLesson)]
    pub fn search_lesson(setup: &JsValue, order: JsValue, known: String) -> Outcome<Option<Show>> {
        let (problem, order) = (arguments::problem(setup)?, from_value(order)?);
        let board = problem.board;
        let lesson = problem.start.map(|start| Box::new(Backtracking::new(problem, start, order, known)));
        Ok(lesson.map(|lesson| Show(Box::new(Blackboard { board, lesson }))))
    }

    /// `None` without a tour.
    #[wasm_bindgen(js_name = joiningLesson)]
    pub fn joining_lesson(setup: &JsValue) -> Outcome<Option<Show>> {
        let problem = arguments::problem(setup)?;
        let lesson = Joining::new(&problem)?.map(Box::new);
        Ok(lesson.map(|lesson| Show(Box::new(Blackboard { board: problem.board, lesson }))))
    }

    /// What stands beside the board at this step, if this show is a lesson.
    pub fn card(&self, step: usize) -> Outcome<JsValue> {
        to_js(&self.0.lesson().map(|lesson| lesson.card(step.min(lesson.last_step()))))
    }
}
