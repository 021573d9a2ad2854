// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::render::Theme;
use leveret_host::{Artwork, InputError, Scenario};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_host::Artwork
const _: () = {
    fn _traits_0(
        it: Artwork,
    ) -> impl Clone + Debug + Default + RefUnwindSafe + Send + Sync + Theme + Unpin + UnwindSafe
    {
        it
    }
    fn new(scenario: &Scenario) -> Result<Artwork, InputError> {
        Artwork::new(scenario)
    }
    {
        #[allow(unused_imports)]
        use leveret_host::pictures::Artwork;
    }
};
