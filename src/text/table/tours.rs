//! A table whose rows are tours, or a tour's moves.

use super::ColumnRole::{Col, Cols, Name, Row as KnightRow, Rows, Step};
use super::cases::knight;
use super::rows::{Row, Table, count_numbers};
use super::stated_for;
use crate::text::capture::Answer;
use crate::text::error::ReadError;
use crate::text::item::{Content, Reading};
use crate::text::tour::{self, Entry, SMALLEST_TOUR, Stated};

impl Table {
    pub fn is_of_moves(&self) -> bool {
        let is_knights = self.places(KnightRow).any(|at| self.columns[at].name.to_lowercase().starts_with('k'));
        let has_pair = self.has(KnightRow) && self.has(Col) && !is_knights;
        has_pair && !self.has(Rows) && self.answers().is_none() && !self.has_lists()
    }

    pub fn has_problems(&self) -> bool {
        self.has(Rows) && self.has(Cols)
    }

    /// Whether an answer, or a named row's cell that may be one, has numbers enough for a tour.
    pub fn has_tours(&self) -> bool {
        let has_tour = |at: usize| self.rows.iter().any(|row| count_numbers(row.cell(at)) >= SMALLEST_TOUR);
        let mut unknown = (0..self.columns.len()).filter(|&at| self.columns[at].role.is_none());
        self.answers().map_or_else(|| self.has(Name) && unknown.any(has_tour), has_tour)
    }
}

/// `given` takes the place of all that the text states.
pub fn read(
    table: &Table,
    problems: &[(u32, Stated)],
    given: Option<&Stated>,
    reading: &mut Reading,
) -> Result<(), ReadError> {
    let (unstated, input) = (Stated::default(), table.inputs());
    table.each_row(reading, |row, allowance| {
        let around = stated_for(row.line, problems).unwrap_or(&unstated);
        allowance.take(around.count_blocked(), row.line)?;
        let stated = &given.cloned().map_or_else(|| own_problem(table, row, input, around), Ok)?;
        // Unless it was asked for, a lone number is no board of one square.
        let is_board = |entry: &Entry| stated.asked.size.is_some() || entry.report.rows * entry.report.cols > 1;
        match table.answers().filter(|&at| !matches!(Answer::of(row.cell(at)), Answer::Odd(it) if it.is_empty())) {
            Some(at) => match tour::read_answer(row.cell(at), row.line, stated, allowance)?.filter(is_board) {
                Some(entry) => Ok(Content::Tour(entry.into())),
                None => Err(table.bad_cell(row, at)),
            },
            None => Ok(stated.setup().map_or(Content::Blank, |setup| Content::Problem(setup.into()))),
        }
    })
}

/// What a row says counts for more than the lines `around` its table.
fn own_problem(table: &Table, row: &Row, input: Option<usize>, around: &Stated) -> Result<Stated, ReadError> {
    if let Some(at) = input {
        let (mut problems, _) = tour::problems(row.cell(at))?;
        return Ok(problems.pop().ok_or_else(|| table.bad_cell(row, at))?.1);
    }
    let mut stated = around.clone();
    if let Some((rows, cols)) = table.place(Rows).zip(table.place(Cols)) {
        let is_leetcode = table.columns[rows].name.eq_ignore_ascii_case("m");
        stated.set_size(table.number(row, rows)?, table.number(row, cols)?, is_leetcode);
    }
    stated.asked.start = knight(table, row)?.or(stated.asked.start);
    Ok(stated)
}

/// Each run of rows under one name is a tour.
pub fn read_moves(table: &Table, problems: &[(u32, Stated)], reading: &mut Reading) -> Result<(), ReadError> {
    let unstated = Stated::default();
    table.rows.chunk_by(|one, next| table.name(one) == table.name(next)).try_for_each(|rows| {
        let one_move = |row| {
            let square = knight(table, row)?.ok_or_else(|| table.unknown_columns())?;
            let step = table.place(Step).map(|at| table.number(row, at)).transpose()?;
            Ok(tour::Move { line: row.line, step, square })
        };
        let moves = rows.iter().map(one_move).collect::<Result<Vec<_>, ReadError>>();
        let stated = stated_for(rows[0].line, problems).unwrap_or(&unstated);
        let entry = moves.and_then(|moves| tour::read_moves(moves, stated, &mut reading.allowance));
        reading.add(rows[0].line, table.name(&rows[0]), entry.into())
    })
}
