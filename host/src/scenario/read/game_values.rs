//! `[game]`, and each kind's `game`: tables of the user's own.

use leveret_core::{Amount, GameValue, KindId, limits};

use crate::scenario::decimal::Decimal;
use crate::scenario::definition::{GameEntry, Scenario};
use crate::scenario::fault::Fault;
use crate::scenario::table::{Table, Value};

/// A number of the game's own is at most this far from zero, so that its steps fit in 64 bits.
const LARGEST: i128 = 900_000_000_000_000;

/// Adds the values of a table's `game` to the scenario. Numbers and flags go to its world too.
pub(super) fn read(
    table: &Table<'_>,
    kind: Option<KindId>,
    scenario: &mut Scenario,
) -> Result<(), Fault> {
    let first = scenario.game_entries.len();
    for layer in table.layers("game") {
        let example = || layer.fault("must be a table, such as game = { cost = 60 }");
        for (name, value) in layer.named().map_err(|_| example())? {
            // A kind's own entry replaces all of one that it inherits.
            let is_under = |key: &str| {
                key.strip_prefix(name.text)
                    .is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
            };
            scenario.game_entries.retain(|held| held.kind != kind || !is_under(&held.key));
            flatten(value, name.text.into(), kind, &mut scenario.game_entries)?;
        }
    }
    let game_values = scenario.game_entries[first..].iter().filter_map(|held| {
        let value = GameValue::from_steps(&held.key, steps(&held.text)?);
        Some(kind.map_or(value, |kind| value.of(kind)))
    });
    scenario.game_values.extend(game_values);
    Ok(())
}

/// Lists each plain value under its dotted key. The parser has limited the depth of this recursion.
fn flatten(
    value: Value<'_>,
    key: String,
    kind: Option<KindId>,
    values: &mut Vec<GameEntry>,
) -> Result<(), Fault> {
    if let Some(text) = value.plain_text() {
        if values.len() == limits::GAME_VALUES as usize {
            return Err(value.fault(format!(
                "is past the limit of {} values in all `game` tables",
                limits::GAME_VALUES
            )));
        } else if value.text().is_err() && value.flag().is_err() {
            value.number(Decimal::whole(-LARGEST)..=Decimal::whole(LARGEST))?;
        }
        values.push(GameEntry { kind, key, text });
    } else if let Ok(items) = value.list() {
        for (index, item) in items.into_iter().enumerate() {
            flatten(item, format!("{key}.{index}"), kind, values)?;
        }
    } else if value.is_table() {
        for (name, item) in value.named()? {
            flatten(item, format!("{key}.{}", name.text), kind, values)?;
        }
    } else {
        return Err(value.fault("must be a finite number, true or false, text, a list or a table"));
    }
    Ok(())
}

/// The ten-thousandths in a number or a flag. An override gives those as text.
fn steps(text: &str) -> Option<i64> {
    let number = match text {
        "true" => Decimal::whole(1),
        "false" => Decimal::whole(0),
        _ => Decimal::parse(text)?,
    };
    let is_in_range = (Decimal::whole(-LARGEST)..=Decimal::whole(LARGEST)).contains(&number);
    is_in_range.then(|| number.scaled(Amount::ONE.to_steps() as u32, 1) as i64)
}
