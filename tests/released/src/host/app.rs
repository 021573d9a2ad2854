// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::Game;
use leveret_host::{
    App, BuiltInScenario, InputError, Interface, Opened, Overrides, Peer, Session, Watcher,
};
use std::fmt::Debug;
use std::path::Path;

// leveret_host::App
const _: () = {
    fn _traits_0(it: App) -> impl Clone + Debug + Send + Sync + Unpin {
        it
    }
    fn _traits_1<G: Game + 'static>(it: App) -> impl From<G> {
        it
    }
    fn new(game: impl Game + 'static) -> App {
        App::new(game)
    }
    fn with_interface(this: App, interface: impl Interface + Clone + 'static) -> App {
        App::with_interface(this, interface)
    }
    fn with_scenario(this: App, name: &'static str, text: &'static str) -> App {
        App::with_scenario(this, name, text)
    }
    fn with_file(this: App, name: &'static str, bytes: &'static [u8]) -> App {
        App::with_file(this, name, bytes)
    }
    fn game(this: &App) -> &'static dyn Game {
        App::game(this)
    }
    fn scenarios<'this>(this: &'this App) -> &'this [BuiltInScenario] {
        App::scenarios(this)
    }
    fn scenario(this: &App, name: &str) -> Result<BuiltInScenario, InputError> {
        App::scenario(this, name)
    }
    fn file(this: &App, name: &str) -> Option<&'static [u8]> {
        App::file(this, name)
    }
    fn load(
        this: &App,
        name_or_path: impl AsRef<Path>,
        overrides: &Overrides,
    ) -> Result<Opened, InputError> {
        App::load(this, name_or_path, overrides)
    }
    fn session(
        this: &App,
        opened: impl Into<Opened>,
        width: u16,
        height: u16,
    ) -> Result<Session<&'static dyn Game>, InputError> {
        App::session(this, opened, width, height)
    }
    fn watcher(this: &App, width: u16, height: u16) -> Watcher {
        App::watcher(this, width, height)
    }
    fn peer(this: &App, width: u16, height: u16) -> Result<Peer<&'static dyn Game>, InputError> {
        App::peer(this, width, height)
    }
};
