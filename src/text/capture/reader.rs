//! One pass over the tokens. A value counts if a label names it, or if it is part of `number, number, list`.

use super::answer::{Remark, odd_output, output, total};
use super::call::{Value, Variables};
use super::code::{Kind, Token, Tokens};
use super::draft::{Cases, Field, set_output};
use super::label::{Label, label, player};
use super::list::{List, bare_pawns, is_changed, is_computed, is_operation, pawns, written_pawns};
use super::value::{knight_square, numbers, whole};
use super::{counted, header, unreadable};
use crate::text::error::{Cause, ReadError};

/// What came just before, punctuation aside.
#[derive(Clone, Copy, PartialEq, Eq)]
enum After {
    /// The start of the text, or a heading such as Input.
    Heading,
    /// The function's name.
    Call,
    /// The list of a case without labels.
    Case,
    /// A word such as `assertEquals`, or `==`.
    Assert,
    Other,
}

struct Reader<'a> {
    tokens: Tokens<'a>,
    cases: &'a mut Cases,
    after: After,
    /// The bracket depth of the draft's pawns.
    depth: usize,
    /// An answer in an assertion, and the assertion's depth. Its case may come later in the statement.
    asserted: Option<(i64, usize)>,
    /// Whether this line calls the function or asserts, so that `== 5` gives an answer.
    in_call: bool,
    /// The bracket depth of the last assertion word.
    assert_depth: usize,
    variables: Variables<'a>,
}

/// Adds the cases in a text that starts on this line.
pub fn read(text: &str, line: usize, cases: &mut Cases) -> Result<(), ReadError> {
    header::refuse_unknown(text, line)?;
    let mut reader = Reader {
        tokens: Tokens::new(text, line),
        cases,
        after: After::Heading,
        depth: 0,
        asserted: None,
        in_call: false,
        assert_depth: 0,
        variables: Variables::default(),
    };
    while reader.tokens.next.kind != Kind::End {
        reader.step()?;
    }
    reader.cases.finish()
}

impl<'a> Reader<'a> {
    fn step(&mut self) -> Result<(), ReadError> {
        let token = self.tokens.next;
        self.in_call &= !token.starts_line || token.kind == Kind::Close;
        self.cases.is_on_line &= !token.starts_line;
        if token.kind == Kind::Number {
            self.bare_numbers()?;
        } else if self.after == After::Case
            && token.starts_line
            && token.text == "["
            && pawns(&mut { self.tokens }).is_some()
        {
            return Err(unreadable(token.line, Cause::NoKnight));
        } else {
            self.tokens.take();
            match token.kind {
                Kind::Word => self.word(token)?,
                Kind::Equals if self.in_call => self.after = After::Assert,
                // A macro's name ends in `!`.
                Kind::Other if token.text == "!" => {}
                Kind::Other | Kind::Equals => self.after = After::Other,
                Kind::Close if token.text == "}" && token.depth < self.depth => self.end_object()?,
                _ => {}
            }
        }
        // A rule of `#` or `/` is one remark, not many.
        if token.kind != Kind::Other || token.text != self.tokens.next.text {
            self.remark();
        }
        self.end_statement();
        Ok(())
    }

    /// Takes the answers in a remark at the end of a case's line. An assertion's answer counts for more.
    fn remark(&mut self) {
        let draft = &mut self.cases.draft;
        if !(draft.is_complete() && (self.in_call || self.cases.is_on_line)) {
            return;
        }
        let Some(remark) = self.tokens.remark().and_then(|text| Remark::read(text, self.in_call)) else { return };
        // A bracket may start the next case.
        if !self.tokens.remark().is_some_and(|text| text.contains(['(', '[', '{'])) {
            self.tokens.skip_remark();
        }
        draft.output = draft.output.take().or(remark.output);
        draft.expected = draft.expected.or(remark.expected.filter(|_| self.asserted.is_none()));
    }

    /// In `{...}, {...}` the second object's answer must not go to the first.
    fn end_object(&mut self) -> Result<(), ReadError> {
        self.tokens.eat(Kind::Comma);
        if self.tokens.next.text == "{" { self.cases.finish() } else { Ok(()) }
    }

    fn end_statement(&mut self) {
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

    fn word(&mut self, word: Token<'a>) -> Result<(), ReadError> {
        // Go's assertions take `t` before the answer.
        if word.text == "t" {
            return Ok(());
        }
        self.after = After::Other;
        if is_changed(self.tokens) {
            self.variables.set(word.text, Value::Computed);
            if label(word.text) == Some(Label::Pawns) && self.cases.draft.pawns.as_ref().is_some_and(Vec::is_empty) {
                return Err(unreadable(word.line, Cause::ComputedList));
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

    fn call(&mut self, line: usize) -> Result<(), ReadError> {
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
            return Err(unreadable(line, Cause::ComputedList));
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

    /// Takes the `=` or `:` after a name, and any `[2][2]` or `: [[Int]]` before an `=`.
    fn assignment(&mut self) -> bool {
        let mut ahead = self.tokens;
        for _ in 0..12 {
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
            return Err(unreadable(ahead.next.line, Cause::BrokenPawnList));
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

    fn take_number(&mut self) -> Option<Token<'a>> {
        let mut ahead = self.tokens;
        // A constraint such as `0 <= kx` may start the next line.
        let number = ahead.eat(Kind::Number).filter(|_| !matches!(ahead.next.text, "<=" | "<" | "≤"))?;
        self.tokens = ahead;
        Some(number)
    }

    /// Reads the answer after a label, or one for each of the cases that were run together.
    fn answers(&mut self, label: Label, is_label: bool) -> Result<(), ReadError> {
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
            return Err(unreadable(answers[0].line, Cause::NoKnight));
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

    /// Numbers without a label: a knight, an asserted answer, standard input, or just prose.
    fn bare_numbers(&mut self) -> Result<(), ReadError> {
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
            _ if in_box && (stops || run.len() == 2) => Err(unreadable(line, Cause::NoPawns)),
            (After::Heading, [_, _]) if next.text == "[" => Err(unreadable(line, Cause::NoPawns)),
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
        let knight = knight_square(run, line)?;
        let draft = &self.cases.draft;
        if !(names_pawns && (draft.kx, draft.ky) == (Some(knight.row), Some(knight.col))) {
            self.cases.set_knight(knight, line)?;
        }
        if list.is_none() && is_call {
            if next.kind == Kind::Word && is_operation(self.tokens.beyond_next()) {
                return Err(unreadable(line, Cause::ComputedList));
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
