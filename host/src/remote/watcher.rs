//! Shows a remote battle. A frontend adds only the window and the socket.

use std::time::Duration;

use leveret_core::interest::{Lookout, Mirror, mirror_words};
use leveret_core::render::{Area, Format, Theme};
use leveret_core::viewer::{Input, Request, Viewer};
use leveret_core::{Command, FactionId, Fixed, KindId, Rect, Scene, UnitId, limits};

use super::connection::{Connection, Errand, LONGEST_FRAME, Link, NOT_FROM_AFAR};
use super::wire::{self, FromServer, MAX_THINGS, MAX_WRITTEN_BYTES, Seat, UNREADABLE, Verdict};
use crate::base::InputError;
use crate::pictures::Artwork;
use crate::report::Tally;
use crate::session::{Captions, PlayPanels, PlayRequest, Presenter, Shown, verdict_caption};

/// An order takes one command for each selected unit, and a server's rate limit allows two orders
/// of this size in a row.
const MAX_SELECTED: usize = 4000;
/// In play mode an order goes to a group. The limit is then the ids that one roll call holds.
const MAX_SELECTED_IN_PLAY: usize = 8000;
/// In play mode, a view reaches at least this many of the first kind's radii from its middle.
const RADII_SEEN_IN_PLAY: i32 = 50;
/// Requests are at least this far apart, which keeps a fast display under the server's rate limit.
const REQUEST_INTERVAL: Duration = Duration::from_millis(15);

const ROLL_CALL_INTERVAL: Duration = Duration::from_millis(200);

/// A viewer on a battle that a server runs. It does no I/O: carry out its [`Errand`]s after each
/// frame, and give it what arrives.
#[derive(Debug)]
pub struct Watcher {
    pub(crate) presenter: Presenter,
    connection: Connection,
    mirror: Mirror<Vec<u64>>,
    lookout: Lookout,
    artwork: Artwork,
    /// The name of the faction that the user has asked to play, which is empty for the seat's own.
    wants_to_play: Option<String>,
    /// An older server would drop a client that called the roll.
    may_call_roll: bool,
    verdict: Option<Verdict>,
    /// An older server sends no such words, and would drop a client that wrote out a command.
    published: Option<Vec<u32>>,
    since: TimeSince,
    /// Movement is interpolated over this running average of the time between updates.
    interval: Duration,
}

#[derive(Debug, Default)]
struct TimeSince {
    update: Duration,
    request: Duration,
    roll_call: Duration,
}

impl Watcher {
    /// A spectator with a screen of this size. Its first errand is [`Errand::Dial`].
    pub fn new(width: u16, height: u16) -> Self {
        let mirror = Mirror::new(vec![0; mirror_words(MAX_THINGS)]);
        Self {
            presenter: Presenter::new(&mirror, MAX_SELECTED, width, height),
            mirror,
            lookout: Lookout::new(),
            artwork: Artwork::default(),
            connection: Connection::new(),
            wants_to_play: None,
            may_call_roll: false,
            verdict: None,
            published: None,
            since: TimeSince::default(),
            interval: Duration::from_millis(33),
        }
    }

    /// Sets the token that is sent to the server, to command a faction or to be the host.
    #[must_use]
    pub fn with_token(mut self, token: &str) -> Self {
        self.connection.set_token(token);
        self
    }

    /// Sets the [`Lookout`], to change how far the view may move before a new request.
    #[must_use]
    pub fn with_lookout(mut self, lookout: Lookout) -> Self {
        self.lookout = lookout;
        self
    }

    /// Asks for the controls of [play mode](crate::Session::play), over the faction with this name. An empty
    /// name means the one that the token is for. With the host's token, it can be any.
    #[must_use]
    pub fn with_play(mut self, faction: &str) -> Self {
        self.presenter.set_max_selected(MAX_SELECTED_IN_PLAY, &self.mirror);
        self.wants_to_play = Some(faction.into());
        self
    }

    /// The faction that the user has asked to play, if the seat may command it.
    fn faction_to_play(&self) -> Option<FactionId> {
        let name = self.wants_to_play.as_deref()?;
        self.mirror.settings().factions().iter().find(|&faction| {
            [Seat::Player(faction), Seat::Host].contains(&self.connection.seat)
                && (name.is_empty() || name == self.artwork.faction_name(faction))
        })
    }

    /// A player whose link has only dropped for a while keeps their control groups.
    fn start_playing(&mut self) {
        let faction = self.faction_to_play();
        match &mut self.presenter.play {
            Some(play) if Some(play.faction) == faction => {
                play.tally = None;
                self.presenter.viewer.set_player(faction);
            }
            _ => self.presenter.set_play(faction, true),
        }
    }

    /// Takes the errands that have been queued since the last call.
    pub fn take_errands(&mut self) -> Vec<Errand> {
        std::mem::take(&mut self.connection.errands)
    }

    /// Tells the watcher that the socket is open.
    pub fn connected(&mut self) {
        self.connection.connected();
    }

    /// Tells the watcher that the socket has closed, or did not open.
    pub fn disconnected(&mut self, cause: &str) {
        self.connection.disconnected(cause);
        if self.connection.has_given_up {
            // Whatever is on show is of a battle that is over.
            self.mirror = Mirror::new(vec![0; mirror_words(MAX_THINGS)]);
            self.presenter.viewer.follow(&self.mirror);
            self.verdict = None;
        }
        self.may_call_roll = false;
        self.published = None;
    }

    /// Takes a binary message from the socket.
    pub fn receive(&mut self, message: &[u8]) {
        let message = FromServer::read(message);
        if !self.connection.hear(message.as_ref(), &mut self.presenter) {
            return;
        }
        match message {
            None => self.disconnected(UNREADABLE),
            Some(FromServer::Interest(message)) => self.apply(message),
            Some(FromServer::Labels(labels)) => self.artwork = Artwork::from_labels(labels),
            Some(FromServer::Published(words)) => {
                let words = words.iter().take(limits::PUBLISHED_WORDS);
                self.published = Some(words.map(|&word| u32::from_le_bytes(word)).collect());
            }
            Some(FromServer::Verdict(verdict)) => self.verdict = verdict,
            Some(FromServer::Tally([])) => self.start_playing(),
            Some(FromServer::Tally(bytes)) => self
                .presenter
                .play
                .iter_mut()
                .for_each(|play| play.tally = Tally::from_bytes(bytes)),
            Some(FromServer::Gone(ids)) => {
                let mut gone: Vec<_> = ids.iter().map(UnitId::to_bits).collect();
                gone.sort_unstable();
                self.presenter
                    .viewer
                    .retain_selected(|id| gone.binary_search(&id.to_bits()).is_err());
                self.may_call_roll = true;
            }
            Some(FromServer::Seat(seat)) => {
                self.verdict = None;
                self.lookout.forget();
                self.presenter.viewer.follow(&self.mirror);
                self.presenter.viewer.set_player(seat.faction());
            }
            Some(_) => {}
        }
    }

    fn apply(&mut self, message: &[u8]) {
        let before = self.mirror.tick();
        let was_shown = self.lookout.roaming_range().is_some();
        if let Err(error) = self.mirror.apply(message) {
            return self.disconnected(&error.to_string());
        }
        if self.mirror.tick() > before && was_shown {
            let ticks = if before == 0 { 1 } else { self.mirror.tick() - before };
            self.presenter.viewer.count_ticks(ticks.try_into().unwrap_or(0));
            let waited = std::mem::take(&mut self.since.update)
                .min(self.interval * 2 + Duration::from_millis(50));
            self.interval = (self.interval * 7 + waited) / 8;
        }
    }

    /// Takes one input.
    pub fn handle(&mut self, input: Input) {
        let (presenter, shown) = self.presenter_and_battle();
        let requests = presenter.handle(input, shown);
        self.carry_out(requests);
    }

    /// As [`Session::press_key`](crate::Session::press_key).
    pub fn press_key(&mut self, key: char) -> bool {
        let (presenter, shown) = self.presenter_and_battle();
        let (is_taken, requests) = presenter.press_key(key, shown);
        self.carry_out(requests);
        is_taken
    }

    /// The presenter, with its clock set to the server's, and what it is to show.
    fn presenter_and_battle(&mut self) -> (&mut Presenter, Shown<'_>) {
        self.connection.pace.set(self.presenter.viewer.clock_mut());
        let published = self.published.as_deref().unwrap_or_default();
        (&mut self.presenter, Shown { scene: &self.mirror, artwork: &self.artwork, published })
    }

    #[doc(hidden)]
    pub fn play_panels(&self) -> &PlayPanels {
        &self.presenter.play_panels
    }

    fn carry_out(&mut self, requests: Vec<PlayRequest>) {
        for request in requests {
            match request {
                PlayRequest::Viewer(Request::Command(command)) => self.submit(command),
                _ => self.presenter.remark(NOT_FROM_AFAR.into()),
            }
        }
        self.connection.send_pace(self.presenter.viewer.clock_mut());
    }

    /// Sends a command, for the server's next tick. If that is refused, a remark says why.
    pub fn submit(&mut self, command: impl Into<Command>) {
        self.connection.send_in_batch(wire::COMMANDS_HEAD, &wire::packed(&command.into()));
    }

    /// As [`submit`](Self::submit), with a command that is [written in the scenario's words](crate::Scenario::command).
    /// Only the server knows those, so a mistake in it comes back as a remark too.
    #[doc(hidden)]
    pub fn submit_written(&mut self, text: &str) -> Result<(), InputError> {
        let cause = match self.published {
            _ if self.link() != Link::Live => "there is no link to the server",
            None => "this server is too old to take it",
            _ if text.len() > MAX_WRITTEN_BYTES => "it is over the limit of 2,048 bytes",
            _ => {
                self.connection
                    .send_in_batch(wire::WRITTEN_HEAD, &[text.as_bytes(), &[0]].concat());
                return Ok(());
            }
        };
        Err(InputError::new("command", cause))
    }

    /// Advances time by `elapsed`: the camera glides, units move, and a dead link is noticed.
    pub fn pass(&mut self, elapsed: Duration) {
        let elapsed = elapsed.min(LONGEST_FRAME);
        self.presenter.pass(elapsed);
        for since in [&mut self.since.update, &mut self.since.request, &mut self.since.roll_call] {
            *since += elapsed;
        }
        let played = self.since.update.min(self.interval).as_micros() as u64;
        let whole = self.interval.as_micros() as u64;
        let clock = self.presenter.viewer.clock_mut();
        self.connection.pace.set(clock);
        clock.set_between_ticks(Fixed::from_bits(
            (((played + 1) << Fixed::FRAC_NBITS) / (whole + 1)) as i32,
        ));
        if let Err(cause) = self.connection.pass(elapsed) {
            self.disconnected(cause);
        }
        if self.link() == Link::Live && self.since.request >= REQUEST_INTERVAL {
            self.request_view();
        }
        if self.may_call_roll && self.since.roll_call >= ROLL_CALL_INTERVAL {
            self.call_roll();
        }
    }

    /// Asks after the selected units that are not in view, since they may be dead or only far away.
    fn call_roll(&mut self) {
        let unseen: Vec<_> =
            self.viewer().selected().filter(|&id| self.mirror.unit(id).is_none()).collect();
        self.since.roll_call = Duration::ZERO;
        if !unseen.is_empty() {
            self.connection.send(wire::roll_call(unseen.into_iter()));
        }
    }

    fn request_view(&mut self) {
        /// A unit that is drawn zoomed out can be this many pixels wider than its body.
        const BORDER: i32 = 5;
        let camera = self.viewer().camera();
        let mut shown = camera.shown_in(camera.screen().grown(BORDER));
        if let (Some(_), Some(kind)) = (&self.presenter.play, self.mirror.kind(KindId::new(0))) {
            // A click takes a whole regiment, however little of it is on the screen.
            let near = Rect::around(camera.centre(), kind.radius() * RADII_SEEN_IN_PLAY);
            shown = shown.including(near.min).including(near.max);
        }
        if let Some(request) = self.lookout.look(shown, &self.mirror) {
            self.since.request = Duration::ZERO;
            self.connection.send(request.to_bytes().into());
        }
    }

    /// The text that is shown over the battle.
    pub fn notice(&self) -> &str {
        // A server says that it takes groups before its first update.
        let is_settled = self.link() == Link::Live
            && self
                .mirror
                .settings()
                .factions()
                .iter()
                .any(|faction| self.mirror.alive(faction).is_some());
        match self.presenter.current_remark() {
            _ if !self.connection.error.is_empty() => &self.connection.error,
            Some(remark) => remark,
            None if !is_settled
                || self.wants_to_play.is_none()
                || self.presenter.play.is_some() =>
            {
                ""
            }
            None if self.faction_to_play().is_none() => {
                "This link is not for the faction that you asked to play"
            }
            None => "This server is too old for play mode",
        }
    }

    /// Updates `pixels`, which hold the last frame, and returns the rectangles that changed.
    pub fn paint<F: Format>(&mut self, pixels: &mut [F::Pixel]) -> &[Area] {
        let advice = if self.mirror.is_coarse() { " - zoom in for units" } else { "" };
        let label = self.connection.label(self.link(), &self.artwork, advice);
        let notice = self.notice().to_owned();
        let verdict = self.verdict.as_ref().map_or(String::new(), |verdict| {
            verdict_caption(verdict.ticks, verdict.alive.iter().copied(), &verdict.hash)
        });
        let (presenter, shown) = self.presenter_and_battle();
        presenter.paint::<F>(pixels, shown, &Captions { notice, label, verdict })
    }

    /// The state of the link.
    pub fn link(&self) -> Link {
        self.connection.link
    }

    /// How the battle stood when it was decided, if the server has said so.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    /// The seat that the server last gave this client.
    pub fn seat(&self) -> Seat {
        self.connection.seat
    }

    /// The words that the server's game [publishes](leveret_core::Game::published) to this seat.
    pub fn published(&self) -> &[u32] {
        self.published.as_deref().unwrap_or_default()
    }

    /// The local copy of what the server has sent of the battle.
    pub fn mirror(&self) -> &Mirror<Vec<u64>> {
        &self.mirror
    }

    /// The battle's names, colours and sprites.
    pub fn artwork(&self) -> &Artwork {
        &self.artwork
    }

    /// The viewer.
    pub fn viewer(&self) -> &Viewer<Vec<u64>> {
        &self.presenter.viewer
    }

    /// The viewer, to set its camera.
    pub fn viewer_mut(&mut self) -> &mut Viewer<Vec<u64>> {
        &mut self.presenter.viewer
    }
}
