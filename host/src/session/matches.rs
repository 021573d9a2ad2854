//! A session's game against the computer: starting it, and keeping its recording.

use leveret_core::{Action, FactionId, Game, RULES_VERSION};

use super::battle::OpenBattle;
use crate::base::{HeapWorld, InputError};
use crate::files::Opened;
use crate::recording::Recorder;

/// The game that a session's user plays. It lasts while they watch its recording.
#[derive(Debug)]
pub(super) struct Match {
    /// The name of the player's faction, as they gave it.
    pub faction_name: String,
    /// Each new game starts from this scenario or save.
    start: Opened,
    /// The recorder runs until the battle is decided.
    recorder: Option<Recorder>,
    /// The recording, as far as it has been taken from the recorder.
    bytes: Vec<u8>,
}

impl Match {
    /// Builds the battle for a player of the faction with this name, and gives every other side to the computer.
    pub(super) fn begin(
        start: Opened,
        faction_name: &str,
        game: &dyn Game,
    ) -> Result<(Self, OpenBattle, FactionId), InputError> {
        let scenario = start.clone().into_scenario()?;
        let faction = scenario.faction_to_play(faction_name)?;
        let mut battle = OpenBattle::new(scenario.left_to_player(faction).into(), game)?;
        let settings = *battle.world.settings();
        if settings.rules_version() == RULES_VERSION {
            battle.notice += "The other sides keep their own orders. For the computer to lead them,\nadd `rules_version = 2` at the top of the scenario";
        } else {
            for other in settings.factions().iter() {
                battle.world.submit(Action::SetCommander(other, other != faction)).map_err(
                    |refusal| {
                        InputError::new(
                            scenario.origin(),
                            format!("it cannot be played: {refusal}"),
                        )
                    },
                )?;
            }
        }
        // The player's regiments are raised in the first tick, and a game that starts paused needs them.
        if battle.world.tick() == 0
            && battle
                .world
                .waiting_commands()
                .any(|command| matches!(command.action(), Action::OrderRanks(..)))
        {
            battle.world.step(game);
        }
        let mut played =
            Self { faction_name: faction_name.into(), start, recorder: None, bytes: Vec::new() };
        played.record_from(&battle);
        Ok((played, battle, faction))
    }

    /// What a restart opens. This is not generic, so the page's module has one copy of the cloning.
    #[inline(never)]
    pub(super) fn start_of(played: Option<&Self>, battle: &OpenBattle) -> Opened {
        played.map_or(&battle.opened, |played| &played.start).clone()
    }

    /// Starts the recording afresh, from the battle as it now is.
    pub(super) fn record_from(&mut self, battle: &OpenBattle) {
        self.bytes.clear();
        self.recorder = Some(Recorder::new(&battle.for_saving(), &battle.world).kept_in_memory());
    }

    pub(super) fn recorder(&mut self) -> Option<&mut Recorder> {
        self.recorder.as_mut()
    }

    pub(super) fn after_tick(&mut self, world: &HeapWorld) {
        self.recorder.iter_mut().for_each(|recorder| recorder.after_tick(world));
        if let Some(recorder) = self.recorder.take_if(|_| world.outcome().is_some()) {
            self.bytes.extend(recorder.finish(world));
        }
    }

    /// The recording so far. Until the battle is decided, it plays as one that was cut off.
    pub(super) fn recording(&mut self) -> Vec<u8> {
        self.bytes.extend(self.recorder.iter_mut().flat_map(Recorder::take_bytes));
        self.bytes.clone()
    }
}
