//! The one object that JavaScript holds. The other modules each add the methods of one subject.

use leveret_core::Game;
use leveret_host::Watcher;
use wasm_bindgen::prelude::wasm_bindgen;

pub(crate) type Session = leveret_host::Session<&'static dyn Game>;
pub(crate) type Peer = leveret_host::Peer<&'static dyn Game>;

/// An engine holds one battle, its viewer and its last frame.
#[wasm_bindgen]
pub struct Engine {
    /// With a remote battle, this session is empty.
    pub(crate) session: Session,
    pub(crate) remote: Remote,
    pub(crate) frame: Vec<[u8; 4]>,
}

/// The client of a server, which draws the screen in the session's place.
pub(crate) enum Remote {
    None,
    Watcher(Box<Watcher>),
    Peer(Box<Peer>),
}

impl Engine {
    /// The session that runs the battle on show, if it runs here.
    pub(crate) fn shown_session(&self) -> &Session {
        if let Remote::Peer(peer) = &self.remote { peer.session() } else { &self.session }
    }

    pub(crate) fn shown_session_mut(&mut self) -> &mut Session {
        if let Remote::Peer(peer) = &mut self.remote {
            peer.session_mut()
        } else {
            &mut self.session
        }
    }

    pub(crate) fn watcher(&self) -> Option<&Watcher> {
        if let Remote::Watcher(watcher) = &self.remote { Some(watcher) } else { None }
    }
}
