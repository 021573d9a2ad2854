// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{
    Action, Angle, Army, Block, Command, FactionId, KindId, March, Modifier, Obstacle, ObstacleId,
    Order, Period, Point, Roster, Sapling, Selection, UnitId,
};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Action
const _: () = {
    fn _variants(it: Action) {
        match it {
            Action::Order(field_0, field_1) => {
                let _: Selection = field_0;
                let _: Order = field_1;
            }
            Action::LineUp(field_0, field_1) => {
                let _: Selection = field_0;
                let _: Block = field_1;
            }
            Action::Spawn(field_0) => {
                let _: Army = field_0;
            }
            Action::Remove(field_0) => {
                let _: Selection = field_0;
            }
            Action::Steer(field_0, field_1) => {
                let _: Selection = field_0;
                let _: Option<Angle> = field_1;
            }
            Action::Fire(field_0, field_1) => {
                let _: Selection = field_0;
                let _: Angle = field_1;
            }
            Action::Attack(field_0, field_1) => {
                let _: Selection = field_0;
                let _: UnitId = field_1;
            }
            Action::Plant(field_0) => {
                let _: Sapling = field_0;
            }
            Action::Fell(field_0) => {
                let _: Point = field_0;
            }
            Action::Revive(field_0) => {
                let _: Point = field_0;
            }
            Action::PauseGrowth(field_0) => {
                let _: bool = field_0;
            }
            Action::SetGrowPeriod(field_0) => {
                let _: Period = field_0;
            }
            Action::March(field_0, field_1) => {
                let _: Selection = field_0;
                let _: March = field_1;
            }
            Action::Build(field_0, field_1) => {
                let _: ObstacleId = field_0;
                let _: Obstacle = field_1;
            }
            Action::Demolish(field_0) => {
                let _: ObstacleId = field_0;
            }
            Action::SetOpen(field_0, field_1) => {
                let _: ObstacleId = field_0;
                let _: bool = field_1;
            }
            Action::Damage(field_0, field_1) => {
                let _: Selection = field_0;
                let _: u16 = field_1;
            }
            Action::Heal(field_0, field_1) => {
                let _: Selection = field_0;
                let _: u16 = field_1;
            }
            Action::Teleport(field_0, field_1) => {
                let _: Selection = field_0;
                let _: Point = field_1;
            }
            Action::SetKind(field_0, field_1) => {
                let _: Selection = field_0;
                let _: KindId = field_1;
            }
            Action::SetFaction(field_0, field_1) => {
                let _: Selection = field_0;
                let _: FactionId = field_1;
            }
            Action::Signal(field_0) => {
                let _: [u32; 4] = field_0;
            }
            Action::Modify(field_0, field_1, field_2) => {
                let _: Selection = field_0;
                let _: Modifier = field_1;
                let _: Option<u16> = field_2;
            }
            Action::Upgrade(field_0, field_1, field_2, field_3) => {
                let _: FactionId = field_0;
                let _: KindId = field_1;
                let _: Modifier = field_2;
                let _: Option<u16> = field_3;
            }
            Action::OrderRanks(field_0, field_1, field_2) => {
                let _: Selection = field_0;
                let _: Order = field_1;
                let _: bool = field_2;
            }
            Action::Breach(field_0, field_1) => {
                let _: Selection = field_0;
                let _: ObstacleId = field_1;
            }
            Action::Enlist(field_0) => {
                let _: Roster = field_0;
            }
            Action::SetCommander(field_0, field_1) => {
                let _: FactionId = field_0;
                let _: bool = field_1;
            }
            _ => {}
        }
    }
    fn _traits_0(
        it: Action,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    fn _traits_1(it: Command) -> impl From<Action> {
        it
    }
    const fn selection(this: &Action) -> Option<Selection> {
        Action::selection(this)
    }
    const fn target(this: &Action) -> Option<UnitId> {
        Action::target(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::commands::Action;
    }
};
