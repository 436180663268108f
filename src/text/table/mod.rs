//! Tables with a header of known names. The reader accepts:
//!
//! - capture cases, one a row, or a class's answers to a position that stands outside the table (`cases`);
//! - tours, one a row, with their problems in columns or outside the table (`tours`);
//! - one tour's moves, or each student's, a move a row (`tours`).
//!
//! `header` finds the first header and its `separator`, and `sheet` cuts the lines below into the `Table`s of `rows`.
//! This file reads the text round the tables, and decides what each table holds.

mod cases;
mod header;
mod rows;
mod separator;
mod sheet;
mod tours;

use super::answer::Answer;
use super::capture::{self, Cases};
use super::case::CaptureCase;
use super::error::{Cause, ReadError};
use super::item::{Content, Item, Reading};
use super::lines::{PAGE_BREAK, blanked};
use super::tour::{self, Stated};
use super::vocabulary::Label;

/// What the user can supply if a table lacks it.
#[derive(Default)]
pub(crate) struct Choices {
    /// The index of the first table's column of answers.
    pub column: Option<usize>,
    pub position: Option<CaptureCase>,
}

/// `None` if the text has no header. `given` is the problem that every tour answers.
pub(super) fn read(text: &str, choices: &Choices, given: Option<&Stated>) -> Result<Option<Reading>, ReadError> {
    let (mut tables, spans) = sheet::tables(text)?;
    let Some(first) = tables.first() else { return Ok(None) };
    let rest = blanked(text, &spans, PAGE_BREAK);
    let mut reading = Reading::default();
    reading.ledger.used = spans;

    let Cases { reading: around, is_certain, settings } = capture::read(&rest);
    let mut around = if is_certain { around? } else { around.unwrap_or_default() };
    let mut positions = positions(&around.items, first.line);
    let has_position = !positions.is_empty();
    positions.extend(choices.position.clone().filter(|_| !has_position).map(|position| (0, position)));

    let mut problems = Vec::new();
    for statement in tour::problems(&rest)? {
        problems.push((statement.line, statement.stated));
        // Beside a capture position, `rows` and `cols` are that game's, so its reader says what is used.
        reading.ledger.used.extend(statement.spans.into_iter().filter(|_| !has_position));
    }
    if let Some(given) = given {
        problems = vec![(0, given.clone())];
    }

    for (at, table) in tables.iter_mut().enumerate() {
        table.choose(choices.column.filter(|_| at == 0));
        reading.needs_column |= table.needs_column();
        let is_of_tours = match has_position {
            true => table.has_problems() && table.has_tours(),
            false => table.has_problems() || table.has_tours() || !problems.is_empty(),
        };
        if table.has(Label::Pawns) {
            cases::read(table, &[], &settings, &mut reading)?;
        } else if table.is_of_moves() {
            tours::read_moves(table, &problems, &mut reading)?;
        } else if is_of_tours {
            tours::read(table, &problems, given, &mut reading)?;
        } else {
            let is_unclear = positions.is_empty() && !around.items.is_empty();
            cases::read(table, &positions, &settings, &mut reading).map_err(|error| match error {
                ReadError::Unreadable { line, cause: Cause::NoPosition } if is_unclear => {
                    ReadError::at(line, Cause::SeveralPositions)
                }
                error => error,
            })?;
            // The cases outside the table were its positions. They stay as items only if they have answers of their
            // own.
            around.items.retain(
                |item| matches!(&item.content, Content::Case(it) if it.answer().is_some_and(|it| it != Answer::Blank)),
            );
        }
    }
    let last_case = reading.items.iter().rfind(|item| matches!(item.content, Content::Case(_)));
    if let Some(&(line, _)) = settings.last()
        && last_case.is_some_and(|case| line > case.line)
    {
        return Err(ReadError::at(line, Cause::LooseSetting));
    }
    around.items.into_iter().try_for_each(|item| reading.add(item))?;
    reading.ledger.extend(around.ledger);
    reading.items.sort_by_key(|item| item.line);
    Ok(Some(reading))
}

/// The positions outside the tables, each with its line. If there are several, exactly one must be above the first
/// table. Otherwise it is unclear which the rows answer, and none is returned.
fn positions(around: &[Item], first_table: u32) -> Vec<(u32, CaptureCase)> {
    let case =
        |item: &Item| if let Content::Case(case) = &item.content { Some((item.line, case.clone())) } else { None };
    let all: Vec<(u32, CaptureCase)> = around.iter().filter_map(case).collect();
    let is_clear = all.len() < 2 || all.partition_point(|(line, _)| *line < first_table) == 1;
    if is_clear { all } else { Vec::new() }
}
