//! Reads puzzles from text as people paste it.

mod capture;
mod clean;
#[cfg(feature = "extras")]
mod either;
mod english;
mod error;
#[cfg(feature = "extras")]
mod format;
mod markup;
mod sheet;
mod source;
mod token;
mod tour;

pub use capture::{CaptureCase, read_capture_cases};
pub use tour::{Fault, FaultKind, TourReport, check_board, check_tour, check_tours, read_tour_problem};
#[cfg(feature = "extras")]
pub(crate) use {
    capture::write::write_capture,
    either::{Pasted, read_either},
    error::{ReadError, Wanted},
    format::TextFormat,
    sheet::write_sheet,
    tour::write::{write_puzzle, write_tour},
    tour::{Attempt, Drawing, Entry, Flaw, Sign, Steps, read_tour},
};

/// The most text that a reader takes, in bytes of UTF-8.
pub const MAX_BYTES: usize = 16 << 20;

/// The most cases or tours that a reader takes from one text.
pub const MAX_CASES: usize = 100_000;
