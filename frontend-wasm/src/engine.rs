//! The one object that JavaScript holds. The other modules each add the methods of one subject.

use leveret_host::{Session, Watcher};
use wasm_bindgen::prelude::wasm_bindgen;

/// One battle, with a viewer and its last frame.
#[wasm_bindgen]
pub struct Engine {
    pub(crate) session: Session,
    /// If there is one, it has the screen, and the session is empty.
    pub(crate) watcher: Option<Watcher>,
    pub(crate) frame: Vec<[u8; 4]>,
    /// Taken before the session adds room for orders, so that it is the command's.
    pub(crate) fingerprint: u64,
}
