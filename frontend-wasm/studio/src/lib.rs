//! What the studio needs and the element does not: editing a scenario's text, its schema, and figures for balancing.
//!
//! `web/studio/tools.ts` wraps this module. Whatever is not plain text or bytes crosses as JSON.

#![allow(missing_docs, reason = "`tools.ts` is the documentation")]

mod comments;
mod edit;
mod outline;
mod path;

use leveret_host::scenario::spelling;
use leveret_host::{Opened, Scenario, WinRate, report};
use serde_json::{Value, json};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

#[wasm_bindgen]
pub fn schema() -> String {
    Scenario::json_schema()
}

#[wasm_bindgen]
pub fn outline(text: &str) -> Result<String, JsError> {
    Ok(outline::of(text)?.to_string())
}

#[wasm_bindgen]
pub fn edit(text: &str, edits: &str) -> Result<String, JsError> {
    let edits: Vec<_> = serde_json::from_str(edits)?;
    edit::apply(text, &edits).map_err(|message| JsError::new(&message))
}

#[wasm_bindgen]
pub fn line_of(text: &str, path: &str) -> Option<usize> {
    path::line_of(text, &serde_json::from_str::<Vec<_>>(path).ok()?)
}

#[wasm_bindgen]
pub fn files_named(text: &str) -> Result<Vec<String>, JsError> {
    Ok(Scenario::parse("scenario", text)?.files_named().map(String::from).collect())
}

#[wasm_bindgen]
pub fn kills(text: &str) -> Result<String, JsError> {
    let scenario = Scenario::parse("scenario", text)?;
    let rows = report::kills(&scenario.setup()).into_iter().map(|kill| {
        json!({
            "attacker": scenario.kind_name(kill.attacker),
            "isBySidearm": kill.is_by_sidearm,
            "victim": scenario.kind_name(kill.victim),
            "damage": kill.damage.to_string(),
            "attacks": kill.attacks,
            "seconds": kill.seconds,
        })
    });
    Ok(Value::from_iter(rows).to_string())
}

/// The rate, and the ends of its interval.
#[wasm_bindgen]
pub fn win_rate(wins: u32, runs: u32) -> Vec<f64> {
    let WinRate { rate, low, high, .. } = WinRate::new(wins.into(), runs.into());
    vec![rate, low, high]
}

#[wasm_bindgen]
pub fn decode(name: &str, bytes: &[u8]) -> Result<String, JsError> {
    Ok(spelling::decode(name, bytes)?.trim_start_matches('\u{FEFF}').into())
}

/// The scenario that a save or a recording carries.
#[wasm_bindgen]
pub struct Carried(Scenario);

#[wasm_bindgen]
impl Carried {
    pub fn read(name: &str, bytes: Vec<u8>) -> Result<Self, JsError> {
        Ok(Self(Opened::from_bytes(name, bytes)?.scenario().clone()))
    }

    pub fn text(&self) -> String {
        self.0.text().into()
    }

    pub fn seed(&self) -> String {
        self.0.setup().settings().seed().to_string()
    }

    pub fn files_named(&self) -> Vec<String> {
        self.0.files_named().map(String::from).collect()
    }

    pub fn file(&self, name: &str) -> Option<Vec<u8>> {
        self.0.file(name).ok()
    }
}
