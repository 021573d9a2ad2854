//! Scenario files: from text to a set-up, with the names that the core does without.

mod builtin;
mod decimal;
mod encoding;
mod files;
mod ground;
mod mask;
#[cfg(feature = "os")]
mod numerals;
mod overrides;
mod read;
mod saved;
#[cfg(feature = "os")]
mod sheet;
#[cfg(feature = "os")]
mod sweep;
mod syntax;
mod table;

pub use builtin::BuiltInScenario;
pub(crate) use files::Look;
pub use overrides::Overrides;
pub(crate) use saved::save_with;
#[cfg(feature = "os")]
pub use sweep::Sweep;

use std::ops::Range;
use std::sync::Arc;

use leveret_core::{
    Action, Army, ArmyId, BUILT_IN_BRAINS, Capacity, Command, Export, FactionId, ForestSettings,
    Game, Kind, KindId, Save, Settings, Setup, Victory, World, limits,
};

use crate::text::{grouped, suggestion};
use crate::{HeapWorld, InputError};

/// A battle as a scenario file or a save describes it, checked and ready to run.
#[derive(Clone, Debug)]
pub struct Scenario {
    origin: String,
    text: Arc<str>,
    overrides: Arc<Overrides>,
    name: Option<String>,
    capacity: Capacity,
    settings: Settings,
    factions: Vec<Faction>,
    kinds: Vec<Kind>,
    kind_labels: Vec<KindLabel>,
    armies: Vec<Army>,
    army_names: Vec<Option<String>>,
    commands: Vec<Command>,
    forest: Option<ForestSettings>,
    ground: ground::Ground,
    victories: Vec<Victory>,
    start: Option<saved::Start>,
}

#[derive(Clone, Debug)]
struct Faction {
    name: String,
    colour: Option<[u8; 3]>,
}

#[derive(Clone, Debug)]
struct KindLabel {
    name: String,
    /// Whether its brain exists is only known once there is a game.
    brain_span: Range<usize>,
    look: Option<Look>,
}

impl Scenario {
    /// The longest scenario file, in bytes.
    pub const MAX_BYTES: usize = 16 << 20;

    /// Reads a scenario from its text. Errors name `origin` as the file.
    pub fn parse(origin: &str, text: &str) -> Result<Self, InputError> {
        Self::parse_with(origin, text, Overrides::new())
    }

    pub(crate) fn parse_with(
        origin: &str,
        text: &str,
        overrides: Overrides,
    ) -> Result<Self, InputError> {
        encoding::check_size(origin, text.len())?;
        let (text, overrides) = (text.trim_start_matches('\u{FEFF}'), Arc::new(overrides));
        let read = syntax::parse(text).and_then(|mut document| {
            overrides.apply(&mut document, text)?;
            read::scenario(origin, text, &overrides, &document)
        });
        read.map_err(|fault| fault.located(origin, text, &overrides))
    }

    /// Reads its text afresh, with these values in place of its own, and with the files that it has. A save refuses that.
    pub fn with_overrides(&self, overrides: &Overrides) -> Result<Self, InputError> {
        if self.is_saved() {
            return Err(InputError::new(
                &self.origin,
                "a battle that has begun cannot take other values",
            ));
        }
        let all = Overrides([self.overrides.0.as_slice(), &overrides.0].concat());
        Self::parse_with(&self.origin, &self.text, all)?.with_files(|name| self.file(name))
    }

    pub(crate) fn error_at(&self, span: Range<usize>, message: String) -> InputError {
        self.overrides.error(&self.origin, &self.text, span, message)
    }

    /// Reads one command, written with this scenario's names and the keys of an `[[orders]]` table. With no
    /// `time` or `tick`, it is for the next tick.
    ///
    /// ```
    /// let scenario = leveret_host::Scenario::built_in("skirmish")?;
    /// let command = scenario.command("army = 'reserve'\norder = 'charge'\ntime = 2")?;
    /// assert_eq!(command.tick(), Some(60));
    /// # Ok::<(), leveret_host::InputError>(())
    /// ```
    pub fn command(&self, text: &str) -> Result<Command, InputError> {
        encoding::check_size("command", text.len())?;
        syntax::parse(text)
            .and_then(|document| read::command(self, &document))
            .map_err(|fault| fault.located("command", text, &Overrides::new()))
    }

    /// Reads a save, or a scenario file: UTF-8 or UTF-16, with or without a byte-order mark.
    pub fn from_bytes(origin: &str, bytes: &[u8]) -> Result<Self, InputError> {
        crate::Opened::from_bytes(origin, bytes.to_vec())?.into_scenario()
    }

    pub(crate) fn from_text_bytes(
        origin: &str,
        bytes: &[u8],
        overrides: &Overrides,
    ) -> Result<Self, InputError> {
        Self::parse_with(origin, &encoding::decode(origin, bytes)?, overrides.clone())
    }

    /// One of the [built-in](BuiltInScenario::ALL) scenarios.
    pub fn built_in(name: &str) -> Result<Self, InputError> {
        let found = BuiltInScenario::named(name)?;
        Self::parse(found.name(), found.text())
    }

    /// Replaces the file's seed. A saved battle then starts over from its scenario.
    #[must_use]
    pub fn with_seed(mut self, seed: u64) -> Self {
        self.settings = self.settings.with_seed(seed);
        self.start = None;
        self
    }

    /// Replaces the capacity, for a game that spawns more or needs memory for its brains.
    #[must_use]
    pub fn with_capacity(mut self, capacity: Capacity) -> Self {
        self.capacity = capacity;
        self
    }

    /// Makes room for this many commands beyond its own, as far as the limit allows, and for a few formations.
    pub(crate) fn with_room_for_commands(self, more: u32) -> Self {
        let capacity = self.capacity.with_commands(
            (self.commands.len() as u32 + more).clamp(self.capacity.commands(), limits::COMMANDS),
        );
        self.with_capacity(capacity.with_formations(capacity.formations().max(32)))
    }

    /// Cuts the capacity to what the scenario itself needs: no room to spawn, and no events, corpses
    /// or spare commands. Under the built-in game, the battle is the same.
    #[must_use]
    pub fn lean(mut self) -> Self {
        let (units, big_units) = self.starting_units();
        let lean = self
            .capacity
            .with_units(units)
            .with_big_units(big_units)
            .with_commands(self.commands.len() as u32);
        self.capacity = lean.with_events(0).with_corpses(0);
        self
    }

    /// The compact form that [`Export`] loads without allocating. It has no names or colours.
    pub fn export(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        Export::write(&self.setup(), |more| bytes.extend_from_slice(more));
        bytes
    }

    /// The units in all the armies, late ones included, and how many of those may be big.
    fn starting_units(&self) -> (u32, u32) {
        let count = |sum: u32, army: Army| sum.saturating_add(army.count());
        let may_grow = self.later_kinds().any(|kind| self.setup().is_big(kind));
        let big = self.all_armies().filter(|army| may_grow || self.setup().is_big(army.kind()));
        (self.all_armies().fold(0, count).min(limits::UNITS), big.fold(0, count).min(limits::UNITS))
    }

    /// Whether any of its armies or orders brings this kind into the battle.
    pub fn uses_kind(&self, kind: KindId) -> bool {
        self.all_armies().map(|army| army.kind()).chain(self.later_kinds()).any(|used| used == kind)
    }

    /// The kinds that its orders turn units into.
    fn later_kinds(&self) -> impl Iterator<Item = KindId> {
        self.commands.iter().filter_map(|command| {
            if let Action::SetKind(_, kind) = command.action() { Some(kind) } else { None }
        })
    }

    fn all_armies(&self) -> impl Iterator<Item = Army> {
        let late = self.commands.iter().filter_map(|command| {
            if let Action::Spawn(army) = command.action() { Some(army) } else { None }
        });
        self.armies.iter().copied().chain(late)
    }

    /// The set-up, to build a world in memory of your own. For a save, it is that of the first tick.
    pub fn setup(&self) -> Setup<'_> {
        let setup = Setup::new(self.capacity, self.settings)
            .with_kinds(&self.kinds)
            .with_armies(&self.armies)
            .with_commands(&self.commands)
            .with_obstacles(&self.ground.obstacles)
            .with_victories(&self.victories);
        self.forest.map_or(setup, |forest| setup.with_forest(forest))
    }

    /// Checks that `game` has every brain that the scenario names.
    pub fn check_brains(&self, game: &dyn Game) -> Result<(), InputError> {
        let is_missing = |kind: &Kind| {
            !BUILT_IN_BRAINS.contains(&kind.brain()) && game.brain(kind.brain()).is_none()
        };
        let Some((kind, label)) =
            self.kinds.iter().zip(&self.kind_labels).find(|(kind, _)| is_missing(kind))
        else {
            return Ok(());
        };
        let message = format!("there is no brain named `{}`", kind.brain());
        let error = if label.brain_span.is_empty() {
            InputError::new(&self.origin, message)
        } else {
            self.error_at(label.brain_span.clone(), message)
        };
        let built_in = suggestion(kind.brain(), BUILT_IN_BRAINS.iter().copied());
        Err(error.with_hint(
            built_in
                .map(|hint| format!("{hint} (any other brain comes from a game's own program)")),
        ))
    }

    /// Builds the battle on the heap. A world too big for the machine is an error.
    pub fn world(&self, game: &dyn Game) -> Result<HeapWorld, InputError> {
        self.check_brains(game)?;
        self.check_mask()?;
        let block = bytemuck::try_zeroed_slice_box(self.capacity.words()).map_err(|()| {
            let message = format!(
                "there is not enough memory for a world of {} bytes",
                grouped(self.capacity.bytes() as u64)
            );
            InputError::new(&self.origin, message)
                .with_hint(Some("use fewer units, or lower the numbers under [limits]".into()))
        })?;
        let built = match self.saved_bytes() {
            Some(bytes) => Save::open(bytes)
                .and_then(|save| save.with_capacity(self.capacity).world(block, game))
                .map_err(|error| error.to_string()),
            None => World::new(block, &self.setup(), game).map_err(|error| error.to_string()),
        };
        built.map_err(|cause| InputError::new(&self.origin, cause))
    }

    /// Its `name`, or else the file that it came from.
    pub fn name(&self) -> &str {
        self.name.as_deref().unwrap_or(&self.origin)
    }

    /// The text that it was read from, without any [`Overrides`].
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

    /// The army with this name.
    pub fn army(&self, name: &str) -> Option<ArmyId> {
        self.army_names
            .iter()
            .position(|given| given.as_deref() == Some(name))
            .map(|index| ArmyId::new(index as u16))
    }

    /// A faction's name, or nothing for an id that is not of this scenario.
    pub fn faction_name(&self, faction: FactionId) -> &str {
        self.factions.get(faction.index()).map_or("", |faction| &faction.name)
    }

    /// A faction's red, green and blue, if the file gives it a colour.
    pub fn faction_colour(&self, faction: FactionId) -> Option<[u8; 3]> {
        self.factions.get(faction.index())?.colour
    }

    pub(crate) fn kind_look(&self, kind: KindId) -> Option<&Look> {
        self.kind_labels.get(kind.index())?.look.as_ref()
    }

    /// An army's name, if it has one.
    pub fn army_name(&self, army: ArmyId) -> Option<&str> {
        self.army_names.get(army.index())?.as_deref()
    }

    /// The file or the name that it came from.
    pub fn origin(&self) -> &str {
        &self.origin
    }

    /// A kind's name, or nothing for an id that is not of this scenario.
    pub fn kind_name(&self, kind: KindId) -> &str {
        self.kind_labels.get(kind.index()).map_or("", |label| &label.name)
    }
}
