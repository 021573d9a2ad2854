// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_host::{BuiltInScenario, InputError};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_host::BuiltInScenario
const _: () = {
    fn _traits_0(
        it: BuiltInScenario,
    ) -> impl Clone + Copy + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {
        it
    }
    const _: &[BuiltInScenario] = BuiltInScenario::ALL;
    fn named(name: &str) -> Result<BuiltInScenario, InputError> {
        BuiltInScenario::named(name)
    }
    const fn name(this: &BuiltInScenario) -> &'static str {
        BuiltInScenario::name(this)
    }
    const fn summary(this: &BuiltInScenario) -> &'static str {
        BuiltInScenario::summary(this)
    }
    const fn text(this: &BuiltInScenario) -> &'static str {
        BuiltInScenario::text(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_host::scenario::BuiltInScenario;
    }
};
