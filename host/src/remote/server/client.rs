//! One client's socket, with the limits that stop it from slowing the others.

use std::io::{self, ErrorKind, Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use leveret_core::interest::Feed;
use tungstenite::protocol::frame::coding::CloseCode;
use tungstenite::protocol::{CloseFrame, Role, WebSocketConfig};
use tungstenite::{Bytes, Message, WebSocket};

use super::blocks::Block;
use super::lockstep::Follower;
use super::places::GRACE;
use crate::remote::nonblocking::unless_blocked;
use crate::remote::wire::{MAX_CLIENT_BYTES, MAX_SERVER_BYTES, Pace, Seat, Verdict};

const MESSAGES_PER_SECOND: u32 = 250;
const BYTES_PER_SECOND: usize = 1 << 20;
/// A ping follows at most this many relayed bytes. Otherwise a tunnel could buffer a whole save, and the peer would seem silent.
const RELAYED_BYTES_PER_PING: usize = 128 << 10;
/// Pings are at least this far apart, which keeps their pongs under the limit on messages.
const SHORTEST_PING_INTERVAL: Duration = Duration::from_millis(10);
const HELLO_TIMEOUT: Duration = Duration::from_secs(5);
const PING_INTERVAL: Duration = Duration::from_millis(100);
/// A client with this many unanswered pings is sent nothing more. It therefore never falls far
/// behind, however much the network buffers.
const MAX_UNANSWERED_PINGS: u32 = 6;

pub(super) struct Client {
    socket: WebSocket<Metered>,
    /// The client has a feed once it has sent its hello.
    pub feed: Option<Feed<Block>>,
    pub seat: Seat,
    /// The client has opened its save, or has asked for a view.
    pub is_ready: bool,
    pub follower: Option<Follower>,
    /// The client was last sent these published words.
    pub published: Bytes,
    pub remark: Option<String>,
    /// The client was last told this pace, at this time.
    pub pace: Option<(Pace, Instant)>,
    /// The client was last told this verdict.
    pub verdict: Option<Verdict>,
    pub minimap_serial: u64,
    /// The hub has recently spent this much time on the client. It halves each second.
    pub cost: Duration,
    /// If this is set, the hub drops the client and gives this reason.
    pub drop_reason: Option<String>,
    is_flushed: bool,
    opened: Instant,
    /// The current second of rate limiting began at this time.
    second: Instant,
    messages: u32,
    /// This many bytes were relayed since the last ping.
    relayed_bytes: usize,
    pings: u32,
    pongs: u32,
    last_ping: Instant,
    last_pong: Instant,
}

/// This stream reports `WouldBlock` once its allowance of bytes has been read.
struct Metered {
    stream: TcpStream,
    bytes_left: usize,
}

impl Client {
    pub(super) fn new(stream: TcpStream, now: Instant) -> Self {
        let most = Some(MAX_CLIENT_BYTES);
        let config = WebSocketConfig::default()
            .read_buffer_size(4096)
            .max_message_size(most)
            .max_frame_size(most)
            .max_write_buffer_size(2 * MAX_SERVER_BYTES);
        Self {
            socket: WebSocket::from_raw_socket(
                Metered { stream, bytes_left: BYTES_PER_SECOND },
                Role::Server,
                Some(config),
            ),
            feed: None,
            seat: Seat::Spectator,
            is_ready: false,
            follower: None,
            published: Bytes::new(),
            remark: None,
            pace: None,
            verdict: None,
            minimap_serial: 0,
            cost: Duration::ZERO,
            drop_reason: None,
            is_flushed: true,
            opened: now,
            second: now,
            messages: 0,
            relayed_bytes: 0,
            pings: 0,
            pongs: 0,
            last_ping: now,
            last_pong: now,
        }
    }

    /// Returns the client's next binary message, if one has arrived.
    pub(super) fn receive(&mut self, now: Instant) -> Result<Option<Bytes>, String> {
        if now - self.second >= Duration::from_secs(1) {
            self.second = now;
            self.messages = 0;
            self.cost /= 2;
            self.socket.get_mut().bytes_left = BYTES_PER_SECOND;
        }
        while let Some(message) = unless_blocked(self.socket.read())? {
            self.messages += 1;
            match message {
                _ if self.messages > MESSAGES_PER_SECOND => {
                    return Err(format!("over {MESSAGES_PER_SECOND} messages came in a second"));
                }
                Message::Binary(bytes) => return Ok(Some(bytes)),
                Message::Pong(bytes) => {
                    let answered = bytes.first_chunk().map(|&count| u32::from_le_bytes(count));
                    if let Some(count) =
                        answered.filter(|&count| count > self.pongs && count <= self.pings)
                    {
                        self.pongs = count;
                        self.last_pong = now;
                    }
                }
                Message::Text(_) => return Err("messages must be binary".into()),
                Message::Close(_) => return Err("goodbye".into()),
                Message::Ping(_) | Message::Frame(_) => {}
            }
        }
        Ok(None)
    }

    /// Says whether it has yet to send its hello, and has only just connected.
    pub(super) fn is_new(&self, now: Instant) -> bool {
        self.feed.is_none() && now - self.opened < GRACE
    }

    pub(super) fn check_timeouts(&self, now: Instant, patience: Duration) -> Result<(), String> {
        match self.feed {
            None if now - self.opened > HELLO_TIMEOUT.min(patience) => Err("no hello came".into()),
            _ if now - self.last_pong > patience => Err("the client fell silent".into()),
            _ if self.follower.as_ref().is_some_and(|follower| follower.is_too_slow(now)) => {
                Err("the link is too slow for this battle".into())
            }
            _ => Ok(()),
        }
    }

    /// Says whether the client is sent views, and does not run the battle itself.
    pub(super) fn is_watcher(&self) -> bool {
        self.feed.is_some() && self.follower.is_none()
    }

    /// Sends a peer what is waiting for it, as far as its pings allow.
    pub(super) fn send_relayed(&mut self) {
        while self.relayed_bytes < RELAYED_BYTES_PER_PING
            && let Some(message) = self.follower.as_mut().and_then(Follower::take_message)
        {
            self.relayed_bytes += message.len();
            self.send(message);
        }
    }

    /// Says whether a peer has yet to be sent some of the battle.
    pub(super) fn is_owed_turns(&self) -> bool {
        let is_waiting = |follower: &Follower| follower.has_messages() || !self.is_flushed;
        self.drop_reason.is_none() && self.follower.as_ref().is_some_and(is_waiting)
    }

    /// Says whether everything queued has been sent, and the client is keeping up.
    pub(super) fn can_take_more(&self) -> bool {
        self.is_flushed
            && self.pings - self.pongs < MAX_UNANSWERED_PINGS
            && self.drop_reason.is_none()
    }

    pub(super) fn send(&mut self, message: impl Into<Bytes>) {
        let sent = unless_blocked(self.socket.write(Message::Binary(message.into())));
        self.keep_error(sent);
    }

    pub(super) fn flush(&mut self, now: Instant) {
        let is_full = self.relayed_bytes >= RELAYED_BYTES_PER_PING;
        let interval = if is_full { SHORTEST_PING_INTERVAL } else { PING_INTERVAL };
        if self.can_take_more() && now - self.last_ping >= interval {
            self.relayed_bytes = 0;
            self.pings += 1;
            self.last_ping = now;
            let sent = unless_blocked(
                self.socket.write(Message::Ping(self.pings.to_le_bytes().to_vec().into())),
            );
            self.keep_error(sent);
        }
        let flushed = unless_blocked(self.socket.flush());
        self.is_flushed = flushed == Ok(Some(()));
        self.keep_error(flushed);
    }

    fn keep_error(&mut self, outcome: Result<Option<()>, String>) {
        self.drop_reason = self.drop_reason.take().or(outcome.err());
    }

    /// Makes one attempt to send the reason for closing, since the client may not be listening.
    pub(super) fn close(&mut self, code: CloseCode, reason: &str) {
        let _ = self.socket.close(Some(CloseFrame {
            code,
            reason: reason[..reason.floor_char_boundary(120)].into(),
        }));
        // Unread bytes would turn the close into a reset, which can overtake the reason.
        let _ = io::copy(
            &mut (&self.socket.get_ref().stream).take(BYTES_PER_SECOND as u64),
            &mut io::sink(),
        );
    }
}

impl Read for Metered {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match buffer.len().min(self.bytes_left) {
            0 => Err(ErrorKind::WouldBlock.into()),
            room => self.stream.read(&mut buffer[..room]).inspect(|len| self.bytes_left -= len),
        }
    }
}

impl Write for Metered {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.stream.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.stream.flush()
    }
}
