//! Helpers for serde's attributes, for the fields that do not cross to JavaScript and back as they are.

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer};

/// Takes `undefined` for the default, as the page writes `{ style: undefined }` for no style.
pub fn or_default<'a, T: Default + Deserialize<'a>, D: Deserializer<'a>>(input: D) -> Result<T, D::Error> {
    Ok(Option::deserialize(input)?.unwrap_or_default())
}

/// Skips a field that only JavaScript uses, so that its type need not be `Deserialize`.
pub fn ignored<'a, T: Default, D: Deserializer<'a>>(input: D) -> Result<T, D::Error> {
    IgnoredAny::deserialize(input).map(|_| T::default())
}

pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A seed in JavaScript may be negative.
pub mod signed {
    use serde::{Deserialize, Deserializer, Serializer};

    pub fn serialize<S: Serializer>(seed: &u64, out: S) -> Result<S::Ok, S::Error> {
        out.serialize_i64(seed.cast_signed())
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(input: D) -> Result<u64, D::Error> {
        i64::deserialize(input).map(i64::cast_unsigned)
    }
}
