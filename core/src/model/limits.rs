//! The ranges that the engine accepts. Anything outside them is refused with an error.

use core::ops::RangeInclusive;

use crate::base::math::Period;
use crate::base::math::{Amount, Factor, Fixed, length};

/// The most factions in a battle.
pub const FACTIONS: usize = 8;
/// The most kinds of unit. A unit's row has five bits for its kind, and a set of kinds fills one lane of a vector.
pub const KINDS: u32 = 32;
/// The most units alive at once.
pub const UNITS: u32 = 4_000_000;
/// The most shots in flight at once.
pub const SHOTS: u32 = 4_000_000;
/// The most trees, and also the most stumps.
pub const TREES: u32 = 1_000_000;
/// The most woods in a scenario file.
pub const WOODS: u32 = 4096;
/// The most species of tree.
pub const SPECIES: usize = 8;
/// How many looks a tree can have.
pub const TREE_LOOKS: u8 = 10;
/// The most armies.
pub const ARMIES: u32 = 65_535;
/// The most commands that wait for their tick.
pub const COMMANDS: u32 = 65_535;
/// The most commands of a game's rules that wait in room of their own.
pub const RULES_COMMANDS: u32 = 2 * UNITS;
/// The most events kept from one tick.
pub const EVENTS: u32 = 8_000_000;
/// The most corpses kept.
pub const CORPSES: u32 = 4_000_000;
/// The most words of memory for each unit's brain.
pub const BRAIN_WORDS: u32 = 64;
/// The most words of memory for a game's rules.
pub const RULES_WORDS: u32 = 1 << 20;
/// The most bytes in a brain's name.
pub const BRAIN_NAME_BYTES: usize = 32;

/// A map's width or height.
pub const MAP_SIDE: RangeInclusive<Fixed> = length(1)..=length(65_536);
/// Ticks in a simulated second.
pub const TICKS_PER_SECOND: RangeInclusive<u16> = 1..=1000;
/// A unit's radius.
pub const RADIUS: RangeInclusive<Fixed> = Fixed::lit("0.25")..=length(500);
/// A unit's mass.
pub const MASS: RangeInclusive<Fixed> = Fixed::DELTA..=length(500_000);
/// A speed, in map units a tick.
pub const SPEED_PER_TICK: RangeInclusive<Fixed> = Fixed::ZERO..=length(65_536);
/// Reach and sight. The upper end spans the diagonal of the largest map.
pub const RANGE: RangeInclusive<Fixed> = Fixed::ZERO..=length(100_000);
/// The distance between neighbouring places in a block.
pub const SPACING: RangeInclusive<Fixed> = Fixed::ZERO..=length(65_536);
/// A shot's speed, in map units a tick.
pub const SHOT_SPEED_PER_TICK: RangeInclusive<Fixed> = Fixed::DELTA..=length(65_536);
/// A shot's radius.
pub const SHOT_RADIUS: RangeInclusive<Fixed> = Fixed::ZERO..=length(500);
/// A blast's radius.
pub const BLAST: RangeInclusive<Fixed> = Fixed::ZERO..=length(5000);
/// How far a charge can throw a body.
pub const KNOCKBACK: RangeInclusive<Fixed> = Fixed::ZERO..=length(5000);
/// A forest's periods: from a thousandth of a tick to a billion ticks.
pub const PERIOD: RangeInclusive<Period> = Period::ratio(1, 1000)..=Period::ratio(1_000_000_000, 1);
/// The radius of a tree whose scale is 1.
pub const TREE_RADIUS: RangeInclusive<Fixed> = Fixed::lit("0.25")..=length(100);
/// A species' base scale.
pub const TREE_SCALE: RangeInclusive<Fixed> = Fixed::lit("0.125")..=length(4);
/// A tree's scale, as a share of its species'.
pub const TREE_SIZE_PERCENT: RangeInclusive<u8> = 80..=120;

/// The most walls, gates and patches of slow ground.
pub const OBSTACLES: u32 = 65_535;
/// The most buildings.
pub const BUILDINGS: u32 = 1_000_000;
/// The width of an obstacle that is a line.
pub const OBSTACLE_WIDTH: RangeInclusive<Fixed> = Fixed::lit("0.25")..=length(4000);
/// The most cells in the grid that paths are found on.
pub const PATH_CELLS: u32 = 1 << 22;
/// The most flow fields kept at once.
pub const PATH_FIELDS: u32 = 32;
/// The most formations at once.
pub const FORMATIONS: u32 = 65_535;
/// The most marches that a formation can have ahead of it, the present one included.
pub const WAYPOINTS: usize = 8;
/// The most squads that a commander tells apart, on its own side and on the enemy's. Further armies join these.
pub const SQUADS: usize = 24;
/// The most skills of one kind.
pub const SKILLS: usize = 4;

/// The most ways to win one battle.
pub const VICTORIES: u32 = 64;

/// The most tags and damage types in a battle, together.
pub const TAGS: usize = 64;
/// The most tags in one list of bonuses, multipliers, armours or resistances.
pub const TAG_VALUES: usize = 12;
/// The most hits in one attack.
pub const HITS: u16 = 64;
/// The most auras of one kind.
pub const AURAS: usize = 4;
/// The most stats that are changed for a time, on one unit or on one faction's kind.
pub const TIMED_CHANGES: usize = 4;
/// The most [game values](crate::GameValue), of the battle and of all its kinds together.
pub const GAME_VALUES: u32 = 4096;
/// The most words that a game may [publish](crate::Game::published) to a seat.
pub const PUBLISHED_WORDS: usize = 256;
/// Health, an attack, a bonus, a shield, or what comes back of them in a second.
pub const AMOUNT: RangeInclusive<Amount> = Amount::ZERO..=Amount::whole(65_535);
/// An armour, or a modifier's change to an amount.
pub const SIGNED_AMOUNT: RangeInclusive<Amount> = Amount::whole(-65_535)..=Amount::whole(65_535);
/// A multiplier of damage.
pub const MULTIPLIER: RangeInclusive<Factor> = Factor::ZERO..=Factor::ratio(1000, 1);
/// A resistance, or a blast's falloff.
pub const SHARE: RangeInclusive<Factor> = Factor::ZERO..=Factor::ONE;

/// The room for conditions, for combat or for modifiers is a flag: every unit has it, or none.
pub(crate) const FLAG: u32 = 1;
/// Code for combat traits, modifiers and game values tests this first, so that a build without the feature leaves that code out.
pub(crate) const HAS_COMBAT: bool = cfg!(feature = "combat");
/// Code for tactics tests this first, for the same reason.
pub(crate) const HAS_TACTICS: bool = cfg!(feature = "tactics");
/// Code for the built-in commander tests this first, for the same reason.
pub(crate) const HAS_COMMANDER: bool = cfg!(feature = "commander");
/// Code for victories and for a game's commands tests this first, for the same reason.
pub(crate) const HAS_GAME: bool = cfg!(feature = "game");
