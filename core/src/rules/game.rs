//! Where a user's own brains and rules plug in.

use super::blow::Blow;
use super::brains::Brain;
use super::commands;
use crate::base::random::{Dice, Purpose};
use crate::model::commands::{Command, Issuer};
use crate::model::game_values::GameValues;
use crate::model::ids::{FactionId, FactionSet};
use crate::model::refusal::Refusal;
use crate::model::settings::Settings;
use crate::model::victories::Hill;
use crate::state::block::WorldMut;
use crate::state::commands::{CommandBatch, CommandQueue};
use crate::state::events::Events;
use crate::state::forest::Forest;
use crate::state::progress::Progress;
use crate::state::shots::Shots;
use crate::state::terrain::{Terrain, TerrainBlock};
use crate::state::units::Units;
use crate::state::victories::VictoryProgress;

/// Your game's brains and rules. It is an argument of each tick, not a part of the world.
///
/// Keep what must last from tick to tick in the memory that brains and rules are handed. That is
/// in the world's block, so it is hashed and copied with the rest.
pub trait Game: Sync {
    /// The name that a scenario's `needs_game` gives. Lockstep peers must have the same, so add a
    /// version to it when you change the game's outcomes.
    fn game_name(&self) -> &str {
        ""
    }

    /// The brain that kinds call by this name. The [built-in](crate::BUILT_IN_BRAINS) names are
    /// never asked for.
    fn brain(&self, _name: &str) -> Option<&dyn Brain> {
        None
    }

    /// Runs at the end of every tick, to read its events, issue commands and declare a winner.
    fn rules(&self, _referee: &mut Referee<'_>) {}

    /// Whether it has [`rules`](Self::rules). A game of brains alone can say no, and a scenario's
    /// world then keeps no room for the rules' commands.
    fn has_rules(&self) -> bool {
        true
    }

    /// Sees each hit of a blow, a shot or a blast before it lands, and may change its damage. It needs
    /// version 2 of the rules. A hit that misses, that is blocked or that cannot hurt its victim is not shown.
    ///
    /// ```
    /// use leveret_core::*;
    ///
    /// struct Backstabs;
    ///
    /// impl Game for Backstabs {
    ///     fn before_blow(&self, blow: &mut Blow<'_>) {
    ///         let Some(direction) = blow.direction() else { return };
    ///         let from_ahead = (direction - blow.victim().facing).to_degrees();
    ///         if (135..=225).contains(&from_ahead.to_num::<i32>()) {
    ///             blow.set_damage(blow.damage() + blow.damage());
    ///         }
    ///     }
    /// }
    /// ```
    fn before_blow(&self, _blow: &mut Blow<'_>) {}

    /// Whether [`before_blow`](Self::before_blow) is called. Unless it is set, that is so for a game
    /// that [has rules](Self::has_rules). A game with no such hook can say no, and save a call for each hit.
    fn sees_blows(&self) -> bool {
        self.has_rules()
    }

    /// The part of the [rules' memory](Referee::memory) that a faction's player may see, such as its gold.
    /// A server sends it to that seat and to no other, up to [`PUBLISHED_WORDS`](crate::limits::PUBLISHED_WORDS) words.
    fn published<'a>(&self, _faction: FactionId, _rules_memory: &'a [u32]) -> &'a [u32] {
        &[]
    }

    /// The world calls this for each command that it carries out or refuses, however full the list
    /// of events is. It is for logs, and the battle must not depend on it.
    fn observe_command(&self, _command: &Command, _outcome: Result<(), Refusal>) {}
}

/// The game with no rules, and only the built-in brains.
#[derive(Clone, Copy, Debug, Default)]
pub struct BuiltIn;

impl Game for BuiltIn {
    fn has_rules(&self) -> bool {
        false
    }
}

#[deny(clippy::missing_trait_methods, reason = "it must pass every call on to the game")]
impl Game for &dyn Game {
    fn game_name(&self) -> &str {
        (**self).game_name()
    }

    fn brain(&self, name: &str) -> Option<&dyn Brain> {
        (**self).brain(name)
    }

    fn rules(&self, referee: &mut Referee<'_>) {
        (**self).rules(referee);
    }

    fn has_rules(&self) -> bool {
        (**self).has_rules()
    }

    fn before_blow(&self, blow: &mut Blow<'_>) {
        (**self).before_blow(blow);
    }

    fn sees_blows(&self) -> bool {
        (**self).sees_blows()
    }

    fn published<'a>(&self, faction: FactionId, rules_memory: &'a [u32]) -> &'a [u32] {
        (**self).published(faction, rules_memory)
    }

    fn observe_command(&self, command: &Command, outcome: Result<(), Refusal>) {
        (**self).observe_command(command, outcome);
    }
}

/// What a game's [rules](Game::rules) can see and do.
pub struct Referee<'a> {
    units: Units<'a>,
    shots: Shots<'a>,
    forest: Forest<'a>,
    terrain: TerrainBlock<&'a [u64]>,
    events: Events<'a>,
    victories: &'a [VictoryProgress],
    progress: &'a mut Progress,
    memory: &'a mut [u32],
    game_values: GameValues<'a>,
    queue: CommandBatch<'a>,
}

impl<'a> Referee<'a> {
    pub(super) fn new(world: &'a mut WorldMut<'_>, queue: &'a mut CommandQueue<'_>) -> Self {
        Self {
            units: world.units.shared(),
            shots: world.shots.shared(),
            forest: world.forest.shared(world.progress.tick),
            terrain: world.terrain.shared(),
            events: Events::new(world.log.entries, *world.log.counts),
            victories: &world.victories[..world.progress.victories.into()],
            progress: world.progress,
            memory: world.rules_memory,
            game_values: GameValues::new(world.game_values),
            queue: CommandBatch::new(queue),
        }
    }

    /// How many ticks are complete, this one included.
    pub fn tick(&self) -> u64 {
        self.progress.tick
    }

    /// The battle's settings.
    pub fn settings(&self) -> &'a Settings {
        self.units.settings
    }

    /// The living units.
    pub fn units(&self) -> Units<'a> {
        self.units
    }

    /// The shots in flight.
    pub fn shots(&self) -> Shots<'a> {
        self.shots.clone()
    }

    /// The trees and stumps.
    pub fn forest(&self) -> Forest<'a> {
        self.forest
    }

    /// The walls, gates and slow ground.
    pub fn terrain(&self) -> Terrain<'a> {
        self.terrain.read()
    }

    /// The areas that can be held for a victory, as they were judged after the last tick.
    pub fn hills(&self) -> impl Iterator<Item = Hill> + use<'a> {
        self.victories.iter().filter_map(|progress| progress.hill(FactionSet::ALL))
    }

    /// The winners, if these rules or a victory have decided the battle.
    pub fn verdict(&self) -> Option<FactionSet> {
        self.progress.verdict
    }

    /// The factions that the built-in commander leads. The rules may have to do their buying, for one.
    pub fn commanded(&self) -> FactionSet {
        self.progress.commanded
    }

    /// What happened in this tick.
    pub fn events(&self) -> Events<'a> {
        self.events.clone()
    }

    /// The rules' own memory. It starts as zeros, and has
    /// [`Capacity::with_rules_words`](crate::Capacity::with_rules_words) words.
    pub fn memory(&mut self) -> &mut [u32] {
        self.memory
    }

    /// The game's own numbers, such as a scenario's `[game]` table gives.
    pub fn game_values(&self) -> GameValues<'a> {
        self.game_values
    }

    /// A generator for this tick. Each call starts it afresh, so keep it for a second draw.
    pub fn dice(&self) -> Dice {
        Dice::keyed(self.settings().seed, self.tick(), Purpose::Rules)
    }

    /// Queues a command, as [`Issuer::Rules`], for the next tick or a later one.
    pub fn submit(&mut self, command: impl Into<Command>) -> Result<(), Refusal> {
        let command = command.into().with_issuer(Issuer::Rules);
        commands::validate(&self.units, &command)?;
        self.queue.push(command, self.progress.tick)
    }

    /// Decides the battle: for these factions, or with none, as a draw. The first verdict stands.
    pub fn declare(&mut self, winners: impl Into<FactionSet>) {
        let winners = winners.into().intersection(self.settings().factions());
        self.progress.verdict.get_or_insert(winners);
    }
}

impl core::fmt::Debug for Referee<'_> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Referee").field("tick", &self.tick()).finish_non_exhaustive()
    }
}
