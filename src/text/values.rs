//! The labelled values of one case or problem, which arrive one at a time and in any order.

use super::case::Settings;
use super::error::{Cause, ReadError};
use super::literal::{number, square, squares, starts_list};
use super::token::{Cursor, Token};
use super::vocabulary::Label::{self, *};
use crate::Square;
use crate::capture::Player;
use crate::tour;

#[derive(Default)]
pub struct Values {
    /// The knight's square.
    pub row: Option<i32>,
    pub col: Option<i32>,
    pub rows: Option<usize>,
    pub cols: Option<usize>,
    /// The pawns, or the blocked squares.
    pub squares: Option<Vec<Square>>,
    pub to_move: Option<Player>,
    pub end: Option<Square>,
    pub closed: bool,
    pub seed: u64,
    pub style: tour::Style,
    pub symmetry: tour::Symmetry,
}

/// Whether a value is of the kind that its label takes. `Blocked: 0` and `Start: a1` are not, and so are just remarks.
pub fn fits(label: Label, mut value: Cursor) -> bool {
    value.eat_quote();
    match label {
        Kx | Ky | M | N | R | C | Rows | Cols | Seed => value.is_at_number(),
        Knight | Start | End => square(&mut value).is_ok(),
        Pawns | Blocked | Clues => starts_list(value),
        // `Closed: no tour` is an answer, and does not mean `closed = no`.
        Closed => matches!(value.take_several(), [Token::Word(_), next] if next != Token::Word("tour")),
        Style | Symmetry => matches!(value.peek(), Token::Word(_)),
        _ => label == ToMove,
    }
}

impl Values {
    pub fn knight(&self) -> Option<Square> {
        Some(Square::new(self.row?, self.col?))
    }

    pub fn settings(&self) -> Settings {
        Settings { rows: self.rows, cols: self.cols, to_move: self.to_move }
    }

    pub fn set_knight(&mut self, square: Square) {
        (self.row, self.col) = (Some(square.row), Some(square.col));
    }

    pub fn take(&mut self, label: Label, value: &mut Cursor) -> Result<(), ReadError> {
        let is_quoted = value.eat_quote();
        match label {
            Kx | R => self.row = Some(number(value)?),
            Ky | C => self.col = Some(number(value)?),
            Rows | M => self.rows = Some(number::<u32>(value)? as usize),
            Cols | N => self.cols = Some(number::<u32>(value)? as usize),
            Knight | Start => self.set_knight(square(value)?),
            End => self.end = Some(square(value)?),
            Pawns | Blocked => self.squares = Some(squares(value)?),
            Seed => self.seed = number(value)?,
            Clues if squares(value).is_ok_and(|clues| clues.is_empty()) => {}
            _ => {
                let word = if let Token::Word(word) = value.take() { word } else { "" };
                self.take_word(label, word).map_err(|cause| value.error(cause))?;
            }
        }
        if is_quoted {
            value.eat_quote();
        }
        Ok(())
    }

    fn take_word(&mut self, label: Label, word: &str) -> Result<(), Cause> {
        match (label, &*word.to_ascii_lowercase()) {
            (ToMove, name) => self.to_move = Some(player(name)?),
            (Closed, word) if truth(word).is_some() => self.closed = truth(word) == Some(true),
            (Style, "any") | (Symmetry, "none") => {}
            (Style, "spiral") => self.style = tour::Style::Spiral,
            (Style, "straight") => self.style = tour::Style::Straight,
            (Style, "untangled") => self.style = tour::Style::Untangled,
            (Symmetry, "half") => self.symmetry = tour::Symmetry::Half,
            (Symmetry, "quarter") => self.symmetry = tour::Symmetry::Quarter,
            _ => return Err(Cause::UnknownOption { name: format!("{label:?}").to_lowercase() }),
        }
        Ok(())
    }
}

pub fn truth(word: &str) -> Option<bool> {
    match &*word.to_ascii_lowercase() {
        "true" | "yes" | "1" | "是" => Some(true),
        "false" | "no" | "0" | "否" => Some(false),
        _ => None,
    }
}

pub fn player(name: &str) -> Result<Player, Cause> {
    match &*name.to_ascii_lowercase() {
        "alice" => Ok(Player::Alice),
        "bob" => Ok(Player::Bob),
        _ => Err(Cause::UnknownPlayer),
    }
}
