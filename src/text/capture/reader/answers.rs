//! Answers after a label, in a remark or in an assertion, and the case that each belongs to.

use super::Reader;
use crate::text::capture::answer::{Remark, odd_output, output, total};
use crate::text::capture::code::Kind;
use crate::text::capture::draft::set_output;
use crate::text::capture::label::Label;
use crate::text::capture::list::pawns;
use crate::text::capture::value::numbers;
use crate::text::error::{Cause, ReadError};

/// How many remarks are tried after one case, so that a line full of `#` reads quickly.
const MAX_MARKS: usize = 8;

impl Reader<'_> {
    /// Reads the answer after a label, or one for each of the cases that were run together.
    pub(super) fn answers(&mut self, label: Label, is_label: bool) -> Result<(), ReadError> {
        let mut ahead = self.tokens;
        // The time in `Output (0 ms)`.
        let time = [Kind::Open, Kind::Number, Kind::Word, Kind::Close];
        if time.into_iter().all(|kind| ahead.eat(kind).is_some()) {
            ahead.eat(Kind::Is);
            self.tokens = ahead;
        } else if !is_label && !self.tokens.next.starts_line {
            // In a sentence the word labels nothing.
            return Ok(());
        }
        let mut ahead = self.tokens;
        let answers = numbers(&mut ahead);
        let is_output = label == Label::Output;
        let is_before_list = pawns(&mut { ahead }).is_some();
        if is_before_list && answers.get(1).is_some_and(|second| answers[0].starts_line && !second.starts_line) {
            // The word ends a header whose other names are unknown, and this is the first row.
            return Err(ReadError::at(answers[0].line, Cause::NoKnight));
        }
        if answers.len() > 1 && !is_before_list {
            let first = (self.cases.finished.len() + 1).checked_sub(answers.len());
            let earlier = first.map_or(&mut [][..], |first| &mut self.cases.finished[first..]);
            for case in earlier {
                match label {
                    Label::Output if case.output.is_none() && case.odd_output.is_none() => {
                        set_output(case, output(self.tokens.take().text));
                    }
                    Label::Expected if case.expected.is_none() => case.expected = Some(total(self.tokens.take())?),
                    _ => break,
                }
                self.tokens.eat(Kind::Comma);
            }
        }
        let line = self.tokens.next.line;
        if is_output && let Some(odd) = odd_output(&mut self.tokens) {
            return self.cases.set(|draft| &mut draft.output, odd, line);
        }
        match self.take_number() {
            Some(answer) if is_output => self.cases.set(|draft| &mut draft.output, output(answer.text), answer.line),
            Some(answer) => self.cases.set(|draft| &mut draft.expected, total(answer)?, answer.line),
            None => Ok(()),
        }
    }

    /// Takes the answers in a remark at the end of a case's line. An assertion's answer counts for more.
    pub(super) fn remark(&mut self) {
        let draft = &mut self.cases.draft;
        if !(draft.is_complete() && (self.in_call || self.cases.is_on_line)) {
            return;
        }
        let place = (self.tokens.next.line, self.cases.finished.len());
        self.marks = (place, if self.marks.0 == place { self.marks.1 + 1 } else { 1 });
        let text = (self.marks.1 <= MAX_MARKS).then(|| self.tokens.remark()).flatten();
        let Some(remark) = text.and_then(|text| Remark::read(text, self.in_call)) else { return };
        // A bracket may start the next case.
        if !self.tokens.remark().is_some_and(|text| text.contains(['(', '[', '{'])) {
            self.tokens.skip_remark();
        }
        draft.output = draft.output.take().or(remark.output);
        draft.expected = draft.expected.or(remark.expected.filter(|_| self.asserted.is_none()));
    }

    pub(super) fn end_statement(&mut self) {
        let next = self.tokens.next;
        let Some((answer, depth)) = self.asserted else { return };
        let ends = next.starts_line || next.text == ";";
        if next.kind == Kind::End || (ends && next.depth <= depth) {
            self.asserted = None;
            if self.cases.draft.is_complete() {
                self.cases.draft.expected.get_or_insert(answer);
            }
        }
    }
}
