// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Fogged, Scene};
use std::fmt::Debug;

// leveret_core::Fogged
const _: () = {
    fn _traits_0(it: Fogged<'_>) -> impl Debug + Scene {
        it
    }
    fn _traits_1<'a>(it: Fogged<'a>) -> impl Clone + Copy + Unpin {
        it
    }
    {
        #[allow(unused_imports)]
        use leveret_core::scenes::Fogged;
    }
};
