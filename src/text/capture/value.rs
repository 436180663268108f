//! Numbers and squares.

use super::code::{Kind, Token, Tokens};
use crate::Square;
use crate::text::error::{Cause, ReadError};

/// Room for the most cases as standard input. A longer run is a grid or a dump, not worth the memory.
pub const MAX_RUN: usize = 35 * crate::text::MAX_CASES;

/// A whole number, with or without a type suffix or a fraction of zeros.
pub fn whole<T: TryFrom<i64>>(token: Token) -> Result<T, ReadError> {
    let text = token.text;
    if let Some(number) = text.parse::<i64>().ok().and_then(|number| number.try_into().ok()) {
        return Ok(number);
    }
    let end = text.find(|c| !matches!(c, '0'..='9' | '-' | '+')).unwrap_or(text.len());
    let (digits, suffix) = text.split_at(end);
    let is_whole = matches!(
        suffix.trim_matches('_'),
        "" | "l" | "ll" | "u" | "n" | "i32" | "i64" | "u8" | "u32" | "usize" | ".0" | ".00"
    );
    digits.parse::<i64>().ok().filter(|_| is_whole).and_then(|n| n.try_into().ok()).ok_or_else(|| {
        refusal(
            token,
            |number| if is_whole { Cause::NumberOutOfRange { number } } else { Cause::NumberNotWhole { number } },
        )
    })
}

/// An error that quotes a number.
pub fn refusal(Token { text, line, .. }: Token, cause: impl Fn(String) -> Cause) -> ReadError {
    // A number is ASCII, so it can be cut anywhere.
    ReadError::at(line, cause(if text.len() > 24 { [&text[..24], "…"].concat() } else { text.to_owned() }))
}

pub fn knight_square(numbers: &[Token], line: usize) -> Result<Square, ReadError> {
    square(numbers, line, Cause::KnightNotAPair { count: numbers.len() })
}

pub fn pawn_square(numbers: &[Token], line: usize) -> Result<Square, ReadError> {
    square(numbers, line, Cause::PawnNotAPair { count: numbers.len() })
}

fn square(numbers: &[Token], line: usize, not_a_pair: Cause) -> Result<Square, ReadError> {
    let [row, col] = *numbers else { return Err(ReadError::at(line, not_a_pair)) };
    Ok(Square::new(whole(row)?, whole(col)?))
}

/// Takes the numbers that come next, and the commas among and after them. Keeps the first [`MAX_RUN`].
pub fn numbers<'a>(tokens: &mut Tokens<'a>) -> Vec<Token<'a>> {
    let mut numbers = Vec::new();
    while let Some(number) = tokens.eat(Kind::Number) {
        if numbers.len() < MAX_RUN {
            numbers.push(number);
        }
        tokens.eat(Kind::Comma);
    }
    numbers
}
