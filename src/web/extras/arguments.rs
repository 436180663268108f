//! Reads arguments by hand, since the generated conversions wrap numbers, ignore unknown fields and name no culprit.
//!
//! A getter or a proxy can throw, and an exception that passes through the module leaks its stack. So whatever could
//! run the caller's code goes through `Reflect` or `JSON`, which hand the exception back.

use js_sys::{Array, JSON, JsString, Number, Object, Reflect};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

use super::shapes::{CaptureSetup, TourSetup};
use crate::capture::{self, Position};
use crate::error::ErrorCode;
use crate::text::MAX_BYTES;
use crate::tour::{self, Clue, Problem};
use crate::web::{Outcome, Thrown};
use crate::{Error, Square};

pub fn position(value: &JsValue) -> Outcome<Position> {
    let fields = Fields::of(value, &["rows", "cols", "knight", "pawns", "toMove", "name"])?;
    let given = CaptureSetup {
        knight: square("knight", &fields.get("knight")?)?,
        pawns: squares("pawns", &fields.get("pawns")?)?,
        rows: fields.optional("rows", side)?,
        cols: fields.optional("cols", side)?,
        to_move: fields.optional("toMove", |name, value| word(name, value, r#""alice" or "bob""#))?,
        name: (),
    };
    let usual = capture::Setup::new(given.knight, given.pawns);
    Ok(Position::new(capture::Setup {
        rows: given.rows.unwrap_or(usual.rows),
        cols: given.cols.unwrap_or(usual.cols),
        to_move: given.to_move.unwrap_or(usual.to_move),
        ..usual
    })?)
}

pub fn problem(value: &JsValue) -> Outcome<Problem> {
    let fields = Fields::of(
        value,
        &["rows", "cols", "start", "end", "closed", "blocked", "seed", "style", "symmetry", "clues"],
    )?;
    let given = TourSetup {
        rows: side("rows", &fields.get("rows")?)?,
        cols: side("cols", &fields.get("cols")?)?,
        start: fields.optional("start", square)?,
        end: fields.optional("end", square)?,
        closed: fields.optional("closed", boolean)?,
        blocked: fields.optional("blocked", squares)?,
        seed: fields.optional("seed", whole)?,
        style: fields
            .optional("style", |name, value| word(name, value, r#""any", "spiral", "straight" or "untangled""#))?,
        symmetry: fields.optional("symmetry", |name, value| word(name, value, r#""none", "half" or "quarter""#))?,
        clues: fields.optional("clues", clues)?,
    };
    Ok(Problem::new(tour::Setup {
        start: given.start,
        end: given.end,
        closed: given.closed.unwrap_or(false),
        blocked: given.blocked.unwrap_or_default(),
        seed: given.seed.map_or(0, |seed| (seed % 2f64.powi(63)) as i64 as u64),
        style: given.style.unwrap_or_default(),
        symmetry: given.symmetry.unwrap_or_default(),
        clues: given.clues.unwrap_or_default(),
        ..tour::Setup::new(given.rows, given.cols)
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

/// Rows of step numbers, all of one length.
pub fn board(value: &JsValue) -> Outcome<Vec<Vec<i32>>> {
    let length = |name: &str, list: &JsValue, wanted: &str| match length_of(list)? {
        Some(length) if length as usize > tour::MAX_SIDE => Err(Thrown::new(
            ErrorCode::TooLarge,
            &format!("{name} has {length} items. Keep each side to {}.", tour::MAX_SIDE),
        )),
        Some(length @ 1..) => Ok(length),
        _ => Err(wrong(name, wanted, list)),
    };
    let mut rows = Vec::<Vec<i32>>::new();
    for row in items(value, length("input", value, "a string, or an array of rows of numbers")?)? {
        let name = format!("input[{}]", rows.len());
        let cells = items(&row, length(&name, &row, "an array of numbers")?)?;
        if let Some(first) = rows.first().filter(|first| first.len() != cells.len()) {
            return Err(wrong(&name, &format!("as long as the first row, {} numbers", first.len()), &row));
        }
        let step = |cell| Ok(whole(&format!("Each item of {name}"), cell)?.clamp(-1e9, 1e9) as i32);
        rows.push(cells.iter().map(step).collect::<Outcome<_>>()?);
    }
    Ok(rows)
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
            Err(Thrown::new(ErrorCode::TooLarge, &message))
        }
        side => Ok(side as usize),
    }
}

pub fn coordinate(name: &str, value: &JsValue) -> Outcome<i32> {
    i32::try_from(whole(name, value)? as i64).map_err(|_| {
        let message = format!("{name} is {}, which is off any board. Count rows and columns from 0.", describe(value));
        Thrown::new(ErrorCode::OffBoard, &message)
    })
}

pub fn squares(name: &str, value: &JsValue) -> Outcome<Vec<Square>> {
    let length = length_of(value)?.ok_or_else(|| wrong(name, "an array of [row, col] squares", value))?;
    (0..length).map(|index| square(&format!("{name}[{index}]"), &Reflect::get_u32(value, index)?)).collect()
}

fn clues(name: &str, value: &JsValue) -> Outcome<Vec<Clue>> {
    let length = length_of(value)?.ok_or_else(|| wrong(name, "an array of { step, square }", value))?;
    let clue = |index| {
        let (name, clue) = (format!("{name}[{index}]"), Reflect::get_u32(value, index)?);
        let fields = Fields::named(&name, &clue, &["step", "square"])?;
        let step = natural(&format!("{name}.step"), &fields.get("step")?)?.min(u32::MAX.into()) as usize;
        Ok(Clue { step, square: square(&format!("{name}.square"), &fields.get("square")?)? })
    };
    (0..length).map(clue).collect()
}

pub fn natural(name: &str, value: &JsValue) -> Outcome<u64> {
    Some(whole(name, value)?)
        .filter(|&number| number >= 0.0)
        .map(|number| number.min(Number::MAX_SAFE_INTEGER) as u64)
        .ok_or_else(|| wrong(name, "0 or more", value))
}

fn square(name: &str, value: &JsValue) -> Outcome<Square> {
    let pair = (length_of(value)? == Some(2)).then(|| items(value, 2)).transpose()?;
    match pair.as_deref() {
        Some([row, col]) if Number::is_integer(row) && Number::is_integer(col) => {
            Ok(Square::new(coordinate(&format!("{name}[0]"), row)?, coordinate(&format!("{name}[1]"), col)?))
        }
        _ => Err(wrong(name, "two whole numbers, [row, col]", value)),
    }
}

#[wasm_bindgen]
extern "C" {
    /// A revoked proxy makes even this throw.
    #[wasm_bindgen(catch, js_namespace = Array, js_name = isArray)]
    fn is_array(value: &JsValue) -> Result<bool, JsValue>;

    #[wasm_bindgen(catch, js_namespace = Object)]
    fn keys(value: &JsValue) -> Result<Array, JsValue>;
}

/// `None` unless the value is an array.
fn length_of(value: &JsValue) -> Outcome<Option<u32>> {
    let length = is_array(value)?.then(|| Reflect::get(value, &"length".into())).transpose()?;
    Ok(length.and_then(|length| Some(length.as_f64()? as u32)))
}

fn items(list: &JsValue, count: u32) -> Outcome<Vec<JsValue>> {
    (0..count).map(|index| Ok(Reflect::get_u32(list, index)?)).collect()
}

fn whole(name: &str, value: &JsValue) -> Outcome<f64> {
    value.as_f64().filter(|number| number.fract() == 0.0).ok_or_else(|| wrong(name, "a whole number", value))
}

fn boolean(name: &str, value: &JsValue) -> Outcome<bool> {
    value.as_bool().ok_or_else(|| wrong(name, "true or false", value))
}

/// One of an enum's names, which are the `choices`.
fn word<T: DeserializeOwned>(name: &str, value: &JsValue, choices: &str) -> Outcome<T> {
    let read = value.is_string().then(|| serde_wasm_bindgen::from_value(value.clone()).ok());
    read.flatten().ok_or_else(|| wrong(name, choices, value))
}

struct Fields<'a>(&'a JsValue);

impl<'a> Fields<'a> {
    fn of(value: &'a JsValue, known: &[&str]) -> Outcome<Fields<'a>> {
        Fields::named("The argument", value, known)
    }

    fn named(name: &str, value: &'a JsValue, known: &[&str]) -> Outcome<Fields<'a>> {
        let listed = known.join(", ");
        if !value.is_object() || is_array(value)? {
            return Err(wrong(name, &format!("an object with fields from {listed}"), value));
        }
        match keys(value)?.iter().find(|key| !known.iter().any(|name| key == name)) {
            Some(key) => {
                Err(Thrown::new(ErrorCode::BadArgument, &format!("Unknown field {}. Use {listed}.", describe(&key))))
            }
            None => Ok(Fields(value)),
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
    Thrown::new(ErrorCode::BadArgument, &format!("{name} must be {wanted}, but it is {}.", describe(value)))
}

/// A value as its author would recognise it, cut short if long.
fn describe(value: &JsValue) -> String {
    const LONGEST: u32 = 60;
    let first_items = length_of(value).ok().flatten().and_then(|length| items(value, length.min(LONGEST)).ok());
    let shown = match first_items {
        _ if value.is_undefined() => return "missing".to_owned(),
        // JSON would show NaN as null.
        _ if value.as_f64().is_some() => value.unchecked_ref::<Object>().to_string().into(),
        Some(list) if list.len() <= 6 && list.iter().all(|item| !item.is_object()) => {
            return format!("[{}]", list.iter().map(describe).collect::<Vec<_>>().join(", "));
        }
        Some(list) => JSON::stringify(&list.iter().collect::<Array>()).map_or(JsValue::UNDEFINED, JsValue::from),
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
