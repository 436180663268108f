//! A row is an innermost bracket. Rows of one block have the same kind of bracket and depth.

use std::mem::take;

use super::Blocks;
use crate::text::error::Cause;
use crate::text::tour::block::{DOT, Layout, MARK};
use crate::text::tour::piece::{Piece, Pieces};

#[derive(Default)]
pub struct Brackets {
    pub(super) blocks: Blocks,
    /// The bracket and line of the row that is being read.
    open: Option<(char, u32)>,
    cells: Vec<i32>,
    has_word: bool,
    /// What follows the name in an echoed call, such as `(solve [2 3])`, is no row.
    is_echo: bool,
    depth: u32,
    /// The bracket and depth of the last row.
    shape: Option<(char, u32)>,
    has_left_parent: bool,
    /// Whether each row has a wrapper of its own, as in `array([0, 3])`.
    is_wrapped: bool,
}

impl Brackets {
    pub fn add(&mut self, piece: Piece, at: &Pieces) {
        match (piece, self.open) {
            (Piece::Open(bracket), open) => {
                self.is_echo = take(&mut self.has_word) && matches!(open, Some(('(', _))) && self.depth == 1;
                (self.depth, self.open) = (self.depth + 1, Some((bracket, at.line)));
                self.cells.clear();
            }
            (Piece::Close, None) => {
                self.has_left_parent |= self.depth > 0;
                self.depth = self.depth.saturating_sub(1);
            }
            (Piece::Close, Some((bracket, line))) => {
                let is_echo = self.is_echo && self.cells.len() == 2 && at.rest().trim_start().starts_with([')', ']']);
                if !self.cells.is_empty() && !is_echo {
                    self.end_row(bracket, line);
                }
                (self.depth, self.open) = (self.depth - 1, None);
            }
            (Piece::Cell(cell), Some(_)) => self.cells.push(cell),
            (Piece::Rule, Some(_)) => self.cells.push(MARK),
            (Piece::Word(_), Some(_)) => self.has_word = true,
            (_, Some(_)) => {}
            (_, None) => self.blocks.pass(piece, at.line),
        }
    }

    fn end_row(&mut self, bracket: char, line: u32) {
        if let [first] = self.blocks.current.rows[..] {
            self.is_wrapped = self.has_left_parent && first.width() > 1;
        }
        let is_parted = take(&mut self.has_left_parent) && !self.is_wrapped;
        if self.shape.replace((bracket, self.depth)) != Some((bracket, self.depth)) || is_parted {
            self.blocks.end_block();
        }
        // Lisp writes a pair as `(2 . 3)`.
        if let ('(', [_, DOT, _]) = (bracket, &self.cells[..]) {
            self.cells.remove(1);
        }
        let block = &mut self.blocks.current;
        block.layout = Layout::Brackets { nested: self.depth > 1, round: bracket == '(' };
        block.push(&self.cells, &[], line, self.blocks.is_among_words && self.depth == 1);
        if self.has_word {
            block.doubt.get_or_insert((line, Cause::NotAStep));
        }
    }
}
