//! Reads `[[victory]]`.

use leveret_core::{Goal, Victory, limits};

use super::selection::Lookup;
use super::tick_rate::TickRate;
use super::{names, places};
use crate::scenario::definition::Scenario;
use crate::scenario::fault::Fault;
use crate::scenario::schema::{Schema, keys};
use crate::scenario::table::{Table, Value};

keys! {
    KEYS, table_schema;

    /// An army to destroy. Its enemies win once it has had units, and has none left on the map or due to arrive.
    "kill": Schema::name_of("Army"),
    /// An area to hold. A faction wins when it or an ally has had a unit there, with no enemy there, for `time` without
    /// a break.
    "hold": places::rect_schema(),
    /// With `hold`: the seconds for which the area must be held.
    "time": TickRate::time_schema(),
    /// The battle ends after this many seconds. It is a draw, unless `winner` is given.
    "time_limit": TickRate::time_schema(),
    /// The only faction that can win in this way, with its allies.
    "winner": Schema::name_of("Faction"),
}

pub(super) fn schema() -> Schema {
    table_schema().needing_any(&["kill", "hold", "time_limit"])
}

pub(super) fn read(root: &Table<'_>, scenario: &Scenario) -> Result<Vec<Victory>, Fault> {
    let Some(list) = root.get("victory") else { return Ok(Vec::new()) };
    let lookup = Lookup::new(scenario);
    list.tables(KEYS, limits::VICTORIES)?.iter().map(|table| victory(table, &lookup)).collect()
}

fn victory(table: &Table<'_>, lookup: &Lookup<'_>) -> Result<Victory, Fault> {
    let scenario = lookup.scenario;
    let because = "belongs in a [[victory]] of its own";
    let ticks =
        |time: Value<'_>| TickRate::of(&scenario.settings).time(time).map(|ticks| ticks.max(1));
    let goal = if let Some(army) = table.get("kill") {
        table.allow_only(&[&["kill", "winner"]], because)?;
        Goal::Kill(lookup.army(army)?)
    } else if let Some(area) = table.get("hold") {
        table.forbid(&["time_limit"], because)?;
        let time = table
            .require("time", "a line such as time = 30, the seconds for which it must be held")?;
        Goal::Hold(
            places::rect(area, scenario.settings.map())?,
            ticks(time)?.try_into().map_err(|_| time.fault("is too long to hold an area for"))?,
        )
    } else if let Some(time) = table.get("time_limit") {
        table.forbid(&["time"], "only goes with `hold`")?;
        Goal::TimeLimit(ticks(time)?)
    } else {
        return Err(table.fault("needs `kill`, `hold` or `time_limit`"));
    };
    let winner = table.read("winner", |name| names::faction(name, scenario))?;
    Ok(winner.into_iter().fold(Victory::new(goal), Victory::with_winner))
}
