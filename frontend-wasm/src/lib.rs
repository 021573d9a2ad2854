//! The WebAssembly module of a page. A game of your own calls [`main!`], and `cargo xtask web --game` builds it.
//!
//! `web/src` wraps the module and checks every argument, so nothing else here is for users.

#![allow(missing_docs, reason = "the package's types are the documentation")]

mod app;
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

#[doc(hidden)]
pub use {app::set_app, draft::Draft, engine::Engine, wasm_bindgen};

/// Makes the crate a page's module for a [`Game`](leveret_core::Game) or an [`App`](leveret_host::App).
///
/// ```ignore
/// #[cfg(target_arch = "wasm32")]
/// leveret_wasm::main!(MyGame);
/// ```
#[macro_export]
macro_rules! main {
    ($game:expr) => {
        const _: () = {
            use $crate::wasm_bindgen;

            #[wasm_bindgen::prelude::wasm_bindgen(start, wasm_bindgen = wasm_bindgen)]
            fn start_leveret() {
                $crate::set_app(|| $game);
            }
        };
    };
}

/// This allocator is smaller than the standard library's.
#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
