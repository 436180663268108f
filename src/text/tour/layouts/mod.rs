//! The three ways to write rows. One pass over the text tries them all, and the best one gets each line.

mod algebraic;
mod brackets;
mod ending;
mod lines;

use std::mem::take;

use super::block::{Block, Layout};
use super::piece::{Piece, pieces};
use crate::text::error::{Cause, ReadError};

/// More than any tour within [`MAX_BYTES`](crate::text::MAX_BYTES) has. It bounds the time and memory of a reading.
const MAX_NUMBERS: usize = 4_200_000;

/// The blocks that hold data or a map, in the text's order. Without data, the largest run of numbers stands in.
/// `closes_later` excuses a bracket that is left open.
pub fn blocks(text: &str, line: u32, closes_later: bool) -> Result<Vec<Block>, ReadError> {
    let (mut lines, mut brackets) = (lines::Lines::default(), brackets::Brackets::default());
    let (mut squares, mut ending) = (algebraic::Algebraic::default(), ending::Ending::default());
    let (mut pieces, mut numbers) = (pieces(text, line), 0);
    while let Some(piece) = pieces.next() {
        lines.add(piece, &pieces);
        brackets.add(piece, &pieces);
        squares.add(piece, &pieces);
        ending.add(piece, &pieces);
        numbers += usize::from(matches!(piece, Piece::Cell(_) | Piece::Square(..)));
        if numbers > MAX_NUMBERS {
            return Err(ReadError::at(pieces.line as usize, Cause::TooManyNumbers { limit: MAX_NUMBERS }));
        }
    }
    lines.add(Piece::LineEnd, &pieces);
    squares.doubt_bare_file();
    let mut found = contest(lines.blocks.finish(), contest(squares.blocks.finish(), brackets.blocks.finish()));
    if found.iter().any(Block::is_data) {
        found.retain(|block| block.is_data() || block.is_map_of_a_board());
    } else {
        found = found.into_iter().max_by_key(|block| (block.rank(), weight(block))).into_iter().collect();
    }
    ending.doubt(&mut found, closes_later);
    Ok(found)
}

/// A challenger takes its lines from the holders on them, if it outweighs them together.
fn contest(challengers: Vec<Block>, mut holders: Vec<Block>) -> Vec<Block> {
    holders.sort_by_key(|block| *block.lines().start());
    let (mut winners, mut has_lost) = (Vec::new(), vec![false; holders.len()]);
    for challenger in challengers {
        let (first, last) = challenger.lines().into_inner();
        let end = holders.partition_point(|block| *block.lines().start() <= last);
        let start = holders[..end].partition_point(|block| *block.lines().end() < first);
        let mut sums = holders[start..end].iter().scan(0, |sum, block| {
            *sum += weight(block);
            Some(*sum)
        });
        if sums.all(|sum| sum < weight(&challenger)) {
            has_lost[start..end].fill(true);
            winners.push(challenger);
        }
    }
    winners.extend(holders.into_iter().zip(has_lost).filter(|holder| !holder.1).map(|holder| holder.0));
    winners.sort_by_key(|block| *block.lines().start());
    winners
}

/// How well a layout explains its lines. Lines also count labels and move numbers, so they weigh less.
fn weight(block: &Block) -> usize {
    match block.layout {
        Layout::Lines if block.rows.len() > 1 => block.size() * 4 + 1,
        Layout::Lines => block.size() * 4 - 1,
        // One bracket around everything, as in MATLAB, or one around each cell, marks no rows.
        Layout::Brackets { .. } if block.rows.len() == 1 || block.width() == 1 => block.size() * 4,
        Layout::Brackets { .. } => block.size() * 8,
        Layout::Algebraic => block.size() * 2 + 2,
    }
}

/// Keeps every block that holds data or a map, and the largest of the others.
#[derive(Default)]
struct Blocks {
    kept: Vec<Block>,
    small: Block,
    current: Block,
    /// Whether a row that came now would stand among words.
    is_among_words: bool,
}

impl Blocks {
    /// Notes a piece that is outside every row.
    fn pass(&mut self, piece: Piece, line: u32) {
        match piece {
            Piece::Word("step" | "move") | Piece::Key("step" | "move") => {}
            Piece::Word(word) | Piece::Key(word) => self.is_among_words |= word.len() > 1,
            // The colon of "Start: a1" is part of a title, and that of "From a1: a1 b3" ends one.
            Piece::Colon => self.is_among_words &= self.current.rows.last().is_none_or(|row| row.line != line),
            Piece::LineEnd => self.is_among_words = false,
            _ => {}
        }
    }

    fn end_block(&mut self) {
        let block = take(&mut self.current);
        if block.is_data() || block.is_map_of_a_board() {
            self.kept.push(block);
        } else if block.rank() > self.small.rank() {
            self.small = block;
        }
    }

    fn finish(mut self) -> Vec<Block> {
        self.end_block();
        self.kept.extend(Some(self.small).filter(|small| small.size() > 0));
        self.kept
    }
}
