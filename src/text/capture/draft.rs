//! Gathers values, in any order, into cases.

use super::CaptureCase;
use super::answer::Output;
use crate::Square;
use crate::capture::Player;
use crate::text::MAX_CASES;
use crate::text::error::{Cause, ReadError};

/// What is known so far of one case.
#[derive(Default)]
pub struct Draft {
    pub kx: Option<i32>,
    pub ky: Option<i32>,
    pub pawns: Option<Vec<Square>>,
    pub output: Option<Output>,
    pub expected: Option<i64>,
    pub rows: Option<usize>,
    pub cols: Option<usize>,
    pub to_move: Option<Player>,
    pub name: Option<String>,
    pub is_called: bool,
    /// Where code stands in the place of the pawns.
    pub computed_at: Option<usize>,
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
    /// Whether the line being read has given a value.
    pub is_on_line: bool,
}

impl Cases {
    /// Sets a value. One that the draft already has starts the next case.
    pub fn set<T>(&mut self, field: Field<T>, value: T, line: usize) -> Result<(), ReadError> {
        if field(&mut self.draft).is_some() {
            self.finish()?;
        }
        *field(&mut self.draft) = Some(value);
        (self.line, self.is_on_line) = (line, true);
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
        (draft.is_called, self.line, self.is_on_line) = (true, line, true);
        Ok(())
    }

    /// Adds a case that came whole.
    pub fn add(&mut self, draft: Draft, line: usize) -> Result<(), ReadError> {
        (self.draft, self.line) = (draft, line);
        self.finish()
    }

    /// Ends the draft. Half a position is an error; answers with no position are dropped.
    pub fn finish(&mut self) -> Result<(), ReadError> {
        let Draft { kx, ky, pawns, output, expected, rows, cols, to_move, name, computed_at, .. } =
            std::mem::take(&mut self.draft);
        let (knight, pawns) = match (kx, ky, pawns, computed_at) {
            (None, None, None, _) => return Ok(()),
            (Some(row), Some(col), Some(pawns), _) => (Square::new(row, col), pawns),
            (Some(_), Some(_), None, Some(line)) => return Err(ReadError::at(line, Cause::ComputedList)),
            (Some(_), Some(_), None, None) => return Err(ReadError::at(self.line, Cause::NoPawns)),
            _ => return Err(ReadError::at(self.line, Cause::NoKnight)),
        };
        if self.finished.len() == MAX_CASES {
            return Err(too_many(self.line));
        }
        let mut case =
            CaptureCase { knight, pawns, output: None, expected, rows, cols, to_move, name, odd_output: None };
        if let Some(output) = output {
            set_output(&mut case, output);
        }
        self.finished.push(case);
        Ok(())
    }
}

pub fn set_output(case: &mut CaptureCase, output: Output) {
    match output {
        Ok(total) => case.output = Some(total),
        Err(odd) => case.odd_output = Some(odd),
    }
}

pub fn too_many(line: usize) -> ReadError {
    ReadError::at(line, Cause::TooManyCases { limit: MAX_CASES })
}
