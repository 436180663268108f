//! Reads a table as squares in the order of their visit.

use super::stated::Stated;
use super::table::{BLOCKED, Layout, Row, Table};
use super::unreadable;
use crate::board::Board;
use crate::text::error::{Cause, ReadError};
use crate::tour::MAX_SIDE;
use crate::{Role, Square};

pub struct List {
    pub board: Board,
    /// They may be off the board.
    pub squares: Vec<Square>,
    pub blocked: Vec<Square>,
    /// The number of the first row and column, or `None` for algebraic squares.
    pub origin: Option<i32>,
}

impl List {
    /// The square as the text writes it.
    pub fn name(&self, Square { row, col }: Square) -> String {
        match self.origin {
            Some(origin) => Square::new(row + origin, col + origin).to_string(),
            None if col < 26 => {
                format!("{}{}", (b'a' + col as u8) as char, self.board.rows as i32 - row)
            }
            None => Square::new(row, col).to_string(),
        }
    }
}

/// The last two cells of a row: a move number may come before them.
fn square(table: &Table, row: Row) -> Option<Square> {
    match *table.cells(row) {
        [.., row, col] if row != BLOCKED && col != BLOCKED => Some(Square::new(row, col)),
        _ => None,
    }
}

fn squares_of(table: &Table, rows: &[Row]) -> Vec<Square> {
    rows.iter().filter_map(|&row| square(table, row)).collect()
}

fn are_mostly_moves(squares: &[Square]) -> bool {
    squares.windows(2).filter(|pair| pair[0].is_knight_move_from(pair[1])).count() * 2 >= squares.len()
}

/// Turns rows of `row, col, step` or `step, row, col`, in any order, into pairs in the order of the steps.
pub fn order_by_steps(table: &mut Table) {
    if table.width() != 3 || table.is_numbered(0) {
        return;
    }
    if let Some(pairs) = pairs_by_step(table, 2, 0).or_else(|| pairs_by_step(table, 0, 1)) {
        table.rows.retain(|row| row.width() != 3);
        table.rows.extend(pairs);
    }
}

fn pairs_by_step(table: &Table, step_column: usize, pair_column: u32) -> Option<Vec<Row>> {
    let mut by_step = vec![None; table.rows.len() + 1];
    for &row in table.rows.iter().filter(|row| row.width() == 3) {
        let place = by_step.get_mut(table.cells(row)[step_column] as usize).filter(|place| place.is_none())?;
        *place = Some(row.pair_at(pair_column));
    }
    let pairs: Vec<Row> = by_step.into_iter().flatten().collect();
    let squares = squares_of(table, &pairs);
    (squares.len() > 3 && are_mostly_moves(&squares)).then_some(pairs)
}

/// Tells pairs from a grid with two columns.
pub fn is_list(table: &Table, stated: &Stated) -> bool {
    let width = table.width();
    if width != 2 && !(width == 3 && table.is_numbered(0)) {
        return false;
    }
    let rows = table.rows.iter().filter(|row| row.width() == width);
    let squares: Option<Vec<Square>> = rows.map(|&row| square(table, row)).collect();
    let Some(squares) = squares else { return false };
    // The steps of a grid run to twice its height, while coordinates stay low and repeat.
    let low = 0..squares.len() as i32;
    match table.layout {
        Layout::Algebraic | Layout::Brackets { round: true, .. } => true,
        _ if stated.size.is_some_and(|size| size != (squares.len(), 2)) => true,
        _ if squares.len() == 1 => matches!((squares[0].row, squares[0].col), (0, 0) | (1, 1)),
        _ => {
            are_mostly_moves(&squares)
                || width == 2 && squares.iter().all(|at| low.contains(&at.row) && low.contains(&at.col))
        }
    }
}

pub fn read(mut table: Table, stated: Stated) -> Result<List, ReadError> {
    let width = table.width();
    table.trim(&|row, cells| row.aside && cells.len() != width);
    if let Some(row) = table.rows.iter().find(|row| row.width() != width) {
        return unreadable(row.line, Cause::SquareNotAPair);
    }
    let mut squares = without_asides(&table);
    // Moves written from and to, as in `a1-b3 b3-c1`, name each square twice.
    if squares.len() > 3 && squares[1..].chunks_exact(2).all(|pair| pair[0] == pair[1]) {
        squares.dedup();
    }

    let is_algebraic = table.layout == Layout::Algebraic;
    if stated.is_col_first && !is_algebraic {
        squares.iter_mut().for_each(|square| *square = Square::new(square.col, square.row));
    }
    let from_zero = stated.size.is_some()
        || !stated.blocked.is_empty()
        || squares.iter().any(|square| square.row == 0 || square.col == 0);
    let origin = (!is_algebraic).then_some(i32::from(!from_zero));
    let (mut rows, mut cols) = (1, 1);
    for square in &mut squares {
        *square = Square::new(square.row - origin.unwrap_or(1), square.col - origin.unwrap_or(0));
    }
    for square in squares.iter().chain(&stated.blocked) {
        rows = rows.max(square.row.max(0) as usize + 1);
        cols = cols.max(square.col.max(0) as usize + 1);
    }
    let hint = stated.hint.filter(|&(high, wide)| high >= rows && wide >= cols);
    let (rows, cols) = stated.size.or(hint).unwrap_or((rows, cols));
    let board = Board::new(rows, cols, MAX_SIDE)?;
    if is_algebraic {
        squares.iter_mut().for_each(|square| square.row = rows as i32 - 1 - square.row);
    }
    stated.blocked.iter().try_for_each(|&square| board.check(Role::Blocked, square))?;
    Ok(List { board, squares, blocked: stated.blocked, origin })
}

/// Leaves out the squares of a title or a footer, such as "Tour from a1 to c2".
fn without_asides(table: &Table) -> Vec<Square> {
    let lines: Vec<&[Row]> =
        table.rows.chunk_by(|one, next| (one.line, one.aside) == (next.line, next.aside)).collect();
    let is_aside = |line: &&&[Row]| line.len() <= 2 && line[0].aside;
    let before: usize = lines.iter().take_while(is_aside).map(|line| line.len()).sum();
    let after: usize = lines.iter().rev().take_while(is_aside).map(|line| line.len()).sum();
    let mut all = squares_of(table, &table.rows);
    if before + after >= all.len() {
        // Every line has words, so only a start that is named twice shows a title.
        let echoes = all.len() > 2 && all[0] == all[1];
        return all.split_off(usize::from(echoes));
    }
    let (mut start, mut end) = (before, all.len() - after);
    // "Start at a1" is a step if the list does not name that square.
    let body = &all[start..end];
    let continues = |aside: Square, edge| aside.is_knight_move_from(edge) && !body.contains(&aside);
    if before > 0 && continues(all[start - 1], all[start]) {
        start -= 1;
    }
    if after > 0 && continues(all[end], all[end - 1]) {
        end += 1;
    }
    all.truncate(end);
    all.drain(..start);
    all
}
