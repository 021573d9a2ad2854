//! Makes a recording of a battle that may run elsewhere, from its saves, commands and hashes.

use leveret_core::Command;

use super::entry::Tag;
use super::recorder::IN_MEMORY;
use super::writer::RecordingWriter;

#[derive(Debug, Default)]
pub(crate) struct Transcript {
    bytes: Vec<u8>,
    writer: RecordingWriter,
    /// The first keyframe ends here.
    start_bytes: usize,
}

impl Transcript {
    /// Starts from a save of this tick.
    pub(crate) fn new(tick: u64, save: &[u8]) -> Self {
        let mut transcript = Self::default();
        transcript.writer.mark(&mut transcript.bytes).expect(IN_MEMORY);
        transcript.add(Tag::Keyframe, tick, save);
        transcript.start_bytes = transcript.bytes.len();
        transcript
    }

    /// How many bytes follow the first keyframe.
    pub(crate) fn added_bytes(&self) -> usize {
        self.bytes.len() - self.start_bytes
    }

    pub(crate) fn add_command(&mut self, tick: u64, command: &Command) {
        self.add(Tag::Command, tick, &command.to_bytes());
    }

    pub(crate) fn add_hash(&mut self, tick: u64, hash: u64) {
        self.add(Tag::Hash, tick, &hash.to_le_bytes());
    }

    /// Ends with a save of this tick. Without one, the recording plays as one that was cut off.
    pub(crate) fn finish(mut self, tick: u64, save: Option<&[u8]>) -> Vec<u8> {
        if let Some(save) = save {
            self.add(Tag::Keyframe, tick, save);
            self.add(Tag::End, tick, &[]);
        }
        self.bytes
    }

    fn add(&mut self, tag: Tag, tick: u64, payload: &[u8]) {
        self.writer.add(&mut self.bytes, tag, tick, payload).expect(IN_MEMORY);
    }
}
