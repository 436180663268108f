//! Lists of named answers that have no header, such as lines of `Ann: 12`.

use super::found::{Asked, Found};
use super::left::{Left, beginning, name_in};
use crate::text::error::Cause;
use crate::text::phrases::condition_of;
use crate::text::token::{OPEN, QUOTES};
use crate::text::vocabulary::{is_heading, key, says_no_tour, suggests_answer, suggests_remark};

/// What may separate a name from its answer, the most reliable first.
const SEPARATORS: [&str; 9] = ["\t", "|", ";", ",", ":", " - ", "->", "=", "  "];
const MAX_ENTRY_LENGTH: usize = 100;
/// The longest text, such as `absent`, that may stand in place of an answer. Anything longer is a sentence.
const MAX_EXCUSE_LENGTH: usize = 20;

/// A line that has a name and a value.
struct Entry<'a> {
    line: &'a Left<'a>,
    name: &'a str,
    has_answer: bool,
    /// Whether the name may be a student's, and is not a variable or a word such as `time` or `size`.
    is_student: bool,
    /// Whether only a space separates the name from the value, as in `Example 1`.
    is_loose: bool,
}

/// Finds the entries in each run of lines of which at least one is a student's answer.
pub fn in_lists(left: &[Left], asked: Asked) -> Vec<Found> {
    let entries: Vec<Entry> = left.iter().filter_map(|line| entry(line, asked)).collect();
    let runs = entries.chunk_by(|one, next| next.line.rank - one.line.rank <= 1);
    let listed = runs.filter(|run| is_list(run, asked)).flatten();
    let unread = listed.filter(|it| it.line.is_whole() && (it.is_student || it.has_answer));
    unread.map(|it| Found::on(it.line, Some(it.name), Cause::LooseAnswer)).collect()
}

fn is_list(run: &[Entry], asked: Asked) -> bool {
    let mut names =
        run.iter().filter(|it| it.has_answer && !(it.is_loose && is_heading(&key(it.name)))).map(|it| it.name);
    let has_several_names = names.next().is_some_and(|first| names.any(|name| name != first));
    run.iter().filter(|it| it.has_answer && it.is_student).any(|it| match asked {
        Asked::Totals => it.line.is_whole() && (!it.is_loose || has_several_names || suggests_answer(&key(it.name))),
        // A tour that was read under a student's name shows that the lines beside it are answers too.
        Asked::Tours => it.line.is_whole() || !suggests_answer(&key(it.name)),
    })
}

fn entry<'a>(line: &'a Left, asked: Asked) -> Option<Entry<'a>> {
    let text = line.whole.trim_start_matches([' ', '\t', '|']).trim_end_matches([' ', '|']);
    // `No solution exists` must not be split into a name and an answer.
    if says_no_tour(beginning(text)) {
        return None;
    }
    let separated = separated(text).or_else(|| separated(text.strip_prefix("- ")?));
    let (name, value) = separated.filter(|it| asked.may_be(it.1)).or_else(|| spaced(text, asked)).or(separated)?;
    let is_sentence = !asked.may_be(value) && value.chars().count() > MAX_EXCUSE_LENGTH;
    let is_numbered_heading = text.starts_with(value) && value.ends_with('.');
    if is_sentence || is_numbered_heading {
        return None;
    }
    let is_variable = name.starts_with(char::is_lowercase) && text.contains('=');
    let is_remark = suggests_remark(&key(name)) && !value.starts_with('[');
    let is_loose = separated != Some((name, value));
    let is_title = is_loose && asked == Asked::Totals && is_heading(&key(name));
    let is_student = !is_variable && !is_remark && !is_title && condition_of(&key(name), value).is_none();
    Some(Entry { line, name, has_answer: asked.may_be(value), is_student, is_loose })
}

/// Splits `Ann: 12` at its separator, into a name and a value. A key of JSON is not a name.
fn separated(line: &str) -> Option<(&str, &str)> {
    let before_list = &line[..line.find(OPEN).unwrap_or(line.len())];
    let (at, separator) = SEPARATORS.iter().find_map(|it| Some((before_list.find(it)?, *it)))?;
    let name = &line[..at];
    let value = beginning(line[at + separator.len()..].trim_start());
    let is_key = separator == ":" && name.ends_with(QUOTES);
    Some((name_in(name).filter(|_| !is_key)?, value.trim_end_matches([',', ';', '\t'])))
}

/// Splits `Ann 12` or `12 Ann` at a space, into a name and an answer.
fn spaced(line: &str, asked: Asked) -> Option<(&str, &str)> {
    let spaces = line.match_indices(' ').map(|(at, _)| at).take_while(|&at| at < MAX_ENTRY_LENGTH);
    let mut splits = spaces.flat_map(|at| [(&line[..at], &line[at + 1..]), (&line[at + 1..], &line[..at])]);
    let is_words = |name: &str| !name.ends_with([':', '=']) && !name.starts_with('/');
    splits.find_map(|(name, value)| {
        Some((name_in(name).filter(|_| is_words(name))?, beginning(value))).filter(|it| asked.may_be(it.1))
    })
}
