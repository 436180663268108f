//! Rows of numbers, before it is known whether they are a grid or a list of squares.

use std::ops::{Range, RangeInclusive};

use super::piece::Place;
use crate::Square;
use crate::text::error::Cause;

// The cells that hold no number.
pub const GAP: i32 = i32::MIN;
pub const DOT: i32 = GAP + 1;
pub const MARK: i32 = GAP + 2;
/// A word such as `None`.
pub const NOTHING: i32 = GAP + 3;

pub fn is_blank(cell: i32) -> bool {
    cell <= NOTHING
}

#[derive(Clone, Copy)]
pub struct Row {
    start: u32,
    end: u32,
    pub line: u32,
    /// It stands among words, so it may belong to a title or a footer.
    pub aside: bool,
}

impl Row {
    pub fn width(self) -> usize {
        (self.end - self.start) as usize
    }

    pub fn cols(self, cols: Range<usize>) -> Row {
        Row { start: self.start + cols.start as u32, end: self.start + cols.end as u32, ..self }
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Layout {
    #[default]
    Lines,
    Brackets {
        nested: bool,
        round: bool,
    },
    /// Each row is a rank and a file.
    Algebraic,
}

#[derive(Default)]
pub struct Block {
    cells: Vec<i32>,
    /// One for each cell, or fewer if they say nothing about the columns.
    places: Vec<Place>,
    pub rows: Vec<Row>,
    pub layout: Layout,
    /// The line and the cause of a doubt that the block is whole.
    pub doubt: Option<(u32, Cause)>,
}

impl Block {
    pub fn push(&mut self, cells: &[i32], places: &[Place], line: u32, aside: bool) {
        let start = self.cells.len() as u32;
        self.cells.extend_from_slice(cells);
        self.places.extend_from_slice(places);
        self.rows.push(Row { start, end: self.cells.len() as u32, line, aside });
    }

    pub fn cells(&self, row: Row) -> &[i32] {
        &self.cells[row.start as usize..row.end as usize]
    }

    pub fn places(&self, row: Row) -> &[Place] {
        if self.places.len() == self.cells.len() { &self.places[row.start as usize..row.end as usize] } else { &[] }
    }

    /// A block of some of these rows.
    pub fn part(&self, rows: &[Row]) -> Block {
        let mut part = Block { layout: self.layout, ..Block::default() };
        rows.iter().for_each(|&row| part.push(self.cells(row), self.places(row), row.line, row.aside));
        let (first, last) = part.lines().into_inner();
        let is_last = last == *self.lines().end();
        part.doubt = self.doubt.clone().filter(|&(line, _)| line + 1 >= first && (line <= last + 1 || is_last));
        part
    }

    /// How many cells were read.
    pub fn size(&self) -> usize {
        self.cells.len()
    }

    /// Of two small blocks, the larger is likelier a tour, and then that which stands alone.
    pub fn rank(&self) -> (usize, bool) {
        (self.size(), self.rows.iter().any(|row| !row.aside))
    }

    pub fn lines(&self) -> RangeInclusive<u32> {
        let line = |row: Option<&Row>| row.map_or(0, |row| row.line);
        line(self.rows.first())..=line(self.rows.last())
    }

    /// The width of most rows, by majority vote. Wide rows weigh more, so that titles lose.
    pub fn width(&self) -> usize {
        let (mut leader, mut lead) = (0, 0);
        for width in self.rows.iter().map(|row| row.width()) {
            if width == leader {
                lead += width;
            } else if width > lead {
                (leader, lead) = (width, width - lead);
            } else {
                lead -= width;
            }
        }
        leader
    }

    /// Whether most rows are this wide.
    pub fn has_width(&self, width: usize) -> bool {
        self.rows.iter().filter(|row| row.width() == width).count() * 2 > self.rows.len()
    }

    /// Drops rows from the top and the bottom for as long as they are `unwanted`.
    pub fn trim(&mut self, unwanted: &dyn Fn(Row, &[i32]) -> bool) {
        let wanted = |&row: &Row| !unwanted(row, self.cells(row));
        if let (Some(first), Some(last)) = (self.rows.iter().position(wanted), self.rows.iter().rposition(wanted)) {
            self.rows.truncate(last + 1);
            self.rows.drain(..first);
        }
    }

    /// Whether that column counts the rows.
    pub fn is_numbered(&self, col: usize) -> bool {
        let column: Vec<i32> = self.rows.iter().filter_map(|&row| self.cells(row).get(col).copied()).collect();
        is_count(&column)
    }

    /// An empty board or a puzzle's map has no digits but 0 and 1, however closely they are written.
    pub fn is_map(&self, rows: &[Row]) -> bool {
        let is_binary = |cell: i32| {
            let mut rests = std::iter::successors(Some(cell.unsigned_abs()), |rest| (*rest > 9).then_some(rest / 10));
            rests.all(|rest| rest % 10 < 2)
        };
        rows.iter().flat_map(|&row| self.cells(row)).all(|&cell| is_blank(cell) || is_binary(cell))
    }

    pub fn is_map_of_a_board(&self) -> bool {
        self.rows.len() > 2 && self.width() > 2 && self.is_map(&self.rows)
    }

    /// Whether it is more than the numbers that titles and remarks hold.
    pub fn is_data(&self) -> bool {
        let is_among_words = self.rows.iter().all(|row| row.aside);
        let least = if is_among_words || self.width() < 3 { 12 } else { 8 };
        if self.size() >= least { !self.is_map(&self.rows) } else { !is_among_words && self.is_small_tour() }
    }

    /// Whether a few numbers make a walk, or number a board from 0.
    pub fn is_small_tour(&self) -> bool {
        if self.size() >= 12 {
            return false;
        }
        let is_move = |pair: &[Row]| match [self.cells(pair[0]), self.cells(pair[1])] {
            [&[a, b], &[c, d]] => {
                a.min(b).min(c).min(d) >= 0 && Square::new(a, b).is_knight_move_from(Square::new(c, d))
            }
            _ => false,
        };
        let steps = self.cells.iter().filter(|&&cell| cell >= 0).count() as i32;
        let is_board = match self.layout {
            Layout::Brackets { nested, .. } => nested && steps > 0 && !self.is_map_of_a_board(),
            _ => self.layout == Layout::Lines && self.rows.len() > 1 && self.width() > 1 && steps > 2,
        };
        is_board && (0..steps).all(|step| self.cells.contains(&step))
            || self.rows.len() > 2 && self.rows.windows(2).all(is_move)
    }
}

/// Whether the numbers count up from 0 or 1, or down to it. No line of a tour does.
pub fn is_count(numbers: &[i32]) -> bool {
    let steps = |step| numbers.windows(2).all(|pair| pair[0].saturating_add(step) == pair[1]);
    matches!(numbers, [0 | 1, _, ..] if steps(1)) || matches!(numbers, [.., _, 0 | 1] if steps(-1))
}
