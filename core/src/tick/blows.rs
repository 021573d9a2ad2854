//! Landing the tick's blows, all together, so that two duellists can kill each other.

use bytemuck::cast_slice_mut;

use super::Victim;
use crate::event::{Event, Log};
use crate::forest::ForestMut;
use crate::ids::UnitId;
use crate::kinds::Traits;
use crate::math::Vector;
use crate::random::{Chance, Dice, Purpose};
use crate::simd::vectorised;
use crate::units::{Grave, NOBODY, UnitsMut, unusual_rows};
use crate::world::Parts;

#[inline(never)]
pub(super) fn land(world: &mut Parts<'_>) {
    let (rows, victims) =
        (world.units.roster.rows as usize, cast_slice_mut::<u64, u32>(world.private.scratch));
    let dice = Dice::keyed(world.units.settings.seed, world.progress.tick, Purpose::Accuracy);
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
            let traits = harm.units.columns.kinds[striker.kind()].traits;
            let accuracy = Chance(traits.accuracy);
            match Victim::of(victims[row]) {
                _ if accuracy != Chance::ALWAYS
                    && !dice.of(striker.slot().into()).succeeds(accuracy) => {}
                Victim::Unit(victim) => {
                    harm.wound(victim, &traits, |generations| striker.id(generations))
                }
                Victim::Tree(slot) => {
                    harm.hew(slot, traits.attack, Some(striker.id(harm.units.columns.generations)))
                }
                Victim::Nobody | Victim::ByHand => {}
            }
        }
    });
}

/// What blows and shots change. The health that is left does not depend on their order; who is named
/// the killer does.
pub(super) struct Harm<'a, 'w> {
    pub units: &'a mut UnitsMut<'w>,
    pub forest: &'a mut ForestMut<'w>,
    pub log: &'a mut Log<'w>,
    pub any_died: &'a mut bool,
}

impl Harm<'_, '_> {
    /// `by` gives the attacker's id from the generations, and is only called for an event.
    #[inline]
    pub(super) fn wound(&mut self, row: usize, attacker: &Traits, by: impl Fn(&[u32]) -> UnitId) {
        let columns = &mut self.units.columns;
        let (health, tag, generations) =
            (&mut columns.health[row], columns.tags[row], &*columns.generations);
        let damage = attacker.damage_to(&columns.kinds[tag.kind()].traits).min(health.hp);
        if damage == 0 {
            return;
        }
        health.hp -= damage;
        health.hurt += damage;
        self.log.push_frequent(|| Event::Hit {
            unit: tag.id(generations),
            by: Some(by(generations)),
            damage,
        });
        if health.hp == 0 {
            let at = Vector::new(columns.x[row], columns.y[row]).point();
            self.log.push(Event::Died {
                unit: tag.id(generations),
                killer: Some(by(generations)),
                badge: tag.badge(),
                at,
            });
            *self.any_died = true;
        }
    }

    pub(super) fn hew(&mut self, slot: usize, damage: u16, by: Option<UnitId>) {
        hew(self.forest, self.log, slot, damage, by);
    }
}

#[inline(never)]
pub(super) fn hew(
    forest: &mut ForestMut<'_>,
    log: &mut Log<'_>,
    slot: usize,
    damage: u16,
    by: Option<UnitId>,
) {
    if forest.hew(slot, damage) {
        log.push(Event::TreeFelled { at: forest.woods.trunks[slot].position().point(), by });
    }
}

#[inline(never)]
pub(super) fn bury_the_dead(world: &mut Parts<'_>) {
    if !world.any_died {
        return;
    }
    let (units, mut row) = (&mut world.units, 0);
    while let Some(skipped) = units.columns.health[row..units.roster.rows as usize]
        .iter()
        .position(|health| health.hp == 0)
    {
        row += skipped;
        let (tag, position) = (units.columns.tags[row], units.shared().position(row).point());
        world.graveyard.bury(
            world.graves,
            Grave::new(tag, position, units.columns.states[row].facing, units.settings),
        );
        units.roster.dead[tag.faction().index()] += 1;
        units.dismiss(row);
        row += 1;
    }
}
