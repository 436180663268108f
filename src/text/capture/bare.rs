//! Numbers without labels: LeetCode's test-case box, a row, or standard input.

use super::numbers::Numbers;
use super::scan::{Scan, Step};
use super::standard_input;
use crate::text::error::{Cause, ReadError};
use crate::text::limits::check_numbers;
use crate::text::literal::{is_before_number, number, squares, starts_list, starts_pairs};
use crate::text::token::{Cursor, Token};
use crate::text::vocabulary::Label;

impl<'a> Scan<'a> {
    /// Reads an unlabelled number or list of pawns, and says whether one began at the cursor.
    pub fn bare(&mut self) -> Result<bool, ReadError> {
        let start = self.cursor;
        if let Token::Number(text) = start.peek() {
            return self.number(text).map(|()| true);
        }
        let count = self.numbers.texts.len();
        let may_be_pawns = (1..=3).contains(&count) || !self.reading.items.is_empty() || self.draft.is_whole();
        if !may_be_pawns || !starts_pairs(start) || count == 0 && self.is_certain {
            return Ok(false);
        }
        let line = *self.numbers.lines.first().ok_or(start.error(Cause::NoKnight))?;
        let from = self.numbers.span.start;
        let [row, col] = std::mem::take(&mut self.numbers).values()?[..] else {
            return Err(ReadError::at(line, Cause::KnightNotAPair { count }));
        };
        let pawns = squares(&mut self.cursor)?;
        if self.named_first == Some(Label::Ky) {
            return Err(start.error(Cause::ColumnsSwapped));
        }
        self.position(line, [row, col].into(), pawns)?;
        // A row's fourth value is its expected total, unless it begins the next case.
        let mut ahead = past_separators(self.cursor);
        if let Ok(total) = number(&mut ahead)
            && !is_before_number(ahead)
        {
            self.draft.expected = Some(total);
            self.cursor = ahead;
        }
        self.draft.spans.push(from..self.cursor.at);
        Ok(true)
    }

    /// Keeps a number until it is known whether a list of pawns follows.
    fn number(&mut self, text: &'a str) -> Step {
        let Numbers { texts, lines, span, has_marks } = &mut self.numbers;
        let Cursor { line, at, .. } = self.cursor;
        if texts.is_empty() {
            span.start = at;
        }
        texts.push(text);
        lines.push(line);
        self.cursor.take();
        self.cursor.skip_comment();
        *has_marks |= matches!(self.cursor.peek(), Token::Mark(_) | Token::Close(_));
        let next = past_separators(self.cursor);
        let is_data = starts_list(next) || next.is_at_comment();
        // A word or a mark after the number makes the line a sentence, so all of its numbers are dropped.
        if !is_data && matches!(next.peek(), Token::Word(_) | Token::Mark(_)) {
            lines.truncate(lines.partition_point(|&it| it < line));
            texts.truncate(lines.len());
            self.follows_word = true;
        } else {
            span.end = at + text.len();
        }
        check_numbers(texts.len(), line)
    }

    /// Settles the waiting numbers, which no list of pawns followed. They may be standard input, or a knight whose
    /// pawns are missing.
    pub fn end_numbers(&mut self) -> Step {
        let numbers = std::mem::take(&mut self.numbers);
        let Some(&first) = numbers.lines.first() else { return Ok(()) };
        let cases = match numbers.values() {
            Ok(values) if !self.is_certain && !numbers.has_marks => standard_input::read(&values, &numbers.lines)?,
            _ => Vec::new(),
        };
        if !self.is_certain && self.draft.is_whole() && numbers.texts.len() == 2 {
            self.end_case()?;
            return Err(ReadError::at(first, Cause::NoPawns));
        }
        if !cases.is_empty() {
            self.reading.ledger.used.push(numbers.span);
        }
        cases.into_iter().try_for_each(|(line, case)| self.position(line, case.knight, case.pawns))
    }
}

fn past_separators(mut cursor: Cursor) -> Cursor {
    while cursor.eat_any(&[",", ";", "|"]) || cursor.eat_quote() {}
    cursor
}
