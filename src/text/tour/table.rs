//! Rows of numbers, before it is known whether they are a grid or a list of squares.

use super::unreadable;
use crate::text::error::{Cause, ReadError};

/// The cell of a blocked square.
pub const BLOCKED: i32 = i32::MIN;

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

    /// The two cells from that column on.
    pub fn pair_at(self, col: u32) -> Row {
        Row { start: self.start + col, end: self.start + col + 2, ..self }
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
pub struct Table {
    cells: Vec<i32>,
    pub rows: Vec<Row>,
    pub layout: Layout,
    /// The line and the cause of a doubt that this is the one whole tour of the text.
    pub doubt: Option<(u32, Cause)>,
}

impl Table {
    pub fn push(&mut self, cells: &[i32], line: u32, aside: bool) {
        let start = self.cells.len() as u32;
        self.cells.extend_from_slice(cells);
        self.rows.push(Row { start, end: self.cells.len() as u32, line, aside });
    }

    pub fn cells(&self, row: Row) -> &[i32] {
        &self.cells[row.start as usize..row.end as usize]
    }

    /// How many cells were read.
    pub fn size(&self) -> usize {
        self.cells.len()
    }

    pub fn has_cells_of(&self, other: &Table) -> bool {
        self.cells == other.cells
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

    /// Drops rows from the top and the bottom for as long as they are `unwanted`.
    pub fn trim(&mut self, unwanted: &dyn Fn(Row, &[i32]) -> bool) {
        let wanted = |&row: &Row| !unwanted(row, self.cells(row));
        if let (Some(first), Some(last)) = (self.rows.iter().position(wanted), self.rows.iter().rposition(wanted)) {
            self.rows.truncate(last + 1);
            self.rows.drain(..first);
        }
    }

    pub fn check_width(&self, width: usize) -> Result<(), ReadError> {
        let Some(row) = self.rows.iter().find(|row| row.width() != width) else { return Ok(()) };
        unreadable(row.line, Cause::RaggedGrid { width: row.width(), others: width })
    }

    /// Whether that column counts the rows.
    pub fn is_numbered(&self, col: usize) -> bool {
        let column: Vec<i32> = self.rows.iter().filter_map(|&row| self.cells(row).get(col).copied()).collect();
        is_count(&column)
    }
}

/// Whether the numbers count up from 0 or 1, or down to it. No line of a tour does.
pub fn is_count(numbers: &[i32]) -> bool {
    let steps = |step| numbers.windows(2).all(|pair| pair[0].saturating_add(step) == pair[1]);
    matches!(numbers, [0 | 1, _, ..] if steps(1)) || matches!(numbers, [.., _, 0 | 1] if steps(-1))
}
