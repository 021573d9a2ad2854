//! Formations on the move: handing out places, keeping pace, and closing ranks.

use bytemuck::{Zeroable, cast_slice_mut};

use super::orders::{give_order, move_post};
use crate::bands::{Axis, Band, Count, Ranks};
use crate::command::{Formation, March, Order};
use crate::math::{Angle, Heading, Sweep, Vector};
use crate::random::shuffle;
use crate::refusal::Refusal;
use crate::state::Parts;
use crate::terrain::Terrain;
use crate::units::{Course, INDEX_MASK, Units, UnitsMut, sort_keys};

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
pub(super) fn order(world: &mut Parts<'_>, count: usize, march: March) -> Result<(), Refusal> {
    Refusal::NoRoom.unless(!world.bands.is_empty())?;
    let count = if march.manner.is_queued { queue(world, count, march)? } else { count };
    if count == 0 {
        return Ok(());
    }
    let index = spare_band(world, count)?;
    world.units.roster.has_courses = true;
    world.bands[index] = Band::zeroed();
    world.bands[index].queue(march);
    // Backwards, since each slot takes twice the room of the row that it comes from.
    for at in (0..count).rev() {
        let row = selected(world.private.scratch, count)[at];
        world.private.scratch[at] = world.units.columns.tags[row as usize].slot().into();
    }
    deal(world, index, count, Occasion::Order);
    Ok(())
}

fn selected(scratch: &mut [u64], count: usize) -> &mut [u32] {
    &mut cast_slice_mut(scratch)[..count]
}

/// A vacant band; or one that the selected units are all of; or else one that has halted, and is dissolved.
fn spare_band(world: &mut Parts<'_>, count: usize) -> Result<usize, Refusal> {
    if let Some(vacant) = world.bands.iter().position(|band| band.leg_count == 0) {
        return Ok(vacant);
    }
    count_members(&world.units.shared(), world.bands, world.counts);
    let courses = &mut *world.units.columns.courses;
    for band in selected(world.private.scratch, count)
        .iter()
        .filter_map(|&row| courses[row as usize].band.checked_sub(1))
    {
        world.counts[band as usize].members -= 1;
    }
    let spare = world.counts.iter().position(|count| count.members == 0);
    let index = spare
        .or(world.bands.iter().position(|band| band.phase == Band::HALTED))
        .ok_or(Refusal::NoRoom)?;
    courses
        .iter_mut()
        .filter(|course| course.band as usize == index + 1)
        .for_each(|course| course.band = 0);
    Ok(index)
}

/// Adds a leg for those of the selected who are on their way, and parts them from any who are not selected. Leaves the
/// others selected, and says how many they are.
fn queue(world: &mut Parts<'_>, mut count: usize, march: March) -> Result<usize, Refusal> {
    // Each turn takes at least one unit out of the selection.
    loop {
        let rows = selected(world.private.scratch, count);
        let courses = &*world.units.columns.courses;
        let is_on_its_way =
            |&band: &u32| band > 0 && world.bands[band as usize - 1].phase != Band::HALTED;
        let Some(own) = rows.iter().map(|&row| courses[row as usize].band).find(is_on_its_way)
        else {
            return Ok(count);
        };
        let chosen = rows.iter().filter(|&&row| courses[row as usize].band == own).count() as u32;
        let mut band = world.bands[own as usize - 1];
        Refusal::NoRoom.unless(band.queue(march))?;
        count_members(&world.units.shared(), world.bands, world.counts);
        let mut index = own as usize - 1;
        if world.counts[index].members > chosen {
            index = spare_band(world, 0)?;
            world.bands[own as usize - 1].dealt = band.dealt.saturating_sub(chosen);
            band.dealt = chosen;
        }
        world.bands[index] = band;
        let rows = selected(world.private.scratch, count);
        let mut left = 0;
        for at in 0..count {
            let course = &mut world.units.columns.courses[rows[at] as usize];
            if course.band == own {
                course.band = index as u32 + 1;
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
pub(super) fn run(world: &mut Parts<'_>) {
    let mut is_any = false;
    let period = u64::from(world.units.settings.think_period_ticks);
    for band in world.bands.iter_mut().filter(|band| band.leg_count > 0) {
        band.remaining = (band.remaining - band.pace).max(0);
        is_any = true;
    }
    if !is_any || !world.progress.tick.is_multiple_of(period) {
        return;
    }
    count_members(&world.units.shared(), world.bands, world.counts);
    for index in 0..world.bands.len() {
        let band = &mut world.bands[index];
        let count = world.counts[index];
        let Some(leg) = band.leg().filter(|_| count.members > 0) else {
            *band = Band::zeroed();
            continue;
        };
        // Its places follow the middle of its members, so those in front wait and those behind catch up.
        let walkers = i64::from(count.walkers.max(1));
        let (heading, distance) =
            Vector::new((count.way[0] / walkers) as i32, (count.way[1] / walkers) as i32).polar();
        band.set_heading(heading);
        band.set_pace(
            count.slowest as i32,
            count.routed == 0 && count.stragglers > count.walkers / 32,
        );
        band.remaining = (distance - band.pace).max(0);
        let has_arrived =
            count.walkers > 0 && count.distance / walkers <= i64::from(band.pace) * period as i64;
        let occasion = if has_arrived && band.leg_count > 1 {
            band.drop_leg();
            Some(Occasion::NextLeg(leg.to.raw()))
        } else {
            let was_funnelling =
                band.phase == Band::FUNNELLING && leg.manner.formation != Formation::Kept;
            band.phase = if has_arrived || band.phase == Band::HALTED {
                Band::HALTED
            } else if count.routed > 0 {
                Band::FUNNELLING
            } else {
                Band::MARCHING
            };
            let is_its_turn =
                (world.progress.tick / period + index as u64).is_multiple_of(COUNTS_PER_CLOSING);
            (count.members < band.dealt && is_its_turn
                || was_funnelling && band.phase == Band::MARCHING)
                .then_some(Occasion::Regrouping)
        };
        if let Some(occasion) = occasion {
            let columns = &world.units.columns;
            let members = columns
                .courses
                .iter()
                .zip(&columns.tags[..world.units.roster.rows as usize])
                .filter(|(course, _)| course.band as usize == index + 1);
            let count = world
                .private
                .scratch
                .iter_mut()
                .zip(members)
                .map(|(held, (_, tag))| *held = tag.slot().into())
                .count();
            deal(world, index, count, occasion);
        }
    }
}

fn count_members(units: &Units<'_>, bands: &[Band], counts: &mut [Count]) {
    counts.fill(Count::default());
    for (row, course) in units.columns.courses[..units.len()]
        .iter()
        .enumerate()
        .filter(|(row, course)| course.band > 0 && units.columns.health[*row].hp > 0)
    {
        let index = course.band as usize - 1;
        let slot = units.columns.tags[row].slot() as usize;
        let count = &mut counts[index];
        let speed = units.profile(row).traits.speed;
        count.members += 1;
        if speed > 0
            && !course.has(Course::CUT_OFF)
            && units.condition(row).is_none_or(|condition| condition.is_routing == 0)
        {
            let way = if units.columns.seats[slot].has_arrived() {
                Vector::ZERO
            } else {
                units.columns.posts[slot].place() - units.position(row)
            };
            count.slowest =
                if count.walkers == 0 { speed.into() } else { count.slowest.min(speed.into()) };
            count.walkers += 1;
            count.routed += u32::from(course.has(Course::ROUTED));
            let error = way - bands[index].heading().times(bands[index].remaining);
            count.stragglers += u32::from(
                error.x.abs().max(error.y.abs()) > units.profile(row).traits.radius + 2 * speed,
            );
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
            let traits = &units.profile(row).traits;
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
    units.columns.seats[(key as u32 & INDEX_MASK) as usize].taken_row()
}

fn sort_by(units: &Units<'_>, keys: &mut [u64], measure: &dyn Fn(Vector) -> i32) {
    for key in keys.iter_mut() {
        *key = u64::from(measure(units.position(row_of(units, *key))) as u32 ^ 1 << 31) << 32
            | (*key & u64::from(INDEX_MASK));
    }
    sort_keys(units.width, keys);
}

/// A number that rises clockwise from +x, as an angle does.
fn bearing(way: Vector) -> i32 {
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
fn deal(world: &mut Parts<'_>, index: usize, count: usize, occasion: Occasion) {
    let band = &mut world.bands[index];
    let keys = &mut world.private.scratch[..count];
    let units = &mut world.units;
    let Some(mut leg) = band.leg() else { return };
    let party = Party::of(&units.shared(), keys);
    let to = leg.to.raw();
    let spacing = if leg.spacing > 0 { leg.spacing.to_bits() } else { party.widest * 11 / 5 };
    let (heading, distance) = (to - party.centre).polar();
    if occasion != Occasion::Regrouping {
        band.facing = leg.facing.unwrap_or(Angle::between(party.centre.point(), leg.to)).to_bits();
        band.phase = Band::MARCHING;
    }
    band.set_heading(heading);
    band.set_pace(party.slowest, false);
    band.remaining = distance;
    band.dealt = count as u32;
    let facing = Heading::of(Angle::from_bits(band.facing));
    let post_of = |units: &Units<'_>, key: u64| {
        units.columns.posts[(key as u32 & INDEX_MASK) as usize].place()
    };
    if occasion == Occasion::Regrouping && leg.manner.formation == Formation::Kept {
        let across = keys.iter().map(|&key| facing.right().along(post_of(&units.shared(), key)));
        let width = across.clone().max().unwrap_or(0).abs_diff(across.min().unwrap_or(0));
        leg = leg
            .with_formation(Formation::Block)
            .with_columns((width + spacing as u32 / 2) / spacing as u32 + 1);
        band.set_leg(leg);
    }

    let terrain = world.ground.shared().if_any();
    let order = if leg.manner.fights { Order::Advance } else { Order::Move };
    let walls = terrain.filter(|terrain| terrain.is_free(to, 0));
    let send = |units: &mut UnitsMut<'_>, key: u64, place: Vector| {
        let row = row_of(&units.shared(), key);
        if occasion != Occasion::Regrouping {
            give_order(units, row, order);
        }
        move_post(
            units,
            row,
            walls.map_or(place, |terrain| in_sight(&terrain, to, place, key as u32 & INDEX_MASK)),
            terrain.as_ref(),
        );
        units.columns.courses[row].band = index as u32 + 1;
    };
    if leg.manner.formation == Formation::Kept {
        for &key in &*keys {
            let shared = units.shared();
            let offset = if let Occasion::NextLeg(last) = occasion {
                post_of(&shared, key) - last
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
        Axis::Round => bearing(at - party.centre),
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
