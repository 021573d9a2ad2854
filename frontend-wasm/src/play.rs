//! Play mode: starting it, its keys, and the panels that the page shows for it.

use leveret_core::viewer::Input;
use leveret_host::Watcher;
use leveret_host::session::PlayPanels;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::builder::Builder;
use crate::engine::Engine;
use crate::error::JsError;

#[wasm_bindgen]
impl Engine {
    /// Starts play mode, in a battle of the engine's own.
    pub fn play(&mut self, faction: &str) -> Result<(), JsError> {
        Ok(self.session.play(faction)?)
    }

    /// Offers a key to play mode, and says whether that took it.
    pub fn press_key(&mut self, key: char) -> bool {
        match &mut self.watcher {
            Some(watcher) => watcher.press_key(key),
            None => self.session.press_key(key),
        }
    }

    pub fn hold_modifiers(&mut self, shift: bool, control: bool) {
        self.handle(Input::Modifiers { shift, control });
    }

    /// Describes the panels as of the last frame, in the shape of the element's `PanelContents`.
    pub fn play_panels(&self, out: &Builder) {
        let PlayPanels { buttons, hint, result, strengths } =
            self.watcher.as_ref().map_or(self.session.play_panels(), Watcher::play_panels);
        out.object("hint result buttons strengths");
        out.text(hint);
        out.text(result);
        out.start_array();
        for button in buttons {
            out.object("key label isOn isEnabled");
            out.number(u32::from(button.key).into());
            out.text(button.label);
            button.is_on.map_or_else(|| out.null(), |is_on| out.flag(is_on));
            out.flag(button.is_enabled);
        }
        out.end_array();
        out.start_array();
        strengths.iter().for_each(|&number| out.number(number));
        out.end_array();
    }
}
