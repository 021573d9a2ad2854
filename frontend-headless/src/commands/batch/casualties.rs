//! Counts kills, losses and damage from a battle's events.

use std::collections::{BTreeMap, HashMap};

use leveret_core::{Badge, Event, FactionId, KindId, UnitId};
use leveret_host::HeapWorld;

#[derive(Clone, Copy, Default)]
pub(super) struct Score {
    pub kills: u64,
    pub losses: u64,
    /// This is the damage dealt, not the damage taken.
    pub damage: u64,
}

#[derive(Default)]
pub(super) struct Casualties {
    pub scores: BTreeMap<(FactionId, KindId), Score>,
    /// Units that have gone are remembered, since their shots and poison can still score.
    departed: HashMap<UnitId, Badge>,
    /// The scores are too low if the world dropped any events.
    pub is_incomplete: bool,
}

impl Casualties {
    /// Counts the events of the last tick. Call it after each tick.
    pub(super) fn count(&mut self, world: &HeapWorld) {
        let units = world.units();
        self.is_incomplete |= world.events().dropped() > 0;
        for event in world.events() {
            if let Event::Died { unit, badge, .. }
            | Event::Removed { unit, badge, .. }
            | Event::Fled { unit, badge, .. } = event
            {
                self.departed.insert(unit, badge);
            }
        }
        let badge_of = |id: UnitId| {
            let living = units.get(id).map(|unit| (unit.faction, unit.kind));
            living.or_else(|| self.departed.get(&id).map(|badge| (badge.faction, badge.kind)))
        };
        for event in world.events() {
            match event {
                Event::Hit { by: Some(by), damage, .. } if let Some(by) = badge_of(by) => {
                    self.scores.entry(by).or_default().damage += u64::from(damage)
                }
                Event::Died { badge, killer, .. } => {
                    self.scores.entry((badge.faction, badge.kind)).or_default().losses += 1;
                    if let Some(killer) = killer.and_then(badge_of) {
                        self.scores.entry(killer).or_default().kills += 1;
                    }
                }
                _ => {}
            }
        }
    }
}
