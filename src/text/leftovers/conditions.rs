//! Turns an item into an error if a leftover condition contradicts it, such as `on 8x8` above a 5 × 5 tour. Either may
//! be what was meant, so the item must not be marked.

use std::collections::{HashMap, HashSet};
use std::mem::discriminant;

use super::fit::fits;
use super::left::Left;
use crate::text::error::{Cause, ReadError};
use crate::text::item::{Content, Header, Item, Reading};
use crate::text::lines::PAGE_BREAK;
use crate::text::phrases::{Condition, begins_problem, condition_of, conditions_in};
use crate::text::vocabulary::{Label, key};

const MAX_QUOTED_LENGTH: usize = 160;
/// How many different conditions are checked from one line's sentences, since each check may cost a pass over a tour.
/// The next one is replaced by `Condition::Squares`, which fits nothing, so that no mark rests on an unchecked line.
const MAX_CONDITIONS: usize = 16;

/// A condition, and where the text has it.
struct Placed {
    line: u32,
    condition: Condition,
    /// The error for an item that contradicts the condition.
    error: ReadError,
    /// Whether the condition is a key, such as `"size": 8`. Unlike a sentence, a key may come after its item.
    is_key: bool,
}

impl Placed {
    /// Whether this condition overrides an earlier one. Two halves on adjacent lines, such as a start's row and its
    /// column, both stay in force. So do all that one line's sentences set, as in `8x8 instead of 50x50`.
    fn replaces(&self, other: &Placed) -> bool {
        let is_half = matches!(self.condition, Condition::StartAt(_) | Condition::Side(_));
        let stands_beside = is_half && other.line + 1 == self.line || !self.is_key && other.line == self.line;
        discriminant(&self.condition) == discriminant(&other.condition) && !stands_beside
    }
}

pub fn withhold_contradicted(left: &[Left], Reading { items, headers, .. }: &mut Reading) {
    let placed: Vec<Placed> = left.iter().flat_map(placed_in).collect();
    let headings: Vec<u32> =
        left.iter().filter(|it| it.is_whole() && begins_problem(it.text)).map(|it| it.number).collect();
    // The conditions in force: the latest of each kind above the current item.
    let mut standing = Vec::<&Placed>::new();
    let mut below = &placed[..];
    let mut first_answers = HashMap::new();
    for at in 0..items.len() {
        let item = &items[at];
        let next = items.get(at + 1).map(|next| next.line);
        while let Some(passed) = below.first().filter(|it| it.line <= item.line) {
            standing.retain(|it| !passed.replaces(it));
            standing.push(passed);
            below = &below[1..];
        }
        // A key after a case is that case's. A key between two tours belongs to the second. A lone item takes
        // the sentences after it too, as they can be about no other.
        let has_keys_after = next.is_none() || matches!(item.content, Content::Case(_));
        let after = below.iter().take_while(|it| has_keys_after && next.is_none_or(|next| it.line < next));
        let mut checked = HashSet::new();
        let mut around = standing
            .iter()
            .copied()
            .filter(|it| item.problem_line <= Some(it.line) || !states(item, it.condition))
            .chain(after.filter(|it| it.is_key || items.len() == 1 && !states(item, it.condition)))
            .filter(|it| checked.insert(it.condition));
        let contradiction = around.find(|it| !fits(it.condition, &item.content)).map(|it| it.error.clone());

        // A heading such as `Problem 2` between two answers to one problem may begin a problem that was not read.
        let first = item.problem_line.map_or(item.line, |problem| *first_answers.entry(problem).or_insert(item.line));
        let heading = headings.get(headings.partition_point(|&line| line < first)).filter(|&&line| line < item.line);
        let new_problem = heading.map(|&line| ReadError::at(line, Cause::UnreadProblem));
        let error = contradiction.or_else(|| in_cells(item, headers)).or(new_problem);
        if let Some(error) = error
            && !item.is_leftover()
        {
            items[at].content = Content::Broken(error);
        }
    }
}

fn unread_condition(line: u32, text: &str) -> ReadError {
    let quoted = text.chars().take(MAX_QUOTED_LENGTH).map(|it| if it == PAGE_BREAK { '…' } else { it });
    ReadError::at(line, Cause::UnreadCondition { text: quoted.collect() })
}

fn placed_in(line: &Left) -> Vec<Placed> {
    let placed = |condition, text: &str, is_key| Placed {
        condition,
        error: unread_condition(line.number, text),
        line: line.number,
        is_key,
    };
    let keys = line
        .keys()
        .filter_map(|(name, value)| Some(placed(condition_of(&key(name), value)?, &format!("{name}: {value}"), true)));
    let sentences = line.text.split(['.', '!', '?', '。']).map(str::trim);
    let mut seen = HashSet::new();
    let said = sentences
        .flat_map(|sentence| conditions_in(sentence).into_iter().map(move |it| (it, sentence)))
        .filter(|&(condition, _)| seen.insert(condition))
        .take(MAX_CONDITIONS + 1)
        .enumerate()
        .map(|(at, (it, sentence))| placed(if at < MAX_CONDITIONS { it } else { Condition::Squares }, sentence, false));
    keys.chain(said).collect()
}

/// The error for the first unread cell in the item's table row that contradicts the item.
fn in_cells(item: &Item, headers: &[Header]) -> Option<ReadError> {
    let row = item.row.as_ref()?;
    let is_case = matches!(item.content, Content::Case(_));
    let is_unread = |label: Option<Label>| label.is_none() || is_case && label == Some(Label::Blocked);
    let mut cells = headers[row.header].columns.iter().zip(&row.cells).filter(|(column, _)| is_unread(column.label));
    let (column, cell) = cells
        .find(|(column, cell)| condition_of(&key(&column.name), cell).is_some_and(|it| !fits(it, &item.content)))?;
    Some(unread_condition(item.line, &format!("{}: {cell}", column.name)))
}

/// Whether the item's problem gives its own value for the condition. That overrides words above the problem, or below
/// the item.
fn states(item: &Item, condition: Condition) -> bool {
    match (&item.content, condition) {
        (Content::Case(case), Condition::First(_)) => case.to_move.is_some(),
        (Content::Case(case), _) => case.rows.is_some(),
        (content, Condition::Start(_) | Condition::StartAt(_)) => {
            content.problem().is_some_and(|it| it.start.is_some())
        }
        (content, Condition::End(_)) => content.problem().is_some_and(|it| it.end.is_some()),
        (content, Condition::Size(..) | Condition::Side(_)) => content.problem().is_some(),
        _ => false,
    }
}
