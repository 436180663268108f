//! A row is a line without words. Blank lines and rules do not end the block.

use std::mem::take;
use std::ops::RangeInclusive;

use super::Blocks;
use crate::text::error::Cause;
use crate::text::tour::block::{MARK, is_count};
use crate::text::tour::piece::{Piece, Pieces, Place};

#[derive(Default)]
pub struct Lines {
    pub(super) blocks: Blocks,
    line: Line,
    /// The number and widths of the last line, if it may be a row with a word in it.
    spoilt: Option<(u32, RangeInclusive<usize>)>,
    /// Markdown may rule off its heading with `| -- | -- |`.
    heading: Option<bool>,
}

impl Lines {
    pub fn add(&mut self, piece: Piece, at: &Pieces) {
        if piece != Piece::LineEnd {
            return self.line.add(piece, at.place);
        }
        let (line, number, block) = (&mut self.line, at.line, &mut self.blocks.current);
        let is_barred = at.place.field > 1 && line.places.first().is_none_or(|place| place.field > 0);
        let may_be_rule = line.ruled || is_barred && self.heading == Some(true);
        let is_rule = may_be_rule && line.cells.iter().all(|&cell| cell == MARK);
        self.heading = is_barred.then(|| self.heading.is_none() && (line.cells.is_empty() || is_count(&line.cells)));
        if line.words + line.inner_words > 0 {
            self.spoilt = line.spoilt_widths().map(|widths| (number, widths));
            if self.spoilt.as_ref().is_some_and(|it| block.rows.last().is_some_and(|row| it.1.contains(&row.width()))) {
                block.doubt.get_or_insert((number, Cause::NotAStep));
            } else {
                self.blocks.end_block();
            }
        } else if !is_rule && !line.cells.is_empty() {
            if let Some((number, _)) = self.spoilt.take().filter(|it| it.1.contains(&line.cells.len())) {
                block.doubt.get_or_insert((number, Cause::NotAStep));
            }
            // A letter may stand for a step, so it must not pass for a gap.
            let places = if line.letters == 0 && line.breaks.is_empty() { &line.places[..] } else { &[] };
            let mut start = 0;
            for &end in line.breaks.iter().chain([&line.cells.len()]) {
                if start < end {
                    block.push(&line.cells[start..end], places, number, line.aside);
                }
                start = end;
            }
        }
        line.clear();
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
    /// Keeps the room, for the next line.
    fn clear(&mut self) {
        let Line { mut cells, mut places, mut breaks, .. } = take(self);
        cells.clear();
        places.clear();
        breaks.clear();
        *self = Line { cells, places, breaks, ..Line::default() };
    }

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
                self.clear();
                (self.labelled, self.aside) = (true, aside);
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
