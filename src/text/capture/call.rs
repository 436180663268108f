//! The arguments of a call, which may name variables that the text has set.

use std::collections::HashMap;

use super::code::{Kind, Token, Tokens};
use super::draft::Cases;
use super::label::{Label, label};
use super::list::{List, is_computed, pawns, written_pawns};
use super::value::whole;
use crate::Square;
use crate::text::error::{Cause, ReadError};

/// Bounds the memory that names take.
const MAX_VARIABLES: usize = 1024;
/// Keeps many calls with one long list from taking quadratic time.
const MAX_COPIED_PAWNS: usize = 1 << 22;

pub enum Value<'a> {
    Number(i32),
    List(List),
    /// An expression, or a list that code has changed.
    Computed,
    Unknown,
    /// Where the value stands. Few variables are ever passed, so the costly look waits until one is.
    Unread(Tokens<'a>),
}

impl<'a> Value<'a> {
    /// Takes a plain list, but leaves a number, which may also begin a case.
    pub fn read(tokens: &mut Tokens<'a>) -> Value<'a> {
        pawns(tokens).map_or(Value::Unread(*tokens), Value::List)
    }

    fn at(mut tokens: Tokens) -> Value<'a> {
        if let Some(list) = written_pawns(&mut tokens) {
            return Value::List(list);
        }
        let mut ahead = tokens;
        let number = ahead.eat(Kind::Number).and_then(|number| whole(number).ok());
        // Neither `x = 1 + 2` nor `x, y = 1, 2` sets its last name to 1.
        let ends = ahead.next.starts_line
            || ahead.next.text == ";"
            || ahead.eat(Kind::Comma).is_some() && ahead.next.kind == Kind::Word;
        number.filter(|_| ends).map_or_else(|| Value::unwritten(tokens), Value::Number)
    }

    /// A value that is neither a plain number nor a plain list.
    pub fn unwritten(tokens: Tokens) -> Value<'a> {
        if is_computed(tokens) { Value::Computed } else { Value::Unknown }
    }
}

#[derive(Default)]
pub struct Variables<'a> {
    values: HashMap<&'a str, Value<'a>>,
    copied_pawns: usize,
}

impl<'a> Variables<'a> {
    pub fn set(&mut self, name: &'a str, value: Value<'a>) {
        if self.values.len() == MAX_VARIABLES {
            self.values.clear();
        }
        self.values.insert(name, value);
    }

    pub fn is_computed(&mut self, name: Token) -> bool {
        matches!(self.get(name), Some(Value::Computed))
    }

    fn get(&mut self, name: Token) -> Option<&Value<'a>> {
        let value = self.values.get_mut(name.text)?;
        if let Value::Unread(tokens) = *value {
            *value = Value::at(tokens);
        }
        Some(value)
    }

    /// Reads `(kx, ky, pawns`, if the pawns are known.
    pub fn arguments(
        &mut self,
        tokens: &mut Tokens,
        cases: &Cases,
    ) -> Option<Result<(Square, Vec<Square>), ReadError>> {
        tokens.eat(Kind::Open)?;
        let mut argument = || {
            let token = tokens.eat(Kind::Number).or_else(|| tokens.eat(Kind::Word))?;
            tokens.eat(Kind::Comma).map(|_| self.coordinate(token, cases))
        };
        let (row, col) = (argument()?, argument()?);
        // Unknown names before a named list may be the parameters of a definition.
        let named = if row.is_ok() && col.is_ok() { self.named_list(tokens) } else { None };
        let list = named.or_else(|| written_pawns(tokens))?;
        Some(row.and_then(|row| Ok((Square::new(row, col?), list?))))
    }

    fn coordinate(&mut self, token: Token, cases: &Cases) -> Result<i32, ReadError> {
        let last = cases.finished.last().map(|case| case.knight);
        let number = match (self.get(token), label(token.text)) {
            _ if token.kind == Kind::Number => return whole(token),
            (Some(&Value::Number(number)), _) => Some(number),
            (_, Some(Label::Kx)) => cases.draft.kx.or(last.map(|knight| knight.row)),
            (_, Some(Label::Ky)) => cases.draft.ky.or(last.map(|knight| knight.col)),
            _ => None,
        };
        number.ok_or_else(|| ReadError::at(token.line, Cause::NoKnight))
    }

    fn named_list(&mut self, tokens: &mut Tokens) -> Option<List> {
        let mut ahead = *tokens;
        let name = ahead.eat(Kind::Word)?;
        let is_unchanged = match ahead.take().text {
            "." => matches!(ahead.next.text, "clone" | "copy" | "to_vec"),
            next => matches!(next, ")" | ","),
        };
        if is_unchanged && self.is_computed(name) {
            return Some(Err(ReadError::at(name.line, Cause::ComputedList)));
        }
        let Value::List(list) = self.get(name).filter(|_| is_unchanged)? else { return None };
        let list = list.clone();
        tokens.take();
        self.copied_pawns += list.as_ref().map_or(0, Vec::len);
        if self.copied_pawns > MAX_COPIED_PAWNS {
            return Some(Err(ReadError::at(name.line, Cause::TooManyPawnsInCalls)));
        }
        Some(list)
    }
}
