//! How some fields cross to JavaScript and back.

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer};

pub fn or_default<'a, T: Default + Deserialize<'a>, D: Deserializer<'a>>(input: D) -> Result<T, D::Error> {
    Ok(Option::deserialize(input)?.unwrap_or_default())
}

/// For what can be worked out again, which is less code than reading it back.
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
