//! Reads `[limits]`, and chooses the default for each capacity that it leaves out.

use leveret_core::{Action, Amount, Capacity, Fixed, Kind, KindId, Modifier, limits};

use super::traits::needs_rules;
use crate::scenario::definition::Scenario;
use crate::scenario::fault::Fault;
use crate::scenario::limits::{StatedLimits, shots_in_flight};
use crate::scenario::schema::{Schema, keys};
use crate::scenario::table::Table;
use leveret_core::RULES_VERSION;

keys! {
    KEYS, pub(super) schema;

    /// The most units that can be alive at once.
    "units": Schema::whole(0..=limits::UNITS),
    /// The most shots that can be in flight at once.
    "shots": Schema::whole(0..=limits::SHOTS),
    /// The most big units that can be alive at once.
    "big_units": Schema::whole(0..=limits::UNITS),
    /// The most commands that can wait for their tick.
    "commands": Schema::whole(0..=limits::COMMANDS),
    /// The size of a separate queue for commands from a game's rules. At 0, the rules share the queue of `commands`.
    "rules_commands": Schema::whole(0..=limits::RULES_COMMANDS).since(2),
    /// The most events that are kept from one tick.
    "events": Schema::whole(0..=limits::EVENTS),
    /// The most corpses that are kept. The newest replaces the oldest.
    "corpses": Schema::whole(0..=limits::CORPSES),
    /// The memory of each unit's brain, in 32-bit words.
    "brain_words": Schema::whole(0..=limits::BRAIN_WORDS),
    /// The memory of a game's rules, in 32-bit words.
    "rules_words": Schema::whole(0..=limits::RULES_WORDS),
    /// The most walls, gates and patches of slow ground, not counting those that a mask makes.
    "obstacles": Schema::whole(0..=limits::OBSTACLES),
    /// The number of cells in the pathfinding grid.
    "path_cells": Schema::whole(0..=limits::PATH_CELLS),
    /// The most flow fields that are kept at once.
    "path_fields": Schema::whole(0..=limits::PATH_FIELDS),
    /// The most formations and regiments that can exist at once.
    "formations": Schema::whole(0..=limits::FORMATIONS),
    /// The most buildings that can stand at once.
    "buildings": Schema::whole(0..=limits::BUILDINGS).since(2),
    /// Whether memory is set aside for modifiers (buffs and upgrades). The default is true if an aura or an order needs
    /// it.
    "modifiers": Schema::any_flag().since(2),
}

/// The queue has room for this many commands besides the scenario's own.
const SPARE_COMMANDS: u32 = 32;
const SPARE_OBSTACLES: u32 = 16;
/// A squad's old formation lasts for a moment after it has a new one.
const FORMATIONS_PER_COMMANDER: u32 = 2 * limits::SQUADS as u32;

/// The pools whose limits the file gives.
pub(super) fn stated(root: &Table<'_>) -> Result<StatedLimits, Fault> {
    let table = root.read("limits", |value| value.table(KEYS))?;
    Ok(StatedLimits::of(|pool| table.as_ref().is_some_and(|table| table.get(pool.key).is_some())))
}

pub(super) fn read(
    root: &Table<'_>,
    scenario: &Scenario,
    obstacles: u32,
) -> Result<Capacity, Fault> {
    let table = root.read("limits", |value| value.table(KEYS))?;
    let limit = |key: &str, needed: u32, default: u32, most: u32| {
        let Some(value) = table.as_ref().and_then(|table| table.get(key)) else {
            return Ok(default.min(most));
        };
        match value.whole(0..=most)? {
            given if given < needed => {
                Err(value.fault(format!("is {given}, and the scenario needs {needed}")))
            }
            given => Ok(given),
        }
    };

    let any_big =
        (0..scenario.kinds.len() as u8).any(|kind| scenario.setup().is_big(KindId::new(kind)));
    let (starting, starting_big) = scenario.starting_units();
    let with_room = |count: u32| count + count / 16 + 16;
    let orders = scenario.commands.len() as u32;

    let usual = Capacity::new(limit("units", starting, with_room(starting), limits::UNITS)?);
    let usual_big = if any_big { with_room(starting_big).min(usual.units()) } else { 0 };
    let usual_obstacles = if obstacles > 0 || scenario.terrain.mask.is_some() {
        obstacles + SPARE_OBSTACLES
    } else {
        0
    };
    let obstacles = limit("obstacles", obstacles, usual_obstacles, limits::OBSTACLES)?;
    let given = |key: &str| table.as_ref()?.get(key);
    if let Some(value) = given("buildings").or(given("rules_commands")).or(given("modifiers"))
        && scenario.settings.rules_version() < 2
    {
        return Err(needs_rules(value, 2));
    }
    let starting_buildings = scenario.starting_buildings();
    let any_building =
        (0..scenario.kinds.len() as u8).any(|kind| scenario.is_building(KindId::new(kind)));
    let usual_buildings = if any_building {
        with_room(starting_buildings.min(limits::BUILDINGS)).min(usual.units())
    } else {
        0
    };
    let buildings = limit("buildings", starting_buildings, usual_buildings, limits::BUILDINGS)?;
    let [cells, fields] = if obstacles > 0 || buildings > 0 || scenario.terrain.mask.is_some() {
        usual_paths(scenario)
    } else {
        [0; 2]
    };
    let marches = scenario
        .commands
        .iter()
        .map(|command| match command.action() {
            Action::March(..) | Action::OrderRanks(_, _, true) => 1,
            Action::SetCommander(..) => FORMATIONS_PER_COMMANDER,
            _ => 0,
        })
        .sum::<u32>();
    let needs_modifiers = modifiers(scenario).next().is_some();
    let has_modifiers = match given("modifiers") {
        Some(value) if needs_modifiers && !value.flag()? => {
            return Err(
                value.fault("is false, and the scenario has an aura or an order that needs it")
            );
        }
        Some(value) => value.flag()?,
        None => needs_modifiers,
    };
    let needs_combat = scenario.kinds.iter().any(Kind::needs_combat)
        || scenario.settings.min_damage() != Amount::ONE;
    Ok(usual
        .with_combat(needs_combat)
        .with_modifiers(has_modifiers)
        .with_game_values(scenario.game_values.len() as u32)
        .with_obstacles(obstacles)
        .with_buildings(buildings)
        .with_path_cells(limit("path_cells", 0, cells, limits::PATH_CELLS)?)
        .with_path_fields(limit("path_fields", 0, fields, limits::PATH_FIELDS)?)
        .with_formations(limit(
            "formations",
            marches.min(1),
            marches + marches.min(1) * scenario.armies.len() as u32,
            limits::FORMATIONS,
        )?)
        .with_conditions(scenario.kinds.iter().any(Kind::needs_conditions))
        .with_kinds(scenario.kinds.len() as u32)
        .with_armies(scenario.armies.len() as u32)
        .with_victories(scenario.victories.len() as u32)
        .with_big_units(limit("big_units", starting_big, usual_big, limits::UNITS)?)
        .with_shots(limit("shots", 0, usual_shots(scenario), limits::SHOTS)?)
        .with_commands(limit("commands", orders, orders + SPARE_COMMANDS, limits::COMMANDS)?)
        .with_rules_commands(limit("rules_commands", 0, 0, limits::RULES_COMMANDS)?)
        .with_events(limit("events", 0, usual.events(), limits::EVENTS)?)
        .with_corpses(limit("corpses", 0, usual.corpses(), limits::CORPSES)?)
        .with_brain_words(limit("brain_words", 0, 0, limits::BRAIN_WORDS)?)
        .with_rules_words(limit("rules_words", 0, 0, limits::RULES_WORDS)?))
}

/// The modifiers of the scenario's auras and orders.
fn modifiers(scenario: &Scenario) -> impl Iterator<Item = Modifier> {
    let auras = scenario.kinds.iter().flat_map(Kind::auras).map(|aura| aura.modifier());
    auras.chain(scenario.commands.iter().filter_map(|command| match command.action() {
        Action::Modify(_, modifier, _) | Action::Upgrade(_, _, modifier, _) => Some(modifier),
        _ => None,
    }))
}

/// The most that the scenario's modifiers could add to a reach, and take from an attack period.
fn most_fire(scenario: &Scenario) -> Modifier {
    modifiers(scenario).fold(Modifier::NONE, |most, one| {
        let reach = most.reach() + one.reach().max(Fixed::ZERO);
        let period = most.attack_period_ticks() + one.attack_period_ticks().min(0);
        most.with_reach(reach.min(*limits::RANGE.end()))
            .with_attack_period_ticks(period.max(-i32::from(u16::MAX)))
    })
}

/// Returns enough shots for every shooter to keep firing at full range, and a few to spare.
fn usual_shots(scenario: &Scenario) -> u32 {
    let modifier = most_fire(scenario);
    let in_flight = |kind: &Kind| shots_in_flight(kind, &modifier, scenario.settings.map());
    let later = scenario
        .later_kinds()
        .map(|kind| in_flight(&scenario.kinds[kind.index()]))
        .fold(0, u64::max);
    let armies: u64 = scenario
        .all_armies()
        .map(|army| {
            u64::from(army.count()) * later.max(in_flight(&scenario.kinds[army.kind().index()]))
        })
        .sum();
    let spare = 16 * scenario.kinds.iter().map(in_flight).max().unwrap_or(0).min(64);
    (armies + armies / 16 + spare).min(limits::SHOTS.into()) as u32
}

/// Chooses the numbers of path cells and path fields. Cells are about as wide as the narrowest
/// body, unless that makes too many. Each size of body gets a few fields.
fn usual_paths(scenario: &Scenario) -> [u32; 2] {
    let corner = scenario.settings.map().max;
    // Version 1 counts every kind. Later ones count the kinds that walk in the battle, if any does.
    let walks = |&(id, kind): &(KindId, &Kind)| scenario.uses_kind(id) && kind.speed_per_tick() > 0;
    let all = (0..).map(KindId::new).zip(&scenario.kinds);
    let counts_all =
        scenario.settings.rules_version() == RULES_VERSION || !all.clone().any(|kind| walks(&kind));
    let narrowest =
        all.filter(|kind| counts_all || walks(kind)).map(|(_, kind)| kind.radius()).min();
    let kinds = &scenario.kinds;
    let cells = |side: u32| {
        [corner.x, corner.y]
            .map(|length| u64::from((length.to_bits() as u32).div_ceil(side << Fixed::FRAC_NBITS)))
            .iter()
            .product::<u64>()
    };
    let diameter = narrowest.map_or(1, |radius| (2 * radius).to_num::<u32>().max(1));
    let side = (diameter.ilog2()..16)
        .map(|bits| 1 << bits)
        .find(|&side| cells(side) <= if side < diameter { 16_384 } else { 65_536 })
        .unwrap_or(1 << 16);
    let sizes = (0..kinds.len())
        .filter(|&index| {
            kinds[..index].iter().all(|earlier| earlier.radius() != kinds[index].radius())
        })
        .count();
    [cells(side) as u32, (4 + (scenario.settings.factions().iter().count() + 2) * sizes) as u32]
}
