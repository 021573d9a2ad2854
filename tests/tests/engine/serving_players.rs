//! What a server tells its players, and the places that it keeps for them.

use std::net::TcpStream;
use std::time::Duration;

use leveret_core::viewer::{Button, Input};
use leveret_core::*;
use leveret_host::{Link, Seat, Server};
use tungstenite::{Message, WebSocket};

use crate::server_fixture::*;
use crate::support::*;

const FIELD: &str = "map = { width = 1600, height = 1000 }
armies = [
  { name = 'doomed', faction = 'blue', count = 290, scatter = [100, 300, 400, 700], order = 'hold' },
  { faction = 'blue', count = 10, scatter = [100, 300, 400, 700], order = 'hold' },
  { faction = 'red', count = 1, at = [1580, 20], order = 'hold' }]";

#[test]
fn a_selection_loses_its_dead() {
    let mut fixture = Fixture::of(FIELD, &options());
    let blue = fixture.join(Seat::Player(BLUE));
    let watcher = &mut fixture.watchers[blue].0;
    let [from, to] = [Point::whole(50, 250), Point::whole(450, 750)].map(|corner| {
        let (x, y) = watcher.viewer().camera().to_screen(corner);
        Input::PointerAt { x, y }
    });
    let drag = [from, Input::Press(Button::Select), to, Input::Release(Button::Select)];
    drag.into_iter().for_each(|input| watcher.handle(input));
    assert_eq!(watcher.viewer().selected().count(), 300);
    fixture.server.submit(Action::Damage(ArmyId::new(0).into(), 1000)).unwrap();
    fixture.until("the dead to go", |fixture| {
        fixture.watchers[blue].0.viewer().selected().count() == 10
    });

    let hill = Point::whole(1300, 800);
    fixture.watchers[blue].0.viewer_mut().set_camera(render::Camera::new(hill, length(4), 1, 1));
    fixture.until("the rest to be out of view", |fixture| {
        let watcher = &fixture.watchers[blue].0;
        watcher.viewer().selected().all(|id| watcher.mirror().unit(id).is_none())
    });
    let watcher = &mut fixture.watchers[blue].0;
    let (x, y) = watcher.viewer().camera().to_screen(hill);
    let click = [
        Input::PointerAt { x, y },
        Input::Press(Button::Secondary),
        Input::Release(Button::Secondary),
    ];
    click.into_iter().for_each(|input| watcher.handle(input));
    fixture.until("a block of ten to be laid out on the hill", |fixture| {
        let units = fixture.server.world().units();
        units.iter().filter(|unit| unit.place.distance(hill) < 60).count() == 10
    });
}

#[test]
fn one_token_cannot_take_the_places_that_are_kept_for_the_others() {
    let mut fixture = Fixture::new("skirmish", &options().with_max_clients(1));
    let hello = [&HELLO, fixture.server.token(Seat::Player(BLUE)).unwrap().as_bytes()].concat();
    let mut sockets: Vec<_> = (0..20).map(|_| fixture.raw()).collect();
    let mut is_seated = |socket: &mut WebSocket<TcpStream>| {
        socket.send(Message::binary(hello.clone())).unwrap();
        first(socket, |message| (!message.is_ping()).then(|| message.is_binary()))
    };
    assert_eq!(sockets.iter_mut().map(&mut is_seated).filter(|&seated| seated).count(), 5);
    fixture.join(Seat::Player(RED));
    fixture.join(Seat::Host);
}

#[test]
fn viewers_hear_of_refusals_and_of_the_deciding_tick() {
    let text = format!(
        "orders = [{{ tick = 2, unit = 999, order = 'hold' }}]\nvictory = [{{ time_limit = 0.2 }}]\n{FIELD}"
    );
    let mut fixture = Fixture::of(&text, &options().with_paused(true));
    let [spectator, host] = [Seat::Spectator, Seat::Host].map(|seat| fixture.join(seat));
    let army = Army::scattered(BLUE, HARE, 9000, Rect::whole(0, 0, 9, 9));
    fixture.watchers[host].0.submit(Action::Spawn(army));
    fixture.hears(host, "no room");

    fixture.server.clock_mut().set_paused(false);
    fixture.hears(spectator, "line 1: the order for tick 2 is refused");
    fixture.until("it to run on", |fixture| fixture.watchers[spectator].0.mirror().tick() > 12);
    let verdict = fixture.watchers[spectator].0.verdict().unwrap();
    assert_eq!((verdict.ticks, &verdict.alive[..]), (6, &[300, 1][..]));
    assert_eq!(verdict.hash, fixture.server.log().verdict().unwrap().hash);
}

#[test]
fn a_player_is_told_that_the_server_closed_and_then_that_the_token_is_old() {
    let text = format!("fog = true\n{FIELD}");
    let mut first = Fixture::of(&text, &options());
    let player = first.join(Seat::Player(BLUE));
    let port = first.server.address().port();
    let mut fixture = Fixture { watchers: first.watchers, ..Fixture::of(&text, &options()) };
    drop(first.server);
    for link in [Link::Lost, Link::Connecting, Link::Lost] {
        fixture.until("a try", |fixture| fixture.watchers[player].0.link() == link);
        assert!(fixture.watchers[player].0.notice().contains("the server has closed"));
    }

    fixture.server = Server::start(scenario(&text), &options().with_port(port)).unwrap();
    fixture.hears(player, "ask for a new link");
    let watcher = &mut fixture.watchers[player].0;
    (0..100).for_each(|_| watcher.pass(Duration::from_millis(500)));
    assert_eq!((watcher.link(), watcher.mirror().things().count()), (Link::Lost, 0));
}
