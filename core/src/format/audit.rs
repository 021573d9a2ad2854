//! Whether a save holds a state that a battle could be in. All is checked before anything is loaded.

use super::file::{Save, SaveError};
use super::restore::{standing, tree, unit};
use super::tables::{Table, Tables, part, wide};
use super::tactics;
use crate::model::commands::{Command, turn};
use crate::model::ids::{ArmyId, FactionId, KindId};
use crate::model::kinds::{Kind, PreparedKind};
use crate::model::settings::Settings;
use crate::rules::{BattleFacts, Game, validate, validate_order, validate_victory};
use crate::state::forest::ForestRecord;
use crate::state::shots::StoredShot;
use crate::state::units::{Aim, NOBODY, RETIRED, StoredCorpse, UnitGrid, UnitRecord};
use crate::world::{SetupError, check_kind, check_settings};

/// No count gets this far, so none can overflow.
const MOST: u64 = 1 << 62;

impl BattleFacts for Save<'_> {
    fn settings(&self) -> &Settings {
        &self.settings
    }

    fn kind(&self, kind: KindId) -> Option<Kind> {
        (kind.index() < self.rows(Table::Kinds))
            .then(|| self.read(Table::Kinds, kind.index()).ok())?
    }

    fn faction_of(&self, army: ArmyId) -> Option<FactionId> {
        (army.index() < self.rows(Table::Armies))
            .then(|| self.read(Table::Armies, army.index()).ok())?
    }
}

#[inline(never)]
pub(super) fn check(save: &Save<'_>, game: &dyn Game) -> Result<(), SaveError> {
    let room = save.capacity();
    let settings = save.settings;
    check_settings(&room, &settings)?;
    let fits = |table: Table, most: u32| {
        if save.rows(table) <= most as usize {
            Ok(())
        } else {
            Err(SaveError::Impossible(table.noun(), most as usize))
        }
    };
    let each = |table: Table, most: u32, is_valid: &mut dyn FnMut(usize) -> bool| {
        fits(table, most)?;
        (0..save.rows(table))
            .find(|&index| !is_valid(index))
            .map_or(Ok(()), |index| Err(SaveError::Impossible(table.noun(), index)))
    };
    fits(Table::Kinds, room.kinds())?;
    for index in 0..save.rows(Table::Kinds) {
        check_kind(
            KindId(index as u8),
            &save.read(Table::Kinds, index)?,
            room.has_conditions(),
            game,
        )?;
    }
    let exists = |faction: FactionId| settings.factions().contains(faction);
    each(Table::Armies, room.armies(), &mut |index| {
        save.faction_of(ArmyId(index as u16)).is_some_and(exists)
    })?;
    each(Table::Progress, 1, &mut |_| is_valid_progress(save))?;

    let grid = UnitGrid::new(
        (0..save.rows(Table::Kinds))
            .filter_map(|index| Some(save.kind(KindId(index as u8))?.0.radius)),
    );
    let mut big_units = 0;
    let mut last_kind = None;
    each(Table::Units, room.units(), &mut |slot| match unit(save, slot) {
        (generation, Some(record)) => {
            big_units += u32::from(grid.is_big(record.tag.kind()));
            let id = record.tag.badge().kind;
            last_kind = last_kind
                .filter(|&(last, _)| last == id)
                .or_else(|| Some((id, PreparedKind::new(save.kind(id)?.0))));
            generation != RETIRED
                && last_kind.is_some_and(|(_, prepared)| is_valid_unit(save, &record, &prepared))
        }
        _ => save.row(Table::Units, slot)[1..].iter().all(|&word| word == 0),
    })?;
    if big_units > room.big_units() {
        return Err(SaveError::Impossible("big unit", room.big_units() as usize));
    }
    if save.rows(Table::Memories) > 0 && save.width(Table::Memories) > room.brain_words() as usize {
        return Err(SetupError::Capacity("brain_words").into());
    }
    fits(Table::Memories, save.rows(Table::Units) as u32)?;
    fits(Table::RulesMemory, room.rules_words())?;
    each(Table::Shots, room.shots(), &mut |index| is_valid_shot(save, index))?;
    let record: ForestRecord = save.read(Table::Forest, 0)?;
    fits(Table::Trees, room.trees() + room.stumps())?;
    each(Table::Forest, 1, &mut |_| {
        record.is_valid(
            settings.map(),
            [room.trees(), room.stumps()],
            save.rows(Table::Trees),
            &|slot| tree(save, slot),
        )
    })?;
    each(Table::Commands, room.commands(), &mut |index| {
        let turn_of = |index: usize| turn(&part(&save.row(Table::Commands, index), 0));
        let is_due_later =
            |command: &Command| command.tick().is_some_and(|tick| tick >= save.tick());
        save.read(Table::Commands, index)
            .is_ok_and(|command| is_due_later(&command) && validate(save, &command).is_ok())
            && turn_of(index.saturating_sub(1)) <= turn_of(index)
    })?;
    each(Table::Victories, room.victories(), &mut |index| {
        standing(save, index)
            .victory()
            .is_some_and(|victory| validate_victory(save, &victory).is_ok())
    })?;
    tactics::check(save)?;
    each(Table::Corpses, crate::model::limits::CORPSES, &mut |index| {
        let corpse =
            StoredCorpse::from_words(part(&save.row(Table::Corpses, index), 0)).corpse(&settings);
        exists(corpse.faction) && corpse.kind.index() < save.rows(Table::Kinds)
    })
}

fn is_valid_progress(save: &Save<'_>) -> bool {
    let row = save.row(Table::Progress, 0);
    let factions = u32::from(save.settings.factions().0);
    [0].into_iter().chain((4..24).step_by(2)).all(|at| wide(&row, at) < MOST)
        && row[2] <= 1
        && (row[3] == 0 || row[3] & !factions == 0x100)
}

fn is_valid_unit(save: &Save<'_>, record: &UnitRecord, prepared: &PreparedKind) -> bool {
    let map = save.settings.map();
    let faction = record.tag.faction();
    let aim = record.aim as usize;
    let has_sound_aim = match record.state.aim() {
        Aim::WalkTo | Aim::Steer => true,
        Aim::Chop => aim < save.rows(Table::Trees),
        _ if record.aim == NOBODY => true,
        _ => {
            record.state.aims_at_unit()
                && aim < save.rows(Table::Units)
                && unit(save, aim).1.is_some()
        }
    };
    has_sound_aim
        && save.settings.factions().contains(faction)
        && map.contains(record.position.point())
        && map.contains(record.home.place().point())
        && record.health.hp <= prepared.traits.hp
        && record.has_step_of(prepared)
        && validate_order(save, record.entry.order()).is_ok()
        && record.home.army().is_none_or(|army| save.faction_of(army) == Some(faction))
}

fn is_valid_shot(save: &Save<'_>, index: usize) -> bool {
    let row = save.row(Table::Shots, index);
    let Some(shot) = StoredShot::from_words(part(&row, 2)) else { return false };
    let Some(Kind(traits)) = save.kind(shot.shooter.badge().kind) else { return false };
    let is_short = |part: i32| {
        part.unsigned_abs() <= (traits.shot_speed + traits.shot_speed / 1024 + 1) as u32
    };
    traits.shoots()
        && wide(&row, 0) < wide(&save.row(Table::Progress, 0), 4)
        && save.settings.factions().contains(shot.shooter.faction())
        && save.settings.map().contains(shot.position.point())
        && is_short(shot.step.x)
        && is_short(shot.step.y)
        && (1..=3 * (traits.radius + traits.reach) / 2).contains(&shot.range)
}
