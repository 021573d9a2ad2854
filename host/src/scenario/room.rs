//! The room that a world gets beyond its scenario's own needs.
//!
//! A scenario's default limits fit its own armies and orders. Rules and players bring commands that
//! it does not list. The room for those is decided here alone, so it is the same in every frontend.

use leveret_core::{
    Action, BuiltIn, Capacity, Game, Kind, Modifier, RULES_VERSION, Selection, limits,
};

use super::definition::Scenario;
use super::limits::{POOLS, shots_in_flight};

/// A server lets each seat have this many commands waiting.
pub(crate) const COMMANDS_PER_SEAT: u32 = 8000;
/// These are added to a pool that grows with the units, so that a small battle has some too.
const SPARE_SLOTS: u32 = 1024;
/// There is room to spawn as many units as there are, within this range.
const SPARE_UNITS: [u32; 2] = [2048, 16_384];
/// A battle of version 1 has this many formations, as its viewers always had.
const FIRST_FORMATIONS: u32 = 32;
const SPARE_FORMATIONS: u32 = 256;
/// A tick can bring each unit several events: it fires, it is hit more than once, and it dies.
const EVENTS_PER_UNIT: u32 = 4;
/// Each blast of a volley may hit the same unit.
const EVENTS_PER_UNIT_UNDER_BLASTS: u32 = 128;
const MOST_DEFAULT_EVENTS: u32 = 1 << 19;

impl Scenario {
    /// The room for a world that gets only the scenario's own orders. Where those could use up a
    /// default, it has either enough for them or as much as a playable world has.
    pub(super) fn room_for_own_orders(&self) -> Capacity {
        let own = self.capacity;
        let playable = self.wanted_room(&BuiltIn);
        // Each of these marches may part every formation in two.
        let formations =
            own.formations().saturating_mul(2_u32.saturating_pow(self.parting_marches()));
        // Each change of kind may leave a whole pool of shots in flight.
        let shots = own.shots().saturating_mul(1 + self.later_kinds().count() as u32);
        let needed = own
            .with_formations(formations.min(playable.formations()))
            .with_shots(shots.min(playable.shots()));
        let saved = self.saved.as_ref().map_or(own, |saved| saved.capacity);
        self.widened(self.widened(own, saved), needed)
    }

    /// Counts the queued marches that may be for only some members of a formation.
    fn parting_marches(&self) -> u32 {
        let marches = self.commands.iter().filter_map(|command| match command.action() {
            Action::March(units, march) => Some((units, march == march.queued())),
            _ => None,
        });
        let mixes_armies = marches
            .clone()
            .any(|(units, _)| matches!(units, Selection::Faction(_) | Selection::Within(..)));
        let may_part = |units: Selection| match units {
            Selection::Faction(_) => false,
            Selection::Army(_) => mixes_armies,
            _ => true,
        };
        marches.filter(|&(units, is_queued)| is_queued && may_part(units)).count() as u32
    }

    /// The room for a world that also takes commands from players, or from the rules of `game`.
    pub(super) fn room_for_any_command(&self, game: &dyn Game) -> Capacity {
        self.widened(self.room_for_own_orders(), self.wanted_room(game))
    }

    fn wanted_room(&self, game: &dyn Game) -> Capacity {
        let own = self.capacity;
        let is_first_version = self.settings.rules_version() == RULES_VERSION;
        let seats = self.settings.factions().iter().count() as u32 + 1;
        // An order to a selection takes a command for each unit, and two orders may wait at once.
        let two_orders =
            (2 * own.units().min(limits::COMMANDS) + SPARE_SLOTS).min(limits::COMMANDS);
        let commands = self.commands.len() as u32 + two_orders.max(seats * COMMANDS_PER_SEAT);
        let mut wanted = own
            .with_commands(commands.min(limits::COMMANDS))
            .with_formations(self.open_formations())
            .with_modifiers(!is_first_version);

        if game.has_rules() && !(is_first_version && self.stated.has("commands")) {
            // Under version 1, a stated limit on commands has always bound the rules too.
            wanted =
                wanted.with_rules_commands(two_orders.max(own.units().saturating_add(SPARE_SLOTS)));
        }
        // Under version 1, rules have always spawned, and read events, within the scenario's own room.
        if !(is_first_version && game.has_rules()) {
            wanted = self.with_room_to_spawn(wanted);
            wanted = wanted.with_events(self.wanted_events(wanted.units(), game));
        }
        // A change of kind can fill the pool of shots, and under version 1 it did so everywhere.
        if is_first_version && self.later_kinds().next().is_some() {
            wanted = wanted.with_shots(own.shots());
        }
        wanted
    }

    /// Returns room for the events of a busy tick, in a world with room for so many units.
    fn wanted_events(&self, units: u32, game: &dyn Game) -> u32 {
        let weapons = self.kinds.iter().flat_map(|kind| [Some(*kind), kind.sidearm()]).flatten();
        let mut shots = weapons.clone().filter_map(|weapon| weapon.shot());
        let hits = weapons.map(|weapon| weapon.hits()).max().unwrap_or(1);
        let has_blasts = shots.any(|shot| shot.blast() > 0);
        let per_unit = if has_blasts { EVENTS_PER_UNIT_UNDER_BLASTS } else { EVENTS_PER_UNIT };
        let own = self.capacity.units();
        // Rules may fill the room to spawn, and they count on hearing of every death.
        let spawned = if game.has_rules() { units - own } else { 0 };
        let more = spawned * EVENTS_PER_UNIT + SPARE_SLOTS;
        own.saturating_mul(per_unit * u32::from(hits)).saturating_add(more).min(MOST_DEFAULT_EVENTS)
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
        let in_flight = |kind: &Kind| {
            shots_in_flight(kind, &Modifier::NONE, self.settings.map()).min(64) as u32
        };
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
