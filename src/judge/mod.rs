//! Judges other people's answers.

pub mod mistakes;
pub mod program;
pub mod tour_mistake;
