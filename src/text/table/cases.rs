//! A table whose rows are capture cases, or answers to one.

use super::ColumnRole::{Col, Cols, Expected, Knight, Pawns, Row as KnightRow, Rows, ToMove};
use super::rows::{Row, Table};
use super::stated_for;
use crate::Square;
use crate::text::capture::{self, Answer, CaptureCase};
use crate::text::error::{Cause, ReadError};
use crate::text::item::{Content, Item, Reading};
use crate::text::label::key;
use crate::text::literal::{square, squares};
use crate::text::token::Cursor;
use crate::text::values::player;

/// `positions` are what the rows answer, if they have none of their own.
pub fn read(table: &Table, positions: &[(u32, CaptureCase)], reading: &mut Reading) -> Result<(), ReadError> {
    let has_knight = table.place(Knight).or(table.place(KnightRow).and(table.place(Col))).is_some();
    let inputs = table.inputs();
    // A column of pawns alone may be called Input too.
    let input = inputs.filter(|&at| table.rows.iter().any(|row| written_position(table, row, at).is_ok()));
    let is_whole = has_knight && table.place(Pawns).is_some() || input.is_some();
    let has_a_part = [Knight, KnightRow, Col, Pawns].into_iter().any(|role| table.has(role)) || inputs.is_some();
    if !is_whole && (has_a_part || table.has_lists() || table.hides_positions()) {
        return Err(table.unknown_columns());
    } else if !is_whole && positions.is_empty() {
        return Err(ReadError::at(table.line, Cause::NoPosition));
    }
    table.each_row(reading, |row, allowance| {
        let mut case = match (input, stated_for(row.line, positions)) {
            (Some(at), _) => written_position(table, row, at)?,
            (None, Some(position)) => {
                allowance.take(position.pawns.len(), row.line)?;
                position.clone()
            }
            (None, None) => own_position(table, row)?,
        };
        (case.output, case.odd_output) = (None, None);
        let side = |role| table.given(row, role).map(|at| table.number(row, at)).transpose();
        case.rows = side(Rows)?.or(case.rows);
        // Without `rows`, a column `n` counts the pawns.
        if table.has(Rows) || table.places(Cols).all(|at| key(&table.columns[at].name).starts_with("col")) {
            case.cols = side(Cols)?.or(case.cols);
        }
        if let Some(at) = table.given(row, ToMove) {
            case.to_move = Some(player(row.cell(at)).map_err(|cause| ReadError::at(row.line, cause))?);
        }
        if let Some(at) = table.given(row, Expected) {
            let Answer::Total(total) = Answer::of(row.cell(at)) else { return Err(table.bad_cell(row, at)) };
            case.expected = Some(total);
        }
        if let Some(at) = table.answers() {
            Answer::of(row.cell(at)).give_to(&mut case);
        }
        Ok(Content::Case(CaptureCase { name: table.name(row), ..case }))
    })
}

fn written_position(table: &Table, row: &Row, at: usize) -> Result<CaptureCase, ReadError> {
    match capture::read(table.filled(row, at)?).reading.as_ref().map(|it| &it.items[..]) {
        Ok([Item { content: Content::Case(case), .. }]) => Ok(case.clone()),
        _ => Err(table.bad_cell(row, at)),
    }
}

fn own_position(table: &Table, row: &Row) -> Result<CaptureCase, ReadError> {
    let knight = knight(table, row)?.ok_or_else(|| table.unknown_columns())?;
    let pawns = literal(table, row, table.place(Pawns).ok_or_else(|| table.unknown_columns())?, squares)?;
    Ok(CaptureCase::new(knight, pawns))
}

/// The square in a row's two columns of coordinates, or in its one.
pub fn knight(table: &Table, row: &Row) -> Result<Option<Square>, ReadError> {
    match (table.place(KnightRow).zip(table.place(Col)), table.place(Knight)) {
        (Some((down, across)), _) => Ok(Some(Square::new(table.number(row, down)?, table.number(row, across)?))),
        (None, at) => at.map(|at| literal(table, row, at, square)).transpose(),
    }
}

/// A value that fills its cell.
fn literal<T>(
    table: &Table,
    row: &Row,
    at: usize,
    read: fn(&mut Cursor) -> Result<T, ReadError>,
) -> Result<T, ReadError> {
    let mut cursor = Cursor::new(table.filled(row, at)?, row.line);
    let value = read(&mut cursor)?;
    if cursor.ahead().is_empty() { Ok(value) } else { Err(table.bad_cell(row, at)) }
}
