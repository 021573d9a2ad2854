//! The tables of terrain, formations and conditions: writing, auditing and restoring them.

use bytemuck::Pod;

use super::tables::{ROW_WORDS, Row, Table, Tables, joined, part};
use super::{Save, SaveError};
use crate::bands::Band;
use crate::ids::ObstacleId;
use crate::memory::words_of;
use crate::obstacle::Obstacle;
use crate::state::{Parts, View};
use crate::terrain::{Field, Works};
use crate::units::{Condition, Course};
use crate::words::Words;

const ROW_BYTES: usize = 4 * ROW_WORDS;

/// By the same test as the hash's, so that whatever is hashed is saved.
fn is_used<T: Pod>(item: &T) -> bool {
    words_of(item).iter().any(|&word| word != 0)
}

/// A table has no rows until its mechanic is used, so that room which is unused does not show.
pub(super) fn rows(world: &View<'_>, table: Table) -> usize {
    let units = &world.units;
    let land = world.ground.terrain().land;
    let slots = world.ground.terrain().slots();
    let has_fields = land.fields.iter().any(is_used);
    let is_plain = |row: usize| {
        units.course(row) == Course::default()
            && units.condition(row).is_none_or(|it| *it == Condition::default())
    };
    match table {
        Table::Obstacles => slots,
        Table::Tactics if !(0..units.len()).all(is_plain) => units.roster.slots as usize,
        Table::Formations => {
            world.stores.bands.iter().rposition(is_used).map_or(0, |last| last + 1)
        }
        Table::Works => land.works.iter().any(is_used).into(),
        Table::Fields if has_fields => land.fields.len(),
        Table::Distances if has_fields => land.distances.len().div_ceil(ROW_WORDS),
        Table::Charts if has_fields => land.charts.len().div_ceil(ROW_BYTES),
        _ => 0,
    }
}

pub(super) fn row(world: &View<'_>, table: Table, index: usize) -> Row {
    let units = &world.units;
    let land = world.ground.terrain().land;
    match table {
        Table::Obstacles => joined(&[&land.slabs[index].words]),
        Table::Tactics => units.columns.seats[index].row().map_or([0; ROW_WORDS], |row| {
            joined(&[&units.course(row).to_words(), units.condition(row).map_or(&[], words_of)])
        }),
        Table::Formations => joined(&[words_of(&world.stores.bands[index])]),
        Table::Works => joined(&[words_of(&land.works[0])]),
        Table::Fields => joined(&[words_of(&land.fields[index])]),
        Table::Distances => {
            joined(&[land.distances.chunks(ROW_WORDS).nth(index).unwrap_or_default()])
        }
        _ => core::array::from_fn(|word| {
            u32::from_le_bytes(core::array::from_fn(|byte| {
                land.charts.get(index * ROW_BYTES + 4 * word + byte).copied().unwrap_or(0)
            }))
        }),
    }
}

fn item<T: Pod>(words: &[u32]) -> T {
    bytemuck::pod_read_unaligned(&bytemuck::cast_slice(words)[..size_of::<T>()])
}

/// Whatever is not checked here is safe with any value.
#[inline(never)]
pub(super) fn check(save: &Save<'_>) -> Result<(), SaveError> {
    let room = save.capacity();
    let land = save.capacity().land_sizes();
    let map = save.settings.map();
    let each = |table: Table, fits: bool, is_sound: &dyn Fn(Row) -> bool| {
        let flaw = (0..save.rows(table)).find(|&index| !fits || !is_sound(save.row(table, index)));
        flaw.map_or(Ok(()), |index| Err(SaveError::Impossible(table.noun(), index)))
    };
    let is_obstacle = |row: Row| {
        row == [0; ROW_WORDS]
            || Obstacle::from_words(&row)
                .is_some_and(|obstacle| obstacle.vet(&save.settings).is_ok())
    };
    each(Table::Obstacles, save.rows(Table::Obstacles) <= land.obstacles, &is_obstacle)?;
    each(Table::Formations, save.rows(Table::Formations) <= room.formations() as usize, &|row| {
        item::<Band>(&row).is_sound(map)
    })?;
    let has_room = room.has_courses();
    each(
        Table::Tactics,
        has_room && save.rows(Table::Tactics) == save.rows(Table::Units),
        &|row| {
            let course = Course::from_words(part(&row, 0));
            let condition = item::<Condition>(&row[4..]);
            let needs_no_conditions =
                condition == Condition::default() && course.stunned_ticks == 0;
            course.band <= room.formations()
                && condition.claimed == 0
                && (room.has_conditions() || needs_no_conditions)
        },
    )?;
    each(Table::Works, land.obstacles > 0 && save.rows(Table::Works) == 1, &|row| {
        item::<Works>(&row).slots as usize == save.rows(Table::Obstacles)
    })?;
    each(Table::Fields, save.rows(Table::Fields) == land.fields, &|row| {
        item::<Field>(&row).is_sound(map)
    })?;
    each(
        Table::Distances,
        land.fields > 0 && save.rows(Table::Distances) == land.cells.div_ceil(ROW_WORDS),
        &|_| true,
    )?;
    each(
        Table::Charts,
        land.fields > 0
            && save.rows(Table::Charts) == (land.cells * (1 + land.fields)).div_ceil(ROW_BYTES),
        &|_| true,
    )
}

/// After the units.
#[inline(never)]
pub(super) fn restore(world: &mut Parts<'_>, save: &Save<'_>) {
    let rows = |table: Table| (0..save.rows(table)).map(move |index| save.row(table, index));
    let columns = &mut world.units.columns;
    columns.conditions.fill(Condition::default());
    for (slot, words) in rows(Table::Tactics).enumerate() {
        let Some(row) = columns.seats[slot].row() else { continue };
        columns.courses[row] = Course::from_words(part(&words, 0));
        columns
            .conditions
            .get_mut(slot)
            .into_iter()
            .for_each(|condition| *condition = item(&words[4..]));
    }
    world.bands.iter_mut().zip(rows(Table::Formations)).for_each(|(band, row)| *band = item(&row));
    world.units.roster.has_courses |= save.rows(Table::Tactics) + save.rows(Table::Formations) > 0;

    let Some(mut terrain) = world.ground.open() else { return };
    for (id, row) in (0..=u16::MAX).map(ObstacleId).zip(rows(Table::Obstacles)) {
        // The audit found room for it.
        let _ = terrain.set(id, Obstacle::from_words(&row));
    }
    let land = &mut terrain.land;
    land.works.iter_mut().zip(rows(Table::Works)).for_each(|(works, row)| *works = item(&row));
    land.fields.iter_mut().zip(rows(Table::Fields)).for_each(|(field, row)| *field = item(&row));
    land.distances
        .iter_mut()
        .zip(rows(Table::Distances).flatten())
        .for_each(|(distance, word)| *distance = word);
    land.charts
        .iter_mut()
        .zip(rows(Table::Charts).flatten().flat_map(u32::to_le_bytes))
        .for_each(|(cell, byte)| *cell = byte);
}
