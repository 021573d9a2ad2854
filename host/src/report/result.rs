//! The result of a battle, in the shape that every frontend gives it.

use leveret_core::{Storage, World};
use serde::Serialize;

use crate::base::text::printable_json;
use crate::scenario::Scenario;

/// Where a battle stands. Its fields are those of `leveret run --json`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// The seed.
    pub seed: u64,
    /// How many ticks are complete.
    pub ticks: u64,
    /// The state's hash, as 16 hexadecimal digits.
    pub hash: String,
    /// Whether the battle is over.
    pub decided: bool,
    /// The first of the winners. `None` while undecided, and for a draw.
    pub winner: Option<String>,
    /// Every winning faction.
    pub winners: Vec<String>,
    /// Every faction, in order of first mention.
    pub factions: Vec<FactionReport>,
    /// The shots of the whole battle.
    pub shots: ShotReport,
    /// The forest.
    pub trees: TreeReport,
    /// The version of the rules.
    pub rules_version: u32,
    /// If the battle has run on since it was decided, this is how it stood at the deciding tick.
    /// Only a [`BattleLog`](super::BattleLog) knows that.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub verdict: Option<Box<Report>>,
}

/// How one faction has fared.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FactionReport {
    /// The faction's name.
    pub name: String,
    /// The number of its living units.
    pub alive: u32,
    /// The number of its units that were killed.
    pub dead: u64,
    /// The number of its units that left the map in a rout.
    pub fled: u64,
}

/// The count of shots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct ShotReport {
    /// Shots that flew.
    pub fired: u64,
    /// Shots that the pool had no room for.
    pub refused: u64,
}

/// The count of trees.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct TreeReport {
    /// Standing trees.
    pub alive: u32,
    /// Stumps that the world still keeps.
    pub stumps: u32,
}

impl Report {
    /// The report on `world`, with the names of the scenario that it was built from.
    pub fn new(scenario: &Scenario, world: &World<impl Storage>) -> Self {
        let outcome = world.outcome();
        let units = world.units();
        let name = |faction| scenario.faction_name(faction).to_owned();
        let winners: Vec<_> =
            outcome.iter().flat_map(|outcome| outcome.winners().iter()).map(name).collect();
        let faction = |faction| FactionReport {
            name: name(faction),
            alive: units.alive(faction),
            dead: units.dead(faction),
            fled: units.fled(faction),
        };
        Self {
            seed: world.settings().seed(),
            rules_version: world.settings().rules_version(),
            verdict: None,
            ticks: world.tick(),
            hash: format!("{:016x}", world.hash()),
            decided: outcome.is_some(),
            winner: winners.first().cloned(),
            winners,
            factions: world.settings().factions().iter().map(faction).collect(),
            shots: ShotReport { fired: world.shots().fired(), refused: world.shots().refused() },
            trees: TreeReport { alive: world.forest().standing(), stumps: world.forest().stumps() },
        }
    }

    /// What changes in a battle's report, as the numbers that a save keeps. The formats page
    /// of the manual lists them.
    pub(super) fn to_numbers(&self) -> Vec<u64> {
        let hash = u64::from_str_radix(&self.hash, 16).unwrap_or_default();
        let ShotReport { fired, refused } = self.shots;
        let TreeReport { alive, stumps } = self.trees;
        let mut numbers = vec![self.ticks, hash, fired, refused, alive.into(), stumps.into()];
        for FactionReport { name, alive, dead, fled } in &self.factions {
            let has_won = self.winners.contains(name);
            numbers.extend_from_slice(&[has_won.into(), u64::from(*alive), *dead, *fled]);
        }
        numbers
    }

    /// The same battle's report at the tick that these numbers are from.
    pub(super) fn with_numbers(mut self, numbers: &[u64]) -> Option<Self> {
        let (&[ticks, hash, fired, refused, trees, stumps], rest) = numbers.split_first_chunk()?;
        let of_factions = rest.as_chunks().0.get(..self.factions.len())?;
        self.winners.clear();
        for (faction, &[has_won, alive, dead, fled]) in self.factions.iter_mut().zip(of_factions) {
            faction.alive = alive as u32;
            faction.dead = dead;
            faction.fled = fled;
            self.winners.extend((has_won != 0).then(|| faction.name.clone()));
        }
        Some(Self {
            ticks,
            hash: format!("{hash:016x}"),
            winner: self.winners.first().cloned(),
            shots: ShotReport { fired, refused },
            trees: TreeReport { alive: trees as u32, stumps: stumps as u32 },
            ..self
        })
    }

    /// One line of JSON, safe to print to a terminal.
    pub fn to_json(&self) -> String {
        printable_json(&serde_json::to_string(self).expect("a report has only strings and numbers"))
    }
}
