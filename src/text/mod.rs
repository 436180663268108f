//! Reads puzzles from text as people paste it.

mod capture;
mod clean;
mod either;
mod markup;
mod tour;

pub use capture::{CaptureCase, read_capture_cases};
pub(crate) use either::{Pasted, read_either};
pub use tour::{Fault, FaultKind, TourReport, check_tour};

/// The most text that a reader takes, in bytes of UTF-8.
pub const MAX_BYTES: usize = 16 << 20;
