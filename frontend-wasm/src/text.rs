//! Text as the browser sets it.

use leveret_core::render::{Font, TextStyle};
use leveret_host::pictures::LineCache;
use wasm_bindgen::prelude::wasm_bindgen;

// The generated glue lies in `web/generated`, and the path starts from there.
#[wasm_bindgen(raw_module = "../src/element/typesetter.js")]
extern "C" {
    fn typeset(text: &str, size: i32, is_monospaced: bool, rows: i32, baseline: i32) -> Vec<u8>;
}

pub(crate) const BROWSER_FONT: Font = Font::new(|text, style, show| {
    static LINES: LineCache = LineCache::new(set);
    LINES.show(text, style, show);
});

fn set(text: &str, style: TextStyle) -> Vec<u8> {
    typeset(text, style.size(), style.is_monospaced(), style.rows(), style.baseline())
}
