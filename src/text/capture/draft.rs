//! The capture case that is being read, whose values arrive one at a time.

use crate::text::answer::Answer;
use crate::text::case::{CaptureCase, Settings};
use crate::text::error::{Cause, ReadError};
use crate::text::lines::Span;
use crate::text::values::Values;
use crate::text::vocabulary::Label;

#[derive(Default)]
pub struct Draft {
    /// The line on which the case's position begins.
    pub line: u32,
    /// Whether the position begins in a comment.
    pub is_comment: bool,
    /// How many braces are open where the position begins.
    pub depth: usize,
    pub values: Values,
    /// The surrounding settings, which apply unless the case gives its own.
    pub inherited: Settings,
    pub output: Option<Answer>,
    pub expected: Option<i64>,
    /// Whether an export's record of turns has followed the case.
    pub has_record: bool,
    /// The parts of the text that the case was read from.
    pub spans: Vec<Span>,
}

impl Draft {
    /// Whether the case has this value already. A second one then begins the next case.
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
        let settings = self.values.settings().or(self.inherited);
        let pawns = self.values.squares.ok_or(ReadError::at(self.line, Cause::NoPawns))?;
        let mut case = CaptureCase { expected: self.expected, ..CaptureCase::new(knight, pawns) };
        case.set_settings(settings);
        case.set_answer(self.output);
        Ok(case)
    }
}
