//! Writes a recording.

use leveret_core::{Command, Refusal, Storage, World};

use super::entry::{self, KEYFRAME_PERIOD_TICKS, MAX_FILE_BYTES, Tag};
use crate::scenario::{Scenario, save_with};

/// Hashing a large world is slow, so each this many units add a tick between two hashes.
const UNITS_PER_HASH_TICK: u32 = 20_000;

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
#[derive(Debug)]
pub struct Recorder {
    waiting: Vec<u8>,
    taken: usize,
    is_full: bool,
}

impl Recorder {
    /// Starts from `world` as it is now, which may be in mid-battle.
    pub fn new(scenario: &Scenario, world: &World<impl Storage>) -> Self {
        let mut recorder = Self { waiting: entry::beginning(), taken: 0, is_full: false };
        recorder.add(Tag::Keyframe, world.tick(), &scenario.save(world));
        recorder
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
        self.add(Tag::Command, world.tick(), &command.to_bytes());
        Ok(())
    }

    /// Records the tick that has just run. Call it after each tick, before any more commands.
    pub fn after_tick(&mut self, world: &World<impl Storage>) {
        let tick = world.tick();
        if tick.is_multiple_of((1 + world.capacity().units() / UNITS_PER_HASH_TICK).into()) {
            self.add(Tag::Hash, tick, &world.hash().to_le_bytes());
        }
        // Keyframes are most of the bytes, and a recording plays without them.
        if tick.is_multiple_of(KEYFRAME_PERIOD_TICKS) && self.length() < MAX_FILE_BYTES / 2 {
            self.add(Tag::Keyframe, tick, &save_with(world, &[]));
        }
    }

    /// Takes the bytes that were recorded since the last call.
    pub fn take_bytes(&mut self) -> Vec<u8> {
        self.taken = self.length();
        std::mem::take(&mut self.waiting)
    }

    /// Whether the recording has reached [`Opened::MAX_BYTES`](crate::Opened::MAX_BYTES). It then
    /// adds no more, and plays as one that was cut off.
    pub fn is_full(&self) -> bool {
        self.is_full
    }

    /// Ends the recording, and gives the bytes that have not been taken.
    pub fn finish(mut self, world: &World<impl Storage>) -> Vec<u8> {
        self.add(Tag::Hash, world.tick(), &world.hash().to_le_bytes());
        self.add(Tag::Keyframe, world.tick(), &save_with(world, &[]));
        self.add(Tag::End, world.tick(), &[]);
        self.waiting
    }

    fn length(&self) -> usize {
        self.taken + self.waiting.len()
    }

    fn add(&mut self, tag: Tag, tick: u64, payload: &[u8]) {
        const FRAMING_BYTES: usize = 64;
        let offset = self.length();
        self.is_full |= payload.len() + FRAMING_BYTES > MAX_FILE_BYTES - offset;
        if !self.is_full {
            entry::write(&mut self.waiting, offset, tag, tick, payload);
        }
    }
}
