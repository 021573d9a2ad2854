//! The scenarios that come with the engine.

use crate::base::InputError;
use crate::base::spelling::suggestion;

/// A scenario that is embedded in the program.
#[derive(Clone, Copy, Debug)]
pub struct BuiltInScenario {
    name: &'static str,
    summary: &'static str,
    text: &'static str,
}

macro_rules! embed {
    ($($name:literal: $summary:literal,)+) => {
        &[$(Self { name: $name, summary: $summary, text: include_str!(concat!("../../scenarios/", $name, ".toml")) },)+]
    };
}

impl BuiltInScenario {
    /// Every built-in scenario, with the default first.
    pub const ALL: &[Self] = embed! {
        "hare-war": "Two blocks of 5,000 hares charge each other",
        "hare-war-100k": "The same with 100,000",
        "hare-war-1m": "The same with a million",
        "skirmish": "A hundred units in three armies, with notes on each key: a file to start from",
        "volley": "Archers and mortars stand against a charge",
        "giants": "Giants wade through hares, under the fire of towers",
        "forest": "30,000 trees, woodcutters, and a battle through them",
        "mountain-pass": "A few hold a narrow place against many",
        "siege": "A walled town, a gate that gives way, and skills on both sides",
        "pincer": "Equal armies with morale, one of which attacks from two sides",
        "four-armies": "Two alliances march in formation round a marsh",
        "king-of-the-hill": "A hill to hold, kings to guard and reinforcements, in fog",
        "counters": "Spears beat riders, riders beat archers and archers beat spears, at equal cost",
        "air-raid": "Hawks raid a walled camp, past archers, mortars and a herald's aura",
        "pitched-battle": "Regiments of pikes, bows and riders, and a flank charge that decides it",
        "breach": "Rams break into a walled town",
        "melee-10k": "10,000 sturdy units, mixed from the start: the speed workload",
        "square-law": "500 rifles against 300, as a check of Lanchester's square law",
    };

    /// Finds the scenario with this name, in any letter case.
    pub fn named(name: &str) -> Result<Self, InputError> {
        Self::among(Self::ALL, name)
    }

    pub(super) fn among(all: &[Self], name: &str) -> Result<Self, InputError> {
        all.iter().find(|known| known.name.eq_ignore_ascii_case(name)).copied().ok_or_else(|| {
            InputError::new(name, "there is no built-in scenario of this name")
                .with_hint(suggestion(name, all.iter().map(Self::name)))
        })
    }

    /// A scenario that a game brings.
    pub(super) const fn of_game(name: &'static str, text: &'static str) -> Self {
        Self { name, summary: "Comes with this game", text }
    }

    /// The name that commands know it by.
    pub const fn name(&self) -> &'static str {
        self.name
    }

    /// A summary in one line.
    pub const fn summary(&self) -> &'static str {
        self.summary
    }

    /// The scenario's TOML.
    pub const fn text(&self) -> &'static str {
        self.text
    }
}
