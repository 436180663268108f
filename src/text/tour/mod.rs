//! Tours in text, and the problems that they answer. The reader accepts:
//!
//! - a grid of step numbers, as lines, a ruled table or nested arrays (`grid`);
//! - a list of squares, as pairs or by their names (`list`, `squares`);
//! - a problem (`stated`), by its labels or as a call (`statements`), or as LeetCode's test-case box (`boxed`).
//!
//! The problems are taken out first. `rows` finds the rows of numbers in the rest, `gatherer` groups them into blocks,
//! and `block` splits those into single boards. `candidate` weighs the evidence that a block is an attempt at a tour,
//! and `attempts` pairs each attempt with its problem.

mod attempts;
mod block;
mod boxed;
mod candidate;
mod gatherer;
mod grid;
mod list;
mod rows;
mod squares;
mod stated;
mod statements;

pub(super) use block::{Block, Row};
pub(super) use candidate::Evidence;
pub(super) use list::{Move, shows_moves};
pub(super) use rows::blocks;
pub(crate) use stated::Stated;
pub(super) use statements::Statement;

use std::borrow::Cow;

use super::cell::{Cell, even_width};
use super::error::ReadError;
use super::item::Reading;
use super::limits::Allowance;
use super::lines::{Span, blanked};
use super::program::programs;
use super::written::WrittenTour;
use crate::board::Board;
use crate::tour::MAX_SIDE;
use candidate::Candidate;
use statements::Statements;

pub(super) struct Tours<'a> {
    /// The attempts at tours, and the problems that have no answer.
    pub reading: Reading,
    /// The strongest evidence that any block is an attempt.
    pub evidence: Evidence,
    /// The first and last line of each block of numbers that is no attempt.
    pub unproven: Vec<[u32; 2]>,
    /// The text's problem, if it states exactly one.
    pub statement: Option<Statement>,
    /// The text without its programs, problems and headings.
    pub rest: Cow<'a, str>,
}

/// `given` takes the place of every problem that the text states.
pub(super) fn read<'a>(text: &'a str, given: Option<&Stated>) -> Result<Tours<'a>, ReadError> {
    let (Statements { mut problems, headings, loose, .. }, aside, rest) = take_statements(text)?;
    let (mut blocks, has_words) = rows::blocks(&rest, 1)?;
    if problems.is_empty() {
        problems = boxed::take_problems(&mut blocks, has_words);
    }
    // A start or an end after the last board shows that each may be for the board above it, and not the one below. As
    // that is unclear, none of them is used.
    let last_board = blocks.last().map_or(0, |block| block.span().start);
    if problems.last().is_some_and(|it| it.is_amendment && !blocks.is_empty() && it.start() > last_board) {
        problems.retain(|it| !it.is_amendment);
    }
    let around = attempts::Around { text: &rest, problems: &problems, headings: &headings, given };
    let attempts::Attempts { mut reading, evidence, unproven } = around.read(blocks, has_words || !aside.is_empty())?;
    reading.ledger.aside.extend(aside);
    let mut statements = if problems.is_empty() { loose } else { problems };
    let statement = if statements.len() == 1 { statements.pop() } else { None };
    Ok(Tours { reading, evidence, unproven, statement, rest })
}

/// A text's statements, its programs, and the text without either.
pub(super) fn take_statements(text: &str) -> Result<(Statements, Vec<Span>, Cow<'_, str>), ReadError> {
    let programs = programs(text);
    let statements = statements::read(&blanked(text, &programs, ' '))?;
    let mut spans: Vec<Span> = statements.spans().chain(programs.iter().cloned()).collect();
    spans.sort_by_key(|span| span.start);
    Ok((statements, programs, blanked(text, &spans, ' ')))
}

pub(super) fn problems(text: &str) -> Result<Vec<Statement>, ReadError> {
    Ok(statements::read(text)?.problems)
}

/// The tour in a cell that is known to be an answer.
pub(super) fn read_answer(
    text: &str,
    line: u32,
    stated: &Stated,
    allowance: &mut Allowance,
) -> Result<Option<WrittenTour>, ReadError> {
    let (blocks, _) = rows::blocks(text, line)?;
    let mut candidates =
        blocks.into_iter().map(|block| Candidate::new(block, stated, None)).filter(Candidate::may_be_one);
    match (candidates.next(), candidates.next()) {
        (Some(only), None) => only.read(stated, allowance).map(Some),
        _ => Ok(None),
    }
}

pub(super) fn read_moves(
    moves: Vec<Move>,
    stated: &Stated,
    allowance: &mut Allowance,
) -> Result<WrittenTour, ReadError> {
    allowance.take(stated.count_blocked(), moves[0].line)?;
    list::of_moves(moves, false, None, stated, allowance)
}

pub(super) fn read_board(rows: &[Vec<i32>], stated: &Stated) -> Result<WrittenTour, ReadError> {
    let board = Board::new(rows.len(), even_width((1..).zip(rows.iter().map(Vec::len)))?, MAX_SIDE)?;
    grid::of_cells(board, rows.iter().flatten().map(|&step| Cell::Number(step)), stated)
}
