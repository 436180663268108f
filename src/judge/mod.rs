//! Judges other people's answers.

pub mod marking;
pub mod mistakes;
pub mod program;
pub mod purpose;
