//! Builds a scenario's world, or its export.

use leveret_core::{BUILT_IN_BRAINS, Capacity, Export, Game, Kind, Save, SetupError, World};

use super::definition::{KindLabel, Scenario};
use crate::base::spelling::suggestion;
use crate::base::text::grouped;
use crate::base::{HeapWorld, InputError};

/// Checks that `game` has the name that a battle needs. The built-in game has none.
pub(crate) fn check_game(origin: &str, needed: &str, game: &dyn Game) -> Result<(), InputError> {
    if needed == game.game_name() {
        return Ok(());
    }
    let described = |name: &str| match name {
        "" => "a game with no name".into(),
        name => format!("the game `{name}`"),
    };
    let own = described(game.game_name());
    let message = format!("this battle needs {}, and this program has {own}", described(needed));
    Err(InputError::new(origin, message).with_hint(Some("use that game's own program".into())))
}

impl Scenario {
    /// Checks that `game` has every brain that the scenario names, and is the game that it
    /// [needs](Self::needs_game).
    pub fn check_brains(&self, game: &dyn Game) -> Result<(), InputError> {
        if let Some(needed) = self.needs_game() {
            check_game(&self.origin, needed, game)?;
        }
        let is_missing = |kind: &Kind| {
            !BUILT_IN_BRAINS.contains(&kind.brain()) && game.brain(kind.brain()).is_none()
        };
        let missing = self.kinds.iter().zip(&self.kind_labels).filter(|(kind, _)| is_missing(kind));
        let errors = missing.map(|(kind, label)| self.missing_brain(kind, label, game));
        InputError::of_all(errors.collect()).map_or(Ok(()), Err)
    }

    fn missing_brain(&self, kind: &Kind, label: &KindLabel, game: &dyn Game) -> InputError {
        let message = format!("there is no brain named `{}`", kind.brain());
        let error = if label.brain_span.is_empty() {
            InputError::new(&self.origin, message)
        } else {
            self.error_at(label.brain_span.clone(), message)
        };
        let built_in = suggestion(kind.brain(), BUILT_IN_BRAINS.iter().copied());
        let source = if game.game_name().is_empty() {
            "a game's own program"
        } else {
            "this game's `Game::brain`"
        };
        error
            .with_hint(built_in.map(|hint| format!("{hint} (any other brain comes from {source})")))
    }

    /// Builds the battle on the heap. A world too big for the machine is an error.
    ///
    /// For a game with no rules, it has room for the scenario's own orders and a few more. If
    /// players will give commands, use [`playable_world`](Self::playable_world).
    pub fn world(&self, game: &dyn Game) -> Result<HeapWorld, InputError> {
        if game.has_rules() {
            self.playable_world(game)
        } else {
            self.world_in(self.room_for_own_orders(), game)
        }
    }

    /// Builds the battle with room for players to select, march and spawn, as a viewer and a
    /// server do. A limit that the scenario states is kept.
    pub fn playable_world(&self, game: &dyn Game) -> Result<HeapWorld, InputError> {
        self.world_in(self.room_for_any_command(game), game)
    }

    fn world_in(&self, room: Capacity, game: &dyn Game) -> Result<HeapWorld, InputError> {
        let keyframe = self.saved.as_ref().filter(|saved| saved.is_keyframe);
        let room = keyframe.map_or(room, |saved| self.widened(self.capacity, saved.capacity));
        self.check_brains(game)?;
        self.check_mask()?;
        let block = bytemuck::try_zeroed_slice_box(room.words()).map_err(|()| {
            let message = format!(
                "there is not enough memory for a world of {} bytes",
                grouped(room.bytes() as u64)
            );
            InputError::new(&self.origin, message)
                .with_hint(Some("use fewer units, or lower the numbers under [limits]".into()))
        })?;
        match self.saved_bytes() {
            Some(bytes) => Save::open(bytes)
                .and_then(|save| save.with_capacity(room).world(block, game))
                .map_err(|error| InputError::new(&self.origin, error.to_string())),
            None => World::new(block, &self.setup().with_capacity(room), game)
                .map_err(|error| self.explain(error)),
        }
    }

    /// Describes a set-up's error. An error about a command names its line, and not its index.
    fn explain(&self, error: SetupError) -> InputError {
        match error {
            SetupError::Command(index, refusal) if let Some(line) = self.command_line(index) => {
                let place = format!("{}:{line}", self.origin);
                InputError::new(&place, format!("this order is refused: {refusal}"))
            }
            _ => InputError::new(&self.origin, error.to_string()),
        }
    }

    /// The compact form that [`Export`] loads without allocating. It has no names or colours.
    pub fn export(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        let setup = self.setup().with_capacity(self.room_for_own_orders());
        Export::write(&setup, |more| bytes.extend_from_slice(more));
        bytes
    }
}
