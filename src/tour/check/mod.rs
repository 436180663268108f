//! Checks an attempt at a tour, and finds its first fault.

mod attempt;
mod detail;
mod follow;
mod report;

pub(crate) use attempt::{Asked, Assumed, Attempt, Steps, UNVISITED, without_return};
pub(crate) use detail::FaultDetail;
pub use report::{Fault, FaultKind, TourReport};
