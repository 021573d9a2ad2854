//! Showing a battle interactively. A frontend adds only the window.

mod admission;
mod battle;
mod interface;
mod layers;
mod matches;
mod outbox;
mod play;
mod playing;
mod presenter;
mod relayed;
#[cfg(feature = "os")]
mod store;

#[doc(hidden)]
pub use admission::check_room;
pub(crate) use interface::Shown;
#[cfg(all(feature = "net", not(target_arch = "wasm32")))]
pub(crate) use interface::published_to;
pub use interface::{Click, Controls, GameButton, HeldKeys, Interface, KeyPress, View};
pub use outbox::Parcel;
pub(crate) use play::PlayRequest;
#[doc(hidden)]
pub use play::{PlayButton, PlayPanels};
pub(crate) use presenter::{Captions, Presenter, refusal_remark, verdict_caption};

use std::ops::RangeInclusive;
use std::time::Duration;

use leveret_core::render::{Area, Format};
use leveret_core::viewer::{Input, Request, Viewer};
use leveret_core::{BuiltIn, Command, Game, Issuer, Refusal, Save};

use crate::base::{HeapWorld, InputError};
use crate::files::Opened;
use crate::pictures::Artwork;
use crate::recording::{Recording, ReplayError};
use crate::report::BattleLog;
use crate::scenario::Scenario;
use battle::OpenBattle;
use matches::Match;
use outbox::Outbox;

/// This many units can be selected. An order takes one command for each, and the queue holds two
/// orders.
const MAX_SELECTED: usize = 30_000;

/// A battle or a recording, with a viewer on it.
#[derive(Debug)]
pub struct Session<G = BuiltIn> {
    game: G,
    #[cfg(feature = "os")]
    threads: crate::run::Threads,
    battle: OpenBattle,
    pub(crate) presenter: Presenter,
    outbox: Outbox,
    /// In play mode, this is the game that is being played or watched.
    played: Option<Match>,
    /// The verdict stopped the clock at this tick, and the user did not.
    held_at: Option<u64>,
    /// In lockstep a server sends the commands, and tells each player of their own refusals.
    is_relayed: bool,
    #[cfg(feature = "os")]
    store: store::FileStore,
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
        let battle = OpenBattle::new(opened.into(), &game)?;
        let mut presenter = Presenter::new(&battle.world, MAX_SELECTED, width, height);
        presenter.viewer.set_timeline(battle.recording().map(Recording::ticks));
        presenter.viewer.set_player(battle.first_player());
        battle.rules_hint().into_iter().for_each(|hint| presenter.remark(hint));
        Ok(Self {
            game,
            #[cfg(feature = "os")]
            threads: crate::run::Threads::new(),
            battle,
            presenter,
            outbox: Outbox::default(),
            played: None,
            held_at: None,
            is_relayed: false,
            #[cfg(feature = "os")]
            store: Default::default(),
        })
    }

    /// Switches to another battle, and ends any recording that is being made. On an error, nothing
    /// changes. A recording ends [play mode](Self::play).
    pub fn open(&mut self, opened: impl Into<Opened>) -> Result<(), InputError> {
        let opened = opened.into();
        if let (Some(played), Opened::Scenario(_)) = (&self.played, &opened) {
            return self.begin_match(opened, &played.faction_name.clone());
        }
        self.switch_to(OpenBattle::new(opened, &self.game)?);
        self.played = None;
        self.presenter.set_play(None, false);
        Ok(())
    }

    fn switch_to(&mut self, battle: OpenBattle) {
        self.set_recording(false);
        let old = self.battle.world.settings();
        let new = battle.world.settings();
        if (old.fog(), old.factions()) != (new.fog(), new.factions()) {
            self.presenter.viewer.set_player(battle.first_player());
        }
        // A scenario that is being edited is opened again and again, and once is enough.
        if let Some(hint) = battle.rules_hint().filter(|_| self.battle.rules_hint().is_none()) {
            self.presenter.remark(hint);
        }
        self.release_the_clock();
        self.battle = battle;
        self.outbox.last_save = None;
        self.presenter.viewer.follow(&self.battle.world);
        self.presenter.viewer.set_timeline(self.timeline());
    }

    /// As [`open`](Self::open), but an error is shown over the old battle, which carries on.
    pub fn replace(&mut self, loaded: Result<impl Into<Opened>, InputError>) {
        if let Err(error) = loaded.and_then(|opened| self.open(opened)) {
            self.battle.notice = error.to_string();
            self.presenter.drop_remark();
        }
    }

    /// Takes one input.
    pub fn handle(&mut self, input: Input) {
        self.requests_for(input).into_iter().for_each(|request| self.carry_out(request));
    }

    pub(crate) fn requests_for(&mut self, input: Input) -> Vec<PlayRequest> {
        let player = self.presenter.viewer.player();
        self.battle.shown_to(player, &self.game, |shown| self.presenter.handle(input, shown))
    }

    fn serve_viewer(&mut self, request: Request) {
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
                let last_save = self.outbox.last_save.take();
                self.replace(Ok(self.start()));
                self.outbox.last_save = last_save;
            }
            Request::Save => self.outbox.save(&self.battle.for_saving(), &self.battle.world),
            Request::NextPlayer => self.turn_to_next_player(),
            Request::Load if self.played.is_some() && self.timeline().is_some() => {}
            Request::Load => self.load_last_save(),
            Request::Record => self.set_recording(!self.is_recording()),
            Request::Seek(tick) => drop(self.seek(tick)),
            _ => {}
        }
    }

    /// Unpauses the clock if the verdict had paused it. Call it before leaving the deciding tick.
    fn release_the_clock(&mut self) {
        if self.held_at.take() == Some(self.battle.world.tick()) {
            self.presenter.viewer.clock_mut().set_paused(false);
        }
    }

    fn turn_to_next_player(&mut self) {
        let settings = self.battle.world.settings();
        let viewer = &mut self.presenter.viewer;
        if !settings.fog() {
            return self.remark("This battle has no fog");
        }
        viewer.set_player(
            settings.factions().iter().find(|&faction| Some(faction) > viewer.player()),
        );
    }

    fn load_last_save(&mut self) {
        let Some(bytes) = self.outbox.last_save.take() else {
            return self.remark("There is no save yet");
        };
        self.set_recording(false);
        self.release_the_clock();
        match Save::open(&bytes).and_then(|save| self.battle.world.restore(&save, &self.game)) {
            Ok(()) => {
                let tick = self.battle.world.tick();
                if self.battle.log.verdict().is_none_or(|verdict| verdict.ticks > tick) {
                    self.battle.log = BattleLog::new(self.scenario(), &self.battle.world);
                }
                self.played.iter_mut().for_each(|played| played.record_from(&self.battle));
                self.start_tally();
                self.remark(format!("Back at tick {tick}"));
            }
            Err(error) => self.remark(error.to_string()),
        }
        self.outbox.last_save = Some(bytes);
    }

    /// Shows a line of text for a few seconds.
    pub fn remark(&mut self, text: impl Into<String>) {
        self.presenter.remark(text.into());
    }

    /// Queues a command, and records it if a recording is being made. A spawn is refused now if it
    /// is sure to find no room. While a recording is playing, every
    /// command is refused.
    pub fn submit(&mut self, command: impl Into<Command>) -> Result<(), Refusal> {
        if self.timeline().is_some() {
            return Err(Refusal::TooLate);
        }
        let command = command.into();
        admission::check_room(self.scenario(), self.world(), &command)?;
        self.outbox.submit(&mut self.battle.world, command)?;
        if let Some(recorder) = self.played.as_mut().and_then(Match::recorder) {
            recorder.add_command(self.battle.world.tick(), &command);
        }
        Ok(())
    }

    /// Runs one tick. A recording stops at its end, and gives an error if it does not replay as it
    /// was recorded.
    pub fn step(&mut self) -> Result<(), ReplayError> {
        if self.is_at_the_end() {
            return self.after_playing(Ok(()));
        }
        let OpenBattle { opened, world, log, .. } = &mut self.battle;
        let outcome = log.step(opened.scenario(), world, &self.game, |world, game| {
            if let Opened::Recording(recording) = &*opened {
                return recording.step(world, game);
            }
            #[cfg(feature = "os")]
            self.threads.step(world, game);
            #[cfg(not(feature = "os"))]
            world.step(game);
            Ok(())
        });
        self.outbox.after_tick(world);
        if let (Some(played), Some(play)) = (&mut self.played, &mut self.presenter.play) {
            played.after_tick(world);
            play.tally.iter_mut().for_each(|tally| tally.after_tick(world));
        }
        // Rules see their own refusals, as events.
        let shown =
            log.latest_refusals().filter(|refused| refused.command.issuer() != Issuer::Rules);
        if let Some(remark) = refusal_remark(shown).filter(|_| !self.is_relayed) {
            self.remark(remark);
        }
        self.after_playing(outcome)
    }

    /// Goes to a tick of the recording that is being played, if there is one.
    pub fn seek(&mut self, tick: u64) -> Result<(), ReplayError> {
        let outcome = self.battle.seek(tick, &self.game);
        self.after_playing(outcome)
    }

    fn is_at_the_end(&self) -> bool {
        self.timeline().is_some_and(|ticks| self.battle.world.tick() >= *ticks.end())
    }

    fn after_playing(&mut self, outcome: Result<(), ReplayError>) -> Result<(), ReplayError> {
        if self.is_at_the_end() {
            self.presenter.viewer.clock_mut().set_paused(true);
        }
        outcome.inspect_err(|error| self.remark(format!("This is not as it was recorded: {error}")))
    }

    /// The ticks of the recording that is being played, if there is one.
    pub fn timeline(&self) -> Option<RangeInclusive<u64>> {
        self.battle.recording().map(Recording::ticks)
    }

    /// Starts or ends a recording, which comes out of [`take_parcels`](Self::take_parcels).
    pub fn set_recording(&mut self, on: bool) {
        if !on {
            self.outbox.end_recording(&self.battle.world);
        } else if self.timeline().is_some() {
            self.remark("This is a recording already");
        } else if !self.is_recording() {
            self.outbox.start_recording(&self.battle.for_saving(), &self.battle.world);
        }
    }

    /// Hands the frontend a whole file, which is named after the battle and has this ending.
    pub(crate) fn add_file(&mut self, ending: &str, bytes: Vec<u8>) {
        self.outbox.add_file(self.battle.opened.scenario(), &self.battle.world, ending, bytes);
    }

    /// The bytes of a save of the battle as it now is.
    pub fn save(&self) -> Vec<u8> {
        self.battle.for_saving().save(&self.battle.world)
    }

    /// Whether a recording is being made.
    pub fn is_recording(&self) -> bool {
        self.outbox.is_recording()
    }

    /// Takes what has been saved and recorded since the last call.
    pub fn take_parcels(&mut self) -> Vec<Parcel> {
        self.outbox.is_collected = true;
        self.outbox.take_parcels()
    }

    /// Advances time by `elapsed`, and runs the ticks that fall due. Once `is_out_of_time` returns
    /// true, the remaining ticks are dropped and the battle slows down.
    ///
    /// The clock pauses at the tick that decides the battle. Set it going again to run on.
    pub fn pass(&mut self, elapsed: Duration, is_out_of_time: impl Fn() -> bool) {
        self.pass_time(elapsed);
        while self.run_due_tick() {
            if is_out_of_time() {
                self.presenter.viewer.clock_mut().drop_backlog();
                break;
            }
        }
    }

    /// The first half of [`pass`](Self::pass), for a program that acts between ticks. Follow it with
    /// [`run_due_tick`](Self::run_due_tick) until that returns false.
    #[doc(hidden)]
    pub fn pass_time(&mut self, elapsed: Duration) {
        self.presenter.pass(elapsed);
    }

    /// Runs one tick if the clock has one due, and says whether it did.
    #[doc(hidden)]
    pub fn run_due_tick(&mut self) -> bool {
        if !self.presenter.viewer.take_tick() {
            return false;
        }
        let before = self.battle.world.tick();
        // `step` has already put any mismatch on the screen.
        let _ = self.step();
        let tick = self.battle.world.tick();
        if tick > before && self.battle.log.was_decided_at(tick) {
            let clock = self.presenter.viewer.clock_mut();
            self.held_at = (!clock.is_paused()).then_some(tick);
            clock.set_paused(true);
        }
        tick > before
    }

    /// The text that is shown over the battle.
    pub fn notice(&self) -> &str {
        match self.presenter.current_remark() {
            Some(text) => text,
            None if self.battle.notice.is_empty() && self.is_recording() => "Recording",
            None => &self.battle.notice,
        }
    }

    /// Takes the error of any sprite that could not be loaded out of the notice, for a frontend that shows it in another way.
    #[doc(hidden)]
    pub fn take_sprite_error(&mut self) -> Option<InputError> {
        let error = self.battle.sprite_error.take()?;
        self.battle.notice = self.battle.opened.warnings().join("\n");
        Some(error)
    }

    /// Updates `pixels`, which hold the last frame, and returns the rectangles that changed.
    pub fn paint<F: Format>(&mut self, pixels: &mut [F::Pixel]) -> &[Area] {
        let battle = &self.battle;
        let label = match self.presenter.viewer.player() {
            _ if !battle.world.settings().fog() => String::new(),
            Some(faction) => {
                format!("seen by {:.16}", battle.opened.scenario().faction_name(faction))
            }
            None => "fog lifted".into(),
        };
        self.paint_with::<F>(pixels, self.notice().to_owned(), label)
    }

    pub(crate) fn paint_with<F: Format>(
        &mut self,
        pixels: &mut [F::Pixel],
        notice: String,
        label: String,
    ) -> &[Area] {
        let battle = &self.battle;
        let presenter = &mut self.presenter;
        let verdict = battle.log.verdict().map_or(String::new(), |verdict| {
            let alive = verdict.factions.iter().map(|faction| faction.alive);
            verdict_caption(verdict.ticks, alive, &verdict.hash)
        });
        let captions = Captions { notice, label, verdict };
        battle.shown_to(presenter.viewer.player(), &self.game, |shown| {
            presenter.paint::<F>(pixels, shown, &captions)
        })
    }

    /// The words that the game [publishes](Game::published) to the faction that the viewer plays.
    pub fn published(&self) -> &[u32] {
        self.battle.published_to(self.presenter.viewer.player(), &self.game)
    }

    /// The scenario, save or recording that is open.
    pub fn opened(&self) -> &Opened {
        &self.battle.opened
    }

    /// The battle's scenario.
    pub fn scenario(&self) -> &Scenario {
        self.battle.opened.scenario()
    }

    /// The battle's world.
    pub fn world(&self) -> &HeapWorld {
        &self.battle.world
    }

    /// The battle's verdict, and the commands that it has refused.
    pub fn log(&self) -> &BattleLog {
        &self.battle.log
    }

    /// The battle's names, colours and sprites.
    pub fn artwork(&self) -> &Artwork {
        &self.battle.artwork
    }

    /// The viewer.
    pub fn viewer(&self) -> &Viewer<Vec<u64>> {
        &self.presenter.viewer
    }

    /// The viewer, to set its camera or its clock.
    pub fn viewer_mut(&mut self) -> &mut Viewer<Vec<u64>> {
        &mut self.presenter.viewer
    }
}

#[cfg(feature = "os")]
impl<G: Game> Session<G> {
    /// Starts a recording that [`write_files`](Self::write_files) will put at `path`.
    pub fn record_to(&mut self, path: &std::path::Path) -> std::io::Result<()> {
        self.store.choose(path)?;
        self.set_recording(true);
        Ok(())
    }

    /// Writes what has been saved and recorded to files in the current folder, and tells the user.
    /// Call it after each frame. It returns the last error, and keeps doing so if that was in the
    /// file given to [`record_to`](Self::record_to).
    ///
    /// It does nothing for a program that calls [`take_parcels`](Self::take_parcels), and it lets
    /// the first frame pass to learn whether the program does.
    pub fn write_files(&mut self) -> std::io::Result<()> {
        if !std::mem::replace(&mut self.store.has_waited, true) || self.outbox.is_collected {
            return Ok(());
        }
        let mut outcome = Ok(());
        for parcel in self.outbox.take_parcels() {
            match self.store.write(&parcel) {
                Ok(Some(path)) => self.remark(format!(
                    "Wrote {}",
                    crate::base::text::printable(&path.to_string_lossy())
                )),
                Ok(None) => {}
                Err(error) => {
                    self.set_recording(self.is_recording() && self.store.is_recording());
                    self.remark(error.to_string());
                    outcome = Err(error);
                }
            }
        }
        outcome.and(self.store.chosen_outcome())
    }
}
