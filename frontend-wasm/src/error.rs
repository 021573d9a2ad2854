//! Rust's errors as JavaScript's.

use std::fmt::Display;

use leveret_host::InputError;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = Error)]
    pub type Thrown;

    #[wasm_bindgen(constructor, js_class = "Error")]
    fn new(message: &str) -> Thrown;

    #[wasm_bindgen(method, setter)]
    fn set_line(this: &Thrown, line: usize);

    #[wasm_bindgen(method, setter)]
    fn set_column(this: &Thrown, column: usize);
}

pub(crate) fn thrown(message: impl Display) -> Thrown {
    Thrown::new(&message.to_string())
}

impl From<InputError> for Thrown {
    fn from(error: InputError) -> Self {
        let thrown = thrown(&error);
        if let Some((line, column)) = error.place() {
            thrown.set_line(line);
            thrown.set_column(column);
        }
        thrown
    }
}
