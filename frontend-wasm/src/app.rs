//! The game that this module was built for.

use std::sync::OnceLock;

use leveret_core::BuiltIn;
use leveret_host::App;

static APP: OnceLock<App> = OnceLock::new();

pub fn set_app(game: impl Into<App>) {
    APP.get_or_init(|| game.into());
}

pub(crate) fn app() -> &'static App {
    APP.get_or_init(|| App::new(BuiltIn))
}
