//! A tour as text.

use super::format::{TextFormat, csv, joined, json_array, json_squares};
use crate::board::Board;
use crate::tour::{PlainProblem, Tour};

/// The tour may be only the beginning of a walk. A grid then has -1 on the squares not yet visited.
/// CSV counts from `base`, and LeetCode's array always from 0.
pub(crate) fn write_tour(format: TextFormat, problem: &PlainProblem, tour: &Tour, base: usize) -> String {
    match format {
        TextFormat::Json => json(problem, tour),
        TextFormat::Csv => grid(problem, tour, base),
        TextFormat::Txt => move_list(problem, tour),
        TextFormat::Leetcode => array(problem, tour),
    }
}

/// A grid of clues that count from `base`.
pub(crate) fn write_puzzle(problem: &PlainProblem, base: usize) -> String {
    let Board { rows, cols } = problem.board;
    let rule = if problem.closed { format!("rows = {rows}, cols = {cols}, closed = true\n") } else { String::new() };
    rule + &csv(problem.board, |square| match problem.given().find(|clue| clue.square == square) {
        Some(clue) => (clue.step + base).to_string(),
        None => if problem.is_blocked(square) { "x" } else { "." }.to_owned(),
    })
}

fn json(problem: &PlainProblem, tour: &Tour) -> String {
    let Board { rows, cols } = problem.board;
    let closed = problem.closed;
    let blocked = json_squares(problem.blocked.iter().copied());
    let path = json_squares(tour.path());
    format!(r#"{{"rows":{rows},"cols":{cols},"closed":{closed},"blocked":{blocked},"path":{path}}}"#) + "\n"
}

fn grid(problem: &PlainProblem, tour: &Tour, base: usize) -> String {
    let step = |square| tour.step(square).map_or(-1, |step| (step + base) as i64);
    csv(problem.board, |square| if problem.is_blocked(square) { "x".to_owned() } else { step(square).to_string() })
}

fn move_list(problem: &PlainProblem, tour: &Tour) -> String {
    let Board { rows, cols } = problem.board;
    format!("rows = {rows}, cols = {cols}\n{}path =\n{}\n", blocked_line(problem), joined(tour.path(), "\n"))
}

/// A -1 reads as a square that the knight missed, so the blocked ones are named first.
fn array(problem: &PlainProblem, tour: &Tour) -> String {
    blocked_line(problem) + &json_array(tour.steps().chunks(problem.board.cols).map(json_array))
}

fn blocked_line(problem: &PlainProblem) -> String {
    if problem.blocked.is_empty() { String::new() } else { format!("blocked = {}\n", joined(&problem.blocked, " ")) }
}

#[cfg(test)]
#[path = "../../../tests/unit/write_tour.rs"]
mod tests;
