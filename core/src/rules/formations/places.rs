//! Handing out a formation's places to its members.

use super::ranks::{Axis, Ranks};
use crate::base::math::Bits;
use crate::base::math::{Angle, Heading, Sweep, Vector};
use crate::base::random::shuffle;
use crate::model::commands::{Formation, Order};
use crate::model::limits;
use crate::rules::effects::{give_order, move_home};
use crate::rules::tuning;
use crate::state::block::WorldMut;
use crate::state::formations::{FormationState, Occasion};
use crate::state::scratch::RowList;
use crate::state::terrain::Terrain;
use crate::state::units::INDEX_BITS;
use crate::state::units::{INDEX_MASK, Units, UnitsMut, sort_keys};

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

/// For each kind, its turn in the handing out of places.
#[derive(PartialEq)]
struct Layers([u8; limits::KINDS as usize]);

impl Layers {
    const ONE: Self = Self([0; _]);

    /// The shortest reach goes in front, or on the outside of a ring, and the unarmed go last.
    fn of(units: &Units<'_>, kinds: u32, formation: Formation) -> Self {
        let depth = |kind: usize| {
            let traits = &units.columns.kinds[kind].traits;
            let depth = if traits.is_armed() { traits.reach } else { i32::MAX };
            if formation == Formation::Ring { -depth } else { depth }
        };
        let mut layers = Self::ONE;
        if units.settings.version().short_reach_goes_in_front() {
            for kind in Bits(kinds) {
                layers.0[kind] =
                    Bits(kinds).filter(|&other| depth(other) < depth(kind)).count() as u8;
            }
        }
        layers
    }
}

/// What is known of some units, taken together.
struct Summary {
    centre: Vector,
    widest: i32,
    slowest: i32,
    /// A bit for each of their kinds.
    kinds: u32,
}

impl Summary {
    fn of(units: &Units<'_>, keys: &[u64]) -> Self {
        let mut sum = [0_i64; 2];
        let mut widest = 0;
        let mut kinds = 0;
        let mut slowest = None::<i32>;
        for row in keys.iter().map(|&key| row_of(units, key)) {
            let traits = units.traits(row);
            let position = units.position(row);
            sum = [sum[0] + i64::from(position.x), sum[1] + i64::from(position.y)];
            widest = widest.max(traits.radius);
            kinds |= 1 << units.columns.tags[row].kind();
            slowest =
                slowest.into_iter().chain(Some(units.speed(row)).filter(|&speed| speed > 0)).min();
        }
        let [x, y] = sum.map(|sum| (sum / keys.len() as i64) as i32);
        Self { centre: Vector::new(x, y), widest, slowest: slowest.unwrap_or(0), kinds }
    }
}

/// The row of a key's unit. A key is a slot, with whatever it was last sorted by in the bits above.
fn row_of(units: &Units<'_>, key: u64) -> usize {
    units.columns.entries[(key as u32 & INDEX_MASK) as usize].taken_row()
}

/// Sorts keys by their layers, and within each by a measure of where their units stand.
fn sort_by(units: &Units<'_>, keys: &mut [u64], layers: &Layers, measure: &dyn Fn(Vector) -> i32) {
    for key in keys.iter_mut() {
        let row = row_of(units, *key);
        let layer = u64::from(layers.0[units.columns.tags[row].kind()]);
        let place = u64::from(measure(units.position(row)) as u32 ^ 1 << 31);
        *key = (layer << 32 | place) << INDEX_BITS | (*key & u64::from(INDEX_MASK));
    }
    sort_keys(units.width, keys);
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
