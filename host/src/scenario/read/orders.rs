//! Reads `[[orders]]` and single commands: when each takes effect, and who gives it.

use leveret_core::{Command, Issuer, limits};

use super::selection::Lookup;
use super::tick_rate::TickRate;
use super::{actions, names};
use crate::scenario::definition::Scenario;
use crate::scenario::fault::Fault;
use crate::scenario::table::Table;

/// Gives the scenario its orders, after the `commands` that its armies and factions need.
pub(super) fn read(
    tables: &[Table<'_>],
    mut commands: Vec<(Command, usize)>,
    scenario: &mut Scenario,
) -> Result<(), Fault> {
    let lookup = Lookup::new(scenario);

    for table in tables {
        if table.get("tick").is_none() {
            table.require("time", "a line such as time = 5.0, in seconds")?;
        }
        if commands.len() == limits::COMMANDS as usize {
            return Err(table.fault(format!("is past the limit of {} orders", limits::COMMANDS)));
        }
        commands.push((command(table, &lookup)?, table.offset()));
    }
    // The queue is fastest to fill in order of tick. The sort is stable, so ties keep the file's
    // order.
    commands.sort_by_key(|(command, _)| command.tick());
    let text = &scenario.text;
    let line_ends: Vec<_> = text.match_indices('\n').map(|(offset, _)| offset).collect();
    // An override's offset is past the end of the text.
    let line_of = |offset: usize| {
        (offset < text.len()).then(|| 1 + line_ends.partition_point(|&end| end < offset))
    };
    scenario.command_lines = commands.iter().map(|&(_, offset)| line_of(offset)).collect();
    scenario.commands = commands.into_iter().map(|(command, _)| command).collect();
    Ok(())
}

pub(super) fn command(table: &Table<'_>, lookup: &Lookup<'_>) -> Result<Command, Fault> {
    let mut command = Command::new(actions::read(table, lookup)?);
    if let Some(time) = table.get("time") {
        table.forbid(&["tick"], "and `time` cannot both say when")?;
        command = command.with_tick(TickRate::of(&lookup.scenario.settings).time(time)?);
    } else if let Some(tick) = table.get("tick") {
        command = command.with_tick(tick.whole(0..=u64::MAX - 1)?);
    }
    let player = table.read("player", |name| names::faction(name, lookup.scenario))?;
    Ok(player.map_or(command, |faction| command.with_issuer(Issuer::Player(faction))))
}
