// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{
    Army, Capacity, Command, ExportError, ForestSettings, Kind, KindId, Obstacle, Refusal,
    SaveError, Settings, Setup, SetupError, Victory,
};
use std::error::Error;
use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_core::Setup
const _: () = {
    fn _traits_0<'a>(
        it: Setup<'a>,
    ) -> impl Clone + Copy + Debug + Eq + PartialEq + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe
    {
        it
    }
    fn fingerprint(this: &Setup<'_>) -> u64 {
        <Setup<'_>>::fingerprint(this)
    }
    const fn new<'a>(capacity: Capacity, settings: Settings) -> Setup<'a> {
        <Setup<'a>>::new(capacity, settings)
    }
    const fn with_kinds<'a>(this: Setup<'a>, kinds: &'a [Kind]) -> Setup<'a> {
        <Setup<'a>>::with_kinds(this, kinds)
    }
    const fn with_armies<'a>(this: Setup<'a>, armies: &'a [Army]) -> Setup<'a> {
        <Setup<'a>>::with_armies(this, armies)
    }
    const fn with_commands<'a>(this: Setup<'a>, commands: &'a [Command]) -> Setup<'a> {
        <Setup<'a>>::with_commands(this, commands)
    }
    const fn with_forest<'a>(this: Setup<'a>, forest: ForestSettings) -> Setup<'a> {
        <Setup<'a>>::with_forest(this, forest)
    }
    const fn with_obstacles<'a>(this: Setup<'a>, obstacles: &'a [Obstacle]) -> Setup<'a> {
        <Setup<'a>>::with_obstacles(this, obstacles)
    }
    const fn with_victories<'a>(this: Setup<'a>, victories: &'a [Victory]) -> Setup<'a> {
        <Setup<'a>>::with_victories(this, victories)
    }
    const fn with_capacity<'a>(this: Setup<'a>, capacity: Capacity) -> Setup<'a> {
        <Setup<'a>>::with_capacity(this, capacity)
    }
    const fn with_seed<'a>(this: Setup<'a>, seed: u64) -> Setup<'a> {
        <Setup<'a>>::with_seed(this, seed)
    }
    const fn capacity<'a>(this: &Setup<'a>) -> Capacity {
        <Setup<'a>>::capacity(this)
    }
    const fn settings<'a>(this: &Setup<'a>) -> Settings {
        <Setup<'a>>::settings(this)
    }
    const fn kinds<'a>(this: &Setup<'a>) -> &'a [Kind] {
        <Setup<'a>>::kinds(this)
    }
    const fn armies<'a>(this: &Setup<'a>) -> &'a [Army] {
        <Setup<'a>>::armies(this)
    }
    const fn commands<'a>(this: &Setup<'a>) -> &'a [Command] {
        <Setup<'a>>::commands(this)
    }
    const fn forest<'a>(this: &Setup<'a>) -> Option<ForestSettings> {
        <Setup<'a>>::forest(this)
    }
    const fn obstacles<'a>(this: &Setup<'a>) -> &'a [Obstacle] {
        <Setup<'a>>::obstacles(this)
    }
    const fn victories<'a>(this: &Setup<'a>) -> &'a [Victory] {
        <Setup<'a>>::victories(this)
    }
    fn is_big<'a>(this: &Setup<'a>, kind: KindId) -> bool {
        <Setup<'a>>::is_big(this, kind)
    }
};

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
};
