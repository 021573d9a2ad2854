//! The server, through real sockets on loopback.

use std::time::Duration;

use leveret_core::interest::Request;
use leveret_core::render::Theme;
use leveret_core::viewer::{Button, Control, Input};
use leveret_core::*;
use leveret_host::{Link, Seat, Server};
use tungstenite::Message;

use crate::server_fixture::*;
use crate::support::*;

#[test]
fn each_seat_can_do_only_what_its_token_allows() {
    let mut fixture = Fixture::new("skirmish", &options().with_paused(true));
    let [spectator, blue, host] =
        [Seat::Spectator, Seat::Player(BLUE), Seat::Host].map(|seat| fixture.join(seat));
    assert_eq!(fixture.watchers[blue].0.artwork().faction_name(RED), "red");
    let red_unit =
        fixture.server.world().units().iter().find(|unit| unit.faction == RED).unwrap().id;
    let spawn = Action::Spawn(Army::scattered(BLUE, HARE, 1, Rect::whole(0, 0, 9, 9)));

    fixture.watchers[spectator].0.submit(Action::Order(BLUE.into(), Order::Hold));
    fixture.hears(spectator, "takes a faction's token");
    for forbidden in [
        spawn,
        Action::Order(RED.into(), Order::Wait),
        Action::Order(red_unit.into(), Order::Wait),
        Action::Remove(id(0).into()),
    ] {
        fixture.watchers[blue].0.submit(Command::new(forbidden).with_issuer(Issuer::Host));
        fixture.hears(blue, "may not do that");
        fixture.watchers[blue].0.handle(Input::ControlDown(Control::Run));
        fixture.hears(blue, "the host's token");
    }
    assert_eq!(fixture.server.world().tick(), 0);

    let before = fixture.server.world().units().len();
    let waiting = fixture.server.world().waiting_commands().count();
    fixture.watchers[blue]
        .0
        .submit(Command::new(Action::Order(id(0).into(), Order::Wait)).with_tick(1 << 40));
    fixture.watchers[host].0.submit(spawn);
    fixture.until("both commands", |fixture| {
        fixture.server.world().waiting_commands().count() == waiting + 2
    });
    fixture.watchers[host].0.handle(Input::ControlDown(Control::Step));
    fixture.until("one tick", |fixture| {
        fixture.watchers[spectator].0.mirror().unit(id(0)).unwrap().wants == Order::Wait
    });
    assert_eq!(
        (fixture.server.world().tick(), fixture.server.world().units().len()),
        (1, before + 1)
    );

    (0..20).for_each(|_| fixture.watchers[blue].0.submit(Action::Order(BLUE.into(), Order::Hold)));
    fixture.hears(blue, "too many orders");
    fixture.watchers[host].0.handle(Input::ControlDown(Control::Run));
    fixture.until("the battle to run", |fixture| {
        fixture.watchers[blue].0.mirror().tick() > 5
            && !fixture.watchers[blue].0.viewer().clock().is_paused()
    });
}

#[test]
fn a_watcher_finds_a_new_server_by_itself() {
    let mut fixture = Fixture::new("skirmish", &options());
    let player = fixture.join(Seat::Player(RED));
    let port = fixture.server.address().port();
    let mut fixture = Fixture {
        server: Server::start(scenario(built_in("volley")), &options()).unwrap(),
        watchers: {
            drop(fixture.server);
            fixture.watchers
        },
    };
    fixture.until("the link to break", |fixture| fixture.watchers[player].0.link() == Link::Lost);
    assert!(fixture.watchers[player].0.notice().contains("the server has closed"));
    fixture.server =
        Server::start(scenario(built_in("volley")), &options().with_port(port)).unwrap();
    fixture.hears(player, "you can only watch");
    fixture.until("the new battle", |fixture| {
        fixture.watchers[player].0.mirror().things().count() > 0
    });
    let watcher = &fixture.watchers[player].0;
    assert_eq!(
        (watcher.link(), watcher.seat(), watcher.mirror().settings().map()),
        (Link::Live, Seat::Spectator, fixture.server.world().settings().map())
    );
}

#[test]
fn a_client_that_breaks_a_rule_is_told_why_and_dropped() {
    let fixture = Fixture::new("skirmish", &options().with_patience(Duration::from_secs(2)));
    let hello = Message::binary(HELLO.to_vec());
    let view = Message::binary(Request::View(Rect::whole(0, 0, 9, 9)).to_bytes().to_vec());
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
        let mut socket = fixture.raw();
        messages.into_iter().for_each(|message| socket.write(message).unwrap());
        socket.flush().unwrap();
        let said = close_reason(&mut socket);
        assert!(said.contains(reason), "{said}");
    }
}

#[test]
fn a_stalled_client_gets_little_and_is_dropped_while_others_carry_on() {
    let mut fixture = Fixture::new(
        "melee-10k",
        &options().with_max_clients(2).with_patience(Duration::from_secs(4)),
    );
    let watcher = fixture.join(Seat::Spectator);
    let mut stalled = fixture.raw();
    stalled.send(Message::binary(HELLO.to_vec())).unwrap();
    stalled
        .send(Message::binary(Request::View(Rect::whole(0, 0, 1500, 1500)).to_bytes().to_vec()))
        .unwrap();
    first(&mut stalled, |message| (message.into_data()[0] == 128).then_some(()));
    let mut late = fixture.raw();
    late.send(Message::binary(HELLO.to_vec())).unwrap();
    assert_eq!(close_reason(&mut late), "the server is full");
    fixture.join(Seat::Host);
    fixture.until("all to count", |fixture| fixture.server.clients() == 3);
    fixture.until("one to be dropped", |fixture| fixture.server.clients() == 2);
    let last_tick = fixture.server.world().tick();
    fixture.until("the other to keep up", |fixture| {
        fixture.watchers[watcher].0.mirror().tick() >= last_tick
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
    let mut fixture = Fixture::new("skirmish", &options());
    let watcher = fixture.join(Seat::Spectator);
    let mut held_up = fixture.watchers.remove(watcher);
    fixture.until("time to pass", |fixture| fixture.server.world().tick() >= 60);
    fixture.server.clock_mut().set_paused(true);
    fixture.until("it to catch up", |fixture| {
        held_up.1.pump(&mut held_up.0);
        held_up.0.mirror().tick() == fixture.server.world().tick()
    });
    for unit in fixture.server.world().units().iter() {
        assert!(
            held_up.0.mirror().unit(unit.id).unwrap().position.distance(unit.position)
                < Fixed::ONE / 8
        );
    }
}

#[test]
fn a_selection_takes_orders_after_it_has_left_the_view() {
    let mut fixture = Fixture::new("skirmish", &options().with_paused(true));
    let host = fixture.join(Seat::Host);
    let waiting = fixture.server.world().waiting_commands().count();
    let watcher = &mut fixture.watchers[host].0;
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
    fixture
        .until("an empty view", |fixture| fixture.watchers[host].0.mirror().things().count() == 0);
    let controls = [Control::Run, Control::Pause].map(Input::ControlDown);
    for input in [
        Input::PointerAt { x: 400, y: 300 },
        Input::Press(Button::Secondary),
        Input::Release(Button::Secondary),
    ] {
        fixture.watchers[host].0.handle(input);
    }
    fixture.until("an order for each", |fixture| {
        fixture.server.world().waiting_commands().count() == waiting + selected
    });
    controls
        .into_iter()
        .chain([Input::ControlDown(Control::Speed)])
        .for_each(|input| fixture.watchers[host].0.handle(input));
    fixture.until("the last of three quick keys", |fixture| {
        fixture.server.clock_mut().speed_percent() == 200
    });
    assert!(fixture.server.clock_mut().is_paused());
}

#[test]
fn in_fog_a_player_is_told_only_what_it_sees_and_watching_takes_a_token() {
    let mut fixture = Fixture::new("king-of-the-hill", &options().with_paused(true));
    let [blue, spectator] = [Seat::Player(BLUE), Seat::Spectator].map(|seat| fixture.join(seat));
    let hidden = fixture.server.world().units().iter().find(|unit| unit.faction == RED).unwrap().id;
    let knows = |who: usize| {
        (
            fixture.watchers[who].0.mirror().unit(hidden).is_some(),
            fixture.watchers[who].0.mirror().alive(RED).is_some(),
        )
    };
    assert_eq!([knows(blue), knows(spectator)], [(false, false), (true, true)]);
    let mut on_minimap = FactionSet::NONE;
    fixture.until("a minimap", |fixture| {
        fixture.watchers[blue]
            .0
            .mirror()
            .sample_units(999, &mut |_, faction| on_minimap = on_minimap.with(faction));
        !on_minimap.is_empty()
    });
    assert_eq!(on_minimap, BLUE.into());

    let waiting = fixture.server.world().waiting_commands().count();
    [
        Action::Attack(BLUE.into(), hidden),
        Action::Order(hidden.into(), Order::Wait),
        Action::Signal([7; 4]),
    ]
    .into_iter()
    .for_each(|action| fixture.watchers[blue].0.submit(action));
    fixture.until("the signal", |fixture| {
        fixture
            .server
            .world()
            .waiting_commands()
            .any(|command| command.action() == Action::Signal([7; 4]))
    });
    assert_eq!(
        (fixture.server.world().waiting_commands().count(), fixture.watchers[blue].0.notice()),
        (waiting + 1, "")
    );

    let mut stranger = fixture.raw();
    stranger.send(Message::binary(HELLO.to_vec())).unwrap();
    let answer =
        std::iter::repeat_with(|| stranger.read().unwrap()).find(|message| !message.is_ping());
    assert!(
        matches!(answer, Some(Message::Close(Some(frame))) if frame.reason.contains("takes a token"))
    );
}

#[test]
fn a_watcher_gets_combat_traits_shields_and_the_names_of_tags() {
    let text = "rules_version = 2\nmap = { width = 900, height = 900 }
        kinds.hawk = { flying = true, tags = ['bird'], hp = 9.5, shield.hp = 4 }
        armies = [{ faction = 'blue', kind = 'hawk', count = 1, at = [450, 450] }]";
    let mut fixture = Fixture::of(text, &options());
    let who = fixture.join(Seat::Spectator);
    let watcher = &fixture.watchers[who].0;
    let hawk = watcher.mirror().unit(id(0)).unwrap();
    assert_eq!((hawk.hp, hawk.shield), (10, Amount::whole(4)));
    let kind = watcher.mirror().kind(hawk.kind).unwrap();
    assert_eq!(kind, scenario(text).setup().kinds()[0]);
    assert_eq!(watcher.artwork().tag_name(kind.tags().next().unwrap()), "bird");
}
