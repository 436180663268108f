//! The ways to solve a problem that build on the engine.
//!
//! `solve` is the way in. It hands clues to `clues` and a look to `style`. `fit` changes a shape until it has a tour,
//! `count` counts and lists tours, `rules` tries rules of thumb, and `forecast` tells what plain backtracking would do.

mod clues;
pub mod count;
mod fit;
pub mod forecast;
pub mod remainder;
pub mod rules;
mod sample;
mod set;
mod solve;
mod style;
