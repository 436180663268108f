//! Checks an attempt at a tour, and finds its first fault.

mod attempt;
mod flaw;
mod follow;
mod report;

pub(crate) use attempt::{Asked, Assumed, Attempt, Steps, UNVISITED, without_return};
pub(crate) use flaw::Flaw;
pub use report::{Fault, FaultKind, TourReport};
