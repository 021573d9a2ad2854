//! The counts that go with the units' columns.

use core::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::fields::Tag;
use super::grid::UnitGrid;
use super::sizes::UnitSizes;
use super::vitals::Chore;
use crate::base::spatial::pyramid::PyramidShape;
use crate::model::ids::{FactionId, FactionSet};
use crate::model::limits;
use crate::model::settings::Settings;

/// The counts that go with the unit columns.
#[derive(Clone, Debug, Default)]
pub(crate) struct UnitHeader {
    /// How many rows are in use. Between ticks, every one holds a living unit.
    pub rows: u32,
    /// How many rows are still in the order of the last sort. Newcomers follow them.
    pub sorted_rows: u32,
    /// How many rows have lost their unit since the last sort.
    pub empty_rows: u32,
    /// How many slots have ever been used. Those beyond hold nothing meaningful.
    pub slots: u32,
    /// No slot below this is free.
    pub lowest_free_slot: u32,
    /// How many slots have used up their generations, and so stay vacant.
    pub retired_slots: u32,
    /// Whether any unit has had a slot that another had before.
    pub has_reused_slots: bool,
    pub big_units: u32,
    pub big_unit_limit: u32,
    /// The classes of the big units, as a [`SearchMask`](super::SearchMask) has them, when they were last indexed.
    pub big_classes: u16,
    /// Whether any small unit is buried, and whether any big one is.
    pub buried: [bool; 2],
    /// Whether any course may be other than zeros. If not, the tick does not look at them.
    pub has_courses: bool,
    /// The words of memory that each brain has.
    pub brain_words: u8,
    pub kinds: u8,
    pub armies: u16,
    pub alive: [u32; limits::FACTIONS],
    pub dead: [u64; limits::FACTIONS],
    pub fled: [u32; limits::FACTIONS],
    /// A bit for each kind that has a unit now.
    pub living_kinds: u32,
    /// The kinds that the grid was last fitted to, if it follows the living.
    pub fitted_kinds: Option<u32>,
    pub buildings: BuildingCounts,
    pub combat: CombatHeader,
    pub grid: UnitGrid,
    /// [`Tag::collision_mask`] for each [`Tag::mask_index`].
    pub collision_masks: [u16; 32],
    /// [`Settings::enemies_of`] for each faction.
    pub enemies: [FactionSet; limits::FACTIONS],
    /// A bit for each kind that each faction has ever had a unit of. Searches pass over the other kinds.
    pub fielded: [u32; limits::FACTIONS],
    /// A bit for each kind of which a unit may have a timer running. The others are not looked at.
    pub timed_kinds: u32,
    /// Whether any unit may have fear, or be routing. If not, the tick does not look.
    pub has_fear: bool,
    /// While units think, this says which of the [`Need`](super::Need)s that skills look for any small solid unit has.
    pub needs: u32,
    /// The pyramid's shape. Its points are the rows of the small units, which come first.
    pub shape: PyramidShape,
}

impl UnitHeader {
    pub(crate) fn new(sizes: UnitSizes, settings: &Settings) -> Self {
        let mask_of = |tag: Tag| tag.collision_mask(settings.enemies_of(tag.faction()));
        Self {
            big_unit_limit: sizes.big_units as u32,
            buildings: BuildingCounts { limit: sizes.buildings as u32, ..Default::default() },
            brain_words: sizes.brain_words as u8,
            collision_masks: core::array::from_fn(|index| mask_of(Tag::of_mask_index(index))),
            enemies: core::array::from_fn(|index| settings.enemies_of(FactionId(index as u8))),
            ..Self::default()
        }
    }

    #[inline(always)]
    pub(crate) fn uses_courses(&self) -> bool {
        limits::HAS_TACTICS && self.has_courses
    }

    /// Whether any kind has a combat trait, or any unit has had a modifier or a fraction of health.
    /// If not, the tick takes shortcuts, which give the same results.
    #[inline(always)]
    pub(crate) fn uses_combat(&self) -> bool {
        limits::HAS_COMBAT && self.combat.is_used
    }

    /// Whether the battle has had any modifier.
    #[inline(always)]
    pub(crate) fn uses_modifiers(&self) -> bool {
        limits::HAS_COMBAT && self.combat.has_modifiers
    }

    #[inline(always)]
    pub(crate) fn uses_regiments(&self) -> bool {
        limits::HAS_COMBAT && self.combat.has_regiments
    }

    #[inline(always)]
    pub(crate) fn has_sieges(&self) -> bool {
        limits::HAS_COMBAT && self.combat.has_breakable_walls
    }

    /// Gives an empty slice while every living unit is of generation zero, as in most battles.
    /// That spares a read far away in memory for each id.
    #[inline(always)]
    pub(crate) fn generations_of_the_living<'a>(&self, generations: &'a [u32]) -> &'a [u32] {
        if self.has_reused_slots { generations } else { &[] }
    }

    pub(crate) fn living_factions(&self) -> FactionSet {
        FactionSet::ALL.iter().filter(|faction| self.alive[faction.index()] > 0).collect()
    }
}

/// What the tick needs to know of the combat traits at a glance.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct CombatHeader {
    /// See [`UnitHeader::uses_combat`].
    pub is_used: bool,
    pub has_modifiers: bool,
    /// Whether any formation may be a regiment.
    pub has_regiments: bool,
    /// Whether any wall may be one that can be broken.
    pub has_breakable_walls: bool,
    /// Whether any unit may have each [`Chore`].
    pub has_chores: [bool; Chore::COUNT],
    pub flying: KindSet,
    pub shielded: KindSet,
    /// The kinds with a turn rate, an acceleration or knockback.
    pub with_momentum: KindSet,
    /// The kinds with knockback.
    pub throwing: KindSet,
    /// The kinds with any weapon that can do harm.
    pub armed: KindSet,
    /// The kinds with a sidearm or a minimum reach.
    pub with_several_ranges: KindSet,
    /// The kinds of which a unit may have had its speed or its reach changed.
    pub moving_differently: KindSet,
    /// The kinds of which a unit has a weapon's attack taken down to nothing. Between ticks, this is exact.
    pub disarmed: KindSet,
    /// The kinds of which some faction has an upgrade that will end.
    pub upgraded_for_a_time: KindSet,
    /// While units think, these are the kinds for which one enemy may not be as good as another.
    pub choosy: KindSet,
    /// If any kind is choosy, this has a bit for each kind that each faction has.
    pub present: [u32; limits::FACTIONS],
}

/// A bit for each of some kinds. A build without the feature `combat` takes it to be empty.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct KindSet(u32);

impl KindSet {
    #[inline(always)]
    pub(crate) fn bits(self) -> u32 {
        if limits::HAS_COMBAT { self.0 } else { 0 }
    }

    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        self.bits() == 0
    }

    #[inline(always)]
    pub(crate) fn includes(self, kind: usize) -> bool {
        (self.bits() >> (kind % 32)) & 1 != 0
    }

    pub(crate) fn add_if(&mut self, is_in: bool, kind: usize) {
        self.0 |= u32::from(is_in) << (kind % 32);
    }
}

/// What is counted of the units that are buildings.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct BuildingCounts {
    /// A bit for each kind that is a building.
    pub kinds: u32,
    pub alive: u32,
    pub limit: u32,
    /// Whether any has come or moved since the terrain last had their footprints.
    pub has_new: bool,
    /// Whether any has gone since then.
    pub has_lost: bool,
}

impl BuildingCounts {
    #[inline(always)]
    pub(crate) fn includes(&self, kind: usize) -> bool {
        limits::HAS_TACTICS && (self.kinds >> (kind % 32)) & 1 != 0
    }

    /// Whether there is room for so many more units of a kind. There always is, unless it is a building.
    pub(crate) fn has_room_for(&self, kind: usize, count: u32) -> bool {
        (self.kinds >> (kind % 32)) & 1 == 0 || count <= self.limit - self.alive
    }
}

/// What is kept of an army.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct ArmyState {
    faction: u32,
    pub alive: u32,
    first_slot: u32,
    end_slot: u32,
}

impl ArmyState {
    pub(crate) fn new(faction: FactionId) -> Self {
        Self { faction: faction.0.into(), alive: 0, first_slot: u32::MAX, end_slot: 0 }
    }

    pub(crate) fn faction(&self) -> FactionId {
        FactionId(self.faction as u8)
    }

    /// Counts in a new member.
    pub(super) fn add(&mut self, slot: u32) {
        self.alive += 1;
        self.first_slot = self.first_slot.min(slot);
        self.end_slot = self.end_slot.max(slot + 1);
    }

    /// A range of slots that includes those of all its members.
    pub(crate) fn slots(&self) -> Range<u32> {
        self.first_slot.min(self.end_slot)..self.end_slot
    }
}

/// A slot that reaches this generation is never used again, so that no id can come round twice.
pub(crate) const RETIRED: u32 = u32::MAX;
