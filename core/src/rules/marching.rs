//! Formations on the move: handing out places, keeping pace, and closing ranks.

use bytemuck::{Zeroable, cast_slice_mut};

use super::orders::{give_order, move_home};
use crate::base::math::{Angle, Heading, Sweep, Vector};
use crate::base::random::shuffle;
use crate::model::commands::{Formation, March, Order};
use crate::model::refusal::Refusal;
use crate::state::block::WorldMut;
use crate::state::formations::{Axis, FormationState, MemberCounts, Ranks};
use crate::state::terrain::Terrain;
use crate::state::units::{Course, INDEX_MASK, Units, UnitsMut, sort_keys};

/// Ranks close at every this many counts.
const COUNTS_PER_CLOSING: u64 = 4;

/// Why places are being handed out.
#[derive(Clone, Copy, PartialEq)]
enum Occasion {
    Order,
    /// The last leg ended here.
    NextLeg(Vector),
    /// Some have died, or all have come through a gap in whatever order.
    Regrouping,
}

/// Starts or queues a march for the first `count` rows in the scratch.
#[inline(never)]
pub(super) fn order(world: &mut WorldMut<'_>, count: usize, march: March) -> Result<(), Refusal> {
    Refusal::NoRoom.unless(!world.formations.is_empty())?;
    let count = if march.manner.is_queued { queue(world, count, march)? } else { count };
    if count == 0 {
        return Ok(());
    }
    let index = spare_formation(world, count)?;
    world.units.header.has_courses = true;
    world.formations[index] = FormationState::zeroed();
    world.formations[index].queue(march);
    // Backwards, since each slot takes twice the room of the row that it comes from.
    for at in (0..count).rev() {
        let row = selected(world.private.scratch, count)[at];
        world.private.scratch[at] = world.units.columns.tags[row as usize].slot().into();
    }
    assign_places(world, index, count, Occasion::Order);
    Ok(())
}

fn selected(scratch: &mut [u64], count: usize) -> &mut [u32] {
    &mut cast_slice_mut(scratch)[..count]
}

/// A vacant band; or one that the selected units are all of; or else one that has halted, and is dissolved.
fn spare_formation(world: &mut WorldMut<'_>, count: usize) -> Result<usize, Refusal> {
    if let Some(vacant) = world.formations.iter().position(|formation| formation.leg_count == 0) {
        return Ok(vacant);
    }
    count_members(&world.units.shared(), world.formations, world.counts);
    let courses = &mut *world.units.columns.courses;
    for formation in selected(world.private.scratch, count)
        .iter()
        .filter_map(|&row| courses[row as usize].formation.checked_sub(1))
    {
        world.counts[formation as usize].members -= 1;
    }
    let spare = world.counts.iter().position(|count| count.members == 0);
    let index = spare
        .or(world.formations.iter().position(|formation| formation.phase == FormationState::HALTED))
        .ok_or(Refusal::NoRoom)?;
    courses
        .iter_mut()
        .filter(|course| course.formation as usize == index + 1)
        .for_each(|course| course.formation = 0);
    Ok(index)
}

/// Adds a leg for those of the selected who are on their way, and parts them from any who are not selected. Leaves the
/// others selected, and says how many they are.
fn queue(world: &mut WorldMut<'_>, mut count: usize, march: March) -> Result<usize, Refusal> {
    // Each turn takes at least one unit out of the selection.
    loop {
        let rows = selected(world.private.scratch, count);
        let courses = &*world.units.columns.courses;
        let is_on_its_way = |&formation: &u32| {
            formation > 0
                && world.formations[formation as usize - 1].phase != FormationState::HALTED
        };
        let Some(own) = rows.iter().map(|&row| courses[row as usize].formation).find(is_on_its_way)
        else {
            return Ok(count);
        };
        let chosen =
            rows.iter().filter(|&&row| courses[row as usize].formation == own).count() as u32;
        let mut formation = world.formations[own as usize - 1];
        Refusal::NoRoom.unless(formation.queue(march))?;
        count_members(&world.units.shared(), world.formations, world.counts);
        let mut index = own as usize - 1;
        if world.counts[index].members > chosen {
            index = spare_formation(world, 0)?;
            world.formations[own as usize - 1].assigned = formation.assigned.saturating_sub(chosen);
            formation.assigned = chosen;
        }
        world.formations[index] = formation;
        let rows = selected(world.private.scratch, count);
        let mut left = 0;
        for at in 0..count {
            let course = &mut world.units.columns.courses[rows[at] as usize];
            if course.formation == own {
                course.formation = index as u32 + 1;
            } else {
                rows[left] = rows[at];
                left = left + 1;
            }
        }
        count = left;
    }
}

/// Moves each formation's places on, and once in a think period, sees how its members are doing.
#[inline(never)]
pub(super) fn run(world: &mut WorldMut<'_>) {
    let mut is_any = false;
    let period = u64::from(world.units.settings.think_period_ticks);
    for formation in world.formations.iter_mut().filter(|formation| formation.leg_count > 0) {
        formation.remaining = (formation.remaining - formation.pace).max(0);
        is_any = true;
    }
    if !is_any || !world.progress.tick.is_multiple_of(period) {
        return;
    }
    count_members(&world.units.shared(), world.formations, world.counts);
    for index in 0..world.formations.len() {
        let formation = &mut world.formations[index];
        let count = world.counts[index];
        let Some(leg) = formation.leg().filter(|_| count.members > 0) else {
            *formation = FormationState::zeroed();
            continue;
        };
        // Its places follow the middle of its members, so those in front wait and those behind catch up.
        let walkers = i64::from(count.walkers.max(1));
        let (heading, distance) =
            Vector::new((count.way[0] / walkers) as i32, (count.way[1] / walkers) as i32).polar();
        formation.set_heading(heading);
        formation.set_pace(
            count.slowest as i32,
            count.on_detour == 0 && count.stragglers > count.walkers / 32,
        );
        formation.remaining = (distance - formation.pace).max(0);
        let has_arrived = count.walkers > 0
            && count.distance / walkers <= i64::from(formation.pace) * period as i64;
        let occasion = if has_arrived && formation.leg_count > 1 {
            formation.drop_leg();
            Some(Occasion::NextLeg(leg.to.raw()))
        } else {
            let was_funnelling = formation.phase == FormationState::FUNNELLING
                && leg.manner.formation != Formation::Kept;
            formation.phase = if has_arrived || formation.phase == FormationState::HALTED {
                FormationState::HALTED
            } else if count.on_detour > 0 {
                FormationState::FUNNELLING
            } else {
                FormationState::MARCHING
            };
            let is_its_turn =
                (world.progress.tick / period + index as u64).is_multiple_of(COUNTS_PER_CLOSING);
            (count.members < formation.assigned && is_its_turn
                || was_funnelling && formation.phase == FormationState::MARCHING)
                .then_some(Occasion::Regrouping)
        };
        if let Some(occasion) = occasion {
            let columns = &world.units.columns;
            let members = columns
                .courses
                .iter()
                .zip(&columns.tags[..world.units.header.rows as usize])
                .filter(|(course, _)| course.formation as usize == index + 1);
            let count = world
                .private
                .scratch
                .iter_mut()
                .zip(members)
                .map(|(held, (_, tag))| *held = tag.slot().into())
                .count();
            assign_places(world, index, count, occasion);
        }
    }
}

fn count_members(units: &Units<'_>, formations: &[FormationState], counts: &mut [MemberCounts]) {
    counts.fill(MemberCounts::default());
    for (row, course) in units.columns.courses[..units.len()]
        .iter()
        .enumerate()
        .filter(|(row, course)| course.formation > 0 && units.columns.health[*row].hp > 0)
    {
        let index = course.formation as usize - 1;
        let slot = units.columns.tags[row].slot() as usize;
        let count = &mut counts[index];
        let speed = units.traits(row).speed;
        count.members += 1;
        if speed > 0
            && !course.has(Course::CUT_OFF)
            && units.condition(row).is_none_or(|condition| condition.is_routing == 0)
        {
            let way = if units.columns.entries[slot].has_arrived() {
                Vector::ZERO
            } else {
                units.columns.homes[slot].place() - units.position(row)
            };
            count.slowest =
                if count.walkers == 0 { speed.into() } else { count.slowest.min(speed.into()) };
            count.walkers += 1;
            count.on_detour += u32::from(course.has(Course::FOLLOWS_FIELD));
            let error = way - formations[index].heading().times(formations[index].remaining);
            count.stragglers +=
                u32::from(error.x.abs().max(error.y.abs()) > units.traits(row).radius + 2 * speed);
            count.way = [count.way[0] + i64::from(way.x), count.way[1] + i64::from(way.y)];
            count.distance += i64::from(way.x.abs().max(way.y.abs()));
        }
    }
}

/// What is known of some units, taken together.
struct Party {
    centre: Vector,
    widest: i32,
    slowest: i32,
}

impl Party {
    fn of(units: &Units<'_>, slots: &[u64]) -> Self {
        let mut sum = [0_i64; 2];
        let mut widest = 0;
        let mut slowest = None::<i32>;
        for row in slots.iter().map(|&key| row_of(units, key)) {
            let traits = units.traits(row);
            let position = units.position(row);
            sum = [sum[0] + i64::from(position.x), sum[1] + i64::from(position.y)];
            widest = widest.max(traits.radius);
            slowest =
                slowest.into_iter().chain(Some(traits.speed).filter(|&speed| speed > 0)).min();
        }
        let [x, y] = sum.map(|sum| (sum / slots.len() as i64) as i32);
        Self { centre: Vector::new(x, y), widest, slowest: slowest.unwrap_or(0) }
    }
}

/// A key is a slot, under whatever it was last sorted by.
fn row_of(units: &Units<'_>, key: u64) -> usize {
    units.columns.entries[(key as u32 & INDEX_MASK) as usize].taken_row()
}

fn sort_by(units: &Units<'_>, keys: &mut [u64], measure: &dyn Fn(Vector) -> i32) {
    for key in keys.iter_mut() {
        *key = u64::from(measure(units.position(row_of(units, *key))) as u32 ^ 1 << 31) << 32
            | (*key & u64::from(INDEX_MASK));
    }
    sort_keys(units.width, keys);
}

/// A number that rises clockwise from +x, as an angle does.
fn pseudo_angle(way: Vector) -> i32 {
    let Heading { x, y } = way.polar().0;
    if y >= 0 { -x } else { x + (4 << Heading::BITS) }
}

/// A place that a wall hides from the centre moves to somewhere on the way there, so that a formation stays on one side.
fn in_sight(terrain: &Terrain<'_>, centre: Vector, place: Vector, slot: u32) -> Vector {
    let step = (place - centre).capped(1 << 28);
    let sweep = Sweep { from: centre, step, length: step.polar().1.max(1) };
    let share = |free: i32| (i64::from(free) * i64::from((shuffle(slot, 0) >> 12).isqrt())) >> 10;
    terrain.stop_on(&sweep, sweep.length, 0).map_or(place, |free| sweep.at(share(free) as i32))
}

/// Gives places to the units whose slots start the scratch. They keep their order along the shape's longer side, and
/// within each run across it, so paths seldom cross.
fn assign_places(world: &mut WorldMut<'_>, index: usize, count: usize, occasion: Occasion) {
    let formation = &mut world.formations[index];
    let keys = &mut world.private.scratch[..count];
    let units = &mut world.units;
    let Some(mut leg) = formation.leg() else { return };
    let party = Party::of(&units.shared(), keys);
    let to = leg.to.raw();
    let spacing = if leg.spacing > 0 { leg.spacing.to_bits() } else { party.widest * 11 / 5 };
    let (heading, distance) = (to - party.centre).polar();
    if occasion != Occasion::Regrouping {
        formation.facing =
            leg.facing.unwrap_or(Angle::between(party.centre.point(), leg.to)).to_bits();
        formation.phase = FormationState::MARCHING;
    }
    formation.set_heading(heading);
    formation.set_pace(party.slowest, false);
    formation.remaining = distance;
    formation.assigned = count as u32;
    let facing = Heading::of(Angle::from_bits(formation.facing));
    let home_of = |units: &Units<'_>, key: u64| {
        units.columns.homes[(key as u32 & INDEX_MASK) as usize].place()
    };
    if occasion == Occasion::Regrouping && leg.manner.formation == Formation::Kept {
        let across = keys.iter().map(|&key| facing.right().along(home_of(&units.shared(), key)));
        let width = across.clone().max().unwrap_or(0).abs_diff(across.min().unwrap_or(0));
        leg = leg
            .with_formation(Formation::Block)
            .with_columns((width + spacing as u32 / 2) / spacing as u32 + 1);
        formation.set_leg(leg);
    }

    let terrain = world.terrain.if_any();
    let order = if leg.manner.fights { Order::Advance } else { Order::Move };
    let walls = terrain.filter(|terrain| terrain.is_free(to, 0));
    let send = |units: &mut UnitsMut<'_>, key: u64, place: Vector| {
        let row = row_of(&units.shared(), key);
        if occasion != Occasion::Regrouping {
            give_order(units, row, order);
        }
        move_home(
            units,
            row,
            walls.map_or(place, |terrain| in_sight(&terrain, to, place, key as u32 & INDEX_MASK)),
            terrain.as_ref(),
        );
        units.columns.courses[row].formation = index as u32 + 1;
    };
    if leg.manner.formation == Formation::Kept {
        for &key in &*keys {
            let shared = units.shared();
            let offset = if let Occasion::NextLeg(last) = occasion {
                home_of(&shared, key) - last
            } else {
                shared.position(row_of(&shared, key)) - party.centre
            };
            send(units, key, to + offset);
        }
        return;
    }
    let ranks = Ranks::new(leg.manner.formation, count as u32, leg.columns, spacing);
    let measure = |axis: Axis, at: Vector| match axis {
        Axis::Back => -facing.along(at),
        Axis::Right => facing.right().along(at),
        Axis::Outward => (at - party.centre).polar().1,
        Axis::Round => pseudo_angle(at - party.centre),
    };
    let [between_runs, along_runs] = ranks.axes();
    sort_by(&units.shared(), keys, &|at| measure(between_runs, at));
    let mut rest = keys;
    for (run, length) in (0..).zip(ranks.runs()) {
        let Some(keys) = rest.split_off_mut(..length as usize) else { break };
        sort_by(&units.shared(), keys, &|at| measure(along_runs, at));
        (0..).zip(keys).for_each(|(index, key)| {
            send(units, *key, to + ranks.offset(facing, run, index, length))
        });
    }
}
