//! Keeping the members of regiments facing their fronts.

use crate::base::math::Angle;
use crate::rules::gait::Gait;
use crate::state::block::WorldMut;
use crate::state::units::Course;

/// Turns each member to the front, whichever way it has stepped or struck. One that has had to
/// turn to an enemy on its flank or its rear fights at half its rate.
#[inline(never)]
pub(in crate::rules) fn face_front(world: &mut WorldMut<'_>) {
    let tick = world.progress.tick;
    let states = core::mem::take(&mut world.units.columns.states);
    let units = world.units.shared();
    let courses = &units.columns.courses[..units.len()];
    for (row, (course, state)) in courses.iter().zip(&mut *states).enumerate() {
        if course.has(Course::OUTFLANKED) && state.cooldown > 0 {
            state.cooldown = state.cooldown.saturating_add((tick % 2) as u16);
        }
        let formation = world.formations.get((course.formation as usize).wrapping_sub(1));
        let Some(formation) = formation.filter(|_| course.has(Course::FACES_FRONT)) else {
            continue;
        };
        let front = Angle::from_bits(formation.facing).facing();
        if state.facing != front {
            state.facing = if units.has_momentum(row) {
                Gait::of(&units, row).turned(state.facing, front, tick)
            } else {
                front
            };
        }
    }
    world.units.columns.states = states;
}
