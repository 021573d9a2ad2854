//! Handing out a formation's places to its members.

use super::keys::{Layers, Summary, row_of, sort_by};
use super::ranks::{Axis, Ranks};
use crate::base::math::{Angle, Heading, Sweep, Vector};
use crate::base::random::shuffle;
use crate::model::commands::{Formation, Order};
use crate::rules::effects::{give_order, move_home};
use crate::rules::tuning;
use crate::state::block::WorldMut;
use crate::state::formations::{FormationState, Occasion};
use crate::state::scratch::RowList;
use crate::state::terrain::Terrain;
use crate::state::units::{INDEX_MASK, Units, UnitsMut};

/// The pace of a formation whose slowest member has this speed.
pub(super) fn pace(slowest: i32, is_forming: bool) -> i32 {
    let slack = if is_forming { tuning::FORMING_SLACK } else { tuning::MARCHING_SLACK };
    slowest - slack.of(slowest)
}

/// Gives each of `rows` a place in the formation at `index`.
///
/// The units keep their order along the shape's longer side, and within each run across it, so
/// their paths seldom cross.
pub(super) fn assign_places(
    world: &mut WorldMut<'_>,
    index: usize,
    rows: RowList<'_>,
    occasion: Occasion,
) {
    let formation = &mut world.formations[index];
    let units = &mut world.units;
    let count = rows.len();
    let keys = rows.into_keys(|row| units.columns.tags[row].slot().into());
    let Some(mut leg) = formation.leg() else { return };
    let members = Summary::of(&units.shared(), keys);
    let to = leg.to.raw();
    let spacing = if leg.spacing > 0 {
        leg.spacing.to_bits()
    } else {
        tuning::FORMATION_SPACING.of(members.widest)
    };
    let (heading, distance) = (to - members.centre).polar();
    if occasion != Occasion::Regrouping {
        formation.facing =
            leg.facing.unwrap_or(Angle::between(members.centre.point(), leg.to)).to_bits();
        formation.status = FormationState::MARCHING;
    }
    formation.set_heading(heading);
    formation.pace = pace(members.slowest, false);
    formation.remaining = distance;
    formation.assigned = count as u32;
    let facing = Heading::of(Angle::from_bits(formation.facing));
    let home_of = |units: &Units<'_>, key: u64| {
        units.columns.homes[(key as u32 & INDEX_MASK) as usize].place()
    };
    if occasion == Occasion::Regrouping && leg.style.formation == Formation::Kept {
        let across = keys.iter().map(|&key| facing.right().along(home_of(&units.shared(), key)));
        let width = across.clone().max().unwrap_or(0).abs_diff(across.min().unwrap_or(0));
        leg = leg
            .with_formation(Formation::Block)
            .with_columns((width + spacing as u32 / 2) / spacing as u32 + 1);
        formation.set_leg(leg);
    }

    let terrain = world.terrain.for_walkers();
    let order = if leg.style.fights { Order::Advance } else { Order::Move };
    let walls = terrain.filter(|terrain| terrain.is_free(to, 0));
    let send = |units: &mut UnitsMut<'_>, key: u64, place: Vector| {
        let row = row_of(&units.shared(), key);
        if occasion != Occasion::Regrouping {
            give_order(units, row, order);
        }
        let walls = walls.filter(|_| !units.shared().is_flying(row));
        move_home(
            units,
            row,
            walls.map_or(place, |terrain| in_sight(&terrain, to, place, key as u32 & INDEX_MASK)),
            terrain.as_ref(),
        );
        units.columns.courses[row].formation = index as u32 + 1;
    };
    if leg.style.formation == Formation::Kept {
        for &key in &*keys {
            let shared = units.shared();
            let offset = if let Occasion::NextLeg(last) = occasion {
                home_of(&shared, key) - last
            } else {
                shared.position(row_of(&shared, key)) - members.centre
            };
            send(units, key, to + offset);
        }
        return;
    }
    let layers = Layers::of(&units.shared(), members.kinds, leg.style.formation);
    let ranks = Ranks::new(leg.style.formation, count as u32, leg.columns, spacing)
        .with_layers(layers != Layers::ONE);
    let measure = |axis: Axis, at: Vector| match axis {
        Axis::Back => -facing.along(at),
        Axis::Right => facing.right().along(at),
        Axis::Outward => (at - members.centre).polar().1,
        Axis::Round => pseudo_angle(at - members.centre),
    };
    let [between_runs, along_runs] = ranks.axes();
    sort_by(&units.shared(), keys, &layers, &|at| measure(between_runs, at));
    let mut rest = keys;
    for (run, length) in (0..).zip(ranks.runs()) {
        let Some(keys) = rest.split_off_mut(..length as usize) else { break };
        sort_by(&units.shared(), keys, &Layers::ONE, &|at| measure(along_runs, at));
        (0..).zip(keys).for_each(|(index, key)| {
            send(units, *key, to + ranks.offset(facing, run, index, length))
        });
    }
}

/// A number that rises clockwise from +x, as an angle does.
fn pseudo_angle(way: Vector) -> i32 {
    let Heading { x, y } = way.polar().0;
    if y >= 0 { -x } else { x + (4 << Heading::BITS) }
}

/// Moves a place that a wall hides from the centre to somewhere on the way there, so that a
/// formation stays on one side of the wall.
fn in_sight(terrain: &Terrain<'_>, centre: Vector, place: Vector, slot: u32) -> Vector {
    let step = (place - centre).capped(1 << 28);
    let sweep = Sweep { from: centre, step, length: step.polar().1.max(1) };
    let share = |free: i32| (i64::from(free) * i64::from((shuffle(slot, 0) >> 12).isqrt())) >> 10;
    terrain.stop_on(&sweep, sweep.length, 0).map_or(place, |free| sweep.at(share(free) as i32))
}
