//! This is the WebAssembly module inside the npm package. `web/src` wraps it and checks every
//! argument, so nothing here is public to the package's users.

#![allow(missing_docs, reason = "the package's types are the documentation")]

mod columns;
mod draft;
mod engine;
mod error;
mod ids;
mod json;
mod lengths;
mod link;
mod screen;
mod simulation;
mod storing;
mod text;

pub use draft::Draft;
pub use engine::Engine;
