//! Reads `[forest]` and `[[woods]]`.

use leveret_core::{Fixed, ForestSettings, Period, Species, Wood, limits};

use super::places;
use super::tick_rate::TickRate;
use crate::scenario::decimal::Decimal;
use crate::scenario::definition::Scenario;
use crate::scenario::fault::Fault;
use crate::scenario::schema::{Schema, keys};
use crate::scenario::table::Table;

// These stand in for keys that a file leaves out. Times are in seconds.
const MAX_TREES: u32 = 30_000;
const MAX_STUMPS: u32 = 5000;
const GROW_COUNT: u32 = 1;
const GROW_PERIOD: Decimal = Decimal::thousandths(50);
const CHECK_COUNT: u32 = 100;
const CHECK_PERIOD: Decimal = Decimal::thousandths(100);

keys! {
    KEYS, pub(super) schema;

    /// Growth stops at this many trees, counting those of woods.
    "max_trees": Schema::whole(0..=limits::TREES).by_default(MAX_TREES),
    /// The most stumps that are kept. The newest replaces the oldest.
    "max_stumps": Schema::whole(0..=limits::TREES).by_default(MAX_STUMPS),
    /// The number of trees at the start, up to `max_trees`.
    "initial": Schema::whole(0..=limits::TREES).by_default(0),
    /// Seconds between one batch of new trees and the next.
    "grow_period": TickRate::exact_period_schema().by_default(GROW_PERIOD),
    /// The number of trees in each batch.
    "grow_count": Schema::whole(0..=limits::TREES).by_default(GROW_COUNT),
    /// Seconds from one check for trees that were cut down to the next.
    "check_period": TickRate::exact_period_schema().by_default(CHECK_PERIOD),
    /// The number of trees that each check visits.
    "check_count": Schema::whole(0..=limits::TREES).by_default(CHECK_COUNT),
    /// Seconds before growth starts.
    "delay": TickRate::time_schema().by_default(0),
    /// Where trees grow. By default that is the whole map.
    "area": places::rect_schema(),
    /// The radius of a tree whose scale is 1.
    "radius": Schema::number(limits::TREE_RADIUS).by_default(12),
    /// The share of its speed that a unit keeps while it touches a tree.
    "walking_speed": Schema::number(0..=1).by_default(Decimal::thousandths(500)),
    /// The kinds of tree. By default there are two, of scales 1 and 0.8.
    "species": Schema::list(species_schema()).at_least(1).at_most(limits::SPECIES),
}

keys! {
    SPECIES_KEYS, species_schema;

    /// The size of the species, as a multiple of the forest's `radius`.
    "scale": Schema::number(limits::TREE_SCALE).by_default(1),
    /// The health of each tree.
    "hp": Schema::whole(1..=u16::MAX).by_default(Species::new(Fixed::ONE).hp()),
}

keys! {
    WOOD_KEYS, pub(super) wood_schema;

    /// The rectangle in which the trees stand.
    "area": places::rect_schema().required(),
    /// The number of trees. A tree that finds no free ground outside walls is left out.
    "trees": Schema::whole(0..=limits::TREES).required(),
}

/// Gives the scenario its forest and its woods, and the room for them.
pub(super) fn read(
    root: &Table<'_>,
    tick_rate: TickRate,
    scenario: &mut Scenario,
) -> Result<(), Fault> {
    let map = scenario.settings.map();
    let mut in_woods = 0;
    for wood in
        root.read("woods", |list| list.tables(WOOD_KEYS, limits::WOODS))?.unwrap_or_default()
    {
        let area = places::rect(wood.require("area", "area = [x0, y0, x1, y1]")?, map)?;
        let trees = wood.require("trees", "a line such as trees = 100")?;
        let count = trees.whole(0..=limits::TREES)?;
        in_woods += count;
        if in_woods > limits::TREES {
            return Err(trees.fault(format!("is past the limit of {} trees", limits::TREES)));
        }
        scenario.woods.push(Wood::new(area, count));
    }
    if let Some(table) = root.read("forest", |value| value.table(KEYS))? {
        return forest(&table, in_woods, tick_rate, scenario);
    } else if in_woods > 0 {
        scenario.capacity =
            scenario.capacity.with_trees(in_woods).with_stumps(in_woods.min(MAX_STUMPS));
        scenario.forest = Some(ForestSettings::new(map).with_growth(0, Period::TICK));
    }
    Ok(())
}

fn forest(
    table: &Table<'_>,
    in_woods: u32,
    tick_rate: TickRate,
    scenario: &mut Scenario,
) -> Result<(), Fault> {
    let map = scenario.settings.map();
    let count = |key: &str, default: u32, most: u32| {
        table.get(key).map_or(Ok(default), |value| value.whole(0..=most))
    };
    let period = |key: &str, default: Decimal| tick_rate.exact_period(table.get(key), default);
    let max_trees = count("max_trees", MAX_TREES, limits::TREES)?;
    let initial = count("initial", 0, limits::TREES)?;
    if let Some(value) = table.get("initial").filter(|_| initial > max_trees) {
        return Err(value.fault(format!("is more than `max_trees`, which is {max_trees}")));
    } else if initial + in_woods > max_trees {
        let needed = initial + in_woods;
        return Err(table.fault(format!("needs `max_trees` of {needed}, to hold the woods too")));
    }

    let mut forest =
        ForestSettings::new(table.read("area", |area| places::rect(area, map))?.unwrap_or(map))
            .with_initial(initial)
            .with_delay_ticks(table.read("delay", |delay| tick_rate.time(delay))?.unwrap_or(0))
            .with_growth(
                count("grow_count", GROW_COUNT, limits::TREES)?,
                period("grow_period", GROW_PERIOD)?,
            )
            .with_checks(
                count("check_count", CHECK_COUNT, limits::TREES)?,
                period("check_period", CHECK_PERIOD)?,
            );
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
            .tables(SPECIES_KEYS, limits::SPECIES as u32)?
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
        MAX_STUMPS,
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
