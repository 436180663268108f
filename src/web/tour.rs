//! What the page asks about the knight's tour.

use js_sys::{Int32Array, Uint8Array, Uint32Array};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::picture::Picture;
use super::{Outcome, Progress, Refusal, Said, refusal, send};
use crate::scene::{Line, TourNotes, TourScene};
use crate::tour::measure;
use crate::tour::misstep::{Misstep, fault_in};
use crate::tour::{self, Answer, Argument, Clue, Problem, Reason, Setup, Style, Symmetry, Tour};
use crate::{Error, Square};

/// Crossings are counted on boards up to this area.
const LARGEST_AREA_CROSSED: usize = 200 * 200;

#[derive(Clone, Serialize, Deserialize, Tsify)]
pub struct TourProblem {
    rows: usize,
    cols: usize,
    #[tsify(optional)]
    pub start: Option<Square>,
    #[tsify(optional)]
    pub end: Option<Square>,
    closed: bool,
    blocked: Vec<Square>,
    seed: i64,
    #[tsify(optional)]
    style: Option<Style>,
    #[tsify(optional)]
    symmetry: Option<Symmetry>,
    pub clues: Vec<Clue>,
}

impl TourProblem {
    /// The problem without its style and its symmetry, which only the tour to watch has.
    pub fn check(self) -> Result<Problem, Error> {
        TourProblem { style: None, symmetry: None, ..self }.check_styled()
    }

    pub fn check_styled(self) -> Result<Problem, Error> {
        let TourProblem { rows, cols, start, end, closed, blocked, seed, style, symmetry, clues } = self;
        let (style, symmetry) = (style.unwrap_or_default(), symmetry.unwrap_or_default());
        Problem::new(Setup { rows, cols, start, end, closed, blocked, seed: seed as u64, style, symmetry, clues })
    }
}

impl From<Setup> for TourProblem {
    fn from(Setup { rows, cols, start, end, closed, blocked, seed, style, symmetry, clues }: Setup) -> TourProblem {
        let (style, symmetry) =
            (Some(style).filter(|&it| it != Style::Any), Some(symmetry).filter(|&it| it != Symmetry::None));
        TourProblem { rows, cols, start, end, closed, blocked, seed: seed as i64, style, symmetry, clues }
    }
}

/// A board numbered by a tour, or by the beginning of one. It stays in JavaScript's memory.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Numbering {
    /// Each square's step, row by row, or -1.
    #[serde(with = "preserve")]
    pub steps: Int32Array,
    /// How many squares have a step.
    length: usize,
    #[serde(with = "preserve")]
    milestones: Uint32Array,
}

impl From<&Tour> for Numbering {
    fn from(tour: &Tour) -> Numbering {
        let (length, milestones) = Line::survey(tour.steps());
        Numbering { steps: tour.steps().into(), length, milestones: milestones[..].into() }
    }
}

#[wasm_bindgen(js_name = tourRefusal)]
pub fn tour_refusal(problem: Ts<TourProblem>) -> Outcome<Option<Ts<Refusal>>> {
    refusal(problem.to_rust()?.check_styled())
}

/// The symmetries that nothing quick rules out.
#[wasm_bindgen]
pub fn symmetries(problem: Ts<TourProblem>) -> Outcome<Vec<Ts<Symmetry>>> {
    let problem = problem.to_rust()?;
    let fits = |&symmetry: &Symmetry| {
        TourProblem { symmetry: Some(symmetry), ..problem.clone() }.check_styled().is_ok_and(|it| tour::may_exist(&it))
    };
    [Symmetry::Half, Symmetry::Quarter].into_iter().filter(fits).map(send).collect()
}

#[derive(Serialize, Tsify)]
#[serde(tag = "status", rename_all = "lowercase")]
pub enum TourStudy {
    Found { numbering: Numbering, turns: usize, crossings: Option<usize> },
    Impossible { reason: Reason, argument: Said<Argument>, squares: Vec<Square> },
    Undecided,
}

#[wasm_bindgen(js_name = studyTour)]
pub fn study_tour(problem: Ts<TourProblem>, progress: &Progress) -> Outcome<Ts<TourStudy>> {
    let problem = problem.to_rust()?.check_styled()?;
    send(match problem.solve_with_progress(&mut progress.reporter())? {
        Answer::Found(tour) => TourStudy::Found {
            numbering: (&tour).into(),
            turns: measure::turns(&tour, problem.closed),
            crossings: (problem.board.area() <= LARGEST_AREA_CROSSED)
                .then(|| measure::crossings(&tour, problem.closed)),
        },
        Answer::Impossible(proof) => {
            TourStudy::Impossible { reason: proof.reason, argument: proof.argument.into(), squares: proof.squares }
        }
        Answer::Undecided => TourStudy::Undecided,
    })
}

/// The squares that the knight has visited, from its start.
#[derive(Deserialize, Tsify)]
pub struct Walk {
    pub problem: TourProblem,
    pub squares: Vec<Square>,
}

/// The first step of a walk that a knight may not make.
#[wasm_bindgen]
pub fn misstep(walk: Ts<Walk>) -> Outcome<Option<Ts<Misstep>>> {
    let Walk { problem, squares } = walk.to_rust()?;
    fault_in(&problem.check()?, &squares).map(send).transpose()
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
    problem: TourProblem,
    #[tsify(optional)]
    numbering: Option<Numbering>,
    #[serde(default)]
    walk: Vec<Square>,
    #[tsify(optional)]
    ends: Option<Ends>,
    notes: TourNotes,
}

#[wasm_bindgen(js_name = tourPicture)]
pub fn tour_picture(subject: Ts<TourSubject>) -> Outcome<Picture> {
    let TourSubject { problem, numbering, walk, ends, notes } = subject.to_rust()?;
    let problem = problem.check()?;
    let line = match numbering {
        Some(Numbering { steps, length, milestones }) => {
            Line::new(problem.board, move |cell| steps.get_index(cell as u32), length, milestones.to_vec())
        }
        None => Line::along(problem.board, &walk),
    };
    let shading = ends.map(|ends| Box::new(move |cell: usize| ends.chances.get_index(cell as u32)) as _);
    Ok(Picture(Box::new(TourScene { problem, line, shading, notes })))
}
