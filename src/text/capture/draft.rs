//! The case that is being read.

use super::{Answer, CaptureCase};
use crate::text::error::{Cause, ReadError};
use crate::text::label::Label;
use crate::text::values::Values;

#[derive(Default)]
pub struct Draft {
    /// Where its position begins, and whether that is in a comment.
    pub line: u32,
    pub is_comment: bool,
    pub values: Values,
    pub output: Option<Answer>,
    pub expected: Option<i64>,
}

impl Draft {
    /// A value that it has already belongs to the next case.
    pub fn has(&self, label: Label) -> bool {
        match label {
            Label::Kx | Label::Knight => self.values.row.is_some(),
            Label::Ky => self.values.col.is_some(),
            Label::Pawns => self.values.squares.is_some(),
            Label::Rows => self.values.rows.is_some(),
            Label::Cols => self.values.cols.is_some(),
            Label::ToMove => self.values.to_move.is_some(),
            Label::Output => self.output.is_some(),
            Label::Expected => self.expected.is_some(),
            _ => false,
        }
    }

    pub fn has_begun(&self) -> bool {
        self.has(Label::Kx) || self.has(Label::Ky) || self.has(Label::Pawns)
    }

    pub fn is_whole(&self) -> bool {
        self.has(Label::Kx) && self.has(Label::Ky) && self.has(Label::Pawns)
    }

    pub fn finish(self) -> Result<CaptureCase, ReadError> {
        let knight = self.values.knight().ok_or(ReadError::at(self.line, Cause::NoKnight))?;
        let Values { rows, cols, to_move, squares, .. } = self.values;
        let pawns = squares.ok_or(ReadError::at(self.line, Cause::NoPawns))?;
        let mut case = CaptureCase { rows, cols, to_move, expected: self.expected, ..CaptureCase::new(knight, pawns) };
        if let Some(output) = self.output {
            output.give_to(&mut case);
        }
        Ok(case)
    }
}
