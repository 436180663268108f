//! A row is a square such as `b3`.

use super::Blocks;
use crate::text::error::Cause;
use crate::text::tour::block::Layout;
use crate::text::tour::piece::{Piece, Pieces};

#[derive(Default)]
pub struct Algebraic {
    pub(super) blocks: Blocks,
    /// The line of a file that has no rank.
    bare_file: Option<u32>,
}

impl Algebraic {
    pub fn add(&mut self, piece: Piece, at: &Pieces) {
        let (block, is_among_words) = (&mut self.blocks.current, self.blocks.is_among_words);
        match piece {
            Piece::Square(rank, file) => {
                block.layout = Layout::Algebraic;
                block.push(&[rank, file], &[], at.line, is_among_words);
                self.doubt_bare_file();
                if at.runs_into_a_move_number() {
                    self.blocks.current.doubt.get_or_insert((at.line, Cause::MovesRunTogether));
                }
            }
            Piece::Word(word) | Piece::Key(word) if word.len() > 1 => self.bare_file = None,
            Piece::Word(word) if word != "n" && !is_among_words && !block.rows.is_empty() => {
                self.bare_file = Some(at.line);
            }
            _ => {}
        }
        self.blocks.pass(piece, at.line);
    }

    pub fn doubt_bare_file(&mut self) {
        if let Some(line) = self.bare_file.take() {
            self.blocks.current.doubt.get_or_insert((line, Cause::NoRank));
        }
    }
}
