//! Checks the text that no reader used, so that nobody's answer is dropped or marked against the wrong problem.
//!
//! - Text that may be an answer becomes an item that is not marked. `answers`, `lists` and `blocks` search for such
//!   text, and report it as a `Found`.
//! - Text that may be a condition, such as `Bob moves first`, turns each item that contradicts it into an error
//!   (`conditions`, `fit`).
//! - The unused lines (`left`) are listed in the reading, for the user to see.

mod answers;
mod blocks;
mod conditions;
mod fit;
mod found;
mod left;
mod lists;

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::error::ReadError;
use super::item::{Content, Item, Reading};
use super::lines::PAGE_BREAK;
use super::tour;
use found::{Asked, Found};
use left::{Left, name_in};

/// Adds a text's leftovers to its reading. `has_own_problem` is false where the caller gives the problem, so that the
/// text's conditions do not count.
pub fn account_for(text: &str, reading: &mut Reading, has_own_problem: bool) -> Result<(), ReadError> {
    let unexplained = reading.ledger.unexplained(text);
    let left = left::lines_left(text, &unexplained);
    let (blocks, _) = tour::blocks(&unexplained, 1)?;

    // Where several searches report the same line, the first one's cause is kept, with the first name that any gives.
    let asked = Asked::of(&reading.items);
    let mut found = blocks::like_the_tours(&blocks, &reading.items);
    found.extend(blocks::beside_cases(&blocks).filter(|_| asked == Asked::Totals));
    found.extend(left.iter().filter_map(|line| answers::under_a_key(line, asked)));
    found.extend(lists::in_lists(&left, asked));
    found.extend(answers::alone(&left, asked, &reading.items));
    found.extend(answers::under_names(&left, &reading.items));
    found.extend(answers::in_columns(reading, asked));
    found.sort_by_key(|it| it.lines[0]);
    found.dedup_by(|next, kept| {
        let is_same = next.lines[0] <= kept.lines[1];
        if is_same && kept.name.is_none() {
            kept.name = next.name.take();
        }
        is_same
    });

    blocks::withhold_continued(&blocks, &mut reading.items);
    if has_own_problem {
        conditions::withhold_contradicted(&left, reading);
    }
    for Found { lines: [line, _], name, cause } in found {
        reading.add(Item { name, ..Item::new(line, Content::Leftover(ReadError::at(line, cause))) })?;
    }
    reading.items.sort_by_key(|item| item.line);
    // The words above a lone tour are its title, and nobody's name.
    if let [only @ Item { last_line: Some(_), .. }] = &mut reading.items[..] {
        only.name = None;
    }
    reading.unread = unread(&left::lines_left(text, &reading.ledger.unread(text)), &reading.items);
    Ok(())
}

/// The ranges of lines to report as unread: untouched lines, and partly read ones that still have digits. A line that
/// only names an item does not count.
fn unread(left: &[Left], items: &[Item]) -> Vec<RangeInclusive<u32>> {
    let names: HashSet<&str> = items.iter().filter_map(|item| item.name.as_deref()).collect();
    let is_unread = |line: &&Left| {
        // What comes before the part that was read is its title, as in `Test 1:`.
        let after = line.text.split_once(PAGE_BREAK).map_or(line.text, |(_, after)| after);
        let has_data = line.is_whole() || after.contains(|it: char| it.is_ascii_digit());
        has_data && !name_in(line.text).is_some_and(|name| names.contains(name))
    };
    let numbers: Vec<u32> = left.iter().filter(is_unread).map(|line| line.number).collect();
    numbers.chunk_by(|one, next| next - one <= 1).map(|run| run[0]..=run[run.len() - 1]).collect()
}
