//! The answers that a text gives for its cases.

use super::code::{Kind, Token, Tokens};
use super::label::{Label, label};
use super::value::{refusal, whole};
use crate::text::error::{Cause, ReadError};
use crate::text::markup::strip;

/// JavaScript's numbers are exact up to here.
const MAX_TOTAL: u64 = (1 << 53) - 1;
const MAX_ODD_LETTERS: usize = 24;

/// A total, or the start of what a program printed instead.
pub type Output = Result<i64, String>;

pub fn total(token: Token) -> Result<i64, ReadError> {
    let total: i64 = whole(token)?;
    if total.unsigned_abs() > MAX_TOTAL {
        return Err(refusal(token, |number| Cause::NumberOutOfRange { number }));
    }
    Ok(total)
}

pub fn output(text: &str) -> Output {
    let plain = strip(text);
    let mut tokens = Tokens::new(&plain, 1);
    let number = tokens.eat(Kind::Number).filter(|_| tokens.next.kind == Kind::End);
    number.and_then(|number| total(number).ok()).ok_or_else(|| text.chars().take(MAX_ODD_LETTERS).collect())
}

/// Whether a word that a program printed comes next, rather than prose or the next heading.
pub fn is_odd_output(mut tokens: Tokens) -> bool {
    let word = tokens.take();
    let stands_alone = tokens.next.starts_line && label(tokens.next.text) == Some(Label::Expected);
    let name = word.text.trim_start_matches(['-', '+']);
    matches!(name, "inf" | "infinity" | "∞" | "nan" | "null" | "none" | "nil" | "undefined")
        || word.kind == Kind::Word && label(word.text).is_none() && stands_alone
}

/// The answers in a remark after a case: `# 4`, `// expected 4, got 7`, `-> 4`.
#[derive(Default)]
pub struct Remark {
    pub output: Option<Output>,
    pub expected: Option<i64>,
}

impl Remark {
    /// None if the remark says anything else. A number alone is an answer only after a call or an arrow.
    pub fn read(text: &str, after_call: bool) -> Option<Remark> {
        let (mut tokens, mut remark) = (Tokens::new(text, 1), Remark::default());
        let is_arrow = !text.starts_with(['#', '/']);
        let mut meaning = (after_call || is_arrow).then_some(Label::Expected);
        let mut previous = None;
        loop {
            let token = tokens.take();
            let has_answer = remark.output.is_some() || remark.expected.is_some();
            let named = label(token.text);
            match (token.kind, token.text, named) {
                (Kind::End | Kind::Open, ..) => return has_answer.then_some(remark),
                (Kind::Number, ..) if meaning.take()? == Label::Output => remark.output = Some(output(token.text)),
                (Kind::Number, ..) => remark.expected = Some(total(token).ok()?),
                (.., Some(Label::Output)) if previous == Some(Label::Expected) => {}
                (.., Some(Label::Output | Label::Expected)) => meaning = named,
                (.., Some(Label::Assert))
                | (_, ">" | "=>" | "→" | "==" | "return" | "returns" | "print" | "prints" | "result" | "ans", _) => {
                    meaning = meaning.or((!has_answer).then_some(Label::Expected));
                }
                (Kind::Is | Kind::Comma, ..)
                | (_, "#" | "/" | "-" | "." | "be" | "is" | "but" | "move" | "moves", _) => {}
                _ => return None,
            }
            previous = named;
        }
    }
}
