//! What is wrong with a tour, as data.

use super::FaultKind;
use crate::Square;

/// A string names a square as the text does: `b3`, `(1, 2)`, or the step number on it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "extras", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "extras", serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase"))]
pub(crate) enum Flaw {
    NotAMove { from: String, to: String, down: u32, across: u32 },
    NumberOutOfRange { missing: i32, number: i32, first: i32, last: i32 },
    NumberRepeated { missing: Option<i32>, number: i32, times: u32 },
    OffBoard { square: String, rows: usize, cols: usize },
    Revisited { square: String },
    Blocked { square: String },
    Unvisited { missing: Option<i32>, count: usize, first: String },
    WrongSize { rows: usize, cols: usize, asked_rows: usize, asked_cols: usize },
    WrongStart { square: Square, asked: Square },
    WrongEnd { square: Square, asked: Square },
    NotClosed { last: Square, first: Square },
    WrongNumbering,
    WrongClue { square: Square, asked: Square },
}

impl Flaw {
    pub(super) fn kind(&self) -> FaultKind {
        match self {
            Flaw::NotAMove { .. } => FaultKind::NotAMove,
            Flaw::NumberOutOfRange { .. } | Flaw::OffBoard { .. } | Flaw::Blocked { .. } => FaultKind::OutOfRange,
            Flaw::NumberRepeated { .. } | Flaw::Revisited { .. } => FaultKind::Repeated,
            Flaw::Unvisited { .. } => FaultKind::Unvisited,
            Flaw::WrongSize { .. } => FaultKind::WrongSize,
            Flaw::WrongStart { .. } => FaultKind::WrongStart,
            Flaw::WrongEnd { .. } => FaultKind::WrongEnd,
            Flaw::NotClosed { .. } => FaultKind::NotClosed,
            Flaw::WrongNumbering => FaultKind::WrongNumbering,
            Flaw::WrongClue { .. } => FaultKind::WrongClue,
        }
    }
}
