//! Converts Rust's errors to JavaScript's.

use std::fmt::Display;

use leveret_host::InputError;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Error)]
    pub type JsError;

    #[wasm_bindgen(constructor, js_class = "Error")]
    fn new(message: &str) -> JsError;

    #[wasm_bindgen(method, setter)]
    fn set_line(this: &JsError, line: usize);

    #[wasm_bindgen(method, setter)]
    fn set_column(this: &JsError, column: usize);
}

pub(crate) fn js_error(message: impl Display) -> JsError {
    JsError::new(&message.to_string())
}

impl From<InputError> for JsError {
    fn from(error: InputError) -> Self {
        let js_error = js_error(&error);
        if let Some((line, column)) = error.place() {
            js_error.set_line(line);
            js_error.set_column(column);
        }
        js_error
    }
}
