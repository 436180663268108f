//! A pass through running text, and the cases that it has found. `run` moves it on.

use super::draft::Draft;
use super::numbers::Numbers;
use super::standing::Standing;
use crate::Square;
use crate::text::case::Settings;
use crate::text::error::ReadError;
use crate::text::item::{Content, Item, Reading};
use crate::text::token::Cursor;
use crate::text::vocabulary::Label;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Section {
    #[default]
    Open,
    /// Its numbers are no data.
    Explanation,
    /// A program printed it, from this place on, so nothing in it counts.
    Stdout(usize),
}

#[derive(Default)]
pub struct Scan<'a> {
    pub cursor: Cursor<'a>,
    pub reading: Reading,
    pub draft: Draft,
    pub standing: Standing,
    pub numbers: Numbers<'a>,
    pub section: Section,
    /// Whether a word, and whether a comment's sign, has come before the cursor on its line.
    pub follows_word: bool,
    pub is_comment: bool,
    /// The line on which the draft last grew.
    pub last_line: u32,
    /// The first of `kx` and `ky` that the text names without a value.
    pub named_first: Option<Label>,
    pub is_certain: bool,
}

pub type Step = Result<(), ReadError>;

impl<'a> Scan<'a> {
    pub fn new(text: &'a str) -> Scan<'a> {
        Scan { cursor: Cursor::new(text, 1), ..Scan::default() }
    }

    /// Begins a section at a place in the text.
    pub fn enter(&mut self, section: Section, at: usize) {
        if let Section::Stdout(from) = std::mem::replace(&mut self.section, section) {
            self.reading.ledger.aside.push(from..at);
        }
    }

    pub fn position(&mut self, line: u32, knight: Square, pawns: Vec<Square>) -> Step {
        if self.draft.has_begun() && !self.draft.is_whole() {
            // Variables that no case uses.
            self.draft = Draft::default();
        }
        self.make_room(Label::Pawns, line)?;
        self.draft.values.set_knight(knight);
        self.draft.values.squares = Some(pawns);
        self.last_line = self.cursor.line;
        Ok(())
    }

    /// Readies the draft for a value on a line.
    pub fn make_room(&mut self, label: Label, line: u32) -> Step {
        self.end_numbers()?;
        if self.draft.has(label) {
            self.end_case()?;
        }
        if !self.draft.has_begun() {
            // Settings on a case's own line are its own.
            if self.last_line < line {
                self.let_settings_stand();
            }
            self.draft.line = line;
            self.draft.is_comment = self.is_comment;
            self.draft.depth = self.standing.depth;
            self.draft.inherited = self.standing.settings();
        }
        self.enter(Section::Open, self.cursor.at);
        Ok(())
    }

    /// Takes the settings of a draft that has no position as those of all the cases that follow.
    fn let_settings_stand(&mut self) {
        let Draft { values, line, .. } = &mut self.draft;
        if values.settings() != Settings::default() {
            self.standing.set(*line, std::mem::take(values).settings());
        }
    }

    pub fn end_case(&mut self) -> Step {
        if !self.draft.has_begun() {
            self.let_settings_stand();
            self.draft = Draft::default();
            return Ok(());
        }
        let mut draft = std::mem::take(&mut self.draft);
        self.reading.ledger.used.append(&mut draft.spans);
        self.reading.add(Item::new(draft.line, Content::Case(draft.finish()?)))
    }

    pub fn open_brace(&mut self) {
        if !self.draft.has_begun() {
            self.let_settings_stand();
        }
        self.standing.open(self.reading.items.len() + usize::from(self.draft.has_begun()));
    }

    pub fn close_brace(&mut self) {
        let Some(scope) = self.standing.close() else { return };
        for item in self.reading.items.iter_mut().skip(scope.cases_before) {
            if let Content::Case(case) = &mut item.content {
                case.set_settings(case.settings().or(scope.trailing));
            }
        }
        self.draft.inherited = scope.trailing.or(self.draft.inherited);
    }
}
