//! Judges other people's answers.

pub mod mistakes;
pub mod tour_mistake;
