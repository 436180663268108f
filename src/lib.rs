#![doc = include_str!("../docs/crate.md")]
// Each build uses only some of the private code.
#![cfg_attr(not(all(feature = "page", feature = "solvers", feature = "readers")), allow(dead_code, unused_imports))]

mod board;
pub mod capture;
mod error;
#[cfg(feature = "web")]
mod explain;
#[cfg(feature = "web")]
mod judge;
#[cfg(feature = "solvers")]
mod levels;
#[cfg(feature = "page")]
mod paint;
mod random;
#[cfg(feature = "web")]
mod scene;
pub mod text;
pub mod tour;
#[cfg(feature = "web")]
mod web;
#[cfg(feature = "web")]
mod wire;

pub use board::Square;
pub use capture::max_moves;
pub use error::{Error, Role};
#[cfg(feature = "fuzzing")]
#[doc(hidden)]
pub use judge::marking::planted::assert_marked_fairly;
pub use tour::tour_of_knight;
