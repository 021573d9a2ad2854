//! Keeping the ground under the buildings up to date.

use super::clearing::clear_buildings;
use crate::base::math::{Fixed, Rect, Vector};
use crate::model::limits::HAS_TACTICS;
use crate::rules::tuning;
use crate::state::block::WorldMut;
use crate::state::terrain::{Terrain, TerrainMut};
use crate::state::units::{Units, UnitsMut};

/// Has the terrain follow any buildings that have come, moved or gone. A new one moves the units
/// under it aside, so the index must be fitted again afterwards.
#[inline(never)]
pub(crate) fn update_footprints(world: &mut WorldMut<'_>) {
    let buildings = world.units.header.buildings;
    if !HAS_TACTICS || !buildings.has_new && !buildings.has_lost {
        return;
    }
    let Some(mut terrain) = world.terrain.write() else { return };
    lay_footprints(&mut world.units, &mut terrain);
    terrain.outdate_fields();
    if buildings.has_new {
        clear_buildings(world);
    }
}

/// Gives the terrain a footprint for each building. They follow from the units, so no save has them.
pub(crate) fn lay_footprints(units: &mut UnitsMut<'_>, terrain: &mut TerrainMut<'_>) {
    if units.header.buildings.limit == 0 {
        return;
    }
    let has_new = core::mem::take(&mut units.header.buildings.has_new);
    units.header.buildings.has_lost = false;
    let shared = units.shared();
    let rows =
        || shared.rows_by_slot(0..shared.header.slots).filter(|&row| shared.is_building(row));
    let discs = || rows().map(|row| (shared.position(row), shared.traits(row).radius));
    terrain.set_footprints(discs(), has_new);

    let laid = terrain.shared();
    let need_paths = !discs().all(|(centre, radius)| is_lone(&shared, &laid, centre, radius));
    terrain.columns.footprint_header[0].need_paths = need_paths.into();
    units.header.has_courses |= need_paths;
}

/// Whether a building is small, and has room all round it for any walker.
fn is_lone(units: &Units<'_>, terrain: &Terrain<'_>, centre: Vector, radius: i32) -> bool {
    let walkers = units.kinds().iter().filter(|kind| kind.traits.speed > 0);
    let radii = walkers.map(|kind| kind.traits.radius);
    let Some((narrowest, widest)) = radii.clone().min().zip(radii.max()) else { return true };
    let reach = radius + tuning::LONE_BUILDING_ROOM_RADII * widest;
    let area = Rect::around(centre.point(), Fixed::from_bits(reach));
    let map = units.settings.map();
    let mut near = 0;
    terrain.visit_blocking(centre, reach, &mut |_| near += 1);
    near == 1
        && radius <= tuning::LONE_BUILDING_RADII * narrowest
        && map.contains(area.min)
        && map.contains(area.max)
}
