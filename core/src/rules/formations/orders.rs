//! Giving an order, starting a march, or queueing one.

use bytemuck::Zeroable;

use super::counting::count_members;
use super::places::assign_places;
use super::regiments::{order_in_ranks, raise, whole_regiment};
use crate::model::commands::{Formation, March, Order};
use crate::model::limits::{self, HAS_COMBAT};
use crate::model::refusal::Refusal;
use crate::rules::effects::give_order;
use crate::state::block::WorldMut;
use crate::state::formations::{FormationState, Occasion};
use crate::state::scratch::RowList;
use crate::state::units::Course;

/// Gives units an order. Unless `keeps_ranks` says otherwise, whole regiments carry it out in their
/// ranks, and all others on their own.
pub(in crate::rules) fn order(
    world: &mut WorldMut<'_>,
    mut rows: RowList<'_>,
    order: Order,
    keeps_ranks: Option<bool>,
) -> Result<(), Refusal> {
    if HAS_COMBAT && keeps_ranks != Some(false) {
        Refusal::NoRoom.unless(keeps_ranks.is_none() || !world.formations.is_empty())?;
        order_in_ranks(world, &mut rows, order);
    }
    let raises = HAS_COMBAT && keeps_ranks == Some(true);
    rows.retain(|row| {
        let enlists = raises && !world.units.shared().is_building(row);
        if !enlists {
            give_order(&mut world.units, row, order);
        }
        enlists
    });
    if raises && !rows.is_empty() {
        let index = vacate(world, &rows)?;
        raise(world, index, rows, None, None, order);
    }
    Ok(())
}

/// Finds a formation for units who are leaving their own, and clears it.
fn vacate(world: &mut WorldMut<'_>, rows: &RowList<'_>) -> Result<usize, Refusal> {
    let index = spare_formation(world, Some(rows))?;
    world.units.header.has_courses = true;
    world.formations[index] = FormationState::zeroed();
    Ok(index)
}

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
    let old = if HAS_COMBAT { whole_regiment(world, &rows) } else { None };
    let index = vacate(world, &rows)?;
    let could_keep_ranks = old.is_some() && march.style.formation != Formation::Ring;
    if HAS_COMBAT && march.style.keeps_ranks.unwrap_or(could_keep_ranks) {
        raise(world, index, rows, old, Some(march), Order::Move);
        return Ok(());
    }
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
        course.flags &= !Course::OF_RANKS;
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
