//! Taking health from units and trees.

use crate::base::math::{Amount, Vector};
use crate::model::events::{Cause, Event};
use crate::model::ids::UnitId;
use crate::state::events::EventLog;
use crate::state::forest::ForestMut;
use crate::state::units::{Chore, UnitsMut};

/// The parts of a world that blows and shots change.
///
/// The health that is left does not depend on their order. Who is named the killer does.
pub(crate) struct Harm<'a, 'w> {
    pub units: &'a mut UnitsMut<'w>,
    pub forest: &'a mut ForestMut<'w>,
    pub log: &'a mut EventLog<'w>,
    pub any_died: &'a mut bool,
}

impl Harm<'_, '_> {
    /// Takes whole points of health from a unit, whatever its defence and its shield.
    #[inline]
    pub(crate) fn hurt(&mut self, row: usize, damage: u16, by: Option<UnitId>, cause: Cause) {
        if self.units.header.uses_combat() {
            self.hurt_exactly(row, Amount::ZERO, Amount::whole(damage.into()), by, cause);
        } else {
            self.hurt_plainly(row, damage, by, cause);
        }
    }

    /// Does that in a battle that has no use for combat traits.
    #[cfg_attr(vector_unit, inline(always))]
    pub(crate) fn hurt_plainly(
        &mut self,
        row: usize,
        damage: u16,
        by: Option<UnitId>,
        cause: Cause,
    ) {
        let health = &mut self.units.columns.health[row];
        let damage = damage.min(health.hp);
        if damage > 0 {
            health.hp -= damage;
            self.report(row, damage, Amount::whole(damage.into()), by, cause);
        }
    }

    /// Takes one amount from a unit's shield, and another from its health.
    #[inline(never)]
    pub(crate) fn hurt_exactly(
        &mut self,
        row: usize,
        absorbed: Amount,
        damage: Amount,
        by: Option<UnitId>,
        cause: Cause,
    ) {
        let old_hp = self.units.columns.health[row].hp;
        let health = self.units.shared().health(row);
        let damage = damage.min(health);
        if old_hp == 0 || absorbed + damage == Amount::ZERO {
            return;
        }
        self.units.set_health(row, health - damage);
        if self.units.header.uses_combat() {
            let shared = self.units.shared();
            let body = shared.body(shared.columns.tags[row].kind()).traits;
            let shield_wait =
                if body.shield_regeneration > 0 { body.shield_delay_ticks as u16 } else { 0 };
            let recovers = body.shield_regeneration > 0
                || Amount(body.regeneration) + shared.modifier(row).regeneration() != Amount::ZERO;
            if recovers || absorbed > Amount::ZERO {
                let vitals = self.units.vitals_mut(row);
                vitals.absorbed = vitals.absorbed + absorbed;
                vitals.lasting.shield_wait = shield_wait;
                self.units.note_chore(Chore::Recovering, row);
            }
        }
        self.report(row, old_hp - self.units.columns.health[row].hp, absorbed + damage, by, cause);
    }

    /// Notes the harm that a unit has just taken, and its death if that has come.
    #[cfg_attr(not(small_module), inline(always))]
    fn report(
        &mut self,
        row: usize,
        damage: u16,
        amount: Amount,
        by: Option<UnitId>,
        cause: Cause,
    ) {
        let columns = &mut self.units.columns;
        let health = &mut columns.health[row];
        let tag = columns.tags[row];
        let generations = self.units.header.generations_of_the_living(columns.generations);
        health.hurt += damage;
        self.log.push_frequent(|| Event::Hit {
            unit: tag.id(generations),
            by,
            damage,
            amount,
            cause,
        });
        if health.hp == 0 {
            let at = Vector::new(columns.x[row], columns.y[row]).point();
            self.log.push(Event::Died {
                unit: tag.id(generations),
                killer: by,
                badge: tag.badge(),
                at,
            });
            *self.any_died = true;
        }
    }

    pub(crate) fn damage_tree(&mut self, slot: usize, damage: u16, by: Option<UnitId>) {
        damage_tree(self.forest, self.log, slot, damage, by);
    }
}

/// Takes health from a tree, and reports it if it falls.
#[inline(never)]
pub(crate) fn damage_tree(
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
