//! Why no tour exists. Each check returns its proof as the error.

mod argument;
#[cfg(test)]
pub(super) mod checker;
pub(super) mod counting;
mod english;
pub(super) mod forced;
mod proof;
pub(super) mod reach;
mod reason;

pub(crate) use argument::Argument;
pub use proof::Proof;
pub use reason::Reason;
pub(super) use {argument::SquareColour, proof::MAX_SQUARES_SHOWN};
