//! The tables of what never changes in a battle.

use crate::base::codec::Field;
use crate::format::error::SaveError;
use crate::format::table::{Extent, Role, SavedBattle, Table, field_of};
use crate::model::game_values::GameValue;
use crate::model::ids::{ArmyId, FactionId, KindId};
use crate::model::kinds::Kind;
use crate::model::settings::Settings;
use crate::rules::commands::BattleFacts;
use crate::rules::game::Game;
use crate::state::block::WorldRef;
use crate::state::capacity::Capacity;
use crate::state::units::ArmyState;
use crate::world::{Builder, check_kind, check_settings};

/// The room that the saved world had.
pub(in crate::format) struct CapacityTable;

impl Table for CapacityTable {
    const NUMBER: u32 = 1;
    const NOUN: &str = "capacity";
    const EXTENT: Extent = Extent::Single;
    const ROLE: Role = Role::Ignored;

    type Record = Capacity;

    fn len(_: &WorldRef<'_>) -> usize {
        1
    }

    fn get(world: &WorldRef<'_>, _: usize) -> Option<Self::Record> {
        Some(world.header.capacity)
    }

    fn audit(_: &SavedBattle<'_>, _: &dyn Game) -> Result<(), SaveError> {
        // The audit of the settings covers the capacity.
        Ok(())
    }

    fn restore(_: &mut Builder<'_>, _: &SavedBattle<'_>, _: &dyn Game) -> Result<(), SaveError> {
        // The builder starts with the capacity.
        Ok(())
    }
}

/// The map, the clock, the seed and the factions.
pub(in crate::format) struct SettingsTable;

impl Table for SettingsTable {
    const NUMBER: u32 = 2;
    const NOUN: &str = "settings";
    const EXTENT: Extent = Extent::Single;
    const ROLE: Role = Role::Cause;

    type Record = Settings;

    fn len(_: &WorldRef<'_>) -> usize {
        1
    }

    fn get(world: &WorldRef<'_>, _: usize) -> Option<Self::Record> {
        Some(world.header.settings)
    }

    fn audit(save: &SavedBattle<'_>, _: &dyn Game) -> Result<(), SaveError> {
        Ok(check_settings(&save.capacity, &save.settings)?)
    }

    fn restore(_: &mut Builder<'_>, _: &SavedBattle<'_>, _: &dyn Game) -> Result<(), SaveError> {
        // The builder starts with the settings.
        Ok(())
    }
}

/// The kinds, by id.
pub(in crate::format) struct KindTable;

impl Table for KindTable {
    const NUMBER: u32 = 3;
    const NOUN: &str = "kind";
    const ROLE: Role = Role::Cause;

    type Record = Kind;

    fn len(world: &WorldRef<'_>) -> usize {
        world.units.kinds().len()
    }

    fn get(world: &WorldRef<'_>, index: usize) -> Option<Self::Record> {
        world.units.kind(KindId(index as u8))
    }

    fn audit(save: &SavedBattle<'_>, game: &dyn Game) -> Result<(), SaveError> {
        save.check_room::<Self>(save.capacity.kinds())?;
        for index in 0..save.len::<Self>() {
            let kind = save.get::<Self>(index).ok_or(SaveError::Unreadable)?;
            check_kind(KindId(index as u8), &kind, &save.capacity, &save.settings, game)?;
        }
        Ok(())
    }

    fn restore(
        builder: &mut Builder<'_>,
        save: &SavedBattle<'_>,
        game: &dyn Game,
    ) -> Result<(), SaveError> {
        for (_, kind) in save.records::<Self>() {
            builder.add_kind(&kind, game)?;
        }
        Ok(())
    }
}

/// Each army's faction, by id.
pub(in crate::format) struct ArmyTable;

impl Table for ArmyTable {
    const NUMBER: u32 = 4;
    const NOUN: &str = "army";
    const ROLE: Role = Role::Cause;

    type Record = FactionId;
    const FIELD: Field = field_of::<Self::Record>("faction");

    fn len(world: &WorldRef<'_>) -> usize {
        world.units.armies().len()
    }

    fn get(world: &WorldRef<'_>, index: usize) -> Option<Self::Record> {
        Some(world.units.armies()[index].faction())
    }

    fn audit(save: &SavedBattle<'_>, _: &dyn Game) -> Result<(), SaveError> {
        save.check_room::<Self>(save.capacity.armies())?;
        save.check_each::<Self>(|_, faction| save.settings.factions().contains(faction))
    }

    fn restore(
        builder: &mut Builder<'_>,
        save: &SavedBattle<'_>,
        _: &dyn Game,
    ) -> Result<(), SaveError> {
        let units = builder.world().units;
        for (index, faction) in save.records::<Self>() {
            units.columns.armies[index] = ArmyState::new(faction);
            units.header.armies += 1;
        }
        Ok(())
    }
}

impl BattleFacts for SavedBattle<'_> {
    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn kind(&self, kind: KindId) -> Option<Kind> {
        self.get::<KindTable>(kind.index())
    }

    fn faction_of(&self, army: ArmyId) -> Option<FactionId> {
        self.get::<ArmyTable>(army.index())
    }
}

/// The game's own numbers.
#[cfg_attr(not(feature = "combat"), expect(dead_code))]
pub(in crate::format) struct GameValueTable;

impl Table for GameValueTable {
    const NUMBER: u32 = 23;
    const NOUN: &str = "game value";
    const ROLE: Role = Role::Cause;

    type Record = GameValue;

    fn len(world: &WorldRef<'_>) -> usize {
        world.game_values().len()
    }

    fn get(world: &WorldRef<'_>, index: usize) -> Option<Self::Record> {
        Some(world.game_values()[index])
    }

    fn audit(save: &SavedBattle<'_>, _: &dyn Game) -> Result<(), SaveError> {
        let room =
            if save.settings.version().has_combat() { save.capacity.game_values() } else { 0 };
        save.check_room::<Self>(room)?;
        save.check_each::<Self>(|_, value| value.is_valid(save.len::<KindTable>()))
    }

    fn restore(
        builder: &mut Builder<'_>,
        save: &SavedBattle<'_>,
        _: &dyn Game,
    ) -> Result<(), SaveError> {
        Ok(save.records::<Self>().try_for_each(|(_, value)| builder.add_game_value(&value))?)
    }
}
