#![doc = include_str!("../docs/crate.md")]

mod board;
pub mod capture;
mod error;
#[cfg(feature = "extras")]
mod explain;
#[cfg(feature = "extras")]
mod judge;
mod random;
#[cfg(feature = "web")]
mod scene;
#[cfg_attr(not(feature = "extras"), allow(dead_code))]
pub mod text;
#[cfg_attr(not(feature = "extras"), allow(dead_code))]
pub mod tour;
#[cfg(feature = "web")]
mod web;

pub use board::Square;
pub use capture::max_moves;
pub use error::{Error, Role};
pub use tour::tour_of_knight;
