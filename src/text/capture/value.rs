//! Numbers, squares and lists of squares.

use super::code::{Kind, Token, Tokens};
use super::unreadable;
use crate::Square;
use crate::text::error::{Cause, ReadError};

/// A whole number, with or without a type suffix or a fraction of zeros.
pub fn whole<T: TryFrom<i64>>(token: Token) -> Result<T, ReadError> {
    let text = token.text;
    let end = text.find(|c| !matches!(c, '0'..='9' | '-' | '+')).unwrap_or(text.len());
    let (digits, suffix) = text.split_at(end);
    let is_whole = matches!(
        suffix.trim_matches('_'),
        "" | "l" | "ll" | "u" | "n" | "i32" | "i64" | "u8" | "u32" | "usize" | ".0" | ".00"
    );
    digits.parse::<i64>().ok().filter(|_| is_whole).and_then(|n| n.try_into().ok()).ok_or_else(|| {
        // A number is ASCII, so it can be cut anywhere.
        let number = if text.len() > 24 { [&text[..24], "…"].concat() } else { text.to_owned() };
        let cause = if is_whole { Cause::NumberOutOfRange { number } } else { Cause::NumberNotWhole { number } };
        unreadable(token.line, cause)
    })
}

pub fn knight_square(numbers: &[Token], line: usize) -> Result<Square, ReadError> {
    square(numbers, line, Cause::KnightNotAPair { count: numbers.len() })
}

pub fn pawn_square(numbers: &[Token], line: usize) -> Result<Square, ReadError> {
    square(numbers, line, Cause::PawnNotAPair { count: numbers.len() })
}

fn square(numbers: &[Token], line: usize, not_a_pair: Cause) -> Result<Square, ReadError> {
    let [row, col] = *numbers else { return Err(unreadable(line, not_a_pair)) };
    Ok(Square::new(whole(row)?, whole(col)?))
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
pub fn pawns(tokens: &mut Tokens) -> Option<Result<Vec<Square>, ReadError>> {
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

fn rest_of_list(tokens: &mut Tokens) -> Result<Vec<Square>, ReadError> {
    let mut pawns = Vec::new();
    let mut line = tokens.next.line;
    while tokens.eat(Kind::Close).is_none() {
        line = tokens.eat(Kind::Open).ok_or(unreadable(line, Cause::BrokenPawnList))?.line;
        let numbers = numbers(tokens);
        tokens.eat(Kind::Close).ok_or(unreadable(line, Cause::BrokenPawnList))?;
        pawns.push(pawn_square(&numbers, line)?);
        tokens.eat(Kind::Comma);
    }
    Ok(pawns)
}
