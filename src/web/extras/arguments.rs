//! Reads arguments by hand, since the generated conversions wrap numbers, ignore unknown fields and name no culprit.

use js_sys::{JsString, Number, Reflect};
use wasm_bindgen::prelude::*;

use super::shapes::{CaptureSetup, TourSetup};
use super::values::{Fields, boolean, describe, items, length_of, natural, whole, word, wrong};
use crate::capture::{self, Position};
use crate::error::ErrorCode;
use crate::text::MAX_BYTES;
use crate::tour::{self, Clue, Problem};
use crate::web::{Outcome, Thrown};
use crate::{Error, Square};

pub fn position(value: &JsValue) -> Outcome<Position> {
    let fields = Fields::of(value, &["rows", "cols", "knight", "pawns", "toMove", "name", "output", "expected"])?;
    let given = CaptureSetup {
        knight: square("knight", &fields.get("knight")?)?,
        pawns: squares("pawns", &fields.get("pawns")?)?,
        rows: fields.optional("rows", side)?,
        cols: fields.optional("cols", side)?,
        to_move: fields.optional("toMove", |name, value| word(name, value, r#""alice" or "bob""#))?,
        name: (),
        output: (),
        expected: (),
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

fn square(name: &str, value: &JsValue) -> Outcome<Square> {
    let pair = (length_of(value)? == Some(2)).then(|| items(value, 2)).transpose()?;
    match pair.as_deref() {
        Some([row, col]) if Number::is_integer(row) && Number::is_integer(col) => {
            Ok(Square::new(coordinate(&format!("{name}[0]"), row)?, coordinate(&format!("{name}[1]"), col)?))
        }
        _ => Err(wrong(name, "two whole numbers, [row, col]", value)),
    }
}
