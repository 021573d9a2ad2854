// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{
    Action, Angle, Army, ArmyId, Block, Command, FactionId, Issuer, KindId, March, Obstacle,
    ObstacleId, Order, Period, Point, Rect, Sapling, Selection, UnitId,
};
use std::fmt::Debug;
use std::hash::Hash;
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
};

// leveret_core::Command
const _: () = {
    fn _traits_0(
        it: Command,
    ) -> impl Clone
    + Copy
    + Debug
    + Eq
    + From<Action>
    + PartialEq
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
    const _: usize = Command::BYTES;
    const fn new(action: Action) -> Command {
        Command::new(action)
    }
    const fn with_tick(this: Command, tick: u64) -> Command {
        Command::with_tick(this, tick)
    }
    const fn with_issuer(this: Command, issuer: Issuer) -> Command {
        Command::with_issuer(this, issuer)
    }
    const fn with_sequence(this: Command, sequence: u32) -> Command {
        Command::with_sequence(this, sequence)
    }
    const fn tick(this: &Command) -> Option<u64> {
        Command::tick(this)
    }
    const fn issuer(this: &Command) -> Issuer {
        Command::issuer(this)
    }
    const fn sequence(this: &Command) -> u32 {
        Command::sequence(this)
    }
    const fn action(this: &Command) -> Action {
        Command::action(this)
    }
    fn to_bytes(this: &Command) -> [u8; 80] {
        Command::to_bytes(this)
    }
    fn from_bytes(bytes: &[u8; 80]) -> Option<Command> {
        Command::from_bytes(bytes)
    }
};

// leveret_core::Issuer
const _: () = {
    fn _variants(it: Issuer) {
        match it {
            Issuer::Host => {}
            Issuer::Rules => {}
            Issuer::Player(field_0) => {
                let _: FactionId = field_0;
            }
            _ => {}
        }
    }
    fn _traits_0(
        it: Issuer,
    ) -> impl Clone
    + Copy
    + Debug
    + Eq
    + Hash
    + Ord
    + PartialEq
    + PartialOrd
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
};

// leveret_core::Selection
const _: () = {
    fn _variants(it: Selection) {
        match it {
            Selection::Unit(field_0) => {
                let _: UnitId = field_0;
            }
            Selection::Army(field_0) => {
                let _: ArmyId = field_0;
            }
            Selection::Faction(field_0) => {
                let _: FactionId = field_0;
            }
            Selection::Within(field_0, field_1) => {
                let _: FactionId = field_0;
                let _: Rect = field_1;
            }
            _ => {}
        }
    }
    fn _traits_0(
        it: Selection,
    ) -> impl Clone
    + Copy
    + Debug
    + Eq
    + From<ArmyId>
    + From<FactionId>
    + From<UnitId>
    + PartialEq
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
};
