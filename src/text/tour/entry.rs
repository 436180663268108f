//! One tour among those of a text.

use std::ops::RangeInclusive;

use super::attempt::{Attempt, Steps};
use super::{FaultKind, TourReport, unreadable};
use crate::text::MAX_CASES;
use crate::text::error::{Cause, ReadError};
use crate::tour::MAX_SIDE;

const LONGEST_NAME: usize = 60;
/// Checking takes time for every square of a board, however few moves are written.
const MAX_SQUARES: usize = 4 * MAX_SIDE * MAX_SIDE;

pub(crate) struct Entry {
    pub attempt: Attempt,
    pub report: TourReport,
    pub(super) lines: RangeInclusive<u32>,
    /// The area of this board and of those before it.
    squares: usize,
    is_joined: bool,
}

impl Entry {
    pub(super) fn new(attempt: Attempt, lines: RangeInclusive<u32>) -> Result<Entry, ReadError> {
        Ok(Entry { report: attempt.check()?, squares: attempt.rows * attempt.cols, attempt, lines, is_joined: false })
    }

    pub(super) fn named(mut self, name: Option<String>) -> Entry {
        self.report.name = name;
        self
    }

    pub(super) fn has_no_beginning(&self) -> bool {
        matches!(&self.attempt.steps, Steps::Grid { cells, .. } if !cells.contains(&0) && !cells.contains(&1))
    }

    pub fn is_grid(&self) -> bool {
        matches!(self.attempt.steps, Steps::Grid { .. })
    }

    /// Whether this lists the moves of that grid, perhaps with the axes another way round. A list knows of no holes.
    fn lists(&self, grid: &Entry) -> bool {
        let gaps = |entry: &Entry| -> Vec<_> { entry.report.path.windows(2).map(|it| it[0].gap(it[1])).collect() };
        let has_no_other_fault = self
            .report
            .fault
            .as_ref()
            .is_none_or(|fault| fault.kind == FaultKind::Unvisited || grid.report.fault.is_some());
        !self.is_grid() && grid.is_grid() && has_no_other_fault && {
            let (own, others) = (gaps(self), gaps(grid));
            own == others || own.into_iter().map(|(down, across)| (across, down)).eq(others)
        }
    }
}

/// Adds an entry, but makes one of a grid and its moves.
pub fn add_or_join(entries: &mut Vec<Entry>, entry: Entry) -> Result<(), ReadError> {
    match entries.last_mut().filter(|last| !last.is_joined) {
        Some(last) if entry.lists(last) => last.is_joined = true,
        Some(last) if last.lists(&entry) => {
            *last =
                Entry { lines: last.lines.clone(), squares: last.squares + entry.squares, is_joined: true, ..entry };
        }
        _ => add(entries, entry)?,
    }
    Ok(())
}

/// Adds an entry, unless the text has more than a reader takes.
pub fn add(entries: &mut Vec<Entry>, mut entry: Entry) -> Result<(), ReadError> {
    entry.squares += entries.last().map_or(0, |last| last.squares);
    if entries.len() == MAX_CASES || entry.squares > MAX_SQUARES {
        return unreadable(*entry.lines.start(), Cause::TooManyCases { limit: entries.len() });
    }
    entries.push(entry);
    Ok(())
}

/// Names each of several tours after the nearest title: on its first line, or between it and the tour before.
pub fn with_titles(entries: Vec<Entry>, text: &str) -> Vec<Entry> {
    if entries.len() < 2 {
        return entries;
    }
    let mut lines = (1..).zip(text.lines()).peekable();
    let with_title = |entry: Entry| {
        let mut name = None;
        while let Some((number, line)) = lines.next_if(|(number, _)| number <= entry.lines.end()) {
            let label = if number < *entry.lines.start() { Some(line) } else { line.split_once(':').map(|it| it.0) };
            name = label.filter(|_| number <= *entry.lines.start()).and_then(title).or(name);
        }
        entry.named(name)
    };
    entries.into_iter().map(with_title).collect()
}

fn title(line: &str) -> Option<String> {
    let title = line.trim_matches(|letter: char| letter.is_whitespace() || "#*=-:/".contains(letter));
    let start: String = title.chars().take(LONGEST_NAME).collect();
    let lower = start.to_lowercase();
    let is_label = ["input", "output", "expected", "explanation", "row", "step", "move", "输入", "输出"]
        .iter()
        .any(|word| lower.strip_prefix(word).is_some_and(|rest| !rest.starts_with(char::is_alphabetic)));
    (start.contains(char::is_alphabetic) && !is_label && !start.contains(['=', '[', '{', '`'])).then_some(start)
}
