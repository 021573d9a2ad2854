//! Decides what goes in a recording, and writes it straight out.

use std::io::{self, Write};

use leveret_core::{Command, Storage, World};

use super::entry::{self, EntryWriter, KEYFRAME_PERIOD_TICKS, Tag};
use crate::scenario::{MAX_FILE_BYTES, Scenario};

/// Hashing a large world is slow, so each this many units add a tick between two hashes.
const UNITS_PER_HASH_TICK: u32 = 20_000;
const KEYFRAME_BYTES_IN_MEMORY: usize = 64 << 20;
/// A save gives its length in its third word.
const SAVE_LENGTH_BYTES: std::ops::Range<usize> = 8..12;

/// Whether the tick that has just run is one whose hash is kept.
pub(crate) fn is_hash_due(world: &World<impl Storage>) -> bool {
    world.tick().is_multiple_of((1 + world.capacity().units() / UNITS_PER_HASH_TICK).into())
}

/// A recording that is being written. It holds none of its bytes, so a large world takes no more
/// memory to record.
#[derive(Clone, Debug, Default)]
pub(crate) struct RecordingWriter {
    pub length: usize,
    /// Once an entry does not fit in the longest file, no more are added.
    pub is_full: bool,
    /// The whole recording stays in memory, so it stops adding keyframes sooner.
    pub is_kept_in_memory: bool,
}

impl RecordingWriter {
    pub(crate) fn begin(
        &mut self,
        out: &mut dyn Write,
        scenario: &Scenario,
        world: &World<impl Storage>,
    ) -> io::Result<()> {
        self.mark(out)?;
        self.keyframe(out, world, &scenario.note(world.capacity()))
    }

    /// Writes the bytes that come before the first keyframe.
    pub(super) fn mark(&mut self, out: &mut dyn Write) -> io::Result<()> {
        self.length = entry::beginning().len();
        out.write_all(&entry::beginning())
    }

    pub(crate) fn command(
        &mut self,
        out: &mut dyn Write,
        tick: u64,
        command: &Command,
    ) -> io::Result<()> {
        self.add(out, Tag::Command, tick, &command.to_bytes())
    }

    pub(crate) fn after_tick(
        &mut self,
        out: &mut dyn Write,
        world: &World<impl Storage>,
    ) -> io::Result<()> {
        let tick = world.tick();
        if is_hash_due(world) {
            self.add(out, Tag::Hash, tick, &world.hash().to_le_bytes())?;
        }
        // Keyframes are most of the bytes, and a recording plays without them.
        let room =
            if self.is_kept_in_memory { KEYFRAME_BYTES_IN_MEMORY } else { MAX_FILE_BYTES / 2 };
        if tick.is_multiple_of(KEYFRAME_PERIOD_TICKS) && self.length < room {
            self.keyframe(out, world, &[])?;
        }
        Ok(())
    }

    pub(crate) fn finish(
        &mut self,
        out: &mut dyn Write,
        world: &World<impl Storage>,
    ) -> io::Result<()> {
        self.add(out, Tag::Hash, world.tick(), &world.hash().to_le_bytes())?;
        self.keyframe(out, world, &[])?;
        self.add(out, Tag::End, world.tick(), &[])
    }

    pub(super) fn add(
        &mut self,
        out: &mut dyn Write,
        tag: Tag,
        tick: u64,
        payload: &[u8],
    ) -> io::Result<()> {
        let Some(mut entry) = self.entry(out, tag, tick, payload.len())? else { return Ok(()) };
        entry.put(payload)?;
        entry.end()
    }

    /// Starts an entry, if there is room for it.
    fn entry<'a>(
        &mut self,
        out: &'a mut dyn Write,
        tag: Tag,
        tick: u64,
        payload_bytes: usize,
    ) -> io::Result<Option<EntryWriter<'a>>> {
        let offset = self.length;
        self.is_full |= entry::length(payload_bytes) > MAX_FILE_BYTES - offset;
        if self.is_full {
            return Ok(None);
        }
        self.length += entry::length(payload_bytes);
        EntryWriter::begin(out, offset, tag, tick, payload_bytes).map(Some)
    }

    /// An entry's header needs its length, so the save's first bytes are held back until that is known.
    fn keyframe(
        &mut self,
        out: &mut dyn Write,
        world: &World<impl Storage>,
        note: &[u8],
    ) -> io::Result<()> {
        let mut unopened = Some(out);
        let mut held = Vec::new();
        let mut entry = None;
        let mut put = |bytes: &[u8]| {
            if unopened.is_none() {
                return entry
                    .as_mut()
                    .map_or(Ok(()), |entry: &mut EntryWriter<'_>| entry.put(bytes));
            }
            held.extend_from_slice(bytes);
            let length = held.get(SAVE_LENGTH_BYTES).and_then(<[u8]>::first_chunk);
            if let Some(length) = length.map(|&word| u32::from_le_bytes(word) as usize)
                && let Some(out) = unopened.take()
            {
                entry = self.entry(out, Tag::Keyframe, world.tick(), length)?;
            }
            entry.as_mut().map_or(Ok(()), |entry| entry.put(&held))
        };
        let mut written = Ok(());
        world.save(note, |bytes| {
            if written.is_ok() {
                written = put(bytes);
            }
        });
        written?;
        entry.map_or(Ok(()), EntryWriter::end)
    }
}
