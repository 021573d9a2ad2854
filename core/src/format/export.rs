//! A set-up as compact bytes, which a chip loads from flash.
//!
//! All is in little-endian 32-bit words: a mark, the version, the length in bytes, records, and two
//! words of XXH64 over all before them. A record is a word with its tag in the low half and its
//! length in the high half, then that many words; zeros at its end are left out. The capacity and
//! the settings come first, then the kinds, then the rest.

use core::fmt;

use xxhash_rust::const_xxh64::xxh64;
use xxhash_rust::xxh64::Xxh64;

use crate::base::codec::{Codec, largest};
use crate::model::forests::ForestSettings;
use crate::model::kinds::Kind;
use crate::model::limits::{HAS_COMBAT, HAS_GAME, HAS_TACTICS};
use crate::model::settings::Settings;
use crate::rules::game::Game;
use crate::rules::version::RULES_VERSION;
use crate::state::capacity::Capacity;
use crate::world::check_rules_version;
use crate::world::{Builder, Setup, SetupError, Storage, World};

const MARK: u32 = u32::from_le_bytes(*b"LVRX");
const VERSION: u32 = 1;
const HEAD_BYTES: usize = 12;
const CHECKSUM_BYTES: usize = 8;
/// The widest record. It follows a kind as that gains traits.
const RECORD_WORDS: usize = largest(&[Kind::WORDS, ForestSettings::WORDS]);
// A record's length has half a word.
const _: () = assert!(RECORD_WORDS <= u16::MAX as usize);

const CAPACITY: u32 = 1;
const SETTINGS: u32 = 2;
const KIND: u32 = 3;
const ARMY: u32 = 4;
const COMMAND: u32 = 5;
const FOREST: u32 = 6;
const OBSTACLE: u32 = 7;
const VICTORY: u32 = 8;
const GAME_VALUE: u32 = 9;
const WOOD: u32 = 10;

/// What `leveret export` wrote, checked for damage.
///
/// On a chip the bytes come from `include_bytes!`, and [`block_words`](Self::block_words) sizes the
/// `static` block.
///
/// ```
/// use leveret_core::*;
///
/// let setup = Setup::new(Capacity::new(10), Settings::new(800, 600)).with_kinds(&[Kind::HARE]);
/// let mut bytes = Vec::new();
/// Export::write(&setup, |more| bytes.extend(more));
///
/// let block = vec![0; Export::block_words(&bytes)];
/// let world = Export::open(&bytes)?.world(block, &BuiltIn)?;
/// assert_eq!(*world.settings(), setup.settings());
/// # Ok::<(), ExportError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Export<'a> {
    capacity: Capacity,
    /// The records after that of the capacity.
    records: &'a [u8],
}

/// Why bytes could not be loaded as an [`Export`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ExportError {
    /// They are not an export at all.
    Foreign,
    /// They are of this version of the format, which is newer than this release.
    Newer(u32),
    /// They stop before their end.
    Cut,
    /// They do not match their checksum.
    Damaged,
    /// They match their checksum, but hold something that this release does not know.
    Unreadable,
    /// The battle that they describe could not be built.
    Setup(SetupError),
}

/// Takes one record off the front of `bytes`, into `words`, and gives its tag.
const fn take_record(bytes: &mut &[u8], words: &mut [u32; RECORD_WORDS]) -> Option<u32> {
    let Some(head) = word_at(bytes, 0) else { return None };
    let length = (head >> 16) as usize;
    let mut index = 0;
    *words = [0; RECORD_WORDS];
    while index < length {
        match word_at(bytes, 1 + index) {
            Some(word) if index < RECORD_WORDS => words[index] = word,
            _ => return None,
        }
        index += 1;
    }
    *bytes = bytes.split_at(4 + 4 * length).1;
    Some(head & 0xFFFF)
}

/// The version of the rules in the settings, which are the second record.
const fn rules_version_in(records: &[u8]) -> u32 {
    let Some(capacity_head) = word_at(records, 0) else { return RULES_VERSION };
    let start = 1 + (capacity_head >> 16) as usize;
    match (word_at(records, start), word_at(records, start + 1 + Settings::RULES_WORD)) {
        (Some(head), Some(later)) if (head >> 16) as usize > Settings::RULES_WORD => {
            later.saturating_add(1)
        }
        _ => RULES_VERSION,
    }
}

const fn word_at(bytes: &[u8], index: usize) -> Option<u32> {
    let words = bytes.as_chunks().0;
    if index < words.len() { Some(u32::from_le_bytes(words[index])) } else { None }
}

impl<'a> Export<'a> {
    /// Checks the mark, the version and the checksum. Bytes past the export's end are ignored, so
    /// `bytes` may be a whole region of flash.
    pub const fn open(bytes: &'a [u8]) -> Result<Self, ExportError> {
        let length = match (word_at(bytes, 0), word_at(bytes, 1), word_at(bytes, 2)) {
            (Some(MARK), Some(version), _) if version > VERSION => {
                return Err(ExportError::Newer(version));
            }
            (Some(MARK), Some(VERSION), Some(length)) => length as usize,
            (Some(MARK), _, Some(_)) => return Err(ExportError::Damaged),
            (Some(MARK), ..) => return Err(ExportError::Cut),
            _ => return Err(ExportError::Foreign),
        };
        let Some((whole, _)) = bytes.split_at_checked(length) else { return Err(ExportError::Cut) };
        let mut records = match whole.split_last_chunk::<CHECKSUM_BYTES>() {
            Some((summed, sum))
                if summed.len() >= HEAD_BYTES && xxh64(summed, 0) == u64::from_le_bytes(*sum) =>
            {
                summed.split_at(HEAD_BYTES).1
            }
            _ => return Err(ExportError::Damaged),
        };
        let mut words = [0; RECORD_WORDS];
        if let Err(newer) = check_rules_version(rules_version_in(records)) {
            return Err(ExportError::Setup(newer));
        }
        match (take_record(&mut records, &mut words), Capacity::from_stored(&words)) {
            (Some(CAPACITY), Some(capacity)) => Ok(Self { capacity, records }),
            _ => Err(ExportError::Unreadable),
        }
    }

    /// The words of block that the battle in `bytes` needs, as a constant. It is 0 if they cannot be
    /// opened; [`open`](Self::open) says why.
    pub const fn block_words(bytes: &[u8]) -> usize {
        match Export::open(bytes) {
            Ok(export) => export.capacity.words(),
            Err(_) => 0,
        }
    }

    /// The pool limits that it carries.
    pub const fn capacity(&self) -> Capacity {
        self.capacity
    }

    /// Sets the battle up in `block`, as [`World::new`] does.
    #[inline(never)]
    pub fn world<S: Storage>(&self, block: S, game: &dyn Game) -> Result<World<S>, ExportError> {
        let mut records = self.records;
        let mut words = [0; RECORD_WORDS];
        let Some(SETTINGS) = take_record(&mut records, &mut words) else {
            return Err(ExportError::Unreadable);
        };
        World::build(block, &self.capacity, &read(&words)?, &|builder| fill(builder, records, game))
    }

    /// Writes a set-up in the exported form, handing the bytes to `sink` a few at a time.
    pub fn write(setup: &Setup<'_>, mut sink: impl FnMut(&[u8])) {
        let mut length = HEAD_BYTES + CHECKSUM_BYTES;
        write_records(setup, &mut |_| length += 4);
        let mut checksum = Xxh64::new(0);
        let mut write = |word: u32| {
            checksum.update(&word.to_le_bytes());
            sink(&word.to_le_bytes());
        };
        [MARK, VERSION, length as u32].into_iter().for_each(&mut write);
        write_records(setup, &mut write);
        sink(&checksum.digest().to_le_bytes());
    }
}

impl Setup<'_> {
    /// A digest of all that decides how the battle goes, the version of the rules included.
    /// Peers compare it before the first tick. It leaves out the room for kinds, armies and corpses.
    pub fn fingerprint(&self) -> u64 {
        let mut digest = Xxh64::new(RULES_VERSION.into());
        let bare = self.with_capacity(self.capacity().with_kinds(0).with_armies(0).with_corpses(0));
        write_records(&bare, &mut |word| digest.update(&word.to_le_bytes()));
        digest.digest()
    }
}

fn read<T: Codec>(words: &[u32]) -> Result<T, ExportError> {
    T::from_words(words).ok_or(ExportError::Unreadable)
}

#[inline(never)]
fn fill(builder: &mut Builder<'_>, mut records: &[u8], game: &dyn Game) -> Result<(), ExportError> {
    let mut words = [0; RECORD_WORDS];
    let mut last_tag = KIND;
    let is_wood =
        |records| HAS_TACTICS && word_at(records, 0).is_some_and(|head| head & 0xFFFF == WOOD);
    while !records.is_empty() && !is_wood(records) {
        last_tag = take_record(&mut records, &mut words)
            .filter(|&tag| tag >= last_tag)
            .ok_or(ExportError::Unreadable)?;
        match last_tag {
            KIND => with_record(&words, |kind| builder.add_kind(kind, game))?,
            ARMY => with_record(&words, |army| builder.add_army(army))?,
            COMMAND => with_record(&words, |command| builder.add_command(command))?,
            FOREST => with_record(&words, |forest| builder.set_forest(forest))?,
            OBSTACLE if HAS_TACTICS => {
                with_record(&words, |obstacle| builder.add_obstacle(obstacle))?
            }
            VICTORY if HAS_GAME => with_record(&words, |victory| builder.add_victory(victory))?,
            GAME_VALUE if HAS_COMBAT => with_record(&words, |value| builder.add_game_value(value))?,
            _ => return Err(ExportError::Unreadable),
        }
    }
    builder.finish()?;
    let mut index = 0;
    while HAS_TACTICS && !records.is_empty() {
        let Some(WOOD) = take_record(&mut records, &mut words) else {
            return Err(ExportError::Unreadable);
        };
        with_record(&words, |wood| builder.add_wood(index, wood))?;
        index += 1;
    }
    Ok(())
}

/// Decodes a record and hands it to `add`. It is never inlined, so that only one record at a time
/// is on a chip's stack.
#[inline(never)]
fn with_record<T: Codec>(
    words: &[u32],
    add: impl FnOnce(&T) -> Result<(), SetupError>,
) -> Result<(), ExportError> {
    Ok(add(&read(words)?)?)
}

fn write_records(setup: &Setup<'_>, write: &mut dyn FnMut(u32)) {
    let mut record = |tag: u32, words: [u32; RECORD_WORDS]| {
        let length = words.iter().rposition(|&word| word != 0).map_or(0, |last| last + 1);
        write((length as u32) << 16 | tag);
        words[..length].iter().for_each(|&word| write(word));
    };
    record(CAPACITY, setup.capacity().to_words());
    record(SETTINGS, setup.settings().to_words());
    setup.kinds().iter().for_each(|kind| record(KIND, kind.to_words()));
    setup.armies().iter().for_each(|army| record(ARMY, army.to_words()));
    setup.commands().iter().for_each(|command| record(COMMAND, command.to_words()));
    setup.forest().into_iter().for_each(|forest| record(FOREST, forest.to_words()));
    setup.obstacles().iter().for_each(|obstacle| record(OBSTACLE, obstacle.to_words()));
    setup.victories().iter().for_each(|victory| record(VICTORY, victory.to_words()));
    setup.game_values().iter().for_each(|value| record(GAME_VALUE, value.to_words()));
    setup.woods().iter().for_each(|wood| record(WOOD, wood.to_words()));
}

impl From<SetupError> for ExportError {
    fn from(error: SetupError) -> Self {
        Self::Setup(error)
    }
}

impl fmt::Display for ExportError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Foreign => f.write_str("this is not an exported battle"),
            Self::Newer(version) => write!(
                f,
                "the export is of version {version}, and this release reads up to {VERSION}"
            ),
            Self::Cut => f.write_str("the export is cut short"),
            Self::Damaged => f.write_str("the export is damaged: it does not match its checksum"),
            Self::Unreadable => {
                f.write_str("the export holds something that this release does not know")
            }
            Self::Setup(error) => write!(f, "the exported battle cannot be built: {error}"),
        }
    }
}

impl core::error::Error for ExportError {}
