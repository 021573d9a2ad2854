// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Command, Difference, Game};
use leveret_host::{Divergence, InputError, Opened};
use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_host::Divergence
const _: () = {
    fn _fields(it: Divergence) {
        match it {
            Divergence { tick, difference, command, .. } => {
                let _: u64 = tick;
                let _: Option<Difference> = difference;
                let _: Option<(usize, Command)> = command;
            }
        }
    }
    fn _traits_0(
        it: Divergence,
    ) -> impl Clone + Debug + Display + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    {
        #[allow(unused_imports)]
        use leveret_host::report::Divergence;
    }
};

// leveret_host::diff
const _: () = {
    fn diff(a: &Opened, b: &Opened, game: &dyn Game) -> Result<Option<Divergence>, InputError> {
        leveret_host::diff(a, b, game)
    }
    {
        #[allow(unused_imports)]
        use leveret_host::report::diff;
    }
};
