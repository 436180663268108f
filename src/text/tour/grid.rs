//! Reads a table as a board of step numbers.

use super::stated::Stated;
use super::table::{BLOCKED, Layout, Table, is_count};
use super::{NO_TOUR, unreadable};
use crate::Role;
use crate::board::Board;
use crate::text::error::{Cause, ReadError};
use crate::tour::MAX_SIDE;

pub struct Grid {
    pub board: Board,
    /// Row by row, as written.
    pub cells: Vec<i32>,
}

pub fn read(mut table: Table, stated: &Stated) -> Result<Grid, ReadError> {
    drop_headings(&mut table);
    let width = table.width();
    table.check_width(width)?;

    let mut kept = 0..width;
    let has_start =
        |cols: std::ops::Range<usize>| table.rows.iter().any(|&row| has_start(&table.cells(row)[cols.clone()]));
    if table.is_numbered(0) && has_start(1..width) {
        kept.start += 1;
    }
    if table.is_numbered(width - 1) && has_start(kept.start..width - 1) {
        kept.end -= 1;
    }
    let mut cells: Vec<i32> = table.rows.iter().flat_map(|&row| &table.cells(row)[kept.clone()]).copied().collect();

    let (rows, cols) = shape(&table, &cells, stated)?;
    let board = Board::new(rows, cols, MAX_SIDE)?;
    for &square in &stated.blocked {
        board.check(Role::Blocked, square)?;
        cells[board.cell(square)] = BLOCKED;
    }
    if cells.iter().all(|&cell| cell == BLOCKED) {
        return Err(NO_TOUR);
    }
    Ok(Grid { board, cells })
}

fn has_start(cells: &[i32]) -> bool {
    cells.contains(&0) || cells.contains(&1)
}

/// Drops titles, footers and column labels.
fn drop_headings(table: &mut Table) {
    let width = table.width();
    let is_blank = |cells: &[i32]| cells.iter().all(|&cell| cell == BLOCKED);
    table.trim(&|row, cells| cells.len() != width && (row.aside || is_blank(cells)));

    // Standard input gives the size first.
    let height = table.rows.len() as i32 - 1;
    let is_size = match *table.cells(table.rows[0]) {
        [rows, BLOCKED, cols] => (rows, cols) == (height, width as i32),
        _ if table.rows[0].width() == width => false,
        [rows, cols, ..] => (rows, cols) == (height, width as i32),
        ref side => side == [height],
    };
    if is_size && height > 0 {
        table.rows.remove(0);
    }

    let is_labels = |cells: &[i32]| is_count(cells.strip_prefix(&[BLOCKED]).unwrap_or(cells));
    // A board filled in reading order starts with a count too, but has no other first step.
    if table.rows.iter().map(|&row| table.cells(row)).any(|row| !is_labels(row) && has_start(row)) {
        table.trim(&|_, cells| is_labels(cells));
    }
    table.trim(&|_, cells| cells.len() != width && is_blank(cells));
}

fn shape(table: &Table, cells: &[i32], stated: &Stated) -> Result<(usize, usize), ReadError> {
    let (rows, line) = (table.rows.len(), table.rows[0].line);
    let cols = cells.len() / rows;
    let is_flat = rows == 1 && !matches!(table.layout, Layout::Brackets { nested: true, .. });
    match stated.size.or(stated.hint) {
        Some((high, wide)) if rows == 1 && high.checked_mul(wide) == Some(cols) => Ok((high, wide)),
        Some((stated_rows, stated_cols)) if stated.size.is_some_and(|size| size != (rows, cols)) => {
            unreadable(line, Cause::WrongGridSize { rows, cols, stated_rows, stated_cols })
        }
        _ if is_flat && !has_start(cells) || table.rows.iter().all(|row| row.aside) && cols == 1 => Err(NO_TOUR),
        _ if is_flat && cols > 1 && !cells.contains(&BLOCKED) => unreadable(line, Cause::OneLongRow),
        _ => Ok((rows, cols)),
    }
}
