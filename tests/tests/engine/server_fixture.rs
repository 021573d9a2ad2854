//! A server with its clients, through real sockets on loopback.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use leveret_host::{Dialler, Seat, Server, ServerOptions, Watcher};
use tungstenite::{Message, WebSocket};

use crate::support::*;

pub(crate) const HELLO: [u8; 9] = [128, 1, 0, 0, 0, 0, 128, 0, 0];

/// The server and its watchers take turns on this thread.
pub(crate) struct Fixture {
    pub server: Server,
    pub watchers: Vec<(Watcher, Dialler)>,
}

pub(crate) fn options() -> ServerOptions {
    ServerOptions::new().with_port(0)
}

impl Fixture {
    pub(crate) fn new(name: &str, options: &ServerOptions) -> Self {
        Self::of(built_in(name), options)
    }

    pub(crate) fn of(text: &str, options: &ServerOptions) -> Self {
        Self { server: Server::start(scenario(text), options).unwrap(), watchers: Vec::new() }
    }

    pub(crate) fn join(&mut self, seat: Seat) -> usize {
        let watcher =
            Watcher::new(640, 480).with_token(self.server.token(seat).unwrap_or_default());
        self.watchers.push((watcher, Dialler::new(&self.server.address().to_string()).unwrap()));
        let index = self.watchers.len() - 1;
        self.until("a first view", |fixture| {
            fixture.watchers[index].0.mirror().things().count() > 0
        });
        assert_eq!(self.watchers[index].0.seat(), seat);
        index
    }

    pub(crate) fn until(&mut self, what: &str, mut has_come: impl FnMut(&mut Self) -> bool) {
        let start = Instant::now();
        while !has_come(self) {
            assert!(start.elapsed().as_secs() < 60, "waited in vain for {what}");
            if self.server.wait_for_tick(Duration::from_millis(5)) {
                self.server.step();
            }
            for (watcher, dialler) in &mut self.watchers {
                dialler.pump(watcher);
                watcher.pass(Duration::from_millis(5));
            }
        }
    }

    pub(crate) fn hears(&mut self, who: usize, words: &str) {
        self.until(words, |fixture| fixture.watchers[who].0.notice().contains(words));
    }

    pub(crate) fn raw(&self) -> WebSocket<TcpStream> {
        let stream = TcpStream::connect(self.server.address()).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        tungstenite::client(format!("ws://{}", self.server.address()), stream).unwrap().0
    }

    pub(crate) fn http(&self, request: &str) -> String {
        let mut stream = TcpStream::connect(self.server.address()).unwrap();
        let mut reply = Vec::new();
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_to_end(&mut reply).unwrap();
        String::from_utf8_lossy(&reply).into()
    }
}

/// Reads until `pick` takes a message, which must be within a minute.
pub(crate) fn first<T>(
    socket: &mut WebSocket<TcpStream>,
    pick: impl Fn(Message) -> Option<T>,
) -> T {
    let start = Instant::now();
    loop {
        assert!(start.elapsed().as_secs() < 60, "the message never came");
        if let Some(found) = pick(socket.read().unwrap()) {
            return found;
        }
    }
}

pub(crate) fn close_reason(socket: &mut WebSocket<TcpStream>) -> String {
    first(socket, |message| match message {
        Message::Close(frame) => Some(frame.unwrap().reason.to_string()),
        _ => None,
    })
}
