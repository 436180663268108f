//! Gathers values, in any order, into cases.

use super::{CaptureCase, unreadable};
use crate::Square;
use crate::capture::Player;
use crate::text::error::{Cause, ReadError};

/// What is known so far of one case.
#[derive(Default)]
pub struct Draft {
    pub kx: Option<i32>,
    pub ky: Option<i32>,
    pub pawns: Option<Vec<Square>>,
    pub output: Option<i64>,
    pub expected: Option<i64>,
    pub rows: Option<usize>,
    pub cols: Option<usize>,
    pub to_move: Option<Player>,
    is_called: bool,
}

impl Draft {
    pub fn is_complete(&self) -> bool {
        self.kx.is_some() && self.ky.is_some() && self.pawns.is_some()
    }
}

/// One of a draft's values.
pub type Field<T> = fn(&mut Draft) -> &mut Option<T>;

/// The finished cases and the one being read.
#[derive(Default)]
pub struct Cases {
    pub finished: Vec<CaptureCase>,
    pub draft: Draft,
    /// Where the draft last got a value.
    line: usize,
}

impl Cases {
    /// Sets a value. One that the draft already has starts the next case.
    pub fn set<T>(&mut self, field: Field<T>, value: T, line: usize) -> Result<(), ReadError> {
        if field(&mut self.draft).is_some() {
            self.finish()?;
        }
        *field(&mut self.draft) = Some(value);
        self.line = line;
        Ok(())
    }

    pub fn set_knight(&mut self, knight: Square, line: usize) -> Result<(), ReadError> {
        self.set(|draft| &mut draft.kx, knight.row, line)?;
        self.set(|draft| &mut draft.ky, knight.col, line)
    }

    pub fn set_pawns(&mut self, pawns: Vec<Square>, line: usize) -> Result<(), ReadError> {
        self.set(|draft| &mut draft.pawns, pawns, line)
    }

    /// Sets the position of a call, of which declarations may have given some or all.
    pub fn set_called(&mut self, knight: Square, pawns: Vec<Square>, line: usize) -> Result<(), ReadError> {
        let draft = &self.draft;
        let agrees = draft.kx.is_none_or(|row| row == knight.row)
            && draft.ky.is_none_or(|col| col == knight.col)
            && draft.pawns.as_ref().is_none_or(|declared| *declared == pawns);
        if !agrees || self.draft.is_called {
            self.finish()?;
        }
        let draft = &mut self.draft;
        (draft.kx, draft.ky, draft.pawns) = (Some(knight.row), Some(knight.col), Some(pawns));
        (draft.is_called, self.line) = (true, line);
        Ok(())
    }

    /// Ends the draft. Half a position is an error; answers with no position are dropped.
    pub fn finish(&mut self) -> Result<(), ReadError> {
        let Draft { kx, ky, pawns, output, expected, rows, cols, to_move, .. } = std::mem::take(&mut self.draft);
        let cause = match (kx, ky, pawns) {
            (None, None, None) => return Ok(()),
            (Some(row), Some(col), Some(pawns)) => {
                let knight = Square::new(row, col);
                let case =
                    CaptureCase { knight, pawns, output, expected, rows, cols, to_move, name: None, odd_output: None };
                self.finished.push(case);
                return Ok(());
            }
            (Some(_), Some(_), None) => Cause::NoPawns,
            _ => Cause::NoKnight,
        };
        Err(unreadable(self.line, cause))
    }
}
