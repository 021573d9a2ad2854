//! The bytes of the messages that release 0.1.1 added, for lockstep and for a game's players.

use std::net::TcpStream;
use std::time::{Duration, Instant};

use leveret_core::*;
use leveret_host::{Errand, Peer, Seat, Server, Watcher};
use leveret_tests::released_wire::{assert_released, message as released};
use tungstenite::{Message, WebSocket};

use crate::server_fixture::options;
use crate::support::*;

const DUEL: &str = "rules_version = 2
map = { width = 400, height = 200 }
limits = { units = 8, commands = 8, formations = 2, events = 32, rules_words = 1 }
kinds.hare = { tags = ['small'], shield = { hp = 2 }, bonus = { small = 0.5 } }
armies = [{ faction = 'blue', count = 4, at = [20, 20] }, { faction = 'red', count = 2, at = [300, 90] }]";

/// It publishes the first number of the last signal.
struct Echo;

impl Game for Echo {
    fn game_name(&self) -> &str {
        "echo"
    }

    fn rules(&self, referee: &mut Referee<'_>) {
        for event in referee.events() {
            if let Event::Signalled { numbers, .. } = event {
                referee.memory()[0] = numbers[0];
            }
        }
    }

    fn published<'a>(&self, _: FactionId, rules_memory: &'a [u32]) -> &'a [u32] {
        rules_memory
    }
}

/// A paused server, and the socket of its blue player.
struct Conversation {
    server: Server<Echo>,
    socket: WebSocket<TcpStream>,
}

impl Conversation {
    fn begun() -> Self {
        let options = options().with_lockstep(true).with_delay(Duration::ZERO).with_paused(true);
        let server = Server::with_game(Echo, scenario(DUEL), &options).unwrap();
        let stream = TcpStream::connect(server.address()).unwrap();
        let (mut socket, _) =
            tungstenite::client(format!("ws://{}", server.address()), stream).unwrap();
        socket.get_ref().set_read_timeout(Some(Duration::from_millis(5))).unwrap();
        let token = server.token(Seat::Player(BLUE)).unwrap();
        socket.send(Message::binary([released("hello"), token.into()].concat())).unwrap();
        Self { server, socket }
    }

    fn send(&mut self, name: &str) {
        self.socket.send(Message::binary(released(name))).unwrap();
    }

    /// Passes over messages until one starts with these bytes.
    fn next(&mut self, start: &[u8]) -> Vec<u8> {
        let began = Instant::now();
        loop {
            assert!(began.elapsed().as_secs() < 60, "no message began with {start:?}");
            self.server.wait_for_tick(Duration::from_millis(1));
            if let Ok(Message::Binary(bytes)) = self.socket.read()
                && bytes.starts_with(start)
            {
                return bytes.into();
            }
        }
    }

    fn expect(&mut self, start: &[u8], name: &str) {
        assert_released(name, &self.next(start));
    }
}

#[test]
fn a_server_answers_the_released_peer_as_it_did() {
    let mut talk = Conversation::begun();
    talk.expect(&[1], "welcome under version 2");
    talk.expect(&[129], "labels with tags");
    talk.expect(&[136], "offer");
    talk.send("join");
    // A later release's save may have more in it, so only a peer is held to the kept one.
    talk.next(&[137]);
    talk.expect(&[138], "end of a save");
    talk.send("progress");
    talk.send("timed commands");
    talk.expect(&[139], "accepted");
    talk.server.step();
    talk.expect(&[140], "turn");
}

#[test]
fn a_server_answers_the_released_player_as_it_did() {
    let mut talk = Conversation::begun();
    talk.next(&[134]);
    talk.send("view");
    talk.send("written commands");
    talk.send("roll call");
    talk.expect(&[132], "gone");
    while talk.server.world().waiting_commands().count() == 0 {
        talk.server.wait_for_tick(Duration::from_millis(1));
    }
    talk.server.step();
    talk.expect(&[135, 7], "published words");
    talk.server.submit(Action::Remove(RED.into())).unwrap();
    talk.server.step();
    talk.expect(&[133, 2], "verdict");
    talk.expect(&[134], "tally");
}

#[track_caller]
fn assert_sent(errands: Vec<Errand>, sort: u8, name: &str) {
    let sent = errands.into_iter().find_map(|errand| match errand {
        Errand::Send(message) if message[0] == sort => Some(message),
        _ => None,
    });
    assert_released(name, &sent.unwrap_or_else(|| panic!("no {name} was sent")));
}

#[test]
fn a_peer_answers_the_released_server_as_it_did() {
    let mut peer = Peer::with_game(Echo, 640, 480).unwrap();
    let hear = |peer: &mut Peer<Echo>, names: &[&str]| {
        names.iter().for_each(|name| peer.receive(&released(name)));
        for _ in 0..4 {
            peer.pass(Duration::from_millis(100), || false);
        }
        peer.take_errands()
    };
    peer.connected();
    peer.receive(&released("offer"));
    peer.receive(&[128, 0]);
    assert_sent(peer.take_errands(), 134, "join");
    assert_sent(hear(&mut peer, &["part of a save", "end of a save"]), 135, "progress");

    let march = March::to(Point::whole(90, 150)).with_keep_ranks(true);
    for action in
        Group::new(&mut [id(0), id(1), id(3)]).actions(|units| Action::March(units, march))
    {
        peer.submit(action);
    }
    assert_sent(peer.take_errands(), 136, "timed commands");
    hear(&mut peer, &["accepted", "turn"]);
    assert_eq!((peer.session().world().tick(), peer.mismatch()), (1, None));
    assert_sent(hear(&mut peer, &["turn"]), 137, "mismatch");
}

#[test]
fn a_viewer_reads_what_the_released_server_tells_a_player() {
    let mut watcher = Watcher::new(640, 480);
    watcher.connected();
    for name in
        ["welcome under version 2", "labels with tags", "published words", "red's seat", "verdict"]
    {
        watcher.receive(&released(name));
    }
    assert_eq!(watcher.published(), [7]);
    assert_eq!(watcher.verdict().map(|verdict| &verdict.alive[..]), Some(&[4, 0][..]));
    watcher.submit_written("signal = [7]").unwrap();
    assert_sent(watcher.take_errands(), 133, "written commands");
}
