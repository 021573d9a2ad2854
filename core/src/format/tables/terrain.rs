//! The tables of obstacles and of flow fields.

use crate::base::codec::{Bytes, Field};
use crate::format::error::SaveError;
use crate::format::rows::RUN_WORDS;
use crate::format::table::{Extent, SavedBattle, Table, field_of, is_used};
use crate::model::ids::ObstacleId;
use crate::model::obstacles::Obstacle;
use crate::rules::effects::lay_footprints;
use crate::rules::game::Game;
use crate::state::block::WorldRef;
use crate::state::terrain::{FlowField, TerrainColumns, TerrainHeader};
use crate::world::Builder;

const RUN_BYTES: usize = 4 * RUN_WORDS;

fn columns_of<'a>(world: &WorldRef<'a>) -> TerrainColumns<'a> {
    let columns = world.terrain.read().columns;
    // Each column is named, so that a new one is not left out of saves unnoticed. The quadtree,
    // the clearance and the footprints follow from the obstacles and the units. The others have tables here.
    let TerrainColumns {
        header: _,
        obstacles: _,
        fields: _,
        distances: _,
        cell_codes: _,
        quadtree: _,
        clearance: _,
        footprints: _,
        footprint_header: _,
    } = columns;
    columns
}

fn has_fields(world: &WorldRef<'_>) -> bool {
    columns_of(world).fields.iter().any(is_used)
}

/// One run of a column, padded with zeros.
fn run_of<T: Copy + Default, const LEN: usize>(column: &[T], index: usize) -> [T; LEN] {
    core::array::from_fn(|at| column.get(index * LEN + at).copied().unwrap_or_default())
}

/// The obstacles, by id. A vacant place is zeros.
pub(in crate::format) struct ObstacleTable;

impl Table for ObstacleTable {
    const NUMBER: u32 = 14;
    const NOUN: &str = "obstacle";

    type Record = Obstacle;

    fn len(world: &WorldRef<'_>) -> usize {
        world.terrain.read().slots()
    }

    fn get(world: &WorldRef<'_>, index: usize) -> Option<Self::Record> {
        world.terrain.read().get(ObstacleId(index as u16))
    }

    fn audit(save: &SavedBattle<'_>, _: &dyn Game) -> Result<(), SaveError> {
        let fits = save.len::<Self>() <= save.capacity.terrain_sizes().obstacles;
        let is_valid = |index: usize| {
            save.is_zeros::<Self>(index)
                || save
                    .get::<Self>(index)
                    .is_some_and(|obstacle| obstacle.validate(&save.settings).is_ok())
        };
        match (0..save.len::<Self>()).find(|&index| !fits || !is_valid(index)) {
            Some(index) => Err(SaveError::Impossible(Self::NOUN, index)),
            None => Ok(()),
        }
    }

    fn restore(
        builder: &mut Builder<'_>,
        save: &SavedBattle<'_>,
        _: &dyn Game,
    ) -> Result<(), SaveError> {
        let mut world = builder.world();
        let Some(mut terrain) = world.terrain.write() else { return Ok(()) };
        for index in 0..save.len::<Self>() {
            let obstacle = save.get::<Self>(index);
            world.units.header.combat.has_breakable_walls |= obstacle.is_some_and(|it| it.hp() > 0);
            // The audit found room for it.
            _ = terrain.set(ObstacleId(index as u16), obstacle);
        }
        lay_footprints(&mut world.units, &mut terrain);
        Ok(())
    }
}

/// How far the building of flow fields has come.
pub(in crate::format) struct PathTable;

impl Table for PathTable {
    const NUMBER: u32 = 17;
    const NOUN: &str = "path-finding";
    const EXTENT: Extent = Extent::Single;

    type Record = TerrainHeader;

    fn len(world: &WorldRef<'_>) -> usize {
        columns_of(world).header.iter().any(is_used).into()
    }

    fn get(world: &WorldRef<'_>, _: usize) -> Option<Self::Record> {
        columns_of(world).header.first().copied()
    }

    fn audit(save: &SavedBattle<'_>, _: &dyn Game) -> Result<(), SaveError> {
        let fits = save.capacity.terrain_sizes().is_used() && save.len::<Self>() == 1;
        save.check_each::<Self>(|_, header| {
            fits && header.slots as usize == save.len::<ObstacleTable>()
        })
    }

    fn restore(
        builder: &mut Builder<'_>,
        save: &SavedBattle<'_>,
        _: &dyn Game,
    ) -> Result<(), SaveError> {
        let mut block = builder.world().terrain;
        let Some(terrain) = block.write() else { return Ok(()) };
        for (index, header) in save.records::<Self>() {
            terrain.columns.header[index] = header;
        }
        Ok(())
    }
}

/// The cache of flow fields, without their cells.
pub(in crate::format) struct FieldTable;

impl Table for FieldTable {
    const NUMBER: u32 = 18;
    const NOUN: &str = "flow field";

    type Record = FlowField;

    fn len(world: &WorldRef<'_>) -> usize {
        if has_fields(world) { columns_of(world).fields.len() } else { 0 }
    }

    fn get(world: &WorldRef<'_>, index: usize) -> Option<Self::Record> {
        Some(columns_of(world).fields[index])
    }

    fn audit(save: &SavedBattle<'_>, _: &dyn Game) -> Result<(), SaveError> {
        let fits = save.len::<Self>() == save.capacity.terrain_sizes().fields;
        save.check_each::<Self>(|_, field| fits && field.is_valid(save.settings.map()))
    }

    fn restore(
        builder: &mut Builder<'_>,
        save: &SavedBattle<'_>,
        _: &dyn Game,
    ) -> Result<(), SaveError> {
        let mut world = builder.world();
        let Some(terrain) = world.terrain.write() else { return Ok(()) };
        for (index, field) in save.records::<Self>() {
            world.units.header.has_courses = true;
            terrain.columns.fields[index] = field;
        }
        Ok(())
    }
}

/// The cells of the field that is being built, in runs. Any values are safe.
pub(in crate::format) struct DistanceTable;

impl Table for DistanceTable {
    const NUMBER: u32 = 19;
    const NOUN: &str = "run of path cells";

    type Record = [u32; RUN_WORDS];
    const FIELD: Field = field_of::<Self::Record>("a stored word");

    fn len(world: &WorldRef<'_>) -> usize {
        if has_fields(world) { columns_of(world).distances.len().div_ceil(RUN_WORDS) } else { 0 }
    }

    fn get(world: &WorldRef<'_>, index: usize) -> Option<Self::Record> {
        Some(run_of(columns_of(world).distances, index))
    }

    fn audit(save: &SavedBattle<'_>, _: &dyn Game) -> Result<(), SaveError> {
        let sizes = save.capacity.terrain_sizes();
        let fits = sizes.fields > 0 && save.len::<Self>() == sizes.cells.div_ceil(RUN_WORDS);
        save.check_each::<Self>(|_, _| fits)
    }

    fn restore(
        builder: &mut Builder<'_>,
        save: &SavedBattle<'_>,
        _: &dyn Game,
    ) -> Result<(), SaveError> {
        let mut block = builder.world().terrain;
        let Some(terrain) = block.write() else { return Ok(()) };
        for (cells, (_, run)) in
            terrain.columns.distances.chunks_mut(RUN_WORDS).zip(save.records::<Self>())
        {
            cells.copy_from_slice(&run[..cells.len()]);
        }
        Ok(())
    }
}

/// The links of that field and the directions of every field, in runs. Any values are safe.
pub(in crate::format) struct CellCodeTable;

impl Table for CellCodeTable {
    const NUMBER: u32 = 20;
    const NOUN: &str = "run of path cells";

    type Record = Bytes<RUN_BYTES>;
    const FIELD: Field = field_of::<Self::Record>("a stored word");

    fn len(world: &WorldRef<'_>) -> usize {
        if has_fields(world) { columns_of(world).cell_codes.len().div_ceil(RUN_BYTES) } else { 0 }
    }

    fn get(world: &WorldRef<'_>, index: usize) -> Option<Self::Record> {
        Some(Bytes(run_of(columns_of(world).cell_codes, index)))
    }

    fn audit(save: &SavedBattle<'_>, _: &dyn Game) -> Result<(), SaveError> {
        let sizes = save.capacity.terrain_sizes();
        let runs = (sizes.cells * (1 + sizes.fields)).div_ceil(RUN_BYTES);
        let fits = sizes.fields > 0 && save.len::<Self>() == runs;
        save.check_each::<Self>(|_, _| fits)
    }

    fn restore(
        builder: &mut Builder<'_>,
        save: &SavedBattle<'_>,
        _: &dyn Game,
    ) -> Result<(), SaveError> {
        let mut block = builder.world().terrain;
        let Some(terrain) = block.write() else { return Ok(()) };
        for (cells, (_, Bytes(run))) in
            terrain.columns.cell_codes.chunks_mut(RUN_BYTES).zip(save.records::<Self>())
        {
            cells.copy_from_slice(&run[..cells.len()]);
        }
        Ok(())
    }
}
