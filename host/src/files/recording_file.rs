//! A recording that goes straight to a file.

use std::io;

use leveret_core::{Command, Refusal, Storage, World};

use super::output::{GrowingFile, OutputFile};
use crate::recording::Recorder;
use crate::scenario::Scenario;

/// A [`Recorder`] that appends to a file after each tick. A failure to write does not stop the
/// battle: it is kept for [`finish`](Self::finish), and the file plays as one that was cut off.
#[derive(Debug)]
pub struct RecordingFile {
    recorder: Recorder,
    file: io::Result<GrowingFile>,
}

impl RecordingFile {
    /// Replaces the file atomically with a recording that starts from `world` as it is now.
    pub fn begin(
        file: OutputFile,
        scenario: &Scenario,
        world: &World<impl Storage>,
    ) -> io::Result<Self> {
        let mut recorder = Recorder::new(scenario, world);
        Ok(Self { file: Ok(file.begin(&recorder.take_bytes())?), recorder })
    }

    /// As [`Recorder::submit`].
    pub fn submit(
        &mut self,
        world: &mut World<impl Storage>,
        command: impl Into<Command>,
    ) -> Result<(), Refusal> {
        self.recorder.submit(world, command)
    }

    /// As [`Recorder::after_tick`].
    pub fn after_tick(&mut self, world: &World<impl Storage>) {
        self.recorder.after_tick(world);
        let bytes = self.recorder.take_bytes();
        if let Ok(Err(error)) = self.file.as_mut().map(|file| file.append(&bytes)) {
            self.file = Err(error);
        }
    }

    /// Ends the recording.
    pub fn finish(self, world: &World<impl Storage>) -> io::Result<()> {
        if self.recorder.is_full() {
            return Err(io::Error::other(
                "the recording reached its limit of 2 GiB, and ends early",
            ));
        }
        self.file?.append(&self.recorder.finish(world))
    }
}
