//! Lists of pawns, and the signs that code computes one.

use super::code::{Kind, Tokens};
use super::label::label;
use super::value::{numbers, pawn_square};
use crate::Square;
use crate::text::error::{Cause, ReadError};

/// These keep looking ahead linear.
const MAX_HELPER_TOKENS: usize = 12;
const MAX_EXPRESSION_TOKENS: usize = 8;
const MAX_EXPRESSION_BYTES: usize = 64;

/// A broken list is an error only once a case claims it.
pub type List = Result<Vec<Square>, ReadError>;

/// Takes a list of pawns, if one starts here.
pub fn pawns(tokens: &mut Tokens) -> Option<List> {
    if tokens.next.kind != Kind::Open {
        return None;
    }
    let mut ahead = *tokens;
    ahead.take();
    // One more bracket may wrap the list: `np.array([[1, 2]])`.
    for _ in 0..2 {
        let mut inside = ahead;
        let is_list = inside.eat(Kind::Close).is_some() || {
            inside.eat(Kind::Open)?;
            let is_pawn = inside.next.kind == Kind::Number;
            while inside.eat(Kind::Number).is_some() {
                inside.eat(Kind::Comma);
            }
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

/// Takes a list as it stands, or inside helpers and macros: `Utils.parse("[[1,2]]")`, `grid![[1,2]]`.
pub fn written_pawns(tokens: &mut Tokens) -> Option<List> {
    if tokens.next.kind != Kind::Word {
        return pawns(tokens);
    }
    let (mut ahead, mut after_word) = (*tokens, false);
    for _ in 0..MAX_HELPER_TOKENS {
        let token = ahead.take();
        let is_name = token.kind == Kind::Word && !after_word && label(token.text).is_none();
        if ahead.next.starts_line || !(is_name || matches!(token.text, "." | "!" | ":" | "<" | ">" | "(")) {
            return None;
        }
        after_word = is_name;
        let (is_call, mut inside) = (ahead.next.text == "(", ahead);
        inside.take();
        if let Some(list) = pawns(&mut ahead) {
            // The brackets of `load()` and `zeros((15, 2))` are the helper's own.
            if list.as_ref().is_ok_and(|list| {
                list.is_empty() || list.len() == 1 && is_call && inside.beyond_next().starts_with(char::is_numeric)
            }) {
                return None;
            }
            *tokens = ahead;
            // `shift([[1, 2]], 3)` does more than convert.
            let has_more = ahead.next.depth > token.depth
                && ahead.eat(Kind::Comma).is_some()
                && matches!(ahead.next.kind, Kind::Number | Kind::Open);
            return Some(if has_more { Err(ReadError::at(token.line, Cause::ComputedList)) } else { list });
        }
    }
    None
}

/// Takes pawns that lack the outer bracket: `[1,2],[2,4]`.
pub fn bare_pawns(tokens: &mut Tokens) -> Option<List> {
    let starts_pawn = |mut ahead: Tokens| ahead.eat(Kind::Open).is_some() && ahead.next.kind == Kind::Number;
    // `Array(30)` and `(0..15)` start no pawn.
    let mut first = *tokens;
    (first.eat(Kind::Open).is_some() && numbers(&mut first).len() > 1).then(|| {
        let mut pawns = Vec::new();
        loop {
            pawns.push(pawn(tokens, tokens.next.line)?);
            let mut ahead = *tokens;
            if matches!(ahead.next.text, "," | ";" | "and") {
                ahead.take();
            }
            if !starts_pawn(ahead) && (ahead.next.text != "[" || ahead.next.starts_line) {
                return Ok(pawns);
            }
            *tokens = ahead;
        }
    })
}

fn rest_of_list(tokens: &mut Tokens) -> List {
    let mut pawns = Vec::new();
    let mut line = tokens.next.line;
    while tokens.next.kind != Kind::Close {
        if tokens.next.kind == Kind::Open {
            line = tokens.next.line;
        }
        pawns.push(pawn(tokens, line)?);
        tokens.eat(Kind::Comma);
    }
    let goes_on = is_operation(tokens.beyond_next());
    tokens.take();
    if goes_on { Err(ReadError::at(line, Cause::ComputedList)) } else { Ok(pawns) }
}

fn pawn(tokens: &mut Tokens, line: usize) -> Result<Square, ReadError> {
    let broken = |tokens: &Tokens| {
        let next = tokens.next;
        let is_code = next.kind == Kind::Word && !next.starts_line && label(next.text).is_none();
        ReadError::at(line, if is_code { Cause::ComputedList } else { Cause::BrokenPawnList })
    };
    tokens.eat(Kind::Open).ok_or_else(|| broken(tokens))?;
    // Not `numbers`, which would allocate for each pawn.
    let (mut pair, mut count) = ([tokens.next; 2], 0);
    while let Some(number) = tokens.eat(Kind::Number) {
        pair[count.min(1)] = number;
        count += 1;
        tokens.eat(Kind::Comma);
    }
    tokens.eat(Kind::Close).ok_or_else(|| broken(tokens))?;
    if count == 2 { pawn_square(&pair, line) } else { Err(ReadError::at(line, Cause::PawnNotAPair { count })) }
}

/// Whether the text after a list, or its name, makes another list of it.
pub fn is_operation(text: &str) -> bool {
    let operator = text.trim_start_matches(' ');
    // Markdown's stars touch what they stress.
    let repeats = text.starts_with(" * ") || matches!(operator.as_bytes(), [b'*', b'0'..=b'9', ..]);
    repeats || ["+", ".concat(", ".filter(", ".slice(1", "[:-", "[1:"].iter().any(|start| operator.starts_with(start))
}

/// Whether the tokens after a list's name change it: `.append(pawn)`, `+= more`.
pub fn is_changed(tokens: &Tokens) -> bool {
    let changes = ["append", "push", "emplace", "add", "insert", "extend", "pop", "remove"];
    let rest = tokens.beyond_next();
    let is_change = match tokens.next.text {
        "." => changes.iter().any(|change| rest.starts_with(change)),
        "+" => rest.starts_with('='),
        "[" => {
            let index = rest.bytes().take_while(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b' ')).count();
            let after = rest[index..].strip_prefix(']').map(|after| after.trim_start_matches(' '));
            after.is_some_and(|after| after.starts_with('=') && !after.starts_with("=="))
                && rest[..index].trim_start().starts_with(char::is_alphabetic)
        }
        _ => false,
    };
    is_change && {
        let mut change = *tokens;
        change.take();
        !words(change).any(is_knight)
    }
}

/// Whether the value that starts here is an expression.
pub fn is_computed(tokens: Tokens) -> bool {
    let mut words = words(tokens);
    // Bytes are much quicker to search than tokens.
    let may_have_knight = || {
        let rest = tokens.beyond_next().as_bytes();
        rest[..rest.len().min(MAX_EXPRESSION_BYTES)].contains(&b'k')
    };
    words.next().is_some_and(|first| !(is_knight(first) || may_have_knight() && words.any(is_knight)))
}

/// Solutions add the knight to their list, which changes no case.
fn is_knight(word: &str) -> bool {
    word == "kx"
}

/// The first words of the value that starts here.
fn words<'a>(mut tokens: Tokens<'a>) -> impl Iterator<Item = &'a str> {
    let depth = tokens.next.depth - usize::from(tokens.next.kind == Kind::Open);
    let is_empty = tokens.next.kind == Kind::Close;
    std::iter::repeat_with(move || tokens.take())
        .take(if is_empty { 0 } else { MAX_EXPRESSION_TOKENS })
        .take_while(move |token| {
            !token.starts_line && token.text != ";" && token.depth >= depth + usize::from(token.kind == Kind::Comma)
        })
        .filter(|token| token.kind == Kind::Word)
        .map(|token| token.text)
}
