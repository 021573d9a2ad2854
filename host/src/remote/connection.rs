//! What every client of a server does: it dials, takes its seat, follows the server's clock, and dials again.

use std::time::Duration;

use leveret_core::Clock;
use leveret_core::render::Theme;

use super::wire::{
    self, CLOSED, FromServer, MAX_CLIENT_BYTES, MAX_WRITTEN_BYTES, NEEDS_TOKEN, Pace, Seat,
};
use crate::base::text::printable;
use crate::session::Presenter;

/// A server sends a message each second, so this much silence means that the link is dead.
const TIMEOUT: Duration = Duration::from_secs(6);
const MIN_RETRY_DELAY: Duration = Duration::from_millis(250);
const MAX_RETRY_DELAY: Duration = Duration::from_secs(4);
/// A frontend that stalled was not reading its socket either, so a frame counts as at most this long.
pub(super) const LONGEST_FRAME: Duration = Duration::from_millis(500);
/// This pace is shown until a server gives its own.
const FIRST_PACE: Pace = Pace { paused: false, speed_percent: 100 };

pub(super) const NOT_FROM_AFAR: &str = "That cannot be done from afar";

/// The state of the link of a [`Watcher`](super::Watcher) or a [`Peer`](super::Peer).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Link {
    /// The client is connecting, or waiting for its seat.
    Connecting,
    /// The client is receiving the battle.
    Live,
    /// The last attempt failed or the link broke, and the client will try again, unless
    /// that is of no use, as when the server turned its token down.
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

/// What a [`Watcher`](super::Watcher) or a [`Peer`](super::Peer) asks of its WebSocket.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Errand {
    /// Open a socket, and then call the client's `connected` or `disconnected`.
    Dial,
    /// Send this binary message.
    Send(Vec<u8>),
    /// Close the socket, and pass on no more of its messages.
    HangUp,
}

#[derive(Debug)]
pub(super) struct Connection {
    token: String,
    pub seat: Seat,
    pub pace: Pace,
    pub link: Link,
    /// This text says why the link was lost. It is empty while the link is live.
    pub error: String,
    /// The server said that it had closed, which tells the user more than a later failure to dial it.
    has_closed: bool,
    /// Dialling again would be of no use.
    pub has_given_up: bool,
    pub errands: Vec<Errand>,
    retry_after: Duration,
    since_message: Duration,
}

impl Connection {
    pub(super) fn new() -> Self {
        Self {
            token: String::new(),
            seat: Seat::Spectator,
            pace: FIRST_PACE,
            link: Link::Connecting,
            error: String::new(),
            has_closed: false,
            has_given_up: false,
            errands: vec![Errand::Dial],
            retry_after: MIN_RETRY_DELAY,
            since_message: Duration::ZERO,
        }
    }

    pub(super) fn set_token(&mut self, token: &str) {
        let token = token.trim();
        self.token = token[..token.floor_char_boundary(200)].into();
    }

    pub(super) fn connected(&mut self) {
        self.has_closed = false;
        self.errands.push(Errand::Send(wire::hello(&self.token)));
    }

    pub(super) fn disconnected(&mut self, cause: &str) {
        if self.has_given_up {
            return;
        }
        if cause == NEEDS_TOKEN {
            let advice = if self.token.is_empty() {
                "Use one of the links that the server printed"
            } else {
                "Your token is not this server's. It has new ones each\ntime it starts, so ask for a new link"
            };
            self.pace = FIRST_PACE;
            return self.give_up(format!("No link: {cause}\n{advice}"));
        }
        self.retry_after = if self.link == Link::Live {
            MIN_RETRY_DELAY
        } else {
            MAX_RETRY_DELAY.min(self.retry_after * 2)
        };
        self.has_closed |= cause == CLOSED;
        let cause = if self.has_closed { CLOSED } else { &cause[..cause.floor_char_boundary(200)] };
        self.hang_up(format!("No link: {}\nTrying again", printable(cause)));
    }

    /// Hangs up for good, and tells the user why.
    pub(super) fn give_up(&mut self, message: String) {
        self.has_given_up = true;
        self.hang_up(message);
    }

    fn hang_up(&mut self, message: String) {
        self.error = message;
        self.link = Link::Lost;
        self.since_message = Duration::ZERO;
        self.errands = vec![Errand::HangUp];
    }

    /// Acts on what every client does with a message. Returns false if it is to be ignored.
    pub(super) fn hear(
        &mut self,
        message: Option<&FromServer<'_>>,
        presenter: &mut Presenter,
    ) -> bool {
        if self.link == Link::Lost {
            return false;
        }
        self.since_message = Duration::ZERO;
        match message {
            Some(&FromServer::Pace(pace)) => self.pace = pace,
            Some(FromServer::Remark(text)) => {
                let lines: Vec<_> =
                    text[..text.floor_char_boundary(200)].lines().take(3).map(printable).collect();
                presenter.remark(lines.join("\n"));
            }
            Some(&FromServer::Seat(seat)) => {
                if seat != self.seat {
                    presenter.set_play(None, true);
                }
                self.seat = seat;
                self.link = Link::Live;
                self.error = String::new();
            }
            _ => {}
        }
        true
    }

    pub(super) fn send(&mut self, message: Vec<u8>) {
        if self.link == Link::Live {
            self.errands.push(Errand::Send(message));
        }
    }

    /// Sends an item in a message with this head.
    pub(super) fn send_in_batch(&mut self, head: &[u8], item: &[u8]) {
        match self.open_batch(head) {
            Some(batch) => batch.extend_from_slice(item),
            None => self.send([head, item].concat()),
        }
    }

    /// The last message, if it has this head, is still unsent, and has room for the longest item: a written command and its zero.
    pub(super) fn open_batch(&mut self, head: &[u8]) -> Option<&mut Vec<u8>> {
        let Errand::Send(last) = self.errands.last_mut()? else { return None };
        let has_room = last.len() + MAX_WRITTEN_BYTES < MAX_CLIENT_BYTES;
        (last.starts_with(head) && has_room).then_some(last)
    }

    /// Asks the server for whatever an input has done to `clock`, and then sets that back to the server's.
    pub(super) fn send_pace(&mut self, clock: &mut Clock) {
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
        self.pace.set(clock);
    }

    /// Advances time, and dials again when that is due. It fails if the link has died in silence.
    pub(super) fn pass(&mut self, elapsed: Duration) -> Result<(), &'static str> {
        self.since_message += elapsed;
        match self.link {
            Link::Lost if !self.has_given_up && self.since_message >= self.retry_after => {
                self.link = Link::Connecting;
                self.since_message = Duration::ZERO;
                self.errands.push(Errand::Dial);
            }
            Link::Lost => {}
            _ if self.since_message >= TIMEOUT => return Err("the server is silent"),
            _ => {}
        }
        Ok(())
    }

    /// The state of the link and the seat, for the corner of the screen.
    pub(super) fn label(&self, link: Link, theme: &dyn Theme, more: &str) -> String {
        let seat = match self.seat {
            _ if link != Link::Live => "",
            Seat::Spectator => "watching",
            Seat::Player(faction) => theme.faction_name(faction),
            Seat::Host => "host",
        };
        format!("{}{}{seat:.16}{more}", link.name(), if seat.is_empty() { "" } else { ": " })
    }
}
