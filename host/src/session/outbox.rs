//! The saves and recordings that a session makes.

use leveret_core::{Command, Refusal};

use crate::base::HeapWorld;
use crate::base::text::last_part;
use crate::recording::Recorder;
use crate::scenario::Scenario;

/// Part of a file that a session has made, for its frontend to store. A save comes in one part.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parcel {
    /// A name for the file, of plain letters, such as `hare-war-300.save`. All its parts have the
    /// same.
    pub name: String,
    /// The file's next bytes.
    pub bytes: Vec<u8>,
    /// Whether the file starts here.
    pub is_first: bool,
    /// Whether the file ends here.
    pub is_last: bool,
}

#[derive(Debug, Default)]
pub(super) struct Outbox {
    pub last_save: Option<Vec<u8>>,
    /// The recorder is kept with the name of its file.
    recorder: Option<(Recorder, String)>,
    parcels: Vec<Parcel>,
    /// Whether the frontend has ever taken the parcels, to store them in its own way.
    pub is_collected: bool,
}

impl Outbox {
    pub(super) fn save(&mut self, scenario: &Scenario, world: &HeapWorld) {
        let bytes = self.last_save.insert(scenario.save(world)).clone();
        self.add_file(scenario, world, "save", bytes);
    }

    pub(super) fn add_file(
        &mut self,
        scenario: &Scenario,
        world: &HeapWorld,
        extension: &str,
        bytes: Vec<u8>,
    ) {
        let name = file_name(scenario, world, extension);
        self.parcels.push(Parcel { name, bytes, is_first: true, is_last: true });
    }

    pub(super) fn is_recording(&self) -> bool {
        self.recorder.is_some()
    }

    pub(super) fn start_recording(&mut self, scenario: &Scenario, world: &HeapWorld) {
        let mut recorder = Recorder::new(scenario, world);
        let name = file_name(scenario, world, "replay");
        self.parcels.push(Parcel {
            name: name.clone(),
            bytes: recorder.take_bytes(),
            is_first: true,
            is_last: false,
        });
        self.recorder = Some((recorder, name));
    }

    pub(super) fn end_recording(&mut self, world: &HeapWorld) {
        let last = self.recorder.take().map(|(recorder, name)| Parcel {
            name,
            bytes: recorder.finish(world),
            is_first: false,
            is_last: true,
        });
        self.parcels.extend(last);
    }

    pub(super) fn submit(
        &mut self,
        world: &mut HeapWorld,
        command: Command,
    ) -> Result<(), Refusal> {
        match &mut self.recorder {
            Some((recorder, _)) => recorder.submit(world, command),
            None => world.submit(command),
        }
    }

    pub(super) fn after_tick(&mut self, world: &HeapWorld) {
        if let Some((recorder, _)) = &mut self.recorder {
            recorder.after_tick(world);
            if recorder.is_full() {
                self.end_recording(world);
            }
        }
    }

    pub(super) fn take_parcels(&mut self) -> Vec<Parcel> {
        let more = self.recorder.as_mut().map(|(recorder, name)| Parcel {
            name: name.clone(),
            bytes: recorder.take_bytes(),
            is_first: false,
            is_last: false,
        });
        self.parcels.extend(more.filter(|parcel| !parcel.bytes.is_empty()));
        std::mem::take(&mut self.parcels)
    }
}

fn file_name(scenario: &Scenario, world: &HeapWorld, extension: &str) -> String {
    let name = last_part(scenario.name());
    let name = name.strip_suffix(".toml").unwrap_or(name);
    let words = name.split(|letter: char| !letter.is_ascii_alphanumeric());
    let mut stem = String::new();
    for word in words.filter(|word| (1..30).contains(&word.len())).take(4) {
        stem += word;
        stem += "-";
    }
    stem.make_ascii_lowercase();
    format!("{}{}.{extension}", if stem.is_empty() { "battle-" } else { &stem }, world.tick())
}
