//! Shows a remote battle. A frontend adds only the window and the socket.

use std::time::Duration;

use leveret_core::interest::{Lookout, Mirror, mirror_words};
use leveret_core::render::{Area, Format, Theme};
use leveret_core::viewer::{Input, Request, Viewer};
use leveret_core::{Command, FactionId, Fixed, KindId, Rect, Scene, UnitId};

use super::wire::{self, CLOSED, FromServer, MAX_THINGS, NEEDS_TOKEN, Pace, Seat, Verdict};
use crate::base::text::printable;
use crate::pictures::Artwork;
use crate::report::Tally;
use crate::session::{Captions, PlayPanels, PlayRequest, Presenter, verdict_caption};

/// An order takes one command for each selected unit, and a server's rate limit allows two orders
/// of this size in a row.
const MAX_SELECTED: usize = 4000;
/// In play mode an order goes to a group. The limit is then the ids that one roll call holds.
const MAX_SELECTED_IN_PLAY: usize = 8000;
/// In play mode, a view reaches at least this many of the first kind's radii from its middle.
const RADII_SEEN_IN_PLAY: i32 = 50;
/// A server sends a message each second, so this much silence means that the link is dead.
const TIMEOUT: Duration = Duration::from_secs(6);
const MIN_RETRY_DELAY: Duration = Duration::from_millis(250);
const MAX_RETRY_DELAY: Duration = Duration::from_secs(4);
/// Requests are at least this far apart, which keeps a fast display under the server's rate limit.
const REQUEST_INTERVAL: Duration = Duration::from_millis(15);

const ROLL_CALL_INTERVAL: Duration = Duration::from_millis(200);
/// This pace is shown until a server gives its own.
const FIRST_PACE: Pace = Pace { paused: false, speed_percent: 100 };

/// The state of a [`Watcher`]'s link.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Link {
    /// The watcher is connecting, or waiting for its seat.
    Connecting,
    /// The watcher is receiving the battle.
    Live,
    /// The last attempt failed or the link broke, and the watcher will try again, unless the
    /// server turned its token down.
    Lost,
}

impl Link {
    /// The state as one lower-case word.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Connecting => "connecting",
            Self::Live => "live",
            Self::Lost => "lost",
        }
    }
}

/// What a [`Watcher`] asks of its WebSocket.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Errand {
    /// Open a socket, and then call [`Watcher::connected`] or [`Watcher::disconnected`].
    Dial,
    /// Send this binary message.
    Send(Vec<u8>),
    /// Close the socket, and pass on no more of its messages.
    HangUp,
}

/// A viewer on a battle that a server runs. It does no I/O: carry out its [`Errand`]s after each
/// frame, and give it what arrives.
#[derive(Debug)]
pub struct Watcher {
    presenter: Presenter,
    mirror: Mirror<Vec<u64>>,
    lookout: Lookout,
    artwork: Artwork,
    token: String,
    /// The name of the faction that the user has asked to play, which is empty for the seat's own.
    wants_to_play: Option<String>,
    seat: Seat,
    pace: Pace,
    link: Link,
    /// This text says why the link was lost. It is empty while the link is live.
    link_error: String,
    /// The server said this as it last hung up, if it is worth remembering.
    farewell: Option<&'static str>,
    /// An older server would drop a client that called the roll.
    may_call_roll: bool,
    verdict: Option<Verdict>,
    errands: Vec<Errand>,
    retry_after: Duration,
    since: TimeSince,
    /// Movement is interpolated over this running average of the time between updates.
    interval: Duration,
}

#[derive(Debug, Default)]
struct TimeSince {
    message: Duration,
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
            token: String::new(),
            wants_to_play: None,
            seat: Seat::Spectator,
            pace: FIRST_PACE,
            link: Link::Connecting,
            link_error: String::new(),
            farewell: None,
            may_call_roll: false,
            verdict: None,
            errands: vec![Errand::Dial],
            retry_after: MIN_RETRY_DELAY,
            since: TimeSince::default(),
            interval: Duration::from_millis(33),
        }
    }

    /// Sets the token that is sent to the server, to command a faction or to be the host.
    #[must_use]
    pub fn with_token(mut self, token: &str) -> Self {
        self.token = token.trim().chars().take(200).collect();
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
        let screen = self.viewer().camera().screen();
        self.presenter = Presenter::new(
            &self.mirror,
            MAX_SELECTED_IN_PLAY,
            screen.width() as u16,
            screen.height() as u16,
        );
        self.wants_to_play = Some(faction.into());
        self
    }

    /// The faction that the user has asked to play, if the seat may command it.
    fn faction_to_play(&self) -> Option<FactionId> {
        let name = self.wants_to_play.as_deref()?;
        self.mirror.settings().factions().iter().find(|&faction| {
            [Seat::Player(faction), Seat::Host].contains(&self.seat)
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
        std::mem::take(&mut self.errands)
    }

    /// Tells the watcher that the socket is open.
    pub fn connected(&mut self) {
        self.farewell = None;
        self.errands.push(Errand::Send(wire::hello(&self.token)));
    }

    /// Tells the watcher that the socket has closed, or did not open.
    pub fn disconnected(&mut self, cause: &str) {
        self.retry_after = if self.link == Link::Live {
            MIN_RETRY_DELAY
        } else {
            MAX_RETRY_DELAY.min(self.retry_after * 2)
        };
        // Dialling a server that has closed fails for a reason that tells the user less.
        self.farewell =
            [CLOSED, NEEDS_TOKEN].into_iter().find(|&known| known == cause).or(self.farewell);
        let cause = printable(self.farewell.unwrap_or(&cause[..cause.floor_char_boundary(200)]));
        self.link_error = if self.farewell == Some(NEEDS_TOKEN) {
            // Whatever is on show is of a battle that is over.
            self.mirror = Mirror::new(vec![0; mirror_words(MAX_THINGS)]);
            self.presenter.viewer.follow(&self.mirror);
            self.verdict = None;
            self.pace = FIRST_PACE;
            let advice = if self.token.is_empty() {
                "Use one of the links that the server printed"
            } else {
                "Your token is not this server's. It has new ones each\ntime it starts, so ask for a new link"
            };
            format!("No link: {cause}\n{advice}")
        } else {
            format!("No link: {cause}\nTrying again")
        };
        self.may_call_roll = false;
        self.link = Link::Lost;
        self.since.message = Duration::ZERO;
        self.errands = vec![Errand::HangUp];
    }

    /// Takes a binary message from the socket.
    pub fn receive(&mut self, message: &[u8]) {
        if self.link == Link::Lost {
            return;
        }
        self.since.message = Duration::ZERO;
        match FromServer::read(message) {
            None => self.disconnected("a message cannot be read"),
            Some(FromServer::Interest(message)) => self.apply(message),
            Some(FromServer::Labels(labels)) => self.artwork = Artwork::from_labels(labels),
            Some(FromServer::Pace(pace)) => self.pace = pace,
            Some(FromServer::Remark(text)) => {
                let lines: Vec<_> =
                    text[..text.floor_char_boundary(200)].lines().take(3).map(printable).collect();
                self.presenter.remark(lines.join("\n"));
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
                if seat != self.seat {
                    self.presenter.set_play(None, true);
                }
                self.seat = seat;
                self.link = Link::Live;
                self.link_error = String::new();
                self.verdict = None;
                self.lookout.forget();
                self.presenter.viewer.follow(&self.mirror);
                self.presenter.viewer.set_player(if let Seat::Player(faction) = seat {
                    Some(faction)
                } else {
                    None
                });
            }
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
        self.pace.set(self.presenter.viewer.clock_mut());
        let requests = self.presenter.handle(input, &self.mirror);
        self.carry_out(requests);
    }

    /// As [`Session::press_key`](crate::Session::press_key).
    pub fn press_key(&mut self, key: char) -> bool {
        self.pace.set(self.presenter.viewer.clock_mut());
        self.presenter
            .press_key(key, &self.mirror)
            .map(|requests| self.carry_out(requests))
            .is_some()
    }

    #[doc(hidden)]
    pub fn play_panels(&self) -> &PlayPanels {
        &self.presenter.play_panels
    }

    fn carry_out(&mut self, requests: Vec<PlayRequest>) {
        for request in requests {
            match request {
                PlayRequest::Viewer(Request::Command(command)) => self.submit(command),
                _ => self.presenter.remark("That cannot be done from afar".into()),
            }
        }
        let clock = self.presenter.viewer.clock_mut();
        let wanted = Pace::of(clock);
        if wanted.paused && clock.take_tick() {
            self.send(wire::step());
        } else if wanted != self.pace {
            self.send(wire::set_pace(wanted));
        }
        // The next input may come before the server's answer.
        if self.seat == Seat::Host && self.link == Link::Live {
            self.pace = wanted;
        }
        self.pace.set(self.presenter.viewer.clock_mut());
    }

    /// Sends a command, for the server's next tick. If that is refused, a remark says why.
    pub fn submit(&mut self, command: impl Into<Command>) {
        let last = if let Some(Errand::Send(message)) = self.errands.last_mut() {
            Some(message)
        } else {
            None
        };
        if let Some(message) = wire::add_command(last, &command.into()) {
            self.send(message);
        }
    }

    fn send(&mut self, message: Vec<u8>) {
        if self.link == Link::Live {
            self.errands.push(Errand::Send(message));
        }
    }

    /// Advances time by `elapsed`: the camera glides, units move, and a dead link is noticed.
    pub fn pass(&mut self, elapsed: Duration) {
        // A frontend that stalled was not reading its socket either, so a long frame is not
        // silence.
        let elapsed = elapsed.min(Duration::from_millis(500));
        self.presenter.pass(elapsed);
        for since in [
            &mut self.since.message,
            &mut self.since.update,
            &mut self.since.request,
            &mut self.since.roll_call,
        ] {
            *since += elapsed;
        }
        let played = self.since.update.min(self.interval).as_micros() as u64;
        let whole = self.interval.as_micros() as u64;
        let clock = self.presenter.viewer.clock_mut();
        self.pace.set(clock);
        clock.set_between_ticks(Fixed::from_bits(
            (((played + 1) << Fixed::FRAC_NBITS) / (whole + 1)) as i32,
        ));
        match self.link {
            Link::Lost if self.farewell == Some(NEEDS_TOKEN) => {}
            Link::Lost if self.since.message >= self.retry_after => {
                self.link = Link::Connecting;
                self.since.message = Duration::ZERO;
                self.errands.push(Errand::Dial);
            }
            Link::Lost => {}
            _ if self.since.message >= TIMEOUT => self.disconnected("the server is silent"),
            Link::Live if self.since.request >= REQUEST_INTERVAL => self.request_view(),
            _ => {}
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
            self.send(wire::roll_call(unseen.into_iter()));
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
            self.send(request.to_bytes().into());
        }
    }

    /// The text that is shown over the battle.
    pub fn notice(&self) -> &str {
        // A server says that it takes groups before its first update.
        let is_settled = self.link == Link::Live
            && self
                .mirror
                .settings()
                .factions()
                .iter()
                .any(|faction| self.mirror.alive(faction).is_some());
        match self.presenter.current_remark() {
            _ if !self.link_error.is_empty() => &self.link_error,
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
        let seat = match self.seat {
            _ if self.link != Link::Live => "",
            Seat::Spectator => "watching",
            Seat::Player(faction) => self.artwork.faction_name(faction),
            Seat::Host => "host",
        };
        let label = format!(
            "{}{}{seat:.16}{}",
            self.link.name(),
            if seat.is_empty() { "" } else { ": " },
            if self.mirror.is_coarse() { " - zoom in for units" } else { "" }
        );
        let notice = self.notice().to_owned();
        let verdict = self.verdict.as_ref().map_or(String::new(), |verdict| {
            verdict_caption(verdict.ticks, verdict.alive.iter().copied(), &verdict.hash)
        });
        self.presenter.paint::<F>(
            pixels,
            &self.mirror,
            &self.artwork,
            &Captions { notice, label, verdict },
        )
    }

    /// The state of the link.
    pub fn link(&self) -> Link {
        self.link
    }

    /// How the battle stood when it was decided, if the server has said so.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    /// The seat that the server last gave this client.
    pub fn seat(&self) -> Seat {
        self.seat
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
