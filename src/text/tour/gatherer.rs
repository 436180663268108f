//! Gathers rows that follow each other into blocks.

use super::block::{Block, Row};
use super::squares::Notation;
use crate::text::cell::{Cell, is_nothing};
use crate::text::error::{Cause, ReadError};
use crate::text::limits::check_numbers;
use crate::text::lines::Span;
use crate::text::spelling::is_spelling;
use crate::text::token::OPEN;
use crate::text::vocabulary::key;

/// Words that join the squares of a list, as in `from a1 to b3`, and so do not begin a new block.
const LINKS: [&str; 5] = ["from", "to", "then", "knight", "n"];
const MAX_TITLE_LENGTH: usize = 200;

#[derive(Default)]
pub struct Gatherer<'a> {
    pub blocks: Vec<Block<'a>>,
    /// Whether the last block may grow.
    pub is_open: bool,
    /// The words before the last row. The same words before the next, as in `Row 1:` and `Row 2:`, continue the block.
    row_prefix: String,
    /// The words on this line since the last row.
    pub words: String,
    /// Whether a bracket has opened a list of lists since the last row.
    pub has_opener: bool,
    /// Whether a break, such as an empty line, has come since the last row.
    pub is_apart: bool,
    /// The last line of words, unless a row has come since.
    title: &'a str,
    /// The beginning of the current line, in case it is a title.
    text: &'a str,
    /// Where the next row is in the text.
    pub span: Span,
    pub line: u32,
    has_round_bracket: bool,
    /// How many cells have been read, for the size limit.
    pub count: usize,
    pub has_words: bool,
}

impl<'a> Gatherer<'a> {
    pub fn begin_line(&mut self, text: &'a str, end: usize) {
        self.text = &text[..text.char_indices().nth(MAX_TITLE_LENGTH).map_or(text.len(), |(at, _)| at)];
        self.span = end - text.trim_start().len()..end;
        self.has_round_bracket = text.contains('(');
    }

    pub fn end_line(&mut self) {
        if !self.words.is_empty() && !self.has_opener {
            self.words.clear();
            self.take_title();
        }
    }

    pub fn take_title(&mut self) {
        self.close();
        self.title = self.text;
    }

    /// Whether a list of lists is open.
    pub fn is_within(&self) -> bool {
        self.has_opener || self.is_open && self.blocks.last().is_some_and(|last| last.is_enclosed)
    }

    /// Notes the words before a row.
    pub fn note(&mut self, text: &str) {
        for word in text.split(|it: char| !it.is_alphabetic()).filter(|word| !word.is_empty()) {
            self.has_words = true;
            let is_link = || LINKS.iter().any(|link| link.eq_ignore_ascii_case(word));
            if self.words.len() < MAX_TITLE_LENGTH && !is_spelling(word) && !is_nothing(word) && !is_link() {
                self.words += &key(word);
            }
        }
        // A colon after squares makes them a title, as in `From a1 to c2: a1 b3`.
        if text.trim() == ":" {
            self.close();
        }
    }

    /// Adds a row to the open block, or begins a block with it. For `spaced`, see `Row::spaced`.
    pub fn row(&mut self, notation: Notation, cells: Vec<Cell>, spaced: &'a str) -> Result<(), ReadError> {
        self.count += cells.len().max(2);
        check_numbers(self.count, self.line)?;
        let words = std::mem::take(&mut self.words);
        let is_enclosed = std::mem::take(&mut self.has_opener);
        let is_alike = |last: &Block| match [last.notation, notation] {
            [Notation::Pair, Notation::Numbers] => cells.len() == 2 || self.has_round_bracket,
            [Notation::Numbers, Notation::Pair] => last.rows[last.rows.len() - 1].cells.len() == 2,
            [one, other] => one == other,
        };
        let has_same_words = words == self.row_prefix;
        let goes_on = |last: &Block| last.is_enclosed || is_alike(last) && (words.is_empty() || has_same_words);
        if !(self.is_open && self.blocks.last().is_some_and(goes_on)) {
            self.close();
            let lead = self.text.split_once(':').map(|(lead, _)| lead);
            let title = lead.filter(|it| it.contains(char::is_alphabetic) && !it.contains(OPEN)).unwrap_or(self.title);
            self.blocks.push(Block { notation, is_enclosed, title, rows: Vec::with_capacity(1), error: None });
        }
        let block = self.blocks.last_mut().expect("a block is open");
        // In `Move 1: (0, 0) to (1, 2)` the words stand before the line's first square only.
        let shares_words = words.is_empty() && block.rows.last().is_some_and(|last| last.line == self.line);
        let is_apart = std::mem::take(&mut self.is_apart) || !has_same_words && !shares_words;
        block.rows.push(Row { cells, line: self.line, span: self.span.clone(), spaced, is_apart });
        if !shares_words {
            self.row_prefix = words;
        }
        self.is_open = true;
        self.title = "";
        Ok(())
    }

    /// Notes why the open block cannot be a whole tour, unless it has an error already.
    pub fn note_error(&mut self, cause: Cause) {
        if let Some(block) = self.blocks.last_mut().filter(|_| self.is_open) {
            block.error.get_or_insert_with(|| ReadError::at(self.line, cause).into());
        }
    }

    /// Ends the last block at a closing bracket.
    pub fn finish(&mut self) {
        self.is_open = false;
        self.has_opener = false;
    }

    /// Ends the last block without a closing bracket, which is an error if a bracket opened it.
    pub fn close(&mut self) {
        if let Some(block) = self.blocks.last_mut().filter(|last| self.is_open && last.is_enclosed) {
            let [_, line] = block.lines();
            block.error.get_or_insert_with(|| ReadError::at(line, Cause::UnclosedBracket).into());
        }
        self.is_open = false;
    }
}
