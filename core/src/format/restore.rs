//! Filling a block from a save that has passed its audit.

use super::file::{Save, SaveError};
use super::tables::{Table, Tables, part, wide};
use super::tactics;
use crate::model::ids::FactionSet;
use crate::model::limits::HAS_TACTICS;
use crate::model::victories::VictoryProgress;
use crate::rules::Game;
use crate::state::block::{Progress, WorldMut};
use crate::state::forest::TreeWords;
use crate::state::shots::StoredShot;
use crate::state::units::{ArmyState, StoredCorpse, UnitRecord};
use crate::world::Builder;

/// A slot's generation, and its unit if it has one.
pub(super) fn unit(save: &Save<'_>, slot: usize) -> (u32, Option<UnitRecord>) {
    let row = save.row(Table::Units, slot);
    (row[0], UnitRecord::from_words(slot, &part(&row, 1)).filter(|record| record.health.hp > 0))
}

pub(super) fn tree(save: &Save<'_>, slot: usize) -> TreeWords {
    part(&save.row(Table::Trees, slot), 0)
}

pub(super) fn standing(save: &Save<'_>, index: usize) -> VictoryProgress {
    bytemuck::cast(part::<{ VictoryProgress::WORDS }>(&save.row(Table::Victories, index), 0))
}

#[inline(never)]
pub(super) fn fill(
    builder: &mut Builder<'_>,
    save: &Save<'_>,
    game: &dyn Game,
) -> Result<(), SaveError> {
    for index in 0..save.rows(Table::Kinds) {
        builder.add_kind(&save.read(Table::Kinds, index)?, game)?;
    }
    let (mut world, queue) = builder.parts();
    for index in 0..save.rows(Table::Armies) {
        world.units.columns.armies[index] = ArmyState::new(save.read(Table::Armies, index)?);
        world.units.header.armies += 1;
    }
    fill_units(&mut world, save);
    if HAS_TACTICS {
        tactics::restore(&mut world, save);
    }
    fill_counts_and_shots(&mut world, save);
    world
        .forest
        .restore(&save.read(Table::Forest, 0)?, save.rows(Table::Trees), &|slot| tree(save, slot));
    for index in 0..save.rows(Table::RulesMemory) {
        world.rules_memory[index] = save.row(Table::RulesMemory, index)[0];
    }
    for index in 0..save.rows(Table::Victories) {
        world.victories[index] = standing(save, index);
    }
    for index in 0..save.rows(Table::Commands) {
        queue.commands[index] = part(&save.row(Table::Commands, index), 0);
        *queue.len += 1;
    }
    for index in 0..save.rows(Table::Corpses) {
        world.corpse_ring.push(
            world.corpses,
            StoredCorpse::from_words(part(&save.row(Table::Corpses, index), 0)),
        );
    }
    Ok(())
}

#[inline(never)]
fn fill_units(world: &mut WorldMut<'_>, save: &Save<'_>) {
    let words = world.private.brain_words;
    for slot in 0..save.rows(Table::Units) {
        let (generation, record) = unit(save, slot);
        if let Some(row) = world.units.restore_slot(generation, record).filter(|_| words > 0) {
            world.private.memories[row * words..][..words]
                .copy_from_slice(&save.row(Table::Memories, slot)[..words]);
        }
    }
    world.units.restore_targets();
    world.units.reindex(&mut world.private);
}

#[inline(never)]
fn fill_counts_and_shots(world: &mut WorldMut<'_>, save: &Save<'_>) {
    for index in 0..save.rows(Table::Shots) {
        let row = save.row(Table::Shots, index);
        world.shots.header.counts.taken = wide(&row, 0);
        world.shots.with_pool(|pool, _| {
            _ = StoredShot::from_words(part(&row, 2)).map(|shot| pool.take(shot))
        });
    }
    let row = save.row(Table::Progress, 0);
    let shots = &mut world.shots.header.counts;
    *world.progress = Progress {
        tick: wide(&row, 0),
        contested: row[2] != 0,
        verdict: (row[3] != 0).then_some(FactionSet(row[3] as u8)),
        victories: save.rows(Table::Victories) as u8,
    };
    shots.taken = wide(&row, 4);
    shots.refused = wide(&row, 6);
    world.units.header.dead = core::array::from_fn(|faction| wide(&row, 8 + 2 * faction));
}
