// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{ArmyId, FactionId, Rect, Selection, UnitId};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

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
            Selection::Group(field_0) => {
                let _: u32 = field_0;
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
    {
        #[allow(unused_imports)]
        use leveret_core::commands::Selection;
    }
};
