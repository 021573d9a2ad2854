//! A game of one's own in the frontends: its name, its scenarios, and its interface.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use leveret_core::render::{Area, Colour, Pen, Xrgb8888};
use leveret_core::viewer::{Button, Input};
use leveret_core::*;
use leveret_host::session::{Click, Controls, GameButton, KeyPress, View};
use leveret_host::{
    App, Artwork, Dialler, Interface, Link, Overrides, Scenario, Seat, Server, Session,
};

use crate::server_fixture::options;
use crate::support::*;

const MARKET: &str = "needs_game = 'market'
    rules_version = 2
    map = { width = 1000, height = 600 }
    limits.rules_words = 300
    armies = [{ faction = 'blue', count = 4, at = [100, 300] }, { faction = 'red', count = 4, at = [900, 300] }]";
const PINK: Colour = Colour::hex(0xFF_00FF);

/// Blue's first word counts its signals.
struct Market;

impl Game for Market {
    fn game_name(&self) -> &str {
        "market"
    }

    fn rules(&self, referee: &mut Referee<'_>) {
        for event in referee.events() {
            if let Event::Signalled { issuer: Issuer::Player(BLUE), .. } = event {
                referee.memory()[0] += 1;
            }
        }
    }

    fn published<'a>(&self, faction: FactionId, rules_memory: &'a [u32]) -> &'a [u32] {
        if faction == BLUE { rules_memory } else { &[] }
    }
}

/// It takes H, which play mode wants too, and any click with Alt. It draws a square at the pointer.
#[derive(Clone, Default)]
struct Stall {
    seen: Arc<Mutex<Vec<String>>>,
}

impl Interface for Stall {
    fn key(&mut self, press: KeyPress, controls: &mut Controls<'_>) -> bool {
        let KeyPress { key, held, .. } = press;
        self.seen
            .lock()
            .unwrap()
            .push(format!("{key} {} {} {}", held.shift, held.control, held.alt));
        match key {
            'h' => controls.signal([0; 4]),
            'x' => controls.select([id(2), id(5), id(1), id(2)]),
            'y' => controls.remark(format!("{} selected", controls.view().selected().count())),
            _ => return false,
        }
        true
    }

    fn click(&mut self, click: Click, controls: &mut Controls<'_>) -> bool {
        let unit = controls.view().unit_at(click.place).map(|unit| unit.id.slot());
        self.seen.lock().unwrap().push(format!("{:?} {unit:?}", click.button));
        click.held.alt
    }

    fn buttons(&self, view: &View<'_>) -> Vec<GameButton> {
        vec![GameButton::new('H', "Buy").with_enabled(view.published().first() == Some(&0))]
    }

    fn draw(&self, pen: &mut Pen<'_>, view: &View<'_>) {
        let (x, y) = view.pointer();
        pen.fill(Area::new(x, y, 10, 10), PINK);
    }
}

fn app(stall: &Stall) -> App {
    App::new(Market).with_interface(stall.clone()).with_scenario("market", MARKET)
}

fn playing(stall: &Stall) -> Session<&'static dyn Game> {
    let app = app(stall);
    let opened = app.load("market", &Overrides::new()).unwrap();
    let mut session = app.session(opened, 1280, 720).unwrap();
    session.play("blue").unwrap();
    session
}

fn click(session: &mut Session<impl Game>, button: Button, (x, y): (i32, i32)) {
    for input in [Input::PointerAt { x, y }, Input::Press(button), Input::Release(button)] {
        session.handle(input);
    }
}

#[test]
fn a_scenario_its_saves_and_its_recordings_refuse_any_game_but_the_one_that_it_names() {
    let scenario = scenario(MARKET);
    let world = scenario.world(&Market).unwrap();
    let save = Scenario::from_bytes("a save", &scenario.save(&world)).unwrap();
    let recording = leveret_host::Recorder::new(&scenario, &world).finish(&world);
    let recording = leveret_host::Recording::from_bytes("a recording", recording).unwrap();
    for opened in [&scenario, &save, recording.scenario()] {
        let error = opened.world(&BuiltIn).unwrap_err();
        assert!(error.message().starts_with("this battle needs the game `market`"), "{error}");
        assert!(opened.world(&Market).is_ok());
    }
}

#[test]
fn an_apps_scenarios_come_first_and_its_art_stands_in_for_a_missing_file() {
    const WITH_ART: &str = "map = { width = 9, height = 9 }\nkinds.hare.sprite = 'own.png'";
    let app = App::new(BuiltIn)
        .with_scenario("one", WITH_ART)
        .with_scenario("two", MARKET)
        .with_file("own.png", include_bytes!("../../../template/tower.png"));
    let names: Vec<_> = app.scenarios().iter().map(|known| known.name()).take(3).collect();
    assert_eq!(names, ["one", "two", "hare-war"]);
    let folder = tempfile::tempdir().unwrap();
    let copy = folder.path().join("copy.toml");
    std::fs::write(&copy, WITH_ART).unwrap();
    let draws = |name: &std::path::Path| {
        Artwork::new(app.load(name, &Overrides::new()).unwrap().scenario()).is_ok()
    };
    assert!(draws("ONE".as_ref()) && draws(&copy));
    std::fs::write(folder.path().join("own.png"), "a file beside it comes first").unwrap();
    assert!(!draws(&copy));
    assert_eq!(
        app.load("onee", &Overrides::new()).unwrap_err().hint(),
        Some("did you mean `one`?")
    );
}

#[test]
fn an_interface_gets_keys_and_clicks_first_and_what_it_takes_goes_no_further() {
    let stall = Stall::default();
    let mut session = playing(&stall);
    let first = session.viewer().camera().to_screen(unit(session.world(), 0).position);
    click(&mut session, Button::Touch, first);
    assert!(session.viewer().selected().eq([id(0)]));
    assert!(session.press_key('H'));
    session.step().unwrap();
    assert_eq!((session.published()[0], unit(session.world(), 0).wants), (1, Order::Guard));
    assert_eq!(session.published().len(), limits::PUBLISHED_WORDS);

    session.handle(Input::HeldKeys { shift: true, control: false, alt: true });
    click(&mut session, Button::Secondary, (640, 200));
    assert!(!session.press_key('c'), "play mode takes no chord with Alt");
    session.step().unwrap();
    assert_eq!(unit(session.world(), 0).wants, Order::Guard);
    let seen = ["Primary Some(0)", "h false false false", "Secondary None", "c true false true"];
    assert_eq!(*stall.seen.lock().unwrap(), seen);
}

#[test]
fn an_interface_sets_the_selection_that_play_mode_orders() {
    let mut session = playing(&Stall::default());
    "xyc".chars().for_each(|key| assert!(session.press_key(key)));
    assert_eq!(session.notice(), "2 selected");
    session.step().unwrap();
    let charging = |number: u64| unit(session.world(), number).wants == Order::Charge;
    assert_eq!([0, 1, 2, 3].map(charging), [false, true, true, false]);
}

#[test]
fn a_button_is_its_key_while_it_is_enabled() {
    let stall = Stall::default();
    let mut session = playing(&stall);
    session.paint::<Xrgb8888>(&mut vec![0; 1280 * 720]);
    let button = (640, session.viewer().button_bar().y() - 20);
    for _ in 0..2 {
        click(&mut session, Button::Primary, button);
        session.step().unwrap();
    }
    assert_eq!(session.published()[0], 1);
    assert_eq!(*stall.seen.lock().unwrap(), ["h false false false"]);
}

#[test]
fn an_overlay_that_moves_leaves_nothing_behind() {
    let mut session = playing(&Stall::default());
    let mut pixels = vec![0; 1280 * 720];
    for (x, y) in [(300, 300), (305, 302), (700, 400)] {
        session.handle(Input::PointerAt { x, y });
        session.paint::<Xrgb8888>(&mut pixels);
        let pink: Vec<_> =
            (0..).zip(&pixels).filter(|(_, pixel)| **pixel & 0xFF_FFFF == 0xFF_00FF).collect();
        assert_eq!((pink.len(), pink[0].0), (100, y * 1280 + x));
    }
}

#[test]
fn the_same_interface_works_a_remote_view_and_a_peer() {
    let options = options().with_lockstep(true).with_players(1);
    let mut server = Server::with_game(Market, scenario(MARKET), &options).unwrap();
    let app = app(&Stall::default());
    let token = server.token(Seat::Player(BLUE)).unwrap();
    let mut watcher = app.watcher(640, 480).with_token(token).with_play("");
    let mut peer = app.peer(640, 480).unwrap().with_token(token);
    let mut diallers = [(); 2].map(|()| Dialler::new(&server.address().to_string()).unwrap());
    let mut has_pressed = false;
    while watcher.published().first() != Some(&2) || peer.session().published().first() != Some(&2)
    {
        assert!(server.world().tick() < 1800, "the signals never came");
        if server.wait_for_tick(Duration::from_millis(5)) {
            server.step();
        }
        diallers[0].pump(&mut watcher);
        diallers[1].pump_peer(&mut peer);
        watcher.pass(Duration::from_millis(20));
        peer.pass(Duration::from_millis(20), || false);
        if [watcher.link(), peer.link()] == [Link::Live; 2] && !has_pressed {
            has_pressed = watcher.press_key('h') && peer.press_key('h');
        }
    }
}

#[test]
fn a_commander_leaves_its_woodcutters_at_work() {
    let mut world = corrected(
        [2000, 1000],
        "forest = { initial = 200, max_trees = 200 }
        factions.blue.commander = 'computer'
        kinds.woodcutter.brain = 'woodcutter'
        armies = [
          { faction = 'blue', kind = 'woodcutter', count = 3, at = [100, 500] },
          { faction = 'blue', count = 3, at = [100, 200] },
          { faction = 'red', count = 3, at = [1900, 500] }]",
    );
    run(&mut world, 90);
    assert_eq!([0, 3].map(|number| unit(&world, number).wants == Order::Guard), [true, false]);
}

/// It spawns a wave, kills it in one tick, and counts what it hears of.
struct Massacre;

impl Game for Massacre {
    fn rules(&self, referee: &mut Referee<'_>) {
        let wave = Army::scattered(RED, KindId::new(0), 2000, referee.settings().map());
        match referee.tick() {
            1 => referee.submit(Action::Spawn(wave)).unwrap(),
            2 => referee.submit(Action::Damage(RED.into(), 999)).unwrap(),
            _ => {}
        }
        let deaths = referee.events().filter(|event| matches!(event, Event::Died { .. }));
        referee.memory()[0] += deaths.count() as u32;
    }
}

#[test]
fn rules_hear_of_every_death_in_a_wave_at_the_default_limits() {
    let mut world =
        scenario(&MARKET.replace("needs_game = 'market'", "")).world(&Massacre).unwrap();
    (0..4).for_each(|_| world.step(&Massacre));
    assert_eq!(u64::from(world.rules_memory()[0]), world.units().dead(RED));
    assert_eq!(world.units().dead(RED), 2004);
}
