// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_host::{InputError, Overrides};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::Path;

// leveret_host::Overrides
const _: () = {
    fn _traits_0(
        it: Overrides,
    ) -> impl Clone + Debug + Default + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {
        it
    }
    fn new() -> Overrides {
        Overrides::new()
    }
    fn with(this: Overrides, key: &str, value: &str) -> Overrides {
        Overrides::with(this, key, value)
    }
    fn is_empty(this: &Overrides) -> bool {
        Overrides::is_empty(this)
    }
    fn with_kinds(this: Overrides, origin: &str, bytes: &[u8]) -> Result<Overrides, InputError> {
        Overrides::with_kinds(this, origin, bytes)
    }
    fn with_kinds_from(this: Overrides, path: impl AsRef<Path>) -> Result<Overrides, InputError> {
        Overrides::with_kinds_from(this, path)
    }
    {
        #[allow(unused_imports)]
        use leveret_host::scenario::Overrides;
    }
};
