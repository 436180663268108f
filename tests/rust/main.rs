//! The crate through its public items. One program, as each would compile the same generic code again.

mod capture;
mod check_tour;
mod check_tours;
mod clues;
mod common;
mod corridors;
mod errors;
mod examples;
mod read_capture;
mod style;
mod tour;

#[path = "../../src/tour/tests/reference.rs"]
mod reference;

// For `reference`, which takes them from its parent.
use knightwork::Square;
use knightwork::tour::{Setup, Symmetry, Tour};
