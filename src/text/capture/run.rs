//! Goes through running text, and hands each word or number to the reader that knows it.

use super::scan::{Scan, Section, Step};
use super::{call, export};
use crate::text::error::{Cause, ReadError};
use crate::text::label::labelled;
use crate::text::lines::PAGE_BREAK;
use crate::text::literal::starts_pairs;
use crate::text::token::{Cursor, Token};
use crate::text::vocabulary::Label;

impl<'a> Scan<'a> {
    pub fn run(&mut self) -> Step {
        loop {
            self.cursor.skip_spaces();
            let start = self.cursor;
            if !self.follows_word && self.section == Section::Open && self.bare()? {
                continue;
            }
            self.is_comment |= start.is_at_comment() || !self.follows_word && start.rest().starts_with("* ");
            match self.cursor.take() {
                Token::End => {
                    self.enter(Section::Open, start.at);
                    return self.end_numbers().and_then(|()| self.end_case());
                }
                Token::LineEnd => {
                    self.follows_word = false;
                    self.is_comment = false;
                }
                Token::Mark(PAGE_BREAK) if self.draft.is_whole() || !self.draft.has_begun() => self.end_case()?,
                Token::Word(_) => self.word(start)?,
                Token::Open(bracket) => self.bracket(bracket, start)?,
                Token::Close('}') => self.close_brace(),
                _ => {}
            }
        }
    }

    fn bracket(&mut self, bracket: char, start: Cursor) -> Step {
        let is_next_object = || self.draft.is_whole() && !start.text[..start.at].trim_end().ends_with(':');
        if bracket == '{' && is_next_object() {
            self.end_case()?;
        } else if self.section == Section::Open && starts_pairs(start) {
            self.cursor.skip_to_close();
            return Ok(());
        }
        if bracket == '{' {
            self.open_brace();
        }
        Ok(())
    }

    fn word(&mut self, start: Cursor<'a>) -> Step {
        let is_first = !self.follows_word;
        self.follows_word = true;
        let is_printed = matches!(self.section, Section::Stdout(_));
        if !is_printed && (self.record(start) || self.call(start)?) {
            return Ok(());
        }
        let ends_stdout = |label| is_first && matches!(label, Label::Input | Label::Output | Label::Expected);
        match labelled(start) {
            Some(found) if !is_printed || ends_stdout(found.labels[0]) => self.labelled(found, start.at, is_first),
            _ => Ok(()),
        }
    }

    /// Skips an export's record of turns, and says whether one began here. Every export states who moves first, so only
    /// a case with `toMove` can have one.
    fn record(&mut self, start: Cursor<'a>) -> bool {
        let record = self.draft.values.to_move.and_then(|_| export::record(start, self.draft.has_record));
        let Some(end) = record else { return false };
        // The `1. ` before a turn belongs to the record too.
        let from = start.text[..start.at].trim_end_matches(|it: char| it.is_ascii_digit() || ". ".contains(it)).len();
        self.draft.spans.push(from..end.at);
        self.cursor = end;
        self.draft.has_record = true;
        true
    }

    /// Reads a call, and says whether one began here.
    fn call(&mut self, start: Cursor<'a>) -> Result<bool, ReadError> {
        let Some(call) = call::read(start).inspect_err(|_| self.is_certain = true)? else { return Ok(false) };
        self.cursor = call.after;
        self.is_certain = true;
        let has_no_values = self.reading.items.is_empty() && !self.draft.has_begun();
        match call.position {
            Some((knight, pawns)) => self.position(start.line, knight, pawns)?,
            None if self.draft.is_whole() || has_no_values => {}
            None => return Err(start.error(Cause::Computed)),
        }
        self.draft.expected = call.expected.or(self.draft.expected);
        self.draft.spans.push(call.from..call.after.at);
        Ok(true)
    }
}
