//! An output, which may be anything that a program printed or a student typed.

use super::CaptureCase;
use super::scan::{Scan, Section, Step};
use crate::text::error::Cause;
use crate::text::item::Content;
use crate::text::label::{Label, labelled};
use crate::text::literal::{fitting, is_worked_on, number, starts_list, whole};
use crate::text::token::{Cursor, QUOTES, Token};

const UNITS: [&str; 5] = ["moves", "move", "steps", "步", "次"];
const LONGEST_SHOWN: usize = 24;

pub enum Answer {
    Total(i64),
    /// The start of anything else; empty for a blank.
    Odd(String),
}

impl Answer {
    pub fn of(text: &str) -> Answer {
        let text = text.trim().trim_matches(QUOTES);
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

/// As in `4 or 6`.
fn is_hedged(after: Cursor) -> bool {
    matches!(after.peek(), Token::Word(word) if word.eq_ignore_ascii_case("or") || word.starts_with('或'))
}

impl<'a> Scan<'a> {
    /// Reads what follows the label Output or Expected. Unless that is a heading, only a total counts.
    pub fn answer(&mut self, label: Label, mut start: Cursor<'a>, is_heading: bool) -> Step {
        if is_heading {
            start.skip_line_ends();
        }
        start.eat_quote();
        let mut end = start;
        let is_total = matches!(end.take(), Token::Number(_)) && !is_worked_on(end) && !is_hedged(end);
        // The digits after a decimal comma belong to it.
        if is_total && end.rest().strip_prefix(',').is_some_and(|it| it.starts_with(|it: char| it.is_ascii_digit())) {
            end.take_several::<2>();
        }
        let is_in_place = end.line == self.last_line || end.is_at_line_end();
        if !(is_heading || is_total && is_in_place) {
            return Ok(());
        }
        self.end_numbers()?;
        if self.draft.has(label) {
            if self.section == Section::Explanation {
                return Ok(());
            }
            self.end_case()?;
        }
        self.section = Section::Open;
        if is_total {
            let written = start.rest()[..end.at - start.at].trim_start();
            let first = match label {
                Label::Expected => Answer::Total(fitting(written).map_err(|cause| end.error(cause))?),
                _ => Answer::of(written),
            };
            self.last_line = end.line;
            return self.totals(label, first, end);
        }
        if label == Label::Output {
            let written = start.glimpse().split([',', '}']).next().unwrap_or_default();
            self.last_line = start.line;
            self.draft.output = Some(Answer::of(if labelled(start).is_some() { "" } else { written }));
        }
        Ok(())
    }

    /// An editor's plug-in lists the cases, and then their answers one a line. So the last answer is the draft's.
    fn totals(&mut self, label: Label, first: Answer, end: Cursor<'a>) -> Step {
        let (mut answers, mut ahead) = (vec![first], end);
        self.cursor = end;
        while ahead.take() == Token::LineEnd
            && let Ok(total) = number(&mut ahead)
            && ahead.is_at_line_end()
        {
            answers.push(Answer::Total(total));
            self.cursor = ahead;
        }
        ahead = self.cursor;
        ahead.skip_line_ends();
        // The numbers may begin another case.
        if answers.len() > self.reading.items.len() + 1 || starts_list(ahead) {
            answers.truncate(1);
            self.cursor = end;
        }
        match answers.pop() {
            Some(Answer::Total(total)) if label == Label::Expected => self.draft.expected = Some(total),
            own => self.draft.output = own,
        }
        for (item, answer) in self.reading.items.iter_mut().rev().zip(answers.into_iter().rev()) {
            let Content::Case(case) = &mut item.content else { continue };
            match (label, answer) {
                (Label::Expected, Answer::Total(total)) if case.expected.is_none() => case.expected = Some(total),
                (Label::Output, answer) if case.output.is_none() => answer.give_to(case),
                _ => return Err(end.error(Cause::NoPawns)),
            }
        }
        Ok(())
    }
}
