use js_sys::{Int32Array, Uint32Array};
use serde::{Deserialize, Serialize};
use serde_wasm_bindgen::preserve;
use tsify::Tsify;

use crate::scene::TourLine;
use crate::tour::Tour;

/// A board numbered by a tour, or by the beginning of one. It stays in JavaScript's memory.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Numbering {
    /// Each square's step, row by row, or -1.
    #[serde(with = "preserve")]
    pub steps: Int32Array,
    /// How many squares have a step.
    pub length: usize,
    #[serde(with = "preserve")]
    pub milestones: Uint32Array,
}

impl From<&Tour> for Numbering {
    fn from(tour: &Tour) -> Numbering {
        let (length, milestones) = TourLine::survey(tour.steps());
        Numbering { steps: tour.steps().into(), length, milestones: milestones[..].into() }
    }
}
