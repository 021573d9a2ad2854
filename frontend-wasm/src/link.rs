//! Watches a battle that a server runs. The page holds the socket.

use leveret_core::interest::Lookout;
use leveret_host::{Errand, Watcher};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::builder::Builder;
use crate::engine::Engine;
use crate::objects;

#[wasm_bindgen]
extern "C" {
    pub type Socket;

    #[wasm_bindgen(method)]
    fn dial(this: &Socket);
    #[wasm_bindgen(method)]
    fn send(this: &Socket, message: &[u8]);
    #[wasm_bindgen(method, js_name = hangUp)]
    fn hang_up(this: &Socket);
}

#[wasm_bindgen]
impl Engine {
    pub fn watch(&mut self, token: &str, slack_percent: Option<u16>, play: Option<String>) {
        let lookout = slack_percent.into_iter().fold(Lookout::new(), Lookout::with_slack_percent);
        let watcher = Watcher::new(1, 1).with_token(token).with_lookout(lookout);
        self.watcher = Some(play.as_deref().into_iter().fold(watcher, Watcher::with_play));
    }

    pub fn run_errands(&mut self, socket: &Socket) {
        for errand in self.watcher.iter_mut().flat_map(Watcher::take_errands) {
            match errand {
                Errand::Dial => socket.dial(),
                Errand::Send(message) => socket.send(&message),
                Errand::HangUp => socket.hang_up(),
                _ => {}
            }
        }
    }

    pub fn connected(&mut self) {
        self.watcher.iter_mut().for_each(Watcher::connected);
    }

    pub fn disconnected(&mut self, cause: &str) {
        self.watcher.iter_mut().for_each(|watcher| watcher.disconnected(cause));
    }

    pub fn receive(&mut self, message: &[u8]) {
        self.watcher.iter_mut().for_each(|watcher| watcher.receive(message));
    }

    /// Describes the link in the shape of the package's `Link`.
    pub fn link(&self, out: &Builder) {
        self.watcher.iter().for_each(|watcher| objects::link(out, watcher));
    }

    pub fn is_remote(&self) -> bool {
        self.watcher.is_some()
    }
}
