//! The battle that a session has open.

use leveret_core::{FactionId, Game, Scene};

use crate::base::{HeapWorld, InputError};
use crate::files::Opened;
use crate::pictures::Artwork;
use crate::recording::Recording;

/// This is the state that a session replaces when it opens another battle.
#[derive(Debug)]
pub(super) struct OpenBattle {
    pub opened: Opened,
    pub artwork: Artwork,
    pub world: HeapWorld,
    /// This error or warning is shown over the battle.
    pub notice: String,
}

impl OpenBattle {
    pub(super) fn new(opened: Opened, game: &dyn Game) -> Result<Self, InputError> {
        let opened = match opened {
            Opened::Scenario(scenario) => {
                let units = scenario.setup().capacity().units();
                scenario.with_room_for_commands(2 * units + 1024).into()
            }
            recording => recording,
        };
        let world = opened.scenario().world(game)?;
        let (artwork, error) = Artwork::with_fallbacks(opened.scenario());
        let notices: Vec<_> =
            error.iter().map(InputError::to_string).chain(opened.warnings()).collect();
        Ok(Self { opened, artwork, world, notice: notices.join("\n") })
    }

    /// Returns what to tell the user of a scenario that names no rules, unless there is worse to tell.
    pub(super) fn rules_hint(&self) -> Option<String> {
        self.opened.scenario().rules_hint().filter(|_| self.notice.is_empty())
    }

    /// Returns the faction that the user starts as, which is the first one in a battle with fog.
    pub(super) fn first_player(&self) -> Option<FactionId> {
        let settings = self.world.settings();
        settings.factions().iter().next().filter(|_| settings.fog() && self.recording().is_none())
    }

    /// Gives `look` the battle as a player may see it.
    pub(super) fn shown_to<R>(
        &self,
        player: Option<FactionId>,
        look: impl FnOnce(&dyn Scene) -> R,
    ) -> R {
        let fogged = player
            .filter(|_| self.world.settings().fog())
            .map(|faction| self.world.seen_by(faction));
        look(fogged.as_ref().map_or(&self.world, |fogged| fogged as &dyn Scene))
    }

    pub(super) fn recording(&self) -> Option<&Recording> {
        if let Opened::Recording(recording) = &self.opened { Some(recording) } else { None }
    }
}
