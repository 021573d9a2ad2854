//! Makes a recording in memory.

use leveret_core::{Command, Refusal, Storage, World};

use super::writer::RecordingWriter;
use crate::scenario::{MAX_FILE_BYTES, Scenario};

pub(super) const IN_MEMORY: &str = "a vector takes all that is written to it";

/// Writes a [`Recording`](crate::Recording) as a battle goes. It does no I/O: take its bytes as
/// often as you like, and append them to a file. Whatever has been taken so far is a recording that
/// plays.
///
/// ```
/// use leveret_core::BuiltIn;
/// use leveret_host::{Recorder, Recording, Scenario};
///
/// let scenario = Scenario::built_in("skirmish")?;
/// let mut world = scenario.world(&BuiltIn)?;
/// let mut recorder = Recorder::new(&scenario, &world);
/// recorder.submit(&mut world, scenario.command("army = 'reserve'\norder = 'charge'")?)?;
/// for _ in 0..100 {
///     world.step(&BuiltIn);
///     recorder.after_tick(&world);
/// }
/// let recording = Recording::from_bytes("match", recorder.finish(&world))?;
/// assert_eq!(recording.replay(&BuiltIn)?.hash(), world.hash());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Recorder {
    waiting: Vec<u8>,
    writer: RecordingWriter,
}

impl Recorder {
    /// Starts from `world` as it is now, which may be in mid-battle.
    pub fn new(scenario: &Scenario, world: &World<impl Storage>) -> Self {
        let mut recorder = Self { waiting: Vec::new(), writer: RecordingWriter::default() };
        recorder.writer.begin(&mut recorder.waiting, scenario, world).expect(IN_MEMORY);
        recorder
    }

    /// Carries on from all the bytes that another recorder had made, as if none had been taken.
    #[doc(hidden)]
    pub fn resuming(bytes: Vec<u8>) -> Self {
        let length = bytes.len().min(MAX_FILE_BYTES);
        Self { writer: RecordingWriter { length, ..RecordingWriter::default() }, waiting: bytes }
    }

    /// Submits a command, and records it unless it is refused. Commands that a game's rules submit
    /// need no recording.
    pub fn submit(
        &mut self,
        world: &mut World<impl Storage>,
        command: impl Into<Command>,
    ) -> Result<(), Refusal> {
        let command = command.into();
        world.submit(command)?;
        self.add_command(world.tick(), &command);
        Ok(())
    }

    /// Records a command that the world has taken.
    pub(crate) fn add_command(&mut self, tick: u64, command: &Command) {
        self.writer.command(&mut self.waiting, tick, command).expect(IN_MEMORY);
    }

    /// Says that its bytes are not taken as it goes.
    pub(crate) fn kept_in_memory(mut self) -> Self {
        self.writer.is_kept_in_memory = true;
        self
    }

    /// Records the tick that has just run. Call it after each tick, before any more commands.
    pub fn after_tick(&mut self, world: &World<impl Storage>) {
        self.writer.after_tick(&mut self.waiting, world).expect(IN_MEMORY);
    }

    /// Takes the bytes that were recorded since the last call.
    pub fn take_bytes(&mut self) -> Vec<u8> {
        std::mem::take(&mut self.waiting)
    }

    /// Whether the recording has reached [`Opened::MAX_BYTES`](crate::Opened::MAX_BYTES). It then
    /// adds no more, and plays as one that was cut off.
    pub fn is_full(&self) -> bool {
        self.writer.is_full
    }

    /// Ends the recording, and gives the bytes that have not been taken.
    pub fn finish(mut self, world: &World<impl Storage>) -> Vec<u8> {
        self.writer.finish(&mut self.waiting, world).expect(IN_MEMORY);
        self.waiting
    }
}
