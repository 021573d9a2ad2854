//! This is the WebAssembly module inside the npm package. `web/src` wraps it and checks every
//! argument, so nothing here is public to the package's users.

#![allow(missing_docs, reason = "the package's types are the documentation")]

mod builder;
mod columns;
mod draft;
mod engine;
mod error;
mod ids;
mod lengths;
mod link;
mod objects;
mod play;
mod screen;
mod simulation;
mod storing;
mod text;

pub use draft::Draft;
pub use engine::Engine;

/// This allocator is smaller than the standard library's.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
