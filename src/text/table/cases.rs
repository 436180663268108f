//! A table whose rows are capture cases, or answers to one.

use super::rows::{Row, Table, stated_for};
use crate::Square;
use crate::text::answer::Answer;
use crate::text::capture;
use crate::text::case::{CaptureCase, Settings};
use crate::text::error::{Cause, ReadError};
use crate::text::item::{Content, Item, Reading};
use crate::text::literal::{square, squares};
use crate::text::token::Cursor;
use crate::text::values::player;
use crate::text::vocabulary::Label::{Cols, Expected, Knight, Kx, Ky, Pawns, Rows, ToMove};
use crate::text::vocabulary::key;

/// Adds a case for each row. Rows without a position of their own answer one of `positions`. Both those and the default
/// `settings` come with the lines that state them.
pub fn read(
    table: &Table,
    positions: &[(u32, CaptureCase)],
    settings: &[(u32, Settings)],
    reading: &mut Reading,
) -> Result<(), ReadError> {
    let has_knight = table.place(Knight).or(table.place(Kx).and(table.place(Ky))).is_some();
    let inputs = table.inputs();
    // A column of pawns alone may be called Input too.
    let input = inputs.filter(|&at| table.rows.iter().any(|row| written_position(table, row, at).is_ok()));
    let is_whole = has_knight && table.place(Pawns).is_some() || input.is_some();
    let has_a_part = [Knight, Kx, Ky, Pawns].into_iter().any(|label| table.has(label)) || inputs.is_some();
    if !is_whole && (has_a_part || table.has_lists() || table.hides_positions()) {
        return Err(table.unknown_columns());
    } else if !is_whole && positions.is_empty() {
        return Err(ReadError::at(table.line, Cause::NoPosition));
    }
    let position_for = |row: &Row| stated_for(row.line, positions).filter(|_| !is_whole);
    let problem_line = |row: &Row| Some(position_for(row).map_or(row.line, |(line, _)| *line));
    table.each_row(reading, problem_line, |row, allowance| {
        let (stated_on, mut case) = match (input, position_for(row)) {
            (Some(at), _) => (row.line, written_position(table, row, at)?),
            (None, Some((line, position))) => {
                allowance.take(position.pawns.len(), row.line)?;
                (*line, position.clone())
            }
            (None, None) => (row.line, own_position(table, row)?),
        };
        // The position's own settings and the defaults above the row may differ. Whichever is stated later wins.
        let around = match stated_for(row.line, settings).filter(|(line, _)| *line < row.line) {
            Some(&(line, standing)) if line > stated_on => standing.or(case.settings()),
            standing => case.settings().or(standing.map(|it| it.1).unwrap_or_default()),
        };
        case.set_settings(own_settings(table, row)?.or(around));
        if let Some(at) = table.given(row, Expected) {
            let Answer::Total(total) = Answer::of(row.cell(at)) else { return Err(table.bad_cell(row, at)) };
            case.expected = Some(total);
        }
        case.set_answer(table.answers().map(|at| Answer::of(row.cell(at))));
        Ok(Content::Case(CaptureCase { name: table.name(row), ..case }))
    })
}

fn own_settings(table: &Table, row: &Row) -> Result<Settings, ReadError> {
    let side = |label| table.given(row, label).map(|at| table.number(row, at)).transpose();
    // Without `rows`, a column `n` counts the pawns.
    let has_cols = table.has(Rows) || table.places(Cols).all(|at| key(&table.columns[at].name).starts_with("col"));
    let to_move = table.given(row, ToMove).map(|at| player(row.cell(at))).transpose();
    Ok(Settings {
        rows: side(Rows)?,
        cols: if has_cols { side(Cols)? } else { None },
        to_move: to_move.map_err(|cause| ReadError::at(row.line, cause))?,
    })
}

/// The case in a single cell, such as `kx = 1, ky = 1, positions = [[0,0]]`.
fn written_position(table: &Table, row: &Row, at: usize) -> Result<CaptureCase, ReadError> {
    match capture::read(table.filled(row, at)?).reading.as_ref().map(|it| &it.items[..]) {
        Ok([Item { content: Content::Case(case), .. }]) => Ok(case.clone()),
        _ => Err(table.bad_cell(row, at)),
    }
}

/// The case in a row's columns for the knight and the pawns.
fn own_position(table: &Table, row: &Row) -> Result<CaptureCase, ReadError> {
    let knight = knight(table, row)?.ok_or_else(|| table.unknown_columns())?;
    let pawns = literal(table, row, table.place(Pawns).ok_or_else(|| table.unknown_columns())?, squares)?;
    Ok(CaptureCase::new(knight, pawns))
}

/// The square in a row's two columns of coordinates, or in its one.
pub fn knight(table: &Table, row: &Row) -> Result<Option<Square>, ReadError> {
    match (table.place(Kx).zip(table.place(Ky)), table.place(Knight)) {
        (Some((down, across)), _) => Ok(Some(Square::new(table.number(row, down)?, table.number(row, across)?))),
        (None, at) => at.map(|at| literal(table, row, at, square)).transpose(),
    }
}

/// Reads a cell with `read`, which must use all of it.
pub fn literal<T>(
    table: &Table,
    row: &Row,
    at: usize,
    read: fn(&mut Cursor) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    let mut cursor = Cursor::new(table.filled(row, at)?, row.line);
    let value = read(&mut cursor)?;
    if cursor.ahead().is_empty() { Ok(value) } else { Err(table.bad_cell(row, at)) }
}
