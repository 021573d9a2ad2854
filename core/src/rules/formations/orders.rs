//! Starting a march, or queueing one.

use bytemuck::Zeroable;

use super::counting::count_members;
use super::places::assign_places;
use crate::model::commands::March;
use crate::model::limits;
use crate::model::refusal::Refusal;
use crate::state::block::WorldMut;
use crate::state::formations::{FormationState, Occasion};
use crate::state::scratch::RowList;

#[inline(never)]
pub(in crate::rules) fn order_march(
    world: &mut WorldMut<'_>,
    mut rows: RowList<'_>,
    march: March,
) -> Result<(), Refusal> {
    Refusal::NoRoom.unless(!world.formations.is_empty())?;
    rows.retain(|row| !world.units.shared().is_building(row));
    if march.style.is_queued {
        if world.units.settings.version().marches_are_refused_whole() {
            Refusal::NoRoom.unless(has_room_to_queue(world, &rows))?;
        }
        queue(world, &mut rows, march)?;
    }
    if rows.is_empty() {
        return Ok(());
    }
    let index = spare_formation(world, Some(&rows))?;
    world.units.header.has_courses = true;
    world.formations[index] = FormationState::zeroed();
    world.formations[index].queue(march);
    assign_places(world, index, rows, Occasion::Order);
    Ok(())
}

/// Whether every formation of these rows can take another leg, and there are enough to spare for
/// those that must part from theirs and for those that start at once.
fn has_room_to_queue(world: &mut WorldMut<'_>, rows: &RowList<'_>) -> bool {
    count_members(world);
    let formations = &*world.formations;
    let counts = &mut *world.member_counts;
    let is_halted = |index: usize| formations[index].status == FormationState::HALTED;
    let spare = (0..formations.len())
        .filter(|&index| counts[index].members == 0 || is_halted(index))
        .count();

    let marching = rows.iter().filter_map(|row| {
        let index = world.units.columns.courses[row].formation.checked_sub(1)? as usize;
        (!is_halted(index)).then_some(index)
    });
    marching.clone().for_each(|index| counts[index].members -= 1);
    // Each count is cleared as it is read, so that a formation that parts is counted once.
    let parting =
        marching.clone().filter(|&index| core::mem::take(&mut counts[index].members) > 0).count();
    let starting = usize::from(marching.clone().count() < rows.len());
    parting + starting <= spare
        && marching
            .into_iter()
            .all(|index| (formations[index].leg_count as usize) < limits::WAYPOINTS)
}

/// Finds a formation to use. That is a vacant one, or one whose members are all `leaving`, or else
/// one that has halted, which is dissolved.
fn spare_formation(
    world: &mut WorldMut<'_>,
    leaving: Option<&RowList<'_>>,
) -> Result<usize, Refusal> {
    let is_vacant = |&index: &usize| world.formations[index].leg_count == 0;
    let vacant = (world.formations_in_use..world.formations.len()).find(is_vacant);
    world.formations_in_use = vacant.unwrap_or(world.formations.len());
    if let Some(vacant) = vacant {
        return Ok(vacant);
    }
    count_members(world);
    let courses = &mut *world.units.columns.courses;
    for row in leaving.into_iter().flat_map(RowList::iter) {
        if let Some(index) = courses[row].formation.checked_sub(1) {
            world.member_counts[index as usize].members -= 1;
        }
    }
    let emptied = world.member_counts.iter().position(|counts| counts.members == 0);
    let halted =
        world.formations.iter().position(|formation| formation.status == FormationState::HALTED);
    let index = emptied.or(halted).ok_or(Refusal::NoRoom)?;
    for course in courses.iter_mut().filter(|course| course.formation as usize == index + 1) {
        course.formation = 0;
    }
    Ok(index)
}

/// Adds a leg for those of `rows` who are on their way, and takes them off the list. They part
/// from any members of their formation who are not listed.
fn queue(world: &mut WorldMut<'_>, rows: &mut RowList<'_>, march: March) -> Result<(), Refusal> {
    // Each turn takes at least one unit off the list.
    loop {
        let numbers = rows.iter().map(|row| world.units.columns.courses[row].formation);
        let is_on_its_way = |&number: &u32| {
            number > 0 && world.formations[number as usize - 1].status != FormationState::HALTED
        };
        let Some(number) = numbers.clone().find(is_on_its_way) else { return Ok(()) };
        let listed = numbers.filter(|&other| other == number).count() as u32;
        let old_index = number as usize - 1;
        let mut formation = world.formations[old_index];
        Refusal::NoRoom.unless(formation.queue(march))?;

        count_members(world);
        let mut index = old_index;
        if world.member_counts[old_index].members > listed {
            index = spare_formation(world, None)?;
            world.formations[old_index].assigned = formation.assigned.saturating_sub(listed);
            formation.assigned = listed;
        }
        world.formations[index] = formation;
        rows.retain(|row| {
            let course = &mut world.units.columns.courses[row];
            let is_member = course.formation == number;
            if is_member {
                course.formation = index as u32 + 1;
            }
            !is_member
        });
    }
}
