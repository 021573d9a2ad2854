//! Reads `[forest]`.

use leveret_core::{Fixed, ForestSettings, Species, limits};

use super::places;
use super::tick_rate::TickRate;
use crate::scenario::decimal::Decimal;
use crate::scenario::definition::Scenario;
use crate::scenario::fault::Fault;
use crate::scenario::table::{Table, Value};

const KEYS: &[&str] = &[
    "max_trees",
    "max_stumps",
    "initial",
    "grow_period",
    "grow_count",
    "check_period",
    "check_count",
    "delay",
    "area",
    "radius",
    "walking_speed",
    "species",
];

/// Gives the scenario its forest, and the room for it.
pub(super) fn read(
    value: Value<'_>,
    tick_rate: TickRate,
    scenario: &mut Scenario,
) -> Result<(), Fault> {
    let table = value.table(KEYS)?;
    let map = scenario.settings.map();
    let count = |key: &str, default: u32, most: u32| {
        table.get(key).map_or(Ok(default), |value| value.whole(0..=most))
    };
    let period = |key: &str, thousandths: i128| {
        tick_rate.exact_period(table.get(key), Decimal::thousandths(thousandths))
    };
    let max_trees = count("max_trees", 30_000, limits::TREES)?;
    let initial = count("initial", 0, limits::TREES)?;
    if let Some(value) = table.get("initial").filter(|_| initial > max_trees) {
        return Err(value.fault(format!("is more than `max_trees`, which is {max_trees}")));
    }

    let mut forest =
        ForestSettings::new(table.read("area", |area| places::rect(area, map))?.unwrap_or(map))
            .with_initial(initial)
            .with_delay_ticks(table.read("delay", |delay| tick_rate.time(delay))?.unwrap_or(0))
            .with_growth(count("grow_count", 1, limits::TREES)?, period("grow_period", 50)?)
            .with_checks(count("check_count", 100, limits::TREES)?, period("check_period", 100)?);
    if let Some(radius) = table.get("radius") {
        forest = forest.with_radius(radius.length(limits::TREE_RADIUS)?);
    }
    if let Some(share) = table.get("walking_speed") {
        forest = forest.with_walking_percent(
            share.number(Decimal::whole(0)..=Decimal::whole(1))?.scaled(100, 1) as u8,
        );
    }
    if let Some(list) = table.get("species") {
        let all = list
            .tables(&["scale", "hp"], limits::SPECIES as u32)?
            .iter()
            .map(species)
            .collect::<Result<Vec<_>, _>>()?;
        if all.is_empty() {
            return Err(list.fault("needs at least one entry"));
        }
        forest = forest.with_species(&all);
    }
    scenario.capacity = scenario.capacity.with_trees(max_trees).with_stumps(count(
        "max_stumps",
        5000,
        limits::TREES,
    )?);
    scenario.forest = Some(forest);
    Ok(())
}

fn species(table: &Table<'_>) -> Result<Species, Fault> {
    let usual = Species::new(
        table.read("scale", |scale| scale.length(limits::TREE_SCALE))?.unwrap_or(Fixed::ONE),
    );
    Ok(usual.with_hp(table.read("hp", |hp| hp.whole(1..=u16::MAX))?.unwrap_or(usual.hp())))
}
