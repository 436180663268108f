//! A call with its arguments written out, and the total that a test asserts of it.

use crate::Square;
use crate::text::error::{Cause, ReadError};
use crate::text::label::labelled;
use crate::text::lines::BREAKS;
use crate::text::literal::{number, squares, starts_list, starts_pairs, whole};
use crate::text::token::{Cursor, Token};
use crate::text::vocabulary::{Label, key};

/// How many bytes before a call are searched for the start of its assertion.
const MAX_HEAD_LENGTH: usize = 200;
const PARAMETER_TOKENS: [&str; 5] = ["kx", ",", "ky", ",", "positions"];

pub struct Call<'a> {
    /// The knight and the pawns. `None` for `maxMoves(kx, ky, positions)`, whose values are assigned elsewhere.
    pub position: Option<(Square, Vec<Square>)>,
    pub expected: Option<i64>,
    /// The byte offset at which the call begins, or its assertion if it has one.
    pub from: usize,
    pub after: Cursor<'a>,
}

/// Reads the call that begins at the cursor. A function of any name is a case if its arguments look like one.
/// Unreadable arguments are an error only for `maxMoves`.
pub fn read(start: Cursor) -> Result<Option<Call>, ReadError> {
    let mut cursor = start;
    let Token::Word(name) = cursor.take() else { return Ok(None) };
    if !cursor.rest().starts_with('(') {
        return Ok(None);
    }
    cursor.take();
    let is_max_moves = key(name) == "maxmoves";
    if is_max_moves && is_definition(head(start), cursor) {
        return Ok(None);
    }
    let position = match knight(cursor, is_max_moves) {
        Some((knight, list)) if starts_pairs(list) || is_max_moves && starts_list(list) => {
            cursor = list;
            Some((knight, squares(&mut cursor)?))
        }
        _ if !is_max_moves => return Ok(None),
        _ if PARAMETER_TOKENS.iter().all(|part| cursor.eat(part)) && cursor.ahead().starts_with(')') => None,
        _ => return Err(start.error(Cause::Computed)),
    };
    // C passes the list's sizes too.
    while matches!(cursor.peek(), Token::Mark(_) | Token::Word(_) | Token::Number(_) | Token::LineEnd) {
        cursor.take();
    }
    let expected = cursor.eat(")").then(|| asserted_total(head(start), &mut cursor)).flatten();
    let from = expected.and_then(|_| start.text[..start.at].rfind(head(start))).unwrap_or(start.at);
    Ok(Some(Call { position, expected, from, after: cursor }))
}

/// Reads the first two arguments as the knight's square, and gives a cursor at the third.
fn knight(mut cursor: Cursor, is_max_moves: bool) -> Option<(Square, Cursor)> {
    // Skips the `kx =` of a named argument.
    let skip_name = |cursor: &mut Cursor, label| {
        if is_max_moves {
            cursor.skip_blanks()
        } else {
            cursor.skip_line_ends()
        }
        if let Some(named) = labelled(*cursor).filter(|it| it.labels == [label] && it.joint.is_written()) {
            *cursor = named.value;
        }
    };
    let mut coordinate = |label| {
        skip_name(&mut cursor, label);
        number(&mut cursor).ok().filter(|_| cursor.eat(","))
    };
    let knight = Square::new(coordinate(Label::Kx)?, coordinate(Label::Ky)?);
    skip_name(&mut cursor, Label::Pawns);
    Some((knight, cursor))
}

fn is_definition(head: &str, mut parameters: Cursor) -> bool {
    let before = head.rsplit(' ').next().unwrap_or_default();
    matches!(before, "def" | "function" | "fn" | "func" | "fun" | "int" | "long" | "auto")
        || matches!(parameters.take_several(), [Token::Close(_), _] | [Token::Word(_), Token::Word(_)])
}

/// The part of a statement before its call, without the receiver: `assert` in `assert Solution().maxMoves(…)`.
fn head<'a>(call: Cursor<'a>) -> &'a str {
    let from = (call.at.saturating_sub(MAX_HEAD_LENGTH)..call.at).find(|&at| call.text.is_char_boundary(at));
    let mut head = &call.text[from.unwrap_or(call.at)..call.at];
    while let Some(object) = [".", "::", "->"].iter().find_map(|link| head.strip_suffix(link)) {
        head = object.trim_end_matches("()").trim_end_matches(|it: char| it.is_alphanumeric() || "_$".contains(it));
    }
    let head = head.trim_end_matches(' ').trim_end_matches("new").trim_end_matches([' ', '\t']);
    let is_continued = |at: usize| head[..at].trim_end().ends_with(['(', ',']);
    let statement = head.rmatch_indices([BREAKS[0], BREAKS[1], ';', '{']).find(|&(at, _)| !is_continued(at));
    head[statement.map_or(0, |(at, _)| at + 1)..].trim()
}

/// The total that the code round a call asserts, if any, with `after` moved past it. Only plain equality counts: `!= 2`
/// and `== 2 + x` assert no total.
fn asserted_total(head: &str, after: &mut Cursor) -> Option<i64> {
    let mut tail = *after;
    let total = |tail: &mut Cursor| number::<i64>(tail).ok();
    let is_closed = |mut tail: Cursor| {
        tail.skip_line_ends();
        tail.eat_any(&[")", ","])
    };
    let found = if tail.eat_any(&["===", "=="]) {
        // assert f(…) == 4
        total(&mut tail).filter(|_| is_plain_claim(head))
    } else if tail.eat_any(&[").toBe(", ").toEqual(", ").toStrictEqual("]) {
        // expect(f(…)).toBe(4)
        total(&mut tail).filter(|_| head.ends_with("expect("))
    } else if let Some(left) = head.strip_suffix("==") {
        // assert 4 == f(…)
        let (before, total) = last_number(left.trim_end_matches('='))?;
        (is_plain_claim(before) && (tail.is_at_line_end() || is_closed(tail) || tail.is_at_comment())).then_some(total)
    } else if let Some(left) = head.strip_suffix(',') {
        // assertEquals(4, f(…)), or Go's assert.Equal(t, 4, f(…))
        let (before, total) = last_number(left)?;
        (opens_equality(before.trim_end_matches("t,")) && is_closed(tail)).then_some(total)
    } else if opens_equality(head) && tail.eat(",") {
        // assertEqual(f(…), 4)
        tail.skip_line_ends();
        total(&mut tail).filter(|_| is_closed(tail))
    } else if head == ">>>" && tail.take() == Token::LineEnd {
        // A Python doctest, with the total on the next line.
        total(&mut tail).filter(|_| tail.is_at_line_end())
    } else {
        None
    };
    found.inspect(|_| *after = tail)
}

/// Whether the code before a comparison asserts or prints it without negating it.
fn is_plain_claim(head: &str) -> bool {
    const CLAIMS: [&str; 8] = ["assert", "asserttrue", "require", "check", "print", "println", "log", ""];
    let name = head.trim_end_matches(['(', '!', ' ']).rsplit(['.', ' ']).next().unwrap_or_default();
    CLAIMS.contains(&&*name.to_ascii_lowercase()) && !head.ends_with('!') && !head.contains("(!")
}

/// Whether the code ends in the opening of an equality assertion, such as `assertEqual(`.
fn opens_equality(head: &str) -> bool {
    let Some(name) = head.trim_end().strip_suffix('(') else { return false };
    let name = key(name.rsplit([' ', '(']).next().unwrap_or_default());
    ["equal", "equals", "eq"].iter().any(|end| name.ends_with(end))
        && !["not", "less", "greater"].iter().any(|word| name.contains(word))
}

fn last_number(text: &str) -> Option<(&str, i64)> {
    let text = text.trim_end();
    let before = text.trim_end_matches(|it: char| it.is_ascii_alphanumeric() || "-._".contains(it));
    Some((before.trim_end(), whole(&text[before.len()..])?))
}
