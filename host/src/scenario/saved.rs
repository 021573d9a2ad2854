//! Saves that carry their scenario, so that a loaded battle has its names, colours and pictures.
//!
//! The scenario is stored as the save's note: a magic number, then [parts](crate::base::parts).

use std::io::{self, Write};
use std::sync::Arc;

use leveret_core::{Capacity, Export, Save, Setup, Storage, World};

use super::definition::{Faction, KindLabel, SavedState, Scenario};
use super::limits::StatedLimits;
use super::overrides::{Override, Overrides, Source};
use crate::base::InputError;
use crate::base::parts::{put_part, take_part};
use crate::base::text::last_part;

/// A save or a recording that is larger than this cannot be opened.
pub(crate) const MAX_FILE_BYTES: usize = (2 << 30) - 1;

const MARK: &[u8] = b"LVRN";
const ORIGIN: u32 = 1;
const TEXT: u32 = 2;
/// This part holds a file's name. The next part holds its bytes.
const FILE_NAME: u32 = 3;
const FILE: u32 = 4;
/// This part holds one segment of an override's key. The value follows the last segment.
const KEY: u32 = 5;
const VALUE: u32 = 6;
/// This part holds the set-up's capacity, as an empty export, if the world was given more room.
/// It keeps the fingerprint of a save the same as that of its scenario.
const CAPACITY: u32 = 7;
/// This part holds the verdict of a battle that has run on since, as 64-bit numbers.
const VERDICT: u32 = 8;

impl Scenario {
    /// A save of `world` that carries this scenario. [`from_bytes`](Self::from_bytes) opens it.
    ///
    /// ```
    /// use leveret_core::BuiltIn;
    /// use leveret_host::Scenario;
    ///
    /// let scenario = Scenario::built_in("skirmish")?;
    /// let mut world = scenario.world(&BuiltIn)?;
    /// world.step(&BuiltIn);
    /// let saved = Scenario::from_bytes("slot 1", &scenario.save(&world))?;
    /// assert_eq!(saved.world(&BuiltIn)?.hash(), world.hash());
    /// # Ok::<(), leveret_host::InputError>(())
    /// ```
    pub fn save(&self, world: &World<impl Storage>) -> Vec<u8> {
        save_with(world, &self.note(world.capacity()))
    }

    /// As [`save`](Self::save), without holding it all in memory.
    pub fn write_save(&self, mut out: impl Write, world: &World<impl Storage>) -> io::Result<()> {
        write_save_with(&mut out, world, &self.note(world.capacity()))
    }

    /// Opens a save. The numbers come from its state, and only the names, colours and sprites from
    /// its text.
    pub(crate) fn from_save(origin: &str, bytes: Vec<u8>) -> Result<Self, InputError> {
        let save =
            Save::open(&bytes).map_err(|error| InputError::new(origin, error.to_string()))?;
        let (mut scenario, label_error) = match save.note().strip_prefix(MARK) {
            Some(note) => match Self::from_note(note, save.capacity()) {
                Ok(scenario) => (scenario, None),
                Err(cause) => (Self::unlabelled(origin, save.capacity())?, Some(cause)),
            },
            None => (Self::unlabelled(origin, save.capacity())?, None),
        };
        scenario.settings = save.settings();
        scenario.kinds = save.kinds().collect();
        resize_labels(&mut scenario.factions, save.settings().factions().iter().count(), |index| {
            Faction { name: format!("faction {index}"), colour: None }
        });
        resize_labels(&mut scenario.kind_labels, scenario.kinds.len(), |index| KindLabel {
            name: format!("kind {index}"),
            brain_span: 0..0,
            sprite: None,
        });
        scenario.name.get_or_insert(std::mem::replace(&mut scenario.origin, origin.into()));
        let capacity = save.capacity();
        scenario.saved =
            Some(SavedState { bytes: Arc::new(bytes), capacity, label_error, is_keyframe: false });
        Ok(scenario)
    }

    /// Opens a recording's first keyframe. The recording only plays in the room that it had.
    pub(crate) fn from_keyframe(origin: &str, bytes: Vec<u8>) -> Result<Self, InputError> {
        let mut scenario = Self::from_save(origin, bytes)?;
        scenario.saved.iter_mut().for_each(|saved| saved.is_keyframe = true);
        Ok(scenario)
    }

    /// Says why a save's names and pictures are missing, if they are.
    pub(crate) fn label_error(&self) -> Option<&str> {
        self.saved.as_ref()?.label_error.as_deref()
    }

    /// Stands in for the scenario of a save that has none. Its limits are kept, but for those that
    /// would leave a player unable to give orders.
    fn unlabelled(origin: &str, capacity: Capacity) -> Result<Self, InputError> {
        let stated = StatedLimits::of(|pool| match pool.key {
            "commands" | "rules_commands" => false,
            "formations" => capacity.formations() > 0,
            _ => true,
        });
        let blank = Self::blank(origin)?;
        Ok(Self { kind_labels: Vec::new(), capacity, stated, ..blank })
    }

    /// A battle with nothing in it.
    pub(crate) fn blank(origin: &str) -> Result<Self, InputError> {
        Self::parse(origin, "map = { width = 1, height = 1 }")
    }

    /// The note for a save of a world with this much room.
    pub(crate) fn note(&self, room: &Capacity) -> Vec<u8> {
        let mut note = MARK.to_vec();
        let mut add = |tag: u32, bytes: &[u8]| put_part(&mut note, tag, bytes);
        // Equal battles give equal saves, whichever folder their scenario was in.
        add(ORIGIN, self.name.as_deref().unwrap_or(last_part(&self.origin)).as_bytes());
        add(TEXT, self.text.as_bytes());
        for one in &self.overrides.0 {
            one.path.iter().for_each(|part| add(KEY, part.as_bytes()));
            add(VALUE, one.value.as_bytes());
        }
        for file in self.attachments() {
            if let Ok(bytes) = &file.bytes {
                add(FILE_NAME, file.name.as_bytes());
                add(FILE, bytes);
            }
        }
        if *room != self.capacity && *room == self.widened(self.capacity, *room) {
            let mut export = Vec::new();
            Export::write(&Setup::new(self.capacity, self.settings), |more| export.extend(more));
            add(CAPACITY, &export);
        }
        if !self.verdict.is_empty() {
            let numbers: Vec<_> = self.verdict.iter().map(|number| number.to_le_bytes()).collect();
            add(VERDICT, numbers.as_flattened());
        }
        note
    }

    fn from_note(mut note: &[u8], room: Capacity) -> Result<Self, String> {
        let mut parts = Vec::new();
        while !note.is_empty() {
            parts.push(take_part(&mut note).ok_or("it is cut short")?);
        }
        let text = |tag: u32| {
            parts
                .iter()
                .find(|part| part.0 == tag)
                .and_then(|part| str::from_utf8(part.1).ok())
                .ok_or("a part is missing")
        };
        let file = |name: &str| {
            let pair = parts
                .windows(2)
                .find(|pair| pair[0] == (FILE_NAME, name.as_bytes()) && pair[1].0 == FILE);
            pair.map(|pair| pair[1].1.to_vec())
                .ok_or_else(|| "it was missing when the battle was saved".into())
        };
        let mut overrides = Overrides::new();
        let mut path = Vec::new();
        for (tag, text) in parts
            .iter()
            .filter_map(|&(tag, bytes)| Some((tag, str::from_utf8(bytes).ok()?.to_owned())))
        {
            match tag {
                KEY => path.push(text),
                VALUE => overrides.0.push(Override {
                    origin: format!("{}={text}", path.join(".")),
                    path: std::mem::take(&mut path),
                    value: text,
                    source: Source::Save,
                }),
                _ => {}
            }
        }
        let mut scenario = Self::parse_with(text(ORIGIN)?, text(TEXT)?, overrides)
            .and_then(|scenario| scenario.with_files(file))
            .map_err(|error| error.message().to_owned())?;
        scenario.kind_labels.iter_mut().for_each(|label| label.brain_span = 0..0);
        if let Some((_, bytes)) = parts.iter().find(|part| part.0 == VERDICT) {
            scenario.verdict =
                bytes.as_chunks().0.iter().map(|&number| u64::from_le_bytes(number)).collect();
        }
        let export = parts.iter().find(|part| part.0 == CAPACITY);
        let own = export.and_then(|part| Export::open(part.1).ok());
        let labelled = scenario.clone().with_capacity(own.map_or(room, |export| export.capacity()));
        // The state's own capacity counts, if the note does not agree with it.
        let agrees = labelled.widened(labelled.capacity, room) == room;
        Ok(if agrees { labelled } else { scenario.with_capacity(room) })
    }
}

pub(crate) fn save_with(world: &World<impl Storage>, note: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    world.save(note, |more| bytes.extend_from_slice(more));
    bytes
}

/// Writes a save as it is made. One that would be too long to open again is an error.
fn write_save_with(
    out: &mut dyn Write,
    world: &World<impl Storage>,
    note: &[u8],
) -> io::Result<()> {
    let mut outcome = Ok(());
    let mut length = 0_usize;
    world.save(note, |bytes| {
        length = length.saturating_add(bytes.len());
        if outcome.is_ok() && length <= MAX_FILE_BYTES {
            outcome = out.write_all(bytes);
        }
    });
    if length > MAX_FILE_BYTES {
        return Err(io::Error::other("a save may be at most 2 GiB"));
    }
    outcome
}

fn resize_labels<T>(labels: &mut Vec<T>, count: usize, unnamed: impl FnMut(usize) -> T) {
    labels.truncate(count);
    labels.extend((labels.len()..count).map(unnamed));
}
