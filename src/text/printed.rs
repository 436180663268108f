//! The tour in what a program printed.

use super::item::Content;
use super::tour::{Entry, SMALLEST_TOUR, Stated};
use crate::Square;
use crate::tour::check::{Asked, Attempt, Steps};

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
        let entry = entries.filter(is_board).max_by_key(Entry::is_grid)?;
        let Some(attempt) = in_own_terms(&entry.attempt) else { return Some(entry) };
        Some(Entry { report: attempt.check().ok()?, attempt, marks: Vec::new() })
    };
    match read(text) {
        Some(entry) if entry.report.fault.is_none() => Some(entry),
        entry => read(&without_prompts(&unframed(text))).or(entry),
    }
}

/// A list that has no 0 counts from 1. One of chess squares may have its ranks run down, and its files be the rows.
fn in_own_terms(attempt: &Attempt) -> Option<Attempt> {
    let Attempt { steps: Steps::List { squares, origin }, asked, .. } = attempt else { return None };
    let with = |moved: &dyn Fn(Square) -> Square, origin| Steps::List {
        squares: squares.iter().copied().map(moved).collect(),
        origin,
    };
    if origin.is_some() {
        let (rows, cols) = asked.size.unwrap_or((attempt.rows - 1, attempt.cols - 1));
        let steps = with(&|it| Square::new(it.row.saturating_sub(1), it.col.saturating_sub(1)), Some(1));
        return squares.iter().all(|it| it.row > 0 && it.col > 0).then(|| Attempt {
            rows,
            cols,
            steps,
            ..attempt.clone()
        });
    }
    let down = |it: Square| (attempt.rows as i32 - 1).saturating_sub(it.row);
    let turns: [&dyn Fn(Square) -> Square; 2] =
        [&|it| Square::new(down(it), it.col), &|it| Square::new(it.col, down(it))];
    let first = *squares.first().filter(|&&first| Some(first) != asked.start)?;
    let turn = turns.into_iter().find(|turn| Some(turn(first)) == asked.start)?;
    Some(Attempt { steps: with(turn, Some(0)), ..attempt.clone() })
}

fn unframed(text: &str) -> String {
    let inside = |line: &str| {
        Some(line.trim().strip_prefix(['*', '#'])?.strip_suffix(['*', '#'])?.trim_matches(['*', '#']).to_owned())
    };
    text.lines().map(|line| inside(line).unwrap_or_else(|| line.into()) + "\n").collect()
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
