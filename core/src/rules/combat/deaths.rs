//! Taking those who died or fled in this tick off the map.

use crate::base::math::Vector;
use crate::model::limits::HAS_TACTICS;
use crate::rules::effects::leave_the_map;
use crate::rules::effects::{frighten_friends, leave_corpse};
use crate::rules::tuning;
use crate::state::block::WorldMut;
use crate::state::scratch::Scratch;

#[inline(never)]
pub(in crate::rules) fn remove_the_dead(world: &mut WorldMut<'_>) {
    if !world.any_died {
        return;
    }
    let mut row = 0;
    while let Some(skipped) = world.units.columns.health[row..world.units.header.rows as usize]
        .iter()
        .position(|health| health.hp == 0)
    {
        row += skipped;
        if world.units.has_conditions() {
            frighten_friends(&mut world.units, row, tuning::LOSS_RADII, tuning::LOSS_FEAR);
        }
        leave_corpse(world, row);
        row += 1;
    }
}

/// Lets each unit that is running in a rout leave, if its body touches the map's edge.
#[inline(never)]
pub(in crate::rules) fn remove_the_fled(world: &mut WorldMut<'_>, scratch: &mut Scratch<'_>) {
    let units = world.units.shared();
    if !HAS_TACTICS || !units.header.has_fear || !units.settings.version().routers_escape() {
        return;
    }
    let corner = units.settings.map().max.raw();
    let is_leaving = |&row: &usize| {
        let Vector { x, y } = units.position(row);
        x.min(y).min(corner.x - x).min(corner.y - y) <= units.traits(row).radius
            && units.columns.health[row].hp > 0
            && units.is_routing(row)
            && units.course(row).stunned_ticks == 0
    };
    // Those who run slip through their friends, and that is quicker to look for.
    let leaving = scratch.list(units.slipping_rows().filter(is_leaving));
    leaving.iter().for_each(|row| leave_the_map(world, row));
}
