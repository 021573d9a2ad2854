//! Moving units out of walls.

use super::removal::remove;
use crate::base::math::{Fixed, Rect, Vector};
use crate::state::block::WorldMut;
use crate::state::terrain::Terrain;
use crate::state::units::{Home, UnitsMut};

/// Moves the units from `first_row` on, and their homes, out of any walls in `area`. A unit for
/// which there is no ground is removed. The index must be fitted again afterwards.
pub(crate) fn clear_walls(world: &mut WorldMut<'_>, first_row: usize, area: Rect) {
    clear(world, first_row, area, true);
}

/// Does what [`clear_walls`] does, for all the units but the buildings.
pub(super) fn clear_buildings(world: &mut WorldMut<'_>) {
    clear(world, 0, world.units.settings.map(), false);
}

#[inline(never)]
fn clear(world: &mut WorldMut<'_>, first_row: usize, area: Rect, moves_buildings: bool) {
    // The grid's own widest radius would miss a kind that has had no unit until this tick.
    let widest =
        world.units.shared().kinds().iter().map(|kind| kind.traits.radius).fold(0, i32::max);
    let near = area.grown(Fixed::from_bits(widest));
    for row in first_row..world.units.header.rows as usize {
        let columns = &world.units.columns;
        let home = columns.homes[columns.tags[row].slot() as usize].place();
        let position = Vector::new(columns.x[row], columns.y[row]);
        if !near.contains(position.point()) && !near.contains(home.point()) {
            continue;
        }
        let Some(terrain) = world.terrain.for_walkers() else { return };
        if world.units.columns.health[row].hp > 0
            && (moves_buildings || !world.units.shared().is_building(row))
            && !clear_walls_of(&mut world.units, &terrain, row, area)
        {
            remove(world, row);
        }
    }
}

/// Moves one unit and its home out of any walls in `area`, and says whether there was ground for it.
pub(crate) fn clear_walls_of(
    units: &mut UnitsMut<'_>,
    terrain: &Terrain<'_>,
    row: usize,
    area: Rect,
) -> bool {
    let shared = units.shared();
    if shared.is_flying(row) {
        return true;
    }
    let terrain = terrain.as_met_by(shared.is_building(row));
    let slot = units.columns.tags[row].slot() as usize;
    let position = shared.position(row);
    let home = shared.columns.homes[slot];
    let radius = shared.traits(row).radius;
    let is_in = |place: Vector| {
        area.grown(Fixed::from_bits(radius)).contains(place.point())
            && !terrain.has_room_for(place, radius)
    };
    let moved = |place: Vector| {
        terrain.free_place_near(place, radius).or_else(|| terrain.free_point_near(place))
    };
    if is_in(home.place())
        && let Some(place) = moved(home.place())
    {
        units.columns.homes[slot] = Home::new(place, home.army());
    }
    !is_in(position) || moved(position).map(|place| units.put(row, place)).is_some()
}
