//! A table's rows, and their cells by their columns' labels.

use crate::text::answer::Answer;
use crate::text::error::{Cause, ReadError};
use crate::text::item::{Content, Header, Item, Reading, TableRow};
use crate::text::limits::Allowance;
use crate::text::literal::fitting;
use crate::text::phrases::{begins_problem, conditions_in};
use crate::text::vocabulary::{Column, Label, is_summary, key, suggests_answer};

pub struct Table {
    pub line: u32,
    pub columns: Vec<Column>,
    pub rows: Vec<Row>,
}

pub struct Row {
    pub line: u32,
    pub cells: Vec<String>,
}

impl Table {
    /// The index of each column with this label.
    pub fn places(&self, label: Label) -> impl Iterator<Item = usize> {
        (0..self.columns.len()).filter(move |&at| self.columns[at].label == Some(label))
    }

    pub fn has(&self, label: Label) -> bool {
        self.places(label).next().is_some()
    }

    fn has_names(&self) -> bool {
        self.has(Label::Name) || self.has(Label::Id)
    }

    pub fn has_lists(&self) -> bool {
        self.rows.iter().flat_map(|row| &row.cells).any(|cell| cell.starts_with("[["))
    }

    /// Whether a header or an unread column holds a list of pawns. The rows then seem to have positions of their own,
    /// so one from outside the table must not be used.
    pub fn hides_positions(&self) -> bool {
        let has_pawns = |text: &str| text.contains("[[") || text.contains("[(");
        let is_unread = |at: usize| matches!(self.columns[at].label, None | Some(Label::Remark));
        let is_hiding = |at: usize| is_unread(at) && self.rows.iter().any(|row| has_pawns(row.cell(at)));
        self.columns.iter().any(|column| has_pawns(&column.name)) || (0..self.columns.len()).any(is_hiding)
    }

    /// The column that states each row's case or problem, and does not just number it.
    pub fn inputs(&self) -> Option<usize> {
        let is_stated = |cell: &str| cell.contains(['=', '[']) || count_numbers(cell) > 3;
        let mut all = self.places(Label::Input).filter(|_| !self.has(Label::Pawns) && !self.has(Label::Rows));
        all.find(|&at| self.rows.iter().any(|row| is_stated(row.cell(at))))
    }

    /// The index of the only column with this label. `None` if there are several, since either may be meant.
    pub fn place(&self, label: Label) -> Option<usize> {
        let mut places = self.places(label);
        places.next().filter(|_| places.next().is_none())
    }

    pub fn answers(&self) -> Option<usize> {
        self.place(if self.has(Label::Output) { Label::Output } else { Label::Outcome })
    }

    /// Labels one column as the answers: the one that the user picked, or else the one that the header names. After a
    /// pick, its rivals are labelled too, so that they are not reported as unread answers.
    pub fn choose(&mut self, picked: Option<usize>) {
        let chosen = picked.filter(|&at| at < self.columns.len()).or(self.answers());
        for (at, column) in self.columns.iter_mut().enumerate() {
            let is_rival = match column.label {
                Some(label) => matches!(label, Label::Output | Label::Outcome),
                None => suggests_answer(&key(&column.name)),
            };
            if Some(at) == chosen {
                column.label = Some(Label::Output);
            } else if is_rival {
                column.label = picked.map(|_| Label::Outcome);
            }
        }
    }

    /// Whether the user must pick the column of answers. A table with only expected totals is a test, and needs none.
    /// Names, or numbers in an unknown column, suggest answers that were not found.
    pub fn needs_column(&self) -> bool {
        let has_numbers = |at: usize| self.rows.iter().any(|row| row.cell(at).contains(|it: char| it.is_ascii_digit()));
        let has_unknown_numbers = (0..self.columns.len()).any(|at| self.columns[at].label.is_none() && has_numbers(at));
        self.answers().is_none() && !self.is_of_moves() && (self.has_names() || has_unknown_numbers)
    }

    pub fn name(&self, row: &Row) -> Option<String> {
        [Label::Name, Label::Id].into_iter().find_map(|label| {
            let parts: Vec<&str> = self.places(label).map(|at| row.cell(at)).filter(|it| !it.is_empty()).collect();
            (!parts.is_empty()).then(|| parts.join(" ").replace('\n', " "))
        })
    }

    /// Whether a line under the header is a sentence or a heading, and not a row. `stands_apart` says that it lacks the
    /// separator or follows an empty row.
    pub fn is_note(&self, row: &Row, line: &str, stands_apart: bool) -> bool {
        let filled: Vec<&String> = row.cells.iter().filter(|cell| !cell.is_empty()).collect();
        let has_value = filled.iter().any(|cell| Answer::of(cell).is_value() || cell.starts_with(['[', '(', '{']));
        let is_sentence = stands_apart && (line.split_whitespace().count() > 2 || line.ends_with('.'));
        let is_words = filled.len() < 2 && (is_sentence || !self.has_names());
        let is_heading =
            || (stands_apart || filled.len() < 2) && (begins_problem(line) || !conditions_in(line).is_empty());
        !has_value && (is_words || is_heading())
    }

    pub fn unknown_columns(&self) -> ReadError {
        let seen = self.columns.iter().map(Column::short_name).filter(|name| !name.is_empty());
        ReadError::at(self.line, Cause::UnknownColumns { seen: seen.take(20).collect() })
    }

    /// Adds the header and an item for each row. An error in a row breaks only that item. `problem_line` says where a
    /// row's problem is stated.
    pub fn each_row(
        &self,
        reading: &mut Reading,
        problem_line: impl Fn(&Row) -> Option<u32>,
        mut read: impl FnMut(&Row, &mut Allowance) -> Result<Content, ReadError>,
    ) -> Result<(), ReadError> {
        let header = reading.headers.len();
        reading.headers.push(Header { line: self.line, columns: self.columns.clone() });
        self.rows.iter().try_for_each(|row| {
            let content = self.content_from_shape(row).map_or_else(|| read(row, &mut reading.allowance), Ok);
            reading.add(Item {
                line: row.line,
                last_line: None,
                problem_line: problem_line(row),
                name: self.name(row),
                content: content.unwrap_or_else(Content::Broken),
                row: Some(TableRow { header, cells: row.cells.clone() }),
            })
        })
    }

    /// The content of a row that need not be read: a summary such as `Average`, a row with the wrong number of cells,
    /// or one with only a name.
    fn content_from_shape(&self, row: &Row) -> Option<Content> {
        let header = self.columns.len();
        let error = |cause| ReadError::at(row.line, cause);
        let width = row.cells.iter().rposition(|cell| !cell.is_empty())? + 1;
        let name = self.name(row).or_else(|| row.cells.iter().find(|cell| !cell.is_empty()).cloned())?;
        let is_name = |at: usize| matches!(self.columns[at].label, Some(Label::Name | Label::Id));
        let is_only_named = (0..header).all(|at| is_name(at) || row.cell(at).is_empty());
        // A row may lack the separator, and so have its answer in the name's cell: `Ann 12` under `Name,Answer`.
        let hides_answer = row.cells.len() < 2
            && name.split([' ', ',', ';', ':', '|']).skip(1).any(|it| Answer::of(it).is_value() || it.contains('['));
        let may_sum_up =
            is_summary(&key(&name)) && self.given(row, Label::Pawns).or(self.given(row, Label::Input)).is_none();
        match () {
            () if may_sum_up => Some(Content::Leftover(error(Cause::Summary))),
            () if width > header => Some(Content::Broken(error(Cause::TooManyCells { width, header }))),
            () if is_only_named && hides_answer => Some(Content::Broken(error(Cause::OneCell))),
            () => is_only_named.then_some(Content::Blank),
        }
    }

    /// The cell of a column that must be filled.
    pub fn filled<'a>(&self, row: &'a Row, at: usize) -> Result<&'a str, ReadError> {
        let empty = || ReadError::at(row.line, Cause::EmptyCell { column: self.columns[at].short_name() });
        Some(row.cell(at)).filter(|cell| !cell.is_empty()).ok_or_else(empty)
    }

    pub fn bad_cell(&self, row: &Row, at: usize) -> ReadError {
        ReadError::at(row.line, Cause::BadCell { column: self.columns[at].short_name() })
    }

    pub fn number<T: TryFrom<i64>>(&self, row: &Row, at: usize) -> Result<T, ReadError> {
        fitting(self.filled(row, at)?).map_err(|_| self.bad_cell(row, at))
    }

    /// The index of a column, if the table has it and this row fills it.
    pub fn given(&self, row: &Row, label: Label) -> Option<usize> {
        self.place(label).filter(|&at| !row.cell(at).is_empty())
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

/// Of the things that are stated outside a table, the one for the row on `line`: the last above it, or else the first.
pub fn stated_for<T>(line: u32, stated: &[(u32, T)]) -> Option<&(u32, T)> {
    stated.get(stated.partition_point(|(at, _)| *at < line).saturating_sub(1))
}
