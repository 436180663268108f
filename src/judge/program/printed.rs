//! The tour in what a program printed or returned.
//!
//! Programs also print traces, tables and boards that are not their answer. So a faulty board counts against a program
//! only if it is plainly an attempt at a tour, on a board that has one.

use super::answer::{Answer, is_complete};
use crate::Square;
use crate::board::Board;
use crate::text::{self, Content, MIN_TOUR_AREA, Stated};
use crate::tour::check::{Asked, Attempt, FaultDetail, Steps, TourReport, UNVISITED};

const SAYS_NO_TOUR: [&str; 8] =
    ["no solution", "no tour", "not exist", "not possible", "impossible", "no path", "无解", "没有解"];
/// A shorter walk than this may be there by chance, and is no sign of an attempt.
const MIN_WALK_SQUARES: usize = 3;

/// The answer of LeetCode's function, which must be rows of whole numbers.
pub fn returned_board(text: &str, asked: Asked) -> Answer {
    let is_rows = text.starts_with("[[")
        && !text.starts_with("[[[")
        && text.bytes().all(|byte| byte.is_ascii_digit() || b"[]-, ".contains(&byte));
    match attempts_in(text, asked).pop().filter(|attempt| is_rows && is_grid(attempt)) {
        Some(attempt) if is_valid(&attempt) => Answer::Right,
        Some(attempt) if has_no_move(&attempt) => Answer::NoTour,
        Some(attempt) => Answer::WrongTour(attempt),
        None => Answer::WrongType,
    }
}

/// Judges a program's output by its last board, as earlier ones may show the search under way, or else by its last list
/// of moves. `is_cut` says that the middle of the output is missing.
pub fn printed_answer(text: &str, is_cut: bool, asked: Asked) -> Answer {
    let last = |attempts: &[Attempt]| attempts.iter().max_by_key(|attempt| is_grid(attempt)).cloned();
    let ends_in_no_tour = text.trim().lines().next_back().is_some_and(says_no_tour);
    // A program that prints a tour and then says that there is none has given two answers.
    let after_valid_tour = || if ends_in_no_tour { Answer::Unclear } else { Answer::Right };
    let as_printed = attempts_in(text, asked);
    if last(&as_printed).is_some_and(|attempt| is_valid(&attempt)) {
        return after_valid_tour();
    }
    let tidied = attempts_in(&without_prompts(&unframed(text)), asked);
    let has_valid = as_printed.iter().chain(&tidied).any(is_valid);
    let answer = match last(&tidied).or(last(&as_printed)) {
        Some(attempt) if is_valid(&attempt) => after_valid_tour(),
        Some(attempt) if !is_cut && (is_complete(&attempt) || !has_valid) => faulty_answer(attempt),
        _ => Answer::Unclear,
    };
    // A start is asked for only if it has a tour. Without one, an even board of at least 5 × 5 has a closed tour, and
    // so a tour from wherever the program starts.
    let must_have_tour =
        asked.size.is_some_and(|(rows, cols)| asked.start.is_some() || (rows.min(cols) >= 5 && rows * cols % 2 == 0));
    if answer == Answer::Unclear && must_have_tour && !has_valid && ends_in_no_tour { Answer::NoTour } else { answer }
}

fn says_no_tour(line: &str) -> bool {
    SAYS_NO_TOUR.iter().any(|phrase| line.to_lowercase().contains(phrase))
}

fn attempts_in(text: &str, asked: Asked) -> Vec<Attempt> {
    let (mut attempts, last_line) = read_output(text, asked);
    // The reader skips a later board that shows no knight moves, but that may be the program's final answer.
    let rest: String = text.split_inclusive('\n').skip(last_line).collect();
    if !attempts.is_empty() {
        attempts.extend(read_output(&rest, asked).0.into_iter().filter(|it| is_grid(it) && is_complete(it)));
    }
    attempts
}

/// The attempts that the text reader finds, and the line on which the last one ends.
fn read_output(text: &str, asked: Asked) -> (Vec<Attempt>, usize) {
    let stated = Stated { asked, blocked: Some(Vec::new()), ..Stated::default() };
    let items = text::tours(&format!("Output:\n{text}"), Some(&stated)).map(|it| it.items).unwrap_or_default();
    let mut attempts = Vec::new();
    let mut last_line = 0;
    for item in items {
        let Content::Tour(tour) = item.content else { continue };
        // A lone 1 would pass for the tour of a board of one square.
        let is_large_enough = tour.area() >= MIN_TOUR_AREA || asked.from_zero || asked.size == Some((1, 1));
        if is_large_enough && tour.attempt.board().is_ok() {
            attempts.push(in_board_coordinates(&tour.attempt).unwrap_or(tour.attempt));
            last_line = item.last_line.unwrap_or(item.line) as usize - 1;
        }
    }
    (attempts, last_line)
}

/// Decides whether a faulty board or list is a wrong answer, or may be something else that the program printed.
fn faulty_answer(attempt: Attempt) -> Answer {
    let Ok(report) = attempt.check() else { return Answer::Unclear };
    let detail = report.fault.as_ref().map(|fault| &fault.detail);
    let start = attempt.asked.start.or(report.path.first().copied());
    let (rows, cols) = attempt.asked.size.unwrap_or((attempt.rows, attempt.cols));
    let has_tour = start.is_some_and(|start| crate::tour_of_knight(rows, cols, start.row, start.col).is_ok());
    if has_no_move(&attempt) {
        return if has_tour { Answer::NoTour } else { Answer::Unclear };
    }
    let is_walk = has_tour && report.path.len() >= MIN_WALK_SQUARES;
    let is_attempt = match (detail, &attempt.steps) {
        // A list's board is only as large as its squares show, unless a size was asked for.
        (_, Steps::List { .. })
            if attempt.asked.size.is_none() && 4 * report.path.len() < 3 * rows * cols && !is_complete(&attempt) =>
        {
            false
        }
        // An unfinished walk counts only if it is stuck. Otherwise it may be the beginning of a right tour.
        (Some(FaultDetail::Unvisited { .. }), _) => is_walk && is_stuck(&report) && !fills_a_rectangle(&report),
        (_, Steps::Grid { .. }) => is_walk || is_complete(&attempt),
        // A list may leave out its start, or be printed backwards as the recursion returns.
        (Some(FaultDetail::WrongStart { .. } | FaultDetail::WrongSize { .. }), _) => false,
        // The trace of a search has another length, and a list of each square's step is in another order.
        (_, Steps::List { squares, .. }) => is_complete(&attempt) && is_mostly_moves(squares),
    };
    if is_attempt { Answer::WrongTour(attempt) } else { Answer::Unclear }
}

fn is_valid(attempt: &Attempt) -> bool {
    attempt.check().is_ok_and(|report| report.fault.is_none())
}

fn is_grid(attempt: &Attempt) -> bool {
    matches!(attempt.steps, Steps::Grid { .. })
}

/// Whether the attempt is the right board with at most its start filled in, as a search leaves it after undoing every
/// move.
fn has_no_move(attempt: &Attempt) -> bool {
    let Steps::Grid { cells, .. } = &attempt.steps else { return false };
    let detail = attempt.check().ok().and_then(|report| report.fault).map(|fault| fault.detail);
    cells.iter().filter(|&&cell| cell != UNVISITED).count() <= 1
        && matches!(detail, Some(FaultDetail::Unvisited { .. }))
}

/// Whether the walk has no way on, and could not be a whole tour that is listed without its start.
fn is_stuck(&TourReport { ref path, rows, cols, .. }: &TourReport) -> bool {
    let board = Board { rows, cols };
    let has_way_on = |end: Option<&Square>| end.is_some_and(|&end| board.neighbours(end).any(|to| !path.contains(&to)));
    let may_lack_start = path.len() + 1 == board.area() && has_way_on(path.first());
    !has_way_on(path.last()) && !may_lack_start
}

fn is_mostly_moves(squares: &[Square]) -> bool {
    4 * squares.windows(2).filter(|pair| pair[0].is_knight_move_from(pair[1])).count() >= 3 * squares.len()
}

/// Whether the walk is a tour of a smaller board, as when a program prints its array with a margin.
fn fills_a_rectangle(TourReport { path, rows, cols, .. }: &TourReport) -> bool {
    let span = |line: fn(&Square) -> i32| {
        let lines = || path.iter().map(line);
        lines().max().unwrap_or(0) - lines().min().unwrap_or(0) + 1
    };
    path.len() < rows * cols && path.len() as i32 == span(|it| it.row) * span(|it| it.col)
}

/// Converts a list of moves from the program's own coordinates, or gives `None` if it needs no change. A list without a
/// 0 counts from 1. Chess squares may have their ranks run downwards, or use files as rows, if that gives the start
/// that was asked for.
fn in_board_coordinates(attempt: &Attempt) -> Option<Attempt> {
    let Attempt { steps: Steps::List { squares, origin }, asked, .. } = attempt else { return None };
    let with = |moved: &dyn Fn(Square) -> Square, origin| Steps::List {
        squares: squares.iter().copied().map(moved).collect(),
        origin,
    };
    if origin.is_some() {
        let (rows, cols) = asked.size.unwrap_or((attempt.rows - 1, attempt.cols - 1));
        let steps = with(&|it| Square::new(it.row.saturating_sub(1), it.col.saturating_sub(1)), Some(1));
        let counts_from_one = squares.iter().all(|it| it.row > 0 && it.col > 0);
        return counts_from_one.then(|| Attempt { rows, cols, steps, ..attempt.clone() });
    }
    let down = |it: Square| (attempt.rows as i32 - 1).saturating_sub(it.row);
    let turns: [&dyn Fn(Square) -> Square; 2] =
        [&|it| Square::new(down(it), it.col), &|it| Square::new(it.col, down(it))];
    let first = *squares.first().filter(|&&first| Some(first) != asked.start)?;
    let turn = turns.into_iter().find(|turn| Some(turn(first)) == asked.start)?;
    Some(Attempt { steps: with(turn, Some(0)), ..attempt.clone() })
}

/// Removes a frame of `*` or `#` from both ends of each line.
fn unframed(text: &str) -> String {
    let inside = |line: &str| {
        Some(line.trim().strip_prefix(['*', '#'])?.strip_suffix(['*', '#'])?.trim_matches(['*', '#']).to_owned())
    };
    text.lines().map(|line| inside(line).unwrap_or_else(|| line.into()) + "\n").collect()
}

/// The text from its first row of numbers on. Piped input is not echoed, so that row may share a line with a prompt
/// such as `Size? `.
fn without_prompts(text: &str) -> String {
    let first_row = text.split_inclusive('\n').enumerate().find_map(|(at, line)| {
        let row = line.rsplit(|it: char| it.is_alphabetic() || ":?>)=：？）".contains(it)).next()?;
        let numbers = row.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty());
        (numbers.count() > 2).then_some((at, row))
    });
    let (at, row) = first_row.unwrap_or_default();
    let later = text.split_inclusive('\n').skip(if row.is_empty() { 0 } else { at + 1 });
    [row].into_iter().chain(later).collect()
}
