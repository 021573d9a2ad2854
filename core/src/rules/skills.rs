//! Using skills, and what time does to their effects.

use super::blows::Harm;
use crate::base::codec::Codec;
use crate::model::events::Event;
use crate::model::kinds::{Effect, Targeting, Temper};
use crate::state::block::WorldMut;
use crate::state::units::{Doing, Poison, UnitsMut};

/// Carries out a use that was found sound in the frozen world. Uses in one tick give the same in any order.
#[inline(never)]
pub(super) fn cast(world: &mut WorldMut<'_>, row: usize, index: usize, target: usize) {
    let unit = world.units.shared().id_at(row);
    let temper = world.units.shared().traits(row).temper;
    let Some(skill) = temper.skill(index) else { return };
    let columns = &mut world.units.columns;
    let own = &mut columns.conditions[unit.slot()];
    temper.mana.spend(&mut own.mana_debt, skill.cost());
    own.cooldowns[index] = skill.cooldown_ticks().into();
    match skill.effect() {
        Effect::Heal { health } => world.units.heal(target, health),
        Effect::Poison { damage, times, period_ticks } => {
            let new = Poison {
                damage: damage.into(),
                period_ticks: period_ticks.into(),
                ticks_left: u32::from(times - 1) * u32::from(period_ticks) + 1,
            };
            let victim = &mut columns.conditions[columns.tags[target].slot() as usize];
            let rank =
                |poison: Poison, poisoner: [u32; 2]| (poison.harm_to_come(), poison, poisoner);
            (_, victim.poison, victim.poisoner) =
                rank(victim.poison, victim.poisoner).max(rank(new, unit.to_words()));
        }
        Effect::Stun { ticks } => {
            columns.courses[target].stunned_ticks = columns.courses[target].stunned_ticks.max(ticks)
        }
        Effect::Revive if world.forest.columns.trees[target].is_standing() => {}
        Effect::Revive => world.forest.revive(target),
    }
    let target = (skill.effect() != Effect::Revive).then(|| world.units.shared().id_at(target));
    world.log.push_frequent(|| Event::Cast { unit, skill: index as u8, target });
}

/// One tick of poison, of stun, and of recovery.
#[inline(never)]
pub(super) fn pass_time(harm: &mut Harm<'_, '_>) {
    let has_timers = |temper: &Temper| temper.stamina.points > 0 || temper.skill(0).is_some();
    if !harm.units.shared().kinds().iter().any(|kind| has_timers(&kind.traits.temper)) {
        return;
    }
    for row in 0..harm.units.header.rows as usize {
        let columns = &mut harm.units.columns;
        if let Some(left) = columns.courses[row].stunned_ticks.checked_sub(1) {
            columns.courses[row].stunned_ticks = left;
            columns.states[row].set_doing(Doing::Unconscious);
        }
        let condition = &mut columns.conditions[columns.tags[row].slot() as usize];
        for timer in condition
            .cooldowns
            .iter_mut()
            .chain([&mut condition.stamina_debt, &mut condition.mana_debt])
        {
            *timer = timer.saturating_sub(1);
        }
        let poison = condition.poison;
        let poisoner = condition.poisoner;
        if let Some(ticks_left) = poison.ticks_left.checked_sub(1) {
            (condition.poison, condition.poisoner) = if ticks_left == 0 {
                Default::default()
            } else {
                (Poison { ticks_left, ..poison }, poisoner)
            };
            if ticks_left.is_multiple_of(poison.period_ticks) {
                harm.hurt(row, poison.damage as u16, |_| Codec::from_words(&poisoner).flatten());
            }
        }
    }
}

/// Adds up, for each unit, the harm that is on its way from those who spread their attacks.
#[inline(never)]
pub(super) fn stake_claims(units: &mut UnitsMut<'_>, is_staking: bool) {
    let conditions = core::mem::take(&mut units.columns.conditions);
    let shared = units.shared();
    if shared.kinds().iter().any(|kind| kind.traits.targeting() == Targeting::Spread) {
        for row in 0..shared.len() {
            if !is_staking {
                conditions[shared.columns.tags[row].slot() as usize].claimed = 0;
            } else if let Some(target) = shared
                .target_of(row)
                .filter(|_| shared.traits(row).targeting() == Targeting::Spread)
            {
                let claimed = &mut conditions[shared.columns.tags[target].slot() as usize].claimed;
                *claimed =
                    claimed.saturating_add(crate::rules::brains::claim(&shared, row, target));
            }
        }
    }
    units.columns.conditions = conditions;
}
