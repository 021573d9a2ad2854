//! Keeping formations in step.

use bytemuck::Zeroable;

use super::counting::count_members;
use super::places::{assign_places, pace};
use super::regiments;
use crate::base::math::Vector;
use crate::model::commands::Formation;
use crate::rules::tuning;
use crate::state::block::WorldMut;
use crate::state::formations::{FormationState, MemberCounts, Occasion, Reassignment};
use crate::state::scratch::Scratch;

/// Moves each formation's places on. Once in a think period, it also sees how the members are doing.
#[inline(never)]
pub(in crate::rules) fn run(world: &mut WorldMut<'_>, scratch: &mut Scratch<'_>) {
    let mut is_any = false;
    for formation in world.formations.iter_mut().filter(|formation| formation.leg_count > 0) {
        if !formation.is_regiment() {
            formation.remaining = (formation.remaining - formation.pace).max(0);
        }
        is_any = true;
    }
    let period = u64::from(world.units.settings.think_period_ticks);
    let tick = world.progress.tick;
    if !is_any || !tick.is_multiple_of(period) {
        return;
    }
    count_members(world);
    if world.units.header.uses_regiments() {
        regiments::review_all(world, scratch);
    }
    let mut listed = 0;
    for (index, formation) in world.formations.iter_mut().enumerate() {
        if formation.is_regiment() {
            continue;
        }
        let may_close_ranks =
            (tick / period + index as u64).is_multiple_of(tuning::PERIODS_PER_CLOSING);
        let counts = &mut world.member_counts[index];
        if let Some(occasion) = review(formation, counts, period, may_close_ranks) {
            counts.reassignment = Reassignment::new(occasion, listed);
            listed += counts.members;
        }
    }
    if listed > 0 {
        assign_new_places(world, scratch, listed as usize);
    }
}

/// Hands out places in each formation that needs that. One pass lists the members of them all.
fn assign_new_places(world: &mut WorldMut<'_>, scratch: &mut Scratch<'_>, listed: usize) {
    let courses = &world.units.columns.courses[..world.units.header.rows as usize];
    let members = courses.iter().enumerate().filter_map(|(row, course)| {
        let counts = &mut world.member_counts[course.formation.checked_sub(1)? as usize];
        Some((counts.reassignment.take_place()?, row))
    });
    let mut members = scratch.placed_list(listed, members);
    for index in 0..world.formations.len() {
        let counts = world.member_counts[index];
        if let Some(occasion) = counts.reassignment.occasion() {
            assign_places(world, index, members.split_off(counts.members as usize), occasion);
        }
    }
}

/// Brings a formation up to date with its members, and says whether they need new places.
fn review(
    formation: &mut FormationState,
    counts: &MemberCounts,
    period: u64,
    may_close_ranks: bool,
) -> Option<Occasion> {
    let Some(leg) = formation.leg().filter(|_| counts.members > 0) else {
        *formation = FormationState::zeroed();
        return None;
    };
    // Its places follow the middle of its members, so those in front wait and those behind catch up.
    let walkers = i64::from(counts.walkers.max(1));
    let [x, y] = counts.way.map(|sum| (sum / walkers) as i32);
    let (heading, distance) = Vector::new(x, y).polar();
    let is_forming =
        counts.on_detour == 0 && counts.stragglers > counts.walkers / tuning::WALKERS_PER_STRAGGLER;
    formation.set_heading(heading);
    formation.pace = pace(counts.slowest as i32, is_forming);
    formation.remaining = (distance - formation.pace).max(0);

    let has_arrived = counts.walkers > 0
        && counts.distance / walkers <= i64::from(formation.pace) * period as i64;
    if has_arrived && formation.leg_count > 1 {
        formation.drop_leg();
        return Some(Occasion::NextLeg(leg.to.raw()));
    }
    let was_funnelling =
        formation.status == FormationState::FUNNELLING && leg.style.formation != Formation::Kept;
    formation.status = if has_arrived || formation.status == FormationState::HALTED {
        FormationState::HALTED
    } else if counts.on_detour > 0 {
        FormationState::FUNNELLING
    } else {
        FormationState::MARCHING
    };
    let has_gaps = counts.members < formation.assigned;
    let has_come_through = was_funnelling && formation.status == FormationState::MARCHING;
    (has_gaps && may_close_ranks || has_come_through).then_some(Occasion::Regrouping)
}
