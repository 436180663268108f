//! Tables with a header: cases, a class's answers, tours, or one tour's moves.

mod cases;
mod column;
mod sheet;
mod tours;

pub(crate) use column::{Column, ColumnRole};

use super::capture::{self, CaptureCase};
use super::error::{Cause, ReadError};
use super::item::{Content, Item, Reading};
use super::lines::blanked;
use super::literal::{fitting, whole};
use super::tour::{self, Stated};
use sheet::{Row, Table};

/// What a table may lack, and the user can give.
#[derive(Default)]
pub(crate) struct Choices {
    /// The place of the answers' column.
    pub column: Option<usize>,
    pub position: Option<CaptureCase>,
}

const SUMMARIES: [&str; 7] = ["average", "total", "sum", "median", "平均", "合计", "总计"];

/// `None` if the text has no header. `given` is the problem that every tour answers.
pub(super) fn read(text: &str, choices: &Choices, given: Option<&Stated>) -> Result<Option<Reading>, ReadError> {
    let (mut tables, spans) = sheet::tables(text)?;
    let Some(first) = tables.first_mut() else { return Ok(None) };
    first.choose(choices.column);
    let mut reading = Reading { columns: first.columns.clone(), ..Reading::default() };
    let rest = blanked(text, spans);
    let around = capture::read(&rest);
    let mut around = if around.is_certain { around.reading? } else { around.reading.unwrap_or_default() };
    let stated = given.cloned().or(tour::last_stated(&rest)?);
    let position = match &around.items[..] {
        [Item { content: Content::Case(case), .. }] => Some(case.clone()),
        _ => None,
    };
    for table in &mut tables {
        table.set_notes_aside(&mut reading);
        reading.needs_column |= table.needs_column();
        if table.has(ColumnRole::Pawns) {
            cases::read(table, None, &mut reading)?;
        } else if table.is_of_moves() {
            tours::read_moves(table, stated.as_ref(), &mut reading)?;
        } else if stated.is_some() || table.is_of_tours() {
            tours::read(table, stated.as_ref(), &mut reading)?;
        } else {
            cases::read(table, position.as_ref().or(choices.position.as_ref()), &mut reading)?;
            around.items.clear();
        }
    }
    around.items.into_iter().try_for_each(|item| reading.add(item.line, item.name, item.content))?;
    reading.items.sort_by_key(|item| item.line);
    reading.unread.extend(around.unread);
    reading.unread.sort_by_key(|lines| *lines.start());
    Ok(Some(reading))
}

impl Table {
    fn places(&self, role: ColumnRole) -> impl Iterator<Item = usize> {
        (0..self.columns.len()).filter(move |&at| self.columns[at].role == Some(role))
    }

    fn has(&self, role: ColumnRole) -> bool {
        self.places(role).next().is_some()
    }

    /// Of two columns for one thing, neither is taken.
    fn place(&self, role: ColumnRole) -> Option<usize> {
        let mut places = self.places(role);
        places.next().filter(|_| places.next().is_none())
    }

    fn answers(&self) -> Option<usize> {
        self.place(if self.has(ColumnRole::Answer) { ColumnRole::Answer } else { ColumnRole::Result })
    }

    fn choose(&mut self, answers: Option<usize>) {
        let chosen = answers.filter(|&at| at < self.columns.len()).or(self.answers());
        for (at, column) in self.columns.iter_mut().enumerate() {
            if Some(at) == chosen {
                column.role = Some(ColumnRole::Answer);
            } else if matches!(column.role, Some(ColumnRole::Answer | ColumnRole::Result)) {
                column.role = None;
            }
        }
    }

    /// Expected totals alone are a test's. With names or other numbers beside them, they are a key to answers not found.
    fn needs_column(&self) -> bool {
        let has_numbers = |at: usize| self.rows.iter().any(|row| row.cell(at).contains(|it: char| it.is_ascii_digit()));
        let has_stranger = (0..self.columns.len()).any(|at| self.columns[at].role.is_none() && has_numbers(at));
        let is_class = self.has(ColumnRole::Name) || self.has(ColumnRole::Id);
        self.answers().is_none() && !self.is_of_moves() && (is_class || has_stranger)
    }

    fn name(&self, row: &Row) -> Option<String> {
        [ColumnRole::Name, ColumnRole::Id].into_iter().find_map(|role| {
            let parts: Vec<&str> = self.places(role).map(|at| row.cell(at)).filter(|it| !it.is_empty()).collect();
            (!parts.is_empty()).then(|| parts.join(" "))
        })
    }

    /// Takes out sentences, and rows that sum up the others.
    fn set_notes_aside(&mut self, reading: &mut Reading) {
        let has_names = self.has(ColumnRole::Name) || self.has(ColumnRole::Id);
        let (pawns, answers) = (self.place(ColumnRole::Pawns), self.answers());
        self.rows.retain(|row| {
            let first = row.cells.iter().find(|cell| !cell.is_empty()).map_or(String::new(), |it| it.to_lowercase());
            let words = || first.split([' ', ':']);
            let is_fraction =
                answers.is_some_and(|at| row.cell(at).contains(['.', ',']) && whole(row.cell(at)).is_none());
            let lacks_pawns = pawns.map(|at| row.cell(at).is_empty());
            let is_summary = words()
                .any(|word| SUMMARIES.iter().any(|it| word == *it || !it.is_ascii() && word.contains(it)))
                && lacks_pawns != Some(false)
                || words().any(|word| word == "mean") && lacks_pawns.unwrap_or(is_fraction);
            let has_value =
                row.cells.iter().any(|cell| cell.starts_with(|it: char| it.is_ascii_digit() || "[({-".contains(it)));
            let is_sentence = row.stands_apart && (words().count() > 2 || first.ends_with('.'));
            let is_note = is_summary
                || !has_value
                    && (is_sentence || !has_names && row.cells.iter().filter(|it| !it.is_empty()).count() < 2);
            if is_note {
                reading.pass_over(row.line..=row.line);
            }
            !is_note
        });
    }

    fn unknown_columns(&self) -> ReadError {
        let seen = self.columns.iter().map(|column| column.name.clone()).filter(|name| !name.is_empty());
        ReadError::at(self.line, Cause::UnknownColumns { seen: seen.take(20).collect() })
    }

    /// Adds each row, whose trouble is its own.
    fn each_row(
        &self,
        reading: &mut Reading,
        mut read: impl FnMut(&Row) -> Result<Content, ReadError>,
    ) -> Result<(), ReadError> {
        self.rows.iter().try_for_each(|row| {
            let (header, name) = (self.columns.len(), self.name(row));
            let is_name = |at: usize| matches!(self.columns[at].role, Some(ColumnRole::Name | ColumnRole::Id));
            let content = match row.cells.iter().rposition(|cell| !cell.is_empty()).map(|last| last + 1) {
                Some(width) if width > header => Err(ReadError::at(row.line, Cause::TooManyCells { width, header })),
                _ if (0..header).all(|at| is_name(at) || row.cell(at).is_empty()) => Ok(Content::Blank),
                _ => read(row),
            };
            reading.add(row.line, name, content.unwrap_or_else(Content::Broken))
        })
    }

    /// The cell of a column that must be filled.
    fn filled<'a>(&self, row: &'a Row, at: usize) -> Result<&'a str, ReadError> {
        let empty = || ReadError::at(row.line, Cause::EmptyCell { column: self.columns[at].name.clone() });
        Some(row.cell(at)).filter(|cell| !cell.is_empty()).ok_or_else(empty)
    }

    fn bad_cell(&self, row: &Row, at: usize) -> ReadError {
        ReadError::at(row.line, Cause::BadCell { column: self.columns[at].name.clone() })
    }

    fn number<T: TryFrom<i64>>(&self, row: &Row, at: usize) -> Result<T, ReadError> {
        fitting(self.filled(row, at)?).map_err(|_| self.bad_cell(row, at))
    }

    /// The place of a column, if the table has it and this row fills it.
    fn given(&self, row: &Row, role: ColumnRole) -> Option<usize> {
        self.place(role).filter(|&at| !row.cell(at).is_empty())
    }
}

impl Row {
    fn cell(&self, at: usize) -> &str {
        self.cells.get(at).map_or("", String::as_str)
    }
}
