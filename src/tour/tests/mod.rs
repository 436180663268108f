//! The tests of the tour as a whole, and the obvious versions that every part is tested against.

pub(crate) mod every_option;
mod proof_checker;
pub mod reference;

// `reference` takes these from its parent, as it has another parent in tests/rust/.
use super::{Setup, Symmetry, Tour};
use crate::Square;
