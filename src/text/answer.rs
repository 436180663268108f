//! An answer to a capture case, which may be anything that a program printed or a student typed.

use super::cell::is_nothing;
use super::literal::whole;
use super::token::QUOTES;

/// Words that may follow a total, as in `4 moves`.
const UNITS: [&str; 5] = ["moves", "move", "steps", "步", "次"];
const MAX_SHOWN_LENGTH: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Answer {
    Total(i64),
    /// A single value that cannot be a total, and so is a wrong answer: `4.5`, `inf` or `null`.
    NoTotal(String),
    /// Text that is not clearly one value, cut short for display: `4 or 6`, `04:00` or `absent`.
    Unclear(String),
    Blank,
}

impl Answer {
    pub fn of(text: &str) -> Answer {
        let text = text.trim().trim_matches(QUOTES);
        let lower = text.to_lowercase();
        let bare = UNITS.iter().find_map(|unit| lower.strip_suffix(unit)).unwrap_or(&lower).trim_end();
        let shown = || text.chars().take(MAX_SHOWN_LENGTH).collect();
        match whole(bare) {
            Some(total) => Answer::Total(total),
            None if is_number(bare) || is_nothing(bare) => Answer::NoTotal(shown()),
            None if lower == "n/a" || !text.contains(char::is_alphanumeric) => Answer::Blank,
            None => Answer::Unclear(shown()),
        }
    }

    /// Whether the answer is a single value, and so can be marked right or wrong.
    pub fn is_value(&self) -> bool {
        matches!(self, Answer::Total(_) | Answer::NoTotal(_))
    }
}

/// Whether the text is clearly one number. `4,5` has a decimal comma, but `4,000` may be four or four thousand.
fn is_number(text: &str) -> bool {
    let may_be_thousands = text.rsplit_once(',').is_some_and(|(_, digits)| digits.len() == 3);
    !may_be_thousands && text.replace(',', ".").replace('∞', "inf").parse::<f64>().is_ok()
}
