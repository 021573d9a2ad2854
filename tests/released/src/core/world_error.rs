// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{ExportError, KindId, Refusal, SaveError, SetupError};
use std::error::Error;
use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::SetupError
const _: () = {
    fn _variants(it: SetupError) {
        match it {
            SetupError::BlockTooSmall { needed_words, given_words, .. } => {
                let _: usize = needed_words;
                let _: usize = given_words;
            }
            SetupError::Capacity(field_0) => {
                let _: &'static str = field_0;
            }
            SetupError::Setting(field_0) => {
                let _: &'static str = field_0;
            }
            SetupError::Kind(field_0, field_1) => {
                let _: KindId = field_0;
                let _: &'static str = field_1;
            }
            SetupError::TooManyKinds => {}
            SetupError::BrainMissing(field_0) => {
                let _: KindId = field_0;
            }
            SetupError::Army(field_0, field_1) => {
                let _: usize = field_0;
                let _: Refusal = field_1;
            }
            SetupError::Command(field_0, field_1) => {
                let _: usize = field_0;
                let _: Refusal = field_1;
            }
            SetupError::Obstacle(field_0, field_1) => {
                let _: usize = field_0;
                let _: Refusal = field_1;
            }
            SetupError::Victory(field_0, field_1) => {
                let _: usize = field_0;
                let _: Refusal = field_1;
            }
            SetupError::NoGround => {}
            SetupError::NeedsConditions(field_0) => {
                let _: KindId = field_0;
            }
            SetupError::NewerRules(field_0) => {
                let _: u32 = field_0;
            }
            SetupError::NeedsLaterRules(field_0, field_1) => {
                let _: KindId = field_0;
                let _: &'static str = field_1;
            }
            SetupError::NeedsCombat(field_0) => {
                let _: KindId = field_0;
            }
            SetupError::GameValue(field_0, field_1) => {
                let _: usize = field_0;
                let _: Refusal = field_1;
            }
            SetupError::Wood(field_0, field_1) => {
                let _: usize = field_0;
                let _: Refusal = field_1;
            }
            _ => {}
        }
    }
    fn _traits_0(it: ExportError) -> impl From<SetupError> {
        it
    }
    fn _traits_1(it: SaveError) -> impl From<SetupError> {
        it
    }
    fn _traits_2(
        it: SetupError,
    ) -> impl Clone
    + Copy
    + Debug
    + Display
    + Eq
    + Error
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
        use leveret_core::battle::SetupError;
    }
};
