//! Looks into JavaScript values that may be anything, and says what is wrong with them.
//!
//! A getter or a proxy can throw, and an exception that passes through the module leaks its stack. So whatever could
//! run the caller's code goes through `Reflect`, `JSON` or an import marked `catch`, which hand the exception back.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt::Display;

use js_sys::{Array, JSON, Number, Object, Reflect};
use serde::Serialize;
use strum::VariantArray;
use wasm_bindgen::prelude::*;

use crate::error::ErrorCode;
use crate::web::{JsResult, Thrown};

#[wasm_bindgen]
extern "C" {
    /// A revoked proxy makes even this throw.
    #[wasm_bindgen(catch, js_namespace = Array, js_name = isArray)]
    fn is_array(value: &JsValue) -> Result<bool, JsValue>;

    #[wasm_bindgen(catch, js_namespace = Object)]
    fn keys(value: &JsValue) -> Result<Array, JsValue>;

    /// An array, or a proxy of one.
    type List;

    #[wasm_bindgen(catch, method, getter)]
    fn length(list: &List) -> Result<JsValue, JsValue>;
}

/// A field's name as a JavaScript string. It is made once, since decoding a few names takes longer than a small solve.
fn js_name(name: &'static str) -> JsValue {
    thread_local! {
        static NAMES: RefCell<BTreeMap<&'static str, JsValue>> = RefCell::default();
    }
    NAMES.with_borrow_mut(|names| names.entry(name).or_insert_with(|| name.into()).clone())
}

/// `None` unless the value is an array.
pub fn length_of(value: &JsValue) -> JsResult<Option<u32>> {
    let length = is_array(value)?.then(|| value.unchecked_ref::<List>().length()).transpose()?;
    Ok(length.and_then(|length| Some(length.as_f64()? as u32)))
}

pub fn items(list: &JsValue, count: u32) -> JsResult<Vec<JsValue>> {
    (0..count).map(|index| Ok(Reflect::get_u32(list, index)?)).collect()
}

pub fn as_whole(value: &JsValue) -> Option<f64> {
    value.as_f64().filter(|number| number.fract() == 0.0)
}

pub fn whole(name: impl Display, value: &JsValue) -> JsResult<f64> {
    as_whole(value).ok_or_else(|| wrong(name, "a whole number", value))
}

pub fn natural(name: &str, value: &JsValue) -> JsResult<u64> {
    Some(whole(name, value)?)
        .filter(|&number| number >= 0.0)
        .map(|number| number.min(Number::MAX_SAFE_INTEGER) as u64)
        .ok_or_else(|| wrong(name, "0 or more", value))
}

pub fn boolean(name: &str, value: &JsValue) -> JsResult<bool> {
    value.as_bool().ok_or_else(|| wrong(name, "true or false", value))
}

/// The variant of an enum that a string names. The message for any other value lists the names.
pub fn word<T: VariantArray + Serialize + Copy>(name: &str, value: &JsValue) -> JsResult<T> {
    let name_of = |variant: &T| serde_wasm_bindgen::to_value(variant).unwrap_or_default();
    T::VARIANTS.iter().copied().find(|variant| name_of(variant) == *value).ok_or_else(|| {
        let mut names: Vec<String> = T::VARIANTS.iter().map(|variant| describe(&name_of(variant))).collect();
        let last = names.pop().unwrap_or_default();
        wrong(name, &format!("{} or {last}", names.join(", ")), value)
    })
}

pub struct Fields<'a>(&'a JsValue);

impl<'a> Fields<'a> {
    pub fn of(value: &'a JsValue, known: &[&'static str]) -> JsResult<Fields<'a>> {
        Fields::named("The argument", value, known)
    }

    pub fn named(name: &str, value: &'a JsValue, known: &[&'static str]) -> JsResult<Fields<'a>> {
        let listed = || known.join(", ");
        if !value.is_object() || is_array(value)? {
            return Err(wrong(name, &format!("an object with fields from {}", listed()), value));
        }
        match keys(value)?.iter().find(|key| !known.iter().any(|name| *key == js_name(name))) {
            Some(key) => Err(Thrown::new(
                ErrorCode::BadArgument,
                &format!("Unknown field {}. Use {}.", describe(&key), listed()),
            )),
            None => Ok(Fields(value)),
        }
    }

    pub fn get(&self, name: &'static str) -> JsResult<JsValue> {
        Ok(Reflect::get(self.0, &js_name(name))?)
    }

    pub fn optional<T>(
        &self,
        name: &'static str,
        read: fn(&'static str, &JsValue) -> JsResult<T>,
    ) -> JsResult<Option<T>> {
        let value = self.get(name)?;
        (!value.is_undefined()).then(|| read(name, &value)).transpose()
    }
}

pub fn wrong(name: impl Display, wanted: &str, value: &JsValue) -> Thrown {
    Thrown::new(ErrorCode::BadArgument, &format!("{name} must be {wanted}, but it is {}.", describe(value)))
}

/// A value as its author would recognise it, cut short if long.
pub fn describe(value: &JsValue) -> String {
    const MAX_LENGTH: u32 = 60;
    let first_items = length_of(value).ok().flatten().and_then(|length| items(value, length.min(MAX_LENGTH)).ok());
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
        Some(text) if text.chars().count() > MAX_LENGTH as usize => {
            text.chars().take(MAX_LENGTH as usize).chain(['…']).collect()
        }
        Some(text) => text,
        None => format!("of type {}", value.js_typeof().as_string().unwrap_or_default()),
    }
}
