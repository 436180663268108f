//! The tour in what a program printed.

use super::item::Content;
use super::tour::{Entry, SMALLEST_TOUR, Stated};
use crate::tour::check::Asked;

/// The last board, as earlier ones may show the search under way; or else the last list of moves.
pub(crate) fn read_printed(text: &str, asked: Asked) -> Option<Entry> {
    let mut stated = Stated::default();
    (stated.asked, stated.blocked) = (asked, Some(Vec::new()));
    let read = |text: &str| {
        let items = super::form::tours(&format!("Output:\n{text}"), Some(&stated)).ok()?.items;
        let entries =
            items.into_iter().filter_map(|it| if let Content::Tour(it) = it.content { Some(*it) } else { None });
        // A lone 1 would pass for the tour of a board of one square.
        let is_board = |it: &Entry| asked.size.is_some() || it.report.rows * it.report.cols >= SMALLEST_TOUR;
        entries.filter(is_board).max_by_key(Entry::is_grid)
    };
    match read(text) {
        Some(entry) if entry.report.fault.is_none() => Some(entry),
        entry => read(&without_prompts(text)).or(entry),
    }
}

/// Nobody types an answer to a prompt, so a board's first row goes on from its line.
fn without_prompts(text: &str) -> String {
    let first_row = text.split_inclusive('\n').enumerate().find_map(|(at, line)| {
        let row = line.rsplit(|it: char| it.is_alphabetic() || ":?>)=：？）".contains(it)).next()?;
        let numbers = row.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty());
        (numbers.count() > 2).then_some((at, row))
    });
    let (at, row) = first_row.unwrap_or_default();
    let lines = text.split_inclusive('\n').enumerate();
    lines.map(|(index, line)| if index == at && !row.is_empty() { row } else { line }).collect()
}
