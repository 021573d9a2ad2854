//! Keeping formations in step.

use bytemuck::Zeroable;

use super::counting::count_members;
use super::places::{Occasion, assign_places, pace};
use crate::base::math::Vector;
use crate::model::commands::Formation;
use crate::rules::tuning;
use crate::state::block::WorldMut;
use crate::state::formations::{FormationState, MemberCounts};
use crate::state::scratch::Scratch;

/// Moves each formation's places on. Once in a think period, it also sees how the members are doing.
#[inline(never)]
pub(in crate::rules) fn run(world: &mut WorldMut<'_>, scratch: &mut Scratch<'_>) {
    let mut is_any = false;
    for formation in world.formations.iter_mut().filter(|formation| formation.leg_count > 0) {
        formation.remaining = (formation.remaining - formation.pace).max(0);
        is_any = true;
    }
    let period = u64::from(world.units.settings.think_period_ticks);
    let tick = world.progress.tick;
    if !is_any || !tick.is_multiple_of(period) {
        return;
    }
    count_members(world);
    for index in 0..world.formations.len() {
        let may_close_ranks =
            (tick / period + index as u64).is_multiple_of(tuning::PERIODS_PER_CLOSING);
        let counts = &world.member_counts[index];
        if let Some(occasion) =
            review(&mut world.formations[index], counts, period, may_close_ranks)
        {
            let courses = &world.units.columns.courses[..world.units.header.rows as usize];
            let members =
                (0..courses.len()).filter(|&row| courses[row].formation as usize == index + 1);
            let members = scratch.list(members);
            assign_places(world, index, members, occasion);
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
