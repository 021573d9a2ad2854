//! The socket of a [`Watcher`] or a [`Peer`], for a program that has an operating system.

use std::io;
use std::net::{TcpStream, ToSocketAddrs};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use leveret_core::Game;
use tungstenite::http::Uri;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{HandshakeError, Message, WebSocket};

use super::connection::Errand;
use super::nonblocking::unless_blocked;
use super::peer::Peer;
use super::server::ServerOptions;
use super::watcher::Watcher;
use super::wire::MAX_SERVER_BYTES;
use crate::base::InputError;

const TIMEOUT: Duration = Duration::from_secs(4);
const MESSAGES_PER_PUMP: usize = 256;

/// Carries the messages of a [`Watcher`] or a [`Peer`] over a WebSocket. It never waits, so call it from the frame
/// loop.
#[derive(Debug)]
pub struct Dialler {
    host: String,
    port: u16,
    path: String,
    token: Option<String>,
    is_for_lockstep: bool,
    dialling: Option<JoinHandle<Result<WebSocket<TcpStream>, String>>>,
    socket: Option<WebSocket<TcpStream>>,
}

/// What a socket has to tell its client.
enum News<'a> {
    Connected,
    Message(&'a [u8]),
}

impl Dialler {
    /// Parses `ws://host:port`, the same with `http://` or with no scheme, or a link that `leveret
    /// serve` printed.
    pub fn new(url: &str) -> Result<Self, InputError> {
        let (address, token) = url
            .trim()
            .split_once("#token=")
            .map_or((url.trim(), None), |(address, token)| (address, Some(token.into())));
        let (scheme, rest) = address.split_once("://").unwrap_or(("", address));
        let bad_address = |message: &str, hint: &str| {
            InputError::new(address, message).with_hint(Some(hint.into()))
        };
        let usual_port = match scheme.to_ascii_lowercase().as_str() {
            "" => ServerOptions::PORT,
            "ws" | "http" => 80,
            "wss" | "https" => {
                return Err(bad_address(
                    "this program does not speak TLS",
                    "watch from a browser, or through a tunnel such as `ssh -L`",
                ));
            }
            _ => {
                return Err(bad_address(
                    "this is not a WebSocket's address",
                    "start it with ws://",
                ));
            }
        };
        let uri = format!("ws://{rest}").parse::<Uri>().ok();
        let parts = uri.as_ref().and_then(|uri| {
            let host = uri.host().filter(|host| !host.is_empty())?;
            let authority = uri.authority()?;
            Some((
                host.into(),
                if authority == host { usual_port } else { uri.port_u16()? },
                uri.path().into(),
            ))
        });
        let (host, port, path) = parts.ok_or_else(|| {
            bad_address(
                "this is not a server's address",
                &format!("write it as ws://127.0.0.1:{}", ServerOptions::PORT),
            )
        })?;
        let query = uri.as_ref().and_then(Uri::query).unwrap_or_default();
        let is_for_lockstep = query.split('&').any(|word| word == "lockstep");
        Ok(Self { host, port, path, token, is_for_lockstep, dialling: None, socket: None })
    }

    /// The token at the end of the link, if it had one.
    pub fn token(&self) -> Option<&str> {
        self.token.as_deref()
    }

    /// Whether the link has `?lockstep`, as those of a server in lockstep do.
    pub fn is_for_lockstep(&self) -> bool {
        self.is_for_lockstep
    }

    /// The server's host and port.
    pub fn address(&self) -> String {
        format!("{}:{}", self.host, self.port)
    }

    /// Carries out the watcher's [`Errand`]s, and passes it the messages that have arrived.
    pub fn pump(&mut self, watcher: &mut Watcher) {
        let errands = watcher.take_errands();
        let exchanged = self.exchange(errands, &mut |news| match news {
            News::Connected => watcher.connected(),
            News::Message(message) => watcher.receive(message),
        });
        if let Err(cause) = exchanged {
            self.socket = None;
            watcher.disconnected(&cause);
        }
    }

    /// As [`pump`](Self::pump), for a peer in lockstep.
    pub fn pump_peer(&mut self, peer: &mut Peer<impl Game>) {
        let errands = peer.take_errands();
        let exchanged = self.exchange(errands, &mut |news| match news {
            News::Connected => peer.connected(),
            News::Message(message) => peer.receive(message),
        });
        if let Err(cause) = exchanged {
            self.socket = None;
            peer.disconnected(&cause);
        }
    }

    fn exchange(
        &mut self,
        errands: Vec<Errand>,
        tell: &mut dyn FnMut(News<'_>),
    ) -> Result<(), String> {
        for errand in errands {
            match (errand, &mut self.socket) {
                (Errand::Dial, _) => {
                    let address = self.address();
                    let path = self.path.clone();
                    self.dialling = Some(
                        thread::Builder::new()
                            .spawn(move || dial(&address, &path))
                            .map_err(|error| error.to_string())?,
                    );
                }
                (Errand::Send(message), Some(socket)) => {
                    unless_blocked(socket.send(Message::binary(message))).map(drop)?
                }
                (Errand::Send(_), None) => {}
                (Errand::HangUp, _) => {
                    self.dialling = None;
                    self.socket = None;
                }
            }
        }
        if let Some(dialling) = self.dialling.take_if(|dialling| dialling.is_finished()) {
            self.socket = Some(dialling.join().map_err(|_| "dialling failed")??);
            tell(News::Connected);
        }
        let Some(socket) = &mut self.socket else { return Ok(()) };
        for _ in 0..MESSAGES_PER_PUMP {
            match unless_blocked(socket.read())? {
                Some(Message::Binary(message)) => tell(News::Message(&message)),
                Some(Message::Close(frame)) => {
                    return Err(
                        frame.map_or("the server hung up".into(), |frame| frame.reason.to_string())
                    );
                }
                Some(_) => {}
                None => break,
            }
        }
        unless_blocked(socket.flush()).map(drop)
    }
}

fn dial(address: &str, path: &str) -> Result<WebSocket<TcpStream>, String> {
    let describe = |error: io::Error| format!("{address}: {error}");
    let mut stream = Err(io::Error::other("the name has no address"));
    for place in address.to_socket_addrs().map_err(describe)? {
        stream = stream.or_else(|_| TcpStream::connect_timeout(&place, TIMEOUT));
    }
    let stream = stream.map_err(describe)?;
    stream
        .set_nodelay(true)
        .and(stream.set_read_timeout(Some(TIMEOUT)))
        .and(stream.set_write_timeout(Some(TIMEOUT)))
        .map_err(describe)?;
    let most = Some(MAX_SERVER_BYTES);
    let config = WebSocketConfig::default()
        .max_message_size(most)
        .max_frame_size(most)
        .max_write_buffer_size(MAX_SERVER_BYTES);
    match tungstenite::client::client_with_config(
        format!("ws://{address}{path}"),
        stream,
        Some(config),
    ) {
        Ok((socket, _)) => {
            socket.get_ref().set_nonblocking(true).map(|()| socket).map_err(describe)
        }
        Err(HandshakeError::Interrupted(_)) => Err(format!("{address} does not answer")),
        Err(HandshakeError::Failure(error)) => Err(format!("{address}: {error}")),
    }
}
