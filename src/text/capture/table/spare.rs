//! Finds the user's answers among the columns of a table that names none.

use crate::text::capture::CaptureCase;
use crate::text::capture::answer::{Output, output};
use crate::text::capture::draft::set_output;
use crate::text::sheet::Record;

/// Bounds the memory that a very wide table takes.
const MAX_COLUMNS: usize = 16;
/// Far beyond any total, and short for a student number or a date.
const MIN_ID: i64 = 100_000;

/// The columns with unknown names, and their values so far.
#[derive(Default)]
pub struct Spare {
    columns: Vec<Column>,
    /// Each row's place among the cases.
    cases: Vec<usize>,
}

struct Column {
    index: usize,
    speaks_of_answer: bool,
    values: Vec<Option<Output>>,
}

impl Spare {
    pub fn new(names: &[String], is_read: impl Fn(usize) -> bool) -> Spare {
        let unknown = names.iter().enumerate().filter(|&(index, name)| !is_read(index) && !names_other_number(name));
        let columns = unknown.take(MAX_COLUMNS).map(|(index, name)| Column {
            index,
            speaks_of_answer: has(name, &["move", "answer", "result", "output", "score", "答案", "结果"]),
            values: Vec::new(),
        });
        Spare { columns: columns.collect(), cases: Vec::new() }
    }

    pub fn add(&mut self, row: &Record, case: usize) {
        self.cases.push(case);
        for column in &mut self.columns {
            column.values.push(Some(row.cell(Some(column.index))).filter(|cell| !cell.is_empty()).map(output));
        }
    }

    /// Gives the cases their outputs, if just one column may hold them.
    pub fn settle(self, cases: &mut [CaptureCase]) {
        let Spare { mut columns, cases: rows } = self;
        columns.retain(|column| column.may_be_answers(rows.iter().map(|&case| cases[case].pawns.len())));
        if columns.len() > 1 {
            columns.retain(|column| column.speaks_of_answer);
        }
        let Ok([column]) = <[Column; 1]>::try_from(columns) else { return };
        for (case, output) in rows.into_iter().zip(column.values) {
            if let Some(output) = output {
                set_output(&mut cases[case], output);
            }
        }
    }
}

impl Column {
    fn may_be_answers(&self, pawn_counts: impl Iterator<Item = usize>) -> bool {
        let numbers: Vec<i64> = self.values.iter().flatten().flatten().copied().collect();
        if numbers.is_empty() || numbers.len() * 2 < self.values.iter().flatten().count() {
            return false;
        }
        let is_serial = numbers.windows(2).all(|pair| pair[1] == pair[0] + 1)
            && (numbers.len() >= 3 || self.index == 0 && numbers[0] <= 1);
        let is_id = numbers.len() > 1 && numbers.iter().all(|&number| number >= MIN_ID);
        let is_count = pawn_counts.map(|count| count as i64).eq(numbers.iter().copied());
        self.speaks_of_answer || !(is_serial || is_id || is_count)
    }
}

/// Whether a name is that of a serial number, an id, a time, a size or a grade.
fn names_other_number(name: &str) -> bool {
    let whole = [
        "", "no", "nr", "num", "number", "i", "idx", "index", "serial", "seq", "case", "test", "testcase", "example",
        "row", "line", "seed", "n", "m", "len", "ms", "us", "ns", "s", "sec", "secs", "kb", "mb", "week", "year",
        "group", "class",
    ];
    let parts = [
        "time", "date", "second", "millis", "elapsed", "duration", "memory", "count", "pawn", "size", "length",
        "width", "height", "grade", "mark", "passed", "序号", "编号", "学号", "时间", "用时", "数量",
    ];
    let is_serial = ["id", "no", "num", "number", "index"].iter().any(|end| name.ends_with(end));
    !has(name, &["move"]) && (whole.contains(&name) || is_serial || has(name, &parts))
}

pub fn has(name: &str, parts: &[&str]) -> bool {
    parts.iter().any(|part| name.contains(part))
}
