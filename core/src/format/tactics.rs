//! The tables of terrain, formations and conditions: writing, auditing and restoring them.

use bytemuck::Pod;

use super::file::{Save, SaveError};
use super::tables::{ROW_WORDS, Row, Table, Tables, joined, part};
use crate::base::codec::Codec;
use crate::base::memory::words_of;
use crate::model::ids::ObstacleId;
use crate::model::obstacles::Obstacle;
use crate::state::block::{WorldMut, WorldRef};
use crate::state::formations::FormationState;
use crate::state::terrain::{FlowField, TerrainHeader};
use crate::state::units::{Condition, Course};

const ROW_BYTES: usize = 4 * ROW_WORDS;

/// By the same test as the hash's, so that whatever is hashed is saved.
fn is_used<T: Pod>(item: &T) -> bool {
    words_of(item).iter().any(|&word| word != 0)
}

/// A table has no rows until its mechanic is used, so that room which is unused does not show.
pub(super) fn rows(world: &WorldRef<'_>, table: Table) -> usize {
    let units = &world.units;
    let columns = world.terrain.read().columns;
    let slots = world.terrain.read().slots();
    let has_fields = columns.fields.iter().any(is_used);
    let is_plain = |row: usize| {
        units.course(row) == Course::default()
            && units.condition(row).is_none_or(|it| *it == Condition::default())
    };
    match table {
        Table::Obstacles => slots,
        Table::Tactics if !(0..units.len()).all(is_plain) => units.header.slots as usize,
        Table::Formations => {
            world.other.formations.iter().rposition(is_used).map_or(0, |last| last + 1)
        }
        Table::Paths => columns.header.iter().any(is_used).into(),
        Table::Fields if has_fields => columns.fields.len(),
        Table::Distances if has_fields => columns.distances.len().div_ceil(ROW_WORDS),
        Table::CellCodes if has_fields => columns.cell_codes.len().div_ceil(ROW_BYTES),
        _ => 0,
    }
}

pub(super) fn row(world: &WorldRef<'_>, table: Table, index: usize) -> Row {
    let units = &world.units;
    let columns = world.terrain.read().columns;
    match table {
        Table::Obstacles => joined(&[&columns.obstacles[index].words]),
        Table::Tactics => units.columns.entries[index].row().map_or([0; ROW_WORDS], |row| {
            joined(&[&units.course(row).to_words(), units.condition(row).map_or(&[], words_of)])
        }),
        Table::Formations => joined(&[words_of(&world.other.formations[index])]),
        Table::Paths => joined(&[words_of(&columns.header[0])]),
        Table::Fields => joined(&[words_of(&columns.fields[index])]),
        Table::Distances => {
            joined(&[columns.distances.chunks(ROW_WORDS).nth(index).unwrap_or_default()])
        }
        _ => core::array::from_fn(|word| {
            u32::from_le_bytes(core::array::from_fn(|byte| {
                columns.cell_codes.get(index * ROW_BYTES + 4 * word + byte).copied().unwrap_or(0)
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
    let columns = save.capacity().terrain_sizes();
    let map = save.settings.map();
    let each = |table: Table, fits: bool, is_valid: &dyn Fn(Row) -> bool| {
        let flaw = (0..save.rows(table)).find(|&index| !fits || !is_valid(save.row(table, index)));
        flaw.map_or(Ok(()), |index| Err(SaveError::Impossible(table.noun(), index)))
    };
    let is_obstacle = |row: Row| {
        row == [0; ROW_WORDS]
            || Obstacle::from_words(&row)
                .is_some_and(|obstacle| obstacle.validate(&save.settings).is_ok())
    };
    each(Table::Obstacles, save.rows(Table::Obstacles) <= columns.obstacles, &is_obstacle)?;
    each(Table::Formations, save.rows(Table::Formations) <= room.formations() as usize, &|row| {
        item::<FormationState>(&row).is_valid(map)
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
            course.formation <= room.formations()
                && condition.claimed == 0
                && (room.has_conditions() || needs_no_conditions)
        },
    )?;
    each(Table::Paths, columns.obstacles > 0 && save.rows(Table::Paths) == 1, &|row| {
        item::<TerrainHeader>(&row).slots as usize == save.rows(Table::Obstacles)
    })?;
    each(Table::Fields, save.rows(Table::Fields) == columns.fields, &|row| {
        item::<FlowField>(&row).is_valid(map)
    })?;
    each(
        Table::Distances,
        columns.fields > 0 && save.rows(Table::Distances) == columns.cells.div_ceil(ROW_WORDS),
        &|_| true,
    )?;
    each(
        Table::CellCodes,
        columns.fields > 0
            && save.rows(Table::CellCodes)
                == (columns.cells * (1 + columns.fields)).div_ceil(ROW_BYTES),
        &|_| true,
    )
}

/// After the units.
#[inline(never)]
pub(super) fn restore(world: &mut WorldMut<'_>, save: &Save<'_>) {
    let rows = |table: Table| (0..save.rows(table)).map(move |index| save.row(table, index));
    let columns = &mut world.units.columns;
    columns.conditions.fill(Condition::default());
    for (slot, words) in rows(Table::Tactics).enumerate() {
        let Some(row) = columns.entries[slot].row() else { continue };
        columns.courses[row] = Course::from_words(part(&words, 0));
        columns
            .conditions
            .get_mut(slot)
            .into_iter()
            .for_each(|condition| *condition = item(&words[4..]));
    }
    world
        .formations
        .iter_mut()
        .zip(rows(Table::Formations))
        .for_each(|(formation, row)| *formation = item(&row));
    world.units.header.has_courses |= save.rows(Table::Tactics) + save.rows(Table::Formations) > 0;

    let Some(mut terrain) = world.terrain.write() else { return };
    for (id, row) in (0..=u16::MAX).map(ObstacleId).zip(rows(Table::Obstacles)) {
        // The audit found room for it.
        let _ = terrain.set(id, Obstacle::from_words(&row));
    }
    let columns = &mut terrain.columns;
    columns
        .header
        .iter_mut()
        .zip(rows(Table::Paths))
        .for_each(|(header, row)| *header = item(&row));
    columns.fields.iter_mut().zip(rows(Table::Fields)).for_each(|(field, row)| *field = item(&row));
    columns
        .distances
        .iter_mut()
        .zip(rows(Table::Distances).flatten())
        .for_each(|(distance, word)| *distance = word);
    columns
        .cell_codes
        .iter_mut()
        .zip(rows(Table::CellCodes).flatten().flat_map(u32::to_le_bytes))
        .for_each(|(cell, byte)| *cell = byte);
}
