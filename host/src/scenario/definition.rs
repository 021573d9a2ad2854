//! What a [`Scenario`] holds, and the questions that can be asked of it.

use std::ops::Range;
use std::sync::Arc;

use leveret_core::{
    Action, Army, ArmyId, Capacity, Command, FactionId, ForestSettings, GameValue, Kind, KindId,
    Obstacle, ObstacleId, Settings, Setup, TagId, Victory, Wood, limits,
};

use super::attachment::{Attachment, SpriteSource};
use super::limits::StatedLimits;
use super::overrides::Overrides;
use super::table::folded;
use crate::base::InputError;
use leveret_core::{LATEST_RULES_VERSION, RULES_VERSION};

/// A battle as a scenario file or a save describes it, checked and ready to run.
#[derive(Clone, Debug)]
pub struct Scenario {
    pub(super) origin: String,
    pub(super) text: Arc<str>,
    pub(super) overrides: Arc<Overrides>,
    pub(super) name: Option<String>,
    pub(super) needs_game: Option<String>,
    pub(super) capacity: Capacity,
    pub(super) stated: StatedLimits,
    pub(super) settings: Settings,
    pub(super) factions: Vec<Faction>,
    pub(super) kinds: Vec<Kind>,
    pub(super) kind_labels: Vec<KindLabel>,
    pub(super) tag_names: Vec<String>,
    pub(super) game_entries: Vec<GameEntry>,
    pub(super) game_values: Vec<GameValue>,
    pub(super) armies: Vec<Army>,
    pub(super) army_names: Vec<Option<String>>,
    pub(super) commands: Vec<Command>,
    /// Each command has its line, unless it came from an override.
    pub(super) command_lines: Vec<Option<usize>>,
    pub(super) forest: Option<ForestSettings>,
    pub(super) woods: Vec<Wood>,
    pub(super) terrain: TerrainDefinition,
    pub(super) victories: Vec<Victory>,
    pub(super) saved: Option<SavedState>,
    pub(super) names_its_rules: bool,
    /// Its saves carry these numbers, which say how the battle stood when it was decided.
    pub(crate) verdict: Vec<u64>,
}

#[derive(Clone, Debug)]
pub(super) struct Faction {
    pub name: String,
    pub colour: Option<[u8; 3]>,
}

#[derive(Clone, Debug)]
pub(super) struct KindLabel {
    pub name: String,
    /// The span is kept for a later error, since the brain can only be checked against a game.
    pub brain_span: Range<usize>,
    pub sprite: Option<SpriteSource>,
}

/// One plain value of a `game` table: the scenario's, or a kind's.
#[derive(Clone, Debug)]
pub(super) struct GameEntry {
    pub kind: Option<KindId>,
    pub key: String,
    pub text: String,
}

/// Obstacle ids go first to those that the text lists, then to those of the mask, and then to those
/// that orders build.
#[derive(Clone, Debug, Default)]
pub(super) struct TerrainDefinition {
    pub obstacles: Vec<Obstacle>,
    pub names: Vec<(String, ObstacleId)>,
    /// The mask comes with the speed on its grey, in percent. Its obstacles are added once its file
    /// is fetched.
    pub mask: Option<(Attachment, u8)>,
    pub has_mask_obstacles: bool,
}

/// A scenario that came from a save keeps the save's bytes.
#[derive(Clone, Debug)]
pub(super) struct SavedState {
    pub bytes: Arc<Vec<u8>>,
    /// The saved world had this room, which may be more than its set-up asked for.
    pub capacity: Capacity,
    /// This says why its names and pictures are missing, if they are.
    pub label_error: Option<String>,
    /// A recording only plays in the very room that it was made in.
    pub is_keyframe: bool,
}

impl Scenario {
    /// The longest scenario file, in bytes.
    pub const MAX_BYTES: usize = 16 << 20;

    pub(crate) fn error_at(&self, span: Range<usize>, message: String) -> InputError {
        self.overrides.error(&self.origin, &self.text, span, message)
    }

    /// Replaces the file's seed. A saved battle then starts over from its scenario.
    #[must_use]
    pub fn with_seed(mut self, seed: u64) -> Self {
        self.settings = self.settings.with_seed(seed);
        self.saved = None;
        self.verdict.clear();
        self
    }

    /// Replaces the capacity, for a game that spawns more or needs memory for its brains. A pool
    /// that this changes is honoured everywhere, as a limit in the file is.
    #[must_use]
    pub fn with_capacity(mut self, capacity: Capacity) -> Self {
        self.stated = self.stated.with_changes(self.capacity, capacity);
        self.capacity = capacity;
        self
    }

    /// Cuts the capacity to what the scenario itself needs: no room to spawn, and no events,
    /// corpses or spare commands. Under the built-in game, the battle is the same.
    #[must_use]
    pub fn lean(self) -> Self {
        let (units, big_units) = self.starting_units();
        let lean = self
            .capacity
            .with_buildings(self.starting_buildings().min(self.capacity.buildings()))
            .with_units(units)
            .with_big_units(big_units)
            .with_commands(self.commands.len() as u32);
        self.with_capacity(lean.with_rules_commands(0).with_events(0).with_corpses(0))
    }

    /// Counts the units in all the armies, late ones included, and how many of those may be big.
    pub(super) fn starting_units(&self) -> (u32, u32) {
        let count = |sum: u32, army: Army| sum.saturating_add(army.count());
        let may_grow = self.later_kinds().any(|kind| self.setup().is_big(kind));
        let big = self.all_armies().filter(|army| may_grow || self.setup().is_big(army.kind()));
        (self.all_armies().fold(0, count).min(limits::UNITS), big.fold(0, count).min(limits::UNITS))
    }

    /// Whether a kind's units are buildings, under this scenario's rules.
    pub(crate) fn is_building(&self, kind: KindId) -> bool {
        self.settings.rules_version() > RULES_VERSION
            && self.kinds.get(kind.index()).is_some_and(Kind::is_building)
    }

    /// Counts the units in all the armies that are buildings, or may become so.
    pub(super) fn starting_buildings(&self) -> u32 {
        let may_rise = self.later_kinds().any(|kind| self.is_building(kind));
        let armies = self.all_armies().filter(|army| may_rise || self.is_building(army.kind()));
        armies.fold(0, |sum: u32, army| sum.saturating_add(army.count()))
    }

    /// A line to show the user if the scenario does not say which version of the rules it is for.
    #[doc(hidden)]
    pub fn rules_hint(&self) -> Option<String> {
        (!self.names_its_rules && !self.is_saved()).then(|| {
        format!("no rules_version, so version {RULES_VERSION}: add `rules_version = {LATEST_RULES_VERSION}` at the top for the latest")
    })
    }

    /// Whether any of its armies or orders brings this kind into the battle.
    pub fn uses_kind(&self, kind: KindId) -> bool {
        self.all_armies().map(|army| army.kind()).chain(self.later_kinds()).any(|used| used == kind)
    }

    /// Lists the kinds that the scenario's orders turn units into.
    pub(super) fn later_kinds(&self) -> impl Iterator<Item = KindId> {
        self.commands.iter().filter_map(|command| {
            if let Action::SetKind(_, kind) = command.action() { Some(kind) } else { None }
        })
    }

    pub(super) fn all_armies(&self) -> impl Iterator<Item = Army> {
        let late = self.commands.iter().filter_map(|command| {
            if let Action::Spawn(army) = command.action() { Some(army) } else { None }
        });
        self.armies.iter().copied().chain(late)
    }

    /// The set-up, for building a world in memory of your own. A save gives the set-up of its first
    /// tick.
    pub fn setup(&self) -> Setup<'_> {
        let setup = Setup::new(self.capacity, self.settings)
            .with_kinds(&self.kinds)
            .with_armies(&self.armies)
            .with_commands(&self.commands)
            .with_obstacles(&self.terrain.obstacles)
            .with_victories(&self.victories)
            .with_woods(&self.woods)
            .with_game_values(&self.game_values);
        self.forest.map_or(setup, |forest| setup.with_forest(forest))
    }

    /// The line of the text that gives the command at this index of the set-up's.
    #[doc(hidden)]
    pub fn command_line(&self, index: usize) -> Option<usize> {
        *self.command_lines.get(index)?
    }

    /// Whether the scenario came from a save, and so starts in mid-battle.
    pub fn is_saved(&self) -> bool {
        self.saved.is_some()
    }

    pub(crate) fn saved_bytes(&self) -> Option<&Arc<Vec<u8>>> {
        self.saved.as_ref().map(|saved| &saved.bytes)
    }

    /// The scenario's `name`, or else the file that it came from.
    pub fn name(&self) -> &str {
        self.name.as_deref().unwrap_or(&self.origin)
    }

    /// The [name of the game](leveret_core::Game::game_name) that it must be run with, if it gives one.
    pub fn needs_game(&self) -> Option<&str> {
        self.needs_game.as_deref()
    }

    /// The scenario's text, without any [`Overrides`].
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The faction with this name.
    pub fn faction(&self, name: &str) -> Option<FactionId> {
        self.factions
            .iter()
            .position(|faction| faction.name == name)
            .map(|index| FactionId::new(index as u8))
    }

    /// The kind with this name.
    pub fn kind(&self, name: &str) -> Option<KindId> {
        self.kind_labels
            .iter()
            .position(|label| label.name == name)
            .map(|index| KindId::new(index as u8))
    }

    /// The tag or the damage type with this name, if any key uses it.
    pub fn tag(&self, name: &str) -> Option<TagId> {
        self.tag_names
            .iter()
            .position(|known| folded(known) == folded(name))
            .map(|index| TagId::new(index as u8))
    }

    /// The name of a tag or a damage type, or nothing for an id that is not of this scenario.
    pub fn tag_name(&self, tag: TagId) -> &str {
        self.tag_names.get(tag.index()).map_or("", String::as_str)
    }

    /// Each key and value of the scenario's `[game]` table, or of a kind's. A dot parts a table or a list
    /// from what is in it. The numbers and the flags are also the world's [game values](leveret_core::World::game_values).
    pub fn game_values(&self, kind: Option<KindId>) -> impl Iterator<Item = (&str, &str)> {
        let values = self.game_entries.iter().filter(move |value| value.kind == kind);
        values.map(|value| (value.key.as_str(), value.text.as_str()))
    }

    /// The army with this name.
    pub fn army(&self, name: &str) -> Option<ArmyId> {
        self.army_names
            .iter()
            .position(|given| given.as_deref() == Some(name))
            .map(|index| ArmyId::new(index as u16))
    }

    /// The wall, gate or slow ground with this name.
    pub fn obstacle(&self, name: &str) -> Option<ObstacleId> {
        self.terrain.names.iter().find(|(given, _)| given == name).map(|&(_, id)| id)
    }

    /// A faction's name, or nothing for an id that is not of this scenario.
    pub fn faction_name(&self, faction: FactionId) -> &str {
        self.factions.get(faction.index()).map_or("", |faction| &faction.name)
    }

    /// A faction's red, green and blue, if the file gives it a colour.
    pub fn faction_colour(&self, faction: FactionId) -> Option<[u8; 3]> {
        self.factions.get(faction.index())?.colour
    }

    pub(crate) fn kind_sprite(&self, kind: KindId) -> Option<&SpriteSource> {
        self.kind_labels.get(kind.index())?.sprite.as_ref()
    }

    /// An army's name, if it has one.
    pub fn army_name(&self, army: ArmyId) -> Option<&str> {
        self.army_names.get(army.index())?.as_deref()
    }

    /// The file or the built-in name that the scenario came from.
    pub fn origin(&self) -> &str {
        &self.origin
    }

    /// A kind's name, or nothing for an id that is not of this scenario.
    pub fn kind_name(&self, kind: KindId) -> &str {
        self.kind_labels.get(kind.index()).map_or("", |label| &label.name)
    }
}
