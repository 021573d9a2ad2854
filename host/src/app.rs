//! All that a frontend needs of a game.

use std::fmt;

use leveret_core::Game;

use crate::base::InputError;
use crate::files::Opened;
use crate::remote::{Peer, Watcher};
use crate::scenario::{BuiltInScenario, Library};
use crate::session::{Interface, Session};

/// A [`Game`] with its interface, its scenarios and its art, for the `main` of a frontend.
/// A game that has none of those turns into one by itself.
///
/// ```
/// use leveret_core::Game;
/// use leveret_host::App;
///
/// struct Duel;
///
/// impl Game for Duel {}
///
/// let app = App::new(Duel).with_scenario("duel", "map = { width = 400, height = 300 }");
/// assert_eq!(app.scenarios()[0].name(), "duel");
/// ```
#[derive(Clone)]
pub struct App {
    game: &'static dyn Game,
    new_interface: Option<&'static (dyn Fn() -> Box<dyn Interface> + Sync)>,
    library: Library,
}

impl App {
    /// Takes a game, and keeps it for as long as the program runs.
    pub fn new(game: impl Game + 'static) -> Self {
        Self { game: Box::leak(Box::new(game)), new_interface: None, library: Library::new() }
    }

    /// Gives each window or element a copy of this interface.
    #[must_use]
    pub fn with_interface(mut self, interface: impl Interface + Clone + 'static) -> Self {
        self.new_interface =
            Some(Box::leak(Box::new(move || Box::new(interface.clone()) as Box<dyn Interface>)));
        self
    }

    /// Adds a scenario that can be opened by its name. The first is the default.
    #[must_use]
    pub fn with_scenario(mut self, name: &'static str, text: &'static str) -> Self {
        self.library.add_scenario(name, text);
        self
    }

    /// Adds a sprite or a mask, for any scenario that names it and has no such file beside it.
    #[must_use]
    pub fn with_file(mut self, name: &'static str, bytes: &'static [u8]) -> Self {
        self.library.files.push((name, bytes));
        self
    }

    /// The game.
    pub fn game(&self) -> &'static dyn Game {
        self.game
    }

    /// The game's own scenarios and then the engine's. The first is the default.
    pub fn scenarios(&self) -> &[BuiltInScenario] {
        &self.library.scenarios
    }

    /// Finds the one of [those](Self::scenarios) with this name, in any letter case.
    pub fn scenario(&self, name: &str) -> Result<BuiltInScenario, InputError> {
        self.library.scenario(name)
    }

    /// The bytes of a file that was [added](Self::with_file).
    pub fn file(&self, name: &str) -> Option<&'static [u8]> {
        self.library.file(name)
    }

    /// As [`Opened::load_with`], with the game's own scenarios and files too.
    #[cfg(feature = "os")]
    pub fn load(
        &self,
        name_or_path: impl AsRef<std::path::Path>,
        overrides: &crate::scenario::Overrides,
    ) -> Result<Opened, InputError> {
        Opened::load_from(&self.library, name_or_path.as_ref(), overrides)
    }

    /// As [`Session::new`], with the game and its interface.
    pub fn session(
        &self,
        opened: impl Into<Opened>,
        width: u16,
        height: u16,
    ) -> Result<Session<&'static dyn Game>, InputError> {
        let mut session = Session::with_game(self.game, opened, width, height)?;
        session.presenter.set_interface(self.interface());
        Ok(session)
    }

    /// As [`Watcher::new`], with the game's interface.
    pub fn watcher(&self, width: u16, height: u16) -> Watcher {
        let mut watcher = Watcher::new(width, height);
        watcher.presenter.set_interface(self.interface());
        watcher
    }

    /// As [`Peer::new`], with the game and its interface.
    pub fn peer(&self, width: u16, height: u16) -> Result<Peer<&'static dyn Game>, InputError> {
        let mut peer = Peer::with_game(self.game, width, height)?;
        peer.session.presenter.set_interface(self.interface());
        Ok(peer)
    }

    fn interface(&self) -> Option<Box<dyn Interface>> {
        self.new_interface.map(|new| new())
    }
}

impl<G: Game + 'static> From<G> for App {
    fn from(game: G) -> Self {
        Self::new(game)
    }
}

impl fmt::Debug for App {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("App").field("game", &self.game.game_name()).finish_non_exhaustive()
    }
}
