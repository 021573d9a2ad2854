//! Reads a recording, and plays it back.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::Arc;

use leveret_core::{Command, Difference, Game, Refusal, Save, Storage, World};

use super::entry::{self, Content, Entry};
use crate::base::{HeapWorld, InputError};
use crate::scenario::{Scenario, save_with};

/// What a [`Recorder`](super::Recorder) wrote, checked for damage. To play it, build the world of
/// its [`scenario`](Self::scenario), and [`step`](Self::step) or [`seek`](Self::seek) that.
#[derive(Clone)]
pub struct Recording {
    scenario: Scenario,
    bytes: Arc<Vec<u8>>,
    /// The entries are in order of tick, and there is at least one.
    entries: Arc<[Entry]>,
}

/// Why a recording did not play as it was made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReplayError {
    /// A world cannot be built from the recording.
    Input(InputError),
    /// The world's hash is not the recorded one.
    #[non_exhaustive]
    Hash {
        /// How many ticks are complete.
        tick: u64,
        /// The recording's hash.
        recorded: u64,
        /// The world's hash.
        found: u64,
    },
    /// The world differs from a keyframe. The keyframe's value comes first in the difference.
    Keyframe(Difference),
    /// With this many ticks complete, a recorded command was refused.
    Refused(u64, Refusal),
}

impl Recording {
    /// The bytes that every recording starts with.
    pub const MARK: [u8; 4] = entry::MARK;

    /// Reads a recording. A truncated one is read up to its last whole entry. Errors name `origin`.
    pub fn from_bytes(origin: &str, bytes: Vec<u8>) -> Result<Self, InputError> {
        let entries = entry::read_all(&bytes).map_err(|cause| InputError::new(origin, cause))?;
        let first = keyframes(&entries, &bytes).next().unwrap_or_default().1;
        let mut start = Vec::new();
        start
            .try_reserve_exact(first.len())
            .map_err(|_| InputError::new(origin, "there is not enough memory to open it"))?;
        start.extend_from_slice(first);
        Ok(Self {
            scenario: Scenario::from_keyframe(origin, start)?,
            bytes: Arc::new(bytes),
            entries: entries.into(),
        })
    }

    /// Makes a recording that holds only the state in which `scenario` starts.
    pub(crate) fn of_start(scenario: &Scenario, game: &dyn Game) -> Result<Self, InputError> {
        let bytes = match scenario.saved_bytes() {
            Some(bytes) => Arc::clone(bytes),
            None => Arc::new(save_with(&scenario.world(game)?, &[])),
        };
        let tick = Save::open(&bytes).map_or(0, |save| save.tick());
        Ok(Self {
            entries: Arc::new([Entry { tick, content: Content::Keyframe(0..bytes.len()) }]),
            scenario: scenario.clone(),
            bytes,
        })
    }

    /// The battle as it was when the recording began.
    pub fn scenario(&self) -> &Scenario {
        &self.scenario
    }

    /// The recording's first and last ticks.
    pub fn ticks(&self) -> RangeInclusive<u64> {
        self.entries[0].tick..=self.entries[self.entries.len() - 1].tick
    }

    /// Whether the recording was finished, rather than cut off.
    pub fn is_whole(&self) -> bool {
        matches!(self.entries.last(), Some(Entry { content: Content::End, .. }))
    }

    /// Each command, with the number of ticks that were complete when it was submitted.
    pub fn commands(&self) -> impl Iterator<Item = (u64, Command)> {
        self.entries.iter().filter_map(|entry| {
            if let Content::Command(command) = &entry.content {
                Some((entry.tick, **command))
            } else {
                None
            }
        })
    }

    /// Each recorded hash, with its tick.
    pub fn hashes(&self) -> impl Iterator<Item = (u64, u64)> {
        self.entries.iter().filter_map(|entry| {
            if let Content::Hash(hash) = entry.content { Some((entry.tick, hash)) } else { None }
        })
    }

    /// The saves of the whole state that were recorded at intervals.
    pub fn keyframes(&self) -> impl Iterator<Item = Save<'_>> {
        self.keyframe_bytes().filter_map(|(_, bytes)| Save::open(bytes).ok())
    }

    /// Plays the recording to its end, checking every hash and keyframe, and returns the last
    /// state.
    pub fn replay(&self, game: &dyn Game) -> Result<HeapWorld, ReplayError> {
        let mut world = self.scenario.world(game).map_err(ReplayError::Input)?;
        self.ticks().skip(1).try_for_each(|_| self.step(&mut world, game))?;
        Ok(world)
    }

    /// Runs `world`'s next tick with the recorded commands, and checks the result. The tick is run
    /// even if a check fails. Nothing is run past the recording's end.
    pub fn step(
        &self,
        world: &mut World<impl Storage>,
        game: &dyn Game,
    ) -> Result<(), ReplayError> {
        self.step_by(world, |world| world.step(game))
    }

    /// As [`step`](Self::step), with a `tick` of your own that runs the world's next tick, such as
    /// one on several threads.
    pub fn step_by<S: Storage>(
        &self,
        world: &mut World<S>,
        tick: impl FnOnce(&mut World<S>),
    ) -> Result<(), ReplayError> {
        let last = *self.ticks().end();
        if world.tick() >= last {
            return Ok(());
        }
        let mut outcome = Ok(());
        for entry in
            self.at(world.tick()).filter(|entry| matches!(entry.content, Content::Command(_)))
        {
            outcome = outcome.and(self.apply(entry, world));
        }
        tick(world);
        for entry in self
            .at(world.tick())
            .filter(|entry| entry.tick == last || !matches!(entry.content, Content::Command(_)))
        {
            outcome = outcome.and(self.apply(entry, world));
        }
        outcome
    }

    /// Moves `world` to this tick, or to the nearest recorded one, starting from a keyframe if that
    /// is quicker. The world gets there even if a check fails on the way.
    pub fn seek(
        &self,
        world: &mut World<impl Storage>,
        tick: u64,
        game: &dyn Game,
    ) -> Result<(), ReplayError> {
        let tick = tick.clamp(*self.ticks().start(), *self.ticks().end());
        let (from, bytes) = self.keyframe_by(tick);
        if !(from..=tick).contains(&world.tick()) {
            let restored = Save::open(bytes).and_then(|save| world.restore(&save, game));
            restored.map_err(|error| {
                ReplayError::Input(InputError::new(
                    self.scenario.origin(),
                    format!("at tick {from}, {error}"),
                ))
            })?;
        }
        let mut outcome = Ok(());
        for _ in world.tick()..tick {
            outcome = outcome.and(self.step(world, game));
        }
        outcome
    }

    /// Lists each keyframe's tick with the bytes of its save.
    pub(crate) fn keyframe_bytes(&self) -> impl Iterator<Item = (u64, &[u8])> {
        keyframes(&self.entries, &self.bytes)
    }

    /// Finds the last keyframe at or before `tick`, and returns its tick and its bytes.
    pub(crate) fn keyframe_by(&self, tick: u64) -> (u64, &[u8]) {
        self.keyframe_bytes().take_while(|keyframe| keyframe.0 <= tick).last().unwrap_or_default()
    }

    fn at(&self, tick: u64) -> impl Iterator<Item = &Entry> {
        self.entries[self.entries.partition_point(|entry| entry.tick < tick)..]
            .iter()
            .take_while(move |entry| entry.tick == tick)
    }

    fn apply(&self, entry: &Entry, world: &mut World<impl Storage>) -> Result<(), ReplayError> {
        let tick = entry.tick;
        let error = match &entry.content {
            Content::Command(command) => {
                world.submit(**command).err().map(|refusal| ReplayError::Refused(tick, refusal))
            }
            &Content::Hash(recorded) => Some(world.hash())
                .filter(|&found| found != recorded)
                .map(|found| ReplayError::Hash { tick, recorded, found }),
            Content::Keyframe(place) if is_save_of(&self.bytes[place.clone()], world) => None,
            Content::Keyframe(place) => {
                difference(&self.bytes[place.clone()], &save_with(world, &[]))
                    .map(ReplayError::Keyframe)
            }
            Content::End => None,
        };
        error.map_or(Ok(()), Err)
    }
}

fn keyframes<'a>(entries: &'a [Entry], bytes: &'a [u8]) -> impl Iterator<Item = (u64, &'a [u8])> {
    entries.iter().filter_map(|entry| {
        if let Content::Keyframe(place) = &entry.content {
            Some((entry.tick, &bytes[place.clone()]))
        } else {
            None
        }
    })
}

/// Compares a save with a world's as that is made, so that a large one needs no memory.
fn is_save_of(save: &[u8], world: &World<impl Storage>) -> bool {
    let mut rest = Some(save);
    world.save(&[], |bytes| rest = rest.and_then(|rest| rest.strip_prefix(bytes)));
    rest.is_some_and(<[u8]>::is_empty)
}

/// Finds the first difference between two saves that are known to be valid.
pub(crate) fn difference(a: &[u8], b: &[u8]) -> Option<Difference> {
    Save::open(a).ok()?.difference(&Save::open(b).ok()?)
}

impl fmt::Debug for Recording {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Recording").field("ticks", &self.ticks()).finish_non_exhaustive()
    }
}

impl fmt::Display for ReplayError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(error) => error.fmt(f),
            Self::Hash { tick, recorded, found } => write!(
                f,
                "at tick {tick}, the recorded hash is {recorded:016x} and this run's is {found:016x}"
            ),
            Self::Keyframe(difference) => {
                write!(f, "a keyframe and this run differ at {difference}")
            }
            Self::Refused(tick, refusal) => {
                write!(f, "at tick {tick}, a recorded command was refused: {refusal}")
            }
        }
    }
}

impl std::error::Error for ReplayError {}
