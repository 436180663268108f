//! One pass through running text, for labelled values, calls and bare data.

use super::bare::Numbers;
use super::draft::{Draft, player};
use super::{Answer, Cases, call};
use crate::Square;
use crate::text::MAX_NUMBERS;
use crate::text::clean::BREAKS;
use crate::text::error::{Cause, ReadError};
use crate::text::item::{Content, Reading};
use crate::text::label::{Joint, Label, Labelled, labelled};
use crate::text::literal::{is_worked_on, number, square, squares, starts_list, starts_pairs};
use crate::text::token::{Cursor, Token};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    Open,
    /// Its numbers are no data.
    Explanation,
    /// A program printed it, so nothing in it counts.
    Stdout,
}

struct Scan<'a> {
    cursor: Cursor<'a>,
    reading: Reading,
    draft: Draft,
    numbers: Numbers<'a>,
    section: Section,
    /// Whether a word has come before the cursor on its line.
    follows_word: bool,
    /// Whether the line is a comment, and whether the draft began in one.
    in_comment: [bool; 2],
    /// The line on which the draft last grew.
    last_line: u32,
    /// The first of `kx` and `ky` that the text names without a value.
    named_first: Option<Label>,
    is_certain: bool,
}

type Step = Result<(), ReadError>;

pub fn read(text: &str) -> Cases {
    let mut scan = Scan {
        cursor: Cursor::new(text, 1),
        reading: Reading::default(),
        draft: Draft::default(),
        numbers: Numbers::default(),
        section: Section::Open,
        follows_word: false,
        in_comment: [false; 2],
        last_line: 0,
        named_first: None,
        is_certain: false,
    };
    let done = scan.run();
    let is_certain = scan.is_certain || done.is_err() && !scan.reading.items.is_empty();
    Cases { reading: done.map(|()| scan.reading), is_certain }
}

impl<'a> Scan<'a> {
    fn run(&mut self) -> Step {
        loop {
            self.cursor.skip_spaces();
            let start = self.cursor;
            if !self.follows_word && self.section == Section::Open && self.bare()? {
                continue;
            }
            self.in_comment[0] |= start.is_at_comment() || !self.follows_word && start.rest().starts_with("* ");
            match self.cursor.take() {
                Token::End => return self.end_numbers().and_then(|()| self.end_case()),
                Token::LineEnd => (self.follows_word, self.in_comment[0]) = (false, false),
                Token::Word(_) => self.word(start)?,
                // The next object of a list.
                Token::Open('{') if self.draft.is_whole() && !start.text[..start.at].trim_end().ends_with(':') => {
                    self.end_case()?;
                }
                Token::Open(_) if self.section == Section::Open && starts_pairs(start) => {
                    self.skip_list();
                    self.reading.pass_over(start.line..=self.cursor.line);
                }
                _ => {}
            }
        }
    }

    fn skip_list(&mut self) {
        let mut depth = 1;
        while depth > 0 {
            match self.cursor.take() {
                Token::Open(_) => depth += 1,
                Token::Close(_) => depth -= 1,
                Token::End => return,
                _ => {}
            }
        }
    }

    fn word(&mut self, start: Cursor<'a>) -> Step {
        let is_first = !std::mem::replace(&mut self.follows_word, true);
        let found = labelled(start);
        if self.section == Section::Stdout {
            let is_heading = |it: &Labelled| matches!(it.labels[0], Label::Input | Label::Output | Label::Expected);
            return found.filter(|it| is_first && is_heading(it)).map_or(Ok(()), |it| self.labelled(it, is_first));
        }
        if let Some(call) = call::read(start).inspect_err(|_| self.is_certain = true)? {
            (self.cursor, self.is_certain) = (call.after, true);
            match call.position {
                Some((knight, pawns)) => self.position(start.line, knight, pawns)?,
                None if self.draft.is_whole() || self.reading.items.is_empty() && !self.draft.has_begun() => {}
                None => return Err(start.error(Cause::Computed)),
            }
            self.draft.expected = call.expected.or(self.draft.expected);
            return Ok(());
        }
        found.map_or(Ok(()), |it| self.labelled(it, is_first))
    }

    fn labelled(&mut self, found: Labelled<'a>, is_first: bool) -> Step {
        let Labelled { ref labels, joint, is_quoted, mut value } = found;
        let is_heading = joint.is_written() || is_first && joint == Joint::LineEnd;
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
            Label::Output | Label::Expected if self.in_comment == [true, false] && self.draft.has_begun() => {}
            label @ (Label::Output | Label::Expected) if is_heading || is_first || value.line == self.last_line => {
                self.answer(label, value, is_heading)?;
            }
            _ if joint.is_written() => {
                for (at, &label) in labels.iter().enumerate() {
                    if at > 0 {
                        value.eat(",");
                    }
                    self.value(label, joint, &mut value)?;
                }
                self.cursor = value;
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
        let (line, mut value) = (cursor.line, *cursor);
        value.skip_line_ends();
        value.eat_quote();
        let (is_number, is_list) = (matches!(value.peek(), Token::Number(_)), starts_list(value));
        let is_given = match label {
            Label::Kx | Label::Ky => is_number || joint == Joint::Equals,
            Label::Pawns => is_list || joint == Joint::Equals && !is_number,
            Label::Knight => square(&mut { value }).is_ok(),
            Label::Rows | Label::Cols => is_number,
            Label::ToMove => true,
            _ => false,
        };
        if !is_given {
            return Ok(());
        }
        self.make_room(label, line)?;
        self.is_certain |= matches!(label, Label::Kx | Label::Ky);
        let draft = &mut self.draft;
        match label {
            Label::Kx => draft.kx = Some(number(&mut value)?),
            Label::Ky => draft.ky = Some(number(&mut value)?),
            Label::Knight => (draft.kx, draft.ky) = square(&mut value).map(|it| (Some(it.row), Some(it.col)))?,
            Label::Pawns => draft.pawns = Some(squares(&mut value)?),
            Label::Rows => draft.rows = Some(number(&mut value)?),
            Label::Cols => draft.cols = Some(number(&mut value)?),
            _ => {
                let name = if let Token::Word(name) = value.take() { name } else { "" };
                draft.to_move = Some(player(name).map_err(|cause| value.error(cause))?);
            }
        }
        // `x, ky = 3, 4` gives ky the second number.
        if label == Label::Ky && draft.kx.is_none() && joint == Joint::Equals && is_before_number(value) {
            return Err(value.error(Cause::Computed));
        }
        self.is_certain |= draft.is_whole();
        (*cursor, self.last_line) = (value, value.line);
        Ok(())
    }

    fn answer(&mut self, label: Label, mut value: Cursor<'a>, is_heading: bool) -> Step {
        if is_heading {
            value.skip_line_ends();
        }
        value.eat_quote();
        let (start, token) = (value, value.take());
        let is_total = matches!(token, Token::Number(_)) && !is_worked_on(value);
        if !is_heading && !(is_total && (value.line == self.last_line || value.is_at_line_end())) {
            return Ok(());
        }
        self.end_numbers()?;
        if self.section == Section::Explanation && self.draft.has(label) {
            return Ok(());
        }
        self.section = Section::Open;
        if self.draft.has(label) {
            self.end_case()?;
        }
        match label {
            Label::Expected if is_total => self.draft.expected = Some(number(&mut { start })?),
            Label::Output if is_total => self.draft.output = Some(Answer::of(&start.rest()[..value.at - start.at])),
            Label::Output if labelled(start).is_some() => self.draft.output = Some(Answer::of("")),
            Label::Output => {
                let written = start.rest().split([BREAKS[0], BREAKS[1], ',', '}']).next();
                self.draft.output = Some(Answer::of(written.unwrap_or_default()));
            }
            _ => {}
        }
        if is_total {
            (self.cursor, self.last_line) = (value, value.line);
            self.earlier_answers(label)?;
        }
        Ok(())
    }

    /// An editor's plug-in lists the cases, and then their answers one a line, so the first that was read is not the draft's.
    fn earlier_answers(&mut self, label: Label) -> Step {
        let (mut ahead, mut end, mut totals) = (self.cursor, self.cursor, Vec::new());
        while ahead.take() == Token::LineEnd
            && let Ok(total) = number::<i64>(&mut ahead)
            && ahead.is_at_line_end()
        {
            totals.push(total);
            end = ahead;
        }
        ahead = end;
        ahead.skip_line_ends();
        let Some(from) = self.reading.items.len().checked_sub(totals.len()).filter(|_| !starts_list(ahead)) else {
            return Ok(());
        };
        let Some(own) = totals.pop() else { return Ok(()) };
        let first = match label {
            Label::Expected => self.draft.expected.replace(own).map(Answer::Total),
            _ => self.draft.output.replace(Answer::Total(own)),
        };
        for (item, answer) in
            self.reading.items[from..].iter_mut().zip(first.into_iter().chain(totals.into_iter().map(Answer::Total)))
        {
            match (&mut item.content, answer) {
                (Content::Case(case), Answer::Total(total)) if label == Label::Expected && case.expected.is_none() => {
                    case.expected = Some(total);
                }
                (Content::Case(case), answer) if label == Label::Output && case.output.is_none() => {
                    answer.give_to(case)
                }
                _ => return Err(self.cursor.error(Cause::NoPawns)),
            }
        }
        self.cursor = end;
        Ok(())
    }

    /// Reads a number or a list of pawns, if data begins at the cursor.
    fn bare(&mut self) -> Result<bool, ReadError> {
        let start = self.cursor;
        if let Token::Number(text) = start.peek() {
            self.cursor.take();
            self.numbers.all.push((start.line, text));
            if self.numbers.all.len() > MAX_NUMBERS {
                return Err(start.error(Cause::TooManyNumbers { limit: MAX_NUMBERS }));
            }
            self.cursor.skip_comment();
            self.numbers.has_marks |= matches!(self.cursor.peek(), Token::Mark(_) | Token::Close(_));
            if !is_data(self.cursor) {
                let kept = self.numbers.all.iter().rposition(|&(line, _)| line != start.line);
                self.numbers.all.truncate(kept.map_or(0, |last| last + 1));
                self.follows_word = true;
            }
            return Ok(true);
        }
        let has_numbers = (1..=3).contains(&self.numbers.all.len());
        if !starts_pairs(start) || !has_numbers && self.reading.items.is_empty() && !self.draft.is_whole() {
            return Ok(false);
        }
        let Some(lines) = self.numbers.lines() else {
            return if self.is_certain { Ok(false) } else { Err(start.error(Cause::NoKnight)) };
        };
        let (knight, pawns) = (self.numbers.knight()?, squares(&mut self.cursor)?);
        if self.named_first == Some(Label::Ky) {
            return Err(start.error(Cause::ColumnsSwapped));
        }
        self.numbers.all.clear();
        self.position(*lines.start(), knight, pawns)?;
        // A row's fourth value is its expected total, unless it begins the next case.
        let mut ahead = self.cursor;
        while matches!(ahead.peek(), Token::Mark(',' | ';' | '|' | '"' | '\'')) {
            ahead.take();
        }
        if let Ok(total) = number(&mut ahead)
            && !is_before_number(ahead)
        {
            (self.draft.expected, self.cursor) = (Some(total), ahead);
        }
        Ok(true)
    }

    fn position(&mut self, line: u32, knight: Square, pawns: Vec<Square>) -> Step {
        if self.draft.has_begun() && !self.draft.is_whole() {
            // Variables that no case uses.
            self.reading.pass_over(self.draft.line..=self.last_line);
            self.draft = Draft::default();
        }
        self.make_room(Label::Pawns, line)?;
        (self.draft.kx, self.draft.ky, self.draft.pawns) = (Some(knight.row), Some(knight.col), Some(pawns));
        self.last_line = self.cursor.line;
        Ok(())
    }

    fn make_room(&mut self, label: Label, line: u32) -> Step {
        self.end_numbers()?;
        if self.draft.has(label) {
            self.end_case()?;
        }
        if !self.draft.has_begun() {
            (self.draft.line, self.in_comment[1]) = (line, self.in_comment[0]);
        }
        self.section = Section::Open;
        Ok(())
    }

    /// Numbers that no list has followed are standard input, or the remains of a case.
    fn end_numbers(&mut self) -> Step {
        let numbers = std::mem::take(&mut self.numbers);
        let Some(lines) = numbers.lines() else { return Ok(()) };
        let cases = if self.is_certain { Vec::new() } else { numbers.standard_input()? };
        if cases.is_empty() && !self.is_certain && self.draft.is_whole() && numbers.all.len() == 2 {
            self.end_case()?;
            return Err(ReadError::at(*lines.start(), Cause::NoPawns));
        }
        if cases.is_empty() {
            self.reading.pass_over(lines);
        }
        cases.into_iter().try_for_each(|(line, case)| self.position(line, case.knight, case.pawns))
    }

    fn end_case(&mut self) -> Step {
        let draft = std::mem::take(&mut self.draft);
        if draft.has_begun() { self.reading.add(draft.line, None, Content::Case(draft.finish()?)) } else { Ok(()) }
    }
}

/// Whether a line goes on as data after a number, and not as a sentence.
fn is_data(mut cursor: Cursor) -> bool {
    while matches!(cursor.peek(), Token::Mark(',' | ';' | '|' | '"' | '\'')) {
        cursor.take();
    }
    starts_list(cursor)
        || matches!(cursor.peek(), Token::Number(_) | Token::Close(_) | Token::LineEnd | Token::End)
        || cursor.is_at_comment()
}

fn is_before_number(mut cursor: Cursor) -> bool {
    cursor.eat(",");
    matches!(cursor.peek(), Token::Number(_))
}

/// Whether code changes the variable whose name ends here.
fn is_changed(mut cursor: Cursor) -> bool {
    if cursor.rest().starts_with('.') {
        return matches!([cursor.take(), cursor.take(), cursor.take()], [_, Token::Word(word), Token::Open('(')] if !matches!(word, "size" | "len" | "clone"));
    }
    for _ in 0..2 {
        if cursor.rest().starts_with('[') {
            (0..3).for_each(|_| _ = cursor.take());
        }
    }
    ["+=", "-=", "*=", "/=", "++", "--", "<<", "= "].iter().any(|sign| cursor.ahead().starts_with(sign))
}
