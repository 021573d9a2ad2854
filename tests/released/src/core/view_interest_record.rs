// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::interest::Thing;
use leveret_core::{Corpse, Hill, Obstacle, ObstacleId, Shot, Tree, Unit};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::interest::Thing
const _: () = {
    fn _variants(it: Thing) {
        match it {
            Thing::Unit(field_0) => {
                let _: Unit = field_0;
            }
            Thing::Shot(field_0) => {
                let _: Shot = field_0;
            }
            Thing::Corpse(field_0) => {
                let _: Corpse = field_0;
            }
            Thing::Tree(field_0) => {
                let _: Tree = field_0;
            }
            Thing::Obstacle(field_0, field_1) => {
                let _: ObstacleId = field_0;
                let _: Obstacle = field_1;
            }
            Thing::Hill(field_0) => {
                let _: Hill = field_0;
            }
            _ => {}
        }
    }
    fn _traits_0(
        it: Thing,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
};
