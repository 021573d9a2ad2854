//! Reads `[factions.NAME]`, and the factions that armies create by naming them.

use leveret_core::{Action, Command, FactionId, Settings, limits};

use super::names::check_distinct;
use super::traits::needs_rules;
use crate::scenario::definition::{Faction, Scenario};
use crate::scenario::fault::Fault;
use crate::scenario::schema::{Schema, keys};
use crate::scenario::table::{Name, Table, Value};

const COMMANDERS: [(&str, bool); 2] = [("computer", true), ("none", false)];

keys! {
    KEYS, pub(super) schema;

    /// Red, green and blue in hexadecimal, such as "#3b6fd4" or "#36d".
    "colour": Schema::text().matching("^#?([0-9a-fA-F]{3}){1,2}$"),
    /// The factions that this faction does not fight. An alliance is mutual, and does not extend to an ally's allies.
    "allies": Schema::list(Schema::name_of("Faction")),
    /// With "computer", the built-in AI commander gives this faction's orders.
    "commander": Schema::word(COMMANDERS.map(|(word, _)| word)).by_default("none").since(2),
}

/// The commands that appoint commanders, each with its offset in the text.
pub(super) fn commanders(
    root: &Table<'_>,
    scenario: &Scenario,
) -> Result<Vec<(Command, usize)>, Fault> {
    let mut commands = Vec::new();
    for (name, value) in root.read("factions", Value::named)?.unwrap_or_default() {
        let table = value.table(KEYS)?;
        let Some(commander) = table.get("commander") else { continue };
        if scenario.settings.rules_version() < 2 {
            return Err(needs_rules(commander, 2));
        }
        if commander.keyword(&COMMANDERS)?
            && let Some(faction) = scenario.faction(name.text)
        {
            let command = Command::new(Action::SetCommander(faction, true));
            commands.push((command.with_tick(0), table.offset()));
        }
    }
    Ok(commands)
}

/// Returns the factions in order of first mention, and the settings with their alliances.
pub(super) fn read(
    root: &Table<'_>,
    armies: &[Table<'_>],
    orders: &[Table<'_>],
    settings: Settings,
) -> Result<(Vec<Faction>, Settings), Fault> {
    let mut declared = Vec::new();
    for (name, value) in root.read("factions", Value::named)?.unwrap_or_default() {
        let table = value.table(KEYS)?;
        let allies = table.read("allies", Value::list)?.unwrap_or_default();
        let allies = allies.into_iter().map(Value::name).collect::<Result<Vec<_>, _>>()?;
        declared.push((name, table.read("colour", colour)?, allies));
    }

    let mut creating: Vec<Name<'_>> = declared.iter().map(|(name, ..)| name.clone()).collect();
    for army in armies {
        creating.push(army.require("faction", "a line such as faction = \"blue\"")?.name()?);
    }
    creating.sort_by_key(|name| name.span.start);
    let mut names = distinct(creating)?;

    let referring = armies
        .iter()
        .chain(orders)
        .flat_map(|table| [table.get("target"), table.get("faction")])
        .flatten();
    let referring = referring.map(Value::name).collect::<Result<Vec<_>, _>>()?;
    for mention in referring.iter().chain(declared.iter().flat_map(|(.., allies)| allies)) {
        let known = names.iter().position(|name| name.text == mention.text);
        let index =
            known.ok_or_else(|| mention.unknown("faction", names.iter().map(|name| name.text)))?;
        names[index].span.start = names[index].span.start.min(mention.span.start);
    }
    names.sort_by_key(|name| name.span.start);

    let id = |wanted: &Name<'_>| {
        FactionId::new(names.iter().take_while(|name| name.text != wanted.text).count() as u8)
    };
    let mut factions: Vec<_> =
        names.iter().map(|name| Faction { name: name.text.into(), colour: None }).collect();
    let mut settings = settings.with_factions(names.len() as u8);
    for (name, colour, allies) in &declared {
        factions[id(name).index()].colour = *colour;
        settings = allies
            .iter()
            .fold(settings, |settings, ally| settings.with_alliance(id(name), id(ally)));
    }
    Ok((factions, settings))
}

fn distinct(mentions: Vec<Name<'_>>) -> Result<Vec<Name<'_>>, Fault> {
    let mut names: Vec<Name<'_>> = Vec::new();
    for mention in mentions {
        if names.iter().all(|name| name.text != mention.text) {
            check_distinct(&mention, names.iter().map(|name| name.text))?;
            if names.len() == limits::FACTIONS {
                return Err(Fault::new(
                    mention.span,
                    format!("a battle may have at most {} factions", limits::FACTIONS),
                ));
            }
            names.push(mention);
        }
    }
    Ok(names)
}

fn colour(value: Value<'_>) -> Result<[u8; 3], Fault> {
    let text = value.text()?.trim();
    let digits: Option<Vec<u8>> = text
        .strip_prefix('#')
        .unwrap_or(text)
        .chars()
        .map(|digit| Some(digit.to_digit(16)? as u8))
        .collect();
    match digits.as_deref() {
        Some(&[r, g, b]) => Ok([r, g, b].map(|digit| digit * 17)),
        Some(&[r, rr, g, gg, b, bb]) => Ok([r << 4 | rr, g << 4 | gg, b << 4 | bb]),
        _ => Err(value.fault("must be red, green and blue in hexadecimal, such as \"#3b6fd4\"")),
    }
}
