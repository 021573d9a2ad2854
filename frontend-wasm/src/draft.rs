//! A scenario that has been read, and may still be waiting for its files.

use leveret_host::{Opened, Scenario};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::app::app;
use crate::builder::Builder;
use crate::engine::{Engine, Remote};
use crate::error::JsError;

#[wasm_bindgen]
pub struct Draft {
    opened: Opened,
    /// The module has the files of a scenario that it has, so none is fetched.
    is_built_in: bool,
    files: Vec<(String, Result<Vec<u8>, String>)>,
}

#[wasm_bindgen]
impl Draft {
    pub fn catalogue(out: &Builder) {
        for known in app().scenarios() {
            out.object("name summary text");
            out.text(known.name());
            out.text(known.summary());
            out.text(known.text());
        }
    }

    pub fn built_in(name: &str) -> Result<Self, JsError> {
        let known = app().scenario(name)?;
        let opened = Scenario::parse(known.name(), known.text())?.into();
        Ok(Self { opened, is_built_in: true, files: Vec::new() })
    }

    pub fn read(origin: &str, bytes: Vec<u8>) -> Result<Self, JsError> {
        Ok(Self {
            opened: Opened::from_bytes(origin, bytes)?,
            is_built_in: false,
            files: Vec::new(),
        })
    }

    pub fn files_named(&self, out: &Builder) {
        let scenario = self.opened.scenario();
        let is_whole = self.is_built_in || scenario.is_saved();
        scenario.files_named().filter(|_| !is_whole).for_each(|name| out.text(name));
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
                .or_else(|cause| app().file(name).map(Vec::from).ok_or(cause))
        };
        let opened = self.opened.with_seed(seed)?.with_files(fetch)?;
        Ok(Engine {
            session: app().session(opened, 1, 1)?,
            remote: Remote::None,
            frame: vec![[0; 4]],
        })
    }
}
