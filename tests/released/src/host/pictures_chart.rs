// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::Scene;
use leveret_core::render::{Picture, Theme};
use leveret_host::StrengthChart;
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_host::StrengthChart
const _: () = {
    fn _traits_0(
        it: StrengthChart,
    ) -> impl Clone + Debug + Picture + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {
        it
    }
    fn new(scene: &dyn Scene, theme: &dyn Theme, width: u16, height: u16) -> StrengthChart {
        StrengthChart::new(scene, theme, width, height)
    }
    fn record(this: &mut StrengthChart, scene: &dyn Scene) {
        StrengthChart::record(this, scene)
    }
    {
        #[allow(unused_imports)]
        use leveret_host::pictures::StrengthChart;
    }
};
