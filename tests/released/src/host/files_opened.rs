// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_host::{InputError, Opened, Overrides, Recording, Scenario};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::Path;

// leveret_host::Opened
const _: () = {
    fn _variants(it: Opened) {
        match it {
            Opened::Scenario(field_0) => {
                let _: Scenario = field_0;
            }
            Opened::Recording(field_0) => {
                let _: Recording = field_0;
            }
            _ => {}
        }
    }
    fn _traits_0(
        it: Opened,
    ) -> impl Clone
    + Debug
    + From<Recording>
    + From<Scenario>
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
    fn load(name_or_path: impl AsRef<Path>) -> Result<Opened, InputError> {
        Opened::load(name_or_path)
    }
    fn load_with(
        name_or_path: impl AsRef<Path>,
        overrides: &Overrides,
    ) -> Result<Opened, InputError> {
        Opened::load_with(name_or_path, overrides)
    }
    const _: usize = Opened::MAX_BYTES;
    fn from_bytes(origin: &str, bytes: Vec<u8>) -> Result<Opened, InputError> {
        Opened::from_bytes(origin, bytes)
    }
    fn with_seed(this: Opened, seed: Option<u64>) -> Result<Opened, InputError> {
        Opened::with_seed(this, seed)
    }
    fn with_files(
        this: Opened,
        fetch: impl FnMut(&str) -> Result<Vec<u8>, String>,
    ) -> Result<Opened, InputError> {
        Opened::with_files(this, fetch)
    }
    fn scenario<'this>(this: &'this Opened) -> &'this Scenario {
        Opened::scenario(this)
    }
    fn into_scenario(this: Opened) -> Result<Scenario, InputError> {
        Opened::into_scenario(this)
    }
    fn warnings(this: &Opened) -> Vec<String> {
        Opened::warnings(this)
    }
    {
        #[allow(unused_imports)]
        use leveret_host::files::Opened;
    }
};
