//! Seeing how each formation's members are doing.

use crate::base::math::Vector;
use crate::rules::tuning;
use crate::state::block::WorldMut;
use crate::state::formations::{FormationState, MemberCounts};
use crate::state::units::{Course, Units};

/// Fills in the world's member counts.
pub(super) fn count_members(world: &mut WorldMut<'_>) {
    let units = world.units.shared();
    world.member_counts.fill(MemberCounts::default());
    for (row, course) in units.columns.courses[..units.len()].iter().enumerate() {
        if course.formation == 0 || units.columns.health[row].hp == 0 {
            continue;
        }
        let index = course.formation as usize - 1;
        let counts = &mut world.member_counts[index];
        counts.members += 1;
        if world.formations[index].is_regiment() {
            counts.add_position(units.position(row), course.has(Course::IN_RANKS));
            continue;
        }
        let is_routing = units.is_routing(row);
        if units.speed(row) > 0 && !course.has(Course::CUT_OFF) && !is_routing {
            count_walker(&units, row, &world.formations[index], counts);
        }
    }
}

fn count_walker(
    units: &Units<'_>,
    row: usize,
    formation: &FormationState,
    counts: &mut MemberCounts,
) {
    let traits = units.traits(row);
    let slot = units.columns.tags[row].slot() as usize;
    let way = if units.columns.entries[slot].has_arrived() {
        Vector::ZERO
    } else {
        units.columns.homes[slot].place() - units.position(row)
    };
    let error = way - formation.heading().times(formation.remaining);
    let allowed_error = traits.radius + tuning::STRAGGLING_STEPS * units.speed(row);
    let speed = i64::from(units.speed(row));
    counts.slowest = if counts.walkers == 0 { speed } else { counts.slowest.min(speed) };
    counts.walkers += 1;
    counts.on_detour += u32::from(units.columns.courses[row].has(Course::FOLLOWS_FIELD));
    counts.stragglers += u32::from(error.x.abs().max(error.y.abs()) > allowed_error);
    counts.way[0] += i64::from(way.x);
    counts.way[1] += i64::from(way.y);
    counts.distance += i64::from(way.x.abs().max(way.y.abs()));
}
