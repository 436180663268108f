//! The WebAssembly modules' exports. This folder only converts values and calls the folders below it.
//!
//! Whatever crosses is a `Ts<T>`, whose TypeScript type is generated from `T`. A function of a request and a
//! [`Progress`] is a job, which the page runs in a worker.

mod arguments;
mod numbering;
#[cfg(feature = "page")]
mod page;
#[cfg(any(feature = "page", feature = "solvers"))]
mod plot;
#[cfg(feature = "readers")]
mod readers;
#[cfg(feature = "solvers")]
mod solvers;
mod square;
mod study;
mod values;

use js_sys::Reflect;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::error::{Error, ErrorCode};

/// A panic is thrown as an `Error` with its message and its place. Left alone, it would only say "unreachable".
#[wasm_bindgen(start, private)]
fn throw_panics() {
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
}

/// The exception that an export throws. A type of its own keeps `JsValue` out of the crate's public conversions.
pub struct Thrown(JsValue);

type JsResult<T> = Result<T, Thrown>;

impl Thrown {
    /// A JavaScript `Error` with one of the package's codes.
    fn new(code: ErrorCode, message: &str) -> Thrown {
        Thrown(js_sys::Error::new(message).into()).with("code", <&str>::from(code).into())
    }

    fn with(self, key: &str, value: JsValue) -> Thrown {
        Reflect::set(&self.0, &key.into(), &value).err().map_or(self, Thrown)
    }
}

impl From<Error> for Thrown {
    fn from(error: Error) -> Thrown {
        let thrown = Thrown::new((&error).into(), &error.to_string());
        match error {
            // Its code is also that of a limit.
            Error::OutOfMemory { .. } => thrown.with("outOfMemory", true.into()),
            _ => thrown,
        }
    }
}

impl From<tsify::Error> for Thrown {
    fn from(error: tsify::Error) -> Thrown {
        Thrown::new(ErrorCode::BadArgument, &error.to_string())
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

fn send<T: Tsify + Serialize>(value: T) -> JsResult<Ts<T>> {
    Ok(value.into_ts()?)
}

/// Something that the libraries have words for: their English, and the data for other languages.
#[derive(Serialize, Tsify)]
pub struct WithMessage<T> {
    message: String,
    data: T,
}

impl<T: std::fmt::Display> From<T> for WithMessage<T> {
    fn from(data: T) -> WithMessage<T> {
        WithMessage { message: data.to_string(), data }
    }
}

/// Why a problem cannot be posed.
#[derive(Serialize, Tsify)]
pub struct Refusal(#[tsify(type = "WithMessage<InputError>")] WithMessage<Error>);

fn refusal<T>(checked: Result<T, Error>) -> JsResult<Option<Ts<Refusal>>> {
    checked.err().map(|error| send(Refusal(error.into()))).transpose()
}

#[wasm_bindgen]
extern "C" {
    /// Hears what share of a job is done.
    #[wasm_bindgen(typescript_type = "(share: number) => void")]
    pub type Progress;

    #[wasm_bindgen(method)]
    fn call(this: &Progress, receiver: &JsValue, share: f64);
}

impl Progress {
    /// Passes on progress once it has grown by a hundredth.
    fn reporter(&self) -> impl FnMut(f64) {
        let mut reported = 0.0;
        move |share| {
            if share >= reported + 0.01 {
                reported = share;
                self.call(&JsValue::NULL, share);
            }
        }
    }
}
