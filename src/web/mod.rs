//! The WebAssembly module's exports. Only this folder knows about JavaScript.

mod arguments;
mod canvas;
mod lessons;
mod library;
mod page;
mod pasted;
mod show;

use js_sys::{Object, Reflect};
use serde::Serialize;
use wasm_bindgen::prelude::*;

/// A JavaScript `Error` with one of the package's codes.
fn failure(code: &str, message: &str) -> JsValue {
    let error = js_sys::Error::new(message);
    set(&error, "code", &code.into());
    error.into()
}

/// The exception that an export throws. A type of its own keeps `JsValue` out of the crate's public conversions.
pub struct Thrown(JsValue);

type Outcome<T> = Result<T, Thrown>;

impl From<crate::Error> for Thrown {
    fn from(error: crate::Error) -> Thrown {
        Thrown(failure(error.code(), &error.to_string()))
    }
}

impl From<serde_wasm_bindgen::Error> for Thrown {
    fn from(error: serde_wasm_bindgen::Error) -> Thrown {
        Thrown(error.into())
    }
}

impl From<JsValue> for Thrown {
    fn from(value: JsValue) -> Thrown {
        Thrown(value)
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> JsValue {
        thrown.0
    }
}

fn to_js(value: &impl Serialize) -> Outcome<JsValue> {
    Ok(serde_wasm_bindgen::to_value(value)?)
}

fn set(object: &JsValue, key: &str, value: &JsValue) {
    Reflect::set(object, &key.into(), value).unwrap_throw();
}

fn object(fields: &[(&str, JsValue)]) -> JsValue {
    let object = Object::new().into();
    fields.iter().for_each(|(key, value)| set(&object, key, value));
    object
}
