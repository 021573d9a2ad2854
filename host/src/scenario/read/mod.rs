//! What each key of a scenario means.

mod actions;
mod armies;
mod capacity;
mod extras;
mod factions;
mod forest;
mod kinds;
mod modifiers;
mod names;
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
    kinds::keys as kind_keys, modifiers::aura_keys, traits::BLOCK_TYPES,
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
use super::table::{Table, Value};
use leveret_core::{LATEST_RULES_VERSION, RULES_VERSION};
use tick_rate::TickRate;

/// This release reads this version of the format, and every earlier one.
const FORMAT: u32 = 1;
pub(super) const KEYS: &[&str] = &[
    "format",
    "rules_version",
    "name",
    "seed",
    "ticks_per_second",
    "think_period",
    "map",
    "limits",
    "factions",
    "kinds",
    "armies",
    "orders",
    "friendly_fire",
    "forest",
    "morale",
    "walls",
    "slow_ground",
    "terrain",
    "victory",
    "annihilation",
    "fog",
    "min_damage",
    "game",
    "needs_game",
];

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
    if let Some(value) = root.get("min_damage").or(root.get("game"))
        && settings.rules_version() < 2
    {
        return Err(traits::needs_rules(value, 2));
    }
    let armies =
        root.read("armies", |list| list.tables(armies::KEYS, limits::ARMIES))?.unwrap_or_default();
    let orders = root
        .read("orders", |list| list.tables(&actions::KEYS, limits::COMMANDS))?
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
        game_values: Vec::new(),
        extras: Vec::new(),
        armies: Vec::new(),
        army_names: Vec::new(),
        commands: Vec::new(),
        command_lines: Vec::new(),
        forest: None,
        terrain: Default::default(),
        victories: Vec::new(),
        saved: None,
        verdict: Vec::new(),
        names_its_rules: rules_version.is_some(),
    };
    extras::read(&root, None, &mut scenario)?;
    kinds::read(&root, &armies, &orders, &mut scenario)?;
    let mut commands = armies::read(&armies, &mut scenario)?;
    commands.extend(factions::commanders(&root, &scenario)?);
    let obstacles = terrain::read(&root, &orders, &mut scenario)?;
    orders::read(&orders, commands, &mut scenario)?;
    scenario.victories = victories::read(&root, &scenario)?;
    scenario.capacity = capacity::read(&root, &scenario, obstacles)?;
    if let Some(forest) = root.get("forest") {
        forest::read(forest, tick_rate, &mut scenario)?;
    }
    Ok(scenario)
}

pub(super) fn command<'a>(
    scenario: &Scenario,
    document: &'a Spanned<DeValue<'a>>,
) -> Result<Command, Fault> {
    let table = Value::root("command", document).table(&actions::KEYS)?;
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
    let map = root
        .require("map", "a [map] table, with a `width` and a `height`")?
        .table(&["width", "height"])?;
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
    let think_period = tick_rate.period(root.get("think_period"), Decimal::thousandths(250))?;
    Ok((settings.with_think_period_ticks(think_period), tick_rate))
}
