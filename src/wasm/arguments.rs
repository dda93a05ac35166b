//! Converts and validates the arguments of calls from JavaScript.

use js_sys::{Array, ArrayBuffer, Map, Object, Reflect, Uint8Array};
use serde::Deserialize;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::deserialize::deserialize_data;
use crate::error::{DataFormat, Error, ErrorDetails, ValueType};
use crate::options::Options;
use crate::text::{Block, Input};
use crate::value::Value;

/// No argument is nested deeper. The limit also terminates the conversion of a cyclic object.
const MAX_DEPTH: usize = 3;
/// `Number.MAX_SAFE_INTEGER`
const MAX_SAFE_INTEGER: f64 = 9_007_199_254_740_991.0;
/// The properties of `Block`. They are read by name, so a block may have getters and unrelated properties.
const BLOCK_KEYS: [&str; 4] = ["kind", "text", "level", "anchors"];

#[cfg(feature = "package-bindings")]
pub fn from_js<T: serde::de::DeserializeOwned>(value: JsValue) -> Result<T, Error> {
    deserialize_data(&to_value(&value, MAX_DEPTH), DataFormat::Input)
}

pub fn parse_options(options: &Ts<Options>) -> Result<Options, Error> {
    Options::from_value(to_value(&options.js_value(), MAX_DEPTH))
}

pub fn parse_input(input: JsValue) -> Result<Input, Error> {
    #[derive(Deserialize)]
    struct BlocksInput {
        blocks: Vec<Block>,
    }
    if let Some(text) = input.as_string() {
        return Ok(Input::Text(text));
    }
    let Some(items) = collect_items(&Reflect::get(&input, &"blocks".into()).unwrap_or_default()) else {
        let (field, value, expected) = (String::new(), to_value(&input, 1), ValueType::StringOrBlocks);
        return Err(ErrorDetails::FieldType { format: DataFormat::Input, field, value, expected }.into());
    };
    let keys = BLOCK_KEYS.map(|key| (key, JsValue::from(key)));
    let convert_block = |block: JsValue| {
        if !block.is_object() {
            return to_value(&block, 0);
        }
        let properties = keys.iter().filter_map(|(key, js_key)| {
            let property = Reflect::get(&block, js_key).ok().filter(|property| !property.is_undefined())?;
            Some((Value::String((*key).into()), to_value(&property, MAX_DEPTH)))
        });
        Value::Object(properties.collect())
    };
    let blocks = Value::Array(items.into_iter().map(convert_block).collect());
    let input = Value::Object(vec![(Value::String("blocks".into()), blocks)]);
    let BlocksInput { mut blocks } = deserialize_data(&input, DataFormat::Input)?;
    blocks.iter_mut().for_each(convert_anchor_offsets);
    Ok(Input::Blocks(blocks))
}

/// Converts the offsets of the anchors of `block` from UTF-16 units to bytes.
fn convert_anchor_offsets(block: &mut Block) {
    let (mut chars, mut unit_count) = (block.text.chars(), 0);
    for anchor in &mut block.anchors {
        while unit_count < anchor.offset
            && let Some(c) = chars.next()
        {
            unit_count += c.len_utf16();
        }
        anchor.offset = block.text.len() - chars.as_str().len();
    }
}

/// Returns the items of an array or of another iterable object.
fn collect_items(value: &JsValue) -> Option<Array> {
    let is_iterable = value.is_object() && Reflect::has(value, &js_sys::Symbol::iterator()).unwrap_or(false);
    is_iterable.then(|| Array::from(value))
}

fn to_value(value: &JsValue, remaining_depth: usize) -> Value {
    let convert_child = |child: JsValue| to_value(&child, remaining_depth - 1);
    let convert_entries = |entries: Array| {
        let pairs = entries.into_iter().map(Array::unchecked_from_js);
        Value::Object(pairs.map(|pair: Array| (convert_child(pair.get(0)), convert_child(pair.get(1)))).collect())
    };
    if value.is_null_or_undefined() {
        Value::Null
    } else if let Some(boolean) = value.as_bool() {
        Value::Bool(boolean)
    } else if let Some(number) = value.as_f64() {
        let is_unsigned = number.fract() == 0.0 && (0.0..=MAX_SAFE_INTEGER).contains(&number);
        if is_unsigned { Value::Unsigned(number as u64) } else { Value::Float(number) }
    } else if let Some(text) = value.as_string() {
        Value::String(text)
    } else if value.is_instance_of::<Uint8Array>() || value.is_instance_of::<ArrayBuffer>() {
        Value::Bytes(Uint8Array::new(value).to_vec())
    } else if !value.is_object() || remaining_depth == 0 {
        Value::Opaque
    } else if value.is_instance_of::<Map>() {
        convert_entries(Array::from(value))
    } else if let Some(items) = collect_items(value) {
        Value::Array(items.into_iter().map(convert_child).collect())
    } else {
        convert_entries(Object::entries(value.unchecked_ref::<Object>()))
    }
}
