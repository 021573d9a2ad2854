// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{SaveError, SetupError};
use std::error::Error;
use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::SaveError
const _: () = {
    fn _variants(it: SaveError) {
        match it {
            SaveError::Foreign => {}
            SaveError::Newer(field_0) => {
                let _: u32 = field_0;
            }
            SaveError::Cut => {}
            SaveError::Damaged => {}
            SaveError::Unreadable => {}
            SaveError::Impossible(field_0, field_1) => {
                let _: &'static str = field_0;
                let _: usize = field_1;
            }
            SaveError::Setup(field_0) => {
                let _: SetupError = field_0;
            }
            _ => {}
        }
    }
    fn _traits_0(
        it: SaveError,
    ) -> impl Clone
    + Copy
    + Debug
    + Display
    + Eq
    + Error
    + From<SetupError>
    + PartialEq
    + RefUnwindSafe
    + Send
    + Sync
    + Unpin
    + UnwindSafe {
        it
    }
    {
        #[allow(unused_imports)]
        use leveret_core::formats::SaveError;
    }
};
