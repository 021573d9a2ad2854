//! The game that this module was built for.

use std::sync::OnceLock;

use leveret_core::BuiltIn;
use leveret_host::App;

static APP: OnceLock<App> = OnceLock::new();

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
                $crate::set_app($game);
            }
        };
    };
}

pub fn set_app(game: impl Into<App>) {
    APP.get_or_init(|| game.into());
}

pub(crate) fn app() -> &'static App {
    APP.get_or_init(|| App::new(BuiltIn))
}
