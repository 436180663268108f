//! What a text holds.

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
    /// In the order of their lines.
    pub items: Vec<Item>,
    /// Other ways to take a lone grid.
    pub others: Vec<Content>,
    pub headers: Vec<Header>,
    /// Whether a table may have answers, in a column whose name does not say so.
    pub needs_column: bool,
    pub ledger: Ledger,
    /// The lines that the ledger leaves.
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
    /// That of a tour in running text.
    pub last_line: Option<u32>,
    /// Where the problem that it answers is stated, if it is.
    pub problem_line: Option<u32>,
    pub name: Option<String>,
    pub content: Content,
    pub row: Option<TableRow>,
}

/// An item as its table has it.
#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify))]
pub(crate) struct TableRow {
    /// Its place among the reading's headers.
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
    /// What may be an answer though no form takes it, and why none does.
    Leftover(ReadError),
}

/// One way to read a drawing.
pub(crate) struct Drawing {
    pub setup: Setup,
    pub signs: Signs,
}

#[cfg_attr(feature = "web", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub(crate) struct Signs {
    /// The number that the text gives to the first step.
    pub base: usize,
    /// The signs as the text writes them; a space stands for an empty place.
    pub open: String,
    pub blocked: Vec<String>,
    /// Whether a row or a column of empty cells is among its squares. A spreadsheet's margin would look the same.
    pub has_empty_line: bool,
}

impl Reading {
    pub fn add(&mut self, item: Item) -> Result<(), ReadError> {
        check_cases(self.items.len() + 1, item.line)?;
        self.items.push(item);
        Ok(())
    }

    /// Whether it is a list of cases or answers, and not one bare item.
    pub fn is_list(&self) -> bool {
        self.items.len() > 1 || self.items[0].name.is_some() || self.needs_column
    }

    /// Takes a lone grid the wanted way, if it can be.
    pub fn prefer(&mut self, is_wanted: fn(&Content) -> bool) {
        let Some(grid) = self.items.iter_mut().find(|item| !item.is_leftover()) else { return };
        if let Some(other) = self.others.iter_mut().find(|it| is_wanted(it) && !is_wanted(&grid.content)) {
            std::mem::swap(&mut grid.content, other);
        }
    }

    /// Takes the squares without a step for holes, wherever no problem says that they are open.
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
    /// One that states its own problem.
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
