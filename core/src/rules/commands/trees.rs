//! The commands that plant, fell and revive trees.

use crate::base::math::Point;
use crate::model::forests::Sapling;
use crate::model::refusal::Refusal;
use crate::rules::effects::damage_tree;
use crate::state::block::WorldMut;
use crate::state::forest::{ForestMut, Posture};

pub(super) fn plant(world: &mut WorldMut<'_>, sapling: Sapling) -> Result<(), Refusal> {
    check_not_in_wall(world, sapling.position)?;
    world.forest.plant(sapling, Some(world.progress.tick))
}

pub(super) fn fell(world: &mut WorldMut<'_>, place: Point) -> Result<(), Refusal> {
    let slot = tree_at(&world.forest, place, Posture::Standing)?;
    damage_tree(&mut world.forest, &mut world.log, slot, u16::MAX, None);
    Ok(())
}

pub(super) fn revive(world: &mut WorldMut<'_>, place: Point) -> Result<(), Refusal> {
    let slot = tree_at(&world.forest, place, Posture::Fallen)?;
    check_not_in_wall(world, world.forest.columns.trees[slot].position().point())?;
    world.forest.revive(slot);
    Ok(())
}

fn check_not_in_wall(world: &WorldMut<'_>, place: Point) -> Result<(), Refusal> {
    Refusal::InWall.unless(world.terrain.if_any().is_none_or(|terrain| !terrain.is_in_wall(place)))
}

fn tree_at(forest: &ForestMut<'_>, place: Point, posture: Posture) -> Result<usize, Refusal> {
    let forest = forest.shared(0);
    forest.nearest_slot(place.raw(), forest.widest().to_bits(), posture).ok_or(Refusal::NoSuchTree)
}
