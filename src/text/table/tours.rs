//! A table whose rows are tours, or a tour's moves.

use super::ColumnRole::{Col, Cols, Row, Rows, Step};
use super::cases::knight;
use super::sheet::Table;
use crate::text::capture::Answer;
use crate::text::error::ReadError;
use crate::text::item::{Content, Reading};
use crate::text::tour::{self, Allowance, Stated};

impl Table {
    pub(super) fn is_of_moves(&self) -> bool {
        let is_knights = self.places(Row).any(|at| self.columns[at].name.to_lowercase().starts_with('k'));
        let has_lists = || self.rows.iter().flat_map(|row| &row.cells).any(|cell| cell.starts_with("[["));
        self.has(Row) && self.has(Col) && !is_knights && !self.has(Rows) && self.answers().is_none() && !has_lists()
    }

    pub(super) fn is_of_tours(&self) -> bool {
        let has_tour =
            |at: usize| self.rows.iter().any(|row| row.cell(at).matches(|it: char| it.is_ascii_digit()).count() > 11);
        self.has(Rows) && self.has(Cols)
            || self.answers().is_some_and(has_tour)
            || self.answers().is_none()
                && self.place(super::ColumnRole::Name).is_some()
                && (0..self.columns.len()).any(|at| self.columns[at].role.is_none() && has_tour(at))
    }
}

pub fn read(table: &Table, stated: Option<&Stated>, reading: &mut Reading) -> Result<(), ReadError> {
    let mut allowance = Allowance::default();
    table.each_row(reading, |row| {
        let own = match table.place(Rows).zip(table.place(Cols)) {
            Some((rows, cols)) => {
                let is_leetcode = table.columns[rows].name.eq_ignore_ascii_case("m");
                Stated::of_size(table.number(row, rows)?, table.number(row, cols)?, knight(table, row)?, is_leetcode)
            }
            None => Stated::default(),
        };
        let stated = stated.unwrap_or(&own);
        match table.answers().filter(|&at| !matches!(Answer::of(row.cell(at)), Answer::Odd(it) if it.is_empty())) {
            Some(at) => match tour::read_answer(row.cell(at), row.line, stated, &mut allowance)? {
                Some(entry) => Ok(Content::Tour(entry.into())),
                None => Err(table.bad_cell(row, at)),
            },
            None => Ok(stated.setup().map_or(Content::Blank, |setup| Content::Problem(setup.into()))),
        }
    })
}

/// Each run of rows under one name is a tour.
pub fn read_moves(table: &Table, stated: Option<&Stated>, reading: &mut Reading) -> Result<(), ReadError> {
    let (unstated, mut allowance) = (Stated::default(), Allowance::default());
    table.rows.chunk_by(|one, next| table.name(one) == table.name(next)).try_for_each(|rows| {
        let one_move = |row| {
            let square = knight(table, row)?.ok_or_else(|| table.unknown_columns())?;
            let step = table.place(Step).map(|at| table.number(row, at)).transpose()?;
            Ok(tour::Move { line: row.line, step, square })
        };
        let moves = rows.iter().map(one_move).collect::<Result<Vec<_>, ReadError>>();
        let entry = moves.and_then(|moves| tour::read_moves(moves, stated.unwrap_or(&unstated), &mut allowance));
        reading.add(
            rows[0].line,
            table.name(&rows[0]),
            entry.map_or_else(Content::Broken, |it| Content::Tour(it.into())),
        )
    })
}
