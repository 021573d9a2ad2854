// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Game, Storage, World};
use leveret_host::report::{BattleLog, RefusedCommand};
use leveret_host::{Report, Scenario};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_host::report::BattleLog
const _: () = {
    fn _traits_0(
        it: BattleLog,
    ) -> impl Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {
        it
    }
    fn new(scenario: &Scenario, world: &World<impl Storage>) -> BattleLog {
        BattleLog::new(scenario, world)
    }
    fn step<S: Storage, R>(
        this: &mut BattleLog,
        scenario: &Scenario,
        world: &mut World<S>,
        game: &dyn Game,
        tick: impl FnOnce(&mut World<S>, &dyn Game) -> R,
    ) -> R {
        BattleLog::step::<S, R>(this, scenario, world, game, tick)
    }
    fn verdict<'this>(this: &'this BattleLog) -> Option<&'this Report> {
        BattleLog::verdict(this)
    }
    fn report(this: &BattleLog, scenario: &Scenario, world: &World<impl Storage>) -> Report {
        BattleLog::report(this, scenario, world)
    }
    fn for_saving(this: &BattleLog, scenario: &Scenario, world: &World<impl Storage>) -> Scenario {
        BattleLog::for_saving(this, scenario, world)
    }
    fn refusals<'this>(this: &'this BattleLog) -> impl Iterator<Item = &'this RefusedCommand> {
        BattleLog::refusals(this)
    }
    fn refusal_count(this: &BattleLog) -> u64 {
        BattleLog::refusal_count(this)
    }
};
