//! The battle that a session has open.

use leveret_core::{FactionId, Game, Scene};

use super::interface::{Shown, published_to};
use crate::base::{HeapWorld, InputError};
use crate::files::Opened;
use crate::pictures::Artwork;
use crate::recording::{Recording, ReplayError};
use crate::report::BattleLog;
use crate::scenario::Scenario;

/// This is the state that a session replaces when it opens another battle.
#[derive(Debug)]
pub(super) struct OpenBattle {
    pub opened: Opened,
    pub artwork: Artwork,
    pub world: HeapWorld,
    pub log: BattleLog,
    /// This error or warning is shown over the battle.
    pub notice: String,
    /// The notice starts with this too.
    pub sprite_error: Option<InputError>,
}

impl OpenBattle {
    pub(super) fn new(opened: Opened, game: &dyn Game) -> Result<Self, InputError> {
        let world = opened.scenario().playable_world(game)?;
        let log = BattleLog::new(opened.scenario(), &world);
        let (artwork, sprite_error) = Artwork::with_fallbacks(opened.scenario());
        let mut notices = opened.warnings();
        sprite_error.iter().for_each(|error| notices.insert(0, error.to_string()));
        Ok(Self { opened, artwork, world, log, notice: notices.join("\n"), sprite_error })
    }

    /// Goes to a tick of the recording, if one is open.
    pub(super) fn seek(&mut self, tick: u64, game: &dyn Game) -> Result<(), ReplayError> {
        let Opened::Recording(recording) = &self.opened else { return Ok(()) };
        let scenario = recording.scenario();
        let world = &mut self.world;
        let first = *recording.ticks().start();
        let mut outcome = recording.seek(world, tick, game);
        let tick = world.tick();
        if self.log.verdict().is_some_and(|verdict| verdict.ticks <= tick) {
            return outcome;
        }
        // A leap over the deciding tick would miss the verdict, so that stretch is played too.
        while world.outcome().is_some() && world.tick() > first && outcome.is_ok() {
            outcome = recording.seek(world, recording.keyframe_by(world.tick() - 1).0, game);
        }
        self.log = BattleLog::new(scenario, world);
        while world.tick() < tick && world.outcome().is_none() {
            let played =
                self.log.step(scenario, world, game, |world, game| recording.step(world, game));
            outcome = outcome.and(played);
        }
        outcome.and(recording.seek(world, tick, game))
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
        game: &dyn Game,
        look: impl FnOnce(Shown<'_>) -> R,
    ) -> R {
        let fogged = player
            .filter(|_| self.world.settings().fog())
            .map(|faction| self.world.seen_by(faction));
        look(Shown {
            scene: fogged.as_ref().map_or(&self.world, |fogged| fogged as &dyn Scene),
            artwork: &self.artwork,
            published: self.published_to(player, game),
        })
    }

    pub(super) fn published_to(&self, player: Option<FactionId>, game: &dyn Game) -> &[u32] {
        player.map_or(&[], |faction| published_to(faction, game, &self.world))
    }

    #[inline(never)]
    pub(super) fn for_saving(&self) -> Scenario {
        self.log.for_saving(self.opened.scenario(), &self.world)
    }

    pub(super) fn recording(&self) -> Option<&Recording> {
        if let Opened::Recording(recording) = &self.opened { Some(recording) } else { None }
    }
}
