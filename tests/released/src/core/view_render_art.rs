// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::Kind;
use leveret_core::render::Art;
use std::fmt::Debug;
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::render::Art
const _: () = {
    fn _variants(it: Art) {
        match it {
            Art::Hare => {}
            Art::Archer => {}
            Art::Woodcutter => {}
            Art::Badger => {}
            Art::Giant => {}
            Art::Tower => {}
            Art::Mortar => {}
            Art::Ship => {}
            Art::Spearman => {}
            Art::Rider => {}
            Art::Hawk => {}
            Art::Herald => {}
            Art::Ram => {}
            _ => {}
        }
    }
    fn _traits_0(
        it: Art,
    ) -> impl Clone
    + Copy
    + Debug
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
    const _: &[Art] = Art::ALL;
    const fn name(this: Art) -> &'static str {
        Art::name(this)
    }
    fn suiting(kind: &Kind) -> Art {
        Art::suiting(kind)
    }
};
