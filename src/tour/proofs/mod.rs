//! Why no tour exists. A check returns its proof as the error. Those that need the knight's graph are in the engine.

mod argument;
pub(super) mod counting;
mod english;
mod proof;
mod reason;

pub(crate) use argument::Argument;
#[cfg(test)]
pub(super) use argument::Lines;
pub(super) use proof::MAX_SQUARES_SHOWN;
pub use proof::Proof;
pub use reason::Reason;
