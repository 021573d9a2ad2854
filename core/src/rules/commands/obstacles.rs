//! The commands that put obstacles up, take them down, and open gates.

use crate::model::commands::Issuer;
use crate::model::ids::ObstacleId;
use crate::model::obstacles::Obstacle;
use crate::model::refusal::Refusal;
use crate::rules::effects::{clear_walls, damage_tree, spare_wall};
use crate::state::block::WorldMut;

pub(super) fn build(
    world: &mut WorldMut<'_>,
    id: ObstacleId,
    obstacle: Obstacle,
) -> Result<(), Refusal> {
    take_down_pieces(world, id);
    world.units.header.combat.has_breakable_walls |= obstacle.hp() > 0;
    put_up(world, id, obstacle)
}

/// Takes down all the pieces of a wall that can be broken, if one of them has this id. It says whether one has.
#[inline]
fn take_down_pieces(world: &mut WorldMut<'_>, id: ObstacleId) -> bool {
    let terrain = world.units.header.has_sieges().then(|| world.terrain.write()).flatten();
    let Some(mut terrain) = terrain else { return false };
    let shared = terrain.shared();
    if shared.get(id).is_none_or(|wall| wall.hp() == 0) {
        return false;
    }
    let continues = |id: u16| shared.get(ObstacleId(id)).is_some_and(|wall| wall.continues_last());
    let first = (0..=id.0).rfind(|&id| !continues(id)).unwrap_or(0);
    let end = (id.0 + 1..u16::MAX).find(|&id| !continues(id)).unwrap_or(u16::MAX);
    for piece in (first..end).map(ObstacleId) {
        // No id past the room for obstacles continues another.
        _ = terrain.set(piece, None);
        spare_wall(&mut world.units, piece);
    }
    true
}

#[inline(never)]
fn put_up(world: &mut WorldMut<'_>, id: ObstacleId, obstacle: Obstacle) -> Result<(), Refusal> {
    world.any_obstacle_moved |=
        world.terrain.write().ok_or(Refusal::NoRoom)?.set(id, Some(obstacle))?;
    if obstacle.blocks() {
        let outline = obstacle.outline();
        clear_walls(world, 0, outline.bounds());
        let mut trees = world.forest.header.grid.cursor(outline.bounds());
        while let Some((slot, tree)) = world.forest.next_of(&mut trees) {
            if outline.is_near(tree.position(), 0) {
                damage_tree(&mut world.forest, &mut world.log, slot, u16::MAX, None);
            }
        }
    }
    Ok(())
}

pub(super) fn demolish(world: &mut WorldMut<'_>, id: ObstacleId) -> Result<(), Refusal> {
    if take_down_pieces(world, id) {
        return Ok(());
    }
    world
        .terrain
        .write()
        .filter(|terrain| terrain.shared().get(id).is_some())
        .ok_or(Refusal::NoSuchObstacle)?
        .set(id, None)
        .map(drop)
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
        .filter(|gate| gate.is_gate() && !gate.has_fallen())
        .ok_or(Refusal::NoSuchObstacle)?;
    Refusal::Forbidden
        .unless(!matches!(issuer, Issuer::Player(player) if gate.keeper() != Some(player)))?;
    if open && world.units.header.has_sieges() {
        spare_wall(&mut world.units, id);
    }
    if gate.blocks() == open { put_up(world, id, gate.with_open(open)) } else { Ok(()) }
}
