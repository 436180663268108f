//! What a tour's first fault suggests about the program that made it.

use crate::text::Flaw;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, tsify::Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum TourMistake {
    NotTakenBack,
    NoVisitedCheck,
    NoBoundsCheck,
    NoBlockedCheck,
    WrongMoveTable,
    NoBacktracking,
    StopsOneShort,
    SwappedAxes,
    CountsFromOne,
}

impl TourMistake {
    /// `None` where a fault is not telling.
    pub fn behind(flaw: &Flaw) -> Option<TourMistake> {
        Some(match *flaw {
            Flaw::NumberRepeated { .. } => TourMistake::NotTakenBack,
            Flaw::Revisited { .. } | Flaw::Unvisited { missing: Some(_), .. } => TourMistake::NoVisitedCheck,
            Flaw::OffBoard { .. } => TourMistake::NoBoundsCheck,
            Flaw::Blocked { .. } => TourMistake::NoBlockedCheck,
            Flaw::NotAMove { down: ..=2, across: ..=2, .. } => TourMistake::WrongMoveTable,
            Flaw::Unvisited { count: 1, .. } => TourMistake::StopsOneShort,
            Flaw::Unvisited { .. } => TourMistake::NoBacktracking,
            Flaw::WrongSize { rows, cols, asked_rows, asked_cols } if (rows, cols) == (asked_cols, asked_rows) => {
                TourMistake::SwappedAxes
            }
            Flaw::WrongStart { square, asked } if (square.row, square.col) == (asked.col, asked.row) => {
                TourMistake::SwappedAxes
            }
            Flaw::WrongNumbering => TourMistake::CountsFromOne,
            _ => return None,
        })
    }
}
