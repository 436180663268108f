//! Values that have a label, such as `kx = 1`, and the headings of a judge's panel.

use super::scan::{Scan, Section, Step};
use crate::text::case::Settings;
use crate::text::error::Cause;
use crate::text::label::{Joint, Labelled, has_label};
use crate::text::lines::PAGE_BREAK;
use crate::text::literal::is_before_number;
use crate::text::token::{Cursor, Token};
use crate::text::values::{Values, fits};
use crate::text::vocabulary::Label;

const SETTINGS: [Label; 3] = [Label::Rows, Label::Cols, Label::ToMove];

impl<'a> Scan<'a> {
    /// Handles a label and what follows it. The label begins at byte `from`, and `is_first` says that it is the first
    /// word on its line.
    pub fn labelled(&mut self, found: Labelled<'a>, from: usize, is_first: bool) -> Step {
        let is_heading = found.is_heading(is_first);
        let Labelled { labels, joint, is_quoted, mut value } = found;
        match labels[0] {
            Label::Input if is_heading => {
                self.end_numbers()?;
                if !is_quoted && (self.draft.is_whole() || !self.draft.has_begun()) {
                    self.end_case()?;
                }
                self.enter(Section::Open, from);
                self.reading.ledger.used.push(from..value.at);
                self.cursor = value;
                self.follows_word = false;
            }
            Label::Explanation if is_heading => self.enter(Section::Explanation, from),
            Label::Stdout if is_heading => self.enter(Section::Stdout(from), from),
            // A comment such as `// Expected: 4` may be about the call above it or the one below, so it is skipped.
            Label::Output | Label::Expected if self.is_comment && self.draft.has_begun() && !self.draft.is_comment => {}
            label @ (Label::Output | Label::Expected) if is_heading || is_first || value.line == self.last_line => {
                self.output(label, from, value, is_heading)?;
            }
            label if joint.is_written() => {
                if SETTINGS.contains(&label) && !is_quoted && fits(label, value) && self.heads_next_case(value) {
                    self.end_case()?;
                }
                for label in labels {
                    self.value(label, from, joint, &mut value)?;
                    self.cursor = value;
                    value.eat(",");
                }
            }
            Label::Pawns if value.rest().starts_with('{') => {
                self.value(Label::Pawns, from, Joint::Equals, &mut value)?;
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

    /// Whether a setting between two cases belongs to the second. It must be on a later line than the first case, and
    /// also follow a gap or that case's answer, unless that case inherited settings too.
    fn heads_next_case(&self, value: Cursor) -> bool {
        let is_answered = self.draft.has(Label::Output) || self.draft.has(Label::Expected);
        let is_over = is_answered || self.draft.inherited != Settings::default();
        self.draft.is_whole() && value.line > self.last_line + u32::from(!is_over) && is_before_case(value)
    }

    /// Reads a label's value into the draft. An unfit value is an error in an assignment such as `kx = f()`, but is
    /// skipped after a colon, or after a word that prose uses too, such as `rows`.
    fn value(&mut self, label: Label, from: usize, joint: Joint, cursor: &mut Cursor<'a>) -> Step {
        let is_assigned = joint == Joint::Equals;
        let mut value = *cursor;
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
        let is_setting = SETTINGS.contains(&label);
        // In `{"cases": [{…}], "rows": 8}` the setting is for all the cases before it.
        let is_in_outer_object = self.draft.is_whole() && (1..self.draft.depth).contains(&self.standing.depth);
        if is_setting && is_in_outer_object && !is_assigned {
            let mut values = Values::default();
            values.take(label, &mut value)?;
            self.standing.set_trailing(values.settings());
        } else {
            self.make_room(label, cursor.line)?;
            self.is_certain |= matches!(label, Label::Kx | Label::Ky);
            self.draft.values.take(label, &mut value)?;
        }
        // `x, ky = 3, 4` gives ky the second number.
        if label == Label::Ky && !self.draft.has(Label::Kx) && is_assigned && is_before_number(value) {
            return Err(value.error(Cause::Computed));
        }
        // A setting counts as used even if its draft never becomes a case.
        let spans = if is_setting { &mut self.reading.ledger.used } else { &mut self.draft.spans };
        spans.push(from..value.at);
        self.is_certain |= self.draft.is_whole();
        *cursor = value;
        self.last_line = value.line;
        Ok(())
    }
}

/// Whether a case or a table follows. It looks only a little way ahead, so that time grows in line with the text.
fn is_before_case(cursor: Cursor) -> bool {
    let near: String = cursor.rest().chars().take(120).collect();
    near.contains("maxMoves(")
        || near.contains(PAGE_BREAK)
        || has_label(&near, &[Label::Kx, Label::Knight, Label::Pawns])
}

/// Whether code changes the variable whose name ends at the cursor, as in `kx += 1` or `positions.append(…)`.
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
