//! Numbers and lists that are written out. Anything that code would have to work out is refused.

use super::error::{Cause, ReadError};
use super::limits::check_numbers;
use super::spelling::skip_spelling;
use super::token::{Cursor, Token};
use crate::Square;

/// The largest whole number that JavaScript holds exactly.
const MAX_SAFE_INTEGER: i64 = (1 << 53) - 1;

/// Parses a whole number. It also accepts `4.0`, `4,0` and `4E+00`, as spreadsheets save them, and `4_i32`.
pub fn whole(text: &str) -> Option<i64> {
    let number = text.parse().ok().or_else(|| {
        let bare = ["_i32", "i32", "L", ",0", ",00"].iter().find_map(|end| text.strip_suffix(end)).unwrap_or(text);
        let number: f64 = bare.parse().ok().filter(|_| bare.contains(['.', '+']) || bare != text)?;
        (number.fract() == 0.0).then_some(number as i64)
    });
    number.filter(|number| (-MAX_SAFE_INTEGER..=MAX_SAFE_INTEGER).contains(number))
}

/// Parses a whole number that must fit the type `T`.
pub fn fitting<T: TryFrom<i64>>(text: &str) -> Result<T, Cause> {
    let is_digits = text.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit());
    let number = || text.chars().take(24).collect();
    match whole(text) {
        None if !is_digits => Err(Cause::NumberNotWhole { number: number() }),
        found => found.and_then(|it| it.try_into().ok()).ok_or_else(|| Cause::NumberOutOfRange { number: number() }),
    }
}

/// Whether the value that ends at the cursor is only part of an expression, as in `4 + x` or `[[0, 0]] * 3`.
pub fn is_worked_on(mut cursor: Cursor) -> bool {
    let is_touched = !cursor.rest().starts_with([' ', '\t']);
    match cursor.take() {
        Token::Mark('-') => cursor.peek() != Token::Mark('>'),
        Token::Mark('/') => !cursor.rest().starts_with(['/', '*']),
        Token::Mark('.') => cursor.rest().starts_with(|it: char| it.is_ascii_lowercase()),
        Token::Mark(mark @ ('<' | '>')) => cursor.rest().starts_with(mark),
        Token::Mark(mark) => "+*%^?×".contains(mark),
        Token::Number(number) => number.starts_with('-'),
        Token::Word(word) => matches!(word, "for" | "if"),
        Token::Open('[') => is_touched,
        _ => false,
    }
}

pub fn number<T: TryFrom<i64>>(cursor: &mut Cursor) -> Result<T, ReadError> {
    match cursor.take() {
        Token::Number(text) if !is_worked_on(*cursor) => fitting(text).map_err(|cause| cursor.error(cause)),
        _ => Err(cursor.error(Cause::Computed)),
    }
}

pub fn is_before_number(mut cursor: Cursor) -> bool {
    cursor.eat(",");
    cursor.is_at_number()
}

pub fn starts_list(mut cursor: Cursor) -> bool {
    skip_spelling(&mut cursor);
    matches!(cursor.peek(), Token::Open(_))
}

/// Reads a square: `(3, 4)`, `[3, 4]` or `3, 4`.
pub fn square(cursor: &mut Cursor) -> Result<Square, ReadError> {
    skip_spelling(cursor);
    let is_enclosed = cursor.eat_any(&["[", "(", "{"]);
    let mut coordinate = |comma, count| {
        cursor.eat(comma);
        if is_enclosed {
            cursor.skip_line_ends();
        }
        if cursor.is_at_number() { number(cursor) } else { Err(cursor.error(Cause::NotAPair { count })) }
    };
    let square = Square::new(coordinate("", 0)?, coordinate(",", 1)?);
    if is_enclosed {
        cursor.skip_line_ends();
        if !cursor.eat_any(&["]", ")", "}"]) || is_worked_on(*cursor) {
            return Err(cursor.error(Cause::BrokenList));
        }
    }
    Ok(square)
}

/// A list of pairs in any language's spelling, or pairs side by side with no bracket round them.
pub fn squares(cursor: &mut Cursor) -> Result<Vec<Square>, ReadError> {
    let mut squares = Vec::new();
    let mut pair = Vec::new();
    let mut depth = 0_usize;
    let mut deepest = 0;
    loop {
        let line = cursor.line;
        cursor.skip_blanks();
        skip_spelling(cursor);
        if cursor.is_at_number() && depth > 0 {
            pair.push(number(cursor)?);
            continue;
        }
        match cursor.take() {
            Token::Open(_) if pair.is_empty() => {
                depth += 1;
                deepest = deepest.max(depth);
            }
            Token::Mark(',') if depth > 0 => {}
            Token::Close(_) if depth > 0 => {
                match pair[..] {
                    [] if squares.is_empty() || depth < deepest => {}
                    [row, col] => squares.push(Square::new(row, col)),
                    _ => return Err(cursor.error(Cause::NotAPair { count: pair.len() })),
                }
                check_numbers(squares.len() * 2, line)?;
                pair.clear();
                depth -= 1;
                match next_pair(*cursor).filter(|_| depth == 0) {
                    Some(next) if deepest == 1 => *cursor = next,
                    Some(_) => return Err(cursor.error(Cause::BrokenList)),
                    None if depth > 0 => {}
                    None if is_worked_on(*cursor) => return Err(cursor.error(Cause::Computed)),
                    None => return Ok(squares),
                }
            }
            Token::Word(_) | Token::Mark('*' | '+') => return Err(cursor.error(Cause::Computed)),
            _ => return Err(ReadError::at(line, Cause::BrokenList)),
        }
    }
}

/// A cursor at the next pair, if one follows on the same line or after a comma.
fn next_pair(mut cursor: Cursor) -> Option<Cursor> {
    if cursor.eat_any(&[",", ";"]) {
        cursor.skip_line_ends();
    }
    let mut ahead = cursor;
    let is_pair = matches!(
        ahead.take_several(),
        [Token::Open(_), Token::Number(_), Token::Mark(','), Token::Number(_), Token::Close(_)]
    );
    is_pair.then_some(cursor)
}

/// Whether a list of lists, or an empty list, begins here. A single pair counts only before another: `[1,2],[3,4]`.
pub fn starts_pairs(mut cursor: Cursor) -> bool {
    let mut depth = 0;
    loop {
        skip_spelling(&mut cursor);
        match cursor.take() {
            Token::Open(_) if depth < 3 => depth += 1,
            Token::LineEnd if depth > 0 => cursor.skip_line_ends(),
            Token::Close(bracket) => return depth == 1 && bracket != ')',
            Token::Number(_) => break,
            _ => return false,
        }
    }
    // In `[[3,4,[[5,5]]]]` the first numbers are a knight's.
    let mut count = 1;
    loop {
        match cursor.take() {
            Token::Number(_) => count += 1,
            Token::Mark(',') | Token::LineEnd => {}
            Token::Close(_) => return depth > 1 || depth == 1 && count == 2 && cursor.rest().starts_with(",["),
            token => return depth > 1 && token == Token::End,
        }
    }
}
