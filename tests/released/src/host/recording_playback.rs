// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Command, Difference, Game, Refusal, Save, Storage, World};
use leveret_host::{HeapWorld, InputError, Opened, Recording, ReplayError, Scenario};
use std::error::Error;
use std::fmt::{Debug, Display};
use std::ops::RangeInclusive;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_host::Recording
const _: () = {
    fn _traits_0(it: Opened) -> impl From<Recording> {
        it
    }
    fn _traits_1(
        it: Recording,
    ) -> impl Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {
        it
    }
    const _: [u8; 4] = Recording::MARK;
    fn from_bytes(origin: &str, bytes: Vec<u8>) -> Result<Recording, InputError> {
        Recording::from_bytes(origin, bytes)
    }
    fn scenario<'this>(this: &'this Recording) -> &'this Scenario {
        Recording::scenario(this)
    }
    fn ticks(this: &Recording) -> RangeInclusive<u64> {
        Recording::ticks(this)
    }
    fn is_whole(this: &Recording) -> bool {
        Recording::is_whole(this)
    }
    fn commands(this: &Recording) -> impl Iterator<Item = (u64, Command)> {
        Recording::commands(this)
    }
    fn hashes(this: &Recording) -> impl Iterator<Item = (u64, u64)> {
        Recording::hashes(this)
    }
    fn keyframes<'this>(this: &'this Recording) -> impl Iterator<Item = Save<'this>> {
        Recording::keyframes(this)
    }
    fn replay(this: &Recording, game: &dyn Game) -> Result<HeapWorld, ReplayError> {
        Recording::replay(this, game)
    }
    fn step(
        this: &Recording,
        world: &mut World<impl Storage>,
        game: &dyn Game,
    ) -> Result<(), ReplayError> {
        Recording::step(this, world, game)
    }
    fn step_by<S: Storage>(
        this: &Recording,
        world: &mut World<S>,
        tick: impl FnOnce(&mut World<S>),
    ) -> Result<(), ReplayError> {
        Recording::step_by::<S>(this, world, tick)
    }
    fn seek(
        this: &Recording,
        world: &mut World<impl Storage>,
        tick: u64,
        game: &dyn Game,
    ) -> Result<(), ReplayError> {
        Recording::seek(this, world, tick, game)
    }
    {
        #[allow(unused_imports)]
        use leveret_host::recording::Recording;
    }
};

// leveret_host::ReplayError
const _: () = {
    fn _variants(it: ReplayError) {
        match it {
            ReplayError::Input(field_0) => {
                let _: InputError = field_0;
            }
            ReplayError::Hash { tick, recorded, found, .. } => {
                let _: u64 = tick;
                let _: u64 = recorded;
                let _: u64 = found;
            }
            ReplayError::Keyframe(field_0) => {
                let _: Difference = field_0;
            }
            ReplayError::Refused(field_0, field_1) => {
                let _: u64 = field_0;
                let _: Refusal = field_1;
            }
            _ => {}
        }
    }
    fn _traits_0(
        it: ReplayError,
    ) -> impl Clone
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
        use leveret_host::recording::ReplayError;
    }
};
