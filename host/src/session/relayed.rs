//! A session's part in lockstep: it takes its battle from a server.

use leveret_core::Game;

use super::Session;
use super::battle::OpenBattle;
use crate::base::InputError;
use crate::scenario::Scenario;

impl<G: Game> Session<G> {
    pub(crate) fn game(&self) -> &G {
        &self.game
    }

    /// Switches to a server's battle. Play mode carries on, so a player who returns keeps their groups.
    pub(crate) fn open_relayed(&mut self, scenario: Scenario) -> Result<(), InputError> {
        self.switch_to(OpenBattle::new(scenario.into(), &self.game)?);
        self.is_relayed = true;
        Ok(())
    }
}
