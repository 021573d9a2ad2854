//! A recording that goes straight to a file.

use std::io::{self, Write};

use leveret_core::{Command, Refusal, Storage, World};

use super::output::{GrowingFile, OutputFile};
use crate::recording::RecordingWriter;
use crate::scenario::Scenario;

/// As a [`Recorder`](crate::Recorder), but it appends to a file as the battle goes. A failure to
/// write does not stop the battle: it is kept for [`finish`](Self::finish), and the file plays as
/// one that was cut off.
#[derive(Debug)]
pub struct RecordingFile {
    writer: RecordingWriter,
    file: io::Result<GrowingFile>,
}

impl RecordingFile {
    /// Replaces the file atomically with a recording that starts from `world` as it is now.
    pub fn begin(
        file: OutputFile,
        scenario: &Scenario,
        world: &World<impl Storage>,
    ) -> io::Result<Self> {
        let mut writer = RecordingWriter::default();
        let file =
            file.begin_with(|out| writer.begin(out, scenario, world).and(check_room(&writer)))?;
        Ok(Self { writer, file: Ok(file) })
    }

    /// As [`Recorder::submit`](crate::Recorder::submit).
    pub fn submit(
        &mut self,
        world: &mut World<impl Storage>,
        command: impl Into<Command>,
    ) -> Result<(), Refusal> {
        let command = command.into();
        world.submit(command)?;
        self.append(|writer, out| writer.command(out, world.tick(), &command));
        Ok(())
    }

    /// As [`Recorder::after_tick`](crate::Recorder::after_tick).
    pub fn after_tick(&mut self, world: &World<impl Storage>) {
        self.append(|writer, out| writer.after_tick(out, world));
    }

    /// Ends the recording.
    pub fn finish(mut self, world: &World<impl Storage>) -> io::Result<()> {
        self.append(|writer, out| writer.finish(out, world).and(check_room(writer)));
        self.file.map(drop)
    }

    fn append(
        &mut self,
        write: impl FnOnce(&mut RecordingWriter, &mut dyn Write) -> io::Result<()>,
    ) {
        if let Ok(file) = &mut self.file
            && let Err(error) = file.append_with(|out| write(&mut self.writer, out))
        {
            self.file = Err(error);
        }
    }
}

fn check_room(writer: &RecordingWriter) -> io::Result<()> {
    if writer.is_full {
        return Err(io::Error::other("the recording reached its limit of 2 GiB, and ends early"));
    }
    Ok(())
}
