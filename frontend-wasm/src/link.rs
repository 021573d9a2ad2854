//! Watches a server's battle, or runs it in lockstep. The page holds the socket.

use leveret_core::interest::Lookout;
use leveret_host::{Errand, Watcher};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::app::app;
use crate::builder::Builder;
use crate::engine::{Engine, Peer, Remote};
use crate::error::JsError;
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
        let watcher = app().watcher(1, 1).with_token(token).with_lookout(lookout);
        let watcher = play.as_deref().into_iter().fold(watcher, Watcher::with_play);
        self.remote = Remote::Watcher(watcher.into());
    }

    /// With `must_match`, the server must have the set-up of this engine's own battle.
    pub fn join(&mut self, token: &str, must_match: bool) -> Result<(), JsError> {
        let peer = app().peer(1, 1)?.with_token(token);
        let own = must_match.then(|| self.session.scenario().setup().fingerprint());
        self.remote = Remote::Peer(own.into_iter().fold(peer, Peer::with_fingerprint).into());
        Ok(())
    }

    pub fn run_errands(&mut self, socket: &Socket) {
        let errands = match &mut self.remote {
            Remote::None => return,
            Remote::Watcher(watcher) => watcher.take_errands(),
            Remote::Peer(peer) => peer.take_errands(),
        };
        for errand in errands {
            match errand {
                Errand::Dial => socket.dial(),
                Errand::Send(message) => socket.send(&message),
                Errand::HangUp => socket.hang_up(),
                _ => {}
            }
        }
    }

    pub fn connected(&mut self) {
        match &mut self.remote {
            Remote::None => {}
            Remote::Watcher(watcher) => watcher.connected(),
            Remote::Peer(peer) => peer.connected(),
        }
    }

    pub fn disconnected(&mut self, cause: &str) {
        match &mut self.remote {
            Remote::None => {}
            Remote::Watcher(watcher) => watcher.disconnected(cause),
            Remote::Peer(peer) => peer.disconnected(cause),
        }
    }

    pub fn receive(&mut self, message: &[u8]) {
        match &mut self.remote {
            Remote::None => {}
            Remote::Watcher(watcher) => watcher.receive(message),
            Remote::Peer(peer) => peer.receive(message),
        }
    }

    /// Describes the link in the shape of the package's `Link`, and then any verdict.
    pub fn link(&self, out: &Builder) {
        match &self.remote {
            Remote::None => {}
            Remote::Watcher(watcher) => {
                let artwork = watcher.artwork();
                objects::link(out, watcher.link(), watcher.seat(), watcher.mirror(), artwork);
                if let Some(verdict) = watcher.verdict() {
                    objects::verdict(out, verdict.ticks, &verdict.hash, &verdict.alive);
                }
            }
            Remote::Peer(peer) => {
                let session = peer.session();
                objects::link(out, peer.link(), peer.seat(), session.world(), session.artwork());
                if let Some(verdict) = session.log().verdict() {
                    let alive: Vec<_> = verdict.factions.iter().map(|side| side.alive).collect();
                    objects::verdict(out, verdict.ticks, &verdict.hash, &alive);
                }
            }
        }
    }

    /// The text that is shown over the battle.
    pub fn notice(&self, out: &Builder) {
        out.text(match &self.remote {
            Remote::None => self.session.notice(),
            Remote::Watcher(watcher) => watcher.notice(),
            Remote::Peer(peer) => peer.notice(),
        });
    }

    pub fn is_remote(&self) -> bool {
        !matches!(self.remote, Remote::None)
    }
}
