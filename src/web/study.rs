//! What both the `page` and the `solvers` module take or give about a tour.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::WithMessage;
use super::numbering::Numbering;
use crate::Square;
use crate::tour::advice::measure;
use crate::tour::{Answer, Argument, Problem, Reason, Setup as TourSetup};

/// What solving a problem gives, with what the page shows beside it.
#[derive(Serialize, Tsify)]
#[serde(tag = "status", rename_all = "lowercase")]
pub enum TourStudy {
    Found { numbering: Numbering, turns: usize, crossings: Option<usize> },
    Impossible { reason: Reason, argument: WithMessage<Argument>, squares: Vec<Square> },
    Undecided,
}

impl TourStudy {
    pub fn of(answer: Answer, problem: &Problem) -> TourStudy {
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

/// The squares that the knight has visited, from its start.
#[derive(Deserialize, Tsify)]
pub struct Walk {
    pub problem: TourSetup,
    pub squares: Vec<Square>,
}
