//! How much a world can hold.

use super::shots::ShotSizes;
use super::terrain::TerrainSizes;
use super::units::UnitSizes;
use crate::base::codec::record;
use crate::model::limits;

/// One world cannot be [copied](crate::World::copy_from) into another, since their capacities differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct OtherCapacity;

impl core::fmt::Display for OtherCapacity {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.write_str("the two worlds have different capacities")
    }
}

impl core::error::Error for OtherCapacity {}

/// Declares each pool once. From that come the struct and its record, a getter and a setter for
/// each pool, and the check of all against their limits.
macro_rules! pools {
    (
        $(#[$struct_about:meta])*
        pub struct Capacity;

        $($(#[$about:meta])* $vis:vis $get:ident / $set:ident <= $limit:ident;)+
    ) => {
        record! {
            $(#[$struct_about])*
            pub struct Capacity {
                $($get: u32,)+
            }
        }

        impl Capacity {
            $(
                $(#[$about])*
                $vis const fn $get(&self) -> u32 {
                    self.$get
                }

                #[doc = concat!(
                    "Sets [`", stringify!($get), "`](Self::", stringify!($get), "), ",
                    "up to [`limits::", stringify!($limit), "`]."
                )]
                #[must_use]
                $vis const fn $set(mut self, $get: u32) -> Self {
                    self.$get = $get;
                    self
                }
            )+

            /// Decodes it in a constant, which [`Codec`](crate::base::codec::Codec) cannot do.
            pub(crate) const fn from_stored(words: &[u32]) -> Option<Self> {
                let &[$($get,)+ ref rest @ ..] = words else { return None };
                let mut rest = rest;
                while let [0, later @ ..] = rest {
                    rest = later;
                }
                if rest.is_empty() { Some(Self { $($get),+ }) } else { None }
            }

            const fn first_over_limit(&self) -> Option<&'static str> {
                $(if self.$get > limits::$limit {
                    return Some(stringify!($get));
                })+
                None
            }
        }
    };
}

pools! {
    /// How many of each thing a world has room for. It fixes the size of the world's block.
    ///
    /// A capacity changes a battle only when a full pool refuses something, or when rules read events
    /// and some are dropped.
    ///
    /// ```
    /// use leveret_core::Capacity;
    ///
    /// const SKIRMISH: Capacity = Capacity::new(100).with_corpses(0).with_events(0);
    /// static BLOCK: [u64; SKIRMISH.words()] = [0; SKIRMISH.words()];
    /// assert!(size_of_val(&BLOCK) < 8 * 1024);
    /// ```
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Capacity;

    /// Units alive at once.
    pub units / with_units <= UNITS;
    /// How many of those may be big: with a radius over 32, and over three times that of the
    /// smallest kind. See [`Setup::is_big`](crate::Setup::is_big).
    pub big_units / with_big_units <= UNITS;
    /// Kinds of unit.
    pub kinds / with_kinds <= KINDS;
    /// Armies.
    pub armies / with_armies <= ARMIES;
    /// Commands that wait for their tick. With none, no unit can join later, and each takes 4 bytes less.
    pub commands / with_commands <= COMMANDS;
    /// Events kept from one tick.
    pub events / with_events <= EVENTS;
    /// Corpses kept. The newest replaces the oldest.
    pub corpses / with_corpses <= CORPSES;
    /// Words of memory for each unit's brain.
    pub brain_words / with_brain_words <= BRAIN_WORDS;
    /// Words of memory for the game's rules.
    pub rules_words / with_rules_words <= RULES_WORDS;
    /// Shots in flight at once. With none, every shot is refused.
    pub shots / with_shots <= SHOTS;
    /// Trees, counting the felled until the supervisor reaches them.
    pub trees / with_trees <= TREES;
    /// Stumps kept. The newest replaces the oldest.
    pub stumps / with_stumps <= TREES;
    /// Walls, gates and patches of slow ground. Their ids are under this.
    pub obstacles / with_obstacles <= OBSTACLES;
    /// Cells for finding paths round them. Their side is the least power of two with which this many cover the
    /// map, so unlike other room, it always bears on the battle.
    pub path_cells / with_path_cells <= PATH_CELLS;
    /// Flow fields: one for each destination and radius in use at once. With none, units walk straight and slide along walls.
    pub path_fields / with_path_fields <= PATH_FIELDS;
    /// Formations at once. When they run out, one that has arrived makes way.
    pub formations / with_formations <= FORMATIONS;
    /// 1 if there is room for each unit's condition, and otherwise 0.
    conditions / with_conditions_word <= FLAG;
    /// [Ways to win](crate::Victory).
    pub victories / with_victories <= VICTORIES;
    /// How many of the units may be [buildings](crate::Kind::is_building), from version 2 of the rules.
    /// Paths round them need [`path_cells`](Self::path_cells) and [`path_fields`](Self::path_fields).
    pub buildings / with_buildings <= BUILDINGS;
    /// Commands of the game's [rules](crate::Game::rules) that wait for their tick, besides
    /// [`commands`](Self::commands). With none, the rules share that room with the players.
    pub rules_commands / with_rules_commands <= RULES_COMMANDS;
    /// 1 if there is room for combat traits, and otherwise 0.
    combat / with_combat_word <= FLAG;
    /// 1 if there is room for modifiers, and otherwise 0.
    modifiers / with_modifiers_word <= FLAG;
    /// [Numbers of the game's own](crate::GameValue), from version 2 of the rules.
    pub game_values / with_game_values <= GAME_VALUES;
}

impl Capacity {
    /// Room for this many units and as many corpses, an event for every eighth unit and 32 more, 4
    /// kinds, 8 armies and 8 waiting commands.
    pub const fn new(units: u32) -> Self {
        Self {
            units,
            big_units: 0,
            kinds: 4,
            armies: 8,
            commands: 8,
            events: units / 8 + 32,
            corpses: units,
            brain_words: 0,
            rules_words: 0,
            shots: 0,
            trees: 0,
            stumps: 0,
            obstacles: 0,
            path_cells: 0,
            path_fields: 0,
            formations: 0,
            conditions: 0,
            victories: 0,
            buildings: 0,
            rules_commands: 0,
            combat: 0,
            modifiers: 0,
            game_values: 0,
        }
    }

    /// Whether there is room for each unit's morale, stamina, mana and poison, which some kinds [need](crate::Kind::needs_conditions).
    pub const fn has_conditions(&self) -> bool {
        self.conditions() > 0
    }

    /// Sets [`has_conditions`](Self::has_conditions).
    #[must_use]
    pub const fn with_conditions(self, has_conditions: bool) -> Self {
        self.with_conditions_word(has_conditions as u32)
    }

    /// Whether there is room for tags, armour, shields, flyers, fractions of health and the other traits
    /// that some kinds [need](crate::Kind::needs_combat). Room for modifiers includes it.
    pub const fn has_combat(&self) -> bool {
        self.combat() | self.modifiers() > 0
    }

    /// Sets [`has_combat`](Self::has_combat).
    #[must_use]
    pub const fn with_combat(self, has_combat: bool) -> Self {
        self.with_combat_word(has_combat as u32)
    }

    /// Whether there is room for auras, and for the commands that [modify](crate::Action::Modify) and upgrade.
    pub const fn has_modifiers(&self) -> bool {
        self.modifiers() > 0
    }

    /// Sets [`has_modifiers`](Self::has_modifiers).
    #[must_use]
    pub const fn with_modifiers(self, has_modifiers: bool) -> Self {
        self.with_modifiers_word(has_modifiers as u32)
    }

    /// The name of the first pool that is over its limit or that this build lacks, if any is.
    pub(crate) const fn first_invalid(&self) -> Option<&'static str> {
        if let Some(pool) = self.first_over_limit() {
            Some(pool)
        } else if !limits::HAS_GAME && self.victories > 0 {
            Some("victories, which this build leaves out,")
        } else if !limits::HAS_TACTICS && self.has_courses() {
            Some("tactics, which this build leaves out,")
        } else if !limits::HAS_COMBAT && (self.has_combat() || self.game_values > 0) {
            Some("combat, which this build leaves out,")
        } else {
            None
        }
    }

    pub(super) const fn shot_sizes(&self) -> ShotSizes {
        ShotSizes { shots: self.shots as usize, units: self.units as usize }
    }

    /// Only a command can add a unit to a battle that has begun.
    pub(crate) const fn reuses_slots(&self) -> bool {
        self.queue_length() > 0
    }

    /// One queue holds everyone's commands, so that they stay in their turn.
    pub(super) const fn queue_length(&self) -> usize {
        self.commands as usize + self.rules_commands as usize
    }

    pub(crate) const fn has_courses(&self) -> bool {
        self.obstacles | self.buildings | self.formations | self.conditions != 0
    }

    pub(crate) const fn terrain_sizes(&self) -> TerrainSizes {
        let obstacles = self.obstacles as usize;
        let cells = self.path_cells as usize;
        let buildings = self.buildings as usize;
        let is_used = obstacles > 0 || buildings > 0;
        if !is_used || cells == 0 {
            TerrainSizes { obstacles, buildings, cells: is_used as usize, fields: 0 }
        } else {
            TerrainSizes { obstacles, buildings, cells, fields: self.path_fields as usize }
        }
    }

    pub(super) const fn tree_slots(&self) -> usize {
        (self.trees + self.stumps) as usize
    }

    pub(crate) const fn unit_sizes(&self) -> UnitSizes {
        UnitSizes {
            units: self.units as usize,
            big_units: self.big_units as usize,
            buildings: self.buildings as usize,
            kinds: self.kinds as usize,
            armies: self.armies as usize,
            brain_words: self.brain_words as usize,
            reuses_slots: self.reuses_slots(),
            has_courses: self.has_courses(),
            has_conditions: self.conditions > 0,
            has_combat: limits::HAS_COMBAT && self.has_combat(),
            has_modifiers: limits::HAS_COMBAT && self.has_modifiers(),
        }
    }
}
