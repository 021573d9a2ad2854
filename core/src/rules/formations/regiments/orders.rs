//! Raising a regiment, and giving it orders.

use super::layout::{choose_shape, common_facing, form};
use crate::model::commands::{Formation, March, Order};
use crate::rules::effects::give_order;
use crate::rules::formations::counting::count_members;
use crate::rules::formations::keys::{Summary, row_of};
use crate::state::block::WorldMut;
use crate::state::regiments::{Regiment, Status};
use crate::state::scratch::RowList;
use crate::state::units::Course;

/// The regiment that a unit belongs to, with its index.
fn regiment_of(world: &WorldMut<'_>, row: usize) -> Option<(usize, Regiment)> {
    let index = world.units.shared().course(row).formation.checked_sub(1)? as usize;
    Some((index, Regiment::of(&world.formations[index])?))
}

/// Leaves in each formation's count only the members who are not among `rows`. It says whether any
/// of those is in a regiment, and otherwise counts nothing.
fn count_the_others(world: &mut WorldMut<'_>, rows: &RowList<'_>) -> bool {
    // An order to one unit takes it out. That keeps a thousand such orders from counting everybody each time.
    let is_any = world.units.header.combat.has_regiments
        && rows.len() > 1
        && rows.iter().any(|row| regiment_of(world, row).is_some());
    if is_any {
        count_members(world);
        for row in rows.iter() {
            if let Some(index) = world.units.columns.courses[row].formation.checked_sub(1) {
                world.member_counts[index as usize].members -= 1;
            }
        }
    }
    is_any
}

/// The regiment whose members are exactly these units, if there is one.
pub(in crate::rules::formations) fn whole_regiment(
    world: &mut WorldMut<'_>,
    rows: &RowList<'_>,
) -> Option<Regiment> {
    let (index, regiment) = regiment_of(world, rows.iter().next()?)?;
    let is_member = |row: usize| world.units.columns.courses[row].formation as usize == index + 1;
    let is_whole = rows.iter().all(is_member)
        && count_the_others(world, rows)
        && world.member_counts[index].members == 0;
    is_whole.then_some(regiment)
}

/// Gives an order to each regiment that is wholly among `rows`, and takes its members off that list.
pub(in crate::rules::formations) fn order_in_ranks(
    world: &mut WorldMut<'_>,
    rows: &mut RowList<'_>,
    order: Order,
) {
    if !order.suits_ranks() || !count_the_others(world, rows) {
        return;
    }
    rows.retain(|row| {
        let index = (world.units.columns.courses[row].formation as usize).wrapping_sub(1);
        let is_whole = world.member_counts.get(index).is_some_and(|counts| counts.members == 0);
        if !is_whole || !world.formations[index].is_regiment() {
            return true;
        }
        let course = world.units.columns.courses[row];
        if course.has(Course::IN_RANKS) {
            let slot = world.units.columns.tags[row].slot() as usize;
            world.units.columns.entries[slot].set_order(order);
        } else {
            give_order(&mut world.units, row, order);
            world.units.columns.courses[row].formation = course.formation;
        }
        false
    });
    for (formation, counts) in world.formations.iter_mut().zip(&*world.member_counts) {
        if let Some(mut regiment) = Regiment::of(formation).filter(|_| counts.members == 0) {
            regiment.order = order;
            regiment.leg.to = world.units.settings.map().clamp(counts.centre().point());
            regiment.leg.facing = Some(regiment.facing);
            (1..formation.leg_count).for_each(|_| formation.drop_leg());
            regiment.store(formation);
        }
    }
}

/// Makes `rows` the regiment at `index`, where they stand. If they were a regiment, that is `old`.
///
/// They then set out on the march, if there is one, or else carry out the order.
pub(in crate::rules::formations) fn raise(
    world: &mut WorldMut<'_>,
    index: usize,
    rows: RowList<'_>,
    old: Option<Regiment>,
    march: Option<March>,
    order: Order,
) {
    let units = &mut world.units;
    units.header.combat.has_regiments = true;
    let keys = rows.into_keys(|row| units.columns.tags[row].slot().into());
    let centre = Summary::of(&units.shared(), keys).centre;
    let leg = march.unwrap_or(March::to(centre.point()));
    let facing = old.map(|old| old.facing).or_else(|| common_facing(&units.shared(), keys));
    let facing = facing.or(leg.facing).unwrap_or((leg.to.raw() - centre).angle());
    let mut regiment = Regiment {
        leg: old.map_or(March::to(leg.to), |old| old.leg),
        status: Status::Formed,
        order,
        front: centre,
        facing,
        pace: old.map_or(0, |old| old.pace),
        progress: 0,
        closed: 0,
    };
    start_leg(&mut regiment, leg);
    if march.is_none() {
        regiment.order = order;
        regiment.leg.facing = Some(facing);
    }
    choose_shape(&units.shared(), &mut regiment, keys);
    form(units, &mut regiment, keys);
    for &key in &*keys {
        let row = row_of(&units.shared(), key);
        // Until the first review, they stand as they are.
        give_order(units, row, Order::Guard);
        units.columns.entries[units.columns.tags[row].slot() as usize].set_order(regiment.order);
        let course = &mut units.columns.courses[row];
        course.formation = index as u32 + 1;
        course.flags |= Course::IN_RANKS;
    }
    regiment.front = units.settings.map().clamp(regiment.front.point()).raw();
    world.formations[index].leg_count = 1;
    regiment.store(&mut world.formations[index]);
}

/// Sets a regiment on a leg. One that names no shape keeps the shape that it has.
pub(super) fn start_leg(regiment: &mut Regiment, mut leg: March) {
    if matches!(leg.style.formation, Formation::Kept | Formation::Ring) {
        leg.style.formation = regiment.leg.style.formation;
        leg.columns = if leg.columns > 0 { leg.columns } else { regiment.leg.columns };
        leg.spacing = if leg.spacing > 0 { leg.spacing } else { regiment.leg.spacing };
    }
    regiment.order = if leg.style.fights { Order::Advance } else { Order::Move };
    regiment.leg = leg;
}
