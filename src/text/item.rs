//! What a text holds.

use std::ops::RangeInclusive;

use super::capture::CaptureCase;
use super::drawing::Drawing;
use super::error::{Cause, ReadError, Wanted};
use super::limits::{Allowance, check_cases};
use super::table::Column;
use super::tour::Entry;
use crate::Error;
use crate::tour::Setup;

#[derive(Default)]
pub(crate) struct Reading {
    pub items: Vec<Item>,
    /// Other ways to take a lone grid.
    pub others: Vec<Content>,
    /// Those of the first table.
    pub columns: Vec<Column>,
    /// Whether a table may have answers, in a column whose name does not say so.
    pub needs_column: bool,
    /// Lines of data that were passed over.
    pub unread: Vec<RangeInclusive<u32>>,
    pub allowance: Allowance,
}

pub(crate) struct Item {
    pub line: u32,
    pub name: Option<String>,
    pub content: Content,
}

pub(crate) enum Content {
    Case(CaptureCase),
    Tour(Box<Entry>),
    /// A tour that is asked for, with no answer.
    Problem(Box<Setup>),
    Drawing(Box<Drawing>),
    /// A table's row with a name, and no problem or answer.
    Blank,
    Broken(ReadError),
}

impl Reading {
    pub fn add(&mut self, line: u32, name: Option<String>, content: Content) -> Result<(), ReadError> {
        check_cases(self.items.len() + 1, line)?;
        self.items.push(Item { line, name, content });
        Ok(())
    }

    pub fn pass_over(&mut self, lines: RangeInclusive<u32>) {
        let at = self.unread.partition_point(|it| it.start() <= lines.start());
        match self.unread[..at].last_mut() {
            Some(last) if *lines.start() <= last.end() + 1 => *last = *last.start()..=*lines.end().max(last.end()),
            _ => self.unread.insert(at, lines),
        }
    }

    /// For many lines in any order, which would each shift the list if they were put in singly.
    pub fn pass_over_each(&mut self, lines: impl IntoIterator<Item = u32>) {
        let mut all = std::mem::take(&mut self.unread);
        all.extend(lines.into_iter().map(|line| line..=line));
        all.sort_by_key(|lines| *lines.start());
        all.into_iter().for_each(|lines| self.pass_over(lines));
    }

    /// Takes a lone grid the wanted way, if it can be.
    pub fn prefer(&mut self, is_wanted: fn(&Content) -> bool) {
        if let Some(other) = self.others.iter_mut().find(|it| is_wanted(it) && !is_wanted(&self.items[0].content)) {
            std::mem::swap(&mut self.items[0].content, other);
        }
    }

    /// Takes the squares without a step for holes, wherever no problem says that they are open.
    pub fn take_holes(&mut self) -> Result<(), Error> {
        for item in &mut self.items {
            if let Content::Tour(entry) = &mut item.content
                && let Some(assumed) = &mut entry.attempt.assumed
            {
                assumed.blocked = true;
                entry.report = entry.attempt.check()?;
            }
        }
        Ok(())
    }

    /// The items that `take` takes, of which there is at least one, or the first broken one's error.
    pub fn all<T>(mut self, wanted: Wanted, take: impl Fn(Item) -> Option<T>) -> Result<Vec<T>, ReadError> {
        let taken = |item: Item| match item.content {
            Content::Broken(error) => Some(Err(error)),
            _ => take(item).map(Ok),
        };
        let all: Vec<T> = std::mem::take(&mut self.items).into_iter().filter_map(taken).collect::<Result<_, _>>()?;
        if all.is_empty() { Err(self.nothing(wanted)) } else { Ok(all) }
    }

    /// Why it is empty.
    pub fn nothing(&self, wanted: Wanted) -> ReadError {
        match self.unread.iter().find(|lines| lines.start() < lines.end()) {
            Some(lines) if wanted != Wanted::Case => ReadError::at(*lines.start(), Cause::NoEvidence),
            _ => ReadError::NothingToRead { wanted },
        }
    }
}

impl From<Result<Entry, ReadError>> for Content {
    fn from(entry: Result<Entry, ReadError>) -> Content {
        entry.map_or_else(Content::Broken, |entry| Content::Tour(entry.into()))
    }
}

impl Content {
    /// The tour that the text asks for, if it says.
    pub fn problem(&self) -> Option<Setup> {
        match self {
            Content::Problem(setup) => Some(Setup::clone(setup)),
            Content::Tour(entry) => entry.attempt.asked_for(),
            _ => None,
        }
    }
}
