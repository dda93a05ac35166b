//! A JSON or JavaScript value before validation, so that an error can carry the value that caused it.

use std::fmt;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};
use serde::{Serialize, Serializer};

/// Messages truncate a string value to this many characters.
const MAX_DISPLAYED_CHARS: usize = 60;

/// An untyped value.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Value {
    Null,
    Bool(bool),
    Unsigned(u64),
    Signed(i64),
    Float(f64),
    String(String),
    Bytes(Vec<u8>),
    Array(Vec<Value>),
    /// Key-value pairs in source order; keys are strings.
    Object(Vec<(Value, Value)>),
    /// A JavaScript function or symbol.
    Opaque,
}

/// In WASM this calls JavaScript, because Rust's formatting of floats would add 7 KB to the widget.
pub fn format_number(value: f64) -> String {
    cfg_select! {
        target_arch = "wasm32" => js_sys::JsString::from("").concat(&value.into()).into(),
        _ => value.to_string(),
    }
}

impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Null => formatter.write_str("null"),
            Self::Bool(value) => value.fmt(formatter),
            Self::Unsigned(value) => value.fmt(formatter),
            Self::Signed(value) => value.fmt(formatter),
            Self::Float(value) => formatter.write_str(&format_number(*value)),
            Self::String(text) => match text.char_indices().nth(MAX_DISPLAYED_CHARS) {
                Some((end, _)) => write!(formatter, "\"{}…\"", &text[..end]),
                None => write!(formatter, "\"{text}\""),
            },
            Self::Bytes(_) => formatter.write_str("a byte array"),
            Self::Array(_) => formatter.write_str("an array"),
            Self::Object(_) => formatter.write_str("an object"),
            Self::Opaque => formatter.write_str("a function or symbol"),
        }
    }
}

impl Serialize for Value {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            // A byte array can be a 200 MB file, which does not belong in an error.
            Self::Null | Self::Bytes(_) | Self::Opaque => serializer.serialize_none(),
            Self::Bool(value) => serializer.serialize_bool(*value),
            Self::Unsigned(value) => serializer.serialize_u64(*value),
            Self::Signed(value) => serializer.serialize_i64(*value),
            Self::Float(value) => serializer.serialize_f64(*value),
            Self::String(text) => serializer.serialize_str(text),
            Self::Array(items) => serializer.collect_seq(items),
            Self::Object(entries) => serializer.collect_map(entries.iter().map(|(key, value)| (key, value))),
        }
    }
}

impl<'de> Deserialize<'de> for Value {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(ValueVisitor)
    }
}

struct ValueVisitor;

macro_rules! visit_scalars {
    ($($method:ident($type:ty) => $variant:ident),*) => {$(
        fn $method<E>(self, value: $type) -> Result<Value, E> {
            Ok(Value::$variant(value.into()))
        }
    )*};
}

impl<'de> Visitor<'de> for ValueVisitor {
    type Value = Value;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a JSON value")
    }

    visit_scalars!(
        visit_bool(bool) => Bool, visit_u64(u64) => Unsigned, visit_i64(i64) => Signed, visit_f64(f64) => Float,
        visit_str(&str) => String, visit_bytes(&[u8]) => Bytes
    );

    fn visit_unit<E>(self) -> Result<Value, E> {
        Ok(Value::Null)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| items.next_element().transpose()).collect::<Result<_, _>>().map(Value::Array)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Value, A::Error> {
        std::iter::from_fn(|| entries.next_entry().transpose()).collect::<Result<_, _>>().map(Value::Object)
    }
}
