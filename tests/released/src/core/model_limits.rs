// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Amount, Factor, Fixed, Period};
use std::ops::RangeInclusive;

// leveret_core::limits::AMOUNT
const _: () = {
    const _: RangeInclusive<Amount> = leveret_core::limits::AMOUNT;
};

// leveret_core::limits::ARMIES
const _: () = {
    const _: u32 = leveret_core::limits::ARMIES;
};

// leveret_core::limits::AURAS
const _: () = {
    const _: usize = leveret_core::limits::AURAS;
};

// leveret_core::limits::BLAST
const _: () = {
    const _: RangeInclusive<Fixed> = leveret_core::limits::BLAST;
};

// leveret_core::limits::BRAIN_NAME_BYTES
const _: () = {
    const _: usize = leveret_core::limits::BRAIN_NAME_BYTES;
};

// leveret_core::limits::BRAIN_WORDS
const _: () = {
    const _: u32 = leveret_core::limits::BRAIN_WORDS;
};

// leveret_core::limits::BUILDINGS
const _: () = {
    const _: u32 = leveret_core::limits::BUILDINGS;
};

// leveret_core::limits::COMMANDS
const _: () = {
    const _: u32 = leveret_core::limits::COMMANDS;
};

// leveret_core::limits::CORPSES
const _: () = {
    const _: u32 = leveret_core::limits::CORPSES;
};

// leveret_core::limits::EVENTS
const _: () = {
    const _: u32 = leveret_core::limits::EVENTS;
};

// leveret_core::limits::FACTIONS
const _: () = {
    const _: usize = leveret_core::limits::FACTIONS;
};

// leveret_core::limits::FORMATIONS
const _: () = {
    const _: u32 = leveret_core::limits::FORMATIONS;
};

// leveret_core::limits::GAME_VALUES
const _: () = {
    const _: u32 = leveret_core::limits::GAME_VALUES;
};

// leveret_core::limits::HITS
const _: () = {
    const _: u16 = leveret_core::limits::HITS;
};

// leveret_core::limits::KINDS
const _: () = {
    const _: u32 = leveret_core::limits::KINDS;
};

// leveret_core::limits::KNOCKBACK
const _: () = {
    const _: RangeInclusive<Fixed> = leveret_core::limits::KNOCKBACK;
};

// leveret_core::limits::MAP_SIDE
const _: () = {
    const _: RangeInclusive<Fixed> = leveret_core::limits::MAP_SIDE;
};

// leveret_core::limits::MASS
const _: () = {
    const _: RangeInclusive<Fixed> = leveret_core::limits::MASS;
};

// leveret_core::limits::MULTIPLIER
const _: () = {
    const _: RangeInclusive<Factor> = leveret_core::limits::MULTIPLIER;
};

// leveret_core::limits::OBSTACLES
const _: () = {
    const _: u32 = leveret_core::limits::OBSTACLES;
};

// leveret_core::limits::OBSTACLE_WIDTH
const _: () = {
    const _: RangeInclusive<Fixed> = leveret_core::limits::OBSTACLE_WIDTH;
};

// leveret_core::limits::PATH_CELLS
const _: () = {
    const _: u32 = leveret_core::limits::PATH_CELLS;
};

// leveret_core::limits::PATH_FIELDS
const _: () = {
    const _: u32 = leveret_core::limits::PATH_FIELDS;
};

// leveret_core::limits::PERIOD
const _: () = {
    const _: RangeInclusive<Period> = leveret_core::limits::PERIOD;
};

// leveret_core::limits::PUBLISHED_WORDS
const _: () = {
    const _: usize = leveret_core::limits::PUBLISHED_WORDS;
};

// leveret_core::limits::RADIUS
const _: () = {
    const _: RangeInclusive<Fixed> = leveret_core::limits::RADIUS;
};

// leveret_core::limits::RANGE
const _: () = {
    const _: RangeInclusive<Fixed> = leveret_core::limits::RANGE;
};

// leveret_core::limits::RULES_COMMANDS
const _: () = {
    const _: u32 = leveret_core::limits::RULES_COMMANDS;
};

// leveret_core::limits::RULES_WORDS
const _: () = {
    const _: u32 = leveret_core::limits::RULES_WORDS;
};

// leveret_core::limits::SHARE
const _: () = {
    const _: RangeInclusive<Factor> = leveret_core::limits::SHARE;
};

// leveret_core::limits::SHOTS
const _: () = {
    const _: u32 = leveret_core::limits::SHOTS;
};

// leveret_core::limits::SHOT_RADIUS
const _: () = {
    const _: RangeInclusive<Fixed> = leveret_core::limits::SHOT_RADIUS;
};

// leveret_core::limits::SHOT_SPEED_PER_TICK
const _: () = {
    const _: RangeInclusive<Fixed> = leveret_core::limits::SHOT_SPEED_PER_TICK;
};

// leveret_core::limits::SIGNED_AMOUNT
const _: () = {
    const _: RangeInclusive<Amount> = leveret_core::limits::SIGNED_AMOUNT;
};

// leveret_core::limits::SKILLS
const _: () = {
    const _: usize = leveret_core::limits::SKILLS;
};

// leveret_core::limits::SPACING
const _: () = {
    const _: RangeInclusive<Fixed> = leveret_core::limits::SPACING;
};

// leveret_core::limits::SPECIES
const _: () = {
    const _: usize = leveret_core::limits::SPECIES;
};

// leveret_core::limits::SPEED_PER_TICK
const _: () = {
    const _: RangeInclusive<Fixed> = leveret_core::limits::SPEED_PER_TICK;
};

// leveret_core::limits::SQUADS
const _: () = {
    const _: usize = leveret_core::limits::SQUADS;
};

// leveret_core::limits::TAGS
const _: () = {
    const _: usize = leveret_core::limits::TAGS;
};

// leveret_core::limits::TAG_VALUES
const _: () = {
    const _: usize = leveret_core::limits::TAG_VALUES;
};

// leveret_core::limits::TICKS_PER_SECOND
const _: () = {
    const _: RangeInclusive<u16> = leveret_core::limits::TICKS_PER_SECOND;
};

// leveret_core::limits::TIMED_CHANGES
const _: () = {
    const _: usize = leveret_core::limits::TIMED_CHANGES;
};

// leveret_core::limits::TREES
const _: () = {
    const _: u32 = leveret_core::limits::TREES;
};

// leveret_core::limits::TREE_LOOKS
const _: () = {
    const _: u8 = leveret_core::limits::TREE_LOOKS;
};

// leveret_core::limits::TREE_RADIUS
const _: () = {
    const _: RangeInclusive<Fixed> = leveret_core::limits::TREE_RADIUS;
};

// leveret_core::limits::TREE_SCALE
const _: () = {
    const _: RangeInclusive<Fixed> = leveret_core::limits::TREE_SCALE;
};

// leveret_core::limits::TREE_SIZE_PERCENT
const _: () = {
    const _: RangeInclusive<u8> = leveret_core::limits::TREE_SIZE_PERCENT;
};

// leveret_core::limits::UNITS
const _: () = {
    const _: u32 = leveret_core::limits::UNITS;
};

// leveret_core::limits::VICTORIES
const _: () = {
    const _: u32 = leveret_core::limits::VICTORIES;
};

// leveret_core::limits::WAYPOINTS
const _: () = {
    const _: usize = leveret_core::limits::WAYPOINTS;
};

// leveret_core::limits::WOODS
const _: () = {
    const _: u32 = leveret_core::limits::WOODS;
};
