//! Counts kills, losses and damage from a battle's events.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use leveret_core::{Action, Badge, Event, FactionId, KindId, UnitId};

use crate::base::HeapWorld;
use crate::scenario::Scenario;

/// What one kind of one faction did.
#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    /// It killed this many units.
    pub kills: u64,
    /// This many of its units died.
    pub losses: u64,
    /// This is the damage dealt, not the damage taken.
    pub damage: u64,
}

/// The score of each kind of each faction, in one battle.
#[derive(Debug, Default)]
pub struct Casualties {
    scores: BTreeMap<(FactionId, KindId), Score>,
    /// Units that have gone are remembered, since their shots and poison can still score.
    departed: HashMap<UnitId, Badge>,
}

impl Casualties {
    /// Returns the score of one of the [`badges`].
    pub fn score(&self, badge: (FactionId, KindId)) -> Score {
        self.scores.get(&badge).copied().unwrap_or_default()
    }

    /// Counts the events of the last tick. Call it after each tick.
    pub(super) fn count(&mut self, world: &HeapWorld) {
        let units = world.units();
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

/// Lists each pair of a faction and a kind that a unit of this scenario can have.
pub fn badges(scenario: &Scenario) -> BTreeSet<(FactionId, KindId)> {
    let setup = scenario.setup();
    let mut badges: BTreeSet<_> = setup
        .armies()
        .iter()
        .filter(|army| army.count() > 0)
        .map(|army| (army.faction(), army.kind()))
        .collect();
    for command in setup.commands() {
        let more: Vec<_> = match command.action() {
            Action::Spawn(army) => vec![(army.faction(), army.kind())],
            Action::SetKind(_, kind) => badges.iter().map(|badge| (badge.0, kind)).collect(),
            Action::SetFaction(_, faction) => {
                badges.iter().map(|badge| (faction, badge.1)).collect()
            }
            _ => continue,
        };
        badges.extend(more);
    }
    badges
}
