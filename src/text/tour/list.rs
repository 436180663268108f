//! A block as a list of squares.

use std::collections::HashSet;

use super::block::Block;
use super::squares::Notation;
use super::stated::Stated;
use crate::Square;
use crate::board::Board;
use crate::text::cell::Cell;
use crate::text::error::{Cause, ReadError};
use crate::text::limits::{Allowance, MAX_GAPS};
use crate::text::phrases::size_in;
use crate::text::vocabulary::key;
use crate::text::written::WrittenTour;
use crate::tour::MAX_SIDE;
use crate::tour::check::{Assumed, Attempt, Steps};

pub(crate) struct Move {
    pub line: u32,
    pub step: Option<i32>,
    pub square: Square,
}

/// The moves, if the rows are pairs, or pairs with their step before or after. Rows that are neither are left out.
pub fn moves(block: &Block) -> Option<Vec<Move>> {
    let rows: Vec<(u32, &[Cell])> =
        block.rows.iter().filter(|row| row.filled() > 0).map(|row| (row.line, trimmed(&row.cells))).collect();
    let is_mostly = |width| rows.iter().filter(|(_, cells)| cells.len() == width).count() * 2 > rows.len();
    let holds_steps = |&at: &usize| {
        let mut steps: Vec<i32> = rows.iter().filter_map(|(_, cells)| cells.get(at)?.number()).collect();
        steps.sort_unstable();
        steps.dedup();
        let mostly_differ = steps.len() > 3 && steps.len() * 10 > rows.len() * 9;
        mostly_differ && steps.iter().all(|step| (0..=rows.len() as i32 + 1).contains(step))
    };
    let step_column = if is_mostly(2) {
        None
    } else if is_mostly(3) {
        Some([0, 2].into_iter().find(holds_steps)?)
    } else {
        return None;
    };
    let title = key(block.title);
    let is_col_first = title.contains("colrow") || title.contains("columnrow");
    let move_in_row = |&(line, cells): &(u32, &[Cell])| {
        let (step, row, col) = match (step_column, cells) {
            (None, &[Cell::Number(row), Cell::Number(col)]) => (None, row, col),
            (Some(0), &[Cell::Number(step), Cell::Number(row), Cell::Number(col)])
            | (Some(_), &[Cell::Number(row), Cell::Number(col), Cell::Number(step)]) => (Some(step), row, col),
            _ => return None,
        };
        Some(Move { line, step, square: if is_col_first { Square::new(col, row) } else { Square::new(row, col) } })
    };
    let mut moves: Vec<Move> = rows.iter().filter_map(move_in_row).collect();
    moves.sort_by_key(|it| it.step);
    Some(moves)
}

/// A row's cells without the empty ones at its ends, or a leading word such as `Move`.
fn trimmed(mut cells: &[Cell]) -> &[Cell] {
    while let [Cell::Gap, rest @ ..] | [rest @ .., Cell::Gap] = cells {
        cells = rest;
    }
    if let [Cell::Word, rest @ ..] = cells { rest } else { cells }
}

/// Removes the repeats from a list that gives both ends of each move, as in `a1-b3 b3-c1`.
fn without_echoes(squares: Vec<Square>) -> Vec<Square> {
    let is_echoed = squares.len() > 3 && squares[1..].chunks_exact(2).all(|pair| pair[0] == pair[1]);
    let once = || squares.iter().take(1).chain(squares.iter().skip(1).step_by(2)).copied().collect();
    if is_echoed { once() } else { squares }
}

/// Whether most of the list's steps, and at least `least` of them, are knight moves.
pub fn shows_moves(squares: impl Iterator<Item = Square>, least: usize) -> bool {
    let squares = without_echoes(squares.collect());
    let moves = squares.windows(2).filter(|pair| pair[0].is_knight_move_from(pair[1])).count();
    moves >= least && moves * 2 + 1 > squares.len()
}

pub fn read(
    block: &Block,
    moves: Vec<Move>,
    stated: &Stated,
    allowance: &mut Allowance,
) -> Result<WrittenTour, ReadError> {
    let width = 2 + usize::from(moves[0].step.is_some());
    let is_move = |cells: &[Cell]| cells.len() == width && cells.iter().all(|cell| cell.number().is_some());
    if let Some(row) = block.rows.iter().find(|row| row.filled() > 0 && !is_move(trimmed(&row.cells))) {
        return Err(ReadError::at(row.line, Cause::NotAPair { count: row.numbers().count() }));
    }
    of_moves(moves, block.notation == Notation::Algebraic, size_in(block.title), stated, allowance)
}

/// Makes a tour of a list of moves. The board's size is the stated one, or else the title's (`titled`) if the squares
/// fit it, or else the smallest that holds them.
pub fn of_moves(
    mut moves: Vec<Move>,
    is_algebraic: bool,
    titled: Option<(usize, usize)>,
    stated: &Stated,
    allowance: &mut Allowance,
) -> Result<WrittenTour, ReadError> {
    moves.sort_by_key(|it| it.step);
    for pair in moves.windows(2) {
        if let (Some(before), Some(step)) = (pair[0].step, pair[1].step)
            && step.abs_diff(before) != 1
        {
            return Err(ReadError::at(pair[1].line, Cause::StepsOutOfOrder { step, before }));
        }
    }
    let mut squares = without_echoes(moves.iter().map(|it| it.square).collect());
    let origin = i32::from(is_algebraic || counts_from_one(&squares, stated));
    squares.iter_mut().for_each(|it| *it = Square::new(it.row.saturating_sub(origin), it.col.saturating_sub(origin)));
    let reach = |axis: fn(&Square) -> i32| {
        squares.iter().chain(stated.blocked.iter().flatten()).map(axis).max().unwrap_or(0).max(0) as usize + 1
    };
    let least = (reach(|it| it.row), reach(|it| it.col));
    let titled = titled.filter(|&(rows, cols)| rows >= least.0 && cols >= least.1);
    let (rows, cols) = stated.asked.size.or(titled).unwrap_or(least);
    let area = Board::new(rows, cols, MAX_SIDE)?.area();
    allowance.take(area, moves[0].line)?;
    if is_algebraic {
        squares.iter_mut().for_each(|it| it.row = (rows as i32 - 1).saturating_sub(it.row));
    }
    let assumed = (stated.blocked.is_none() && area <= squares.len().max(MAX_SIDE) * MAX_GAPS).then(Assumed::default);
    let steps = Steps::List { squares, origin: (!is_algebraic).then_some(origin as u8) };
    let blocked = stated.blocked.clone().unwrap_or_default();
    WrittenTour::new(Attempt { rows, cols, steps, blocked, asked: stated.asked, assumed }, Vec::new())
}

/// Whether a list of pairs counts from 1. A list with a 0 does not. Any other counts in the way that fits the problem's
/// start, size and blocked squares better. If both fit alike, it counts as a stated board does, from 0, and else from 1.
fn counts_from_one(squares: &[Square], Stated { asked, blocked, .. }: &Stated) -> bool {
    if squares.iter().any(|it| it.row <= 0 || it.col <= 0) {
        return false;
    }
    let blocked: HashSet<&Square> = blocked.iter().flatten().collect();
    let is_off_board = |it: &Square| asked.size.is_some_and(|(rows, cols)| !Board { rows, cols }.contains(*it));
    let [from_zero, from_one] = [0, 1].map(|origin| {
        let moved = || squares.iter().map(|it| Square::new(it.row - origin, it.col - origin));
        let is_other_start = asked.start.is_some_and(|start| moved().next() != Some(start));
        usize::from(is_other_start) + moved().filter(|it| is_off_board(it) || blocked.contains(it)).count()
    });
    from_one < from_zero || from_one == from_zero && asked.size.is_none()
}
