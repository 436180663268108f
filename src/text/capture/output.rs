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
fn goes_on(mut after: Cursor) -> bool {
    let is_hedged =
        matches!(after.peek(), Token::Word(word) if word.eq_ignore_ascii_case("or") || word.starts_with('或'));
    let is_next_cell = after.rest().starts_with('\t');
    after.eat(":");
    is_hedged || after.is_at_number() && !is_next_cell
}

impl<'a> Scan<'a> {
    /// Unless the label, which begins at `from`, is a heading, only a total counts.
    pub fn output(&mut self, label: Label, from: usize, mut start: Cursor<'a>, is_heading: bool) -> Step {
        if is_heading {
            start.skip_line_ends();
        }
        start.eat_quote();
        let mut end = start;
        let is_total = matches!(end.take(), Token::Number(_)) && !is_worked_on(end) && !goes_on(end);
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

    /// An editor's plug-in lists the cases, and then their answers one a line. So the last answer is the draft's.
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
                (Label::Output, answer) if case.output.is_none() => case.set_answer(Some(answer)),
                _ => return Err(end.error(Cause::NoPawns)),
            }
        }
        Ok(())
    }
}
