//! A table whose columns have names, as a spreadsheet or Markdown saves it.

use csv::{ReaderBuilder, StringRecord};

use super::error::{Cause, ReadError};
use super::markup::SOFT_BREAK;

/// The header is looked for among this many lines, so that a title may come first.
const MAX_TITLE_LINES: usize = 50;
pub const MAX_HEADER_BYTES: usize = 4096;
/// More than any header has, so a row that is cut here is still too wide.
const MAX_CELLS: usize = MAX_HEADER_BYTES;
const NOT_IN_NAMES: [char; 3] = ['=', '{', '['];

/// A table under its header.
pub struct Sheet<'a> {
    /// The columns' names, in lower case and with nothing but their letters and digits.
    pub names: Vec<String>,
    /// The text above the header.
    pub title: &'a str,
    /// The text from the header on.
    body: &'a str,
    separator: u8,
}

pub struct Record {
    pub line: usize,
    /// Where the row starts in the text, in bytes.
    pub start: usize,
    /// The cells, run together.
    text: String,
    /// Where each cell ends.
    ends: Vec<usize>,
}

impl Record {
    /// A text's first row. A list that was typed without quotes stays in one cell, whatever separators it holds.
    fn of<'a>(fields: impl Iterator<Item = &'a str>, separator: u8, bytes: usize) -> Record {
        let (mut text, mut ends, mut depth) = (String::with_capacity(bytes), Vec::new(), 0);
        for field in fields.map(str::trim).filter(|field| separator != b' ' || !field.is_empty()) {
            if depth > 0 {
                text.push(char::from(separator));
                ends.pop();
            } else if ends.len() == MAX_CELLS {
                break;
            }
            text.push_str(field);
            ends.push(text.len());
            if depth > 0 || starts_list(field) {
                depth = (depth + field.matches(['[', '(', '{']).count())
                    .saturating_sub(field.matches([']', ')', '}']).count());
            }
        }
        Record { line: 1, start: 0, text, ends }
    }

    /// Empty where the row is too short, or the table has no such column.
    pub fn cell(&self, column: Option<usize>) -> &str {
        let Some(column) = column.filter(|&column| column < self.width()) else { return "" };
        &self.text[column.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[column]]
    }

    pub fn cells(&self) -> impl Iterator<Item = &str> {
        (0..self.width()).map(|column| self.cell(Some(column)))
    }

    /// The error for a cell that is empty, or holds the wrong kind of thing.
    pub fn bad_cell(&self, names: &[String], at: usize) -> ReadError {
        let (column, is_empty) = (names[at].clone(), self.cell(Some(at)).is_empty());
        ReadError::at(self.line, if is_empty { Cause::EmptyCell { column } } else { Cause::BadCell { column } })
    }

    /// The width without the empty cells at the row's end.
    pub fn filled_width(&self) -> usize {
        (0..self.width()).rposition(|column| !self.cell(Some(column)).is_empty()).map_or(0, |last| last + 1)
    }

    pub fn width(&self) -> usize {
        self.ends.len()
    }
}

impl<'a> Sheet<'a> {
    /// The table under the first line whose names make a header.
    pub fn find(text: &'a str, is_header: impl Fn(&Sheet) -> bool) -> Option<Sheet<'a>> {
        let lines = text.split_inclusive('\n').take(MAX_TITLE_LINES).map(str::len).sum();
        Sheet::find_among(text, |line, start| start < lines && !line.contains(NOT_IN_NAMES), is_header)
    }

    /// The same among the first lines that `may_head` picks by their text and start, however far down they are.
    pub fn find_among(
        text: &'a str,
        may_head: impl Fn(&str, usize) -> bool,
        is_header: impl Fn(&Sheet) -> bool,
    ) -> Option<Sheet<'a>> {
        let mut end = 0;
        let lines = text.split_inclusive(['\n', SOFT_BREAK]).filter_map(|line| {
            let start = end;
            end += line.len();
            (line.len() < MAX_HEADER_BYTES && may_head(line, start)).then_some((line, start))
        });
        lines.take(MAX_TITLE_LINES).find_map(|(line, start)| {
            let (title, body) = text.split_at(start);
            b"\t;|, ".iter().filter(|separator| line.as_bytes().contains(separator)).find_map(|&separator| {
                let header = split_line(line, separator)?;
                // The parameters of a function share one pair of brackets.
                let is_code = header.cells().any(|cell| cell.contains('(') != cell.contains(')'));
                // A first `#` heads the rows' numbers, or else makes the header a comment.
                let marks = usize::from(separator == b' ' && ["#", "//"].contains(&header.cell(Some(0))));
                let names = |skipped| header.cells().skip(skipped).map(name).collect();
                let mut sheets = (0..=marks).map(|skipped| Sheet { names: names(skipped), title, body, separator });
                sheets.find(|sheet| !is_code && is_header(sheet))
            })
        })
    }

    /// The text from the header on, if spaces part the columns.
    pub fn spaced_body(&self) -> Option<&'a str> {
        (self.separator == b' ').then_some(self.body)
    }

    /// The same table with a row for its header.
    pub fn headed_by(&self, row: &Record) -> Sheet<'a> {
        let is_names = !row.cells().any(|cell| cell.contains(NOT_IN_NAMES));
        Sheet { names: row.cells().filter(|_| is_names).map(name).collect(), ..*self }
    }

    /// The first column with one of these names; an earlier name wins.
    pub fn column(&self, names: &[&str]) -> Option<usize> {
        names.iter().find_map(|wanted| self.names.iter().position(|name| name == wanted))
    }

    /// The column that says whose answer a row is.
    pub fn name_column(&self) -> Option<usize> {
        self.column(&["name", "student", "studentname", "fullname", "姓名", "学生", "studentid", "学号"])
    }

    /// The rows, without empty ones, rules and repeats of the header.
    pub fn records(&self) -> impl Iterator<Item = Record> {
        self.rows().filter(|record| {
            let is_header = |(cell, name): (&str, &String)| letters(cell).eq(name.chars());
            record.width() != self.names.len() || !record.cells().zip(&self.names).all(is_header)
        })
    }

    /// The header and the rows, without empty ones and rules.
    pub fn rows(&self) -> impl Iterator<Item = Record> {
        let above = self.title.matches('\n').count();
        split(self.body, self.separator)
            .filter(|record| record.text.contains(char::is_alphanumeric))
            .map(move |record| Record { line: record.line + above, start: record.start + self.title.len(), ..record })
    }
}

fn name(cell: &str) -> String {
    letters(cell).collect()
}

fn letters(cell: &str) -> impl Iterator<Item = char> {
    cell.chars().filter(|letter| letter.is_alphanumeric()).map(|letter| letter.to_ascii_lowercase())
}

/// One line's row. Building a CSV reader costs far more than reading a line, and only quotes need one.
fn split_line(line: &str, separator: u8) -> Option<Record> {
    if line.contains('"') {
        return split(line, separator).next();
    }
    Some(Record::of(line.split(char::from(separator)), separator, line.len()))
}

fn split(text: &str, separator: u8) -> impl Iterator<Item = Record> {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true);
    let (mut reader, mut fields) = (builder.from_reader(text.as_bytes()), StringRecord::new());
    std::iter::from_fn(move || {
        // Reading from a string with rows of any length cannot fail.
        reader.read_record(&mut fields).ok().filter(|&has_row| has_row)?;
        // The library places a row at the empty lines before it.
        let (line, start) = fields.position().map_or((1, 0), |at| (at.line() as usize, at.byte() as usize));
        let empty = &text[start..text.len() - text[start..].trim_start_matches(['\n', SOFT_BREAK]).len()];
        Some(Record {
            line: line + empty.bytes().filter(|&byte| byte == b'\n').count(),
            start: start + empty.len(),
            ..Record::of(fields.iter(), separator, fields.as_slice().len())
        })
    })
}

/// Quotes after a space and Markdown's marks are still on the field. A bracket before a word starts a note.
fn starts_list(field: &str) -> bool {
    let inside = field.trim_start_matches(['"', '\'', '`', '*', '\\']).strip_prefix(['[', '(', '{']);
    inside.is_some_and(|inside| !inside.starts_with(char::is_alphabetic))
}

/// A table as CSV that a spreadsheet opens as Unicode, and in which no cell is taken for a formula.
#[cfg(feature = "extras")]
pub(crate) fn write_sheet(rows: &[Vec<String>]) -> String {
    let as_text = |cell: &String| {
        let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']) && cell.parse::<i64>().is_err();
        if is_formula { format!("'{cell}") } else { cell.clone() }
    };
    let mut writer =
        csv::WriterBuilder::new().flexible(true).quote_style(csv::QuoteStyle::NonNumeric).from_writer(Vec::new());
    // Writing to memory cannot fail.
    let _ = rows.iter().try_for_each(|row| writer.write_record(row.iter().map(as_text)));
    format!("\u{feff}{}", String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()))
}
