// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{
    Action, Angle, Army, ArmyId, Block, Command, FactionId, Fixed, Formation, Issuer, KindId,
    March, Obstacle, ObstacleId, Order, Period, Placement, Point, Rect, Sapling, Selection, UnitId,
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

// leveret_core::Army
const _: () = {
    fn _traits_0(
        it: Army,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    const fn in_block(faction: FactionId, kind: KindId, count: u32, block: Block) -> Army {
        Army::in_block(faction, kind, count, block)
    }
    const fn scattered(faction: FactionId, kind: KindId, count: u32, area: Rect) -> Army {
        Army::scattered(faction, kind, count, area)
    }
    const fn with_order(this: Army, order: Order) -> Army {
        Army::with_order(this, order)
    }
    const fn joining(this: Army, army: ArmyId) -> Army {
        Army::joining(this, army)
    }
    const fn faction(this: &Army) -> FactionId {
        Army::faction(this)
    }
    const fn kind(this: &Army) -> KindId {
        Army::kind(this)
    }
    const fn count(this: &Army) -> u32 {
        Army::count(this)
    }
    const fn order(this: &Army) -> Order {
        Army::order(this)
    }
    const fn placement(this: &Army) -> Placement {
        Army::placement(this)
    }
};

// leveret_core::Block
const _: () = {
    fn _traits_0(
        it: Block,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    const fn at(first: Point) -> Block {
        Block::at(first)
    }
    const fn with_angle(this: Block, angle: Angle) -> Block {
        Block::with_angle(this, angle)
    }
    const fn with_columns(this: Block, columns: u32) -> Block {
        Block::with_columns(this, columns)
    }
    const fn with_spacing(this: Block, spacing: Fixed) -> Block {
        Block::with_spacing(this, spacing)
    }
    fn place_off_map(this: &Block, count: u32, diameter: Fixed, map: Rect) -> Option<(u32, Point)> {
        Block::place_off_map(this, count, diameter, map)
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

// leveret_core::Formation
const _: () = {
    fn _variants(it: Formation) {
        match it {
            Formation::Kept => {}
            Formation::Block => {}
            Formation::Line => {}
            Formation::Column => {}
            Formation::Wedge => {}
            Formation::Ring => {}
            _ => {}
        }
    }
    fn _traits_0(
        it: Formation,
    ) -> impl Clone
    + Copy
    + Debug
    + Default
    + Eq
    + PartialEq
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
    const _: &[Formation] = Formation::ALL;
    const fn name(this: Formation) -> &'static str {
        Formation::name(this)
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

// leveret_core::March
const _: () = {
    fn _traits_0(
        it: March,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    const fn to(centre: Point) -> March {
        March::to(centre)
    }
    const fn with_formation(this: March, formation: Formation) -> March {
        March::with_formation(this, formation)
    }
    const fn with_columns(this: March, columns: u32) -> March {
        March::with_columns(this, columns)
    }
    const fn with_spacing(this: March, spacing: Fixed) -> March {
        March::with_spacing(this, spacing)
    }
    const fn with_facing(this: March, facing: Angle) -> March {
        March::with_facing(this, facing)
    }
    const fn fighting(this: March) -> March {
        March::fighting(this)
    }
    const fn queued(this: March) -> March {
        March::queued(this)
    }
};

// leveret_core::Order
const _: () = {
    fn _variants(it: Order) {
        match it {
            Order::Wait => {}
            Order::Hold => {}
            Order::Guard => {}
            Order::Charge => {}
            Order::ChargeAt(field_0) => {
                let _: FactionId = field_0;
            }
            Order::LineUp => {}
            Order::Steered => {}
            Order::Hunt => {}
            Order::Move => {}
            Order::Advance => {}
            _ => {}
        }
    }
    fn _traits_0(
        it: Order,
    ) -> impl Clone
    + Copy
    + Debug
    + Default
    + Eq
    + Hash
    + PartialEq
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
    const fn name(this: Order) -> &'static str {
        Order::name(this)
    }
};

// leveret_core::Placement
const _: () = {
    fn _variants(it: Placement) {
        match it {
            Placement::Block(field_0) => {
                let _: Block = field_0;
            }
            Placement::Scatter(field_0) => {
                let _: Rect = field_0;
            }
            _ => {}
        }
    }
    fn _traits_0(
        it: Placement,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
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
