//! Hands values to JavaScript one by one, which puts them together as objects and arrays.

use leveret_core::{Amount, Fixed, Point, UnitId};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::ids;
use crate::lengths::map_units;

#[wasm_bindgen]
extern "C" {
    /// Each value goes in the innermost array or object that is open.
    pub type Builder;

    /// Opens an object. Its keys are parted by spaces, and it closes once each has had its value.
    #[wasm_bindgen(method)]
    pub fn object(this: &Builder, keys: &str);
    #[wasm_bindgen(method, js_name = startArray)]
    pub fn start_array(this: &Builder);
    #[wasm_bindgen(method, js_name = endArray)]
    pub fn end_array(this: &Builder);

    #[wasm_bindgen(method, js_name = add)]
    pub fn number(this: &Builder, number: f64);
    #[wasm_bindgen(method, js_name = add)]
    pub fn text(this: &Builder, text: &str);
    #[wasm_bindgen(method, js_name = add)]
    pub fn flag(this: &Builder, flag: bool);
    #[wasm_bindgen(method, js_name = addNull)]
    pub fn null(this: &Builder);
}

impl Builder {
    pub(crate) fn length(&self, length: Fixed) {
        self.number(map_units(length));
    }

    /// Adds two values: x, and then y.
    pub(crate) fn point(&self, point: Point) {
        self.length(point.x);
        self.length(point.y);
    }

    pub(crate) fn amount(&self, amount: Amount) {
        self.number(f64::from(amount.to_steps()) / f64::from(Amount::ONE.to_steps()));
    }

    pub(crate) fn id(&self, id: UnitId) {
        self.number(ids::to_number(id) as f64);
    }

    pub(crate) fn id_or_null(&self, id: Option<UnitId>) {
        id.map_or_else(|| self.null(), |id| self.id(id));
    }

    pub(crate) fn text_or_null(&self, text: Option<&str>) {
        text.map_or_else(|| self.null(), |text| self.text(text));
    }
}
