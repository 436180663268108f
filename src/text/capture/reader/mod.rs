//! One pass over the tokens. A value counts if a label names it, or if it is part of `number, number, list`.

mod answers;
mod arguments;
mod labelled;

use super::call::Variables;
use super::code::{Kind, Tokens};
use super::draft::Cases;
use super::header;
use super::list::pawns;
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
    /// Whether names have listed ky before kx, so that bare numbers may be in that order too.
    is_reordered: bool,
    variables: Variables<'a>,
    /// A line and a case, and how many remarks have begun there.
    marks: ((usize, usize), usize),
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
        is_reordered: false,
        variables: Variables::default(),
        marks: Default::default(),
    };
    while reader.tokens.next.kind != Kind::End {
        reader.step()?;
    }
    reader.cases.finish()
}

impl Reader<'_> {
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
            return Err(ReadError::at(token.line, Cause::NoKnight));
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
        if self.tokens.remark_onwards().is_some() && (token.kind != Kind::Other || token.text != self.tokens.next.text)
        {
            self.remark();
        }
        self.end_statement();
        Ok(())
    }

    /// In `{...}, {...}` the second object's answer must not go to the first.
    fn end_object(&mut self) -> Result<(), ReadError> {
        self.tokens.eat(Kind::Comma);
        if self.tokens.next.text == "{" { self.cases.finish() } else { Ok(()) }
    }
}
