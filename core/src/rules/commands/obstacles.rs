//! The commands that put obstacles up, take them down, and open gates.

use crate::model::commands::Issuer;
use crate::model::ids::ObstacleId;
use crate::model::obstacles::Obstacle;
use crate::model::refusal::Refusal;
use crate::rules::effects::{clear_walls, damage_tree};
use crate::state::block::WorldMut;

#[inline(never)]
pub(super) fn build(
    world: &mut WorldMut<'_>,
    id: ObstacleId,
    obstacle: Obstacle,
) -> Result<(), Refusal> {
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
        .filter(Obstacle::is_gate)
        .ok_or(Refusal::NoSuchObstacle)?;
    Refusal::Forbidden
        .unless(!matches!(issuer, Issuer::Player(player) if gate.keeper() != Some(player)))?;
    if gate.blocks() == open { build(world, id, gate.with_open(open)) } else { Ok(()) }
}
