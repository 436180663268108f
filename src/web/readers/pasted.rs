//! What the page needs to know about a pasted tour.

use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::fault::PastedFault;
use crate::tour::Setup as TourSetup;
use crate::tour::advice::pasted::{Assumption, Study, study};
use crate::tour::check::Attempt;
use crate::web::numbering::Numbering;
use crate::web::{JsResult, Progress, send};

#[derive(Deserialize, Tsify)]
pub struct TourToStudy {
    /// Absent if a link's text held none.
    #[tsify(optional, type = "Attempt | undefined")]
    tour: Option<Attempt>,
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

#[wasm_bindgen(js_name = studyPastedTour)]
pub fn study_pasted_tour(pasted: Ts<TourToStudy>, progress: &Progress) -> JsResult<Ts<PastedTour>> {
    // A link may hold anything.
    let Ok(TourToStudy { tour: Some(mut attempt), switched }) = pasted.to_rust() else {
        return send(PastedTour::Damaged);
    };
    attempt.assumed.iter_mut().for_each(|assumed| assumed.blocked ^= switched);
    let Some(Study { report, walk, sound, assumed }) = study(&attempt, &mut progress.reporter())? else {
        return send(PastedTour::Damaged);
    };
    send(PastedTour::Read {
        problem: report.setup(),
        numbering: (&walk).into(),
        base: report.first_number,
        sound,
        fault: PastedFault::of(&attempt, &report),
        assumed,
    })
}
