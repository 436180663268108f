//! Leftover keys, lines and columns that may be answers.

use super::found::{Asked, Found};
use super::left::{Left, beginning, name_in};
use crate::text::error::Cause;
use crate::text::item::{Content, Item, Reading};
use crate::text::lines::PAGE_BREAK;
use crate::text::vocabulary::{Column, Label, key, suggests_answer, suggests_remark};

/// Finds an answer under a key that no reader took: `"result": 2`, or an `Output:` that belongs to no case.
pub fn under_a_key(line: &Left, asked: Asked) -> Option<Found> {
    let is_answer = |&(name, value): &(&str, &str)| {
        // A bare `"results": [` may just as well open the list of cases.
        let has_totals = value.contains(|it: char| it.is_ascii_digit()) || key(name).contains("answer");
        let is_list = asked == Asked::Totals && value.starts_with(['[', '{']) && has_totals;
        // A lower-case `output` may be just a variable.
        let is_heading = Label::of(&key(name)) == Some(Label::Output) && !name.starts_with(char::is_lowercase);
        suggests_answer(&key(name)) && !value.contains(PAGE_BREAK) && (asked.may_be(value) || is_list || is_heading)
    };
    let (name, _) = line.keys().find(is_answer)?;
    let student = name_in(line.above.strip_prefix("Name").unwrap_or(line.above)).filter(|_| line.is_whole());
    let before = line.text.split_once(name).map_or("", |(before, _)| before);
    let is_comment =
        before.rsplit_once(PAGE_BREAK).is_some_and(|(_, it)| ["//", "/*", "#"].iter().any(|sign| it.contains(sign)));
    let cause = if is_comment { Cause::AnswerInComment } else { Cause::UnreadAnswer { name: name.to_owned() } };
    Some(Found::on(line, student, cause))
}

/// Finds the values that stand alone on a line, or on what is left of one. Lines that count 1, 2, 3 are skipped: they
/// are line numbers that were copied with code.
pub fn alone(left: &[Left], asked: Asked, items: &[Item]) -> Vec<Found> {
    let number = |line: &Left| line.text.trim().parse::<i32>().ok();
    let runs = left.chunk_by(|one, next| {
        number(one).zip(number(next)).is_some_and(|(one, next)| one.checked_add(1) == Some(next))
    });
    let is_gutter = |run: &[Left]| run.len() > 2 && number(&run[0]) == Some(1);
    runs.filter(|run| !is_gutter(run)).flatten().filter_map(|line| value_on(line, asked, items)).collect()
}

/// The line's value, if it may be an answer. A total must come below the first item, and follow either a name or, with
/// no gap, a line that is not a sentence.
fn value_on(line: &Left, asked: Asked, items: &[Item]) -> Option<Found> {
    let name = name_in(line.above);
    let is_below = items.first().is_some_and(|first| first.line < line.number);
    let follows_data = !line.is_whole() || !line.follows_gap && !line.above.trim_end().ends_with(['.', '!', '?']);
    let is_in_place = || is_below && name.map_or(follows_data, |name| !suggests_remark(&key(name)));
    let value =
        beginning(line.text.trim_matches(|it: char| it.is_whitespace() || "-,".contains(it) && !line.is_whole()));
    let is_answer = asked.may_be(value) && !value.contains(PAGE_BREAK) && (asked == Asked::Tours || is_in_place());
    is_answer.then(|| Found::on(line, name, Cause::LooseAnswer))
}

/// In a text whose tours stand under students' names, finds each paragraph that has a name but no tour.
pub fn under_names(left: &[Left], items: &[Item]) -> Vec<Found> {
    let item_on = |line: u32| items.binary_search_by_key(&line, |item| item.line).ok().map(|at| &items[at]);
    let is_name = |line: &Left| {
        let is_title = |name: &str| name.ends_with(['.', '!']) || suggests_remark(&key(name));
        line.is_whole() && name_in(line.text).is_some_and(|name| !is_title(name))
    };
    let names_a_tour = |line: &Left| {
        let is_over_a_tour = item_on(line.number + 1).is_some_and(|it| matches!(it.content, Content::Tour(_)));
        is_over_a_tour && is_name(line) && !suggests_answer(&key(line.text)) && !key(line.text).contains("tour")
    };
    if !left.iter().any(names_a_tour) {
        return Vec::new();
    }
    let paragraphs = left.chunk_by(|one, next| next.number - one.number <= 1 && next.is_whole());
    let unanswered = |lines: &[Left]| match lines {
        [name, answer, ..] if is_name(name) && item_on(lines[lines.len() - 1].number + 1).is_none() => {
            Some(Found::on(answer, name_in(name.text), Cause::LooseAnswer))
        }
        _ => None,
    };
    paragraphs.filter_map(unanswered).collect()
}

/// Finds each table's first unread column whose name and cells suggest answers.
pub fn in_columns(reading: &Reading, asked: Asked) -> Vec<Found> {
    // Beside a column of answers, a column called Total holds the student's score.
    let is_rival = |it: &Column| it.label.is_none() && suggests_answer(&key(&it.name)) && key(&it.name) != "total";
    let rows: Vec<_> = reading.items.iter().filter_map(|item| item.row.as_ref()).collect();
    let tables = rows.chunk_by(|one, next| one.header == next.header).filter(|_| !reading.needs_column);
    let found = tables.filter_map(|rows| {
        let header = &reading.headers[rows[0].header];
        let has_answers = |at: usize| rows.iter().any(|row| row.cells.get(at).is_some_and(|cell| asked.may_be(cell)));
        let (_, column) = header.columns.iter().enumerate().find(|(at, it)| is_rival(it) && has_answers(*at))?;
        Some(Found { lines: [header.line; 2], name: None, cause: Cause::UnreadColumn { column: column.short_name() } })
    });
    found.collect()
}
