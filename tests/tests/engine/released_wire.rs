//! The bytes that the released server and viewer send. A message may only grow at its end.

use std::collections::BTreeMap;
use std::net::TcpStream;
use std::time::{Duration, Instant};

use leveret_core::interest::{
    Feed, Mirror, Request, Survey, feed_words, mirror_words, survey_words,
};
use leveret_core::viewer::{Control, Input};
use leveret_core::*;
use leveret_host::{Errand, Peer, Seat, Server, ServerOptions, Watcher};
use leveret_tests::released_wire::{assert_released, message as released};
use leveret_tests::scenes::RULES_2;
use tungstenite::{Message, WebSocket};

use crate::support::*;

const BATTLE: &str = include_str!("../../formats/scenario-1-whole.toml");

#[test]
fn a_feed_writes_the_released_updates() {
    let feeds = [("all", BATTLE, None), ("blue", BATTLE, Some(BLUE)), ("version 2", RULES_2, None)];
    for (who, battle, seen_by) in feeds {
        let mut world = world(battle);
        let feed = Feed::new(vec![0; feed_words(999)]);
        let mut feed = seen_by.into_iter().fold(feed, Feed::with_fog);
        let mut block = vec![0; survey_words(world.capacity(), 999)];
        let mut buffer = [0; 1 << 14];
        let view = if battle == BATTLE {
            Rect::whole(500, 150, 1100, 450)
        } else {
            world.settings().map()
        };
        feed.handle(Request::View(view));
        // The last budget is so small that it gets a coarse map.
        for (ticks, budget) in [(130, 1 << 14), (1, 1 << 14), (60, 1 << 14), (200, 256)] {
            run(&mut world, ticks);
            let mut survey = Survey::new(&mut block, &world).unwrap();
            let update = feed.update(&mut survey, &mut buffer[..budget]).unwrap();
            assert_released(&format!("update for {who} at tick {}", world.tick()), update);
        }
        let mut survey = Survey::new(&mut block, &world).unwrap();
        let minimap = survey.minimap(seen_by, &mut buffer[..256]).unwrap();
        assert_released(&format!("minimap for {who}"), minimap);
    }
}

/// Reads until a message of this sort comes. Returns the first of each sort, by its sort.
fn read_until(socket: &mut WebSocket<TcpStream>, sort: u8) -> BTreeMap<u8, Vec<u8>> {
    let start = Instant::now();
    let mut messages = BTreeMap::new();
    while !messages.contains_key(&sort) {
        assert!(start.elapsed().as_secs() < 60, "no message of sort {sort} came");
        if let Message::Binary(bytes) = socket.read().unwrap() {
            messages.entry(bytes[0]).or_insert(bytes.to_vec());
        }
    }
    messages
}

#[test]
fn a_server_answers_the_released_viewer_as_it_did() {
    let options = ServerOptions::new().with_port(0).with_paused(true);
    let server = Server::start(scenario(BATTLE), &options).unwrap();
    let greet = |seat: Seat| {
        let stream = TcpStream::connect(server.address()).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        let (mut socket, _) =
            tungstenite::client(format!("ws://{}", server.address()), stream).unwrap();
        let token = server.token(seat).unwrap_or_default();
        socket.send(Message::binary([released("hello"), token.into()].concat())).unwrap();
        let answer = read_until(&mut socket, 128);
        (socket, answer)
    };
    assert_released("host's seat", &greet(Seat::Host).1[&128]);
    assert_released("red's seat", &greet(Seat::Player(RED)).1[&128]);

    let (mut socket, answer) = greet(Seat::Spectator);
    assert_released("welcome", &answer[&1]);
    assert_released("labels", &answer[&129]);
    assert_released("spectator's seat", &answer[&128]);
    assert_released("server's pace", &read_until(&mut socket, 130)[&130]);
    socket.send(Message::binary(released("commands"))).unwrap();
    assert_released("remark", &read_until(&mut socket, 131)[&131]);
}

#[test]
fn a_released_viewer_watches_a_server_in_lockstep() {
    let options = ServerOptions::new().with_port(0).with_lockstep(true);
    let server = Server::start(scenario(BATTLE), &options).unwrap();
    let stream = TcpStream::connect(server.address()).unwrap();
    let (mut socket, _) =
        tungstenite::client(format!("ws://{}", server.address()), stream).unwrap();
    let token = server.token(Seat::Spectator).unwrap_or_default();
    socket.send(Message::binary([released("hello"), token.into()].concat())).unwrap();
    socket.send(Message::binary(released("view"))).unwrap();
    let mut mirror = Mirror::new(vec![0; mirror_words(999)]);
    let messages = read_until(&mut socket, 2);
    assert_released("welcome", &messages[&1]);
    messages.values().for_each(|message| mirror.apply(message).unwrap());
    assert!(mirror.things().count() > 0);
}

#[test]
fn what_a_released_server_cannot_do_is_refused_in_words() {
    let mut peer = Peer::new(640, 480).unwrap();
    let mut watcher = Watcher::new(640, 480);
    peer.connected();
    for name in ["welcome", "labels", "red's seat", "server's pace"] {
        peer.receive(&released(name));
        watcher.receive(&released(name));
    }
    assert!(peer.notice().contains("does not run in lockstep"), "{}", peer.notice());
    assert_eq!(peer.take_errands(), [Errand::HangUp]);
    let error = watcher.submit_written("signal = [1]").unwrap_err();
    assert_eq!(error.message(), "this server is too old to take it");
}

#[test]
fn a_viewer_answers_the_released_server_as_it_did() {
    let mut watcher = Watcher::new(640, 480);
    let assert_sends = |watcher: &mut Watcher, name: &str| {
        watcher.pass(Duration::from_millis(20));
        let sent = watcher.take_errands().into_iter().find_map(|errand| match errand {
            Errand::Send(message) => Some(message),
            _ => None,
        });
        assert_released(name, &sent.unwrap_or_else(|| panic!("no {name} was sent")));
    };
    watcher.pass(Duration::from_millis(20));
    watcher.connected();
    assert_sends(&mut watcher, "hello");
    for name in ["welcome", "labels", "host's seat", "server's pace"] {
        watcher.receive(&released(name));
    }
    assert_sends(&mut watcher, "view");
    watcher.submit(Action::Order(RED.into(), Order::Hold));
    watcher.submit(Action::March(id(3).into(), March::to(Point::whole(9, 70))));
    assert_sends(&mut watcher, "commands");
    watcher.handle(Input::ControlDown(Control::Step));
    assert_sends(&mut watcher, "step");
    watcher.handle(Input::ControlDown(Control::Run));
    assert_sends(&mut watcher, "viewer's pace");
}
