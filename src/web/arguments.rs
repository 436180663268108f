//! Reads arguments by hand, since the generated conversions wrap numbers, ignore unknown fields and name no culprit.

use std::fmt::Display;

use js_sys::{JsString, Reflect};
use wasm_bindgen::prelude::*;

use super::values::{Fields, as_whole, boolean, describe, items, length_of, natural, whole, word, wrong};
use crate::capture::{self, Position};
use crate::error::ErrorCode;
use crate::text::MAX_BYTES;
use crate::tour::{self, Clue, Problem};
use crate::web::{JsResult, Thrown};
use crate::{Error, Square};

pub fn position(value: &JsValue) -> JsResult<Position> {
    let fields = Fields::of(value, &["rows", "cols", "knight", "pawns", "toMove", "name", "output", "expected"])?;
    let usual =
        capture::Setup::new(square("knight", &fields.get("knight")?)?, squares("pawns", &fields.get("pawns")?)?);
    Ok(Position::new(capture::Setup {
        rows: fields.optional("rows", side)?.unwrap_or(usual.rows),
        cols: fields.optional("cols", side)?.unwrap_or(usual.cols),
        to_move: fields.optional("toMove", word)?.unwrap_or(usual.to_move),
        ..usual
    })?)
}

pub fn problem(value: &JsValue) -> JsResult<Problem> {
    Ok(Problem::new(tour_setup(value)?)?)
}

pub fn tour_setup(value: &JsValue) -> JsResult<tour::Setup> {
    let known = ["rows", "cols", "start", "end", "closed", "blocked", "seed", "style", "symmetry", "clues"];
    let fields = Fields::of(value, &known)?;
    Ok(tour::Setup {
        rows: side("rows", &fields.get("rows")?)?,
        cols: side("cols", &fields.get("cols")?)?,
        start: fields.optional("start", square)?,
        end: fields.optional("end", square)?,
        closed: fields.optional("closed", boolean)?.unwrap_or(false),
        blocked: fields.optional("blocked", squares)?.unwrap_or_default(),
        seed: fields.optional("seed", seed)?.unwrap_or(0),
        style: fields.optional("style", word)?.unwrap_or_default(),
        symmetry: fields.optional("symmetry", word)?.unwrap_or_default(),
        clues: fields.optional("clues", clues)?.unwrap_or_default(),
    })
}

pub fn forecast(value: &JsValue) -> JsResult<tour::Forecast> {
    let fields = Fields::of(value, &["rows", "cols", "start", "moves", "rule"])?;
    let (rows, cols) = (side("rows", &fields.get("rows")?)?, side("cols", &fields.get("cols")?)?);
    let start = square("start", &fields.get("start")?)?;
    let moves = fields.optional("moves", move_order)?.unwrap_or_default();
    let rule = fields.optional("rule", word)?.unwrap_or_default();
    Ok(tour::forecast_search(rows, cols, start, moves, rule)?)
}

pub fn every_start(value: &JsValue) -> JsResult<tour::EveryStart> {
    let fields = Fields::of(value, &["rows", "cols", "rule", "moves", "seed"])?;
    let (rows, cols) = (side("rows", &fields.get("rows")?)?, side("cols", &fields.get("cols")?)?);
    let rule = word("rule", &fields.get("rule")?)?;
    let moves = fields.optional("moves", move_order)?.unwrap_or_default();
    Ok(tour::try_every_start(rows, cols, rule, moves, fields.optional("seed", seed)?.unwrap_or(0))?)
}

fn move_order(name: &str, value: &JsValue) -> JsResult<tour::MoveOrder> {
    let pairs: Vec<[i32; 2]> = squares(name, value)?.into_iter().map(Into::into).collect();
    Ok(tour::MoveOrder::new(&pairs)?)
}

fn seed(name: &str, value: &JsValue) -> JsResult<u64> {
    Ok((whole(name, value)? % 2f64.powi(63)) as i64 as u64)
}

/// The length is checked first, so that an overlong text is never copied.
pub fn text(value: &JsValue) -> JsResult<String> {
    let text: &JsString = value.dyn_ref().ok_or_else(|| wrong("text", "a string", value))?;
    if text.length() as usize > MAX_BYTES {
        return Err(Error::TextTooLarge { limit: MAX_BYTES }.into());
    }
    Ok(text.into())
}

/// Rows of step numbers, all of one length.
pub fn board(value: &JsValue) -> JsResult<Vec<Vec<i32>>> {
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
        let step = |cell| Ok(whole(format_args!("Each item of {name}"), cell)?.clamp(-1e9, 1e9) as i32);
        rows.push(cells.iter().map(step).collect::<JsResult<_>>()?);
    }
    Ok(rows)
}

pub fn side(name: &str, value: &JsValue) -> JsResult<usize> {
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

pub fn coordinate(name: impl Display, value: &JsValue) -> JsResult<i32> {
    i32::try_from(whole(&name, value)? as i64).map_err(|_| {
        let message = format!("{name} is {}, which is off any board. Count rows and columns from 0.", describe(value));
        Thrown::new(ErrorCode::OffBoard, &message)
    })
}

pub fn squares(name: &str, value: &JsValue) -> JsResult<Vec<Square>> {
    let length = length_of(value)?.ok_or_else(|| wrong(name, "an array of [row, col] squares", value))?;
    (0..length).map(|index| square(format_args!("{name}[{index}]"), &Reflect::get_u32(value, index)?)).collect()
}

fn clues(name: &str, value: &JsValue) -> JsResult<Vec<Clue>> {
    let length = length_of(value)?.ok_or_else(|| wrong(name, "an array of { step, square }", value))?;
    let clue = |index| {
        let (name, clue) = (format!("{name}[{index}]"), Reflect::get_u32(value, index)?);
        let fields = Fields::named(&name, &clue, &["step", "square"])?;
        let step = natural(&format!("{name}.step"), &fields.get("step")?)?.min(u32::MAX.into()) as usize;
        Ok(Clue { step, square: square(format_args!("{name}.square"), &fields.get("square")?)? })
    };
    (0..length).map(clue).collect()
}

fn square(name: impl Display, value: &JsValue) -> JsResult<Square> {
    let pair = (length_of(value)? == Some(2)).then(|| items(value, 2)).transpose()?;
    match pair.as_deref() {
        Some([row, col]) if as_whole(row).is_some() && as_whole(col).is_some() => {
            Ok(Square::new(coordinate(format_args!("{name}[0]"), row)?, coordinate(format_args!("{name}[1]"), col)?))
        }
        _ => Err(wrong(name, "two whole numbers, [row, col]", value)),
    }
}
