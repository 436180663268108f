//! LeetCode's test-case box at the start of a text: `m`, `n`, `r` and `c` as bare numbers.

use super::block::{Block, Row};
use super::stated::Stated;
use super::statements::Statement;
use crate::text::cell::Cell;

/// Removes the problems from the first blocks, and returns them. A problem has one number a line, or all four on a line
/// that is the whole text or stands over its board.
pub fn take_problems(blocks: &mut Vec<Block>, has_words: bool) -> Vec<Statement> {
    if let Some(problem) = take_line(blocks, has_words) {
        return vec![problem];
    }
    let is_column =
        |block: &&Block| !block.is_enclosed && block.rows.iter().all(|row| matches!(row.cells[..], [Cell::Number(_)]));
    let count = blocks.iter().take_while(is_column).count();
    let rows: Vec<&Row> = blocks[..count].iter().flat_map(|block| &block.rows).collect();
    let problems: Vec<_> = rows.chunks(4).map(problem_in).collect::<Option<_>>().unwrap_or_default();
    if !problems.is_empty() {
        blocks.drain(..count);
    }
    problems
}

fn take_line(blocks: &mut Vec<Block>, has_words: bool) -> Option<Statement> {
    let (first, rest) = blocks.first()?.rows.split_first().filter(|(first, _)| !first.spaced.is_empty())?;
    let problem = problem_in(&[first])?;
    let below = if rest.is_empty() { blocks.get(1).map(|block| &block.rows[..]) } else { Some(rest) };
    let is_its_board = |rows: &[Row]| problem.stated.asked.size == Some((rows.len(), rows[0].cells.len()));
    if !below.map_or(!has_words, is_its_board) {
        return None;
    }
    blocks[0].rows.remove(0);
    blocks.retain(|block| !block.rows.is_empty());
    Some(problem)
}

fn problem_in(rows: &[&Row]) -> Option<Statement> {
    let cells: Vec<Cell> = rows.iter().flat_map(|row| &row.cells).copied().take(5).collect();
    let [Cell::Number(m), Cell::Number(n), Cell::Number(r), Cell::Number(c)] = cells[..] else { return None };
    let spans = rows.iter().map(|row| row.span.clone()).collect();
    let problem =
        Statement { line: rows[0].line, spans, stated: Stated::of_arguments([m, n, r, c]), is_amendment: false };
    ((0..m).contains(&r) && (0..n).contains(&c)).then_some(problem)
}
