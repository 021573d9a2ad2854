//! The game that this module was built for.

use std::sync::OnceLock;

use leveret_core::BuiltIn;
use leveret_host::App;

static APP: OnceLock<App> = OnceLock::new();

pub fn set_app<G: Into<App>>(game: impl FnOnce() -> G) {
    // The small build has no panic messages. In any other, the page gets them as errors.
    #[cfg(all(target_arch = "wasm32", not(small_module)))]
    std::panic::set_hook(Box::new(|panic| wasm_bindgen::throw_str(&panic.to_string())));
    APP.get_or_init(|| game().into());
}

pub(crate) fn app() -> &'static App {
    APP.get_or_init(|| App::new(BuiltIn))
}
