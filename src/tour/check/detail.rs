//! What is wrong with a tour, as data.

use std::fmt::{Display, Formatter, Result};

use super::FaultKind;
use crate::Square;

/// A string names a square as the text does: `b3`, `(1, 2)`, or the step number on it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
#[cfg_attr(feature = "web", serde(tag = "kind", rename_all = "kebab-case", rename_all_fields = "camelCase"))]
pub(crate) enum FaultDetail {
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

impl FaultDetail {
    pub(super) fn kind(&self) -> FaultKind {
        match self {
            FaultDetail::NotAMove { .. } => FaultKind::NotAMove,
            FaultDetail::NumberOutOfRange { .. } | FaultDetail::OffBoard { .. } | FaultDetail::Blocked { .. } => {
                FaultKind::OutOfRange
            }
            FaultDetail::NumberRepeated { .. } | FaultDetail::Revisited { .. } => FaultKind::Repeated,
            FaultDetail::Unvisited { .. } => FaultKind::Unvisited,
            FaultDetail::WrongSize { .. } => FaultKind::WrongSize,
            FaultDetail::WrongStart { .. } => FaultKind::WrongStart,
            FaultDetail::WrongEnd { .. } => FaultKind::WrongEnd,
            FaultDetail::NotClosed { .. } => FaultKind::NotClosed,
            FaultDetail::WrongNumbering => FaultKind::WrongNumbering,
            FaultDetail::WrongClue { .. } => FaultKind::WrongClue,
        }
    }
}

impl Display for FaultDetail {
    fn fmt(&self, out: &mut Formatter<'_>) -> Result {
        use FaultDetail::*;
        if let NumberOutOfRange { missing, .. }
        | NumberRepeated { missing: Some(missing), .. }
        | Unvisited { missing: Some(missing), .. } = self
        {
            write!(out, "No square is numbered {missing}. ")?;
        }
        match self {
            NotAMove { from, to, down, across } => write!(
                out,
                "The jump from {from} to {to} is not a knight move: it goes {down} up or down and {across} sideways. \
                 A knight goes 2 one way and 1 the other."
            ),
            NumberOutOfRange { number, first, last, .. } => {
                write!(out, "The number {number} does not fit: this board's steps run from {first} to {last}.")
            }
            NumberRepeated { number, times, .. } => {
                write!(out, "The number {number} is on {times} squares. Each step has just one.")
            }
            OffBoard { square, rows, cols } => write!(out, "The knight leaves the {rows} × {cols} board for {square}."),
            Revisited { square } => {
                write!(out, "The knight lands on {square} a second time. A tour visits each square once.")
            }
            Blocked { square } => write!(out, "The knight lands on {square}, which is blocked."),
            Unvisited { count: 1, first, .. } => {
                write!(out, "The knight never reaches {first}. A tour visits every square.")
            }
            Unvisited { count, first, .. } => {
                write!(out, "The knight never reaches {count} squares, such as {first}. A tour visits every square.")
            }
            WrongSize { rows, cols, asked_rows, asked_cols } => {
                write!(out, "This board is {rows} × {cols}, but the problem asks for {asked_rows} × {asked_cols}.")
            }
            WrongStart { square, asked } => {
                write!(out, "The tour starts on {square}, but the problem asks for {asked}.")
            }
            WrongEnd { square, asked } => write!(out, "The tour ends on {square}, but the problem asks for {asked}."),
            WrongClue { square, asked } => write!(out, "The step that is given on {asked} is on {square} here."),
            NotClosed { last, first } => {
                write!(out, "The problem asks for a closed tour, but no knight move leads from {last} back to {first}.")
            }
            WrongNumbering => write!(out, "The steps count from 1, but LeetCode 2664 counts them from 0."),
        }
    }
}
