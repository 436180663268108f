//! Reads one row's cells as a case.

use super::columns::{Columns, Knight};
use crate::Square;
use crate::text::capture::answer::{output, total};
use crate::text::capture::code::{Kind, Token, Tokens};
use crate::text::capture::draft::Draft;
use crate::text::capture::label::player;
use crate::text::capture::list::{bare_pawns, written_pawns};
use crate::text::capture::value::{knight_square, numbers, whole};
use crate::text::error::{Cause, ReadError};
use crate::text::markup::strip;
use crate::text::sheet::Record;

/// What a row that sums up the others is called.
pub const SUMS: [&str; 6] = ["total", "sum", "average", "mean", "合计", "平均"];

impl Columns {
    /// Whether a row bears the header out, though one of its cells may be wrong.
    pub fn fit(&self, row: &Record) -> bool {
        let cell = |column| row.cell(Some(column));
        let has_pawns = starts_value(cell(self.pawns));
        match self.knight {
            Knight::Together(knight) => {
                row.width() > 1 && !cell(knight).contains('=') && (has_pawns || starts_value(cell(knight)))
            }
            Knight::Apart(kx, ky) => {
                let knight = [cell(kx), cell(ky)];
                let values = knight.into_iter().filter(|cell| starts_value(cell)).count() + usize::from(has_pawns);
                let knight = knight.concat();
                (values >= 2 || has_pawns && knight.is_empty()) && !knight.contains(['(', '[', '{', '='])
            }
        }
    }

    /// Whether a row is meant as a case, and is no note or sum.
    pub fn hold_data(&self, row: &Record) -> bool {
        let has_value = |column| starts_value(row.cell(column));
        let is_sum = |cell: &str| SUMS.iter().any(|word| cell.to_lowercase().starts_with(word));
        self.knight.columns().into_iter().chain([self.pawns]).map(Some).any(has_value)
            || [self.output, self.expected].into_iter().any(has_value) && !row.cells().any(is_sum)
    }

    pub fn draft(&self, row: &Record) -> Result<Draft, ReadError> {
        let (width, header) = (row.filled_width(), self.names.len());
        let knight = match self.knight {
            Knight::Apart(kx, ky) => Square::new(self.required(row, kx, number)?, self.required(row, ky, number)?),
            Knight::Together(knight) => self.required(row, knight, square)?,
        };
        let pawns = self.required(row, self.pawns, |cell| written_pawns(cell).or_else(|| bare_pawns(cell)))?;
        if width > header {
            return Err(ReadError::at(row.line, Cause::TooManyCells { width, header }));
        }
        // A quote that is never closed takes the rows below into its cell.
        let has_rows = |cell: &str| cell.lines().skip(1).any(|line| line.contains("[[") || line.contains("[("));
        if let Some(column) = (0..width).find(|&column| column != self.pawns && has_rows(row.cell(Some(column)))) {
            return Err(row.bad_cell(&self.names, column));
        }
        let filled = |column| Some(row.cell(column)).filter(|cell| !cell.is_empty());
        Ok(Draft {
            kx: Some(knight.row),
            ky: Some(knight.col),
            pawns: Some(pawns),
            output: filled(self.output).map(output),
            expected: self.optional(row, self.expected, |cell| cell.eat(Kind::Number).map(total))?,
            rows: self.optional(row, self.rows, number)?,
            cols: self.optional(row, self.cols, number)?,
            to_move: self.optional(row, self.to_move, |cell| Some(player(cell.take())))?,
            name: filled(self.name).map(str::to_owned),
            ..Draft::default()
        })
    }

    fn required<T>(&self, row: &Record, column: usize, read: CellReader<T>) -> Result<T, ReadError> {
        self.optional(row, Some(column), read)?.ok_or_else(|| row.bad_cell(&self.names, column))
    }

    fn optional<T>(&self, row: &Record, column: Option<usize>, read: CellReader<T>) -> Result<Option<T>, ReadError> {
        let Some(column) = column.filter(|_| !row.cell(column).is_empty()) else { return Ok(None) };
        let text = strip(row.cell(Some(column)));
        let mut cell = Tokens::new(&text, row.line);
        let value = read(&mut cell).transpose()?;
        while cell.eat(Kind::Close).is_some() {}
        value.filter(|_| cell.next.kind == Kind::End).map(Some).ok_or_else(|| row.bad_cell(&self.names, column))
    }
}

/// Gives none if the cell holds another kind of thing.
type CellReader<T> = fn(&mut Tokens) -> Option<Result<T, ReadError>>;

fn number<T: TryFrom<i64>>(cell: &mut Tokens) -> Option<Result<T, ReadError>> {
    cell.eat(Kind::Number).map(whole)
}

fn square(cell: &mut Tokens) -> Option<Result<Square, ReadError>> {
    cell.eat(Kind::Open);
    let Token { kind, line, .. } = cell.next;
    (kind == Kind::Number).then(|| knight_square(&numbers(cell), line))
}

fn starts_value(cell: &str) -> bool {
    let mut cell = Tokens::new(cell.trim_start_matches('\\'), 1);
    matches!(
        (cell.take().kind, cell.next.kind),
        (Kind::Number, _) | (Kind::Open, Kind::Open | Kind::Close | Kind::Number)
    ) || cell.next.text == "\\"
}
