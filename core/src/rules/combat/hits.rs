//! What an attack does to the unit that it reaches: the block, the shield, the armour and the game's hook.
//!
//! A shield is shared among all the attacks of a phase, in proportion to their strength. So where
//! there are shields a phase goes through its attacks twice, and their order does not matter. It does
//! so too where a game's hook could see the fear that they bring.

use crate::base::math::{Amount, Angle, Factor, Heading, Vector};
use crate::base::random::{Chance, Dice, Purpose};
use crate::model::events::{Cause, Event};
use crate::model::game_values::{GameValue, GameValues};
use crate::model::ids::UnitId;
use crate::model::kinds::{Circumstances, Weapon};
use crate::model::limits::HAS_COMBAT;
use crate::rules::blow::Blow;
use crate::rules::effects::{Harm, note_blow};
use crate::rules::game::Game;
use crate::state::units::{Chore, Chores, Tag, Units, UnitsMut};

/// An attack that has reached a unit.
#[derive(Clone, Copy)]
pub(super) struct Attack {
    pub by: UnitId,
    /// The attacker's tag when it struck or fired.
    pub tag: Tag,
    pub is_sidearm: bool,
    pub cause: Cause,
    /// The place that it comes from.
    pub from: Vector,
    /// What a charge adds to it.
    pub charge: u16,
    /// The share of it that a blast's falloff leaves.
    pub strength: Factor,
}

/// How far a phase has come with its attacks.
#[derive(Clone, Copy, PartialEq)]
enum Pass {
    NotStarted,
    /// The attacks on each shield are added up, and no harm is done yet.
    Weighing,
    Landing,
}

/// Lands the attacks of one phase.
pub(super) struct Hits<'a> {
    /// This is `None` if the game has no hook.
    game: Option<&'a dyn Game>,
    rules_memory: &'a [u32],
    game_values: &'a [GameValue],
    tick: u64,
    pass: Pass,
}

impl<'a> Hits<'a> {
    #[inline(always)]
    pub(super) fn new(
        game: &'a dyn Game,
        units: &UnitsMut<'_>,
        rules_memory: &'a [u32],
        game_values: &'a [GameValue],
        tick: u64,
    ) -> Self {
        let game = Some(game)
            .filter(|_| HAS_COMBAT && units.settings.version().has_combat() && game.sees_blows());
        Self { game, rules_memory, game_values, tick, pass: Pass::NotStarted }
    }

    /// Starts a pass over all the attacks, and says whether one is needed.
    #[cfg_attr(not(small_module), inline(always))]
    pub(super) fn next_pass(&mut self, units: &mut UnitsMut<'_>) -> bool {
        let has_shields = units.header.combat.shielded.bits() & units.header.living_kinds != 0;
        self.pass = match self.pass {
            Pass::NotStarted if has_shields || self.game.is_some() && units.has_conditions() => {
                Pass::Weighing
            }
            Pass::NotStarted | Pass::Weighing => Pass::Landing,
            Pass::Landing => {
                if has_shields {
                    drain_shields(units);
                }
                return false;
            }
        };
        true
    }

    /// Whether this is the pass in which attacks take effect.
    #[inline(always)]
    pub(super) fn are_landing(&self) -> bool {
        !HAS_COMBAT || self.pass == Pass::Landing
    }

    /// Whether every hit is attack less defence, with no hook to change it.
    #[inline(always)]
    pub(super) fn are_plain(&self, units: &UnitsMut<'_>) -> bool {
        !HAS_COMBAT || self.game.is_none() && !units.header.uses_combat()
    }

    #[cfg_attr(not(small_module), inline(always))]
    pub(super) fn land(&mut self, harm: &mut Harm<'_, '_>, row: usize, attack: Attack) {
        if self.are_plain(harm.units) {
            land_plainly(harm, row, attack);
        } else {
            self.land_in_full(harm, row, &attack);
        }
    }

    #[inline(never)]
    fn land_in_full(&mut self, harm: &mut Harm<'_, '_>, row: usize, attack: &Attack) {
        let units = harm.units.shared();
        let shield = units.shield(row);
        if !self.are_landing() && shield == Amount::ZERO && self.game.is_none() {
            return;
        }
        let kind = attack.tag.kind();
        let victim_kind = units.columns.tags[row].kind();
        let circumstances = circumstances(&units, row, attack);
        let damage = units.damage(kind, attack.is_sidearm, victim_kind, circumstances);
        if damage.to_shield == Amount::ZERO {
            return;
        }
        let weapon = units.weapon(kind, attack.is_sidearm);
        let hits = weapon.hits();
        let blocked = self.blocked_hits(&units, row, attack, weapon);
        let landing = u64::from(u32::from(hits) - blocked.count_ones());
        let weight = damage.to_shield.0 as u64 * landing;
        let is_felt = landing > 0 && (shield > Amount::ZERO || damage.to_health > Amount::ZERO);
        // A hook must see the same morale, whichever hit comes first.
        if is_felt && self.are_landing() == self.game.is_none() {
            frighten(harm.units, row, attack.from);
        }
        if !self.are_landing() {
            if shield > Amount::ZERO {
                harm.units.vitals_mut(row).incoming += weight;
                harm.units.note_chore(Chore::Shielding, row);
            }
            return;
        }

        let mut shield = share_of_shield(&harm.units.shared(), row, shield, weight);
        for hit in 0..hits {
            let units = harm.units.shared();
            if (blocked >> hit) & 1 != 0 {
                harm.log.push_frequent(|| Event::Blocked { unit: units.id_at(row), by: attack.by });
                continue;
            }
            let absorbed = shield.min(damage.to_shield);
            let left = damage.to_shield - absorbed;
            let to_health = match (absorbed, left) {
                (Amount::ZERO, _) => damage.to_health,
                (_, Amount::ZERO) => Amount::ZERO,
                _ => {
                    let matchup = units.matchup(units.weapon(kind, attack.is_sidearm), victim_kind);
                    matchup.past_shield(circumstances, left, damage.to_shield)
                }
            };
            let total = self.ask_game(&units, row, attack, hit, absorbed + to_health);
            let absorbed = shield.min(total);
            shield = shield - absorbed;
            harm.hurt_exactly(row, absorbed, total - absorbed, Some(attack.by), attack.cause);
        }
    }

    /// A bit for each of an attack's hits that its victim blocks.
    #[inline(always)]
    fn blocked_hits(
        &self,
        units: &Units<'_>,
        row: usize,
        attack: &Attack,
        weapon: Weapon<'_>,
    ) -> u64 {
        let body = units.body(units.columns.tags[row].kind()).traits;
        let can_block = body.block_chance > 0
            && (body.block_types.is_empty() || body.block_types.contains(weapon.damage_type()))
            && units.course(row).stunned_ticks == 0
            && is_in_front(units, row, attack.from, body.block_arc);
        if !can_block {
            return 0;
        }
        let mut dice = self.dice(units, row, attack, Purpose::Blocking);
        let hits = 0..weapon.hits();
        hits.fold(0, |blocked, hit| {
            blocked | u64::from(dice.succeeds(Chance(body.block_chance))) << hit
        })
    }

    /// Shows the game a hit, and gives the damage that it leaves.
    #[inline(always)]
    fn ask_game(
        &mut self,
        units: &Units<'_>,
        row: usize,
        attack: &Attack,
        hit: u16,
        damage: Amount,
    ) -> Amount {
        let Some(game) = self.game else { return damage };
        let mut blow = Blow {
            units,
            row,
            by: attack.by,
            badge: attack.tag.badge(),
            cause: attack.cause,
            from: attack.from,
            damage,
            dice: self.dice(units, row, attack, Purpose::Hook).of(hit.into()),
            rules_memory: self.rules_memory,
            game_values: GameValues::new(self.game_values),
        };
        game.before_blow(&mut blow);
        if units.columns.vitals.is_empty() {
            Amount::whole(blow.damage.rounded_up().into())
        } else {
            blow.damage
        }
    }

    fn dice(&self, units: &Units<'_>, row: usize, attack: &Attack, purpose: Purpose) -> Dice {
        let pair = u64::from(attack.by.slot) << 32 | u64::from(units.columns.tags[row].slot());
        Dice::keyed(units.settings.seed, self.tick, purpose).of(pair).of(attack.cause as u64)
    }
}

/// Lands an attack where hits [are plain](Hits::are_plain).
#[inline]
fn land_plainly(harm: &mut Harm<'_, '_>, row: usize, attack: Attack) {
    let units = harm.units.shared();
    let strength = units.columns.kinds[attack.tag.kind()].traits.attack;
    let damage = units.traits(row).damage_from(strength.saturating_add(attack.charge));
    if damage > 0 {
        frighten(harm.units, row, attack.from);
        harm.hurt(row, damage, Some(attack.by), attack.cause);
    }
}

/// What modifiers, a charge and a falloff make of an attack.
#[inline(always)]
fn circumstances(units: &Units<'_>, row: usize, attack: &Attack) -> Circumstances {
    let mut added = Amount::whole(attack.charge.into());
    if units.header.uses_modifiers() {
        added = added + units.attack_gain(attack.by, attack.tag);
    }
    Circumstances {
        attack: added,
        defence: units.modifier(row).defence(),
        strength: attack.strength,
    }
}

/// The part of a unit's shield that stands against attacks of this weight.
#[inline(always)]
fn share_of_shield(units: &Units<'_>, row: usize, shield: Amount, weight: u64) -> Amount {
    match units.vitals(row).filter(|_| shield > Amount::ZERO) {
        Some(vitals) if vitals.incoming > weight => {
            // Both weights are scaled down alike, so that the product fits.
            let shift = 32_u32.saturating_sub(vitals.incoming.leading_zeros());
            Amount((shield.0 as u64 * (weight >> shift)).div_ceil(vitals.incoming >> shift) as i32)
        }
        _ => shield,
    }
}

/// Whether a place is within an arc about the way that a unit faces.
fn is_in_front(units: &Units<'_>, row: usize, place: Vector, arc: u32) -> bool {
    let facing = Heading::of_facing(units.columns.states[row].facing);
    let (heading, distance) = (place - units.position(row)).polar();
    let least_cosine = Heading::of(Angle::from_bits(arc / 2)).x;
    arc == u32::MAX || distance > 0 && facing.along(heading.vector()) >= least_cosine
}

#[cfg_attr(not(small_module), inline(always))]
fn frighten(units: &mut UnitsMut<'_>, row: usize, from: Vector) {
    if units.has_conditions() {
        note_blow(units, row, from - units.shared().position(row));
    }
}

/// Takes from each shield what it has absorbed.
#[inline(never)]
fn drain_shields(units: &mut UnitsMut<'_>) {
    let mut shielding = Chores::of(Chore::Shielding, units);
    while let Some(row) = shielding.next(units) {
        let shield = units.shared().shield(row);
        let vitals = units.vitals_mut(row);
        vitals.lasting.shield_lost =
            vitals.lasting.shield_lost + core::mem::take(&mut vitals.absorbed).min(shield);
        vitals.incoming = 0;
    }
}
