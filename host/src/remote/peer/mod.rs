//! Plays a server's battle in lockstep. A frontend adds only the window and the socket.

mod following;
mod inbox;

use std::time::Duration;

use leveret_core::render::{Area, Format};
use leveret_core::viewer::{Input, Request, Viewer};
use leveret_core::{BuiltIn, Command, Game};

use super::connection::{Connection, Errand, LONGEST_FRAME, Link, NOT_FROM_AFAR};
use super::wire::{self, FromServer, Seat, UNREADABLE};
use crate::base::InputError;
use crate::recording::Transcript;
use crate::report::Tally;
use crate::scenario::Scenario;
use crate::session::{Parcel, PlayRequest, Session};
use inbox::Inbox;

/// A peer tells the server how far it has run at most this often.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(200);
const NO_LOCKSTEP: &str = "it does not run in lockstep. Start it with `serve --lockstep`, which an older Leveret lacks, or connect without lockstep";

/// One machine of a battle in lockstep. It runs the whole battle itself, from a save and the commands that a
/// [server](crate::ServerOptions::with_lockstep) relays. So it holds the whole state, fog or not.
///
/// It does no I/O: carry out its [`Errand`]s after each frame, and give it what arrives. A player's seat has
/// the controls of [play mode](Session::play).
#[derive(Debug)]
pub struct Peer<G = BuiltIn> {
    pub(crate) session: Session<G>,
    connection: Connection,
    fingerprint: Option<u64>,
    /// The server gives its input delay when it offers lockstep.
    delay_ticks: Option<u64>,
    last_sent: Option<Command>,
    inbox: Inbox,
    /// Once the peer has the battle, it records that twice: with its own hashes, and with the server's.
    transcripts: Option<[Transcript; 2]>,
    mismatch: Option<u64>,
    /// The server's count of losses is whole, where a peer that joined late would have missed some.
    tally: Option<Tally>,
    reported_tick: Option<u64>,
    since_report: Duration,
}

impl Peer {
    /// A spectator with a screen of this size. Its first errand is [`Errand::Dial`].
    pub fn new(width: u16, height: u16) -> Result<Self, InputError> {
        Self::with_game(BuiltIn, width, height)
    }
}

impl<G: Game> Peer<G> {
    /// As [`new`](Peer::new), with brains and rules of your own. They must be the server's.
    pub fn with_game(game: G, width: u16, height: u16) -> Result<Self, InputError> {
        let mut session = Session::with_game(game, Scenario::blank("lockstep")?, width, height)?;
        session.presenter.drop_remark();
        Ok(Self {
            session,
            connection: Connection::new(),
            fingerprint: None,
            delay_ticks: None,
            last_sent: None,
            inbox: Inbox::default(),
            transcripts: None,
            mismatch: None,
            tally: None,
            reported_tick: None,
            since_report: Duration::ZERO,
        })
    }

    /// Sets the token that is sent to the server, to command a faction or to be the host.
    #[must_use]
    pub fn with_token(mut self, token: &str) -> Self {
        self.connection.set_token(token);
        self
    }

    /// Refuses a server whose set-up has any other [fingerprint](leveret_core::Setup::fingerprint). Without
    /// this, the peer takes the first that it is offered, and holds to that when it dials again.
    #[must_use]
    pub fn with_fingerprint(mut self, fingerprint: u64) -> Self {
        self.fingerprint = Some(fingerprint);
        self
    }

    /// Takes the errands that have been queued since the last call.
    pub fn take_errands(&mut self) -> Vec<Errand> {
        std::mem::take(&mut self.connection.errands)
    }

    /// Tells the peer that the socket is open.
    pub fn connected(&mut self) {
        self.inbox = Inbox::default();
        self.transcripts = None;
        self.delay_ticks = None;
        self.tally = None;
        self.connection.connected();
    }

    /// Tells the peer that the socket has closed, or did not open. It still runs the ticks that came before.
    pub fn disconnected(&mut self, cause: &str) {
        self.connection.disconnected(cause);
    }

    fn refuse(&mut self, error: &InputError) {
        self.give_up(format!("No lockstep with {error}"));
    }

    fn give_up(&mut self, message: String) {
        self.inbox = Inbox::default();
        self.connection.give_up(message);
    }

    /// Takes a binary message from the socket.
    pub fn receive(&mut self, bytes: &[u8]) {
        let message = FromServer::read(bytes);
        if !self.connection.hear(message.as_ref(), &mut self.session.presenter) {
            return;
        }
        let mut outcome = Ok(());
        match message {
            None => outcome = Err(UNREADABLE),
            Some(FromServer::Offer(offer)) => {
                self.take_offer(offer).err().iter().for_each(|error| self.refuse(error))
            }
            Some(FromServer::Seat(_)) if self.delay_ticks.is_some() => {
                self.connection.send(wire::join())
            }
            Some(FromServer::Seat(_)) => self.refuse(&InputError::new("the server", NO_LOCKSTEP)),
            Some(FromServer::Tally(bytes)) => self.tally = Tally::from_bytes(bytes),
            Some(FromServer::SavePart(part)) => outcome = self.inbox.add_to_save(part),
            Some(FromServer::SaveEnd(_) | FromServer::Accepted(_)) => {
                outcome = self.inbox.add(bytes, false)
            }
            Some(FromServer::Turn(_)) => outcome = self.inbox.add(bytes, true),
            Some(_) => {}
        }
        outcome.err().into_iter().for_each(|cause| self.disconnected(cause));
    }

    /// Takes one input.
    pub fn handle(&mut self, input: Input) {
        self.connection.pace.set(self.session.viewer_mut().clock_mut());
        let requests = self.session.requests_for(input);
        self.carry_out(requests);
    }

    /// As [`Session::press_key`].
    pub fn press_key(&mut self, key: char) -> bool {
        self.connection.pace.set(self.session.viewer_mut().clock_mut());
        let (is_taken, requests) = self.session.requests_for_key(key);
        self.carry_out(requests);
        is_taken
    }

    fn carry_out(&mut self, requests: Vec<PlayRequest>) {
        for request in requests {
            match request {
                PlayRequest::Viewer(Request::Command(command)) => self.submit(command),
                PlayRequest::Viewer(Request::Save | Request::Record | Request::NextPlayer) => {
                    self.session.carry_out(request)
                }
                _ => self.session.remark(NOT_FROM_AFAR),
            }
        }
        self.connection.send_pace(self.session.viewer_mut().clock_mut());
    }

    /// Sends a command. It applies on every machine after the server's input delay, or as soon after as it can.
    /// If it is refused, a remark says why.
    pub fn submit(&mut self, command: impl Into<Command>) {
        let Some(delay) = self.delay_ticks.filter(|_| self.link() == Link::Live) else {
            return self.session.remark("No order can be given until the link is live");
        };
        let due = self.session.world().tick().saturating_add(delay);
        let head = wire::timed_head(due);
        let command = command.into();
        let previous = self.connection.open_batch(&head).and(self.last_sent.as_ref());
        self.connection.send_in_batch(&head, &wire::squeezed(&command, previous));
        self.last_sent = Some(command);
    }

    /// Advances time by `elapsed`, and runs the ticks that have come and are due. Once `is_out_of_time`
    /// returns true, the rest wait for the next call.
    pub fn pass(&mut self, elapsed: Duration, is_out_of_time: impl Fn() -> bool) {
        self.pass_time(elapsed);
        while self.run_due_tick() && !is_out_of_time() {}
    }

    /// The first half of [`pass`](Self::pass). Follow it with [`run_due_tick`](Self::run_due_tick) until that returns false.
    #[doc(hidden)]
    pub fn pass_time(&mut self, elapsed: Duration) {
        let elapsed = elapsed.min(LONGEST_FRAME);
        self.connection.pace.set(self.session.viewer_mut().clock_mut());
        self.session.pass_time(elapsed);
        // A peer that has lost its link first runs what it has, since that may hold a mismatch or the verdict.
        if self.connection.link == Link::Lost && self.inbox.turns > 0 {
            return;
        }
        if self.connection.link == Link::Lost && self.mismatch.is_some() {
            self.stop(None);
        }
        if let Err(cause) = self.connection.pass(elapsed) {
            self.disconnected(cause);
        }
        self.since_report += elapsed;
        let tick = Some(self.session.world().tick()).filter(|_| self.link() == Link::Live);
        if let Some(due) = tick.filter(|_| self.since_report >= PROGRESS_INTERVAL)
            && tick != self.reported_tick
        {
            self.reported_tick = tick;
            self.since_report = Duration::ZERO;
            self.connection.send(wire::progress(due));
        }
    }

    /// The text that is shown over the battle.
    pub fn notice(&self) -> &str {
        if self.connection.error.is_empty() {
            self.session.notice()
        } else {
            &self.connection.error
        }
    }

    /// Updates `pixels`, which hold the last frame, and returns the rectangles that changed.
    pub fn paint<F: Format>(&mut self, pixels: &mut [F::Pixel]) -> &[Area] {
        if let Some(play) = &mut self.session.presenter.play
            && self.tally.is_some()
        {
            play.tally = self.tally.take();
        }
        let label = self.connection.label(self.link(), self.session.artwork(), ", in lockstep");
        self.session.paint_with::<F>(pixels, self.notice().to_owned(), label)
    }

    /// The state of the link. It is live only while the peer has the server's battle.
    pub fn link(&self) -> Link {
        match self.connection.link {
            Link::Live if self.mismatch.is_some() => Link::Lost,
            Link::Live if self.transcripts.is_none() => Link::Connecting,
            link => link,
        }
    }

    /// The seat that the server last gave this peer.
    pub fn seat(&self) -> Seat {
        self.connection.seat
    }

    /// The tick at which this battle's hash differed from the server's, if it has. The peer then stops, and
    /// two recordings come out of [`take_parcels`](Self::take_parcels).
    pub fn mismatch(&self) -> Option<u64> {
        self.mismatch
    }

    /// This machine's copy of the battle, which is empty until the first save has come.
    pub fn session(&self) -> &Session<G> {
        &self.session
    }

    /// The viewer, to set its camera.
    pub fn viewer_mut(&mut self) -> &mut Viewer<Vec<u64>> {
        self.session.viewer_mut()
    }

    /// Leveret's own frontends write the files through this. Stepping it breaks the lockstep.
    #[doc(hidden)]
    pub fn session_mut(&mut self) -> &mut Session<G> {
        &mut self.session
    }

    /// As [`Session::take_parcels`].
    pub fn take_parcels(&mut self) -> Vec<Parcel> {
        self.session.take_parcels()
    }
}
