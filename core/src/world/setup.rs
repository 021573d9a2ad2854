//! Everything that a battle starts from.

use super::builder::Builder;
use super::error::SetupError;
use crate::model::commands::{Army, Command};
use crate::model::forests::{ForestSettings, Wood};
use crate::model::game_values::GameValue;
use crate::model::ids::KindId;
use crate::model::kinds::Kind;
use crate::model::obstacles::Obstacle;
use crate::model::settings::Settings;
use crate::model::victories::Victory;
use crate::rules::game::Game;
use crate::state::capacity::Capacity;
use crate::state::units::UnitGrid;

/// Everything that a battle starts from, as borrowed data. It can be a `const`.
///
/// Kinds, armies and obstacles get their ids from their places in these lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup<'a> {
    capacity: Capacity,
    settings: Settings,
    kinds: &'a [Kind],
    armies: &'a [Army],
    commands: &'a [Command],
    forest: Option<ForestSettings>,
    obstacles: &'a [Obstacle],
    victories: &'a [Victory],
    game_values: &'a [GameValue],
    woods: &'a [Wood],
}

impl<'a> Setup<'a> {
    /// An empty map, with no kinds.
    pub const fn new(capacity: Capacity, settings: Settings) -> Self {
        Self {
            capacity,
            settings,
            kinds: &[],
            armies: &[],
            commands: &[],
            forest: None,
            obstacles: &[],
            victories: &[],
            game_values: &[],
            woods: &[],
        }
    }

    /// Sets the kinds of unit.
    #[must_use]
    pub const fn with_kinds(mut self, kinds: &'a [Kind]) -> Self {
        self.kinds = kinds;
        self
    }

    /// Sets the armies that are on the map from the start.
    #[must_use]
    pub const fn with_armies(mut self, armies: &'a [Army]) -> Self {
        self.armies = armies;
        self
    }

    /// Sets the commands that are waiting from the start.
    #[must_use]
    pub const fn with_commands(mut self, commands: &'a [Command]) -> Self {
        self.commands = commands;
        self
    }

    /// Gives the battle a forest, for which the capacity needs room.
    #[must_use]
    pub const fn with_forest(mut self, forest: ForestSettings) -> Self {
        self.forest = Some(forest);
        self
    }

    /// Sets the woods, for whose trees the capacity needs room. They need version 2 of the rules.
    #[must_use]
    pub const fn with_woods(mut self, woods: &'a [Wood]) -> Self {
        self.woods = woods;
        self
    }

    /// Sets the walls, gates and slow ground, for which the capacity needs room. Units that would start in a wall start beside it.
    #[must_use]
    pub const fn with_obstacles(mut self, obstacles: &'a [Obstacle]) -> Self {
        self.obstacles = obstacles;
        self
    }

    /// Sets the ways to win besides annihilation, for which the capacity needs room.
    #[must_use]
    pub const fn with_victories(mut self, victories: &'a [Victory]) -> Self {
        self.victories = victories;
        self
    }

    /// Sets the game's own numbers, for which the capacity needs room. They need version 2 of the rules.
    #[must_use]
    pub const fn with_game_values(mut self, game_values: &'a [GameValue]) -> Self {
        self.game_values = game_values;
        self
    }

    /// Replaces the capacity.
    #[must_use]
    pub const fn with_capacity(mut self, capacity: Capacity) -> Self {
        self.capacity = capacity;
        self
    }

    /// Replaces the seed.
    #[must_use]
    pub const fn with_seed(mut self, seed: u64) -> Self {
        self.settings.seed = seed;
        self
    }

    /// What the world will have room for.
    pub const fn capacity(&self) -> Capacity {
        self.capacity
    }

    /// The map, the clock, the seed and the factions.
    pub const fn settings(&self) -> Settings {
        self.settings
    }

    /// The kinds of unit.
    pub const fn kinds(&self) -> &'a [Kind] {
        self.kinds
    }

    /// The armies that are on the map from the start.
    pub const fn armies(&self) -> &'a [Army] {
        self.armies
    }

    /// The commands that are waiting from the start.
    pub const fn commands(&self) -> &'a [Command] {
        self.commands
    }

    /// The forest, if there is one.
    pub const fn forest(&self) -> Option<ForestSettings> {
        self.forest
    }

    /// The woods.
    pub const fn woods(&self) -> &'a [Wood] {
        self.woods
    }

    /// The walls, gates and slow ground.
    pub const fn obstacles(&self) -> &'a [Obstacle] {
        self.obstacles
    }

    /// The ways to win besides annihilation.
    pub const fn victories(&self) -> &'a [Victory] {
        self.victories
    }

    /// The game's own numbers.
    pub const fn game_values(&self) -> &'a [GameValue] {
        self.game_values
    }

    /// Whether units of this kind count against [`Capacity::big_units`].
    pub fn is_big(&self, kind: KindId) -> bool {
        kind.index() < self.kinds.len()
            && UnitGrid::new(self.kinds.iter().map(|kind| kind.0.radius)).is_big(kind.index())
    }

    pub(super) fn fill(
        &self,
        builder: &mut Builder<'_>,
        game: &dyn Game,
    ) -> Result<(), SetupError> {
        self.kinds.iter().try_for_each(|kind| builder.add_kind(kind, game))?;
        self.armies.iter().try_for_each(|army| builder.add_army(army))?;
        self.commands.iter().try_for_each(|command| builder.add_command(command))?;
        self.forest.iter().try_for_each(|forest| builder.set_forest(forest))?;
        self.obstacles.iter().try_for_each(|obstacle| builder.add_obstacle(obstacle))?;
        self.victories.iter().try_for_each(|victory| builder.add_victory(victory))?;
        self.game_values.iter().try_for_each(|value| builder.add_game_value(value))?;
        builder.finish()?;
        self.woods.iter().enumerate().try_for_each(|(index, wood)| builder.add_wood(index, wood))
    }
}
