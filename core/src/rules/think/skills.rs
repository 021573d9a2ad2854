//! Using skills, and keeping count of the harm that is aimed at each unit.

use crate::base::codec::Codec;
use crate::model::events::Event;
use crate::model::kinds::{Effect, Targeting};
use crate::rules::brains::claim;
use crate::state::block::WorldMut;
use crate::state::units::{Poison, Units, UnitsMut};

/// Uses a skill that was found usable in the frozen world. The uses of one tick give the same
/// result in any order.
#[inline(never)]
pub(super) fn cast(world: &mut WorldMut<'_>, row: usize, index: usize, target: usize) {
    let unit = world.units.shared().id_at(row);
    let traits = world.units.shared().traits(row);
    let mana = traits.mana_reserve();
    let Some(skill) = traits.skill(index) else { return };
    let columns = &mut world.units.columns;
    let own = &mut columns.conditions[unit.slot()];
    mana.spend(&mut own.mana_debt, skill.cost());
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

/// Adds up, for each unit, the harm that is on its way from those who spread their attacks.
#[inline(never)]
pub(super) fn add_up_claims(units: &mut UnitsMut<'_>) {
    if !any_kind_spreads(&units.shared()) {
        return;
    }
    let conditions = core::mem::take(&mut units.columns.conditions);
    let shared = units.shared();
    for row in (0..shared.len()).filter(|&row| shared.traits(row).targeting() == Targeting::Spread)
    {
        if let Some(target) = shared.target_of(row) {
            let claimed = &mut conditions[shared.columns.tags[target].slot() as usize].claimed;
            *claimed = claimed.saturating_add(claim(&shared, row, target));
        }
    }
    units.columns.conditions = conditions;
}

#[inline(never)]
pub(super) fn clear_claims(units: &mut UnitsMut<'_>) {
    if any_kind_spreads(&units.shared()) {
        for tag in &units.columns.tags[..units.header.rows as usize] {
            units.columns.conditions[tag.slot() as usize].claimed = 0;
        }
    }
}

fn any_kind_spreads(units: &Units<'_>) -> bool {
    units.kinds().iter().any(|kind| kind.traits.targeting() == Targeting::Spread)
}
