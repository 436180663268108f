//! The case that is being read.

use crate::text::answer::Answer;
use crate::text::case::{CaptureCase, Settings};
use crate::text::error::{Cause, ReadError};
use crate::text::lines::Span;
use crate::text::values::Values;
use crate::text::vocabulary::Label;

#[derive(Default)]
pub struct Draft {
    /// Where its position begins, and whether that is in a comment.
    pub line: u32,
    pub is_comment: bool,
    /// How many braces are open there.
    pub depth: usize,
    pub values: Values,
    /// What holds for it unless its values say otherwise.
    pub inherited: Settings,
    pub output: Option<Answer>,
    pub expected: Option<i64>,
    /// Whether an export's turns have followed it.
    pub has_record: bool,
    /// What it takes up of the text.
    pub spans: Vec<Span>,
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
        let settings = self.values.settings().or(self.inherited);
        let pawns = self.values.squares.ok_or(ReadError::at(self.line, Cause::NoPawns))?;
        let mut case = CaptureCase { expected: self.expected, ..CaptureCase::new(knight, pawns) };
        case.set_settings(settings);
        case.set_answer(self.output);
        Ok(case)
    }
}
