//! Reads arguments by hand, since the generated conversions wrap numbers, ignore unknown fields and name no culprit.

use js_sys::{Array, JSON, JsString, Number, Object, Reflect};
use wasm_bindgen::prelude::*;

use super::{Outcome, Thrown, failure};
use crate::capture::{self, Player, Position};
use crate::text::MAX_BYTES;
use crate::tour::{self, Problem};
use crate::{Error, Square};

pub fn position(value: &JsValue) -> Outcome<Position> {
    let fields = Fields::of(value, &["rows", "cols", "knight", "pawns", "toMove"])?;
    let mut setup =
        capture::Setup::new(square("knight", &fields.get("knight")?)?, squares("pawns", &fields.get("pawns")?)?);
    setup.rows = fields.optional("rows", side)?.unwrap_or(setup.rows);
    setup.cols = fields.optional("cols", side)?.unwrap_or(setup.cols);
    setup.to_move = fields.optional("toMove", player)?.unwrap_or(setup.to_move);
    Ok(Position::new(setup)?)
}

pub fn problem(value: &JsValue) -> Outcome<Problem> {
    let fields = Fields::of(value, &["rows", "cols", "start", "end", "closed", "blocked", "seed"])?;
    Ok(Problem::new(tour::Setup {
        rows: side("rows", &fields.get("rows")?)?,
        cols: side("cols", &fields.get("cols")?)?,
        start: fields.optional("start", square)?,
        end: fields.optional("end", square)?,
        closed: fields.optional("closed", boolean)?.unwrap_or(false),
        blocked: fields.optional("blocked", squares)?.unwrap_or_default(),
        seed: fields.optional("seed", whole)?.map_or(0, |seed| (seed % 2f64.powi(63)) as i64 as u64),
    })?)
}

/// The length is checked first, so that an overlong text is never copied.
pub fn text(value: &JsValue) -> Outcome<String> {
    let text: &JsString = value.dyn_ref().ok_or_else(|| wrong("text", "a string", value))?;
    if text.length() as usize > MAX_BYTES {
        return Err(Error::TextTooLarge { limit: MAX_BYTES }.into());
    }
    Ok(text.into())
}

pub fn side(name: &str, value: &JsValue) -> Outcome<usize> {
    match whole(name, value)? {
        ..1.0 => Err(wrong(name, "at least 1", value)),
        side if side > f64::from(u32::MAX) => {
            let message = format!(
                "{name} is {}, which is too large. Keep each side to {} for a tour and {} for the capture game.",
                describe(value),
                tour::MAX_SIDE,
                capture::MAX_SIDE
            );
            Err(failure("too-large", &message).into())
        }
        side => Ok(side as usize),
    }
}

pub fn coordinate(name: &str, value: &JsValue) -> Outcome<i32> {
    i32::try_from(whole(name, value)? as i64).map_err(|_| {
        let message = format!("{name} is {}, which is off any board. Count rows and columns from 0.", describe(value));
        failure("off-board", &message).into()
    })
}

pub fn squares(name: &str, value: &JsValue) -> Outcome<Vec<Square>> {
    let list: &Array = value.dyn_ref().ok_or_else(|| wrong(name, "an array of [row, col] squares", value))?;
    list.iter().enumerate().map(|(index, item)| square(&format!("{name}[{index}]"), &item)).collect()
}

fn square(name: &str, value: &JsValue) -> Outcome<Square> {
    let is_whole_pair = |pair: &&Array| pair.length() == 2 && pair.iter().all(|part| Number::is_integer(&part));
    let pair =
        value.dyn_ref().filter(is_whole_pair).ok_or_else(|| wrong(name, "two whole numbers, [row, col]", value))?;
    let part = |index: u32| coordinate(&format!("{name}[{index}]"), &pair.get(index));
    Ok(Square::new(part(0)?, part(1)?))
}

fn whole(name: &str, value: &JsValue) -> Outcome<f64> {
    value.as_f64().filter(|number| number.fract() == 0.0).ok_or_else(|| wrong(name, "a whole number", value))
}

fn boolean(name: &str, value: &JsValue) -> Outcome<bool> {
    value.as_bool().ok_or_else(|| wrong(name, "true or false", value))
}

fn player(name: &str, value: &JsValue) -> Outcome<Player> {
    match value.as_string().as_deref() {
        Some("alice") => Ok(Player::Alice),
        Some("bob") => Ok(Player::Bob),
        _ => Err(wrong(name, "\"alice\" or \"bob\"", value)),
    }
}

struct Fields<'a>(&'a Object);

impl<'a> Fields<'a> {
    fn of(value: &'a JsValue, known: &[&str]) -> Outcome<Fields<'a>> {
        let listed = known.join(", ");
        if !value.is_object() || Array::is_array(value) {
            return Err(wrong("The argument", &format!("an object with fields from {listed}"), value));
        }
        let object = value.unchecked_ref();
        match Object::keys(object).iter().find(|key| !known.iter().any(|name| key == name)) {
            Some(key) => {
                Err(failure("bad-argument", &format!("Unknown field {}. Use {listed}.", describe(&key))).into())
            }
            None => Ok(Fields(object)),
        }
    }

    fn get(&self, name: &str) -> Outcome<JsValue> {
        Ok(Reflect::get(self.0, &name.into())?)
    }

    fn optional<T>(&self, name: &str, read: fn(&str, &JsValue) -> Outcome<T>) -> Outcome<Option<T>> {
        let value = self.get(name)?;
        (!value.is_undefined()).then(|| read(name, &value)).transpose()
    }
}

fn wrong(name: &str, wanted: &str, value: &JsValue) -> Thrown {
    failure("bad-argument", &format!("{name} must be {wanted}, but it is {}.", describe(value))).into()
}

/// A value as its author would recognise it, cut short if long.
fn describe(value: &JsValue) -> String {
    const LONGEST: u32 = 60;
    let shown = match value.dyn_ref::<Array>() {
        _ if value.is_undefined() => return "missing".to_owned(),
        // JSON would show NaN as null.
        _ if value.as_f64().is_some() => value.unchecked_ref::<Object>().to_string().into(),
        Some(list) if list.length() <= 6 && list.iter().all(|item| !item.is_object()) => {
            return format!("[{}]", list.iter().map(|item| describe(&item)).collect::<Vec<_>>().join(", "));
        }
        Some(list) => JSON::stringify(&list.slice(0, LONGEST)).map_or(JsValue::UNDEFINED, JsValue::from),
        None => JSON::stringify(value).map_or(JsValue::UNDEFINED, JsValue::from),
    };
    match shown.as_string() {
        Some(text) if text.chars().count() > LONGEST as usize => {
            text.chars().take(LONGEST as usize).chain(['…']).collect()
        }
        Some(text) => text,
        None => format!("of type {}", value.js_typeof().as_string().unwrap_or_default()),
    }
}
