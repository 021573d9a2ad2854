// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Capacity, Difference, Game, Kind, Save, SaveError, Settings, Storage, World};
use std::fmt::Debug;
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
    {
        #[allow(unused_imports)]
        use leveret_core::formats::Save;
    }
};
