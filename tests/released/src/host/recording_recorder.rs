// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Command, Refusal, Storage, World};
use leveret_host::{Recorder, Scenario};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};

// leveret_host::Recorder
const _: () = {
    fn _traits_0(
        it: Recorder,
    ) -> impl Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {
        it
    }
    fn new(scenario: &Scenario, world: &World<impl Storage>) -> Recorder {
        Recorder::new(scenario, world)
    }
    fn submit(
        this: &mut Recorder,
        world: &mut World<impl Storage>,
        command: impl Into<Command>,
    ) -> Result<(), Refusal> {
        Recorder::submit(this, world, command)
    }
    fn after_tick(this: &mut Recorder, world: &World<impl Storage>) {
        Recorder::after_tick(this, world)
    }
    fn take_bytes(this: &mut Recorder) -> Vec<u8> {
        Recorder::take_bytes(this)
    }
    fn is_full(this: &Recorder) -> bool {
        Recorder::is_full(this)
    }
    fn finish(this: Recorder, world: &World<impl Storage>) -> Vec<u8> {
        Recorder::finish(this, world)
    }
    {
        #[allow(unused_imports)]
        use leveret_host::recording::Recorder;
    }
};
