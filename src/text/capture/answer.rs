//! The answers that a text gives for its cases.

use super::code::{Kind, Token, Tokens};
use super::label::{Label, label};
use super::value::{refusal, whole};
use crate::text::error::{Cause, ReadError};
use crate::text::markup::strip;

/// JavaScript's numbers are exact up to here.
const MAX_TOTAL: u64 = (1 << 53) - 1;
const MAX_ODD_LETTERS: usize = 24;
const MAX_ODD_BYTES: usize = 40;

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
    let bare = ["moves", "move", "步"].iter().find_map(|unit| plain.trim_end().strip_suffix(unit));
    let mut tokens = Tokens::new(bare.unwrap_or(&plain), 1);
    let number = tokens.eat(Kind::Number).filter(|_| tokens.next.kind == Kind::End);
    number.and_then(|number| total(number).ok()).ok_or_else(|| text.chars().take(MAX_ODD_LETTERS).collect())
}

/// Takes what a program printed instead of a total, but neither prose nor the next heading.
pub fn odd_output(tokens: &mut Tokens) -> Option<Output> {
    let (word, rest) = (tokens.next, tokens.rest());
    let end = rest.bytes().chain([b' ']).take(MAX_ODD_BYTES).position(|byte| b" \t\n\r,;]}".contains(&byte));
    let printed = &rest[..end.unwrap_or(0)];
    let printed = printed.trim_end_matches(|end| "\"'`*.".contains(end) || end == ')' && !printed.contains('('));
    let mut ahead = *tokens;
    ahead.take();
    let stands_alone = ahead.next.starts_line && label(ahead.next.text) == Some(Label::Expected);
    let mut names = printed.split(|letter: char| !(letter.is_alphanumeric() || matches!(letter, '_' | '∞')));
    let is_odd = !matches!(word.kind, Kind::Number | Kind::Open | Kind::Close | Kind::Comma)
        && label(word.text).is_none()
        && (names.any(is_no_total) || word.kind == Kind::Word && stands_alone);
    is_odd.then(|| {
        let printed = if printed.is_empty() { word.text } else { printed };
        tokens.skip(printed.len());
        output(printed)
    })
}

fn is_no_total(name: &str) -> bool {
    matches!(name, "inf" | "∞" | "nan" | "null" | "none" | "nil" | "undefined" | "maxsize" | "maxint" | "minint")
        || ["infinity", "max_value", "min_value", "int_max", "int_min"].iter().any(|end| name.ends_with(end))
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

#[cfg(test)]
mod tests {
    use crate::text::read_capture_cases;

    fn odd_output(answer: &str) -> Option<String> {
        read_capture_cases(&format!("kx = 1, ky = 1, positions = [[0,0]]\n{answer}")).unwrap().remove(0).odd_output
    }

    #[test]
    fn keeps_an_output_that_is_no_total() {
        for odd in ["inf", "-inf", "∞", "null", "float('inf')", "-float(\"inf\")", "math.inf", "int_max"] {
            assert_eq!(odd_output(&format!("Output: {odd}")).as_deref(), Some(odd));
            assert_eq!(odd_output(&format!("Output: {odd}, Expected: 4")).as_deref(), Some(odd));
        }
        assert_eq!(odd_output("answer = float('inf')"), None);
    }
}
