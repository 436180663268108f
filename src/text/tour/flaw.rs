//! What is wrong with a tour, as data.

use super::FaultKind;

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
    Unvisited { count: usize, first: String },
}

impl Flaw {
    pub(super) fn kind(&self) -> FaultKind {
        match self {
            Flaw::NotAMove { .. } => FaultKind::NotAMove,
            Flaw::NumberOutOfRange { .. } | Flaw::OffBoard { .. } | Flaw::Blocked { .. } => FaultKind::OutOfRange,
            Flaw::NumberRepeated { .. } | Flaw::Revisited { .. } => FaultKind::Repeated,
            Flaw::Unvisited { .. } => FaultKind::Unvisited,
        }
    }
}
