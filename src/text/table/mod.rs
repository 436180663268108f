//! Tables with a header: cases, a class's answers, tours, or one tour's moves.

mod cases;
mod column;
mod header;
mod rows;
mod sheet;
mod tours;

pub(crate) use column::{Column, ColumnRole};

use super::capture::{self, CaptureCase, Cases};
use super::error::{Cause, ReadError};
use super::item::{Content, Item, Reading};
use super::lines::blanked;
use super::tour::{self, Stated};

/// What a table may lack, and the user can give.
#[derive(Default)]
pub(crate) struct Choices {
    /// The place of the answers' column.
    pub column: Option<usize>,
    pub position: Option<CaptureCase>,
}

/// `None` if the text has no header. `given` is the problem that every tour answers.
pub(super) fn read(text: &str, choices: &Choices, given: Option<&Stated>) -> Result<Option<Reading>, ReadError> {
    let (mut tables, spans) = sheet::tables(text)?;
    let Some(first) = tables.first_mut() else { return Ok(None) };
    first.choose(choices.column);
    let mut reading = Reading { columns: first.columns.clone(), ..Reading::default() };
    let rest = blanked(text, spans);
    let Cases { reading: around, is_certain, loose_setting } = capture::read(&rest);
    let mut around = if is_certain { around? } else { around.unwrap_or_default() };
    let (problems, unused) =
        given.map_or_else(|| tour::problems(&rest), |it| Ok((vec![(0, it.clone())], Vec::new())))?;
    let case =
        |item: &Item| if let Content::Case(case) = &item.content { Some((item.line, case.clone())) } else { None };
    let mut positions: Vec<(u32, CaptureCase)> = around.items.iter().filter_map(case).collect();
    // Of several, just one must head the first table.
    if positions.len() > 1 && positions.partition_point(|(line, _)| *line < tables[0].line) != 1 {
        positions.clear();
    }
    let has_position = !positions.is_empty();
    positions.extend(choices.position.clone().filter(|_| !has_position).map(|position| (0, position)));
    for table in &mut tables {
        table.set_notes_aside(&mut reading);
        reading.needs_column |= table.needs_column();
        if table.has(ColumnRole::Pawns) {
            cases::read(table, &[], &mut reading)?;
        } else if table.is_of_moves() {
            tours::read_moves(table, &problems, &mut reading)?;
        } else if table.has_problems() || !has_position && (!problems.is_empty() || table.has_tours()) {
            tours::read(table, &problems, given, &mut reading)?;
        } else {
            cases::read(table, &positions, &mut reading)?;
            // Those were the table's positions, but for an answered one beside rows that have their own.
            let has_inputs = table.inputs().is_some();
            around.items.retain(|item| has_inputs && matches!(&item.content, Content::Case(it) if it.output.is_some()));
        }
    }
    if let Some(line) = loose_setting.filter(|_| reading.items.iter().any(|it| matches!(it.content, Content::Case(_))))
    {
        return Err(ReadError::at(line, Cause::LooseSetting));
    }
    around.items.into_iter().try_for_each(|item| reading.add(item.line, item.name, item.content))?;
    reading.items.sort_by_key(|item| item.line);
    reading.pass_over_each(unused);
    reading.unread.extend(around.unread);
    reading.unread.sort_by_key(|lines| *lines.start());
    Ok(Some(reading))
}

/// Of what the lines round a table state, a row answers the last above it, or else the first.
fn stated_for<T>(line: u32, stated: &[(u32, T)]) -> Option<&T> {
    stated.get(stated.partition_point(|(at, _)| *at < line).saturating_sub(1)).map(|(_, it)| it)
}
