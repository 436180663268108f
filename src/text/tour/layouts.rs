//! The three ways to write rows: as lines, in brackets and as algebraic squares. Each gets one pass over the text.

use std::mem::take;
use std::ops::RangeInclusive;

use super::block::{Block, DOT, Layout, MARK, is_count};
use super::piece::{Piece, Pieces, Place};
use crate::text::error::Cause;

/// Keeps every block that holds data or a map, and the largest of the others.
#[derive(Default)]
struct Blocks {
    kept: Vec<Block>,
    small: Block,
    current: Block,
}

impl Blocks {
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

/// What has been seen of one line.
#[derive(Default)]
struct Line {
    cells: Vec<i32>,
    places: Vec<Place>,
    /// Where semicolons or arrows divide the cells into rows.
    breaks: Vec<usize>,
    field_start: usize,
    words: usize,
    inner_words: usize,
    /// One letter at either end may be the row's label.
    letters: usize,
    ends_in_letter: bool,
    labelled: bool,
    aside: bool,
    ruled: bool,
}

impl Line {
    fn add(&mut self, piece: Piece, place: Place) {
        match piece {
            Piece::Cell(_) | Piece::Rule => {
                self.inner_words += usize::from(take(&mut self.ends_in_letter));
                self.ruled |= piece == Piece::Rule;
                self.cells.push(if let Piece::Cell(cell) = piece { cell } else { MARK });
                self.places.push(place);
            }
            Piece::Colon if !self.labelled => {
                let aside = self.aside || self.words + self.inner_words > 0;
                *self = Line { labelled: true, aside, ..Line::default() };
            }
            Piece::Break => {
                if self.cells.len() > self.field_start + 1 {
                    self.breaks.push(self.cells.len());
                }
                self.field_start = self.cells.len();
            }
            Piece::Open(bracket) => self.aside |= bracket == '(',
            Piece::Word(word) if word.len() == 1 => {
                (self.letters, self.ends_in_letter) = (self.letters + 1, !self.cells.is_empty());
            }
            Piece::Word("row" | "step" | "move") if self.cells.is_empty() => self.aside = true,
            Piece::Key("x" | "y" | "row" | "col") => self.aside = true,
            Piece::Word("col" | "column") if self.aside && self.cells.len() == 1 => {}
            // The heading of a row or a column, as in `r1`.
            Piece::Square(..) if self.cells.is_empty() => self.aside = true,
            Piece::Word(_) | Piece::Key(_) | Piece::Square(..) | Piece::Size(..) => {
                *if self.cells.is_empty() { &mut self.words } else { &mut self.inner_words } += 1;
            }
            _ => {}
        }
    }

    /// The widths that a row may have if words are in, or stand for, some of its cells.
    /// "Start 0 0", "3 x 4 board" and "col 0 1 2" are titles.
    fn spoilt_widths(&self) -> Option<RangeInclusive<usize>> {
        let (cells, words) = (&self.cells[..], self.words + self.inner_words);
        let is_title = cells.len() <= words || matches!(cells, [_, MARK, _]) || is_count(cells);
        (!is_title && cells.len() > 1 + self.words).then_some(cells.len().max(3)..=cells.len() + words)
    }
}

/// A row is a line without words. Blank lines and rules do not end the block.
pub fn in_lines(mut pieces: Pieces) -> Vec<Block> {
    let (mut blocks, mut next) = (Blocks::default(), Line::default());
    // The number and widths of the last line, if it may be a row with a word in it.
    let mut spoilt = None;
    // Markdown may rule off its heading with `| -- | -- |`.
    let mut heading = None;
    loop {
        let piece = pieces.next();
        if let Some(piece) = piece.filter(|&piece| piece != Piece::LineEnd) {
            next.add(piece, pieces.place);
            continue;
        }
        let (mut line, number, block) = (take(&mut next), pieces.line, &mut blocks.current);
        let is_barred = pieces.place.field > 1 && line.places.first().is_none_or(|place| place.field > 0);
        let is_rule = (line.ruled || is_barred && heading == Some(true)) && line.cells.iter().all(|&cell| cell == MARK);
        heading = is_barred.then_some(heading.is_none() && (line.cells.is_empty() || is_count(&line.cells)));
        if line.words + line.inner_words > 0 {
            spoilt = line.spoilt_widths().map(|widths| (number, widths));
            if spoilt.as_ref().is_some_and(|it| block.rows.last().is_some_and(|row| it.1.contains(&row.width()))) {
                block.doubt.get_or_insert((number, Cause::NotAStep));
            } else {
                blocks.end_block();
            }
        } else if !is_rule && !line.cells.is_empty() {
            if let Some((number, _)) = spoilt.take().filter(|it| it.1.contains(&line.cells.len())) {
                block.doubt.get_or_insert((number, Cause::NotAStep));
            }
            // A letter may stand for a step, so it must not pass for a gap.
            let has_places = line.letters == 0 && line.breaks.is_empty();
            line.breaks.push(line.cells.len());
            let mut start = 0;
            for end in line.breaks {
                if start < end {
                    block.push(
                        &line.cells[start..end],
                        if has_places { &line.places } else { &[] },
                        number,
                        line.aside,
                    );
                }
                start = end;
            }
        }
        if piece.is_none() {
            return blocks.finish();
        }
    }
}

/// A row is an innermost bracket. Rows of one block have the same kind of bracket and depth.
pub fn in_brackets(mut pieces: Pieces) -> Vec<Block> {
    let (mut blocks, mut cells) = (Blocks::default(), Vec::new());
    let (mut depth, mut shape, mut wrapped, mut is_echo) = (0_u32, None, false, false);
    let (mut open, mut stray, mut left_parent, mut words) = (None, false, false, false);
    while let Some(piece) = pieces.next() {
        match piece {
            Piece::Open(bracket) => {
                // What follows the name in an echoed call, such as `(solve [2 3])`, is no row.
                is_echo = stray && matches!(open, Some(('(', _))) && depth == 1;
                (depth, open, stray) = (depth + 1, Some((bracket, pieces.line)), false);
                cells.clear();
            }
            Piece::Close => {
                match open.take() {
                    None => left_parent |= depth > 0,
                    Some((bracket, line))
                        if !(cells.is_empty()
                            || is_echo && cells.len() == 2 && pieces.clone().next() == Some(Piece::Close)) =>
                    {
                        // Each row may have a wrapper of its own, as in `array([0, 3])`.
                        if blocks.current.rows.len() == 1 {
                            wrapped = left_parent;
                        }
                        let parted = take(&mut left_parent) && !wrapped;
                        // Lisp writes a pair as `(2 . 3)`.
                        if let ('(', &[row, DOT, col]) = (bracket, &cells[..]) {
                            cells = vec![row, col];
                        }
                        if shape.replace((bracket, depth)) != Some((bracket, depth)) || parted {
                            blocks.end_block();
                        }
                        let block = &mut blocks.current;
                        block.layout = Layout::Brackets { nested: depth > 1, round: bracket == '(' };
                        block.push(&cells, &[], line, words && depth == 1);
                        if stray {
                            block.doubt.get_or_insert((line, Cause::NotAStep));
                        }
                    }
                    Some(_) => {}
                }
                depth = depth.saturating_sub(1);
            }
            Piece::Cell(cell) if open.is_some() => cells.push(cell),
            Piece::Rule if open.is_some() => cells.push(MARK),
            Piece::Word(_) if open.is_some() => stray = true,
            _ if open.is_none() => words = among_words(words, piece, pieces.line, &blocks.current),
            _ => {}
        }
    }
    blocks.finish()
}

/// A row is a square such as `b3`.
pub fn algebraic(mut pieces: Pieces) -> Vec<Block> {
    let mut blocks = Blocks::default();
    let (mut words, mut bare_file) = (false, None);
    while let Some(piece) = pieces.next() {
        let (block, line) = (&mut blocks.current, pieces.line);
        block.layout = Layout::Algebraic;
        match piece {
            Piece::Square(rank, file) => {
                block.push(&[rank, file], &[], line, words);
                block.doubt = block.doubt.take().or(bare_file.take());
                if pieces.runs_into_a_move_number() {
                    block.doubt.get_or_insert((line, Cause::MovesRunTogether));
                }
            }
            Piece::Word(word) | Piece::Key(word) if word.len() > 1 => bare_file = None,
            Piece::Word(word) if word != "n" && !words && !block.rows.is_empty() => {
                bare_file = Some((line, Cause::NoRank));
            }
            _ => {}
        }
        words = among_words(words, piece, line, block);
    }
    blocks.current.doubt = blocks.current.doubt.take().or(bare_file);
    blocks.finish()
}

/// Whether a row after `piece` would stand among words, given that for a row before it.
fn among_words(before: bool, piece: Piece, line: u32, block: &Block) -> bool {
    match piece {
        Piece::Word("step" | "move") | Piece::Key("step" | "move") => before,
        Piece::Word(word) | Piece::Key(word) => before || word.len() > 1,
        // The colon of "Start: a1" is part of a title, and that of "From a1: a1 b3" ends one.
        Piece::Colon => before && block.rows.last().is_none_or(|row| row.line != line),
        Piece::LineEnd => false,
        _ => before,
    }
}
