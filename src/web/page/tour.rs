//! What the page asks about the knight's tour.

use js_sys::Uint8Array;
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::picture::Picture;
use crate::Square;
use crate::scene::{TourLine, TourNotes, TourScene};
use crate::tour::advice::{self, Chance, Finish, Obstacle};
use crate::tour::check::{StepFault, fault_in};
use crate::tour::{PlainProblem, Problem, Setup as TourSetup, Symmetry};
use crate::web::numbering::Numbering;
use crate::web::study::{TourStudy, Walk};
use crate::web::{JsResult, Progress, Refusal, refusal, send};

#[wasm_bindgen(js_name = tourRefusal)]
pub fn tour_refusal(problem: Ts<TourSetup>) -> JsResult<Option<Ts<Refusal>>> {
    refusal(Problem::new(problem.to_rust()?))
}

/// The symmetries that nothing quick rules out.
#[wasm_bindgen]
pub fn symmetries(problem: Ts<TourSetup>) -> JsResult<Vec<Ts<Symmetry>>> {
    advice::symmetries(&problem.to_rust()?).map(send).collect()
}

#[wasm_bindgen(js_name = studyTour)]
pub fn study_tour(problem: Ts<TourSetup>, progress: &Progress) -> JsResult<Ts<TourStudy>> {
    let problem = Problem::new(problem.to_rust()?)?;
    send(TourStudy::of(problem.solve_with_progress(&mut progress.reporter())?, &problem))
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

/// Whether a walk can still be finished.
#[derive(Serialize, Tsify)]
#[serde(tag = "status", rename_all = "lowercase")]
pub enum Prospect {
    /// A whole tour that begins with the walk, and its next square.
    Found {
        numbering: Numbering,
        next: Option<Square>,
    },
    /// The walk's first `sound` squares are known to begin a tour.
    Impossible {
        obstacle: Obstacle,
        squares: Vec<Square>,
        sound: usize,
    },
    Undecided,
}

#[wasm_bindgen(js_name = finishTour)]
pub fn finish_tour(walk: Ts<Walk>, progress: &Progress) -> JsResult<Ts<Prospect>> {
    let Walk { problem, squares: walk } = walk.to_rust()?;
    let problem = PlainProblem::new(problem)?;
    send(match advice::finish(&problem, &walk, &mut progress.reporter())? {
        Finish::Found(tour) => Prospect::Found { numbering: (&tour).into(), next: tour.path().nth(walk.len()) },
        Finish::Impossible { obstacle, squares } => {
            Prospect::Impossible { obstacle, squares, sound: advice::longest_finishable(&problem, &walk)? }
        }
        Finish::Undecided => Prospect::Undecided,
    })
}

#[wasm_bindgen(js_name = possibleEnds)]
pub fn possible_ends(problem: Ts<TourSetup>, progress: &Progress) -> JsResult<Ts<Ends>> {
    let chances = advice::possible_ends(&PlainProblem::new(problem.to_rust()?)?, &mut progress.reporter())?;
    let [found, open] = [Chance::Yes, Chance::NotRuledOut].map(|kind| chances.iter().filter(|&&it| it == kind).count());
    let chances: Vec<u8> = chances.into_iter().map(|chance| chance as u8).collect();
    send(Ends { chances: chances[..].into(), found, open })
}
