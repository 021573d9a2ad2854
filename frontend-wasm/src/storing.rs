//! Saves and recordings.

use leveret_host::Opened;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::builder::Builder;
use crate::engine::Engine;
use crate::error::{JsError, js_error};

#[wasm_bindgen]
extern "C" {
    /// This JavaScript object receives saves and recordings, a part at a time.
    pub type FileStore;

    #[wasm_bindgen(method)]
    fn store(this: &FileStore, name: &str, bytes: &[u8], is_last: bool);
}

#[wasm_bindgen]
impl Engine {
    pub fn save(&self) -> Vec<u8> {
        self.session.save()
    }

    pub fn load(&mut self, bytes: Vec<u8>) -> Result<(), JsError> {
        let opened = Opened::from_bytes("file", bytes)?;
        if !opened.scenario().is_saved() {
            return Err(js_error("this is a scenario, not a save or a recording"));
        }
        Ok(self.session.open(opened)?)
    }

    pub fn set_recording(&mut self, on: bool) {
        self.shown_session_mut().set_recording(on);
    }

    pub fn is_recording(&self) -> bool {
        self.shown_session().is_recording()
    }

    pub fn collect(&mut self, files: &FileStore) {
        self.shown_session_mut()
            .take_parcels()
            .iter()
            .for_each(|parcel| files.store(&parcel.name, &parcel.bytes, parcel.is_last));
    }

    /// Gives the first and last ticks of the recording that is playing, if there is one.
    pub fn timeline(&self, out: &Builder) {
        if let Some(ticks) = self.session.timeline() {
            out.number(*ticks.start() as f64);
            out.number(*ticks.end() as f64);
        }
    }

    pub fn seek(&mut self, tick: f64) -> Result<(), JsError> {
        self.session.seek(tick as u64).map_err(js_error)
    }

    pub fn warnings(&self, out: &Builder) {
        self.session.opened().warnings().iter().for_each(|warning| out.text(warning));
    }

    pub fn fingerprint(&self) -> String {
        format!("{:016x}", self.session.scenario().setup().fingerprint())
    }
}
