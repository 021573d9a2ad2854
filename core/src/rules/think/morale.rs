//! What fear does to a unit, and how it passes.

use super::thoughts::Thought;
use crate::base::math::{Bits, Fixed};
use crate::model::events::Event;
use crate::model::ids::FactionSet;
use crate::model::limits;
use crate::rules::brains::{FrozenWorld, Intent, Senses};
use crate::rules::effects::{breaking_point, frighten_friends};
use crate::rules::tuning;
use crate::state::block::WorldMut;
use crate::state::units::UnitsMut;

/// Lets each thinker calm down, break or rally.
#[inline(never)]
pub(super) fn break_or_rally(world: &mut WorldMut<'_>, thoughts: &[Thought]) {
    let tick = world.progress.tick;
    let period = u32::from(world.units.settings.think_period_ticks);
    let terrain = world.terrain.if_any();
    let forest = world.forest.shared(tick);
    let conditions = core::mem::take(&mut world.units.columns.conditions);
    let units = world.units.shared();
    let frozen = FrozenWorld::new(&units, &forest, terrain.as_ref());
    let mut last_threat = None;
    for row in thoughts.iter().map(|thought| thought.row()) {
        let condition = &mut conditions[units.columns.tags[row].slot() as usize];
        if condition.fear == 0 && condition.is_routing == 0 || units.is_building(row) {
            continue;
        }
        let traits = units.traits(row);
        let breaking_point = breaking_point(units.full_morale(row));
        let was_routing = condition.is_routing != 0;
        // A regiment routs as a body.
        let breaks = condition.fear >= breaking_point as u32 && !units.is_in_ranks(row);
        let mut is_routing = was_routing || breaks;
        let senses = frozen.senses(row);
        if threat(senses, &mut last_threat).is_none() {
            let calm_per_tick = (breaking_point as u32).div_ceil(traits.rally_ticks.max(1).into());
            condition.fear = condition.fear.saturating_sub(calm_per_tick.saturating_mul(period));
            is_routing &= condition.fear > tuning::RALLYING_FEAR.of(breaking_point) as u32;
        }
        condition.is_routing = is_routing.into();
        if is_routing != was_routing {
            let unit = units.id_at(row);
            world.log.push(if is_routing {
                Event::Routed { unit }
            } else {
                Event::Rallied { unit }
            });
        }
    }
    world.units.columns.conditions = conditions;
}

/// Has each thinker that flees frighten its friends.
#[inline(never)]
pub(super) fn spread_panic(units: &mut UnitsMut<'_>, thoughts: &[Thought]) {
    let fear = tuning::PANIC_FEAR_PER_TICK * u32::from(units.settings.think_period_ticks);
    for row in thoughts.iter().map(|thought| thought.row()) {
        let is_routing = units.shared().is_routing(row);
        // A unit that has reached safety and stands there frightens nobody, or none would ever rally.
        if is_routing && units.columns.tags[row].is_slipping() {
            frighten_friends(units, row, tuning::PANIC_RADII, fear);
        }
    }
}

/// What a unit does in place of thinking, while it routs.
pub(super) fn flee(senses: &Senses<'_>, last_threat: &mut Option<usize>) -> Intent {
    let units = senses.units;
    let Some(enemy) = threat(*senses, last_threat) else {
        return Intent::Stand;
    };
    let ticks = tuning::FLEEING_PERIODS * i32::from(units.settings.think_period_ticks);
    let distance = units.speed(senses.row).saturating_mul(ticks).min(1 << 28);
    let position = senses.position;
    let (away, _) = (position - units.position(enemy)).polar();
    Intent::WalkTo((position + away.times(distance)).point())
}

/// The row of the enemy that keeps a unit from feeling safe. The last unit's is a hint to the search.
fn threat(mut senses: Senses<'_>, last_threat: &mut Option<usize>) -> Option<usize> {
    senses.foresight.hint = *last_threat;
    let units = senses.units;
    let safe = tuning::SAFE_DISTANCE.of(senses.traits.sight());
    let safe_from = |reach: i32| {
        let beyond_reach = reach + tuning::SAFE_MARGIN_RADII * senses.traits.radius;
        if units.settings.version().routers_escape() { safe.max(beyond_reach) } else { safe }
    };
    let reach_of = |kind: usize| {
        units.columns.kinds[kind].traits.reach.max(units.combat_traits(kind).sidearm.reach)
    };
    let range = safe_from(Bits(units.header.living_kinds).map(reach_of).fold(0, i32::max));
    let nearest = |range: Fixed| units.row_of(senses.nearest_enemy(FactionSet::ALL, range)?);
    // A modifier may have given an enemy a longer reach than any kind has.
    let may_reach_farther = !units.header.combat.moving_differently.is_empty();
    let threat = nearest(Fixed::from_bits(range))
        .or_else(|| may_reach_farther.then(|| nearest(*limits::RANGE.end()))?)?;
    *last_threat = Some(threat);
    senses.is_within(threat, safe_from(units.reach_against(threat, senses.row))).then_some(threat)
}
