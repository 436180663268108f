//! A leftover that may be an answer.

use super::left::Left;
use crate::text::answer::Answer;
use crate::text::cell::is_nothing;
use crate::text::error::Cause;
use crate::text::item::{Content, Item};
use crate::text::vocabulary::says_no_tour;

pub struct Found {
    /// The leftover's first and last line.
    pub lines: [u32; 2],
    pub name: Option<String>,
    pub cause: Cause,
}

impl Found {
    pub fn on(line: &Left, name: Option<&str>, cause: Cause) -> Found {
        Found { lines: [line.number; 2], name: name.map(str::to_owned), cause }
    }
}

/// What the text's problems ask for.
#[derive(Clone, Copy, PartialEq)]
pub enum Asked {
    Totals,
    Tours,
}

impl Asked {
    pub fn of(items: &[Item]) -> Asked {
        if items.iter().any(|item| matches!(item.content, Content::Case(_))) { Asked::Totals } else { Asked::Tours }
    }

    /// Whether a value may be an answer of this kind. In a text about tours, a single number is a count or a timing.
    pub fn may_be(self, value: &str) -> bool {
        let value = value.trim().trim_matches('"');
        let mut signs = value.chars().filter(|&it| it != ' ');
        let is_list = matches!([signs.next(), signs.next()], [Some('[' | '{'), Some('[' | '(' | '{' | ']' | '}')]);
        match self {
            // The working may follow the total, as in `8 (4 + 4)`.
            Asked::Totals => Answer::of(value.split('(').next().unwrap_or_default()).is_value() || value == "[]",
            Asked::Tours => is_list || is_nothing(value) || says_no_tour(value),
        }
    }
}
