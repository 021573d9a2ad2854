// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Command, Refusal, Storage, World};
use leveret_host::{OutputFile, RecordingFile, Scenario};
use std::fmt::Debug;

// leveret_host::RecordingFile
const _: () = {
    fn _traits_0(it: RecordingFile) -> impl Debug + Send + Sync + Unpin {
        it
    }
    fn begin(
        file: OutputFile,
        scenario: &Scenario,
        world: &World<impl Storage>,
    ) -> std::io::Result<RecordingFile> {
        RecordingFile::begin(file, scenario, world)
    }
    fn submit(
        this: &mut RecordingFile,
        world: &mut World<impl Storage>,
        command: impl Into<Command>,
    ) -> Result<(), Refusal> {
        RecordingFile::submit(this, world, command)
    }
    fn after_tick(this: &mut RecordingFile, world: &World<impl Storage>) {
        RecordingFile::after_tick(this, world)
    }
    fn finish(this: RecordingFile, world: &World<impl Storage>) -> std::io::Result<()> {
        RecordingFile::finish(this, world)
    }
    {
        #[allow(unused_imports)]
        use leveret_host::files::RecordingFile;
    }
};
