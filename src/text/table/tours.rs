//! A table whose rows are tours, or a tour's moves.

use super::cases::{knight, literal};
use super::rows::{Row, Table, count_numbers, stated_for};
use crate::text::answer::Answer;
use crate::text::error::ReadError;
use crate::text::item::{Content, Item, Reading};
use crate::text::literal::{square, squares};
use crate::text::tour::{self, Stated};
use crate::text::values::truth;
use crate::text::vocabulary::Label::{Blocked, Closed, Cols, End, Kx, Ky, Name, Rows, Step};
use crate::text::vocabulary::says_no_tour;
use crate::text::written::{MIN_TOUR_AREA, WrittenTour};

impl Table {
    /// Whether each row is one square of a tour, under headers such as `row, col`. `kx, ky` is a capture game's knight.
    pub fn is_of_moves(&self) -> bool {
        let is_knights = self.places(Kx).any(|at| self.columns[at].name.to_lowercase().starts_with('k'));
        let has_pair = self.has(Kx) && self.has(Ky) && !is_knights;
        has_pair && !self.has(Rows) && self.answers().is_none() && !self.has_lists()
    }

    pub fn has_problems(&self) -> bool {
        self.has(Rows) && self.has(Cols)
    }

    /// Whether an answer, or a named row's cell that may be one, has numbers enough for a tour.
    pub fn has_tours(&self) -> bool {
        let has_tour = |at: usize| self.rows.iter().any(|row| count_numbers(row.cell(at)) >= MIN_TOUR_AREA);
        let mut unknown = (0..self.columns.len()).filter(|&at| self.columns[at].label.is_none());
        self.answers().map_or_else(|| self.has(Name) && unknown.any(has_tour), has_tour)
    }
}

/// Adds an item for each row. `given` replaces every problem that the text states.
pub fn read(
    table: &Table,
    problems: &[(u32, Stated)],
    given: Option<&Stated>,
    reading: &mut Reading,
) -> Result<(), ReadError> {
    let unstated = Stated::default();
    let input = table.inputs();
    let has_own_problems = input.is_some() || table.has_problems();
    let problem_line = |row: &Row| stated_for(row.line, problems).map(|it| it.0).filter(|_| !has_own_problems);
    table.each_row(
        reading,
        |row| problem_line(row).or(has_own_problems.then_some(row.line)),
        |row, allowance| {
            let around = stated_for(row.line, problems).map_or(&unstated, |it| &it.1);
            allowance.take(around.count_blocked(), row.line)?;
            let stated = &match given {
                Some(given) => given.clone(),
                None => own_problem(table, row, input, around)?,
            };
            let is_given = |&at: &usize| Answer::of(row.cell(at)) != Answer::Blank || row.cell(at).contains('[');
            let Some(at) = table.answers().filter(is_given) else {
                return Ok(stated.setup().map_or(Content::Blank, |setup| Content::Problem(setup.into())));
            };
            if let Some(setup) = stated.setup().filter(|_| says_no_tour(row.cell(at))) {
                allowance.take(setup.rows.saturating_mul(setup.cols), row.line)?;
                return Ok(Content::NoTour(setup.into()));
            }
            // Unless it was asked for, a lone number is no board of one square.
            let is_board = |tour: &WrittenTour| stated.asked.size.is_some() || tour.area() > 1;
            let tour = tour::read_answer(row.cell(at), row.line, stated, allowance)?.filter(is_board);
            Ok(Content::Tour(tour.ok_or_else(|| table.bad_cell(row, at))?.into()))
        },
    )
}

/// The row's problem: what the lines `around` the table state, overridden by the row's own cells.
fn own_problem(table: &Table, row: &Row, input: Option<usize>, around: &Stated) -> Result<Stated, ReadError> {
    let mut stated = around.clone();
    if let Some(at) = input {
        stated = tour::problems(row.cell(at))?.pop().ok_or_else(|| table.bad_cell(row, at))?.stated;
    } else {
        if let Some((rows, cols)) = table.place(Rows).zip(table.place(Cols)) {
            let is_leetcode = table.columns[rows].name.eq_ignore_ascii_case("m");
            stated.set_size(table.number(row, rows)?, table.number(row, cols)?, is_leetcode);
        }
        stated.asked.start = knight(table, row)?.or(stated.asked.start);
    }
    if let Some(at) = table.given(row, End) {
        stated.asked.end = Some(literal(table, row, at, square)?);
    }
    if let Some(at) = table.given(row, Closed) {
        stated.asked.closed = truth(row.cell(at)).ok_or_else(|| table.bad_cell(row, at))?;
    }
    if let Some(at) = table.given(row, Blocked) {
        stated.blocked = Some(literal(table, row, at, squares)?);
    }
    Ok(stated)
}

/// Reads a table with one move a row. Each run of rows with the same name is one tour.
pub fn read_moves(table: &Table, problems: &[(u32, Stated)], reading: &mut Reading) -> Result<(), ReadError> {
    let unstated = Stated::default();
    table.rows.chunk_by(|one, next| table.name(one) == table.name(next)).try_for_each(|rows| {
        let one_move = |row| {
            let square = knight(table, row)?.ok_or_else(|| table.unknown_columns())?;
            let step = table.place(Step).map(|at| table.number(row, at)).transpose()?;
            Ok(tour::Move { line: row.line, step, square })
        };
        let moves = rows.iter().map(one_move).collect::<Result<Vec<_>, ReadError>>();
        let line = rows[0].line;
        let problem = stated_for(rows[0].line, problems);
        let stated = problem.map_or(&unstated, |it| &it.1);
        let tour = moves.and_then(|moves| tour::read_moves(moves, stated, &mut reading.allowance));
        reading.add(Item {
            name: table.name(&rows[0]),
            problem_line: problem.map(|it| it.0),
            ..Item::new(line, tour.into())
        })
    })
}
