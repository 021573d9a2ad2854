//! What each key of a scenario means.

mod actions;
mod armies;
mod capacity;
mod factions;
mod forest;
mod game_values;
mod kind_defaults;
mod kind_keys;
mod kinds;
mod modifiers;
mod names;
mod obstacle_keys;
mod order_keys;
mod orders;
mod places;
mod selection;
mod skills;
mod tags;
mod terrain;
mod tick_rate;
mod traits;
mod victories;
mod weapons;

#[cfg(feature = "os")]
pub(super) use self::{
    kind_keys::all as keys_of_kinds, modifiers::aura_keys, traits::BLOCK_TYPES,
    weapons::KEYS as WEAPON_KEYS,
};

use std::sync::Arc;

use leveret_core::{Command, Settings, limits};
use toml::Spanned;
use toml::de::DeValue;

use super::decimal::Decimal;
use super::definition::Scenario;
use super::fault::Fault;
use super::overrides::Overrides;
use super::schema::{Schema, keys};
use super::table::{Table, Value};
use leveret_core::{LATEST_RULES_VERSION, RULES_VERSION};
use tick_rate::TickRate;

/// This release reads this version of the format, and every earlier one.
const FORMAT: u32 = 1;
/// A unit thinks this often, in seconds, unless the file says otherwise.
const THINK_PERIOD: Decimal = Decimal::thousandths(250);

keys! {
    pub(super) KEYS, pub(super) schema;

    /// The version of the scenario format.
    "format": Schema::whole(1..=FORMAT).by_default(1),
    /// The version of the rules. Under one version, a battle gives the same result in every release. Use the latest in
    /// a new scenario.
    "rules_version": Schema::whole(1..=LATEST_RULES_VERSION).by_default(RULES_VERSION),
    /// The name that results show. The default is the file's name.
    "name": Schema::text(),
    /// The seed of every random choice.
    "seed": Schema::whole(0..=u64::MAX).by_default(1),
    /// The number of ticks in one second of battle time.
    "ticks_per_second": Schema::whole(limits::TICKS_PER_SECOND).by_default(30),
    /// Seconds between a unit's think steps, in which its brain decides what to do.
    "think_period": TickRate::period_schema().by_default(THINK_PERIOD),
    /// The size of the battlefield, in map units.
    "map": map_schema().required(),
    /// The capacities of the world's fixed-size pools. The defaults fit the scenario.
    "limits": capacity::schema(),
    /// One table for each faction, under the faction's name. An army that names a faction also creates it.
    "factions": Schema::named(factions::schema(), limits::FACTIONS),
    /// One table for each kind (unit type), under the kind's name. A kind starts from the built-in hare, and lists only
    /// what differs.
    "kinds": Schema::named(kind_keys::schema(), limits::KINDS as usize),
    /// The groups of units that fight.
    "armies": Schema::list(armies::schema()).at_most(limits::ARMIES as usize),
    /// Commands that are carried out at set times.
    "orders": Schema::list(order_keys::schema().needing_any(&["time", "tick"])).at_most(limits::COMMANDS as usize),
    /// Whether shots and blasts hit friends too.
    "friendly_fire": Schema::flag(false),
    /// Trees that grow during the battle, and the settings of all trees.
    "forest": forest::schema(),
    /// Areas where trees stand from the start.
    "woods": Schema::list(forest::wood_schema()).at_most(limits::WOODS as usize).since(2),
    /// Turns morale on for every kind, by making its default `morale` 100 and not 0.
    "morale": Schema::flag(false),
    /// Walls and gates.
    "walls": Schema::list(obstacle_keys::wall()).at_most(limits::OBSTACLES as usize),
    /// Ground that slows the units on it.
    "slow_ground": Schema::list(obstacle_keys::slow_ground()).at_most(limits::OBSTACLES as usize),
    /// Walls and slow ground that are painted in a picture.
    "terrain": obstacle_keys::mask(),
    /// Ways to win besides annihilation.
    "victory": Schema::list(victories::schema()).at_most(limits::VICTORIES as usize),
    /// Whether the battle ends when no two hostile factions both have units.
    "annihilation": Schema::flag(true),
    /// Fog of war: whether a player is shown only what their faction sees.
    "fog": Schema::flag(false),
    /// The minimum damage of a hit.
    "min_damage": Schema::number(limits::AMOUNT).by_default(1).since(2),
    /// Your game's own values, such as costs. The engine stores them and never reads them.
    "game": Schema::any_table().since(2),
    /// The name of the game that the scenario must be run with. Any other program refuses it.
    "needs_game": Schema::name(),
}

keys! {
    MAP_KEYS, map_schema;

    /// The map's size from left to right.
    "width": Schema::number(limits::MAP_SIDE).required(),
    /// The map's size from top to bottom.
    "height": Schema::number(limits::MAP_SIDE).required(),
}

pub(super) fn scenario<'a>(
    origin: &str,
    text: &str,
    overrides: &Arc<Overrides>,
    document: &'a Spanned<DeValue<'a>>,
) -> Result<Scenario, Fault> {
    version(Value::root("scenario", document), "format", FORMAT)?;
    let rules_version =
        version(Value::root("scenario", document), "rules_version", LATEST_RULES_VERSION)?;
    let root = Value::root("scenario", document).table(KEYS)?;
    let (settings, tick_rate) = settings(&root)?;
    let settings = settings.with_rules_version(rules_version.unwrap_or(RULES_VERSION));
    if let Some(value) = ["min_damage", "game", "woods"].iter().find_map(|key| root.get(key))
        && settings.rules_version() < 2
    {
        return Err(traits::needs_rules(value, 2));
    }
    let armies =
        root.read("armies", |list| list.tables(armies::KEYS, limits::ARMIES))?.unwrap_or_default();
    let orders = root
        .read("orders", |list| list.tables(&order_keys::all(), limits::COMMANDS))?
        .unwrap_or_default();
    let (factions, settings) = factions::read(&root, &armies, &orders, settings)?;

    let mut scenario = Scenario {
        origin: origin.into(),
        text: text.into(),
        overrides: Arc::clone(overrides),
        name: root.read("name", Value::text)?.map(String::from),
        needs_game: root.read("needs_game", Value::name)?.map(|name| name.text.into()),
        capacity: leveret_core::Capacity::new(0),
        stated: capacity::stated(&root)?,
        settings,
        factions,
        kinds: Vec::new(),
        kind_labels: Vec::new(),
        tag_names: Vec::new(),
        game_entries: Vec::new(),
        game_values: Vec::new(),
        armies: Vec::new(),
        army_names: Vec::new(),
        commands: Vec::new(),
        command_lines: Vec::new(),
        forest: None,
        woods: Vec::new(),
        terrain: Default::default(),
        victories: Vec::new(),
        saved: None,
        verdict: Vec::new(),
        names_its_rules: rules_version.is_some(),
    };
    game_values::read(&root, None, &mut scenario)?;
    kinds::read(&root, &armies, &orders, &mut scenario)?;
    let mut commands = armies::read(&armies, &mut scenario)?;
    commands.extend(factions::commanders(&root, &scenario)?);
    let obstacles = terrain::read(&root, &orders, &mut scenario)?;
    orders::read(&orders, commands, &mut scenario)?;
    scenario.victories = victories::read(&root, &scenario)?;
    scenario.capacity = capacity::read(&root, &scenario, obstacles)?;
    forest::read(&root, tick_rate, &mut scenario)?;
    Ok(scenario)
}

pub(super) fn command<'a>(
    scenario: &Scenario,
    document: &'a Spanned<DeValue<'a>>,
) -> Result<Command, Fault> {
    let table = Value::root("command", document).table(&order_keys::all())?;
    orders::command(&table, &selection::Lookup::new(scenario))
}

/// Reads the version of the format or of the rules. These come first, since a newer file probably
/// has keys that this release does not know.
fn version(root: Value<'_>, key: &str, latest: u32) -> Result<Option<u32>, Fault> {
    let entries = root.named().unwrap_or_default();
    let Some((_, value)) = entries.iter().find(|(name, _)| name.text.eq_ignore_ascii_case(key))
    else {
        return Ok(None);
    };
    match value.whole(1..=u32::MAX)? {
        newer if newer > latest => Err(value
            .fault(format!("is {newer}, and this release reads up to {latest}"))
            .hint("use a newer Leveret".to_owned())),
        known => Ok(Some(known)),
    }
}

fn settings(root: &Table<'_>) -> Result<(Settings, TickRate), Fault> {
    let map =
        root.require("map", "a [map] table, with a `width` and a `height`")?.table(MAP_KEYS)?;
    let side = |key: &str| {
        map.require(key, &format!("a line such as {key} = 2000"))?.length(limits::MAP_SIDE)
    };
    let mut settings = Settings::new(1, 1).with_map(side("width")?, side("height")?);
    if let Some(seed) = root.get("seed") {
        settings = settings.with_seed(seed.whole(0..=u64::MAX)?);
    }
    if let Some(rate) = root.get("ticks_per_second") {
        settings = settings.with_ticks_per_second(rate.whole(limits::TICKS_PER_SECOND)?);
    }
    if let Some(least) = root.get("min_damage") {
        settings = settings.with_min_damage(least.amount(limits::AMOUNT)?);
    }
    let flag = |key: &str, default: bool| root.get(key).map_or(Ok(default), Value::flag);
    settings = settings
        .with_friendly_fire(flag("friendly_fire", false)?)
        .with_annihilation(flag("annihilation", true)?)
        .with_fog(flag("fog", false)?);
    let tick_rate = TickRate::of(&settings);
    let think_period = tick_rate.period(root.get("think_period"), THINK_PERIOD)?;
    Ok((settings.with_think_period_ticks(think_period), tick_rate))
}
