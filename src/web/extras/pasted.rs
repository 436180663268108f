//! What the page needs to know about pasted text.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::Square;
use crate::judge::mistakes::{self, Suspect};
use crate::text::{self, CaptureCase, Flaw, Pasted, ReadError, TourReport};
use crate::tour::{Problem, Setup, advice};
use crate::web::capture::CaptureProblem;
use crate::web::tour::{Numbering, TourProblem};
use crate::web::{Outcome, Progress, Said, send};

#[derive(Deserialize, Tsify)]
pub struct PastedText {
    text: String,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Reading {
    Cases { cases: Vec<CaptureCase> },
    Tour { problem: TourProblem },
    Refused { error: Said<ReadError> },
}

fn setup_of(report: &TourReport) -> Setup {
    let (start, blocked) = (report.path.first().copied(), report.blocked.clone());
    Setup { start, blocked, closed: report.closed, ..Setup::new(report.rows, report.cols) }
}

/// The capture cases in a text, or the board of its tour.
#[wasm_bindgen(js_name = readPasted)]
pub fn read_pasted(pasted: Ts<PastedText>, _progress: &Progress) -> Outcome<Ts<Reading>> {
    send(match text::read_either(&pasted.to_rust()?.text) {
        Ok(Pasted::Cases(cases)) => Reading::Cases { cases },
        Ok(Pasted::Tour(report)) => Reading::Tour { problem: setup_of(&report).into() },
        Err(error) => Reading::Refused { error: error.into() },
    })
}

#[derive(Serialize, Tsify)]
#[serde(tag = "status", rename_all = "lowercase")]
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
    },
    Refused {
        error: Said<ReadError>,
    },
}

#[derive(Serialize, Tsify)]
pub struct PastedFault {
    flaw: Said<Flaw>,
    squares: Vec<Square>,
    /// What the text has on each of those squares.
    numbers: Vec<i32>,
}

#[wasm_bindgen(js_name = studyPastedTour)]
pub fn study_pasted_tour(pasted: Ts<PastedText>, progress: &Progress) -> Outcome<Ts<PastedTour>> {
    let report = match text::read_tour(&pasted.to_rust()?.text) {
        Ok(report) => report,
        Err(error) => return send(PastedTour::Refused { error: error.into() }),
    };
    let (problem, path) = (Problem::new(setup_of(&report))?, &report.path);
    let sound = match report.fault.as_ref().map(|_| advice::finish(&problem, path, &mut progress.reporter())) {
        None | Some(Ok(advice::Finish::Found(_))) => path.len(),
        Some(_) => advice::longest_finishable(&problem, path)?,
    };
    send(PastedTour::Read {
        numbering: (&advice::tour_along(problem.board, path)?).into(),
        problem: setup_of(&report).into(),
        base: report.first_number,
        sound,
        fault: report.fault.map(|it| PastedFault { flaw: it.flaw.into(), squares: it.squares, numbers: it.numbers }),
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
