//! What each key of a scenario means.

mod actions;
mod armies;
mod capacity;
mod factions;
mod forest;
mod kinds;
mod orders;
mod places;
mod temper;
mod terrain;
mod victories;

#[cfg(feature = "os")]
pub(super) use kinds::KEYS as KIND_KEYS;

use std::sync::Arc;

use leveret_core::{Command, Fixed, Period, Settings, limits};
use toml::Spanned;
use toml::de::DeValue;

use super::decimal::Decimal;
use super::table::{Fault, Name, Table, Value};
use super::{Overrides, Scenario};

/// The newest version of the format, which this release reads along with all before it.
const FORMAT: u32 = 1;
pub(super) const KEYS: &[&str] = &[
    "format",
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
];

pub(super) fn scenario<'a>(
    origin: &str,
    text: &str,
    overrides: &Arc<Overrides>,
    document: &'a Spanned<DeValue<'a>>,
) -> Result<Scenario, Fault> {
    check_format(Value::root("scenario", document))?;
    let root = Value::root("scenario", document).table(KEYS)?;
    let (settings, clock) = settings(&root)?;
    let armies =
        root.read("armies", |list| list.tables(armies::KEYS, limits::ARMIES))?.unwrap_or_default();
    let orders = root
        .read("orders", |list| list.tables(orders::KEYS, limits::COMMANDS))?
        .unwrap_or_default();
    let (factions, settings) = factions::read(&root, &armies, &orders, settings)?;
    let (kinds, kind_labels) = kinds::read(&root, &armies, &orders, clock)?;

    let mut scenario = Scenario {
        origin: origin.into(),
        text: text.into(),
        overrides: Arc::clone(overrides),
        name: root.read("name", Value::text)?.map(String::from),
        capacity: leveret_core::Capacity::new(0),
        settings,
        factions,
        kinds,
        kind_labels,
        armies: Vec::new(),
        army_names: Vec::new(),
        commands: Vec::new(),
        forest: None,
        ground: Default::default(),
        victories: Vec::new(),
        start: None,
    };
    armies::read(&armies, &mut scenario)?;
    let obstacles = terrain::read(&root, &orders, &mut scenario)?;
    orders::read(&orders, &mut scenario)?;
    scenario.victories = victories::read(&root, &scenario)?;
    scenario.capacity = capacity::read(&root, &scenario, obstacles)?;
    if let Some(forest) = root.get("forest") {
        forest::read(forest, clock, &mut scenario)?;
    }
    Ok(scenario)
}

pub(super) fn command<'a>(
    scenario: &Scenario,
    document: &'a Spanned<DeValue<'a>>,
) -> Result<Command, Fault> {
    orders::Reader::new(scenario).command(&Value::root("command", document).table(orders::KEYS)?)
}

/// Comes before all else, since a newer file is likely to have keys that this release lacks.
fn check_format(root: Value<'_>) -> Result<(), Fault> {
    let entries = root.named().unwrap_or_default();
    let Some((_, format)) = entries.iter().find(|(key, _)| key.text.eq_ignore_ascii_case("format"))
    else {
        return Ok(());
    };
    match format.whole(1..=u32::MAX)? {
        ..=FORMAT => Ok(()),
        newer => Err(format
            .fault(format!("is {newer}, and this release reads up to {FORMAT}"))
            .hint("use a newer Leveret".to_owned())),
    }
}

fn settings(root: &Table<'_>) -> Result<(Settings, Clock), Fault> {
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
    let flag = |key: &str, default: bool| root.get(key).map_or(Ok(default), Value::flag);
    settings = settings
        .with_friendly_fire(flag("friendly_fire", false)?)
        .with_annihilation(flag("annihilation", true)?)
        .with_fog(flag("fog", false)?);
    let clock = Clock::of(&settings);
    let think_period = clock.period(root.get("think_period"), Decimal::thousandths(250))?;
    Ok((settings.with_think_period_ticks(think_period), clock))
}

/// Turns a file's seconds into the core's ticks.
#[derive(Clone, Copy)]
struct Clock {
    ticks_per_second: u32,
}

impl Clock {
    const LONGEST_TIME: Decimal = Decimal::whole(1_000_000_000);

    fn of(settings: &Settings) -> Self {
        Self { ticks_per_second: settings.ticks_per_second().into() }
    }

    /// To the nearest tick, halves up.
    fn time(self, value: Value<'_>) -> Result<u64, Fault> {
        Ok(value.number(Decimal::whole(0)..=Self::LONGEST_TIME)?.scaled(self.ticks_per_second, 1)
            as u64)
    }

    /// As [`time`](Self::time), but at least one tick.
    fn period(self, value: Option<Value<'_>>, default: Decimal) -> Result<u16, Fault> {
        let longest = Decimal::whole((u32::from(u16::MAX) / self.ticks_per_second).into());
        let seconds =
            value.map_or(Ok(default), |value| value.number(Decimal::whole(0)..=longest))?;
        Ok(seconds.scaled(self.ticks_per_second, 1).max(1) as u16)
    }

    /// Not rounded to ticks, so that repeats keep their exact long-run rate.
    fn exact_period(self, value: Option<Value<'_>>, default: Decimal) -> Result<Period, Fault> {
        let range = Decimal::thousandths(1)..=Decimal::whole(1_000_000);
        let seconds = value.map_or(Ok(default), |value| value.number(range))?;
        Ok(Period::from_billionths(
            seconds.scaled(Period::TICK.to_billionths() as u32, 1) as u64
                * u64::from(self.ticks_per_second),
        ))
    }

    fn speed_per_tick(self, value: Option<Value<'_>>, default: i128) -> Result<Fixed, Fault> {
        let default = Decimal::whole(default).length_over(self.ticks_per_second);
        value.map_or(Ok(default), |value| {
            value.length_over(limits::SPEED_PER_TICK, self.ticks_per_second)
        })
    }
}

/// Two names that differ only in letter case are more likely a slip than two things.
fn check_distinct<'a>(
    name: &Name<'_>,
    mut earlier: impl Iterator<Item = &'a str>,
) -> Result<(), Fault> {
    let Some(twin) = earlier.find(|other| other.eq_ignore_ascii_case(name.text)) else {
        return Ok(());
    };
    let message = format!("`{}` differs from `{twin}` only in letter case or spaces", name.text);
    Err(Fault::new(name.span.clone(), message)
        .hint("spell it the same way each time, or choose another name".to_owned()))
}
