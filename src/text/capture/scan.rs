//! The state of a pass through running text, and the cases found so far. The loop that drives it is in `run`.

use super::draft::Draft;
use super::numbers::Numbers;
use super::standing::Standing;
use crate::Square;
use crate::text::case::Settings;
use crate::text::error::ReadError;
use crate::text::item::{Content, Item, Reading};
use crate::text::token::Cursor;
use crate::text::vocabulary::Label;

/// The part of a problem page or a judge's panel that the cursor is in.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Section {
    #[default]
    Open,
    /// Under an Explanation heading, where unlabelled numbers are prose.
    Explanation,
    /// Under a Stdout heading that began at this byte. A program's own printing is never read as a case.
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
    /// Whether a word has come before the cursor on its line.
    pub follows_word: bool,
    /// Whether a comment has begun before the cursor on its line.
    pub is_comment: bool,
    /// The line on which the draft last grew.
    pub last_line: u32,
    /// Whichever of `kx` and `ky` is first named without a value, as in a header. It gives the order of bare numbers.
    pub named_first: Option<Label>,
    /// Whether labels or a call have shown that the text is about the capture game.
    pub is_certain: bool,
}

pub type Step = Result<(), ReadError>;

impl<'a> Scan<'a> {
    pub fn new(text: &'a str) -> Scan<'a> {
        Scan { cursor: Cursor::new(text, 1), ..Scan::default() }
    }

    /// Begins a section at byte `at`. A Stdout section that ends there is set aside.
    pub fn enter(&mut self, section: Section, at: usize) {
        if let Section::Stdout(from) = std::mem::replace(&mut self.section, section) {
            self.reading.ledger.aside.push(from..at);
        }
    }

    /// Gives the draft a knight and its pawns at once, as a call or a row of numbers does.
    pub fn position(&mut self, line: u32, knight: Square, pawns: Vec<Square>) -> Step {
        if self.draft.has_begun() && !self.draft.is_whole() {
            // Half a position before a whole one is just a variable that no case uses.
            self.draft = Draft::default();
        }
        self.make_room(Label::Pawns, line)?;
        self.draft.values.set_knight(knight);
        self.draft.values.squares = Some(pawns);
        self.last_line = self.cursor.line;
        Ok(())
    }

    /// Prepares the draft to take a value on `line`. If it has that value already, its case ends and a new one begins.
    pub fn make_room(&mut self, label: Label, line: u32) -> Step {
        self.end_numbers()?;
        if self.draft.has(label) {
            self.end_case()?;
        }
        if !self.draft.has_begun() {
            // Settings on earlier lines are shared. Those on the case's own line are for that case alone.
            if self.last_line < line {
                self.share_settings();
            }
            self.draft.line = line;
            self.draft.is_comment = self.is_comment;
            self.draft.depth = self.standing.depth;
            self.draft.inherited = self.standing.settings();
        }
        self.enter(Section::Open, self.cursor.at);
        Ok(())
    }

    /// Makes the settings of a draft that has no position the defaults for the cases that follow.
    fn share_settings(&mut self) {
        let Draft { values, line, .. } = &mut self.draft;
        if values.settings() != Settings::default() {
            self.standing.set(*line, std::mem::take(values).settings());
        }
    }

    pub fn end_case(&mut self) -> Step {
        if !self.draft.has_begun() {
            self.share_settings();
            self.draft = Draft::default();
            return Ok(());
        }
        let mut draft = std::mem::take(&mut self.draft);
        self.reading.ledger.used.append(&mut draft.spans);
        self.reading.add(Item::new(draft.line, Content::Case(draft.finish()?)))
    }

    pub fn open_brace(&mut self) {
        if !self.draft.has_begun() {
            self.share_settings();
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
