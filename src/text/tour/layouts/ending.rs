//! The signs that a text was cut short.

use crate::text::error::Cause;
use crate::text::tour::block::Block;
use crate::text::tour::piece::{Piece, Pieces};

#[derive(Default)]
pub struct Ending {
    /// The lines that have one.
    ellipses: Vec<u32>,
    depth: u32,
    /// The line of the outermost open bracket.
    opened: u32,
    /// These two are about the last piece.
    line: u32,
    is_arrow: bool,
}

impl Ending {
    pub fn add(&mut self, piece: Piece, at: &Pieces) {
        match piece {
            Piece::Open(_) if self.depth == 0 => (self.depth, self.opened) = (1, at.line),
            Piece::Open(_) => self.depth += 1,
            Piece::Close => self.depth = self.depth.saturating_sub(1),
            Piece::Ellipsis if self.ellipses.last() != Some(&at.line) => self.ellipses.push(at.line),
            Piece::LineEnd => return,
            _ => {}
        }
        (self.line, self.is_arrow) = (at.line, piece == Piece::Break && at.is_after_arrow());
    }

    /// Doubts the blocks that seem to go on. `closes_later` excuses a bracket that is left open.
    pub fn doubt(&self, blocks: &mut [Block], closes_later: bool) {
        for &line in &self.ellipses {
            let before = blocks.partition_point(|block| *block.lines().start() <= line);
            if let Some(block) = blocks[..before].last_mut().filter(|block| line <= block.lines().end() + 1) {
                block.doubt = Some((line, Cause::Ellipsis));
            }
        }
        let Some(last) = blocks.last_mut() else { return };
        if self.depth > 0 && !closes_later && self.opened <= last.lines().end() + 1 {
            last.doubt = Some((self.line, Cause::UnclosedBracket));
        } else if self.is_arrow && self.line == *last.lines().end() {
            last.doubt = Some((self.line, Cause::DanglingArrow));
        }
    }
}
