//! Working out from the kinds, once, what the tick needs of them.

use bytemuck::Zeroable;

use crate::base::math::{Amount, shift_to_fit};
use crate::model::kinds::{Circumstances, Kind, StoredKind};
use crate::rules::tuning;
use crate::state::kinds::{PreparedCombat, PreparedKind};
use crate::state::units::{KindSet, Units, UnitsMut};

/// Prepares one kind, but for what [`compare_all`] adds.
pub(crate) fn prepare(traits: StoredKind) -> PreparedKind {
    let mut prepared = PreparedKind { traits, mass: traits.mass(), ..Zeroable::zeroed() };
    allow_speed(&mut prepared, traits.speed);
    prepared
}

/// The longest step of a body with this speed.
#[inline(always)]
pub(crate) fn step_limit(speed: i32, radius: i32) -> i32 {
    speed.max(tuning::LEAST_STEP_LIMIT.of(radius))
}

/// Makes a kind's steps long enough for a speed.
pub(crate) fn allow_speed(kind: &mut PreparedKind, speed: i32) {
    kind.step_limit = kind.step_limit.max(step_limit(speed, kind.traits.radius));
    kind.step_shift = shift_to_fit(tuning::with_rounding_margin(kind.step_limit), 15);
}

/// The speed that a kind's steps must allow for being thrown, if any kind in the battle `has_knockback`.
pub(crate) fn thrown_speed(traits: &StoredKind, has_knockback: bool) -> i32 {
    if has_knockback { tuning::thrown_pace(traits.radius) } else { 0 }
}

/// The greatest speed that a modifier has given any unit of a kind, or 0 if none has lengthened its steps.
pub(crate) fn top_speed(units: &Units<'_>, kind: &PreparedKind) -> i32 {
    let thrown = thrown_speed(&kind.traits, !units.header.combat.throwing.is_empty());
    let usual = step_limit(kind.traits.speed.max(thrown), kind.traits.radius);
    if kind.step_limit > usual { kind.step_limit } else { 0 }
}

/// Fills in what depends on the other kinds.
pub(crate) fn compare_all(kinds: &mut [PreparedKind], flying: KindSet) {
    for heavy in 0..kinds.len() {
        let mass = i64::from(kinds[heavy].mass);
        let yields = |other: &PreparedKind| {
            !other.traits.is_immovable() && i64::from(other.mass) * tuning::OVERBEARING_MASS <= mass
        };
        kinds[heavy].brushes_aside =
            kinds.iter().rev().fold(0, |mask, other| mask << 1 | u32::from(yields(other)));
        let body =
            |kind: &PreparedKind| (kind.traits.radius, kind.mass, kind.traits.is_immovable());
        let is_alike = |other: &PreparedKind| body(other) == body(&kinds[heavy]);
        let same_layer = if flying.includes(heavy) { flying.bits() } else { !flying.bits() };
        kinds[heavy].alike = same_layer
            & kinds.iter().rev().fold(0, |mask, other| mask << 1 | u32::from(is_alike(other)));
    }
}

/// Prepares the combat traits of the latest kind, and its entries in the table of damage. The
/// battle must have room for combat.
#[inline(never)]
pub(crate) fn prepare_combat(units: &mut UnitsMut<'_>, index: usize, kind: &Kind) {
    let traits = kind.combat();
    let prepared: &mut PreparedCombat = &mut units.columns.combat_kinds[index];
    bytemuck::write_zeroes(prepared);
    prepared.traits = *traits;
    prepared.with_sidearm = traits.sidearm.held_by(&kind.0);

    let has_sidearm = traits.sidearm.exists();
    let is_armed = |is_sidearm: bool| units.shared().weapon(index, is_sidearm).is_armed();
    let is_armed = is_armed(false) || has_sidearm && is_armed(true);
    let header = &mut units.header.combat;
    header.is_used |= kind.needs_combat() || units.settings.min_damage() != Amount::ONE;
    header.armed.add_if(is_armed, index);
    header.flying.add_if(kind.is_flying(), index);
    header.shielded.add_if(kind.shield_hp() > Amount::ZERO, index);
    header.with_several_ranges.add_if(has_sidearm || kind.min_reach() > 0, index);
    let body = &traits.body;
    header.throwing.add_if(body.knockback > 0, index);
    header
        .with_momentum
        .add_if(body.turn_rate > 0 || body.acceleration + body.knockback > 0, index);
    let has_knockback = !header.throwing.is_empty();
    for other in 0..=index {
        let prepared = &mut units.columns.kinds[other];
        allow_speed(prepared, thrown_speed(&prepared.traits, has_knockback));
        match_up(units, index, other);
        match_up(units, other, index);
    }
}

/// Works out what one kind's weapons do to another kind.
fn match_up(units: &mut UnitsMut<'_>, attacker: usize, victim: usize) {
    let shared = units.shared();
    let is_preferred =
        shared.body(attacker).traits.prefers.intersects(&shared.body(victim).traits.tags);
    let weapons = 1 + usize::from(shared.combat_traits(attacker).sidearm.exists());
    units.columns.combat_kinds[attacker].prefers |= u32::from(is_preferred) << victim;
    for weapon in 0..weapons {
        let shared = units.shared();
        let matchup = shared.matchup(shared.weapon(attacker, weapon == 1), victim);
        let damage = matchup.damage(Circumstances::USUAL);
        let is_possible = matchup.is_possible();
        let hardest = matchup.damage(Circumstances::USUAL.with_charge(matchup.weapon.basic));
        let hurts = hardest.to_health > Amount::ZERO;
        let prepared = &mut units.columns.combat_kinds[attacker];
        prepared.damage[weapon][victim] = damage;
        prepared.hurts[weapon] |= u32::from(hurts) << victim;
        prepared.could_hurt[weapon] |= u32::from(is_possible) << victim;
    }
}
