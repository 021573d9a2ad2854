//! A scenario that has been read, and may still be waiting for its files.

use leveret_host::{BuiltInScenario, Opened, Scenario, Session};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::builder::Builder;
use crate::engine::Engine;
use crate::error::JsError;

#[wasm_bindgen]
pub struct Draft {
    opened: Opened,
    files: Vec<(String, Result<Vec<u8>, String>)>,
}

#[wasm_bindgen]
impl Draft {
    pub fn catalogue(out: &Builder) {
        for known in BuiltInScenario::ALL {
            out.object("name summary text");
            out.text(known.name());
            out.text(known.summary());
            out.text(known.text());
        }
    }

    pub fn built_in(name: &str) -> Result<Self, JsError> {
        Ok(Self { opened: Scenario::built_in(name)?.into(), files: Vec::new() })
    }

    pub fn read(origin: &str, bytes: Vec<u8>) -> Result<Self, JsError> {
        Ok(Self { opened: Opened::from_bytes(origin, bytes)?, files: Vec::new() })
    }

    pub fn files_named(&self, out: &Builder) {
        let scenario = self.opened.scenario();
        scenario.files_named().filter(|_| !scenario.is_saved()).for_each(|name| out.text(name));
    }

    pub fn supply(&mut self, name: String, bytes: Vec<u8>) {
        self.files.push((name, Ok(bytes)));
    }

    pub fn excuse(&mut self, name: String, cause: String) {
        self.files.push((name, Err(cause)));
    }

    pub fn start(self, seed: Option<u64>) -> Result<Engine, JsError> {
        let fetch = |name: &str| {
            let file = self.files.iter().find(|(supplied, _)| supplied == name);
            file.map_or(Err("it was not supplied".into()), |(_, bytes)| bytes.clone())
        };
        let opened = self.opened.with_seed(seed)?.with_files(fetch)?;
        Ok(Engine { session: Session::new(opened, 1, 1)?, watcher: None, frame: vec![[0; 4]] })
    }
}
