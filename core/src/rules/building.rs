//! Commands to the terrain, and clearing the ground for a wall.

use super::blows;
use super::orders::remove;
use crate::base::math::{Fixed, Rect, Vector};
use crate::model::commands::Issuer;
use crate::model::ids::ObstacleId;
use crate::model::obstacles::Obstacle;
use crate::model::refusal::Refusal;
use crate::state::block::WorldMut;
use crate::state::terrain::Terrain;
use crate::state::units::{Home, UnitsMut};

#[inline(never)]
pub(super) fn build(
    world: &mut WorldMut<'_>,
    id: ObstacleId,
    obstacle: Obstacle,
) -> Result<(), Refusal> {
    world.terrain.write().ok_or(Refusal::NoRoom)?.set(id, Some(obstacle))?;
    if obstacle.blocks() {
        let outline = obstacle.outline();
        clear_walls(world, 0, outline.bounds());
        let mut trees = world.forest.header.grid.cursor(outline.bounds());
        while let Some((slot, tree)) =
            trees.next(&world.forest.columns.shared(), &world.forest.header.grid)
        {
            if outline.is_near(tree.position(), 0) {
                blows::damage_tree(&mut world.forest, &mut world.log, slot, u16::MAX, None);
            }
        }
    }
    Ok(())
}

pub(super) fn demolish(world: &mut WorldMut<'_>, id: ObstacleId) -> Result<(), Refusal> {
    world
        .terrain
        .write()
        .filter(|terrain| terrain.shared().get(id).is_some())
        .ok_or(Refusal::NoSuchObstacle)?
        .set(id, None)
}

pub(super) fn set_open(
    world: &mut WorldMut<'_>,
    id: ObstacleId,
    open: bool,
    issuer: Issuer,
) -> Result<(), Refusal> {
    let gate = world
        .terrain
        .if_any()
        .and_then(|terrain| terrain.get(id))
        .filter(Obstacle::is_gate)
        .ok_or(Refusal::NoSuchObstacle)?;
    Refusal::Forbidden
        .unless(!matches!(issuer, Issuer::Player(player) if gate.keeper() != Some(player)))?;
    if gate.blocks() == open { build(world, id, gate.with_open(open)) } else { Ok(()) }
}

/// Moves the units from `first_row` on, and their places, out of any walls in `area`, and removes those for whom there
/// is no ground. The index is left behind.
#[inline(never)]
pub(crate) fn clear_walls(world: &mut WorldMut<'_>, first_row: usize, area: Rect) {
    for row in first_row..world.units.header.rows as usize {
        let Some(terrain) = world.terrain.if_any() else { return };
        if world.units.columns.health[row].hp > 0
            && !clear_walls_of(&mut world.units, &terrain, row, area)
        {
            remove(world, row);
        }
    }
}

/// Says whether there was any ground for it.
pub(super) fn clear_walls_of(
    units: &mut UnitsMut<'_>,
    terrain: &Terrain<'_>,
    row: usize,
    area: Rect,
) -> bool {
    let shared = units.shared();
    let slot = units.columns.tags[row].slot() as usize;
    let position = shared.position(row);
    let home = shared.columns.homes[slot];
    let radius = shared.traits(row).radius;
    let is_in = |place: Vector| {
        area.grown(Fixed::from_bits(radius)).contains(place.point())
            && !terrain.is_free(place, radius - radius / 16)
    };
    let moved =
        |place: Vector| terrain.free_place_near(place, radius).or_else(|| terrain.nook_near(place));
    if is_in(home.place())
        && let Some(place) = moved(home.place())
    {
        units.columns.homes[slot] = Home::new(place, home.army());
    }
    !is_in(position) || moved(position).map(|place| units.put(row, place)).is_some()
}
