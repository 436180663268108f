//! What the page asks about the knight's tour.

use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::picture::Picture;
use crate::Square;
use crate::scene::{TourLine, TourNotes, TourScene};
use crate::tour::advice::measure;
use crate::tour::check::{StepFault, fault_in};
use crate::tour::{Answer, Argument, PlainProblem, Problem, Reason, Setup as TourSetup, Symmetry, advice};
use crate::web::numbering::Numbering;
use crate::web::{JsResult, Progress, Refusal, WithMessage, refusal, send};

#[wasm_bindgen(js_name = tourRefusal)]
pub fn tour_refusal(problem: Ts<TourSetup>) -> JsResult<Option<Ts<Refusal>>> {
    refusal(Problem::new(problem.to_rust()?))
}

/// The symmetries that nothing quick rules out.
#[wasm_bindgen]
pub fn symmetries(problem: Ts<TourSetup>) -> JsResult<Vec<Ts<Symmetry>>> {
    advice::symmetries(&problem.to_rust()?).map(send).collect()
}

#[derive(Serialize, Tsify)]
#[serde(tag = "status", rename_all = "lowercase")]
pub enum TourStudy {
    Found { numbering: Numbering, turns: usize, crossings: Option<usize> },
    Impossible { reason: Reason, argument: WithMessage<Argument>, squares: Vec<Square> },
    Undecided,
}

impl TourStudy {
    pub(super) fn of(answer: Answer, problem: &Problem) -> TourStudy {
        match answer {
            Answer::Found(tour) => TourStudy::Found {
                numbering: (&tour).into(),
                turns: measure::turns(&tour, problem.plain.closed),
                crossings: measure::crossings_if_quick(&tour, problem.plain.closed),
            },
            Answer::Impossible(proof) => {
                TourStudy::Impossible { reason: proof.reason, argument: proof.argument.into(), squares: proof.squares }
            }
            Answer::Undecided => TourStudy::Undecided,
        }
    }
}

#[wasm_bindgen(js_name = studyTour)]
pub fn study_tour(problem: Ts<TourSetup>, progress: &Progress) -> JsResult<Ts<TourStudy>> {
    let problem = Problem::new(problem.to_rust()?)?;
    send(TourStudy::of(problem.solve_with_progress(&mut progress.reporter())?, &problem))
}

/// The squares that the knight has visited, from its start.
#[derive(Deserialize, Tsify)]
pub struct Walk {
    pub problem: TourSetup,
    pub squares: Vec<Square>,
}

/// The first step of a walk that a knight may not make.
#[wasm_bindgen(js_name = walkFault)]
pub fn walk_fault(walk: Ts<Walk>) -> JsResult<Option<Ts<StepFault>>> {
    let Walk { problem, squares } = walk.to_rust()?;
    fault_in(&PlainProblem::new(problem)?, &squares).map(send).transpose()
}

/// Where a tour can start or, once the start is chosen, end.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Ends {
    #[serde(with = "preserve")]
    pub chances: Uint8Array,
    /// How many squares a tour was found for.
    pub found: usize,
    /// How many more are not ruled out.
    pub open: usize,
}

/// The line is the numbering's, or else the walk's.
#[derive(Deserialize, Tsify)]
pub struct TourSubject {
    problem: TourSetup,
    #[tsify(optional)]
    numbering: Option<Numbering>,
    #[serde(default)]
    walk: Vec<Square>,
    #[tsify(optional)]
    ends: Option<Ends>,
    notes: TourNotes,
}

#[wasm_bindgen(js_name = tourPicture)]
pub fn tour_picture(subject: Ts<TourSubject>) -> JsResult<Picture> {
    let TourSubject { problem, numbering, walk, ends, notes } = subject.to_rust()?;
    let problem = Problem::new(problem)?;
    let line = match numbering {
        Some(Numbering { steps, length, milestones }) => {
            TourLine::new(problem.plain.board, move |cell| steps.get_index(cell as u32), length, milestones.to_vec())
        }
        None => TourLine::along(problem.plain.board, &walk),
    };
    let shading = ends.map(|ends| Box::new(move |cell: usize| ends.chances.get_index(cell as u32)) as _);
    Ok(Picture::of(TourScene::new(problem, line, shading, notes)))
}
