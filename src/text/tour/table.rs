//! Tables with a header: a row for each move, or a row for each tour.

use super::stated::Stated;
use super::{Entry, entry, list, read_plain};
use crate::Square;
use crate::text::error::{Cause, ReadError};
use crate::text::markup::strip;
use crate::text::sheet::{Record, Sheet};

const ROW: &[&str] = &["row", "r", "x", "行"];
const COL: &[&str] = &["col", "column", "c", "y", "列"];
const STEP: &[&str] = &["step", "move", "number", "order", "index", "步", "步数"];
const TOUR: &[&str] = &["output", "answer", "tour", "board", "grid", "path", "moves", "solution", "输出", "答案"];

/// `None` if the text has no such table.
pub fn read(text: &str, problem: Option<&Stated>) -> Option<Result<Vec<Entry>, ReadError>> {
    let has_no_numbers = |sheet: &Sheet| sheet.names.iter().all(|name| name.parse::<u32>().is_err());
    let first_row = |sheet: &Sheet, is_data: &dyn Fn(&Record) -> bool| sheet.records().take(1).any(|row| is_data(&row));
    let lists_tours = |sheet: &Sheet| {
        (sheet.name_column().is_some() || sheet.column(&["m"]).is_some())
            && sheet.column(TOUR).is_some()
            && first_row(sheet, &|row| row.width() == sheet.names.len())
    };
    let lists_moves = |sheet: &Sheet| {
        let columns = [ROW, COL].map(|names| sheet.column(names));
        columns.iter().all(Option::is_some)
            && first_row(sheet, &|row| {
                row.width() == sheet.names.len() && columns.iter().any(|&column| whole(row.cell(column)).is_some())
            })
    };
    let sheet = Sheet::find(text, |sheet| has_no_numbers(sheet) && (lists_tours(sheet) || lists_moves(sheet)))?;
    // A title that holds a tour is read with the rest, block by block.
    let mut title = strip(sheet.title);
    let in_title = Stated::take(&mut title, 1);
    if super::layouts::blocks(&title, 1, false).ok()?.iter().any(|block| block.is_data()) {
        return None;
    }
    let stated = problem.unwrap_or(&in_title);
    Some(if lists_tours(&sheet) {
        tours(&sheet, problem, &in_title)
    } else {
        moves(&sheet, stated, in_title.hints.last().map(|hint| hint.1))
    })
}

fn whole(cell: &str) -> Option<i32> {
    cell.parse::<f64>().ok().filter(|number| number.fract() == 0.0 && number.abs() < 1e9).map(|number| number as i32)
}

/// The number in a column; `None` if the table has no such column.
fn number(sheet: &Sheet, row: &Record, column: Option<usize>) -> Result<Option<i32>, ReadError> {
    column.map(|at| whole(row.cell(column)).ok_or_else(|| row.bad_cell(&sheet.names, at))).transpose()
}

/// The rows, without the remarks below them.
fn rows(sheet: &Sheet) -> impl Iterator<Item = Record> {
    sheet.records().filter(|row| {
        let is_remark = row.cell(Some(0)).starts_with(char::is_alphabetic) && !row.cell(Some(0)).contains('[');
        !is_remark
            || (1..row.width()).any(|column| {
                whole(row.cell(Some(column))).is_some() || row.cell(Some(column)).contains(['[', '(', '{'])
            })
            || row.width() == sheet.names.len() && sheet.name_column().is_some()
    })
}

fn name(row: &Record, column: Option<usize>) -> Option<String> {
    Some(row.cell(column).to_owned()).filter(|name| !name.is_empty())
}

fn tours(sheet: &Sheet, problem: Option<&Stated>, in_title: &Stated) -> Result<Vec<Entry>, ReadError> {
    let problem_columns = [["m", "rows"], ["n", "cols"], ["r", "row"], ["c", "col"]].map(|names| sheet.column(&names));
    let (mut entries, column) = (Vec::new(), sheet.column(TOUR));
    for row in rows(sheet) {
        if row.width() > sheet.names.len() && !row.cell(Some(sheet.names.len())).is_empty() {
            return Err(ReadError::at(row.line, Cause::TooManyCells { width: row.width(), header: sheet.names.len() }));
        }
        let [m, n, r, c] = problem_columns.map(|column| number(sheet, &row, column));
        let in_row = Stated::leetcode(m?, n?, r?, c?);
        let stated = problem.or([&in_row, in_title].into_iter().find(|stated| stated.asked.size.is_some()));
        let found = read_plain(&strip(row.cell(column)), row.line as u32, stated)?;
        if found.is_empty() {
            return Err(row.bad_cell(&sheet.names, column.unwrap_or(0)));
        }
        found.into_iter().try_for_each(|it| entry::add(&mut entries, it.named(name(&row, sheet.name_column()))))?;
    }
    Ok(entries)
}

fn moves(sheet: &Sheet, stated: &Stated, hint: Option<(usize, usize)>) -> Result<Vec<Entry>, ReadError> {
    // Each name with its moves: the step, the line and the square.
    let mut tours = Vec::<(Option<String>, Vec<(i32, usize, Square)>)>::new();
    let (columns, names) = ([STEP, ROW, COL].map(|names| sheet.column(names)), sheet.name_column());
    for row in rows(sheet) {
        let [step, down, across] = columns.map(|column| number(sheet, &row, column));
        let name = name(&row, names);
        let at = tours.iter().rev().take(100).position(|tour| tour.0 == name).map(|back| tours.len() - 1 - back);
        let at = at.unwrap_or_else(|| {
            tours.push((name, Vec::new()));
            tours.len() - 1
        });
        let moves = &mut tours[at].1;
        moves.push((
            step?.unwrap_or(moves.len() as i32),
            row.line,
            Square::new(down?.unwrap_or(0), across?.unwrap_or(0)),
        ));
    }
    let mut entries = Vec::new();
    for (name, mut moves) in tours {
        let line = moves[0].1 as u32;
        moves.sort_unstable_by_key(|&(step, line, _)| (step, line));
        if let Some(pair) = moves.windows(2).find(|pair| pair[0].0 + 1 != pair[1].0) {
            return Err(ReadError::at(pair[1].1, Cause::StepsOutOfOrder { step: pair[1].0, before: pair[0].0 }));
        }
        let attempt = list::attempt(moves.iter().map(|step| step.2).collect(), false, stated, hint);
        entry::add(&mut entries, Entry::new(attempt, line..=line)?.named(name))?;
    }
    Ok(entries)
}
