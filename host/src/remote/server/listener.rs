//! Holds new connections until they become WebSockets or have been served a file.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{IpAddr, TcpListener, TcpStream};
use std::time::{Duration, Instant};

use httparse::{EMPTY_HEADER, Request, Status};
use tungstenite::handshake::derive_accept_key;

use super::options::ServerOptions;
use super::pages::{self, Reply};

const MAX_CONNECTIONS: usize = 128;
const MAX_REQUEST_BYTES: usize = 16 << 10;
const CHUNK_BYTES: usize = 64 << 10;
const REQUEST_TIMEOUT: Duration = Duration::from_secs(5);
const DOWNLOAD_TIMEOUT: Duration = Duration::from_secs(60);

pub(super) struct Listener {
    listener: TcpListener,
    options: ServerOptions,
    connections: VecDeque<Connection>,
}

struct Connection {
    stream: TcpStream,
    deadline: Instant,
    /// The buffer holds the request as it arrives, and later the unsent part of the reply.
    buffer: Vec<u8>,
    reply: Option<Reply>,
}

enum Progress {
    Waiting,
    Served,
    Upgraded,
}

impl Listener {
    pub(super) fn new(listener: TcpListener, options: ServerOptions) -> Self {
        Self { listener, options, connections: VecDeque::new() }
    }

    /// Serves every connection without blocking, and returns the streams that have become
    /// WebSockets.
    pub(super) fn poll(&mut self, now: Instant) -> Vec<TcpStream> {
        for (stream, _) in (0..MAX_CONNECTIONS / 2).map_while(|_| self.listener.accept().ok()) {
            if stream.set_nonblocking(true).and(stream.set_nodelay(true)).is_ok() {
                // The oldest connection is dropped, so that idle ones cannot shut others out.
                self.connections
                    .drain(..(self.connections.len() + 1).saturating_sub(MAX_CONNECTIONS));
                self.connections.push_back(Connection {
                    stream,
                    deadline: now + REQUEST_TIMEOUT,
                    buffer: Vec::new(),
                    reply: None,
                });
            }
        }
        let mut upgraded = Vec::new();
        for mut connection in std::mem::take(&mut self.connections)
            .into_iter()
            .filter(|connection| now < connection.deadline)
        {
            match connection.poll(&self.options, now) {
                Ok(Progress::Upgraded) => upgraded.push(connection.stream),
                Ok(Progress::Waiting) => self.connections.push_back(connection),
                Err(error) if error.kind() == ErrorKind::WouldBlock => {
                    self.connections.push_back(connection)
                }
                Ok(Progress::Served) | Err(_) => {}
            }
        }
        upgraded
    }
}

impl Connection {
    fn poll(&mut self, options: &ServerOptions, now: Instant) -> io::Result<Progress> {
        if self.reply.is_none() {
            let mut more = [0; MAX_REQUEST_BYTES];
            match self.stream.read(&mut more)? {
                0 => return Ok(Progress::Served),
                len => self.buffer.extend(&more[..len]),
            }
            self.reply = answer(&self.buffer, options);
        }
        let Some(reply) = &mut self.reply else { return Ok(Progress::Waiting) };
        if !reply.head.is_empty() {
            self.buffer = std::mem::take(&mut reply.head).into_bytes();
            self.deadline = now + DOWNLOAD_TIMEOUT;
        }
        if let Some(file) = &mut reply.file {
            file.take(CHUNK_BYTES.saturating_sub(self.buffer.len()) as u64)
                .read_to_end(&mut self.buffer)?;
        }
        if self.buffer.is_empty() {
            return Ok(Progress::Served);
        }
        self.buffer.drain(..self.stream.write(&self.buffer)?);
        Ok(if self.buffer.is_empty() && reply.is_upgrade {
            Progress::Upgraded
        } else {
            Progress::Waiting
        })
    }
}

/// Parses a request and chooses its reply. Returns `None` while the request is incomplete.
fn answer(bytes: &[u8], options: &ServerOptions) -> Option<Reply> {
    let mut headers = [EMPTY_HEADER; 64];
    let mut request = Request::new(&mut headers);
    match request.parse(bytes) {
        Ok(Status::Partial) if bytes.len() < MAX_REQUEST_BYTES => return None,
        Ok(Status::Complete(len)) if len <= MAX_REQUEST_BYTES => {}
        _ => {
            return Some(Reply::text(
                "400 Bad Request",
                "That is not an HTTP request of at most 16 KiB.",
            ));
        }
    }
    let header = |name: &str| {
        let found = request.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name));
        found.map(|header| String::from_utf8_lossy(header.value))
    };
    let is_upgrade =
        header("upgrade").is_some_and(|protocol| protocol.eq_ignore_ascii_case("websocket"));
    let origin = header("origin").map(|origin| origin.to_ascii_lowercase());
    Some(match header("sec-websocket-key") {
        _ if request.method != Some("GET") => {
            Reply::text("405 Method Not Allowed", "Only GET is served.")
        }
        _ if !is_upgrade => pages::find(options.web.as_deref(), request.path.unwrap_or_default()),
        _ if origin.is_some_and(|origin| {
            !is_allowed(&origin, &header("host").unwrap_or_default(), &options.origins)
        }) =>
        {
            Reply::text(
                "403 Forbidden",
                "This page's origin is not allowed. See `leveret serve --allow-origin`.",
            )
        }
        Some(key) if header("sec-websocket-version").is_some_and(|version| version == "13") => {
            Reply::upgrade(&derive_accept_key(key.as_bytes()))
        }
        _ => Reply::text("400 Bad Request", "That is not a WebSocket handshake of version 13."),
    })
}

/// Says whether a page of this origin may connect. The server's own pages count only under an IP
/// address or `localhost`, since any site can point its own name at this machine.
fn is_allowed(origin: &str, host: &str, allowed: &[String]) -> bool {
    let name = host
        .rsplit_once(':')
        .filter(|(_, port)| !port.ends_with(']'))
        .map_or(host, |(name, _)| name);
    let is_ours = name == "localhost" || name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok();
    is_ours && origin.strip_prefix("http://") == Some(host)
        || allowed.iter().any(|allowed| allowed == "*" || allowed == origin)
}
