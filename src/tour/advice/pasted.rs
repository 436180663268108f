//! What the page shows of a pasted tour, right or wrong.

use super::finish::sound_beginning;
use crate::Error;
use crate::tour::Tour;
use crate::tour::check::{Attempt, TourReport};
use crate::tour::problem::PlainProblem;
use crate::tour::solvers::remainder::tour_along;

pub struct Study {
    pub report: TourReport,
    /// The board, numbered up to the first fault.
    pub walk: Tour,
    /// How many of the walk's squares are known to begin a tour.
    pub sound: usize,
    pub assumed: Option<Assumption>,
}

/// The squares without a step, where it matters whether they are holes and no problem says.
#[derive(serde::Serialize, tsify::Tsify)]
pub struct Assumption {
    count: usize,
    blocked: bool,
}

/// `None` for an attempt that no reader could have made, as a damaged link may hold.
pub fn study(attempt: &Attempt, progress: &mut dyn FnMut(f64)) -> Result<Option<Study>, Error> {
    let Some(Ok(report)) = attempt.is_whole().then(|| attempt.check()) else { return Ok(None) };
    let problem = PlainProblem::new(report.setup())?;
    let assumed = attempt.assumed.as_ref().filter(|assumed| assumed.blocked || report.valid_if_blocked);
    let count = assumed.map_or(0, |_| attempt.assumed_squares(problem.board).len());
    Ok(Some(Study {
        walk: tour_along(problem.board, &report.path)?,
        sound: sound_beginning(&problem, &report, progress)?,
        assumed: assumed.filter(|_| count > 0).map(|assumed| Assumption { count, blocked: assumed.blocked }),
        report,
    }))
}
