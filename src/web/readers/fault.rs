//! A pasted tour's fault, as the page shows it.

use serde::Serialize;
use tsify::Tsify;

use crate::Square;
use crate::tour::check::{Attempt, Fault, FaultDetail, TourReport};
use crate::web::WithMessage;

#[derive(Serialize, Tsify)]
pub struct PastedFault {
    detail: WithMessage<FaultDetail>,
    squares: Vec<Square>,
    /// What a grid has on each of those squares.
    numbers: Vec<i32>,
}

impl PastedFault {
    pub fn of(attempt: &Attempt, report: &TourReport) -> Option<PastedFault> {
        let Fault { detail, squares, .. } = report.fault.clone()?;
        Some(PastedFault { detail: detail.into(), numbers: attempt.numbers_on(&squares), squares })
    }
}
