//! Words, and the values that they label.

use super::{After, Reader};
use crate::text::capture::call::Value;
use crate::text::capture::code::{Kind, Token};
use crate::text::capture::draft::Field;
use crate::text::capture::label::{self, Label, label, player};
use crate::text::capture::list::{List, bare_pawns, is_changed, pawns, written_pawns};
use crate::text::capture::value::{knight_square, numbers, whole};
use crate::text::error::{Cause, ReadError};

/// The longest type between a name and its `=`.
const MAX_TYPE_TOKENS: usize = 12;

impl<'a> Reader<'a> {
    pub(super) fn word(&mut self, word: Token<'a>) -> Result<(), ReadError> {
        // Go's assertions take `t` before the answer.
        if word.text == "t" {
            return Ok(());
        }
        self.after = After::Other;
        if is_changed(&self.tokens) {
            self.variables.set(word.text, Value::Computed);
            if label(word.text) == Some(Label::Pawns) && self.cases.draft.pawns.as_ref().is_some_and(Vec::is_empty) {
                return Err(ReadError::at(word.line, Cause::ComputedList));
            }
        }
        let is_given = matches!(word.text, "correct" | "right") && matches!(self.tokens.next.text, "output" | "answer");
        let Some(label) = label(word.text).or(is_given.then_some(Label::Expected)) else {
            self.other_word(word);
            return Ok(());
        };
        if label == Label::Expected && matches!(self.tokens.next.text, "output" | "answer") {
            self.tokens.take();
        }
        self.in_call |= matches!(label, Label::Call | Label::Assert);
        let is_whole_value = self.tokens.next.kind == Kind::Is;
        let is_variable = word.text == "answer" && word.starts_line && self.tokens.next.text == "=";
        let (assigned, line) = (self.assignment(), word.line);
        match label {
            Label::Kx if self.unpacks() => self.knight(line)?,
            Label::Kx => self.number(|draft| &mut draft.kx)?,
            Label::Ky if self.tokens.eat(Kind::Comma).is_some() => {
                self.is_reordered |= label::label(self.tokens.next.text) == Some(Label::Kx);
            }
            Label::Ky => self.number(|draft| &mut draft.ky)?,
            Label::Rows if assigned => self.number(|draft| &mut draft.rows)?,
            Label::Cols if assigned => self.number(|draft| &mut draft.cols)?,
            Label::Knight if assigned => self.knight(line)?,
            Label::Pawns => self.labelled_pawns(word, assigned, is_whole_value)?,
            Label::ToMove if assigned => {
                let player = player(Token { line, ..self.tokens.take() })?;
                self.cases.set(|draft| &mut draft.to_move, player, line)?;
            }
            // A solution starts its search with `answer = float('inf')`.
            Label::Output if is_variable && self.tokens.next.kind != Kind::Number => {}
            Label::Output | Label::Expected => {
                let is_beside_case = self.cases.is_on_line && self.cases.draft.is_complete();
                if is_beside_case && matches!(self.tokens.next.text, "is" | "was") {
                    self.tokens.take();
                }
                self.answers(label, assigned || word.starts_line || is_beside_case)?;
            }
            Label::Input | Label::Example => {
                let numbered = label == Label::Example
                    && !assigned
                    && !self.tokens.next.starts_line
                    && self.tokens.eat(Kind::Number).is_some();
                let heads = word.starts_line && word.depth == 0;
                if heads && (numbered || self.cases.draft.is_complete()) {
                    self.cases.finish()?;
                }
                self.after = After::Heading;
            }
            Label::Stdout if word.depth == 0 => self.skip_stdout(),
            Label::Call => self.call(line)?,
            Label::Assert => (self.after, self.assert_depth) = (After::Assert, word.depth),
            _ => {}
        }
        Ok(())
    }

    fn other_word(&mut self, word: Token<'a>) {
        let mut ahead = self.tokens;
        if word.text == "wrong" {
            // The Answer in "Wrong Answer" labels nothing.
            self.tokens.eat(Kind::Word);
        } else if word.text.starts_with("test") && ahead.eat(Kind::Number).is_some() && ahead.eat(Kind::Is).is_some() {
            (self.tokens, self.after) = (ahead, After::Heading);
        } else if word.text == "be" && self.in_call {
            self.after = After::Assert;
        } else if self.assignment() || self.tokens.next.text == "{" {
            self.variables.set(word.text, Value::read(&mut self.tokens));
        }
    }

    /// Takes the `=` or `:` after a name, and any `[2][2]` or `: [[Int]]` before an `=`.
    fn assignment(&mut self) -> bool {
        if !matches!(self.tokens.next.text, "=" | ":" | "=>" | "[" | "]") {
            return false;
        }
        let mut ahead = self.tokens;
        for _ in 0..MAX_TYPE_TOKENS {
            let token = ahead.next;
            match token.text {
                _ if token.starts_line || token.kind == Kind::Word => break,
                "=" => {
                    ahead.take();
                    self.tokens = ahead;
                    return true;
                }
                ":" | "[" | "]" | ";" => {}
                _ if token.kind == Kind::Number => {}
                _ => break,
            }
            ahead.take();
        }
        self.tokens.eat(Kind::Is).is_some()
    }

    /// Takes the `, ky =` of `kx, ky = 3, 4`.
    fn unpacks(&mut self) -> bool {
        let mut ahead = self.tokens;
        let unpacks = ahead.take().text == "," && ahead.take().text == "ky";
        ahead.eat(Kind::Close);
        while unpacks && ahead.eat(Kind::Is).is_some() {
            self.tokens = ahead;
        }
        unpacks && self.tokens.next.kind != Kind::Comma
    }

    fn knight(&mut self, line: usize) -> Result<(), ReadError> {
        self.tokens.eat(Kind::Open);
        match &numbers(&mut self.tokens)[..] {
            [] => Ok(()),
            numbers => self.cases.set_knight(knight_square(numbers, line)?, line),
        }
    }

    /// `is_whole_value` is false for `positions[0] = [1, 2]`, which sets one pawn.
    fn labelled_pawns(&mut self, word: Token<'a>, assigned: bool, is_whole_value: bool) -> Result<(), ReadError> {
        let list = if assigned { written_pawns(&mut self.tokens) } else { pawns(&mut self.tokens) };
        let list = list.or_else(|| if is_whole_value { self.bare_pawns() } else { None });
        if assigned || list.is_some() {
            let unwritten = || if is_whole_value { Value::unwritten(self.tokens) } else { Value::Computed };
            self.variables.set(word.text, list.clone().map_or_else(unwritten, Value::List));
        }
        if assigned && self.variables.is_computed(word) {
            self.cases.draft.computed_at = Some(word.line);
        }
        if self.in_call && self.tokens.next.kind == Kind::Close {
            self.after = After::Case;
        }
        let Some(list) = list else { return Ok(()) };
        let mut ahead = self.tokens;
        if list.is_ok()
            && word.depth == 0
            && ahead.eat(Kind::Comma).is_some()
            && ahead.next.text == "["
            && !ahead.next.starts_line
        {
            // The list was closed too early: `[[1,2]],[2,4]]`.
            return Err(ReadError::at(ahead.next.line, Cause::BrokenPawnList));
        }
        self.depth = word.depth;
        self.cases.set_pawns(list?, word.line)
    }

    /// Pawns without the outer bracket count only beside a knight: prose and tours list squares that way too.
    fn bare_pawns(&mut self) -> Option<List> {
        let mut ahead = self.tokens;
        let list = bare_pawns(&mut ahead)?;
        let (end, draft) = (ahead, &self.cases.draft);
        ahead.eat(Kind::Comma);
        let knight_follows = matches!(label(ahead.next.text), Some(Label::Kx | Label::Knight));
        (draft.kx.is_some() && draft.pawns.is_none() || knight_follows).then(|| {
            self.tokens = end;
            list
        })
    }

    fn number<T: TryFrom<i64>>(&mut self, field: Field<T>) -> Result<(), ReadError> {
        self.take_number().map_or(Ok(()), |number| self.cases.set(field, whole(number)?, number.line))
    }

    pub(super) fn take_number(&mut self) -> Option<Token<'a>> {
        let mut ahead = self.tokens;
        // A constraint such as `0 <= kx` may start the next line.
        let number = ahead.eat(Kind::Number).filter(|_| !matches!(ahead.next.text, "<=" | "<" | "≤"))?;
        self.tokens = ahead;
        Some(number)
    }

    /// A program can print anything, so nothing counts until the panel's next heading.
    fn skip_stdout(&mut self) {
        use Label::*;
        loop {
            let next = self.tokens.next;
            let is_heading = next.starts_line
                && next.kind == Kind::Word
                && (matches!(next.text, "testcase" | "测试用例" | "your")
                    || matches!(label(next.text), Some(Output | Expected | Input | Example)));
            if is_heading || next.kind == Kind::End {
                self.tokens.next.depth = 0;
                return;
            }
            self.tokens.take();
        }
    }
}
