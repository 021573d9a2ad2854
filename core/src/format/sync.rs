//! Checking that two worlds agree, and that a tick can be run again.

use super::difference;
use super::difference::Difference;
use crate::model::commands::Command;
use crate::model::ids::FactionId;
use crate::model::refusal::Refusal;
use crate::rules::blow::Blow;
use crate::rules::brains::Brain;
use crate::rules::game::{Game, Referee};
use crate::world::{Storage, World};

impl<S: Storage> World<S> {
    /// The first thing that differs between two battles, other than capacity and corpses.
    pub fn difference(&self, other: &World<impl Storage>) -> Option<Difference> {
        difference::first(&self.view(), &other.view())
    }

    /// The sync test: runs one tick, then rolls back and runs it again in `spare`, and compares the two.
    /// It catches a brain or a rule that depends on anything outside the world.
    ///
    /// `spare` is any world of the same capacity, such as a clone.
    pub fn step_twice(
        &mut self,
        spare: &mut World<impl Storage>,
        game: &dyn Game,
    ) -> Result<(), Difference> {
        if spare.copy_from(self).is_err() {
            return Err(difference::of_capacity(&self.view(), &spare.view()));
        }
        self.step(game);
        spare.step(&Unobserved(game));
        self.difference(spare).map_or(Ok(()), Err)
    }
}

/// This game plays another, which is not told of its commands a second time.
struct Unobserved<'a>(&'a dyn Game);

#[deny(clippy::missing_trait_methods, reason = "it must pass every other call on to the game")]
impl Game for Unobserved<'_> {
    fn game_name(&self) -> &str {
        self.0.game_name()
    }

    fn published<'a>(&self, faction: FactionId, rules_memory: &'a [u32]) -> &'a [u32] {
        self.0.published(faction, rules_memory)
    }

    fn brain(&self, name: &str) -> Option<&dyn Brain> {
        self.0.brain(name)
    }

    fn rules(&self, referee: &mut Referee<'_>) {
        self.0.rules(referee);
    }

    fn before_blow(&self, blow: &mut Blow<'_>) {
        self.0.before_blow(blow);
    }

    fn sees_blows(&self) -> bool {
        self.0.sees_blows()
    }

    fn has_rules(&self) -> bool {
        self.0.has_rules()
    }

    fn observe_command(&self, _: &Command, _: Result<(), Refusal>) {}
}
