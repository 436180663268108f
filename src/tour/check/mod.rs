//! Checks somebody else's walk or attempt at a tour, and finds its first fault.

mod attempt;
mod detail;
mod follow;
mod report;
mod walk;

pub(crate) use attempt::{Asked, Assumed, Attempt, Steps, UNVISITED, without_return};
pub(crate) use detail::FaultDetail;
pub use report::{Fault, FaultKind, TourReport};
pub(crate) use walk::{StepFault, fault_in};
