//! The bytes of a recording.
//!
//! A file starts with a magic number and a 32-bit version, and entries follow. Each entry has a
//! header (a 32-bit tag, a 32-bit length and a 64-bit tick), the header's checksum, the payload and
//! the payload's checksum. A checksum is the low half of an XXH64, seeded with the entry's offset
//! in the file. The header has its own so that a damaged length is not mistaken for truncation. All
//! numbers are little-endian.

use std::ops::Range;

use leveret_core::{Command, Save};
use leveret_core::{SaveError, SetupError};
use std::io::{self, Write};
use xxhash_rust::xxh64::Xxh64;
use xxhash_rust::xxh64::xxh64;

pub(super) const MARK: [u8; 4] = *b"LVRR";
pub(super) const KEYFRAME_PERIOD_TICKS: u64 = 600;

const VERSION: u32 = 1;
const HEAD_BYTES: usize = 16;
const CHECKSUM_BYTES: usize = 4;

#[derive(Clone, Copy)]
pub(super) enum Tag {
    Keyframe = 1,
    Command = 2,
    Hash = 3,
    End = 4,
}

#[derive(Clone, Debug)]
pub(super) struct Entry {
    /// This many ticks were complete when the entry was written.
    pub tick: u64,
    pub content: Content,
}

#[derive(Clone, Debug)]
pub(super) enum Content {
    /// A keyframe is a save, which lies in this range of the file.
    Keyframe(Range<usize>),
    Command(Box<Command>),
    Hash(u64),
    End,
}

pub(super) fn beginning() -> Vec<u8> {
    [MARK, VERSION.to_le_bytes()].concat()
}

/// The bytes of an entry with a payload of this length.
pub(super) fn length(payload_bytes: usize) -> usize {
    HEAD_BYTES + payload_bytes + 2 * CHECKSUM_BYTES
}

/// Writes one entry, whose payload may come a little at a time.
pub(super) struct EntryWriter<'a> {
    out: &'a mut dyn Write,
    sum: Xxh64,
}

impl<'a> EntryWriter<'a> {
    /// Writes the header of an entry that starts at `offset` in the file.
    pub(super) fn begin(
        out: &'a mut dyn Write,
        offset: usize,
        tag: Tag,
        tick: u64,
        payload_bytes: usize,
    ) -> io::Result<Self> {
        let head = [
            &(tag as u32).to_le_bytes()[..],
            &(payload_bytes as u32).to_le_bytes(),
            &tick.to_le_bytes(),
        ]
        .concat();
        out.write_all(&head)?;
        out.write_all(&checksum(&head, offset))?;
        Ok(Self { out, sum: Xxh64::new(offset as u64) })
    }

    pub(super) fn put(&mut self, payload: &[u8]) -> io::Result<()> {
        self.sum.update(payload);
        self.out.write_all(payload)
    }

    pub(super) fn end(self) -> io::Result<()> {
        self.out.write_all(&(self.sum.digest() as u32).to_le_bytes())
    }
}

fn checksum(bytes: &[u8], offset: usize) -> [u8; CHECKSUM_BYTES] {
    (xxh64(bytes, offset as u64) as u32).to_le_bytes()
}

enum ReadError {
    Truncated,
    /// The bytes that fail their checksum end at this offset.
    Damaged(usize),
    Invalid(String),
    /// A keyframe is sound, and needs a later release.
    Newer(SetupError),
}

/// Reads every whole entry, or says why the file is refused.
pub(super) fn read_all(bytes: &[u8]) -> Result<Vec<Entry>, String> {
    const TOO_SHORT: &str = "the recording is cut short before its first keyframe ends";
    let rest = bytes.strip_prefix(&MARK).ok_or("this is not a recording")?;
    let version = u32::from_le_bytes(*rest.first_chunk().ok_or(TOO_SHORT)?);
    if version != VERSION {
        return Err(format!(
            "the recording is of version {version}, and this release reads up to {VERSION}"
        ));
    }
    let mut entries = Vec::<Entry>::new();
    let mut offset = beginning().len();
    while offset < bytes.len() {
        let start = offset;
        let damaged = |cause: &str| format!("the recording is damaged at byte {start}: {cause}");
        let entry = match read(bytes, &mut offset) {
            Ok(entry) => entry,
            Err(ReadError::Truncated) => break,
            // After a power cut, a file may end in zeros where its last writes should be.
            Err(ReadError::Damaged(end))
                if bytes[end - CHECKSUM_BYTES..].iter().all(|&byte| byte == 0) =>
            {
                break;
            }
            Err(ReadError::Damaged(_)) => return Err(damaged("it does not match its checksum")),
            Err(ReadError::Newer(cause)) => return Err(cause.to_string()),
            Err(ReadError::Invalid(cause)) => return Err(damaged(&cause)),
        };
        if !may_follow(entries.last(), &entry) {
            return Err(damaged("an entry is out of its turn"));
        }
        entries.push(entry);
    }
    if entries.is_empty() { Err(TOO_SHORT.into()) } else { Ok(entries) }
}

/// Says whether `entry` may come after `last`. The gap between their ticks is limited, so that a
/// short file cannot ask for endless work.
fn may_follow(last: Option<&Entry>, entry: &Entry) -> bool {
    match last {
        None => matches!(entry.content, Content::Keyframe(_)),
        Some(Entry { content: Content::End, .. }) => false,
        Some(last) => {
            entry.tick.checked_sub(last.tick).is_some_and(|gap| gap <= KEYFRAME_PERIOD_TICKS)
        }
    }
}

fn read(bytes: &[u8], offset: &mut usize) -> Result<Entry, ReadError> {
    let start = *offset;
    let mut checked = |length: usize| {
        let whole = bytes[*offset..]
            .get(..length.saturating_add(CHECKSUM_BYTES))
            .ok_or(ReadError::Truncated)?;
        let part = *offset..*offset + length;
        *offset += whole.len();
        if whole[length..] == checksum(&whole[..length], start) {
            Ok(part)
        } else {
            Err(ReadError::Damaged(*offset))
        }
    };
    let head = u128::from_le_bytes(
        *bytes[checked(HEAD_BYTES)?].first_chunk().ok_or(ReadError::Truncated)?,
    );
    let tag = head as u32;
    let length = (head >> 32) as u32;
    let tick = (head >> 64) as u64;
    let place = checked(length as usize)?;
    let payload = &bytes[place.clone()];
    let content = match [Tag::Keyframe, Tag::Command, Tag::Hash, Tag::End]
        .into_iter()
        .find(|&known| known as u32 == tag)
    {
        Some(Tag::Keyframe) => {
            let save = Save::open(payload).map_err(|error| match error {
                SaveError::Setup(newer @ SetupError::NewerRules(_)) => ReadError::Newer(newer),
                error => ReadError::Invalid(error.to_string()),
            })?;
            (save.tick() == tick).then_some(Content::Keyframe(place))
        }
        Some(Tag::Command) => payload
            .try_into()
            .ok()
            .and_then(Command::from_bytes)
            .map(Box::new)
            .map(Content::Command),
        Some(Tag::Hash) => payload.try_into().ok().map(u64::from_le_bytes).map(Content::Hash),
        Some(Tag::End) => Some(Content::End),
        None => None,
    };
    Ok(Entry {
        tick,
        content: content.ok_or(ReadError::Invalid(
            "it holds something that this release does not know".into(),
        ))?,
    })
}
