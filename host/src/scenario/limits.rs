//! The limits that have room to spare by default, and which of them a user has stated.

use leveret_core::{Capacity, Kind, Modifier, Rect, ShotPath, limits};

/// A pool of a world, by its key under `[limits]`.
pub(super) struct Pool {
    pub key: &'static str,
    pub get: fn(&Capacity) -> u32,
    pub set: fn(Capacity, u32) -> Capacity,
}

/// A world may get more of these than its scenario needs. It never gets more of any other.
pub(super) const POOLS: [Pool; 9] = [
    Pool { key: "units", get: Capacity::units, set: Capacity::with_units },
    Pool { key: "big_units", get: Capacity::big_units, set: Capacity::with_big_units },
    Pool { key: "buildings", get: Capacity::buildings, set: Capacity::with_buildings },
    Pool { key: "shots", get: Capacity::shots, set: Capacity::with_shots },
    Pool { key: "commands", get: Capacity::commands, set: Capacity::with_commands },
    Pool {
        key: "rules_commands",
        get: Capacity::rules_commands,
        set: Capacity::with_rules_commands,
    },
    Pool { key: "events", get: Capacity::events, set: Capacity::with_events },
    Pool { key: "formations", get: Capacity::formations, set: Capacity::with_formations },
    Pool {
        key: "modifiers",
        get: |room| room.has_modifiers().into(),
        set: |room, flag| room.with_modifiers(flag > 0),
    },
];

/// The pools whose limits the user has chosen. They are honoured everywhere.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct StatedLimits([bool; POOLS.len()]);

impl StatedLimits {
    pub(super) fn of(is_stated: impl Fn(&Pool) -> bool) -> Self {
        Self(POOLS.each_ref().map(is_stated))
    }

    pub(super) fn has(self, key: &str) -> bool {
        POOLS.iter().zip(self.0).any(|(pool, is_stated)| is_stated && pool.key == key)
    }

    /// Adds the pools in which two capacities differ.
    pub(super) fn with_changes(self, old: Capacity, new: Capacity) -> Self {
        Self::of(|pool| self.has(pool.key) || (pool.get)(&old) != (pool.get)(&new))
    }
}

/// The most shots that one unit of this kind has in flight, when it keeps firing at full range with
/// its reach and its attack period changed by `modifier`.
///
/// A save's kinds come here before the core has checked them, so any numbers must give an answer.
pub(super) fn shots_in_flight(kind: &Kind, modifier: &Modifier, map: Rect) -> u64 {
    let of_weapon = |kind: &Kind| {
        let Some(shot) = kind.shot() else { return 0 };
        let halves = if shot.path() == ShotPath::Homing { 6 } else { 3 };
        let reach = kind.reach().saturating_add(modifier.reach()).min(*limits::RANGE.end());
        let flight = reach.saturating_add(kind.radius()).saturating_mul_int(halves) / 2;
        let range = flight.min(map.min.distance(map.max)).to_bits().max(0);
        let ticks = (range / shot.speed_per_tick().to_bits().max(1)) as u64 + 1;
        let period = i32::from(kind.attack_period_ticks()) + modifier.attack_period_ticks();
        ticks.div_ceil(period.max(1) as u64)
    };
    of_weapon(kind) + kind.sidearm().as_ref().map_or(0, of_weapon)
}
