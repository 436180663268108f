#![doc = include_str!("../docs/crate.md")]
// Parts of the solvers serve only the page; the build with every feature is the one checked for dead code.
#![cfg_attr(not(feature = "web"), allow(dead_code, unused_imports))]

mod board;
pub mod capture;
mod error;
#[cfg(feature = "web")]
mod explain;
#[cfg(feature = "web")]
mod scene;
pub mod text;
pub mod tour;
#[cfg(feature = "web")]
mod web;

pub use board::Square;
pub use capture::max_moves;
pub use error::{Error, Role};
pub use tour::tour_of_knight;
