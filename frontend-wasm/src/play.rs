//! Play mode: starting it, its keys, and the panels that the page shows for it.

use leveret_core::viewer::Input;
use leveret_host::Watcher;
use leveret_host::session::{PlayButton, PlayPanels};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::builder::Builder;
use crate::engine::{Engine, Remote};
use crate::error::JsError;

#[wasm_bindgen]
impl Engine {
    /// Starts play mode, in a battle of the engine's own.
    pub fn play(&mut self, faction: &str) -> Result<(), JsError> {
        Ok(self.session.play(faction)?)
    }

    /// Offers a key to the game's interface and to play mode, and says whether either took it.
    pub fn press_key(&mut self, key: char) -> bool {
        match &mut self.remote {
            Remote::None => self.session.press_key(key),
            Remote::Watcher(watcher) => watcher.press_key(key),
            Remote::Peer(peer) => peer.press_key(key),
        }
    }

    pub fn hold_keys(&mut self, shift: bool, control: bool, alt: bool) {
        self.handle(Input::HeldKeys { shift, control, alt });
    }

    /// Describes the panels as of the last frame, in the shape of the element's `PanelContents`.
    pub fn play_panels(&self, out: &Builder) {
        let PlayPanels { buttons, game_buttons, hint, result, strengths } =
            self.watcher().map_or(self.shown_session().play_panels(), Watcher::play_panels);
        out.object("hint result buttons gameButtons strengths");
        out.text(hint);
        out.text(result);
        list_buttons(out, buttons);
        list_buttons(out, game_buttons);
        out.start_array();
        strengths.iter().for_each(|&number| out.number(number));
        out.end_array();
    }

    /// Gives the words that the game publishes to the player.
    pub fn published(&self, out: &Builder) {
        let words = self.watcher().map_or(self.shown_session().published(), Watcher::published);
        words.iter().for_each(|&word| out.number(word.into()));
    }
}

fn list_buttons(out: &Builder, buttons: &[PlayButton]) {
    out.start_array();
    for button in buttons {
        out.object("key label isOn isEnabled");
        out.number(u32::from(button.key).into());
        out.text(&button.label);
        button.is_on.map_or_else(|| out.null(), |is_on| out.flag(is_on));
        out.flag(button.is_enabled);
    }
    out.end_array();
}
