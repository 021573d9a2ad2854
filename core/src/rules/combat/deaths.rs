//! Taking those who died in this tick off the map.

use crate::rules::effects::{frighten_friends, leave_corpse};
use crate::rules::tuning;
use crate::state::block::WorldMut;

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
