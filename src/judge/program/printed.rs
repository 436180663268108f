//! The tour in what a program printed.

use crate::Square;
use crate::text::{self, Content, SMALLEST_TOUR, Stated};
use crate::tour::check::{Asked, Attempt, Steps};

/// The last board, as earlier ones may show the search under way; or else the last list of moves.
pub fn read_printed(text: &str, asked: Asked) -> Option<Attempt> {
    let stated = Stated { asked, blocked: Some(Vec::new()), ..Stated::default() };
    let read = |text: &str| {
        let items = text::tours(&format!("Output:\n{text}"), Some(&stated)).ok()?.items;
        let tours = items.into_iter().filter_map(|it| if let Content::Tour(it) = it.content { Some(it) } else { None });
        // A lone 1 would pass for the tour of a board of one square.
        let tour =
            tours.filter(|it| asked.size.is_some() || it.area() >= SMALLEST_TOUR).max_by_key(|it| it.is_grid())?;
        Some(in_own_terms(&tour.attempt).unwrap_or(tour.attempt)).filter(|it| it.board().is_ok())
    };
    match read(text) {
        Some(attempt) if is_valid(&attempt) => Some(attempt),
        attempt => read(&without_prompts(&unframed(text))).or(attempt),
    }
}

pub fn is_valid(attempt: &Attempt) -> bool {
    attempt.check().is_ok_and(|report| report.fault.is_none())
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
