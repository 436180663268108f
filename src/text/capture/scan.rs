//! One pass through running text, for labelled values and calls. `bare` reads its data, and `answer` its answers.

use super::bare::Numbers;
use super::draft::Draft;
use super::{Cases, call};
use crate::Square;
use crate::text::error::{Cause, ReadError};
use crate::text::item::{Content, Reading};
use crate::text::label::{Joint, Label, Labelled, has_label, labelled};
use crate::text::literal::{is_before_number, starts_pairs};
use crate::text::token::{Cursor, Token};
use crate::text::values::fits;

const SETTINGS: [Label; 3] = [Label::Rows, Label::Cols, Label::ToMove];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Section {
    #[default]
    Open,
    /// Its numbers are no data.
    Explanation,
    /// A program printed it, so nothing in it counts.
    Stdout,
}

#[derive(Default)]
pub struct Scan<'a> {
    pub cursor: Cursor<'a>,
    pub reading: Reading,
    pub draft: Draft,
    pub numbers: Numbers<'a>,
    pub section: Section,
    /// Whether a word, and whether a comment's sign, has come before the cursor on its line.
    pub follows_word: bool,
    is_comment: bool,
    /// The line on which the draft last grew.
    pub last_line: u32,
    /// The first of `kx` and `ky` that the text names without a value.
    pub named_first: Option<Label>,
    pub is_certain: bool,
    loose_setting: Option<u32>,
}

pub type Step = Result<(), ReadError>;

pub fn read(text: &str) -> Cases {
    let mut scan = Scan { cursor: Cursor::new(text, 1), ..Scan::default() };
    let done = scan.run();
    let is_certain = scan.is_certain || done.is_err() && !scan.reading.items.is_empty();
    Cases { reading: done.map(|()| scan.reading), is_certain, loose_setting: scan.loose_setting }
}

impl<'a> Scan<'a> {
    fn run(&mut self) -> Step {
        loop {
            self.cursor.skip_spaces();
            let start = self.cursor;
            if !self.follows_word && self.section == Section::Open && self.bare()? {
                continue;
            }
            self.is_comment |= start.is_at_comment() || !self.follows_word && start.rest().starts_with("* ");
            match self.cursor.take() {
                Token::End => return self.end_numbers().and_then(|()| self.end_case()),
                Token::LineEnd => (self.follows_word, self.is_comment) = (false, false),
                Token::Word(_) => self.word(start)?,
                // The next object of a list.
                Token::Open('{') if self.draft.is_whole() && !start.text[..start.at].trim_end().ends_with(':') => {
                    self.end_case()?;
                }
                Token::Open(_) if self.section == Section::Open && starts_pairs(start) => {
                    self.cursor.skip_to_close();
                    self.reading.pass_over(start.line..=self.cursor.line);
                }
                _ => {}
            }
        }
    }

    fn word(&mut self, start: Cursor<'a>) -> Step {
        let is_first = !std::mem::replace(&mut self.follows_word, true);
        if self.section != Section::Stdout && self.call(start)? {
            return Ok(());
        }
        let ends_stdout = |label| is_first && matches!(label, Label::Input | Label::Output | Label::Expected);
        match labelled(start) {
            Some(found) if self.section != Section::Stdout || ends_stdout(found.labels[0]) => {
                self.labelled(found, is_first)?;
            }
            None if is_first && self.section == Section::Open && is_name_and_number(start) => {
                self.reading.pass_over(start.line..=start.line);
            }
            _ => {}
        }
        Ok(())
    }

    /// Reads a call, if one begins here.
    fn call(&mut self, start: Cursor<'a>) -> Result<bool, ReadError> {
        let Some(call) = call::read(start).inspect_err(|_| self.is_certain = true)? else { return Ok(false) };
        (self.cursor, self.is_certain) = (call.after, true);
        let has_no_values = self.reading.items.is_empty() && !self.draft.has_begun();
        match call.position {
            Some((knight, pawns)) => self.position(start.line, knight, pawns)?,
            None if self.draft.is_whole() || has_no_values => {}
            None => return Err(start.error(Cause::Computed)),
        }
        self.draft.expected = call.expected.or(self.draft.expected);
        Ok(true)
    }

    fn labelled(&mut self, found: Labelled<'a>, is_first: bool) -> Step {
        let is_heading = found.is_heading(is_first);
        let Labelled { labels, joint, is_quoted, mut value } = found;
        match labels[0] {
            Label::Input if is_heading => {
                self.end_numbers()?;
                if !is_quoted && (self.draft.is_whole() || !self.draft.has_begun()) {
                    self.end_case()?;
                }
                (self.cursor, self.section, self.follows_word) = (value, Section::Open, false);
            }
            Label::Explanation if is_heading => self.section = Section::Explanation,
            Label::Stdout if is_heading => self.section = Section::Stdout,
            // A remark may be about the call before it or the one after.
            Label::Output | Label::Expected if self.is_comment && self.draft.has_begun() && !self.draft.is_comment => {}
            label @ (Label::Output | Label::Expected) if is_heading || is_first || value.line == self.last_line => {
                self.answer(label, value, is_heading)?;
            }
            label if joint.is_written() => {
                // A setting that stands apart from one case heads the next.
                let is_apart = !is_quoted && self.draft.is_whole() && value.line > self.last_line + 1;
                if SETTINGS.contains(&label) && is_apart && fits(label, value) && is_before_case(value) {
                    self.end_case()?;
                }
                for label in labels {
                    self.value(label, joint, &mut value)?;
                    self.cursor = value;
                    value.eat(",");
                }
            }
            Label::Pawns if value.rest().starts_with('{') => {
                self.value(Label::Pawns, Joint::Equals, &mut value)?;
                self.cursor = value;
            }
            label @ (Label::Kx | Label::Ky | Label::Pawns) => {
                if self.draft.has(label) && self.section == Section::Open && is_changed(value) {
                    return Err(value.error(Cause::Computed));
                }
                self.named_first = self.named_first.or(Some(label).filter(|&it| it != Label::Pawns));
            }
            _ => {}
        }
        Ok(())
    }

    /// After a colon, or a word that prose uses too, what is no value is passed over.
    fn value(&mut self, label: Label, joint: Joint, cursor: &mut Cursor<'a>) -> Step {
        let (is_assigned, mut value) = (joint == Joint::Equals, *cursor);
        value.skip_line_ends();
        let is_given = match label {
            Label::Kx | Label::Ky => fits(label, value) || is_assigned,
            Label::Pawns => fits(label, value) || is_assigned && !value.is_at_number(),
            Label::Knight | Label::Rows | Label::Cols | Label::ToMove => fits(label, value),
            _ => false,
        };
        if !is_given {
            return Ok(());
        }
        self.make_room(label, cursor.line)?;
        self.is_certain |= matches!(label, Label::Kx | Label::Ky);
        self.draft.values.take(label, &mut value)?;
        // `x, ky = 3, 4` gives ky the second number.
        if label == Label::Ky && !self.draft.has(Label::Kx) && is_assigned && is_before_number(value) {
            return Err(value.error(Cause::Computed));
        }
        self.is_certain |= self.draft.is_whole();
        (*cursor, self.last_line) = (value, value.line);
        Ok(())
    }

    pub fn position(&mut self, line: u32, knight: Square, pawns: Vec<Square>) -> Step {
        if self.draft.has_begun() && !self.draft.is_whole() {
            // Variables that no case uses.
            self.reading.pass_over(self.draft.line..=self.last_line);
            self.draft = Draft::default();
        }
        self.make_room(Label::Pawns, line)?;
        self.draft.values.set_knight(knight);
        (self.draft.values.squares, self.last_line) = (Some(pawns), self.cursor.line);
        Ok(())
    }

    fn make_room(&mut self, label: Label, line: u32) -> Step {
        self.end_numbers()?;
        if self.draft.has(label) {
            self.end_case()?;
        }
        if !self.draft.has_begun() {
            (self.draft.line, self.draft.is_comment) = (line, self.is_comment);
        }
        self.section = Section::Open;
        Ok(())
    }

    pub fn end_case(&mut self) -> Step {
        let draft = std::mem::take(&mut self.draft);
        if draft.has_begun() {
            return self.reading.add(draft.line, None, Content::Case(draft.finish()?));
        }
        if SETTINGS.into_iter().any(|label| draft.has(label)) {
            self.loose_setting.get_or_insert(draft.line);
        }
        if draft.has(Label::Output) {
            self.reading.pass_over(self.last_line..=self.last_line);
        }
        Ok(())
    }
}

/// It looks only a little way ahead, so that time grows in line with the text.
fn is_before_case(cursor: Cursor) -> bool {
    let near: String = cursor.rest().chars().take(120).collect();
    near.contains("maxMoves(") || has_label(&near, &[Label::Kx, Label::Knight, Label::Pawns])
}

/// `Ann: 12` may be an answer, though nothing says so. The page's own list of moves ends in `Total: 12`.
fn is_name_and_number(line: Cursor) -> bool {
    let parts = line.glimpse().split_once([':', ',', ';', '\t']);
    parts.is_some_and(|(name, number)| name != "Total" && number.trim().parse::<u32>().is_ok())
}

/// Whether code changes the variable whose name ends here.
fn is_changed(mut cursor: Cursor) -> bool {
    if cursor.rest().starts_with('.') {
        let [_, Token::Word(method), Token::Open('(')] = cursor.take_several() else { return false };
        return !matches!(method, "size" | "len" | "clone");
    }
    for _ in 0..2 {
        if cursor.rest().starts_with('[') {
            cursor.take_several::<3>();
        }
    }
    cursor.eat_any(&["+=", "-=", "*=", "/=", "++", "--", "<<", "= "])
}
