//! A battle on show: all that an interactive frontend needs but its window.

mod archive;
mod battle;
mod console;

pub use archive::Parcel;
pub(crate) use console::Console;

use std::ops::RangeInclusive;
use std::time::Duration;

use leveret_core::render::{Area, Format};
use leveret_core::viewer::{Input, Request, Viewer};
use leveret_core::{BuiltIn, Command, Game, Refusal, Save};

use crate::base::{HeapWorld, InputError};
use crate::files::Opened;
use crate::pictures::Artwork;
use crate::recording::{Recording, ReplayError};
use crate::scenario::Scenario;
use archive::Archive;
use battle::Stage;

/// The most units that can be selected. Each takes a command for an order, and two orders may wait.
const MAX_SELECTED: usize = 30_000;

/// A battle or a recording, with a viewer on it.
#[derive(Debug)]
pub struct Session<G = BuiltIn> {
    game: G,
    #[cfg(feature = "os")]
    threads: crate::run::Threads,
    stage: Stage,
    console: Console,
    archive: Archive,
}

impl Session {
    /// A running battle on a screen of this size.
    pub fn new(opened: impl Into<Opened>, width: u16, height: u16) -> Result<Self, InputError> {
        Self::with_game(BuiltIn, opened, width, height)
    }
}

impl<G: Game> Session<G> {
    /// As [`new`](Session::new), with brains and rules of your own.
    pub fn with_game(
        game: G,
        opened: impl Into<Opened>,
        width: u16,
        height: u16,
    ) -> Result<Self, InputError> {
        let stage = Stage::new(opened.into(), &game)?;
        let mut console = Console::new(&stage.world, MAX_SELECTED, width, height);
        console.viewer.set_timeline(stage.recording().map(Recording::ticks));
        console.viewer.set_player(stage.first_player());
        Ok(Self {
            game,
            #[cfg(feature = "os")]
            threads: crate::run::Threads::new(),
            stage,
            console,
            archive: Archive::default(),
        })
    }

    /// Turns to another battle, and ends any recording that is being made. On an error, nothing changes.
    pub fn open(&mut self, opened: impl Into<Opened>) -> Result<(), InputError> {
        let stage = Stage::new(opened.into(), &self.game)?;
        self.set_recording(false);
        let old = self.stage.world.settings();
        let new = stage.world.settings();
        if (old.fog(), old.factions()) != (new.fog(), new.factions()) {
            self.console.viewer.set_player(stage.first_player());
        }
        self.stage = stage;
        self.archive.last_save = None;
        self.console.viewer.follow(&self.stage.world);
        self.console.viewer.set_timeline(self.timeline());
        Ok(())
    }

    /// As [`open`](Self::open), but a mistake is shown over the old battle, which carries on.
    pub fn replace(&mut self, loaded: Result<impl Into<Opened>, InputError>) {
        if let Err(error) = loaded.and_then(|opened| self.open(opened)) {
            self.stage.notice = error.to_string();
        }
    }

    /// Takes one input.
    pub fn handle(&mut self, input: Input) {
        for request in self
            .stage
            .shown_to(self.console.viewer.player(), |scene| self.console.handle(input, scene))
        {
            match request {
                Request::Command(_) if self.timeline().is_some() => {
                    self.remark("A recording takes no orders")
                }
                Request::Command(command) => {
                    if let Err(refusal) = self.submit(command) {
                        self.remark(format!("Not every unit got that order: {refusal}"));
                    }
                }
                Request::Restart => {
                    let last_save = self.archive.last_save.take();
                    self.replace(Ok(self.stage.opened.clone()));
                    self.archive.last_save = last_save;
                }
                Request::Save => self.archive.save(self.stage.opened.scenario(), &self.stage.world),
                Request::NextPlayer => self.turn_to_next_player(),
                Request::Load => self.load_last_save(),
                Request::Record => self.set_recording(!self.is_recording()),
                Request::Seek(tick) => drop(self.seek(tick)),
                _ => {}
            }
        }
    }

    fn turn_to_next_player(&mut self) {
        let settings = self.stage.world.settings();
        let viewer = &mut self.console.viewer;
        if !settings.fog() {
            return self.remark("This battle has no fog");
        }
        viewer.set_player(
            settings.factions().iter().find(|&faction| Some(faction) > viewer.player()),
        );
    }

    fn load_last_save(&mut self) {
        let Some(bytes) = self.archive.last_save.take() else {
            return self.remark("There is no save yet");
        };
        self.set_recording(false);
        match Save::open(&bytes).and_then(|save| self.stage.world.restore(&save, &self.game)) {
            Ok(()) => self.remark(format!("Back at tick {}", self.stage.world.tick())),
            Err(error) => self.remark(error.to_string()),
        }
        self.archive.last_save = Some(bytes);
    }

    /// Shows a line of text for a few seconds.
    pub fn remark(&mut self, text: impl Into<String>) {
        self.console.remark(text.into());
    }

    /// Queues a command, and records it if a recording is being made. One that is being played refuses it.
    pub fn submit(&mut self, command: impl Into<Command>) -> Result<(), Refusal> {
        match self.timeline() {
            Some(_) => Err(Refusal::TooLate),
            None => self.archive.submit(&mut self.stage.world, command.into()),
        }
    }

    /// Runs one tick. A recording stops at its end, and says if it goes differently here.
    pub fn step(&mut self) -> Result<(), ReplayError> {
        if self.timeline().is_some() {
            return self.play(|recording, world, game| recording.step(world, game));
        }
        #[cfg(feature = "os")]
        self.threads.step(&mut self.stage.world, &self.game);
        #[cfg(not(feature = "os"))]
        self.stage.world.step(&self.game);
        self.archive.after_tick(&self.stage.world);
        Ok(())
    }

    /// Goes to a tick of the recording that is being played, if there is one.
    pub fn seek(&mut self, tick: u64) -> Result<(), ReplayError> {
        self.play(|recording, world, game| recording.seek(world, tick, game))
    }

    fn play(
        &mut self,
        advance: impl FnOnce(&Recording, &mut HeapWorld, &G) -> Result<(), ReplayError>,
    ) -> Result<(), ReplayError> {
        let Opened::Recording(recording) = &self.stage.opened else { return Ok(()) };
        let outcome = advance(recording, &mut self.stage.world, &self.game);
        if self.stage.world.tick() == *recording.ticks().end() {
            self.console.viewer.clock_mut().set_paused(true);
        }
        outcome.inspect_err(|error| self.remark(format!("This is not as it was recorded: {error}")))
    }

    /// The ticks of the recording that is being played, if there is one.
    pub fn timeline(&self) -> Option<RangeInclusive<u64>> {
        self.stage.recording().map(Recording::ticks)
    }

    /// Starts or ends a recording, which comes out of [`take_parcels`](Self::take_parcels).
    pub fn set_recording(&mut self, on: bool) {
        if !on {
            self.archive.end_recording(&self.stage.world);
        } else if self.timeline().is_some() {
            self.remark("This is a recording already");
        } else if !self.is_recording() {
            self.archive.start_recording(self.stage.opened.scenario(), &self.stage.world);
        }
    }

    /// Whether a recording is being made.
    pub fn is_recording(&self) -> bool {
        self.archive.is_recording()
    }

    /// What has been saved and recorded since the last call.
    pub fn take_parcels(&mut self) -> Vec<Parcel> {
        self.archive.take_parcels()
    }

    /// Lets the time since the last frame go by, and runs the ticks that fall due. Once
    /// `is_out_of_time` says so, the rest are dropped, and the battle slows down.
    pub fn pass(&mut self, elapsed: Duration, is_out_of_time: impl Fn() -> bool) {
        self.console.pass(elapsed);
        while self.console.viewer.take_tick() {
            // A mismatch is on the screen.
            let _ = self.step();
            if is_out_of_time() {
                self.console.viewer.clock_mut().drop_backlog();
                break;
            }
        }
    }

    /// The text that is shown over the battle.
    pub fn notice(&self) -> &str {
        match self.console.current_remark() {
            Some(text) => text,
            None if self.stage.notice.is_empty() && self.is_recording() => "Recording",
            None => &self.stage.notice,
        }
    }

    /// Brings `pixels`, which hold the last frame, up to date, and gives the rectangles that changed.
    pub fn paint<F: Format>(&mut self, pixels: &mut [F::Pixel]) -> &[Area] {
        let notice = self.notice().to_owned();
        let stage = &self.stage;
        let console = &mut self.console;
        let label = match console.viewer.player() {
            _ if !stage.world.settings().fog() => String::new(),
            Some(faction) => {
                format!("seen by {:.16}", stage.opened.scenario().faction_name(faction))
            }
            None => "fog lifted".into(),
        };
        stage.shown_to(console.viewer.player(), |scene| {
            console.paint::<F>(pixels, scene, &stage.artwork, [&notice, &label])
        })
    }

    /// What is on show.
    pub fn opened(&self) -> &Opened {
        &self.stage.opened
    }

    /// Its scenario.
    pub fn scenario(&self) -> &Scenario {
        self.stage.opened.scenario()
    }

    /// Its world.
    pub fn world(&self) -> &HeapWorld {
        &self.stage.world
    }

    /// How it looks.
    pub fn artwork(&self) -> &Artwork {
        &self.stage.artwork
    }

    /// The viewer.
    pub fn viewer(&self) -> &Viewer<Vec<u64>> {
        &self.console.viewer
    }

    /// The viewer, to set its camera or its clock.
    pub fn viewer_mut(&mut self) -> &mut Viewer<Vec<u64>> {
        &mut self.console.viewer
    }
}
