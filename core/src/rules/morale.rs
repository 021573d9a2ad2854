//! Fear: what brings it, what it does, and how it passes.

use super::brains::{Intent, Senses};
use super::think::Thought;
use crate::base::math::{Angle, Fixed, Heading, Rect, Vector, square};
use crate::model::events::Event;
use crate::model::ids::{FactionSet, UnitId};
use crate::state::block::WorldMut;
use crate::state::units::{Condition, SearchMask, UnitsMut};

/// What each does to a unit's morale.
const LOSS_NEARBY: u32 = 5 * Condition::POINT;
const FLANK_BLOW: u32 = 4 * Condition::POINT;
const REAR_BLOW: u32 = 10 * Condition::POINT;
/// For each friend that flees nearby, in each tick.
const PANIC_PER_TICK: u32 = Condition::POINT / 4;
/// How far losses and panic are felt, in the radii of the unit that falls or flees.
const LOSS_RADII: i32 = 12;
const PANIC_RADII: i32 = 6;

/// A blow comes from the front within 60° of the way that its victim faces, and from the rear within 60° of the other.
pub(super) fn note_blow(units: &mut UnitsMut<'_>, row: usize, from: Vector) {
    let columns = &mut units.columns;
    let tag = columns.tags[row];
    let facing = Heading::of(Angle::from_facing(columns.states[row].facing));
    let fear = match facing.along(from.polar().0.vector()) {
        ..-0x4000 => REAR_BLOW,
        -0x4000..0x4000 if from != Vector::ZERO => FLANK_BLOW,
        _ => 0,
    };
    columns.conditions[tag.slot() as usize]
        .frighten(&columns.kinds[tag.kind()].traits.temper, fear);
}

pub(super) fn note_loss(units: &mut UnitsMut<'_>, row: usize) {
    frighten_friends(units, row, LOSS_RADII, LOSS_NEARBY);
}

#[inline(never)]
fn frighten_friends(units: &mut UnitsMut<'_>, row: usize, radii: i32, fear: u32) {
    let conditions = core::mem::take(&mut units.columns.conditions);
    let shared = units.shared();
    let centre = shared.position(row);
    let reach = radii * shared.traits(row).radius;
    let friends = FactionSet(!shared.settings.enemies_of(shared.columns.tags[row].faction()).0);
    for other in shared
        .rows_in(Rect::around(centre.point(), Fixed::from_bits(reach)), SearchMask::solid(friends))
    {
        if other != row && centre.distance_squared(shared.position(other)) <= square(reach) {
            conditions[shared.columns.tags[other].slot() as usize]
                .frighten(&shared.traits(other).temper, fear);
        }
    }
    units.columns.conditions = conditions;
}

/// The enemy that keeps a unit from feeling safe.
fn threat(senses: &Senses<'_>) -> Option<UnitId> {
    senses.nearest_enemy(
        FactionSet::ALL,
        Fixed::from_bits(senses.units.traits(senses.row).sight() / 2),
    )
}

/// Before they think, the first `thinkers` of the scratch calm down, break or rally; and then those who flee spread panic.
#[inline(never)]
pub(super) fn take_stock(world: &mut WorldMut<'_>, thinkers: usize) {
    let tick = world.progress.tick;
    let period = u32::from(world.units.settings.think_period_ticks);
    let terrain = world.terrain.if_any();
    let forest = world.forest.shared(tick);
    let rows = bytemuck::cast_slice::<u64, Thought>(&world.private.scratch[..thinkers])
        .iter()
        .map(|thought| thought.row());
    let conditions = core::mem::take(&mut world.units.columns.conditions);
    let units = world.units.shared();
    for row in rows.clone() {
        let condition = &mut conditions[units.columns.tags[row].slot() as usize];
        let temper = &units.traits(row).temper;
        if condition.fear == 0 && condition.is_routing == 0 {
            continue;
        }
        let whole = u32::from(temper.morale) * Condition::POINT;
        let was_routing = condition.is_routing != 0;
        let mut is_routing = was_routing || condition.fear >= whole;
        if threat(&Senses { units: &units, forest: &forest, terrain: terrain.as_ref(), row, tick })
            .is_none()
        {
            condition.fear = condition.fear.saturating_sub(
                whole.div_ceil(temper.rally_ticks.max(1).into()).saturating_mul(period),
            );
            is_routing &= condition.fear > whole / 2;
        }
        condition.is_routing = is_routing.into();
        if is_routing != was_routing {
            world.log.push(if is_routing {
                Event::Routed { unit: units.id_at(row) }
            } else {
                Event::Rallied { unit: units.id_at(row) }
            });
        }
    }
    world.units.columns.conditions = conditions;
    for row in rows {
        let units = world.units.shared();
        // One that has reached safety and stands there frightens nobody, or none would ever rally.
        if units.condition(row).is_some_and(|condition| condition.is_routing != 0)
            && units.columns.tags[row].is_slipping()
        {
            frighten_friends(&mut world.units, row, PANIC_RADII, PANIC_PER_TICK * period);
        }
    }
}

/// What a unit does in place of thinking, while it routs.
pub(super) fn flee(senses: &Senses<'_>) -> Intent {
    let units = senses.units;
    let row = senses.row;
    let Some(enemy) = threat(senses).and_then(|enemy| units.row_of(enemy)) else {
        return Intent::Stand;
    };
    let far = units
        .traits(row)
        .speed
        .saturating_mul(2 * i32::from(units.settings.think_period_ticks))
        .min(1 << 28);
    Intent::WalkTo(
        (units.position(row) + (units.position(row) - units.position(enemy)).polar().0.times(far))
            .point(),
    )
}
