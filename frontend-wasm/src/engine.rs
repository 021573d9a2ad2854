//! The one object that JavaScript holds. The other modules each add the methods of one subject.

use leveret_host::{Session, Watcher};
use wasm_bindgen::prelude::wasm_bindgen;

/// An engine holds one battle, its viewer and its last frame.
#[wasm_bindgen]
pub struct Engine {
    pub(crate) session: Session,
    /// While a remote battle is watched, the watcher draws the screen and the session is empty.
    pub(crate) watcher: Option<Watcher>,
    pub(crate) frame: Vec<[u8; 4]>,
}
