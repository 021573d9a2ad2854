//! `[limits]`, and the capacity that a scenario gets without it.

use leveret_core::{Capacity, Kind, KindId, limits};

use crate::scenario::Scenario;
use crate::scenario::table::{Fault, Table};

const KEYS: &[&str] =
    &["units", "shots", "big_units", "commands", "events", "corpses", "brain_words", "rules_words"];
/// Room for commands besides the scenario's own.
const SPARE_COMMANDS: u32 = 32;

pub(super) fn read(root: &Table<'_>, scenario: &Scenario) -> Result<Capacity, Fault> {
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
    Ok(usual
        .with_kinds(scenario.kinds.len() as u32)
        .with_armies(scenario.armies.len() as u32)
        .with_big_units(limit("big_units", starting_big, usual_big, limits::UNITS)?)
        .with_shots(limit("shots", 0, usual_shots(scenario), limits::SHOTS)?)
        .with_commands(limit("commands", orders, orders + SPARE_COMMANDS, limits::COMMANDS)?)
        .with_events(limit("events", 0, usual.events(), limits::EVENTS)?)
        .with_corpses(limit("corpses", 0, usual.corpses(), limits::CORPSES)?)
        .with_brain_words(limit("brain_words", 0, 0, limits::BRAIN_WORDS)?)
        .with_rules_words(limit("rules_words", 0, 0, limits::RULES_WORDS)?))
}

/// Enough for every shooter to keep firing at its full range, and for a few more shooters.
fn usual_shots(scenario: &Scenario) -> u32 {
    let map = scenario.settings.map();
    let in_flight = |kind: &Kind| {
        let Some(shot) = kind.shot() else { return 0 };
        let range = ((kind.reach() + kind.radius()) * 3 / 2).min(map.min.distance(map.max));
        let ticks = (range.to_bits() / shot.speed_per_tick().to_bits()) as u64 + 1;
        ticks.div_ceil(kind.attack_period_ticks().into())
    };
    let armies: u64 = scenario
        .all_armies()
        .map(|army| u64::from(army.count()) * in_flight(&scenario.kinds[army.kind().index()]))
        .sum();
    let spare = 16 * scenario.kinds.iter().map(in_flight).max().unwrap_or(0).min(64);
    (armies + armies / 16 + spare).min(limits::SHOTS.into()) as u32
}
