//! A session's part in play mode: it starts a game, gives it the keys, and shows its recording.

use leveret_core::Game;

use super::Session;
use super::battle::OpenBattle;
use super::matches::Match;
use super::play::{PlayPanels, PlayRequest, Stage};
use crate::base::InputError;
use crate::files::Opened;
use crate::report::Tally;

impl<G: Game> Session<G> {
    /// Starts the battle again as a game: the user commands the faction with this name, and the computer all
    /// others. An empty name means the first faction. Each scenario or save that is opened later is a game too.
    pub fn play(&mut self, faction: &str) -> Result<(), InputError> {
        self.begin_match(self.start(), faction)
    }

    /// What a restart opens.
    pub(super) fn start(&self) -> Opened {
        Match::start_of(self.played.as_ref(), &self.battle)
    }

    pub(super) fn begin_match(
        &mut self,
        start: Opened,
        faction_name: &str,
    ) -> Result<(), InputError> {
        let (played, battle, faction) = Match::begin(start, faction_name, &self.game)?;
        if self.timeline().is_some() {
            // The recording of the last game may have paused at its end.
            self.presenter.viewer.clock_mut().set_paused(false);
        }
        self.switch_to(battle);
        self.played = Some(played);
        self.presenter.set_play(Some(faction), false);
        self.start_tally();
        Ok(())
    }

    pub(super) fn start_tally(&mut self) {
        if let Some(play) = &mut self.presenter.play {
            play.tally = Some(Tally::new(&self.battle.world));
        }
    }

    /// Plays the recording of the game, with any fog lifted.
    fn watch_match(&mut self) -> Result<(), InputError> {
        let Some(played) = &mut self.played else { return Ok(()) };
        let recording = Opened::from_bytes("the game", played.recording())?;
        let battle = OpenBattle::new(recording, &self.game)?;
        let last_save = self.outbox.last_save.take();
        self.switch_to(battle);
        self.outbox.last_save = last_save;
        self.presenter.play.iter_mut().for_each(|play| play.stage = Stage::Watching);
        self.presenter.viewer.set_player(None);
        self.presenter.viewer.clock_mut().set_paused(false);
        Ok(())
    }

    /// Offers a key to the game's [interface](super::Interface) and then to [play mode](Self::play), and says whether
    /// either took it. If not, give its [control](leveret_core::viewer::Control::of_key) to [`handle`](Self::handle).
    pub fn press_key(&mut self, key: char) -> bool {
        let (is_taken, requests) = self.requests_for_key(key);
        requests.into_iter().for_each(|request| self.carry_out(request));
        is_taken
    }

    pub(crate) fn requests_for_key(&mut self, key: char) -> (bool, Vec<PlayRequest>) {
        let player = self.presenter.viewer.player();
        self.battle.shown_to(player, &self.game, |shown| self.presenter.press_key(key, shown))
    }

    #[doc(hidden)]
    pub fn play_panels(&self) -> &PlayPanels {
        &self.presenter.play_panels
    }

    pub(crate) fn carry_out(&mut self, request: PlayRequest) {
        match request {
            PlayRequest::Viewer(request) => self.serve_viewer(request),
            PlayRequest::Watch => {
                if let Err(error) = self.watch_match() {
                    self.remark(error.to_string());
                }
            }
            PlayRequest::SaveRecording => {
                if let Some(bytes) = self.played.as_mut().map(Match::recording) {
                    self.add_file("replay", bytes);
                }
            }
        }
    }
}
