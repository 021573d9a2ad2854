//! Using skills, and keeping count of the harm that is aimed at each unit.

use super::thoughts::{CAST, Thought};
use crate::base::codec::Codec;
use crate::base::math::{Amount, Bits};
use crate::base::simd::vectorised;
use crate::model::events::Event;
use crate::model::kinds::Skill;
use crate::model::kinds::{Effect, Targeting};
use crate::model::limits;
use crate::rules::brains::{claim, need_for, subjects_of};
use crate::rules::effects::raise_alarm;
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
    world.units.note_timer(row);
    if let Effect::Poison { .. } | Effect::Stun { .. } = skill.effect() {
        world.units.note_timer(target);
    }
    let columns = &mut world.units.columns;
    let own = &mut columns.conditions[unit.slot()];
    mana.spend(&mut own.mana_debt, skill.cost());
    own.cooldowns[index] = skill.cooldown_ticks().into();
    match skill.effect() {
        Effect::Heal { health } => world.units.heal(target, Amount::whole(health.into())),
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

/// Has each skill that was used from beyond its victim's sight raise the alarm.
#[inline(never)]
pub(super) fn raise_alarms(units: &mut UnitsMut<'_>, thoughts: &[Thought]) {
    if !units.settings.version().guards_answer_fire() {
        return;
    }
    for thought in thoughts.iter().filter(|thought| thought.code() >= CAST) {
        let shared = units.shared();
        let victim = thought.argument as usize;
        let skill = shared.traits(thought.row()).skill((thought.code() - CAST).into());
        let is_from_afar = |skill: Skill| {
            skill.effect() != Effect::Revive
                && skill.range().to_bits() > shared.traits(victim).sight()
        };
        if skill.is_some_and(is_from_afar) {
            raise_alarm(units, victim, thought.row(), 0);
        }
    }
}

/// Notes where the units are that any kind's skills could be used on.
#[inline(never)]
pub(super) fn map_needs(units: &mut UnitsMut<'_>) {
    let shared = units.shared();
    let mut wanted = 0;
    for faction in shared.settings.factions().iter() {
        for kind in Bits(shared.header.fielded[faction.index()]) {
            let traits = &shared.columns.kinds[kind].traits;
            for skill in (0..limits::SKILLS).filter_map(|index| traits.skill(index)) {
                let subjects = subjects_of(skill, shared.settings.enemies_of(faction));
                wanted |= need_for(skill).map_or(0, |need| need.among(subjects));
            }
        }
    }
    if wanted != 0 {
        units.map_needs(wanted);
    }
}

/// Adds up, for each unit, the harm that is on its way from those who spread their attacks.
#[inline(never)]
pub(super) fn add_up_claims(units: &mut UnitsMut<'_>) {
    let spreading = spreading_kinds(&units.shared());
    if spreading == 0 {
        return;
    }
    let conditions = core::mem::take(&mut units.columns.conditions);
    let shared = units.shared();
    visit_targets(&shared, spreading, &mut |row, target| {
        let claimed = &mut conditions[shared.columns.tags[target].slot() as usize].claimed;
        *claimed = claimed.saturating_add(claim(&shared, row, target));
    });
    units.columns.conditions = conditions;
}

/// Clears the claims. It must come before any unit changes its target.
#[inline(never)]
pub(super) fn clear_claims(units: &mut UnitsMut<'_>) {
    let spreading = spreading_kinds(&units.shared());
    if spreading == 0 {
        return;
    }
    let conditions = core::mem::take(&mut units.columns.conditions);
    let shared = units.shared();
    visit_targets(&shared, spreading, &mut |_, target| {
        conditions[shared.columns.tags[target].slot() as usize].claimed = 0;
    });
    units.columns.conditions = conditions;
}

/// A bit for each kind that spreads its attacks.
fn spreading_kinds(units: &Units<'_>) -> u32 {
    let spreads = units.kinds().iter().map(|kind| kind.traits.targeting() == Targeting::Spread);
    spreads.rev().fold(0, |kinds, spreads| kinds << 1 | u32::from(spreads))
}

/// Shows `visit` the row of each unit of some kinds that has a target, and the row of that.
fn visit_targets(units: &Units<'_>, kinds: u32, visit: &mut dyn FnMut(usize, usize)) {
    vectorised!(units.width, |simd| {
        for row in units.rows_of_kinds(simd, kinds) {
            if let Some(target) = units.target_of(row) {
                visit(row, target);
            }
        }
    });
}
