//! Numbers, squares and lists of squares.

use super::token::{Kind, Token, Tokens};
use super::unreadable;
use crate::{Error, Square};

/// A whole number, with or without a type suffix or a fraction of zeros.
pub fn whole<T: TryFrom<i64>>(token: Token) -> Result<T, Error> {
    let text = token.text;
    let end = text.find(|c| !matches!(c, '0'..='9' | '-' | '+')).unwrap_or(text.len());
    let (digits, suffix) = text.split_at(end);
    let is_whole = matches!(
        suffix.trim_matches('_'),
        "" | "l" | "ll" | "u" | "n" | "i32" | "i64" | "u8" | "u32" | "usize" | ".0" | ".00"
    );
    digits.parse::<i64>().ok().filter(|_| is_whole).and_then(|n| n.try_into().ok()).ok_or_else(|| {
        // A number is ASCII, so it can be cut anywhere.
        let shown = if text.len() > 24 { [&text[..24], "…"].concat() } else { text.to_owned() };
        let fault = if is_whole { "is out of range" } else { "is not a plain whole number" };
        unreadable(token.line, &format!("{shown} {fault}. Write a small whole number."))
    })
}

/// The square of exactly two numbers, which stand for `piece` on `line`.
pub fn square(numbers: &[Token], piece: &str, line: usize) -> Result<Square, Error> {
    if let [row, col] = *numbers {
        return Ok(Square::new(whole(row)?, whole(col)?));
    }
    let count = numbers.len();
    Err(unreadable(line, &format!("{piece} needs 2 numbers, row and column, but has {count}.")))
}

/// Takes the numbers that come next, and the commas among and after them.
pub fn numbers<'a>(tokens: &mut Tokens<'a>) -> Vec<Token<'a>> {
    let mut numbers = Vec::new();
    while let Some(number) = tokens.eat(Kind::Number) {
        numbers.push(number);
        tokens.eat(Kind::Comma);
    }
    numbers
}

/// Takes a list of pawns, if one starts here. A broken list is an error only once a case claims it.
pub fn pawns(tokens: &mut Tokens) -> Option<Result<Vec<Square>, Error>> {
    let mut ahead = *tokens;
    ahead.eat(Kind::Open)?;
    // One more bracket may wrap the list: `np.array([[1, 2]])`.
    for _ in 0..2 {
        let mut inside = ahead;
        let is_list = inside.eat(Kind::Close).is_some() || {
            inside.eat(Kind::Open)?;
            let is_pawn = inside.next.kind == Kind::Number;
            numbers(&mut inside);
            // `[[3, 4, [[5, 5]]]]` is a list of cases.
            is_pawn && inside.next.kind != Kind::Open
        };
        if is_list {
            *tokens = ahead;
            return Some(rest_of_list(tokens));
        }
        ahead.eat(Kind::Open).filter(|_| tokens.next.text == "(")?;
    }
    None
}

fn rest_of_list(tokens: &mut Tokens) -> Result<Vec<Square>, Error> {
    let mut pawns = Vec::new();
    let mut line = tokens.next.line;
    while tokens.eat(Kind::Close).is_none() {
        line = tokens.eat(Kind::Open).ok_or_else(|| cut_short(line))?.line;
        let numbers = numbers(tokens);
        tokens.eat(Kind::Close).ok_or_else(|| cut_short(line))?;
        pawns.push(square(&numbers, "A pawn", line)?);
        tokens.eat(Kind::Comma);
    }
    Ok(pawns)
}

fn cut_short(line: usize) -> Error {
    unreadable(
        line,
        "The list of pawns is cut short, or holds something other than pairs of numbers. \
         Write it like [[1,2],[3,4]].",
    )
}
