//! `kx, ky, pawns` in that order, in a call or bare, and other numbers without a label.

use super::{After, Reader};
use crate::text::capture::answer::total;
use crate::text::capture::code::{Kind, Token};
use crate::text::capture::counted;
use crate::text::capture::label::{Label, label};
use crate::text::capture::list::{bare_pawns, is_computed, is_operation, pawns, written_pawns};
use crate::text::capture::value::{knight_square, numbers};
use crate::text::error::{Cause, ReadError};

impl Reader<'_> {
    pub(super) fn call(&mut self, line: usize) -> Result<(), ReadError> {
        self.after = After::Call;
        let (mut ahead, depth) = (self.tokens, self.tokens.next.depth);
        // In `maxMoves(kx, ky, positions)` the declarations have made the case.
        let (mut names, mut is_operated_on) = (ahead, false);
        let is_declared = self.cases.draft.is_complete()
            && [Label::Kx, Label::Ky, Label::Pawns].into_iter().all(|name| {
                names.take();
                let word = names.next;
                let is_changed = name == Label::Pawns && self.variables.is_computed(word);
                is_operated_on = is_operation(names.beyond_next());
                label(names.take().text) == Some(name) && !is_changed
            });
        if is_declared && is_operated_on {
            return Err(ReadError::at(line, Cause::ComputedList));
        }
        if is_declared {
            return Ok(());
        }
        let Some(arguments) = self.variables.arguments(&mut ahead, self.cases) else { return Ok(()) };
        let (knight, pawns) = arguments?;
        self.cases.set_called(knight, pawns, line)?;
        self.tokens = ahead;
        // C passes the list's sizes too, and they are no answer.
        while self.tokens.next.depth >= depth && !self.tokens.next.starts_line && self.tokens.next.kind != Kind::End {
            self.tokens.take();
        }
        (self.after, self.depth) = (After::Case, depth);
        Ok(())
    }

    /// Numbers without a label: a knight, an asserted answer, standard input, or just prose.
    pub(super) fn bare_numbers(&mut self) -> Result<(), ReadError> {
        let after = std::mem::replace(&mut self.after, After::Other);
        let first = self.tokens.next;
        let mut run = &numbers(&mut self.tokens)[..];
        let next = self.tokens.next;
        if run.len() > 2 && !first.starts_line && run[1].starts_line && matches!(after, After::Other | After::Case) {
            // The first number ends a title, or a table's row.
            if let (After::Case, Ok(answer)) = (after, total(first)) {
                self.cases.draft.expected.get_or_insert(answer);
            }
            run = &run[1..];
        }
        let line = run[0].line;
        if self.arguments(run, after)? {
            return Ok(());
        }
        // A doctest gives the answer on the line after the call.
        let is_result = self.depth > 0 && run.len() == 1;
        let in_box = after == After::Case && first.depth == 0 && run[0].starts_line && !is_result;
        let stops = next.kind == Kind::End || next.kind == Kind::Open;
        match (after, run) {
            _ if in_box && (stops || run.len() == 2) => Err(ReadError::at(line, Cause::NoPawns)),
            (After::Heading, [_, _]) if next.text == "[" => Err(ReadError::at(line, Cause::NoPawns)),
            (After::Heading, _) if first.depth == 0 => counted::read(run, self.cases),
            (After::Case | After::Assert, &[answer]) if !in_box => {
                // A number in prose is no reason to refuse the text.
                if let Ok(answer) = total(answer) {
                    let follows = after == After::Case || next.kind == Kind::Close;
                    if follows && self.cases.draft.is_complete() {
                        self.cases.draft.expected.get_or_insert(answer);
                    } else {
                        self.asserted.get_or_insert((answer, self.assert_depth));
                    }
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// Reads `kx, ky, pawns` if the numbers begin that. Named pawns are left to their label.
    fn arguments(&mut self, run: &[Token], after: After) -> Result<bool, ReadError> {
        let (Token { line, depth, .. }, next) = (run[0], self.tokens.next);
        let is_call = after == After::Call && depth > 0;
        // One number before a list is half a knight, unless it may be a tour's title or size.
        if run.len() == 1 && matches!(after, After::Other | After::Heading) {
            return Ok(false);
        }
        let is_argument = run.len() == 2 && depth > 0;
        let list = if is_argument { written_pawns(&mut self.tokens) } else { pawns(&mut self.tokens) };
        let in_box = after != After::Other && run.len() == 2 && next.starts_line && run[1].starts_line;
        let list =
            list.or_else(|| if (is_call || in_box) && next.text == "[" { bare_pawns(&mut self.tokens) } else { None });
        let names_pawns = run.len() == 2 && label(next.text) == Some(Label::Pawns);
        if list.is_none() && !is_call && !names_pawns {
            return Ok(false);
        }
        if self.is_reordered && !is_call {
            return Err(ReadError::at(line, Cause::NoKnight));
        }
        let knight = knight_square(run, line)?;
        let draft = &self.cases.draft;
        if !(names_pawns && (draft.kx, draft.ky) == (Some(knight.row), Some(knight.col))) {
            self.cases.set_knight(knight, line)?;
        }
        if list.is_none() && is_call {
            if next.kind == Kind::Word && is_operation(self.tokens.beyond_next()) {
                return Err(ReadError::at(line, Cause::ComputedList));
            }
            let is_name = matches!(self.tokens.beyond_next().bytes().next(), None | Some(b')' | b','));
            if is_computed(self.tokens) && !is_name {
                self.cases.draft.computed_at = Some(line);
            }
        }
        if let Some(list) = list {
            self.cases.set_pawns(list?, line)?;
            (self.after, self.depth, self.in_call) = (After::Case, depth, true);
        }
        Ok(true)
    }
}
