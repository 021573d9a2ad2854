// `cargo xtask keep-api` wrote this file. Do not edit it.

use fixed::types::I20F12;
use leveret_core::Fixed;

// leveret_core::Fixed
const _: () = {
    fn _is(it: Fixed) -> I20F12 {
        it
    }
    {
        #[allow(unused_imports)]
        use leveret_core::geometry::Fixed;
    }
};

// leveret_core::length
const _: () = {
    const fn length(map_units: i32) -> Fixed {
        leveret_core::length(map_units)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::geometry::length;
    }
};
