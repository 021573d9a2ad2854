//! `[[orders]]` and single commands: when, from whom and to whom. Also the `order` of an army.

use std::collections::BTreeMap;

use leveret_core::{
    Army, ArmyId, Command, FactionId, Fixed, Issuer, Order, Selection, UnitId, limits,
};

use super::{Clock, actions, factions, places};
use crate::scenario::Scenario;
use crate::scenario::table::{Fault, Table, Value};

pub(super) const KEYS: &[&str] = &[
    "time",
    "tick",
    "player",
    "army",
    "faction",
    "within",
    "unit",
    "order",
    "target",
    "enemy",
    "at",
    "angle",
    "columns",
    "spacing",
    "spawn",
    "plant",
    "fell",
    "revive",
    "growth",
    "grow_period",
    "formation",
    "queue",
    "build",
    "demolish",
    "open",
    "close",
    "amount",
    "kind",
    "to",
    "signal",
];
/// The keys that any command may have.
pub(super) const TURN_KEYS: &[&str] = &["time", "tick", "player"];
pub(super) const SELECTION_KEYS: &[&str] = &["army", "faction", "within", "unit"];

/// A table's `order` for units of `faction`, narrowed by its `target`.
pub(super) fn order(
    table: &Table<'_>,
    faction: Option<FactionId>,
    scenario: &Scenario,
) -> Result<Option<Order>, Fault> {
    let choices = [
        Order::Wait,
        Order::Hold,
        Order::Guard,
        Order::Charge,
        Order::LineUp,
        Order::Move,
        Order::Advance,
    ]
    .map(|order| (order.name(), order));
    let order = table.read("order", |value| value.keyword(&choices))?;
    let Some(target) = table.get("target") else { return Ok(order) };
    if order != Some(Order::Charge) {
        return Err(target.fault("only goes with order = \"charge\""));
    }
    let prey = factions::named(target, scenario)?;
    if let Some(faction) =
        faction.filter(|&faction| !scenario.settings.enemies_of(faction).contains(prey))
    {
        return Err(
            target.fault(format!("must be an enemy of `{}`", scenario.faction_name(faction)))
        );
    }
    Ok(Some(Order::ChargeAt(prey)))
}

/// The units that an order is for, as they are at the start, if that is known.
#[derive(Clone, Copy, Default)]
pub(super) struct Strength {
    pub faction: Option<FactionId>,
    pub count: u32,
    pub widest: Fixed,
}

impl Strength {
    fn with(self, army: &Army, scenario: &Scenario) -> Self {
        Self {
            faction: Some(army.faction()),
            count: self.count + army.count(),
            widest: self.widest.max(scenario.kinds[army.kind().index()].radius()),
        }
    }
}

pub(super) fn read(tables: &[Table<'_>], scenario: &mut Scenario) -> Result<(), Fault> {
    let (reader, mut commands) = (Reader::new(scenario), scenario.commands.clone());
    for table in tables {
        if table.get("tick").is_none() {
            table.require("time", "a line such as time = 5.0, in seconds")?;
        }
        if commands.len() == limits::COMMANDS as usize {
            return Err(table.fault(format!("is past the limit of {} orders", limits::COMMANDS)));
        }
        commands.push(reader.command(table)?);
    }
    // The queue takes them fastest in order. The sort is stable, so ties keep the file's order.
    commands.sort_by_key(Command::tick);
    scenario.commands = commands;
    Ok(())
}

/// A scenario, with what is looked up for every command.
pub(super) struct Reader<'a> {
    pub scenario: &'a Scenario,
    armies: BTreeMap<&'a str, ArmyId>,
    by_faction: [Strength; limits::FACTIONS],
}

impl<'a> Reader<'a> {
    pub(super) fn new(scenario: &'a Scenario) -> Self {
        let mut reader = Self { scenario, armies: BTreeMap::new(), by_faction: Default::default() };
        for (id, army) in (0..=u16::MAX).map(ArmyId::new).zip(&scenario.armies) {
            let strength = &mut reader.by_faction[army.faction().index()];
            *strength = strength.with(army, scenario);
            reader.armies.extend(scenario.army_name(id).map(|name| (name, id)));
        }
        reader
    }

    pub(super) fn command(&self, table: &Table<'_>) -> Result<Command, Fault> {
        let mut command = Command::new(actions::read(table, self)?);
        if let Some(time) = table.get("time") {
            table.forbid(&["tick"], "and `time` cannot both say when")?;
            command = command.with_tick(Clock::of(&self.scenario.settings).time(time)?);
        } else if let Some(tick) = table.get("tick") {
            command = command.with_tick(tick.whole(0..=u64::MAX - 1)?);
        }
        let player = table.read("player", |name| factions::named(name, self.scenario))?;
        Ok(player.map_or(command, |faction| command.with_issuer(Issuer::Player(faction))))
    }

    pub(super) fn army(&self, value: Value<'_>) -> Result<ArmyId, Fault> {
        let name = value.name()?;
        self.armies
            .get(name.text)
            .copied()
            .ok_or_else(|| name.unknown("army", self.armies.keys().copied()))
    }

    pub(super) fn selection(&self, table: &Table<'_>) -> Result<(Selection, Strength), Fault> {
        if let Some(army) = table.read("army", |army| self.army(army))? {
            table.forbid(
                &["faction", "within", "unit"],
                "and `army` cannot both say who gets the order",
            )?;
            return Ok((
                army.into(),
                Strength::default().with(&self.scenario.armies[army.index()], self.scenario),
            ));
        }
        if let Some(unit) = table.read("unit", unit)? {
            table
                .forbid(&["faction", "within"], "and `unit` cannot both say who gets the order")?;
            return Ok((unit.into(), Strength::default()));
        }
        let named = table
            .get("faction")
            .ok_or_else(|| table.fault("needs `army` or `faction`, to say who gets it"))?;
        let faction = factions::named(named, self.scenario)?;
        Ok(match table.read("within", |area| places::rect(area, self.scenario.settings.map()))? {
            Some(area) => (
                Selection::Within(faction, area),
                Strength { faction: Some(faction), ..Strength::default() },
            ),
            None => (
                faction.into(),
                Strength { faction: Some(faction), ..self.by_faction[faction.index()] },
            ),
        })
    }
}

pub(super) fn unit(value: Value<'_>) -> Result<UnitId, Fault> {
    value.whole(0..=u64::MAX - 1).map(UnitId::from_bits)
}
