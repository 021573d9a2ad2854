//! The room that a world gets beyond its scenario's own needs.
//!
//! A scenario's default limits fit its own armies and orders. Rules and players bring commands that
//! it does not list. The room for those is decided here alone, so it is the same in every frontend.

use leveret_core::{Action, Capacity, Game, Kind, RULES_VERSION, limits};

use super::definition::Scenario;
use super::limits::{POOLS, shots_in_flight};

/// A server lets each seat have this many commands waiting.
pub(crate) const COMMANDS_PER_SEAT: u32 = 8000;
/// These are added to a pool that grows with the units, so that a small battle has some too.
const FEW: u32 = 1024;
/// There is room to spawn as many units as there are, within this range.
const SPARE_UNITS: [u32; 2] = [2048, 16_384];
/// A battle of version 1 has this many formations, as its viewers always had.
const FIRST_FORMATIONS: u32 = 32;
const SPARE_FORMATIONS: u32 = 256;
/// A tick can bring each unit several events: it fires, it is hit more than once, and it dies.
const EVENTS_PER_UNIT: u32 = 4;
const MOST_DEFAULT_EVENTS: u32 = 1 << 19;

impl Scenario {
    /// The room for a world that gets only the scenario's own orders.
    pub(super) fn room_for_own_orders(&self) -> Capacity {
        let saved = self.saved.as_ref().map_or(self.capacity, |saved| saved.capacity);
        let room = self.widened(self.capacity, saved);
        // Only a queued march parts formations, and so can need more than the default.
        let parts_formations = self.commands.iter().any(
            |command| matches!(command.action(), Action::March(_, march) if march == march.queued()),
        );
        if parts_formations {
            self.widened(room, room.with_formations(self.open_formations()))
        } else {
            room
        }
    }

    /// The room for a world that also takes commands from players, or from the rules of `game`.
    pub(super) fn room_for_any_command(&self, game: &dyn Game) -> Capacity {
        let own = self.capacity;
        let is_first_version = self.settings.rules_version() == RULES_VERSION;
        let seats = self.settings.factions().iter().count() as u32 + 1;
        // An order to a selection takes a command for each unit, and two orders may wait at once.
        let two_orders = (2 * own.units().min(limits::COMMANDS) + FEW).min(limits::COMMANDS);
        let commands = self.commands.len() as u32 + two_orders.max(seats * COMMANDS_PER_SEAT);
        let mut wanted = own
            .with_commands(commands.min(limits::COMMANDS))
            .with_formations(self.open_formations());

        if !game.has_rules() {
            // Only rules read events, so without them this room does not bear on the battle.
            let events = own.units().saturating_mul(EVENTS_PER_UNIT).saturating_add(FEW);
            wanted = wanted.with_events(events.min(MOST_DEFAULT_EVENTS));
        } else if !(is_first_version && self.stated.has("commands")) {
            // Under version 1, a stated limit on commands has always bound the rules too.
            wanted = wanted.with_rules_commands(two_orders.max(own.units().saturating_add(FEW)));
        }
        // Under version 1, rules have always spawned within the scenario's own room.
        if !(is_first_version && game.has_rules()) {
            wanted = self.with_room_to_spawn(wanted);
        }
        self.widened(self.room_for_own_orders(), wanted)
    }

    fn open_formations(&self) -> u32 {
        if self.settings.rules_version() == RULES_VERSION {
            return FIRST_FORMATIONS;
        }
        let spare = self.armies.len() as u32 + SPARE_FORMATIONS;
        self.capacity.formations().saturating_add(spare).min(limits::FORMATIONS)
    }

    fn with_room_to_spawn(&self, room: Capacity) -> Capacity {
        let spare = room.units().clamp(SPARE_UNITS[0], SPARE_UNITS[1]);
        // A pool that is empty by default is of no use to any kind of this scenario.
        let grown = |held: u32, more: u32, most: u32| {
            if held == 0 { 0 } else { held.saturating_add(more).min(most) }
        };
        let in_flight = |kind: &Kind| shots_in_flight(kind, self.settings.map()).min(64) as u32;
        let shots = spare * self.kinds.iter().map(in_flight).max().unwrap_or(0);
        room.with_units(grown(room.units(), spare, limits::UNITS))
            .with_big_units(grown(room.big_units(), spare, limits::UNITS))
            .with_buildings(grown(room.buildings(), spare, limits::BUILDINGS))
            .with_shots(grown(room.shots(), shots, limits::SHOTS))
    }

    /// Raises each pool of `room` to that of `wanted`, unless the user has stated its limit.
    pub(super) fn widened(&self, room: Capacity, wanted: Capacity) -> Capacity {
        let free = POOLS.iter().filter(|pool| !self.stated.has(pool.key));
        free.fold(room, |room, pool| (pool.set)(room, (pool.get)(&room).max((pool.get)(&wanted))))
    }
}
