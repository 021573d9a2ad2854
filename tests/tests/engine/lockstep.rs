//! A server in lockstep with its peers, through real sockets on loopback.

use std::net::TcpStream;
use std::time::{Duration, Instant};

use leveret_core::*;
use leveret_host::{
    Dialler, Errand, Link, Opened, Overrides, Peer, Recording, Scenario, Seat, Server,
    ServerOptions, Watcher, diff,
};
use tungstenite::Message;

use crate::server_fixture::*;
use crate::support::*;

const FIELD: &str = "rules_version = 2
    fog = true
    map = { width = 3000, height = 1000 }
    limits.rules_words = 2
    factions.blue.commander = 'computer'
    armies = [{ faction = 'blue', count = 20, at = [100, 300] }, { faction = 'red', count = 20, at = [2700, 300] }]";

/// Each side's word is the sum of its signals. A faulty copy of the game miscounts at one tick.
#[derive(Clone, Copy)]
struct Sums {
    name: &'static str,
    faulty_tick: u64,
}

const SUMS: Sums = Sums { name: "sums", faulty_tick: 0 };

impl Game for Sums {
    fn game_name(&self) -> &str {
        self.name
    }

    fn rules(&self, referee: &mut Referee<'_>) {
        for event in referee.events() {
            if let Event::Signalled { issuer: Issuer::Player(side), numbers, .. } = event {
                referee.memory()[side.index()] += numbers[0];
            }
        }
        if referee.tick() == self.faulty_tick {
            referee.memory()[1] += 1;
        }
    }

    fn published<'a>(&self, faction: FactionId, rules_memory: &'a [u32]) -> &'a [u32] {
        rules_memory.get(faction.index()..=faction.index()).unwrap_or_default()
    }
}

struct Client {
    peer: Peer<Sums>,
    dialler: Dialler,
    /// It reads its socket, and runs nothing.
    is_stuck: bool,
}

struct Table {
    server: Server<Sums>,
    clients: Vec<Client>,
    notices: Vec<String>,
    last_turn: Instant,
}

fn lockstep() -> ServerOptions {
    options().with_lockstep(true)
}

impl Table {
    fn new(scenario: Scenario, options: &ServerOptions) -> Self {
        let server = Server::with_game(SUMS, scenario, options).unwrap();
        Self { server, clients: Vec::new(), notices: Vec::new(), last_turn: Instant::now() }
    }

    /// Both players have joined, and the battle has begun.
    fn begun(options: &ServerOptions) -> Self {
        let mut table = Self::new(scenario(FIELD), options);
        table.join(Seat::Player(BLUE));
        table.join(Seat::Player(RED));
        table.until("the start", |table| table.server.world().tick() > 3);
        table
    }

    fn add(&mut self, peer: Peer<Sums>, seat: Seat) -> usize {
        let peer = peer.with_token(self.server.token(seat).unwrap_or_default());
        let dialler = Dialler::new(&self.server.address().to_string()).unwrap();
        self.clients.push(Client { peer, dialler, is_stuck: false });
        self.clients.len() - 1
    }

    fn join(&mut self, seat: Seat) -> usize {
        let index = self.add(peer(SUMS), seat);
        self.until("a save", |table| table.clients[index].peer.link() == Link::Live);
        index
    }

    fn until(&mut self, what: &str, mut has_come: impl FnMut(&mut Self) -> bool) {
        let start = Instant::now();
        while !has_come(self) {
            let notices: Vec<_> = self.clients.iter().map(|client| client.peer.notice()).collect();
            assert!(start.elapsed().as_secs() < 60, "no {what}: {notices:?} {:?}", self.notices);
            if self.server.wait_for_tick(Duration::from_millis(5)) {
                self.server.step();
            }
            self.notices.extend(self.server.take_notices());
            let elapsed = std::mem::replace(&mut self.last_turn, Instant::now()).elapsed();
            for Client { peer, dialler, is_stuck } in &mut self.clients {
                dialler.pump_peer(peer);
                if !*is_stuck {
                    peer.pass(elapsed, || false);
                }
            }
        }
    }

    fn run(&mut self, ticks: u64) {
        let end = self.server.world().tick() + ticks;
        self.until("more ticks", |table| table.server.world().tick() >= end);
    }

    fn hears(&mut self, who: usize, words: &str) {
        self.until(words, |table| table.clients[who].peer.notice().contains(words));
    }

    /// Pauses the server, and holds every peer's whole state to its own.
    fn assert_in_step(&mut self) {
        self.server.clock_mut().set_paused(true);
        let tick = self.server.world().tick();
        let has_caught_up = |client: &Client| client.peer.session().world().tick() == tick;
        self.until("peers in step", |table| table.clients.iter().all(has_caught_up));
        for Client { peer, .. } in &self.clients {
            assert_eq!(peer.session().world().hash(), self.server.world().hash());
            assert_eq!(peer.session().world().capacity(), self.server.world().capacity());
            assert_eq!(peer.mismatch(), None);
        }
        self.server.clock_mut().set_paused(false);
    }
}

fn peer(game: Sums) -> Peer<Sums> {
    Peer::with_game(game, 640, 480).unwrap()
}

fn signal(number: u32) -> Action {
    Action::Signal([number, 0, 0, 0])
}

#[test]
fn players_wait_for_each_other_and_others_join_or_return_from_a_save() {
    let mut table = Table::new(scenario(FIELD), &lockstep());
    let blue = table.join(Seat::Player(BLUE));
    table.hears(blue, "Waiting for 1 more player");
    assert_eq!(table.server.world().tick(), 0);
    let red = table.join(Seat::Player(RED));
    table.clients[blue].peer.submit(signal(5));
    table.clients[red].peer.submit(Action::Order(RED.into(), Order::Charge));
    table.server.submit(Command::new(Action::Remove(id(3).into())).with_tick(60)).unwrap();
    table.run(30);

    table.join(Seat::Spectator);
    table.clients[red].peer.disconnected("cut");
    table.until("red's return", |table| table.clients[red].peer.link() == Link::Live);
    table.clients[red].peer.submit(signal(7));
    table.until("both signals", |table| table.server.world().rules_memory() == [5, 7]);
    table.run(40);
    table.assert_in_step();
    let published = |who: usize| table.clients[who].peer.session().published();
    assert_eq!([published(0), published(1), published(2)], [&[5][..], &[7], &[]]);
    assert_eq!(table.server.world().commanded(), FactionSet::NONE);
    assert_eq!(table.server.world().units().get(id(3)), None);
}

#[test]
fn a_player_who_left_before_the_start_is_waited_for_and_keeps_their_orders() {
    let mut table = Table::new(scenario(FIELD), &lockstep());
    table.join(Seat::Player(BLUE));
    table.clients[0].peer.submit(signal(5));
    let Client { mut peer, mut dialler, .. } = table.clients.remove(0);
    // The answer to a later message shows that the server has the signal.
    peer.handle(viewer::Input::ControlDown(viewer::Control::Pause));
    table.until("the server's answer", |_| {
        dialler.pump_peer(&mut peer);
        peer.notice().contains("host's token")
    });
    drop(dialler);
    table.until("blue's leaving", |table| table.server.clients() == 0);

    let red = table.join(Seat::Player(RED));
    table.hears(red, "Waiting for 1 more player");
    assert_eq!(table.server.world().tick(), 0);
    table.join(Seat::Player(BLUE));
    table.run(2);
    assert_eq!(table.server.world().rules_memory(), [5, 0]);
}

#[test]
fn a_flood_is_cut_short_and_its_sender_is_named() {
    let mut table = Table::begun(&lockstep());
    (0..7000).for_each(|_| table.clients[1].peer.submit(Action::Order(id(25).into(), Order::Hold)));
    table.hears(0, "red is sending too many commands");
    table.clients[0].peer.submit(signal(2));
    table.until("blue's signal", |table| table.server.world().rules_memory()[0] == 2);
    table.assert_in_step();
}

#[test]
fn a_peer_that_is_behind_when_the_server_closes_still_gets_the_last_tick() {
    let mut table = Table::begun(&lockstep());
    let Client { mut peer, mut dialler, .. } = table.clients.remove(1);
    // Red reads nothing for long enough that the server stops sending to it.
    table.run(35);
    let closing = std::thread::spawn(move || table.server.close().unwrap());
    while peer.link() == Link::Live {
        dialler.pump_peer(&mut peer);
    }
    let end = closing.join().unwrap();
    (0..20).for_each(|_| peer.pass(Duration::from_millis(50), || false));
    assert_eq!(peer.session().world().hash(), end.hash());
}

#[test]
fn a_command_waits_for_the_input_delay() {
    let mut table = Table::begun(&lockstep().with_delay(Duration::from_secs(1)));
    let given = table.clients[0].peer.session().world().tick();
    table.clients[0].peer.submit(signal(1));
    table.until("the signal", |table| table.server.world().rules_memory()[0] == 1);
    assert!(table.server.world().tick() > given + 30);
    table.assert_in_step();
}

#[test]
fn the_battle_waits_for_a_stuck_player_for_a_while_and_names_them() {
    let mut table = Table::begun(&lockstep());
    table.clients[1].is_stuck = true;
    table.hears(0, "Waiting for red");
    let held_at = table.server.world().tick();
    assert!(held_at <= table.clients[1].peer.session().world().tick() + 47);
    table.until("the end of the wait", |table| table.server.world().tick() > held_at);
    table.run(100);
    assert_eq!(table.notices.last().unwrap(), "red is slow or silent, so the battle goes on");

    table.clients[1].is_stuck = false;
    table.hears(0, "red has caught up");
    table.assert_in_step();
}

#[test]
fn nobody_waits_for_a_spectator() {
    let mut table = Table::begun(&lockstep());
    let spectator = table.join(Seat::Spectator);
    table.clients[spectator].is_stuck = true;
    table.clients[spectator].peer.submit(signal(1));
    table.run(70);
    assert!(table.notices.iter().all(|note| !note.contains("spectator")), "{:?}", table.notices);
    table.clients[spectator].is_stuck = false;
    table.assert_in_step();
    assert_eq!(table.server.world().rules_memory(), [0, 0]);
}

#[test]
fn commands_for_another_faction_do_nothing_to_it_and_their_sender_is_named() {
    let as_blue = |action: Action| Command::new(action).with_issuer(Issuer::Player(BLUE));
    let mut blues = [id(0), id(1)];
    let group = Group::new(&mut blues).actions(|units| Action::Order(units, Order::Charge));
    let attempts = [
        vec![as_blue(Action::Order(BLUE.into(), Order::Charge))],
        vec![Action::Order(id(0).into(), Order::Charge).into()],
        vec![Action::Remove(RED.into()).into()],
        vec![as_blue(signal(9))],
        group.map(Command::new).collect(),
    ];
    for commands in attempts {
        let mut table = Table::begun(&lockstep());
        let orders = |table: &Table| -> Vec<_> {
            table.server.world().units().iter().map(|unit| unit.wants).collect()
        };
        let before = orders(&table);
        commands.iter().for_each(|&command| table.clients[1].peer.submit(command));
        table.hears(0, "red sent a command that it has no right to give");
        table.run(5);
        table.assert_in_step();
        assert_eq!(orders(&table), before, "{commands:?}");
        assert_eq!(table.server.world().rules_memory()[0], 0);
    }
}

#[test]
fn a_peer_that_strays_stops_alone_and_leaves_two_recordings_that_name_the_field() {
    let faulty = Sums { faulty_tick: 25, ..SUMS };
    let mut table = Table::new(scenario(FIELD), &lockstep());
    let blue = table.join(Seat::Player(BLUE));
    let red = table.add(peer(faulty), Seat::Player(RED));
    table.clients[blue].peer.submit(signal(4));
    table.hears(blue, "red had another hash at tick 25");
    table.hears(red, "differs from the server's at tick 25");
    let mut strayed = table.clients.remove(red).peer;
    table.run(60);
    table.assert_in_step();
    assert_eq!((strayed.mismatch(), strayed.link()), (Some(25), Link::Lost));
    strayed.pass(Duration::from_secs(60), || false);
    assert!(!strayed.take_errands().contains(&Errand::Dial));

    let [mine, servers] = <[_; 2]>::try_from(strayed.take_parcels()).unwrap();
    assert!(mine.name.ends_with(".mine.replay") && servers.name.ends_with(".server.replay"));
    let [mine, servers] =
        [mine, servers].map(|file| Recording::from_bytes("", file.bytes).unwrap());
    assert!(mine.is_whole() && mine.replay(&faulty).is_ok() && mine.replay(&SUMS).is_err());
    assert!(servers.is_whole() && servers.replay(&SUMS).is_ok());
    for game in [SUMS, faulty] {
        let found = diff(&mine.clone().into(), &servers.clone().into(), &game).unwrap().unwrap();
        assert_eq!(found.tick, 25);
        assert!(found.difference.unwrap().entity.contains("rules"), "{found}");
    }
}

#[test]
fn a_peer_refuses_another_game_another_set_up_and_a_server_with_no_lockstep() {
    let fingerprint = scenario(FIELD).setup().fingerprint();
    let mut table = Table::new(scenario(FIELD), &lockstep());
    let other_game = table.add(peer(Sums { name: "sums 2", ..SUMS }), Seat::Host);
    let other_set_up = table.add(peer(SUMS).with_fingerprint(1), Seat::Host);
    let same = table.add(peer(SUMS).with_fingerprint(fingerprint), Seat::Host);
    table.hears(other_game, "needs the game `sums`, and this program has the game `sums 2`");
    table.hears(other_set_up, &format!("fingerprint {fingerprint:016x}, and not 0000"));
    table.until("a save", |table| table.clients[same].peer.link() == Link::Live);

    let mut table = Table::new(scenario(FIELD), &options());
    table.add(peer(SUMS), Seat::Host);
    table.hears(0, "does not run in lockstep");
    assert_eq!(table.clients[0].peer.link(), Link::Lost);
}

#[test]
fn a_peer_joins_whatever_the_servers_scenario_came_from() {
    let overrides = Overrides::new().with("kinds.hare.hp", "12");
    let base = scenario(FIELD);
    let mut world = base.world(&SUMS).unwrap();
    (0..9).for_each(|_| world.step(&SUMS));
    let mut bare = Vec::new();
    world.save(&[], |bytes| bare.extend(bytes));
    let sources = [
        base.with_overrides(&overrides).unwrap().with_seed(77),
        base.clone().with_capacity(base.setup().capacity().with_units(99)),
        Scenario::from_bytes("a save", &base.save(&world)).unwrap(),
        Scenario::from_bytes("a chip's save", &bare).unwrap(),
        Opened::load("siege").unwrap().into_scenario().unwrap(),
        scenario(include_str!("../../formats/scenario-1-whole.toml")),
    ];
    for source in sources {
        let mut table = Table::new(source, &lockstep().with_players(0));
        table.run(2);
        table.join(Seat::Host);
        table.run(5);
        table.assert_in_step();
    }
}

#[test]
fn a_watcher_plays_beside_peers_and_gets_only_its_own_words() {
    let mut table = Table::new(scenario(FIELD), &lockstep());
    table.join(Seat::Player(BLUE));
    let mut watchers = [Seat::Player(RED), Seat::Host, Seat::Spectator].map(|seat| {
        let watcher = Watcher::new(640, 480).with_token(table.server.token(seat).unwrap());
        (watcher, Dialler::new(&table.server.address().to_string()).unwrap())
    });
    let mut until = |table: &mut Table, has_come: &dyn Fn(&mut Watcher) -> bool| {
        table.until("the watcher's news", |_| {
            for (watcher, dialler) in &mut watchers {
                dialler.pump(watcher);
                watcher.pass(Duration::from_millis(5));
            }
            assert!(watchers[1..].iter().all(|(watcher, _)| watcher.published().is_empty()));
            has_come(&mut watchers[0].0)
        })
    };
    until(&mut table, &|red| red.mirror().tick() > 2);
    table.clients[0].peer.submit(signal(5));
    until(&mut table, &|red| red.submit_written("signal = [3]").is_ok());
    until(&mut table, &|red| red.published() == [3]);
    until(&mut table, &|red| red.submit_written("faction = 'rde'\norder = 'hold'").is_ok());
    until(&mut table, &|red| red.notice().contains("did you mean `red`"));
    until(&mut table, &|red| red.submit_written(&"#".repeat(2049)).is_err());
    table.until("blue's signal", |table| table.server.world().rules_memory() == [5, 3]);
    table.assert_in_step();
}

#[test]
fn lockstep_messages_out_of_turn_drop_only_their_sender() {
    let progress = [135, 9, 0, 0, 0, 0, 0, 0, 0];
    let cases: [(bool, &[&[u8]], &str); 4] = [
        (false, &[&[134]], "does not run in lockstep"),
        (true, &[&progress], "one join must come first"),
        (true, &[&[134], &[134]], "one join must come first"),
        (true, &[&[134], &[136, 1]], "cannot be read"),
    ];
    for (is_lockstep, messages, reason) in cases {
        let fixture = Fixture::new("skirmish", &options().with_lockstep(is_lockstep));
        let mut socket = fixture.raw();
        for message in [&HELLO[..]].iter().chain(messages) {
            socket.send(Message::binary(message.to_vec())).unwrap();
        }
        assert!(close_reason(&mut socket).contains(reason), "{reason}");
    }
}

#[test]
fn a_peer_is_sent_as_little_for_a_large_battle_as_for_a_small_one() {
    let bytes_for_30_ticks = |name: &str| {
        let options = lockstep().with_players(0).with_paused(true);
        let mut server = Server::start(Scenario::built_in(name).unwrap(), &options).unwrap();
        let stream = TcpStream::connect(server.address()).unwrap();
        let mut socket = tungstenite::client("ws://localhost", stream).unwrap().0;
        socket.send(Message::binary(HELLO.to_vec())).unwrap();
        socket.send(Message::binary(vec![134])).unwrap();
        let reader = std::thread::spawn(move || {
            let mut sorts = std::iter::repeat_with(|| socket.read().unwrap())
                .filter(Message::is_binary)
                .map(Message::into_data);
            sorts.find(|message| message[0] == 138);
            socket
        });
        while !reader.is_finished() {
            server.wait_for_tick(Duration::from_millis(5));
        }
        let mut socket = reader.join().unwrap();
        let mut bytes = 0;
        for _ in 0..30 {
            server.step();
            bytes += first(&mut socket, |message| {
                let message = Some(message).filter(Message::is_binary)?.into_data();
                assert!([130, 140].contains(&message[0]), "{}", message[0]);
                (message[0] == 140).then_some(message.len())
            });
        }
        bytes
    };
    assert_eq!([bytes_for_30_ticks("skirmish"), bytes_for_30_ticks("hare-war-100k")], [270, 62]);
}

proptest::proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn no_message_from_a_server_makes_a_peer_panic(
        messages in proptest::collection::vec((128..=141_u8, proptest::collection::vec(0..=255_u8, 0..40)), 0..10),
    ) {
        let mut stream = vec![1, 0, 140];
        for (sort, rest) in messages {
            stream.extend([&[rest.len() as u8 + 1, 0, sort], &rest[..]].concat());
        }
        assert!(leveret_tests::readers::lockstep(&stream[..3]));
        leveret_tests::readers::lockstep(&stream);
    }
}
