//! Taking health from units and trees.

use super::fear::note_blow;
use crate::base::math::Vector;
use crate::model::events::Event;
use crate::model::ids::UnitId;
use crate::state::events::EventLog;
use crate::state::forest::ForestMut;
use crate::state::units::UnitsMut;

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
    /// Lands an attack that comes from the direction of a place.
    ///
    /// `by` gives the attacker's id from the generations. It is only called to make an event.
    #[inline]
    pub(crate) fn wound(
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
        if self.units.has_conditions() && damage > 0 {
            note_blow(self.units, row, from);
        }
        self.hurt(row, damage, by);
    }

    /// Takes health from a unit, whatever its defence.
    #[inline]
    pub(crate) fn hurt(&mut self, row: usize, damage: u16, by: impl Fn(&[u32]) -> Option<UnitId>) {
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
