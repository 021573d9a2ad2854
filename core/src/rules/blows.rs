//! Landing the tick's blows, all together, so that two duellists can kill each other.

use bytemuck::cast_slice_mut;

use super::victim::Victim;
use super::{morale, skills};
use crate::base::math::Vector;
use crate::base::random::{Chance, Dice, Purpose};
use crate::base::simd::vectorised;
use crate::model::events::{Event, EventLog};
use crate::model::ids::UnitId;
use crate::model::limits::HAS_TACTICS;
use crate::state::block::WorldMut;
use crate::state::forest::ForestMut;
use crate::state::units::{Doing, NOBODY, StoredCorpse, UnitsMut, unusual_rows};

#[inline(never)]
pub(super) fn land(world: &mut WorldMut<'_>) {
    let rows = world.units.header.rows as usize;
    let victims = cast_slice_mut::<u64, u32>(world.private.scratch);
    let dice = Dice::keyed(world.units.settings.seed, world.progress.tick, Purpose::Accuracy);
    let terrain = world.terrain.if_any();
    let mut harm = Harm {
        units: &mut world.units,
        forest: &mut world.forest,
        log: &mut world.log,
        any_died: &mut world.any_died,
    };
    vectorised!(harm.units.width, |simd| {
        harm.units.columns.health[..rows].iter_mut().for_each(|health| health.forget_hurt());
        for row in unusual_rows(simd, victims, rows, NOBODY) {
            let striker = harm.units.columns.tags[row];
            let traits = &harm.units.columns.kinds[striker.kind()].traits;
            let accuracy = Chance(traits.accuracy);
            let attack = traits.attack;
            let from = harm.units.shared().position(row);
            let is_parted = |victim: Vector| {
                terrain.as_ref().is_some_and(|terrain| !terrain.sees(from, victim))
            };
            match Victim::of(victims[row]) {
                _ if accuracy != Chance::ALWAYS
                    && !dice.of(striker.slot().into()).succeeds(accuracy) => {}
                Victim::Unit(victim) if !is_parted(harm.units.shared().position(victim)) => {
                    let attack = if harm.has_conditions() {
                        attack.saturating_add(spend_on_charge(harm.units, row))
                    } else {
                        attack
                    };
                    harm.wound(victim, attack, from, |generations| striker.id(generations));
                }
                Victim::Tree(slot) if !is_parted(harm.forest.columns.trees[slot].position()) => {
                    harm.damage_tree(slot, attack, Some(striker.id(harm.units.columns.generations)))
                }
                _ => {}
            }
        }
    });
    if harm.has_conditions() {
        skills::pass_time(&mut harm);
    }
}

/// What a blow gains by ending a charge, if there is the stamina for it.
fn spend_on_charge(units: &mut UnitsMut<'_>, row: usize) -> u16 {
    let tag = units.columns.tags[row];
    let columns = &mut units.columns;
    let temper = &columns.kinds[tag.kind()].traits.temper;
    let debt = &mut columns.conditions[tag.slot() as usize].stamina_debt;
    if columns.states[row].doing() == Doing::Charging && temper.stamina.spend(debt, 1) {
        temper.charge_attack as u16
    } else {
        0
    }
}

/// What blows and shots change. The health that is left does not depend on their order; who is named
/// the killer does.
pub(super) struct Harm<'a, 'w> {
    pub units: &'a mut UnitsMut<'w>,
    pub forest: &'a mut ForestMut<'w>,
    pub log: &'a mut EventLog<'w>,
    pub any_died: &'a mut bool,
}

impl Harm<'_, '_> {
    #[inline(always)]
    fn has_conditions(&self) -> bool {
        HAS_TACTICS && !self.units.columns.conditions.is_empty()
    }

    /// An attack that comes from the direction of a place. `by` gives the attacker's id from the generations, and is only called for an event.
    #[inline]
    pub(super) fn wound(
        &mut self,
        row: usize,
        attack: u16,
        from: Vector,
        by: impl Fn(&[u32]) -> UnitId,
    ) {
        let shared = self.units.shared();
        let by = |generations: &[u32]| Some(by(generations));
        let damage = shared.traits(row).damage_from(attack);
        let from = from - shared.position(row);
        if self.has_conditions() && damage > 0 {
            morale::note_blow(self.units, row, from);
        }
        self.hurt(row, damage, by);
    }

    #[inline]
    pub(super) fn hurt(&mut self, row: usize, damage: u16, by: impl Fn(&[u32]) -> Option<UnitId>) {
        let columns = &mut self.units.columns;
        let health = &mut columns.health[row];
        let tag = columns.tags[row];
        let generations = self.units.header.generations_of_the_living(columns.generations);
        let damage = damage.min(health.hp);
        if damage == 0 {
            return;
        }
        health.hp -= damage;
        health.hurt += damage;
        self.log.push_frequent(|| Event::Hit {
            unit: tag.id(generations),
            by: by(generations),
            damage,
        });
        if health.hp == 0 {
            let at = Vector::new(columns.x[row], columns.y[row]).point();
            self.log.push(Event::Died {
                unit: tag.id(generations),
                killer: by(generations),
                badge: tag.badge(),
                at,
            });
            *self.any_died = true;
        }
    }

    pub(super) fn damage_tree(&mut self, slot: usize, damage: u16, by: Option<UnitId>) {
        damage_tree(self.forest, self.log, slot, damage, by);
    }
}

#[inline(never)]
pub(super) fn damage_tree(
    forest: &mut ForestMut<'_>,
    log: &mut EventLog<'_>,
    slot: usize,
    damage: u16,
    by: Option<UnitId>,
) {
    if forest.damage_tree(slot, damage) {
        log.push(Event::TreeFelled { at: forest.columns.trees[slot].position().point(), by });
    }
}

#[inline(never)]
pub(super) fn remove_the_dead(world: &mut WorldMut<'_>) {
    if !world.any_died {
        return;
    }
    let mut row = 0;
    while let Some(skipped) = world.units.columns.health[row..world.units.header.rows as usize]
        .iter()
        .position(|health| health.hp == 0)
    {
        row += skipped;
        if HAS_TACTICS && !world.units.columns.conditions.is_empty() {
            morale::note_loss(&mut world.units, row);
        }
        leave_corpse(world, row);
        row += 1;
    }
}

#[inline]
pub(super) fn leave_corpse(world: &mut WorldMut<'_>, row: usize) {
    let units = &mut world.units;
    let tag = units.columns.tags[row];
    let position = units.shared().position(row).point();
    world.corpse_ring.push(
        world.corpses,
        StoredCorpse::new(tag, position, units.columns.states[row].facing, units.settings),
    );
    units.header.dead[tag.faction().index()] += 1;
    units.remove(row);
}
