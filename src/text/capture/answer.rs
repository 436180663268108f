//! An output, which may be anything that a program printed or a student typed.

use super::CaptureCase;
use crate::text::literal::whole;

const UNITS: [&str; 5] = ["moves", "move", "steps", "步", "次"];
const LONGEST_SHOWN: usize = 24;

#[derive(Clone)]
pub enum Answer {
    Total(i64),
    /// The start of anything else; empty for a blank.
    Odd(String),
}

impl Answer {
    pub fn of(text: &str) -> Answer {
        let text = text.trim().trim_matches(['"', '\'']);
        let lower = text.to_lowercase();
        let bare = UNITS.iter().find_map(|unit| lower.strip_suffix(unit)).unwrap_or(&lower);
        match whole(bare.trim_end()) {
            Some(total) => Answer::Total(total),
            None if lower == "n/a" || !text.contains(|it: char| it.is_alphanumeric() || it == '∞') => {
                Answer::Odd(String::new())
            }
            None => Answer::Odd(text.chars().take(LONGEST_SHOWN).collect()),
        }
    }

    pub fn give_to(self, case: &mut CaptureCase) {
        match self {
            Answer::Total(total) => case.output = Some(total),
            Answer::Odd(text) => case.odd_output = Some(text),
        }
    }
}
