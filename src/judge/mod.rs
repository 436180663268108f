//! Judges other people's answers.

pub mod mistakes;
