//! What the page needs to know about a pasted tour.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::attempt::{PastedFault, from_json};
use crate::tour::{Setup as TourSetup, advice, remainder};
use crate::web::numbering::Numbering;
use crate::web::{JsResult, Progress, send};

#[derive(Deserialize, Tsify)]
pub struct TourToStudy {
    /// The tour as it was read, in JSON.
    tour: String,
    /// Whether the assumed squares are taken the other way.
    switched: bool,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "status", rename_all = "lowercase")]
#[expect(clippy::large_enum_variant, reason = "One is made, and sent at once.")]
pub enum PastedTour {
    Read {
        problem: TourSetup,
        /// The steps up to the first fault.
        numbering: Numbering,
        /// The number that the text gives to the first step.
        base: usize,
        /// How many of its squares are known to begin a tour.
        sound: usize,
        fault: Option<PastedFault>,
        assumed: Option<Assumption>,
    },
    Damaged,
}

/// The squares without a step, where it matters whether they are holes and no problem says.
#[derive(Serialize, Tsify)]
pub struct Assumption {
    count: usize,
    blocked: bool,
}

#[wasm_bindgen(js_name = studyPastedTour)]
pub fn study_pasted_tour(pasted: Ts<TourToStudy>, progress: &Progress) -> JsResult<Ts<PastedTour>> {
    let TourToStudy { tour, switched } = pasted.to_rust()?;
    let Some(mut attempt) = from_json(&tour) else { return send(PastedTour::Damaged) };
    attempt.assumed.iter_mut().for_each(|assumed| assumed.blocked ^= switched);
    let Ok(report) = attempt.check() else { return send(PastedTour::Damaged) };
    let (problem, path) = (report.setup().check()?, &report.path);
    let assumed = attempt.assumed.as_ref().filter(|it| it.blocked || report.valid_if_blocked);
    let assumed =
        assumed.map(|it| Assumption { count: attempt.assumed_squares(problem.board).len(), blocked: it.blocked });
    send(PastedTour::Read {
        numbering: (&remainder::tour_along(problem.board, path)?).into(),
        problem: report.setup(),
        base: report.first_number,
        sound: advice::sound_beginning(&problem, &report, &mut progress.reporter())?,
        fault: PastedFault::of(&attempt, &report),
        assumed: assumed.filter(|it| it.count > 0),
    })
}
