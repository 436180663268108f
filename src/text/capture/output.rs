//! What follows the labels Output and Expected.

use super::scan::{Scan, Section, Step};
use crate::text::answer::Answer;
use crate::text::error::Cause;
use crate::text::item::Content;
use crate::text::label::labelled;
use crate::text::literal::{fitting, is_worked_on, number, starts_list};
use crate::text::token::{Cursor, Token};
use crate::text::vocabulary::Label;

/// Whether the number that ends here is only a part of the answer, as in `4 or 6`, `4 000` and `04:00`.
fn answer_continues(mut after: Cursor) -> bool {
    let is_hedged =
        matches!(after.peek(), Token::Word(word) if word.eq_ignore_ascii_case("or") || word.starts_with('或'));
    let is_next_cell = after.rest().starts_with('\t');
    after.eat(":");
    is_hedged || after.is_at_number() && !is_next_cell
}

impl<'a> Scan<'a> {
    /// Reads the answer after an Output or Expected label that begins at byte `from`. A label that is not a heading may
    /// be just a word in a sentence, so it counts only before a number.
    pub fn output(&mut self, label: Label, from: usize, mut start: Cursor<'a>, is_heading: bool) -> Step {
        if is_heading {
            start.skip_line_ends();
        }
        start.eat_quote();
        let mut end = start;
        let is_total = matches!(end.take(), Token::Number(_)) && !is_worked_on(end) && !answer_continues(end);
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
        self.enter(Section::Open, from);
        if is_total {
            let written = start.rest()[..end.at - start.at].trim_start();
            let first = match label {
                Label::Expected => Answer::Total(fitting(written).map_err(|cause| end.error(cause))?),
                _ => Answer::of(written),
            };
            self.last_line = end.line;
            self.totals(label, first, end)?;
            self.draft.spans.push(from..self.cursor.at);
            return Ok(());
        }
        if label == Label::Output {
            let written = start.glimpse().split([',', '}']).next().unwrap_or_default();
            let written = if labelled(start).is_some() { "" } else { written };
            self.last_line = start.line;
            self.draft.output = Some(Answer::of(written));
            self.draft.spans.push(from..start.at + written.len());
        }
        Ok(())
    }

    /// Reads `first` and any totals on the lines below it. An editor's plug-in lists all the cases and then all their
    /// answers, so the last answer is the draft's, and the others go to the cases before it.
    fn totals(&mut self, label: Label, first: Answer, end: Cursor<'a>) -> Step {
        let mut answers = vec![first];
        let mut ahead = end;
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
        // With more numbers than cases, or a list after them, the later numbers begin another case.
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
                (Label::Output, answer) if case.output.is_none() => case.set_answer(Some(answer)),
                _ => return Err(end.error(Cause::NoPawns)),
            }
        }
        Ok(())
    }
}
