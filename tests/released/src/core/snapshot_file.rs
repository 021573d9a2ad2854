// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{
    Capacity, Difference, Game, Kind, Save, SaveError, Settings, SetupError, Storage, World,
};
use std::error::Error;
use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Save
const _: () = {
    fn _traits_0(it: Save<'_>) -> impl Debug {
        it
    }
    fn _traits_1<'a>(
        it: Save<'a>,
    ) -> impl Clone + Copy + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {
        it
    }
    const fn _mark<'a>() -> [u8; 4] {
        <Save<'a>>::MARK
    }
    fn open<'a>(bytes: &'a [u8]) -> Result<Save<'a>, SaveError> {
        <Save<'a>>::open(bytes)
    }
    const fn capacity<'a>(this: &Save<'a>) -> Capacity {
        <Save<'a>>::capacity(this)
    }
    const fn with_capacity<'a>(this: Save<'a>, capacity: Capacity) -> Save<'a> {
        <Save<'a>>::with_capacity(this, capacity)
    }
    const fn settings<'a>(this: &Save<'a>) -> Settings {
        <Save<'a>>::settings(this)
    }
    fn kinds<'a>(this: &Save<'a>) -> impl Iterator<Item = Kind> {
        <Save<'a>>::kinds(this)
    }
    fn tick<'a>(this: &Save<'a>) -> u64 {
        <Save<'a>>::tick(this)
    }
    const fn rules_version<'a>(this: &Save<'a>) -> u32 {
        <Save<'a>>::rules_version(this)
    }
    const fn note<'a>(this: &Save<'a>) -> &'a [u8] {
        <Save<'a>>::note(this)
    }
    fn world<'a, S: Storage>(
        this: &Save<'a>,
        block: S,
        game: &dyn Game,
    ) -> Result<World<S>, SaveError> {
        <Save<'a>>::world::<S>(this, block, game)
    }
    fn difference<'a>(this: &Save<'a>, other: &Save<'_>) -> Option<Difference> {
        <Save<'a>>::difference(this, other)
    }
};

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
};
