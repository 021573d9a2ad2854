//! Who is alive: handing out slots and rows, and taking them back.

use core::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::UnitsMut;
use super::fields::{Aim, Health, Home, NOBODY, SlotEntry, Step, Tag, UnitState};
use super::grid::UnitGrid;
use crate::base::math::{Fixed, Vector};
use crate::base::random::{Dice, Purpose};
use crate::base::spatial::pyramid::Shape;
use crate::model::commands::{Army, Placement};
use crate::model::ids::{ArmyId, FactionId, FactionSet, KindId, UnitId};
use crate::model::limits;
use crate::model::settings::Settings;

/// The counts that go with the unit columns.
#[derive(Clone, Debug, Default)]
pub(crate) struct UnitHeader {
    /// Rows in use. Between ticks, every one holds a living unit.
    pub rows: u32,
    /// Rows that were there at the last sort. Newcomers follow them.
    pub sorted_rows: u32,
    /// Rows whose unit has gone since the last sort.
    pub empty_rows: u32,
    /// Slots that have ever been used. Those beyond hold nothing meaningful.
    pub slots: u32,
    /// No slot below this is free.
    pub lowest_free_slot: u32,
    /// Slots that have used up their generations, and so stay vacant.
    pub retired_slots: u32,
    /// Whether any unit has had a slot that another had before.
    pub has_reused_slots: bool,
    pub big_units: u32,
    pub big_unit_limit: u32,
    /// Whether any small unit is buried, and whether any big one is.
    pub buried: [bool; 2],
    /// Whether any course may be other than zeros. If not, the tick does not look at them.
    pub has_courses: bool,
    pub kinds: u8,
    pub armies: u16,
    pub alive: [u32; limits::FACTIONS],
    pub dead: [u64; limits::FACTIONS],
    pub grid: UnitGrid,
    /// [`Tag::collision_mask`] for each [`Tag::mask_index`].
    pub collision_masks: [u16; 32],
    /// The pyramid's shape. Its points are the rows of the small units, which come first.
    pub shape: Shape,
}

impl UnitHeader {
    pub(crate) fn new(big_unit_limit: u32, settings: &Settings) -> Self {
        let met = |tag: Tag| tag.collision_mask(settings.enemies_of(tag.faction()));
        Self {
            big_unit_limit,
            collision_masks: core::array::from_fn(|mask_index| met(Tag::of_mask_index(mask_index))),
            ..Self::default()
        }
    }

    #[inline(always)]
    pub(crate) fn uses_courses(&self) -> bool {
        limits::HAS_TACTICS && self.has_courses
    }

    /// Empty while they are all zero, as in most battles. That spares a read far away in memory for each id.
    #[inline(always)]
    pub(crate) fn generations_of_the_living<'a>(&self, generations: &'a [u32]) -> &'a [u32] {
        if self.has_reused_slots { generations } else { &[] }
    }

    pub(crate) fn living_factions(&self) -> FactionSet {
        FactionSet::ALL.iter().filter(|faction| self.alive[faction.index()] > 0).collect()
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

    /// Slots that include all of its units'.
    pub(crate) fn slots(&self) -> Range<u32> {
        self.first_slot.min(self.end_slot)..self.end_slot
    }
}

impl UnitsMut<'_> {
    pub(crate) fn has_room_for(&self, army: &Army) -> bool {
        let header = &*self.header;
        let free_slots = self.columns.entries.len() as u32
            - header.retired_slots
            - (header.rows - header.empty_rows);
        let free_big = header.big_unit_limit - header.big_units;
        army.count <= free_slots
            && (army.count <= free_big || !header.grid.is_big(army.kind.index()))
    }

    /// Whether the empty rows must be sorted away before an army can be added.
    pub(crate) fn needs_rows_for(&self, army: &Army) -> bool {
        self.header.rows as usize + army.count as usize > self.columns.tags.len()
    }

    /// Adds a valid army that there is room for, in rows of its own at the end.
    pub(crate) fn add_army(&mut self, army: &Army, tick: u64, mut on_spawn: impl FnMut(UnitId)) {
        let traits = self.columns.kinds[army.kind.index()].traits;
        let scatter = Dice::keyed(self.settings.seed, tick, Purpose::Scatter);
        let places = match army.placement {
            Placement::Block(block) => {
                Ok((block.places(army.count, Fixed::from_bits(2 * traits.radius)), block.facing()))
            }
            Placement::Scatter(area) => Err(area),
        };
        for index in 0..army.count {
            let slot = self.claim_slot();
            let row = self.header.rows as usize;
            let tag = Tag::new(slot, army.kind, army.faction);
            let id = tag.id(self.columns.generations);
            let mut dice = scatter.of(id.to_bits());
            let (position, facing) = match &places {
                Ok((places, facing)) => {
                    (self.settings.map().clamp(places.get(index).point()).raw(), *facing)
                }
                Err(area) => (dice.place_in(*area), dice.angle()),
            };
            let mut state = UnitState { cooldown: 0, facing: facing.facing(), flags: 0 };
            // A unit that aims at nobody thinks at once, so no newcomer is caught standing.
            state.set_aim(Aim::Strike);
            state.set_left_handed(dice.below(2) == 1);

            let columns = &mut self.columns;
            columns.x[row] = position.x;
            columns.y[row] = position.y;
            columns.tags[row] = tag;
            columns.steps[row] = Step::NONE;
            columns.states[row] = state;
            columns.aims[row] = NOBODY;
            columns.health[row] = Health { hp: traits.hp, hurt: 0 };
            columns.entries[slot as usize] = SlotEntry::new(row, army.order);
            columns.homes[slot as usize] = Home::new(position, army.joins);
            if limits::HAS_TACTICS {
                columns
                    .courses
                    .get_mut(row)
                    .into_iter()
                    .for_each(|course| *course = Zeroable::zeroed());
                columns
                    .conditions
                    .get_mut(slot as usize)
                    .into_iter()
                    .for_each(|condition| *condition = Zeroable::zeroed());
            }
            self.count_in(tag, army.joins);
            on_spawn(id);
        }
    }

    fn claim_slot(&mut self) -> u32 {
        let header = &mut *self.header;
        let columns = &mut self.columns;
        let is_free = |&slot: &u32| {
            columns.entries[slot as usize].row().is_none()
                && columns.generations[slot as usize] != RETIRED
        };
        let slot = (header.lowest_free_slot..header.slots).find(is_free).unwrap_or(header.slots);
        if slot == header.slots {
            columns.generations[slot as usize] = 0;
            header.slots += 1;
        } else {
            header.has_reused_slots = true;
        }
        header.lowest_free_slot = slot + 1;
        slot
    }

    pub(super) fn count_in(&mut self, tag: Tag, army: Option<ArmyId>) {
        self.header.rows += 1;
        self.header.alive[tag.faction().index()] += 1;
        self.header.big_units += u32::from(self.header.grid.is_big(tag.kind()));
        if let Some(army) = army {
            let state = &mut self.columns.armies[army.index()];
            state.alive += 1;
            state.first_slot = state.first_slot.min(tag.slot());
            state.end_slot = state.end_slot.max(tag.slot() + 1);
        }
    }

    /// Moves a unit at once, to a place on the map. It is sorted again with the newcomers.
    pub(crate) fn put(&mut self, row: usize, place: Vector) {
        self.columns.x[row] = place.x;
        self.columns.y[row] = place.y;
        self.columns.steps[row] = Step::NONE;
        self.unsettle(row);
    }

    /// There must be room for it if it becomes big.
    pub(crate) fn set_badge(&mut self, row: usize, faction: FactionId, kind: KindId) {
        let header = &mut *self.header;
        let old = self.columns.tags[row];
        header.alive[old.faction().index()] -= 1;
        header.alive[faction.index()] += 1;
        header.big_units -= u32::from(header.grid.is_big(old.kind()));
        header.big_units += u32::from(header.grid.is_big(kind.index()));
        self.columns.tags[row] = Tag::new(old.slot(), kind, faction);
        self.unsettle(row);
    }

    fn unsettle(&mut self, row: usize) {
        self.columns.states[row].wake();
        self.header.sorted_rows = self.header.sorted_rows.min(row as u32);
    }

    pub(crate) fn heal(&mut self, row: usize, health: u16) {
        let most = self.columns.kinds[self.columns.tags[row].kind()].traits.hp;
        let hp = &mut self.columns.health[row].hp;
        *hp = hp.saturating_add(health).min(most);
    }

    /// Frees a unit's slot at once, and its row at the next sort.
    pub(crate) fn remove(&mut self, row: usize) {
        let header = &mut *self.header;
        let columns = &mut self.columns;
        let tag = columns.tags[row];
        let slot = columns.tags[row].slot() as usize;
        columns.health[row].hp = 0;
        columns.entries[slot] = SlotEntry::VACANT;
        columns.generations[slot] += 1;
        header.retired_slots += u32::from(columns.generations[slot] == RETIRED);
        header.lowest_free_slot = header.lowest_free_slot.min(tag.slot());
        header.empty_rows += 1;
        header.alive[tag.faction().index()] -= 1;
        header.big_units -= u32::from(header.grid.is_big(tag.kind()));
        if let Some(army) = columns.homes[slot].army() {
            columns.armies[army.index()].alive -= 1;
        }
    }
}

/// A slot that reaches this generation is never used again, so that no id can come round twice.
pub(crate) const RETIRED: u32 = u32::MAX;
