//! The server, through real sockets on loopback.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::{Duration, Instant};

use leveret_core::interest::Request;
use leveret_core::render::Theme;
use leveret_core::viewer::{Button, Control, Input};
use leveret_core::*;
use leveret_host::{Dialler, Link, Seat, Server, ServerOptions, Watcher};
use tungstenite::{Message, WebSocket};

use crate::support::*;

const HELLO: [u8; 9] = [128, 1, 0, 0, 0, 0, 128, 0, 0];

/// A server and its watchers, which take turns on this thread.
struct Table {
    server: Server,
    watchers: Vec<(Watcher, Dialler)>,
}

fn options() -> ServerOptions {
    ServerOptions::new().with_port(0)
}

impl Table {
    fn new(name: &str, options: &ServerOptions) -> Self {
        Self {
            server: Server::start(scenario(built_in(name)), options).unwrap(),
            watchers: Vec::new(),
        }
    }

    fn join(&mut self, seat: Seat) -> usize {
        let watcher =
            Watcher::new(640, 480).with_token(self.server.token(seat).unwrap_or_default());
        self.watchers.push((watcher, Dialler::new(&self.server.address().to_string()).unwrap()));
        let index = self.watchers.len() - 1;
        self.until("a first view", |table| table.watchers[index].0.mirror().things().count() > 0);
        assert_eq!(self.watchers[index].0.seat(), seat);
        index
    }

    fn until(&mut self, what: &str, mut has_come: impl FnMut(&mut Self) -> bool) {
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

    fn hears(&mut self, who: usize, words: &str) {
        self.until(words, |table| table.watchers[who].0.notice().contains(words));
    }

    fn raw(&self) -> WebSocket<TcpStream> {
        let stream = TcpStream::connect(self.server.address()).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        tungstenite::client(format!("ws://{}", self.server.address()), stream).unwrap().0
    }

    fn http(&self, request: &str) -> String {
        let (mut stream, mut reply) =
            (TcpStream::connect(self.server.address()).unwrap(), Vec::new());
        stream.write_all(request.as_bytes()).unwrap();
        stream.read_to_end(&mut reply).unwrap();
        String::from_utf8_lossy(&reply).into()
    }
}

fn farewell(socket: &mut WebSocket<TcpStream>) -> String {
    loop {
        if let Message::Close(frame) = socket.read().unwrap() {
            return frame.unwrap().reason.to_string();
        }
    }
}

#[test]
fn each_seat_can_do_only_what_its_token_allows() {
    let mut table = Table::new("skirmish", &options().with_paused(true));
    let [spectator, blue, host] =
        [Seat::Spectator, Seat::Player(BLUE), Seat::Host].map(|seat| table.join(seat));
    assert_eq!(table.watchers[blue].0.artwork().faction_name(RED), "red");
    let red_unit = table.server.world().units().iter().find(|unit| unit.faction == RED).unwrap().id;
    let spawn = Action::Spawn(Army::scattered(BLUE, HARE, 1, Rect::whole(0, 0, 9, 9)));

    table.watchers[spectator].0.submit(Action::Order(BLUE.into(), Order::Hold));
    table.hears(spectator, "takes a faction's token");
    for forbidden in [
        spawn,
        Action::Order(RED.into(), Order::Wait),
        Action::Order(red_unit.into(), Order::Wait),
        Action::Remove(id(0).into()),
    ] {
        table.watchers[blue].0.submit(Command::new(forbidden).with_issuer(Issuer::Host));
        table.hears(blue, "may not do that");
        table.watchers[blue].0.handle(Input::ControlDown(Control::Run));
        table.hears(blue, "the host's token");
    }
    assert_eq!(table.server.world().tick(), 0);

    let (before, waiting) =
        (table.server.world().units().len(), table.server.world().waiting_commands().count());
    table.watchers[blue]
        .0
        .submit(Command::new(Action::Order(id(0).into(), Order::Wait)).with_tick(1 << 40));
    table.watchers[host].0.submit(spawn);
    table.until("both commands", |table| {
        table.server.world().waiting_commands().count() == waiting + 2
    });
    table.watchers[host].0.handle(Input::ControlDown(Control::Step));
    table.until("one tick", |table| {
        table.watchers[spectator].0.mirror().unit(id(0)).unwrap().wants == Order::Wait
    });
    assert_eq!((table.server.world().tick(), table.server.world().units().len()), (1, before + 1));

    (0..20).for_each(|_| table.watchers[blue].0.submit(Action::Order(BLUE.into(), Order::Hold)));
    table.hears(blue, "too many orders");
    table.watchers[host].0.handle(Input::ControlDown(Control::Run));
    table.until("the battle to run", |table| {
        table.watchers[blue].0.mirror().tick() > 5
            && !table.watchers[blue].0.viewer().clock().is_paused()
    });
}

#[test]
fn a_watcher_finds_a_new_server_by_itself() {
    let mut table = Table::new("skirmish", &options());
    let (player, port) = (table.join(Seat::Player(RED)), table.server.address().port());
    let mut table = Table {
        server: Server::start(scenario(built_in("volley")), &options()).unwrap(),
        watchers: {
            drop(table.server);
            table.watchers
        },
    };
    table.until("the link to break", |table| table.watchers[player].0.link() == Link::Lost);
    assert!(table.watchers[player].0.notice().contains("the server has closed"));
    table.server = Server::start(scenario(built_in("volley")), &options().with_port(port)).unwrap();
    table.hears(player, "you can only watch");
    table.until("the new battle", |table| table.watchers[player].0.mirror().things().count() > 0);
    let watcher = &table.watchers[player].0;
    assert_eq!(
        (watcher.link(), watcher.seat(), watcher.mirror().settings().map()),
        (Link::Live, Seat::Spectator, table.server.world().settings().map())
    );
}

#[test]
fn a_client_that_breaks_a_rule_is_told_why_and_dropped() {
    let table = Table::new("skirmish", &options().with_patience(Duration::from_secs(2)));
    let (hello, view) = (
        Message::binary(HELLO.to_vec()),
        Message::binary(Request::View(Rect::whole(0, 0, 9, 9)).to_bytes().to_vec()),
    );
    for (messages, reason) in [
        (vec![view.clone()], "hello must come first"),
        (vec![hello.clone(), hello.clone()], "hello must come first"),
        (vec![Message::binary(vec![128, 9, 0, 0, 0, 0, 0, 0, 0])], "speaks version 1, not 9"),
        (vec![Message::text("hello")], "must be binary"),
        (vec![hello.clone(), Message::binary(vec![1, 2, 3])], "cannot be read"),
        (vec![hello.clone(), Message::binary(vec![129, 200, 3])], "cannot be read"),
        (vec![Message::binary(vec![0; 65_537])], "too long"),
        ([vec![hello], vec![view; 600]].concat(), "messages came in a second"),
        (vec![], "no hello"),
    ] {
        let mut socket = table.raw();
        messages.into_iter().for_each(|message| socket.write(message).unwrap());
        socket.flush().unwrap();
        let said = farewell(&mut socket);
        assert!(said.contains(reason), "{said}");
    }
}

#[test]
fn a_stalled_client_gets_little_and_is_dropped_while_others_carry_on() {
    let mut table = Table::new(
        "melee-10k",
        &options().with_max_clients(2).with_patience(Duration::from_secs(4)),
    );
    let (watcher, mut stalled) = (table.join(Seat::Spectator), table.raw());
    stalled.send(Message::binary(HELLO.to_vec())).unwrap();
    stalled
        .send(Message::binary(Request::View(Rect::whole(0, 0, 1500, 1500)).to_bytes().to_vec()))
        .unwrap();
    while stalled.read().unwrap().into_data()[0] != 128 {}
    let mut late = table.raw();
    late.send(Message::binary(HELLO.to_vec())).unwrap();
    assert_eq!(farewell(&mut late), "the server is full");
    table.join(Seat::Host);
    table.until("all to count", |table| table.server.clients() == 3);
    table.until("one to be dropped", |table| table.server.clients() == 2);
    let last_tick = table.server.world().tick();
    table.until("the other to keep up", |table| {
        table.watchers[watcher].0.mirror().tick() >= last_tick
    });

    let updates = std::iter::from_fn(|| stalled.read().ok())
        .filter(|message| message.is_binary() && message.clone().into_data()[0] == 2)
        .count();
    assert!(
        (1..=last_tick as usize / 2).contains(&updates),
        "{updates} updates in {last_tick} ticks"
    );
}

#[test]
fn a_client_that_falls_behind_catches_up_in_one_step() {
    let mut table = Table::new("skirmish", &options());
    let watcher = table.join(Seat::Spectator);
    let mut held_up = table.watchers.remove(watcher);
    table.until("time to pass", |table| table.server.world().tick() >= 60);
    table.server.clock_mut().set_paused(true);
    table.until("it to catch up", |table| {
        held_up.1.pump(&mut held_up.0);
        held_up.0.mirror().tick() == table.server.world().tick()
    });
    for unit in table.server.world().units().iter() {
        assert!(
            held_up.0.mirror().unit(unit.id).unwrap().position.distance(unit.position)
                < Fixed::ONE / 8
        );
    }
}

#[test]
fn only_its_own_pages_and_allowed_origins_get_in() {
    let table = Table::new("skirmish", &options().with_origin("HTTPS://Example.org:443/"));
    for (host, origin, status) in [
        ("127.0.0.1:9", "http://127.0.0.1:9", "101"),
        ("[::1]:9", "http://[::1]:9", "101"),
        ("localhost:9", "http://localhost:9", "101"),
        ("127.0.0.1:9", "https://example.org", "101"),
        ("127.0.0.1:9", "http://127.0.0.1:10", "403"),
        ("127.0.0.1:9", "https://example.org.test", "403"),
        ("127.0.0.1:9", "null", "403"),
        ("rebound.test:9", "http://rebound.test:9", "403"),
    ] {
        let (mut stream, mut reply) =
            (TcpStream::connect(table.server.address()).unwrap(), [0; 12]);
        write!(stream, "GET / HTTP/1.1\r\nHost: {host}\r\nOrigin: {origin}\r\nUpgrade: WebSocket\r\nSec-WebSocket-Key: a\r\nSec-WebSocket-Version: 13\r\n\r\n").unwrap();
        stream.read_exact(&mut reply).unwrap();
        assert_eq!(&reply[9..], status.as_bytes(), "{origin}");
    }
}

#[test]
fn only_the_web_folder_is_served() {
    let (root, big) = (tempfile::tempdir().unwrap(), "0123456789".repeat(100_000));
    let folder = root.path().join("web");
    std::fs::create_dir(&folder).unwrap();
    for (name, text) in [
        ("web/index.html", "front"),
        ("web/big.js", &big),
        ("web/.hidden", "secret"),
        ("outside", "secret"),
    ] {
        std::fs::write(root.path().join(name), text).unwrap();
    }
    #[cfg(unix)]
    std::os::unix::fs::symlink("../outside", folder.join("link")).unwrap();
    let table = Table::new("skirmish", &options().with_web(folder));
    let get = |path: &str| table.http(&format!("GET {path} HTTP/1.1\r\n\r\n"));
    assert!(get("/?x").ends_with("\r\n\r\nfront") && get("/big.js").ends_with(&big));
    for path in [
        "/../outside",
        "/%2e%2e/outside",
        "/.hidden",
        "/link",
        "/missing",
        &format!("/{}/outside", root.path().display()),
    ] {
        assert!(get(path).starts_with("HTTP/1.1 404"), "{path}");
    }
    assert!(
        table.http("\u{1}\r\n").starts_with("HTTP/1.1 400")
            && table.http("PUT / HTTP/1.1\r\n\r\n").starts_with("HTTP/1.1 405")
    );
}

#[test]
fn a_selection_takes_orders_after_it_has_left_the_view() {
    let mut table = Table::new("skirmish", &options().with_paused(true));
    let (host, waiting) = (table.join(Seat::Host), table.server.world().waiting_commands().count());
    let watcher = &mut table.watchers[host].0;
    let corner = watcher.viewer().minimap().unwrap();
    for input in [
        Input::PointerAt { x: 0, y: 30 },
        Input::Press(Button::Select),
        Input::PointerAt { x: corner.x() + 2, y: corner.y() + 50 },
        Input::Release(Button::Select),
    ] {
        watcher.handle(input);
    }
    let selected = watcher.viewer().selected().count();
    assert!(selected > 20, "a box may end over the minimap");
    watcher.viewer_mut().set_camera(render::Camera::new(Point::default(), length(8), 1, 1));
    table.until("an empty view", |table| table.watchers[host].0.mirror().things().count() == 0);
    let controls = [Control::Run, Control::Pause].map(Input::ControlDown);
    for input in [
        Input::PointerAt { x: 400, y: 300 },
        Input::Press(Button::Secondary),
        Input::Release(Button::Secondary),
    ] {
        table.watchers[host].0.handle(input);
    }
    table.until("an order for each", |table| {
        table.server.world().waiting_commands().count() == waiting + selected
    });
    controls
        .into_iter()
        .chain([Input::ControlDown(Control::Speed)])
        .for_each(|input| table.watchers[host].0.handle(input));
    table.until("the last of three quick keys", |table| {
        table.server.clock_mut().speed_percent() == 200
    });
    assert!(table.server.clock_mut().is_paused());
}

#[test]
fn in_fog_a_player_is_told_only_what_it_sees_and_watching_takes_a_token() {
    let mut table = Table::new("king-of-the-hill", &options().with_paused(true));
    let [blue, spectator] = [Seat::Player(BLUE), Seat::Spectator].map(|seat| table.join(seat));
    let hidden = table.server.world().units().iter().find(|unit| unit.faction == RED).unwrap().id;
    let knows = |who: usize| {
        (
            table.watchers[who].0.mirror().unit(hidden).is_some(),
            table.watchers[who].0.mirror().alive(RED).is_some(),
        )
    };
    assert_eq!([knows(blue), knows(spectator)], [(false, false), (true, true)]);
    let mut on_minimap = FactionSet::NONE;
    table.until("a minimap", |table| {
        table.watchers[blue]
            .0
            .mirror()
            .sample_units(999, &mut |_, faction| on_minimap = on_minimap.with(faction));
        !on_minimap.is_empty()
    });
    assert_eq!(on_minimap, BLUE.into());

    let waiting = table.server.world().waiting_commands().count();
    [
        Action::Attack(BLUE.into(), hidden),
        Action::Order(hidden.into(), Order::Wait),
        Action::Signal([7; 4]),
    ]
    .into_iter()
    .for_each(|action| table.watchers[blue].0.submit(action));
    table.until("the signal", |table| {
        table
            .server
            .world()
            .waiting_commands()
            .any(|command| command.action() == Action::Signal([7; 4]))
    });
    assert_eq!(
        (table.server.world().waiting_commands().count(), table.watchers[blue].0.notice()),
        (waiting + 1, "")
    );

    let mut stranger = table.raw();
    stranger.send(Message::binary(HELLO.to_vec())).unwrap();
    let answer =
        std::iter::repeat_with(|| stranger.read().unwrap()).find(|message| !message.is_ping());
    assert!(
        matches!(answer, Some(Message::Close(Some(frame))) if frame.reason.contains("takes a token"))
    );
}
