//! Converts results and errors to JavaScript values.

use js_sys::Reflect;
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::error::Error;

/// Thrown as a JavaScript `Error` with `code` and `details`.
pub struct JsFailure(Error);

impl From<Error> for JsFailure {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<JsFailure> for JsValue {
    fn from(JsFailure(error): JsFailure) -> Self {
        let exception = js_sys::Error::new(&error.to_string());
        Reflect::set(&exception, &"code".into(), &serialize_value(&error.code())).unwrap_throw();
        Reflect::set(&exception, &"details".into(), &serialize_value(error.details())).unwrap_throw();
        exception.into()
    }
}

pub fn serialize_value(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).unwrap_throw()
}

pub fn to_js<T: Tsify + Serialize>(value: &T) -> Result<Ts<T>, JsFailure> {
    Ok(Ts::new_unchecked(serialize_value(value)))
}

#[wasm_bindgen(typescript_custom_section)]
const VALUE_TYPE: &str = "/** The rejected value, as JSON. */\nexport type Value = unknown;";
