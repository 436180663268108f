//! A table's rows, and their cells by their columns' roles.

use super::column::{Column, ColumnRole};
use crate::text::error::{Cause, ReadError};
use crate::text::item::{Content, Reading};
use crate::text::limits::Allowance;
use crate::text::literal::{fitting, whole};

const SUMMARIES: [&str; 6] = ["average", "total", "median", "平均", "合计", "总计"];

pub struct Table {
    pub line: u32,
    pub columns: Vec<Column>,
    pub rows: Vec<Row>,
}

pub struct Row {
    pub line: u32,
    pub cells: Vec<String>,
    /// Whether it lacks the separator, or follows an empty row, as a note may.
    pub stands_apart: bool,
}

impl Table {
    pub fn places(&self, role: ColumnRole) -> impl Iterator<Item = usize> {
        (0..self.columns.len()).filter(move |&at| self.columns[at].role == Some(role))
    }

    pub fn has(&self, role: ColumnRole) -> bool {
        self.places(role).next().is_some()
    }

    fn has_names(&self) -> bool {
        self.has(ColumnRole::Name) || self.has(ColumnRole::Id)
    }

    pub fn has_lists(&self) -> bool {
        self.rows.iter().flat_map(|row| &row.cells).any(|cell| cell.starts_with("[["))
    }

    /// Whether a header, or a column that is not read, holds pawns. No other position may then stand in for the rows' own.
    pub fn hides_positions(&self) -> bool {
        let has_pawns = |text: &str| text.contains("[[") || text.contains("[(");
        let is_unread = |at: usize| matches!(self.columns[at].role, None | Some(ColumnRole::Remark));
        let is_hiding = |at: usize| is_unread(at) && self.rows.iter().any(|row| has_pawns(row.cell(at)));
        self.columns.iter().any(|column| has_pawns(&column.name)) || (0..self.columns.len()).any(is_hiding)
    }

    /// The column that states each row's case or problem, and does not just number it.
    pub fn inputs(&self) -> Option<usize> {
        let is_stated = |cell: &str| cell.contains(['=', '[']) || count_numbers(cell) > 3;
        let mut all =
            self.places(ColumnRole::Input).filter(|_| !self.has(ColumnRole::Pawns) && !self.has(ColumnRole::Rows));
        all.find(|&at| self.rows.iter().any(|row| is_stated(row.cell(at))))
    }

    /// Of two columns for one thing, neither is taken.
    pub fn place(&self, role: ColumnRole) -> Option<usize> {
        let mut places = self.places(role);
        places.next().filter(|_| places.next().is_none())
    }

    pub fn answers(&self) -> Option<usize> {
        self.place(if self.has(ColumnRole::Answer) { ColumnRole::Answer } else { ColumnRole::Result })
    }

    pub fn choose(&mut self, answers: Option<usize>) {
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
    pub fn needs_column(&self) -> bool {
        let has_numbers = |at: usize| self.rows.iter().any(|row| row.cell(at).contains(|it: char| it.is_ascii_digit()));
        let has_stranger = (0..self.columns.len()).any(|at| self.columns[at].role.is_none() && has_numbers(at));
        self.answers().is_none() && !self.is_of_moves() && (self.has_names() || has_stranger)
    }

    pub fn name(&self, row: &Row) -> Option<String> {
        [ColumnRole::Name, ColumnRole::Id].into_iter().find_map(|role| {
            let parts: Vec<&str> = self.places(role).map(|at| row.cell(at)).filter(|it| !it.is_empty()).collect();
            (!parts.is_empty()).then(|| parts.join(" ").replace('\n', " "))
        })
    }

    /// Takes out sentences, and rows that sum up the others.
    pub fn set_notes_aside(&mut self, reading: &mut Reading) {
        let mut rows = std::mem::take(&mut self.rows);
        rows.extract_if(.., |row| self.is_note(row)).for_each(|row| reading.pass_over(row.line..=row.line));
        self.rows = rows;
    }

    fn is_note(&self, row: &Row) -> bool {
        let filled = || row.cells.iter().filter(|cell| !cell.is_empty());
        let first = filled().next().map_or(String::new(), |cell| cell.to_lowercase());
        let words = || first.split([' ', ':']);
        let is_summary = |word: &str| SUMMARIES.iter().any(|it| word == *it || !it.is_ascii() && word.contains(it));
        let is_fraction = |at: usize| row.cell(at).contains(['.', ',']) && whole(row.cell(at)).is_none();
        let lacks_pawns = self.place(ColumnRole::Pawns).map(|at| row.cell(at).is_empty());
        // A student may be called Mean, or Sum Ying.
        let is_mean =
            words().any(|word| word == "mean") && lacks_pawns.unwrap_or(self.answers().is_some_and(is_fraction));
        let sums_up = is_mean || (first == "sum" || words().any(is_summary)) && lacks_pawns != Some(false);
        let has_value = filled().any(|cell| cell.starts_with(|it: char| it.is_ascii_digit() || "[({-".contains(it)));
        let is_sentence = row.stands_apart && (words().count() > 2 || first.ends_with('.'));
        sums_up || !has_value && (is_sentence || !self.has_names() && filled().count() < 2)
    }

    pub fn unknown_columns(&self) -> ReadError {
        let seen = self.columns.iter().map(|column| column.name.clone()).filter(|name| !name.is_empty());
        ReadError::at(self.line, Cause::UnknownColumns { seen: seen.take(20).collect() })
    }

    /// Adds each row, whose trouble is its own.
    pub fn each_row(
        &self,
        reading: &mut Reading,
        mut read: impl FnMut(&Row, &mut Allowance) -> Result<Content, ReadError>,
    ) -> Result<(), ReadError> {
        self.rows.iter().try_for_each(|row| {
            let (header, name) = (self.columns.len(), self.name(row));
            let is_name = |at: usize| matches!(self.columns[at].role, Some(ColumnRole::Name | ColumnRole::Id));
            let content = match row.cells.iter().rposition(|cell| !cell.is_empty()).map(|last| last + 1) {
                Some(width) if width > header => Err(ReadError::at(row.line, Cause::TooManyCells { width, header })),
                _ if (0..header).all(|at| is_name(at) || row.cell(at).is_empty()) => Ok(Content::Blank),
                _ => read(row, &mut reading.allowance),
            };
            reading.add(row.line, name, content.unwrap_or_else(Content::Broken))
        })
    }

    /// The cell of a column that must be filled.
    pub fn filled<'a>(&self, row: &'a Row, at: usize) -> Result<&'a str, ReadError> {
        let empty = || ReadError::at(row.line, Cause::EmptyCell { column: self.columns[at].name.clone() });
        Some(row.cell(at)).filter(|cell| !cell.is_empty()).ok_or_else(empty)
    }

    pub fn bad_cell(&self, row: &Row, at: usize) -> ReadError {
        ReadError::at(row.line, Cause::BadCell { column: self.columns[at].name.clone() })
    }

    pub fn number<T: TryFrom<i64>>(&self, row: &Row, at: usize) -> Result<T, ReadError> {
        fitting(self.filled(row, at)?).map_err(|_| self.bad_cell(row, at))
    }

    /// The place of a column, if the table has it and this row fills it.
    pub fn given(&self, row: &Row, role: ColumnRole) -> Option<usize> {
        self.place(role).filter(|&at| !row.cell(at).is_empty())
    }
}

pub fn count_numbers(cell: &str) -> usize {
    cell.split(|it: char| !it.is_ascii_digit()).filter(|it| !it.is_empty()).count()
}

impl Row {
    pub fn cell(&self, at: usize) -> &str {
        self.cells.get(at).map_or("", String::as_str)
    }
}
