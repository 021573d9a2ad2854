//! The review of each regiment, once in a think period.

use bytemuck::Zeroable;

use super::layout::{choose_shape, close_ranks, form};
use super::manoeuvres::{Enemy, Manoeuvre};
use super::orders::start_leg;
use super::survey::{Survey, opponent};
use crate::base::math::{Fixed, Heading, Vector, square};
use crate::model::commands::Order;
use crate::model::ids::FactionSet;
use crate::model::limits;
use crate::rules::brains::FrozenWorld;
use crate::rules::effects::{frighten_all, give_order, move_home};
use crate::rules::formations::keys::row_of;
use crate::rules::gait::is_in_front;
use crate::rules::tuning;
use crate::state::block::WorldMut;
use crate::state::formations::{FormationState, Occasion, Reassignment};
use crate::state::regiments::{Place, Regiment, Status};
use crate::state::scratch::{RowList, Scratch};
use crate::state::units::{Aim, Course, Home, UnitsMut};

/// Reviews every regiment. The members of all formations must just have been counted.
#[inline(never)]
pub(in crate::rules::formations) fn review_all(
    world: &mut WorldMut<'_>,
    scratch: &mut Scratch<'_>,
) {
    let mut listed = 0;
    for (formation, counts) in world.formations.iter().zip(&mut *world.member_counts) {
        if formation.is_regiment() {
            counts.reassignment = Reassignment::new(Occasion::Regrouping, listed);
            listed += counts.members;
        }
    }
    let courses = &world.units.columns.courses[..world.units.header.rows as usize];
    let members = courses.iter().enumerate().filter_map(|(row, course)| {
        let counts = &mut world.member_counts[course.formation.checked_sub(1)? as usize];
        Some((counts.reassignment.take_place()?, row))
    });
    let mut members = scratch.placed_list(listed as usize, members);
    for index in 0..world.formations.len() {
        let counts = &mut world.member_counts[index];
        if core::mem::take(&mut counts.reassignment).occasion().is_none() {
            continue;
        }
        let members = members.split_off(counts.members as usize);
        match Regiment::of(&world.formations[index]).filter(|_| !members.is_empty()) {
            Some(mut regiment) => {
                review(world, index, &mut regiment, members);
                regiment.front = world.units.settings.map().clamp(regiment.front.point()).raw();
                regiment.store(&mut world.formations[index]);
            }
            None => world.formations[index] = FormationState::zeroed(),
        }
    }
}

fn review(
    world: &mut WorldMut<'_>,
    index: usize,
    regiment: &mut Regiment,
    mut members: RowList<'_>,
) {
    let all = members.len() as i32;
    members.retain(|row| stays_in_ranks(&mut world.units, row));
    let was_dissolved = regiment.status == Status::Dissolved;
    let least = if was_dissolved { tuning::REFORMING_SHARE } else { tuning::STANDING_SHARE };
    if members.len() as i32 <= least.of(all) {
        return dissolve(world, regiment, &members);
    }
    let survey = Survey::of(&world.units.shared(), regiment, &members);
    if survey.shaken as i32 > tuning::ROUTING_SHARE.of(survey.count as i32) {
        frighten_all(&mut world.units, &members, u32::MAX);
        return dissolve(world, regiment, &members);
    } else if survey.is_outflanked() {
        let period = u32::from(world.units.settings.think_period_ticks);
        frighten_all(&mut world.units, &members, tuning::OUTFLANKED_FEAR_PER_TICK * period);
    }
    let enemy = pick_enemy(world, regiment, &survey);
    // A regiment that is already fighting keeps its ranks, whatever walls are near.
    let needs_a_way = was_dissolved || survey.engaged == 0;
    if needs_a_way && is_walled_off(world, regiment, &survey, enemy) {
        return dissolve(world, regiment, &members);
    }

    let units = &mut world.units;
    let keys = members.into_keys(|row| units.columns.tags[row].slot().into());
    if was_dissolved || survey.count < regiment.files() {
        if was_dissolved {
            let goal = enemy.map_or(regiment.leg.to.raw(), |enemy| enemy.centre);
            regiment.facing = (goal - survey.centre).angle();
        }
        form(units, regiment, keys);
    } else {
        if survey.count != regiment.closed {
            close_ranks(units, regiment, keys);
        }
        let formations = &*world.formations;
        let shared = &units.shared();
        if (Manoeuvre { units: shared, formations, survey: &survey, regiment }).run(enemy) {
            arrive(units, &mut world.formations[index], regiment, keys);
        }
    }
    send_to_places(world, regiment, keys);
}

/// Takes a member out of the ranks if it routs, and says whether it does not.
#[inline]
fn stays_in_ranks(units: &mut UnitsMut<'_>, row: usize) -> bool {
    let is_routing = units.shared().is_routing(row);
    if is_routing {
        units.columns.courses[row].flags &= !Course::OF_RANKS;
        // If it rallies, it joins its file at the back.
        Place { rank: u16::MAX, ..Place::of(&units.shared(), row) }.give_to(units, row);
    }
    !is_routing
}

/// Lets each member who is still in the ranks carry out the regiment's order on its own.
fn dissolve(world: &mut WorldMut<'_>, regiment: &mut Regiment, members: &RowList<'_>) {
    let terrain = world.terrain.for_walkers();
    let units = &mut world.units;
    let ahead = Heading::of(regiment.facing);
    let front = regiment.leg.to.raw() + ahead.times(regiment.half_depth(members.len() as u32));
    let at_goal = Regiment { front, ..*regiment };
    for row in members.iter() {
        let course = units.columns.courses[row];
        if course.has(Course::IN_RANKS) {
            let place = at_goal.position_of(ahead, Place::of(&units.shared(), row));
            give_order(units, row, regiment.order);
            move_home(units, row, place, terrain.as_ref());
            units.columns.courses[row].formation = course.formation;
        }
    }
    regiment.status = Status::Dissolved;
    regiment.pace = 0;
}

/// The enemy that a regiment's order lets it go for. Its leader chooses as any unit would, but leaves those who rout until last.
fn pick_enemy(world: &WorldMut<'_>, regiment: &Regiment, survey: &Survey) -> Option<Enemy> {
    let units = world.units.shared();
    let traits = units.traits(survey.leader);
    let anywhere = *limits::RANGE.end();
    let in_sight = Fixed::from_bits(traits.sight() + regiment.half_width());
    let (factions, range) = match regiment.order {
        Order::Charge => (FactionSet::ALL, anywhere),
        Order::ChargeAt(faction) => (faction.into(), anywhere),
        Order::Guard | Order::Advance => (FactionSet::ALL, in_sight),
        _ => return None,
    };
    let forest = world.forest.shared(world.progress.tick);
    let terrain = world.terrain.for_walkers();
    let frozen = FrozenWorld::new(&units, &forest, terrain.as_ref());
    let leader = frozen.senses(survey.leader);
    let choices = [leader.sparing_routers(), leader];
    let seen = choices.iter().find_map(|senses| senses.pick_target(factions, range));
    let leash = traits.leash() + regiment.half_width() + survey.reach;
    let row = seen.and_then(|id| units.row_of(id)).or(survey.attacker).filter(|&row| {
        regiment.order != Order::Guard
            || regiment.leg.to.raw().distance_squared(units.position(row)) <= square(leash)
    })?;
    let course = units.course(row);
    let theirs = world.member_counts.get((course.formation as usize).wrapping_sub(1));
    let centre = theirs.filter(|_| course.has(Course::IN_RANKS)).map(|counts| counts.centre());
    Some(Enemy { row, centre: centre.unwrap_or(units.position(row)) })
}

/// Whether a wall or a building is between a regiment and its goal.
fn is_walled_off(
    world: &WorldMut<'_>,
    regiment: &Regiment,
    survey: &Survey,
    enemy: Option<Enemy>,
) -> bool {
    let units = world.units.shared();
    let Some(terrain) = world.terrain.for_walkers().filter(|_| !units.is_flying(survey.leader))
    else {
        return false;
    };
    let (goal, short) = match enemy {
        Some(Enemy { row, .. }) => {
            let blind = units.attacks_over_walls(survey.leader, row);
            let reach = if blind { survey.reach } else { 0 };
            (units.position(row), units.traits(row).radius + reach)
        }
        None if matches!(regiment.order, Order::Guard | Order::Move | Order::Advance) => {
            (regiment.leg.to.raw(), 0)
        }
        None => return false,
    };
    let radius = units.traits(survey.leader).radius;
    let (heading, distance) = (goal - survey.centre).polar();
    let way = heading.times((distance - radius).saturating_sub(short).max(0));
    // Each wing needs a way too, or it would be scraped off on the wall.
    let wing = heading.right().times(tuning::CLEAR_WING.of(regiment.half_width()));
    let map = units.settings.map();
    [Vector::ZERO, wing, Vector::ZERO - wing].into_iter().any(|side| {
        let [from, to] = [survey.centre + side, survey.centre + side + way]
            .map(|place| map.clamp(place.point()).raw());
        way != Vector::ZERO && !terrain.is_passable(from, to, 0)
    })
}

/// Starts the next leg, or stands on guard at the end of the last.
fn arrive(
    units: &mut UnitsMut<'_>,
    formation: &mut FormationState,
    regiment: &mut Regiment,
    keys: &mut [u64],
) {
    if formation.leg_count > 1 {
        formation.drop_leg();
        formation.leg().into_iter().for_each(|leg| start_leg(regiment, leg));
        choose_shape(&units.shared(), regiment, keys);
        form(units, regiment, keys);
    } else {
        regiment.order = Order::Guard;
        regiment.leg.facing.get_or_insert(regiment.facing);
    }
}

/// Gives each member its place for the end of the think period, and the pace that gets it there just then.
fn send_to_places(world: &mut WorldMut<'_>, regiment: &Regiment, keys: &[u64]) {
    let terrain = world.terrain.for_walkers();
    let units = &mut world.units;
    let ahead = Heading::of(regiment.facing);
    let period = i32::from(units.settings.think_period_ticks);
    let is_withdrawing = regiment.status == Status::Withdrawing;
    let order = if is_withdrawing { Order::Move } else { regiment.order };
    for &key in keys {
        let shared = units.shared();
        let row = row_of(&shared, key);
        let slot = shared.columns.tags[row].slot() as usize;
        let mut place = regiment.position_of(ahead, Place::of(&shared, row));
        place = shared.settings.map().clamp(place.point()).raw();
        if let Some(terrain) = terrain.as_ref().filter(|_| !shared.is_flying(row)) {
            place = terrain.free_place_near(place, shared.traits(row).radius).unwrap_or(place);
        }
        let to_target =
            shared.target_of(row).map(|target| shared.position(target) - shared.position(row));
        let posture = match to_target {
            _ if is_withdrawing => 0,
            Some(way) if !is_in_front(ahead, way) => {
                if opponent(&shared, row).is_some() {
                    Course::OUTFLANKED
                } else {
                    0
                }
            }
            _ => Course::FACES_FRONT,
        };
        let way = place - shared.position(row);
        let can_walk = shared.speed(row) > 0;

        let columns = &mut units.columns;
        let home = Home::new(place, columns.homes[slot].army());
        let has_moved = core::mem::replace(&mut columns.homes[slot], home).0 != home.0;
        columns.entries[slot].set_order(order);
        let course = &mut columns.courses[row];
        course.flags = course.flags & !Course::OF_RANKS | Course::IN_RANKS | posture;
        course.pace = if regiment.pace > 0 { way.polar().1 / period + 1 } else { 0 };
        if has_moved {
            columns.entries[slot].set_arrived(false);
            if columns.states[row].aim() == Aim::Stand && can_walk && course.stunned_ticks == 0 {
                columns.states[row].set_aim(Aim::Return);
                units.set_slipping(row, true);
            }
        }
    }
}
