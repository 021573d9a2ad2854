//! Commands to the terrain, and clearing the ground for a wall.

use super::blows;
use crate::command::{Issuer, Refusal};
use crate::ids::ObstacleId;
use crate::math::{Fixed, Rect, Vector};
use crate::obstacle::Obstacle;
use crate::terrain::Terrain;
use crate::units::{Post, UnitsMut};
use crate::world::Parts;

#[inline(never)]
pub(super) fn build(
    world: &mut Parts<'_>,
    id: ObstacleId,
    obstacle: Obstacle,
) -> Result<(), Refusal> {
    world.ground.open().ok_or(Refusal::NoRoom)?.set(id, Some(obstacle))?;
    if obstacle.blocks() {
        let outline = obstacle.outline();
        clear_walls(world, 0, outline.bounds());
        let mut trees = world.forest.warden.plots.cursor(outline.bounds());
        while let Some((slot, trunk)) =
            trees.next(&world.forest.woods.shared(), &world.forest.warden.plots)
        {
            if outline.is_near(trunk.position(), 0) {
                blows::hew(&mut world.forest, &mut world.log, slot, u16::MAX, None);
            }
        }
    }
    Ok(())
}

pub(super) fn demolish(world: &mut Parts<'_>, id: ObstacleId) -> Result<(), Refusal> {
    world
        .ground
        .open()
        .filter(|terrain| terrain.shared().get(id).is_some())
        .ok_or(Refusal::NoSuchObstacle)?
        .set(id, None)
}

pub(super) fn set_open(
    world: &mut Parts<'_>,
    id: ObstacleId,
    open: bool,
    issuer: Issuer,
) -> Result<(), Refusal> {
    let gate = world
        .ground
        .shared()
        .if_any()
        .and_then(|terrain| terrain.get(id))
        .filter(Obstacle::is_gate)
        .ok_or(Refusal::NoSuchObstacle)?;
    Refusal::Forbidden
        .unless(!matches!(issuer, Issuer::Player(player) if gate.keeper() != Some(player)))?;
    if gate.blocks() == open { build(world, id, gate.with_open(open)) } else { Ok(()) }
}

/// Moves the units from `first_row` on, and their places, out of any walls in `area`. The index is left behind.
#[inline(never)]
pub(crate) fn clear_walls(world: &mut Parts<'_>, first_row: usize, area: Rect) {
    let (Some(terrain), units) = (world.ground.shared().if_any(), &mut world.units) else { return };
    for row in first_row..units.roster.rows as usize {
        if units.columns.health[row].hp > 0 {
            clear_walls_of(units, &terrain, row, area);
        }
    }
}

pub(super) fn clear_walls_of(
    units: &mut UnitsMut<'_>,
    terrain: &Terrain<'_>,
    row: usize,
    area: Rect,
) {
    let (shared, slot) = (units.shared(), units.columns.tags[row].slot() as usize);
    let (position, post, radius) =
        (shared.position(row), shared.columns.posts[slot], shared.profile(row).traits.radius);
    let moved = |place: Vector| {
        let is_in = area.grown(Fixed::from_bits(radius)).contains(place.point())
            && !terrain.is_free(place, radius - radius / 16);
        is_in.then(|| terrain.free_place_near(place, radius))?
    };
    if let Some(place) = moved(post.place()) {
        units.columns.posts[slot] = Post::new(place, post.army());
    }
    if let Some(place) = moved(position) {
        units.put(row, place);
    }
}
