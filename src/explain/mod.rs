//! The algorithms that people write themselves, right and wrong.

pub mod mistakes;
