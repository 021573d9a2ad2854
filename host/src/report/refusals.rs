//! Commands that were refused when their tick came, and where they were given.

use std::fmt;
use std::sync::{Mutex, PoisonError};

use leveret_core::{
    Action, Blow, Brain, Command, FactionId, Game, Issuer, Referee, Refusal, limits,
};

use crate::scenario::Scenario;

/// No more refusals than this are described for one tick, or kept.
pub(super) const MAX_KEPT: usize = 1000;

/// A command that was accepted, and then could not be carried out. It displays as a sentence
/// without its line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RefusedCommand {
    /// The command, with its tick and its issuer.
    pub command: Command,
    /// What stood in the way.
    pub reason: Refusal,
    /// The line of the scenario that gives it, if there is one.
    pub line: Option<usize>,
}

impl RefusedCommand {
    /// A refusal of this command, for this reason.
    #[doc(hidden)]
    pub fn new(command: Command, reason: Refusal, line: Option<usize>) -> Self {
        Self { command, reason, line }
    }

    /// Why it was refused, with the limit to raise if that is known.
    pub fn cause(&self) -> String {
        match (self.reason, self.command.action()) {
            (Refusal::NoRoom, Action::March(_, march)) if march == march.queued() => format!(
                "a formation can have only {} marches ahead of it, or `limits.formations` is used up",
                limits::WAYPOINTS
            ),
            (Refusal::NoRoom, action) if let Some(key) = limit_on(action) => {
                format!("{}; raise `{key}`", self.reason)
            }
            (Refusal::NoSuchUnit, _) => "that unit is dead or gone, or never was".into(),
            (Refusal::QueueFull, _) => format!("{}; raise `limits.commands`", self.reason),
            (reason, _) => reason.to_string(),
        }
    }

    /// The sentence with its line in front, if it has one.
    #[doc(hidden)]
    pub fn with_line(&self) -> String {
        self.line.map_or(self.to_string(), |line| format!("line {line}: {self}"))
    }
}

fn limit_on(action: Action) -> Option<&'static str> {
    match action {
        Action::March(..) | Action::OrderRanks(..) | Action::SetCommander(..) => {
            Some("limits.formations")
        }
        Action::Spawn(_) => Some("limits.units"),
        Action::SetKind(..) => Some("limits.big_units"),
        Action::Build(..) => Some("limits.obstacles"),
        Action::Plant(_) => Some("forest.max_trees"),
        _ => None,
    }
}

impl fmt::Display for RefusedCommand {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_of_rules = self.command.issuer() == Issuer::Rules;
        f.write_str(if is_of_rules { "the rules' command" } else { "the order" })?;
        self.command.tick().iter().try_for_each(|tick| write!(f, " for tick {tick}"))?;
        write!(f, " is refused: {}", self.cause())
    }
}

/// This game plays another for one tick, and notes the commands that are refused.
pub(super) struct Witness<'a> {
    game: &'a dyn Game,
    seen: Mutex<Seen>,
}

#[derive(Default)]
struct Seen {
    /// The last command came from this issuer, who had given this many before it in the tick.
    last: Option<(Issuer, usize)>,
    /// Each refusal has that count too, which tells commands apart that are otherwise equal.
    refused: Vec<(RefusedCommand, usize)>,
    count: u64,
}

impl<'a> Witness<'a> {
    pub(super) fn new(game: &'a dyn Game) -> Self {
        Self { game, seen: Mutex::default() }
    }

    /// Returns the tick's first refusals with their lines, and how many it had in all.
    pub(super) fn finish(self, scenario: &Scenario) -> (Vec<RefusedCommand>, u64) {
        let Seen { refused, count, .. } =
            self.seen.into_inner().unwrap_or_else(PoisonError::into_inner);
        let Some(tick) = refused.first().map(|(first, _)| first.command.tick()) else {
            return (Vec::new(), 0);
        };
        // A scenario's commands are in order of tick, and each issuer's come before any later ones.
        let listed = scenario.setup().commands();
        let start = listed.partition_point(|command| command.tick() < tick);
        let end = listed.partition_point(|command| command.tick() <= tick);
        let located = refused.into_iter().map(|(refused, turn)| {
            let issuer = refused.command.issuer();
            let index = (start..end).filter(|&index| listed[index].issuer() == issuer).nth(turn);
            let index = index.filter(|&index| listed[index] == refused.command);
            RefusedCommand { line: index.and_then(|index| scenario.command_line(index)), ..refused }
        });
        (located.collect(), count)
    }
}

#[deny(clippy::missing_trait_methods, reason = "it must pass every call on to the game")]
impl Game for Witness<'_> {
    fn game_name(&self) -> &str {
        self.game.game_name()
    }

    fn brain(&self, name: &str) -> Option<&dyn Brain> {
        self.game.brain(name)
    }

    fn rules(&self, referee: &mut Referee<'_>) {
        self.game.rules(referee);
    }

    fn has_rules(&self) -> bool {
        self.game.has_rules()
    }

    fn before_blow(&self, blow: &mut Blow<'_>) {
        self.game.before_blow(blow);
    }

    fn sees_blows(&self) -> bool {
        self.game.sees_blows()
    }

    fn published<'a>(&self, faction: FactionId, rules_memory: &'a [u32]) -> &'a [u32] {
        self.game.published(faction, rules_memory)
    }

    fn observe_command(&self, command: &Command, outcome: Result<(), Refusal>) {
        self.game.observe_command(command, outcome);
        let mut seen = self.seen.lock().unwrap_or_else(PoisonError::into_inner);
        let turn = match seen.last {
            Some((issuer, turn)) if issuer == command.issuer() => turn + 1,
            _ => 0,
        };
        seen.last = Some((command.issuer(), turn));
        if let Err(reason) = outcome {
            seen.count += 1;
            if seen.refused.len() < MAX_KEPT {
                seen.refused.push((RefusedCommand::new(*command, reason, None), turn));
            }
        }
    }
}
