//! Converts a `Value` to a typed struct. Unlike serde's own errors, a failure has fields: the path, the value
//! and the expected type.

use std::fmt::Display;

use serde::de::value::{MapDeserializer, SeqDeserializer, StrDeserializer};
use serde::de::{self, DeserializeOwned, Deserializer, IntoDeserializer, Visitor};

use crate::error::{Error, ErrorDetails, ValueType};
use crate::value::Value;

/// Deserializes options. An error has the code `invalid-option`.
pub fn deserialize_options<T: DeserializeOwned>(value: &Value) -> Result<T, Error> {
    deserialize_with_path(value).map_err(|(path, mismatch)| {
        let option = if path.is_empty() { "options".into() } else { path };
        Error::from(match mismatch {
            Mismatch::Type(value, expected) => ErrorDetails::OptionType { option, value, expected },
            Mismatch::Choice(value, allowed) => ErrorDetails::OptionChoice { option, value, allowed },
            Mismatch::UnknownField(option, allowed) => ErrorDetails::UnknownOption { option, allowed },
            Mismatch::DuplicateField(option) => ErrorDetails::DuplicateOption { option },
            Mismatch::MissingField(_) | Mismatch::Other => {
                ErrorDetails::OptionType { option, value: value.clone(), expected: ValueType::Object }
            }
        })
    })
}

/// Deserializes any other data. An error has the code `invalid-input`.
#[cfg(any(feature = "lab", all(target_arch = "wasm32", feature = "engine-bindings")))]
pub fn deserialize_data<T: DeserializeOwned>(value: &Value, format: crate::error::DataFormat) -> Result<T, Error> {
    deserialize_with_path(value).map_err(|(field, mismatch)| {
        let get_child_path = |name: &str| if field.is_empty() { name.into() } else { format!("{field}.{name}") };
        Error::from(match mismatch {
            Mismatch::Type(value, expected) => ErrorDetails::FieldType { format, field, value, expected },
            Mismatch::Choice(value, allowed) => ErrorDetails::FieldChoice { format, field, value, allowed },
            Mismatch::MissingField(name) => ErrorDetails::MissingField { format, field: get_child_path(name) },
            Mismatch::DuplicateField(name) => ErrorDetails::DuplicateField { format, field: get_child_path(name) },
            Mismatch::UnknownField(..) | Mismatch::Other => ErrorDetails::DamagedFile { format },
        })
    })
}

/// Parses JSON text. A syntax error has its line and column.
#[cfg(feature = "lab")]
pub fn parse_json(text: &str, format: crate::error::DataFormat) -> Result<Value, Error> {
    serde_json::from_str(text)
        .map_err(|error| ErrorDetails::InvalidJson { format, line: error.line(), column: error.column() }.into())
}

/// The path of the root value is empty.
fn deserialize_with_path<T: DeserializeOwned>(value: &Value) -> Result<T, (String, Mismatch)> {
    serde_path_to_error::deserialize(ValueDeserializer(value))
        .map_err(|error| (error.path().to_string().trim_end_matches(['.', '?']).into(), error.into_inner()))
}

#[derive(Debug, thiserror::Error)]
#[error("the value does not match its type")]
enum Mismatch {
    Type(Value, ValueType),
    Choice(Value, &'static [&'static str]),
    UnknownField(String, &'static [&'static str]),
    MissingField(&'static str),
    DuplicateField(&'static str),
    Other,
}

impl de::Error for Mismatch {
    fn custom<T: Display>(_: T) -> Self {
        Self::Other
    }

    fn unknown_field(name: &str, allowed: &'static [&'static str]) -> Self {
        Self::UnknownField(name.into(), allowed)
    }

    fn missing_field(name: &'static str) -> Self {
        Self::MissingField(name)
    }

    fn duplicate_field(name: &'static str) -> Self {
        Self::DuplicateField(name)
    }
}

#[derive(Clone, Copy)]
struct ValueDeserializer<'a>(&'a Value);

impl ValueDeserializer<'_> {
    fn create_type_error(self, expected: ValueType) -> Mismatch {
        Mismatch::Type(self.0.clone(), expected)
    }
}

impl<'de> IntoDeserializer<'de, Mismatch> for ValueDeserializer<'de> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// For each method, the variants of `Value` that it accepts.
macro_rules! deserialize_typed {
    ($($method:ident: $pattern:pat => $expected:ident),*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
            let result = if matches!(self.0, $pattern) { self.deserialize_any(visitor) } else { Err(Mismatch::Other) };
            result.map_err(|error| match error {
                Mismatch::Other => self.create_type_error(ValueType::$expected),
                nested => nested,
            })
        }
    )*};
}

impl<'de> Deserializer<'de> for ValueDeserializer<'de> {
    type Error = Mismatch;

    #[inline(always)]
    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        match self.0 {
            Value::Null | Value::Opaque => visitor.visit_unit(),
            Value::Bool(value) => visitor.visit_bool(*value),
            Value::Unsigned(value) => visitor.visit_u64(*value),
            Value::Signed(value) => visitor.visit_i64(*value),
            Value::Float(value) => visitor.visit_f64(*value),
            Value::String(text) => visitor.visit_str(text),
            Value::Bytes(bytes) => visitor.visit_bytes(bytes),
            Value::Array(items) => visitor.visit_seq(SeqDeserializer::new(items.iter().map(Self))),
            Value::Object(entries) => {
                visitor.visit_map(MapDeserializer::new(entries.iter().map(|(key, value)| (Self(key), Self(value)))))
            }
        }
    }

    deserialize_typed!(
        deserialize_bool: Value::Bool(_) => Boolean,
        deserialize_u8: Value::Unsigned(_) | Value::Signed(_) => Integer,
        deserialize_u32: Value::Unsigned(_) | Value::Signed(_) => Integer,
        deserialize_u64: Value::Unsigned(_) | Value::Signed(_) => Integer,
        deserialize_f64: Value::Unsigned(_) | Value::Signed(_) | Value::Float(_) => Number,
        deserialize_string: Value::String(_) => String,
        deserialize_identifier: Value::String(_) => String,
        deserialize_byte_buf: Value::Bytes(_) => Bytes,
        deserialize_seq: Value::Array(_) => Array,
        deserialize_map: Value::Object(_) => Object
    );

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        if matches!(self.0, Value::Null) { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value, Mismatch> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Mismatch> {
        self.deserialize_map(visitor)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        allowed: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Mismatch> {
        match self.0 {
            Value::String(name) if allowed.contains(&name.as_str()) => visitor.visit_enum(StrDeserializer::new(name)),
            other => Err(Mismatch::Choice(other.clone(), allowed)),
        }
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mismatch> {
        visitor.visit_unit()
    }

    serde::forward_to_deserialize_any! {
        i8 i16 i32 i64 u16 f32 char str bytes unit unit_struct newtype_struct tuple_struct
    }
}
