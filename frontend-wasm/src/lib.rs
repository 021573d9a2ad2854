//! The module under the npm package. `web/src` wraps it, and checks each argument first; nothing here
//! is public to the package's users.

#![allow(missing_docs, reason = "the package's types are the documentation")]

mod columns;
mod draft;
mod error;
mod json;
mod link;
mod screen;
mod simulation;
mod storing;

pub use draft::Draft;

use leveret_host::{Session, Watcher};
use wasm_bindgen::prelude::wasm_bindgen;

/// One battle, with a viewer and its last frame.
#[wasm_bindgen]
pub struct Engine {
    session: Session,
    /// If there is one, it has the screen, and the session is empty.
    watcher: Option<Watcher>,
    frame: Vec<[u8; 4]>,
    /// Taken before the session adds room for orders, so that it is the command's.
    fingerprint: u64,
}
