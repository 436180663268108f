//! The result of reading a text: a `Reading`, which has an `Item` for each case, tour, problem or drawing.

use std::ops::RangeInclusive;

use super::case::CaptureCase;
use super::error::ReadError;
use super::ledger::Ledger;
use super::limits::{Allowance, check_cases};
use super::vocabulary::Column;
use super::written::WrittenTour;
use crate::tour::Setup;

#[derive(Default)]
pub(crate) struct Reading {
    /// The items, in the order of their lines.
    pub items: Vec<Item>,
    /// Other ways to read a text that is a single grid, such as a puzzle in place of an unfinished tour.
    pub others: Vec<Content>,
    pub headers: Vec<Header>,
    /// Whether a table seems to have answers but no header says where, so that the user must pick the column.
    pub needs_column: bool,
    pub ledger: Ledger,
    /// The lines that no reader used, to show to the user.
    pub unread: Vec<RangeInclusive<u32>>,
    pub allowance: Allowance,
}

/// The first line of a table.
pub(crate) struct Header {
    pub line: u32,
    pub columns: Vec<Column>,
}

pub(crate) struct Item {
    pub line: u32,
    /// The last line of a tour in running text. Other items have none.
    pub last_line: Option<u32>,
    /// The line that states the problem which this item answers, if the text states one.
    pub problem_line: Option<u32>,
    pub name: Option<String>,
    pub content: Content,
    pub row: Option<TableRow>,
}

/// The table row that an item was read from.
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct TableRow {
    /// The index of the table's header in `Reading::headers`.
    pub header: usize,
    pub cells: Vec<String>,
}

pub(crate) enum Content {
    Case(CaptureCase),
    Tour(Box<WrittenTour>),
    /// A tour that is asked for, with no answer.
    Problem(Box<Setup>),
    /// The answer that a problem has no tour.
    NoTour(Box<Setup>),
    Drawing(Box<Drawing>),
    /// A table's row with a name, and no problem or answer.
    Blank,
    /// A case or a tour that cannot be read.
    Broken(ReadError),
    /// Text that may be an answer but that no reader took, with the reason to show.
    Leftover(ReadError),
}

/// One way to read a drawing.
pub(crate) struct Drawing {
    pub setup: Setup,
    pub signs: Signs,
}

/// How a drawing's signs were understood.
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub(crate) struct Signs {
    /// The number that the text gives to the first step.
    pub base: usize,
    /// The sign of the open squares, as the text writes it. A space stands for an empty cell.
    pub open: String,
    /// The signs of the blocked squares.
    pub blocked: Vec<String>,
    /// Whether the board has a whole row or column of empty cells. A spreadsheet's margin would look the same.
    pub has_empty_line: bool,
}

impl Reading {
    pub fn add(&mut self, item: Item) -> Result<(), ReadError> {
        check_cases(self.items.len() + 1, item.line)?;
        self.items.push(item);
        Ok(())
    }

    /// Whether the reading is a list of cases or answers, and not one unnamed item.
    pub fn is_list(&self) -> bool {
        self.items.len() > 1 || self.items[0].name.is_some() || self.needs_column
    }

    /// Switches a single grid to one of its `others`, if that is wanted and the present reading is not.
    pub fn prefer(&mut self, is_wanted: fn(&Content) -> bool) {
        let Some(grid) = self.items.iter_mut().find(|item| !item.is_leftover()) else { return };
        if let Some(other) = self.others.iter_mut().find(|it| is_wanted(it) && !is_wanted(&grid.content)) {
            std::mem::swap(&mut grid.content, other);
        }
    }

    /// Treats each tour's squares without a step as blocked, unless its problem says which squares are.
    pub fn take_holes(&mut self) {
        for item in &mut self.items {
            if let Content::Tour(tour) = &mut item.content
                && let Some(assumed) = &mut tour.attempt.assumed
            {
                assumed.blocked = true;
            }
        }
    }
}

impl Item {
    /// An item that states its own problem, as a capture case does.
    pub fn new(line: u32, content: Content) -> Item {
        Item { line, last_line: None, problem_line: Some(line), name: None, content, row: None }
    }

    pub fn is_leftover(&self) -> bool {
        matches!(self.content, Content::Leftover(_))
    }
}

impl From<Result<WrittenTour, ReadError>> for Content {
    fn from(tour: Result<WrittenTour, ReadError>) -> Content {
        tour.map_or_else(Content::Broken, |tour| Content::Tour(tour.into()))
    }
}

impl Content {
    /// The tour that the text asks for, if it says.
    pub fn problem(&self) -> Option<Setup> {
        match self {
            Content::Problem(setup) | Content::NoTour(setup) => Some(Setup::clone(setup)),
            Content::Tour(tour) => tour.attempt.asked_for(),
            _ => None,
        }
    }
}
