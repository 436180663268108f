//! A case whose values arrive one at a time, in any order.

use super::{Answer, CaptureCase};
use crate::Square;
use crate::capture::Player;
use crate::text::error::{Cause, ReadError};
use crate::text::label::Label;

#[derive(Default)]
pub struct Draft {
    /// Where its position begins.
    pub line: u32,
    pub kx: Option<i32>,
    pub ky: Option<i32>,
    pub pawns: Option<Vec<Square>>,
    pub rows: Option<usize>,
    pub cols: Option<usize>,
    pub to_move: Option<Player>,
    pub output: Option<Answer>,
    pub expected: Option<i64>,
}

impl Draft {
    /// A value that it has already belongs to the next case.
    pub fn has(&self, label: Label) -> bool {
        match label {
            Label::Kx | Label::Knight => self.kx.is_some(),
            Label::Ky => self.ky.is_some(),
            Label::Pawns => self.pawns.is_some(),
            Label::Rows => self.rows.is_some(),
            Label::Cols => self.cols.is_some(),
            Label::ToMove => self.to_move.is_some(),
            Label::Output => self.output.is_some(),
            Label::Expected => self.expected.is_some(),
            _ => false,
        }
    }

    pub fn has_begun(&self) -> bool {
        self.kx.is_some() || self.ky.is_some() || self.pawns.is_some()
    }

    pub fn is_whole(&self) -> bool {
        self.kx.is_some() && self.ky.is_some() && self.pawns.is_some()
    }

    pub fn finish(self) -> Result<CaptureCase, ReadError> {
        let Draft { line, rows, cols, to_move, expected, .. } = self;
        let (kx, ky) = self.kx.zip(self.ky).ok_or(ReadError::at(line, Cause::NoKnight))?;
        let pawns = self.pawns.ok_or(ReadError::at(line, Cause::NoPawns))?;
        let mut case = CaptureCase { rows, cols, to_move, expected, ..CaptureCase::new(Square::new(kx, ky), pawns) };
        if let Some(output) = self.output {
            output.give_to(&mut case);
        }
        Ok(case)
    }
}

pub fn player(name: &str) -> Result<Player, Cause> {
    match &*name.to_ascii_lowercase() {
        "alice" => Ok(Player::Alice),
        "bob" => Ok(Player::Bob),
        _ => Err(Cause::UnknownPlayer),
    }
}
