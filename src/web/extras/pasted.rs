//! What the page needs to know about a pasted tour, or a wrong answer.

use js_sys::JSON;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Square;
use crate::judge::mistakes::{self, Suspect};
use crate::text::{self, Entry, ReadError, TourReport, Wanted};
use crate::tour::advice::{self, Finish};
use crate::tour::check::{Assumed, Attempt, Flaw, Steps};
use crate::tour::{Problem, Setup};
use crate::web::capture::CaptureProblem;
use crate::web::tour::{Numbering, TourProblem};
use crate::web::{Outcome, Progress, Said, send};

/// A tour as it was read, in JSON, or else the text that an older link holds.
#[derive(Deserialize, Tsify)]
pub struct TourToStudy {
    #[tsify(optional, type = "string | undefined")]
    tour: Option<String>,
    #[tsify(optional, type = "string | undefined")]
    text: Option<String>,
    /// Whether the assumed squares are taken the other way.
    switched: bool,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "status", rename_all = "lowercase")]
#[expect(clippy::large_enum_variant, reason = "One is made, and sent at once.")]
pub enum PastedTour {
    Read {
        problem: TourProblem,
        /// The steps up to the first fault.
        numbering: Numbering,
        /// The number that the text gives to the first step.
        base: usize,
        /// How many of its squares are known to begin a tour.
        sound: usize,
        fault: Option<PastedFault>,
        assumed: Option<Assumption>,
    },
    Refused {
        error: Said<ReadError>,
    },
}

/// The squares without a step, which no problem says are blocked or open.
#[derive(Serialize, Tsify)]
pub struct Assumption {
    count: usize,
    blocked: bool,
}

impl Assumption {
    /// `None` where holes would make no difference to the verdict.
    fn of(attempt: &Attempt, report: &TourReport) -> Outcome<Option<Assumption>> {
        let Some(&Assumed { blocked, .. }) = attempt.assumed.as_ref() else { return Ok(None) };
        let count =
            if blocked || report.valid_if_blocked { attempt.assumed_squares(attempt.board()?).len() } else { 0 };
        Ok((count > 0).then_some(Assumption { count, blocked }))
    }
}

#[derive(Serialize, Tsify)]
pub struct PastedFault {
    flaw: Said<Flaw>,
    squares: Vec<Square>,
    /// What a grid has on each of those squares.
    numbers: Vec<i32>,
}

impl PastedFault {
    pub(super) fn of(attempt: &Attempt, report: &TourReport) -> Option<PastedFault> {
        let text::Fault { flaw, squares, .. } = report.fault.clone()?;
        let numbers = match &attempt.steps {
            Steps::Grid { cells, .. } if !matches!(flaw, Flaw::Unvisited { .. }) => {
                squares.iter().map(|at| cells[at.row as usize * attempt.cols + at.col as usize]).collect()
            }
            _ => Vec::new(),
        };
        Some(PastedFault { flaw: flaw.into(), squares, numbers })
    }
}

/// As a link holds it.
pub(super) fn as_json(attempt: &Attempt) -> Outcome<String> {
    Ok(JSON::stringify(&serde_wasm_bindgen::to_value(attempt).map_err(JsValue::from)?)?.into())
}

pub(super) fn setup_of(report: &TourReport) -> Setup {
    let (start, blocked) = (report.path.first().copied(), report.blocked.clone());
    Setup { start, blocked, closed: report.closed, ..Setup::new(report.rows, report.cols) }
}

impl TourToStudy {
    fn read(self) -> Result<(Attempt, TourReport), ReadError> {
        let mut attempt: Attempt = match self.tour {
            Some(json) => {
                let parsed = JSON::parse(&json).ok().and_then(|value| serde_wasm_bindgen::from_value(value).ok());
                parsed.filter(Attempt::is_whole).ok_or(ReadError::NothingToRead { wanted: Wanted::Tour })?
            }
            None => match text::read_tour(&self.text.unwrap_or_default())? {
                // Such a link had holes wherever its grid has a sign or a gap.
                Entry { attempt: attempt @ Attempt { assumed: Some(_), .. }, marks, .. } if !marks.is_empty() => {
                    Attempt { assumed: Some(Assumed { squares: Some(marks), blocked: true }), ..attempt }
                }
                entry => entry.attempt,
            },
        };
        attempt.assumed.iter_mut().for_each(|assumed| assumed.blocked ^= self.switched);
        let report = attempt.check()?;
        Ok((attempt, report))
    }
}

#[wasm_bindgen(js_name = studyPastedTour)]
pub fn study_pasted_tour(pasted: Ts<TourToStudy>, progress: &Progress) -> Outcome<Ts<PastedTour>> {
    let (attempt, report) = match pasted.to_rust()?.read() {
        Ok(read) => read,
        Err(error) => return send(PastedTour::Refused { error: error.into() }),
    };
    let (problem, path) = (Problem::new(setup_of(&report))?, &report.path);
    let sound = match report.fault.as_ref().map(|_| advice::finish(&problem, path, &mut progress.reporter())) {
        None | Some(Ok(Finish::Found(_))) => path.len(),
        Some(_) => advice::longest_finishable(&problem, path)?,
    };
    send(PastedTour::Read {
        numbering: (&advice::tour_along(problem.board, path)?).into(),
        problem: setup_of(&report).into(),
        base: report.first_number,
        sound,
        fault: PastedFault::of(&attempt, &report),
        assumed: Assumption::of(&attempt, &report)?,
    })
}

#[derive(Deserialize, Tsify)]
pub struct WrongAnswer {
    problem: CaptureProblem,
    answer: i64,
}

#[derive(Serialize, Tsify)]
pub struct Suspects {
    suspects: Vec<Suspect>,
}

/// What each known mistake gives on a position.
#[wasm_bindgen]
pub fn suspects(request: Ts<WrongAnswer>, _progress: &Progress) -> Outcome<Ts<Suspects>> {
    let WrongAnswer { problem, answer } = request.to_rust()?;
    send(Suspects { suspects: mistakes::suspects(&problem.check()?, answer)? })
}
