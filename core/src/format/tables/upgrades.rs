//! The tables of what modifiers have done to whole kinds.

use super::setup::KindTable;
use crate::base::codec::Field;
use crate::format::error::SaveError;
use crate::format::table::{Extent, Role, SavedBattle, Table, field_of};
use crate::model::limits::{self, FACTIONS, HAS_COMBAT};
use crate::rules::effects::start_modifiers;
use crate::rules::game::Game;
use crate::rules::kinds;
use crate::state::block::WorldRef;
use crate::state::modifiers::Modifiers;
use crate::world::Builder;

impl SavedBattle<'_> {
    /// Whether its rules and its room let it have modifiers.
    pub(super) fn allows_modifiers(&self) -> bool {
        HAS_COMBAT && self.capacity.has_modifiers() && self.settings.version().has_combat()
    }

    /// The greatest speed that a modifier has given any unit of a kind, or 0. It can be read before its audit.
    pub(super) fn top_speed(&self, kind: usize) -> i32 {
        let stored = if HAS_COMBAT { self.get::<TopSpeedTable>(kind) } else { None };
        stored.unwrap_or(0).clamp(0, limits::SPEED_PER_TICK.end().to_bits())
    }
}

/// Each faction's changes to the first kind, then to the second, and so on.
#[cfg_attr(not(feature = "combat"), expect(dead_code))]
pub(in crate::format) struct UpgradeTable;

impl Table for UpgradeTable {
    const NUMBER: u32 = 24;
    const NOUN: &str = "upgrade";
    const EXTENT: Extent = Extent::Sparse;
    const ROLE: Role = Role::Cause;

    type Record = Modifiers;

    fn len(world: &WorldRef<'_>) -> usize {
        let room = if world.header.units.uses_modifiers() {
            FACTIONS * world.units.kinds().len()
        } else {
            0
        };
        (0..room)
            .rposition(|index| Self::get(world, index) != Some(Modifiers::default()))
            .map_or(0, |last| last + 1)
    }

    fn get(world: &WorldRef<'_>, index: usize) -> Option<Self::Record> {
        Some(world.units.columns.combat_kinds[index / FACTIONS].upgrades[index % FACTIONS])
    }

    fn audit(save: &SavedBattle<'_>, _: &dyn Game) -> Result<(), SaveError> {
        save.check_each::<Self>(|index, _| {
            save.allows_modifiers() && index / FACTIONS < save.len::<KindTable>()
        })
    }

    fn restore(
        builder: &mut Builder<'_>,
        save: &SavedBattle<'_>,
        _: &dyn Game,
    ) -> Result<(), SaveError> {
        let mut units = builder.world().units;
        for (index, upgrades) in save.records::<Self>() {
            start_modifiers(&mut units);
            units.columns.combat_kinds[index / FACTIONS].upgrades[index % FACTIONS] = upgrades;
            units.header.combat.upgraded_for_a_time.add_if(upgrades.has_timed(), index / FACTIONS);
        }
        Ok(())
    }
}

/// The greatest speed that a modifier has given any unit of each kind. It sets how finely their steps are kept.
pub(in crate::format) struct TopSpeedTable;

impl Table for TopSpeedTable {
    const NUMBER: u32 = 25;
    const NOUN: &str = KindTable::NOUN;
    const EXTENT: Extent = Extent::Sparse;

    type Record = i32;
    const FIELD: Field = field_of::<Self::Record>("top speed_per_tick");

    fn len(world: &WorldRef<'_>) -> usize {
        world
            .units
            .kinds()
            .iter()
            .rposition(|kind| kinds::top_speed(&world.units, kind) != 0)
            .map_or(0, |last| last + 1)
    }

    fn get(world: &WorldRef<'_>, index: usize) -> Option<Self::Record> {
        Some(kinds::top_speed(&world.units, &world.units.kinds()[index]))
    }

    fn audit(save: &SavedBattle<'_>, _: &dyn Game) -> Result<(), SaveError> {
        save.check_each::<Self>(|index, speed| {
            save.allows_modifiers()
                && index < save.len::<KindTable>()
                && speed == save.top_speed(index)
        })
    }

    fn restore(
        builder: &mut Builder<'_>,
        save: &SavedBattle<'_>,
        _: &dyn Game,
    ) -> Result<(), SaveError> {
        // The speeds themselves were needed to restore the units' steps.
        let mut units = builder.world().units;
        for (kind, speed) in save.records::<Self>() {
            start_modifiers(&mut units);
            units.header.combat.moving_differently.add_if(speed > 0, kind);
        }
        Ok(())
    }
}
