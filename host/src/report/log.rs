//! What a frontend must remember of a battle's ticks: its verdict, and its refused commands.

use std::collections::VecDeque;

use leveret_core::{Game, Storage, World};

use super::refusals::{MAX_KEPT, RefusedCommand, Witness};
use super::result::Report;
use crate::scenario::Scenario;

/// Follows a battle tick by tick, and keeps what a later state no longer shows: how things stood
/// when it was decided, and which commands were refused.
///
/// ```
/// use leveret_core::BuiltIn;
/// use leveret_host::Scenario;
/// use leveret_host::report::BattleLog;
///
/// let scenario = Scenario::built_in("skirmish")?;
/// let mut world = scenario.world(&BuiltIn)?;
/// let mut log = BattleLog::new(&scenario, &world);
/// for _ in 0..1000 {
///     log.step(&scenario, &mut world, &BuiltIn, |world, game| world.step(game));
/// }
/// assert!(log.verdict().is_some_and(|verdict| verdict.ticks < world.tick()));
/// # Ok::<(), leveret_host::InputError>(())
/// ```
#[derive(Clone, Debug)]
pub struct BattleLog {
    verdict: Option<Report>,
    refusals: VecDeque<RefusedCommand>,
    /// The last tick brought this many of those.
    latest: usize,
    refusal_count: u64,
}

impl BattleLog {
    /// Starts from `world` as it is now. If that is decided, it counts as decided now, unless it
    /// came from a save that [says otherwise](Self::for_saving).
    pub fn new(scenario: &Scenario, world: &World<impl Storage>) -> Self {
        let verdict = world.outcome().map(|_| {
            let now = Report::new(scenario, world);
            let saved = now.clone().with_numbers(&scenario.verdict);
            saved.filter(|saved| saved.ticks < world.tick()).unwrap_or(now)
        });
        Self { verdict, refusals: VecDeque::new(), latest: 0, refusal_count: 0 }
    }

    /// Has `tick` run the world's next tick with the game that it is handed, and notes what came
    /// of it.
    pub fn step<S: Storage, R>(
        &mut self,
        scenario: &Scenario,
        world: &mut World<S>,
        game: &dyn Game,
        tick: impl FnOnce(&mut World<S>, &dyn Game) -> R,
    ) -> R {
        let witness = Witness::new(game);
        let outcome = tick(world, &witness);
        let (refusals, count) = witness.finish(scenario);
        self.latest = refusals.len();
        self.refusal_count += count;
        self.refusals.extend(refusals);
        while self.refusals.len() > MAX_KEPT {
            self.refusals.pop_front();
        }

        // A spawn can bring a battle back to life, which is then decided anew.
        let is_decided = world.outcome().is_some();
        if self.verdict.is_some() != is_decided {
            self.verdict = is_decided.then(|| Report::new(scenario, world));
        }
        outcome
    }

    /// The battle as it stood at the tick that decided it. There is none if it is undecided.
    pub fn verdict(&self) -> Option<&Report> {
        self.verdict.as_ref()
    }

    /// Whether the battle was decided when this many ticks were complete, and not before.
    #[doc(hidden)]
    pub fn was_decided_at(&self, tick: u64) -> bool {
        self.verdict().is_some_and(|verdict| verdict.ticks == tick)
    }

    fn verdict_before(&self, tick: u64) -> Option<&Report> {
        self.verdict().filter(|verdict| verdict.ticks < tick)
    }

    /// The report on `world`. If that has run on past the deciding tick, it has the verdict too.
    pub fn report(&self, scenario: &Scenario, world: &World<impl Storage>) -> Report {
        let earlier = self.verdict_before(world.tick());
        Report { verdict: earlier.cloned().map(Box::new), ..Report::new(scenario, world) }
    }

    /// The scenario to save or record `world` with, so that the file keeps the verdict of a battle
    /// that has run on.
    pub fn for_saving(&self, scenario: &Scenario, world: &World<impl Storage>) -> Scenario {
        let mut labelled = scenario.clone();
        let earlier = self.verdict_before(world.tick());
        labelled.verdict = earlier.map(Report::to_numbers).unwrap_or_default();
        labelled
    }

    /// The last thousand commands that were refused, oldest first.
    pub fn refusals(&self) -> impl Iterator<Item = &RefusedCommand> {
        self.refusals.iter()
    }

    /// The commands that were refused in the last tick, up to a thousand.
    #[doc(hidden)]
    pub fn latest_refusals(&self) -> impl Iterator<Item = &RefusedCommand> {
        self.refusals.range(self.refusals.len() - self.latest..)
    }

    /// How many commands have been refused in all.
    pub fn refusal_count(&self) -> u64 {
        self.refusal_count
    }
}
