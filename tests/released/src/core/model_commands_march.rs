// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Angle, Fixed, Formation, March, Point};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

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
    {
        #[allow(unused_imports)]
        use leveret_core::commands::Formation;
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
    const fn with_keep_ranks(this: March, keeps_ranks: bool) -> March {
        March::with_keep_ranks(this, keeps_ranks)
    }
    const fn queued(this: March) -> March {
        March::queued(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::commands::March;
    }
};
