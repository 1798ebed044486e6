//! Reads the rules' arguments out of JavaScript's values.
//!
//! `serde_wasm_bindgen` would, but its errors quote what they found, which takes Rust's formatting of floats. With
//! the types that no argument has, that is 7 KB gzipped on the first screen.

use std::fmt::Display;

use js_sys::{Array, Number, Reflect};
use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{self, DeserializeOwned, Deserializer, Expected, IntoDeserializer, Unexpected, Visitor};
use wasm_bindgen::prelude::*;

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, JsError> {
    Ok(T::deserialize(Argument(value))?)
}

pub struct Argument(pub JsValue);

#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Mistyped(String);

impl de::Error for Mistyped {
    fn custom<T: Display>(message: T) -> Mistyped {
        Mistyped(message.to_string())
    }

    fn invalid_type(_: Unexpected, expected: &dyn Expected) -> Mistyped {
        Mistyped(format!("invalid type, expected {expected}"))
    }

    fn invalid_value(_: Unexpected, expected: &dyn Expected) -> Mistyped {
        Mistyped(format!("invalid value, expected {expected}"))
    }
}

impl IntoDeserializer<'_, Mistyped> for Argument {
    type Deserializer = Argument;

    fn into_deserializer(self) -> Argument {
        self
    }
}

impl<'de> Deserializer<'de> for Argument {
    type Error = Mistyped;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistyped> {
        let Argument(value) = self;
        if let Some(number) = value.as_f64().filter(|_| Number::is_safe_integer(&value)) {
            visitor.visit_i64(number as i64)
        } else if let Some(text) = value.as_string() {
            visitor.visit_string(text)
        } else if let Some(flag) = value.as_bool() {
            visitor.visit_bool(flag)
        } else if let Ok(items) = value.dyn_into::<Array>() {
            SeqDeserializer::new(items.into_iter().map(Argument)).deserialize_any(visitor)
        } else {
            visitor.visit_unit()
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Mistyped> {
        if self.0.is_null() || self.0.is_undefined() {
            visitor.visit_none()
        } else {
            visitor.visit_some(self)
        }
    }

    /// A field that is undefined is missing.
    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Mistyped> {
        if !self.0.is_object() {
            return visitor.visit_unit();
        }
        let field = |&name: &&'static str| {
            let value = Reflect::get(&self.0, &name.into()).ok().filter(|value| !value.is_undefined())?;
            Some((name, Argument(value)))
        };
        visitor.visit_map(MapDeserializer::new(Vec::from_iter(fields.iter().filter_map(field)).into_iter()))
    }

    /// No variant of an argument holds data.
    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, Mistyped> {
        match self.0.as_string() {
            Some(name) => visitor.visit_enum(name.as_str().into_deserializer()),
            None => visitor.visit_unit(),
        }
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf unit unit_struct newtype_struct seq
        tuple tuple_struct map identifier ignored_any
    }
}
