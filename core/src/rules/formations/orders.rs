//! Starting a march, or queueing one.

use bytemuck::Zeroable;

use super::counting::count_members;
use super::places::assign_places;
use crate::model::commands::March;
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
    if march.style.is_queued {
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
