use std::time::Duration;

use leveret_core::render::*;
use leveret_core::viewer::*;
use leveret_core::*;
use leveret_host::{Artwork, Session, to_rgba};
use proptest::prelude::*;

use crate::support::*;

const FRAME: Duration = Duration::from_millis(16);
const PARADE: &str = "map = { width = 2000, height = 1500 }
    armies = [{ faction = 'blue', count = 36, at = [300, 300], order = 'wait' }, { faction = 'red', count = 9, at = [1500, 400], order = 'wait' }]";

fn session(text: &str) -> Session {
    Session::new(scenario(text), 800, 600).unwrap()
}

fn wait(session: &mut Session, frames: u32) {
    (0..frames).for_each(|_| session.pass(FRAME, || false));
}

fn point(session: &mut Session, place: Point) {
    let (x, y) = session.viewer().camera().to_screen(place);
    session.handle(Input::PointerAt { x, y });
}

fn drag(session: &mut Session, button: Button, from: Point, to: Point) {
    point(session, from);
    session.handle(Input::Press(button));
    point(session, to);
    session.handle(Input::Release(button));
}

fn with_blue_selected() -> Session {
    let mut session = session(PARADE);
    drag(&mut session, Button::Select, Point::whole(200, 200), Point::whole(1700, 600));
    assert_eq!(session.viewer().selected().count(), 36);
    session
}

fn blue(session: &Session) -> Vec<Unit> {
    session.world().units().iter().filter(|unit| unit.faction == BLUE).collect()
}

#[test]
fn a_click_inspects_the_unit_under_it() {
    let mut session = session(PARADE);
    drag(&mut session, Button::Primary, Point::whole(342, 321), Point::whole(342, 321));
    assert_eq!(session.viewer().inspected(), Some(id(8)));
    drag(&mut session, Button::Primary, Point::whole(900, 900), Point::whole(900, 900));
    assert_eq!(session.viewer().inspected(), None);
}

#[test]
fn a_right_click_sends_the_selection_and_a_right_drag_lays_out_a_line() {
    let mut session = with_blue_selected();
    let goal = Point::whole(700, 900);
    drag(&mut session, Button::Secondary, goal, goal);
    wait(&mut session, 500);
    assert!(blue(&session).iter().all(|unit| unit.position.distance(goal) < 90));

    drag(&mut session, Button::Secondary, Point::whole(200, 1200), Point::whole(1100, 1200));
    wait(&mut session, 500);
    assert!(blue(&session).iter().all(|unit| unit.position.y.dist(length(1200)) < 5));
}

#[test]
fn a_right_click_on_an_enemy_hunts_that_one_and_then_guards() {
    let mut session = with_blue_selected();
    let prey = unit(session.world(), 44);
    drag(&mut session, Button::Secondary, prey.position, prey.position);
    wait(&mut session, 60);
    assert!(
        blue(&session).iter().all(|unit| (unit.wants, unit.target) == (Order::Hunt, Some(prey.id)))
    );
    wait(&mut session, 900);
    assert!(
        session.world().units().get(prey.id).is_none()
            && blue(&session).iter().all(|unit| unit.wants == Order::Guard)
    );
}

#[test]
fn keys_give_orders_step_and_restart() {
    let mut session = with_blue_selected();
    for (key, order) in [('c', Order::Charge), ('H', Order::Hold)] {
        [key, 'n']
            .into_iter()
            .for_each(|key| session.handle(Input::ControlDown(Control::of_key(key).unwrap())));
        wait(&mut session, 30);
        assert!(blue(&session).iter().all(|unit| unit.wants == order));
    }
    assert_eq!(session.world().tick(), 2);
    session.handle(Input::ControlDown(Control::Restart));
    assert_eq!(session.world().hash(), world(PARADE).hash());
}

#[test]
fn the_wheel_zooms_about_the_pointer_up_to_eight_times() {
    let mut session = session(PARADE);
    let place = Point::whole(400, 500);
    point(&mut session, place);
    let (x, y) = session.viewer().camera().to_screen(place);
    let under = session.viewer().camera().to_map(x, y);
    for _ in 0..30 {
        session.handle(Input::Wheel(length(1)));
        wait(&mut session, 5);
        assert!(session.viewer().camera().to_map(x, y).distance(under) < 2);
    }
    assert_eq!(session.viewer().camera().zoom(), 8);
}

#[test]
fn the_minimap_takes_the_camera_there() {
    let mut session = session(PARADE);
    let minimap = session.viewer().minimap().unwrap();
    session.handle(Input::PointerAt {
        x: minimap.x() + minimap.width() / 4,
        y: minimap.y() + minimap.height() / 2,
    });
    session.handle(Input::Press(Button::Primary));
    wait(&mut session, 100);
    assert!(session.viewer().camera().centre().distance(Point::whole(500, 750)) < 20);
}

#[test]
fn a_paused_frame_touches_no_pixel_at_any_size() {
    let mut session = session(built_in("skirmish"));
    wait(&mut session, 100);
    session.handle(Input::ControlDown(Control::Pause));
    for (width, height) in [(1, 1), (240, 240), (661, 348), (3840, 2160)] {
        session.handle(Input::Resize { width, height });
        let mut pixels = vec![u32::MAX; usize::from(width) * usize::from(height)];
        session.paint::<Xrgb8888>(&mut pixels);
        assert!(!pixels.contains(&u32::MAX));
        pixels.fill(u32::MAX);
        wait(&mut session, 100);
        assert!(
            session.paint::<Xrgb8888>(&mut pixels).is_empty()
                && pixels.iter().all(|&pixel| pixel == u32::MAX)
        );
    }
}

#[test]
fn a_notice_does_not_cover_the_verdict() {
    let text = "rules_version = 2
        map = { width = 900, height = 900 }
        victory = [{ time_limit = 0.1 }]
        armies = [{ faction = 'blue', count = 1, at = [9, 9] }, { faction = 'red', count = 1, at = [890, 890] }]";
    for (width, height, verdict_rows) in [(320, 240, 60), (1280, 720, 130)] {
        let mut session = Session::new(scenario(text), width, height).unwrap();
        wait(&mut session, 20);
        let mut pixels = vec![[0; 4]; usize::from(width) * usize::from(height)];
        session.paint::<Rgba8888>(&mut pixels);
        let before = pixels.clone();
        session.remark("a notice that is too long for one line ".repeat(4));
        session.paint::<Rgba8888>(&mut pixels);
        let first_change = before.iter().zip(&pixels).position(|(was, is)| was != is).unwrap();
        assert!(first_change / usize::from(width) > verdict_rows, "{width}");
    }
}

#[test]
fn a_slow_machine_slows_the_battle_and_does_not_catch_up() {
    let mut session = session(PARADE);
    (0..10).for_each(|_| session.pass(Duration::from_secs(5), || true));
    wait(&mut session, 2);
    assert_eq!(session.world().tick(), 11);
}

#[test]
fn with_no_panels_the_frame_is_the_battlefield() {
    let world = world(PARADE);
    let mut viewer = Viewer::new([], &world, 800, 600);
    let field = to_rgba(&Battlefield::new(&world, &PlainTheme, viewer.camera()));
    for panels in [Panels::NONE, Panels::STATUS, Panels::BUTTONS, Panels::MINIMAP] {
        viewer.set_panels(panels);
        assert_eq!(to_rgba(&viewer.picture(&world, &PlainTheme)) == field, panels == Panels::NONE);
    }
}

fn any_look() -> impl Strategy<Value = Input> {
    let control = || {
        prop::sample::select(
            "wasd+-zfnrpt b?\u{1b}".chars().filter_map(Control::of_key).collect::<Vec<_>>(),
        )
    };
    let button = || prop::sample::select(vec![Button::Primary, Button::Select, Button::Pan]);
    prop_oneof![
        1 => (0..700_u16, 0..500_u16).prop_map(|(width, height)| Input::Resize { width, height }),
        5 => (-50..700, 0..250).prop_map(|(x, y)| Input::PointerAt { x, y }),
        1 => any::<(i32, i32)>().prop_map(|(x, y)| Input::PointerAt { x, y }),
        3 => button().prop_map(Input::Press),
        3 => button().prop_map(Input::Release),
        3 => prop_oneof![-30_000..30_000, any::<i32>()].prop_map(|bits| Input::Wheel(Fixed::from_bits(bits))),
        4 => control().prop_map(Input::ControlDown),
        2 => control().prop_map(Input::ControlUp),
    ]
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn looking_changes_no_hash_loses_no_camera_and_leaves_no_stale_pixel(inputs in prop::collection::vec((any_look(), 0..200_u64), 60)) {
        let mut session = session(built_in("skirmish"));
        let mut pixels = Vec::new();
        let artwork = Artwork::new(session.scenario()).unwrap();
        let mut has_pointer = false;
        for (input, millis) in inputs {
            has_pointer |= matches!(input, Input::PointerAt { .. });
            session.handle(input);
            session.pass(Duration::from_millis(millis), || false);
            let camera = session.viewer().camera();
            prop_assert!(session.world().settings().map().contains(camera.centre()));
            pixels.resize((camera.screen().width() * camera.screen().height()) as usize, [0; 4]);
            session.paint::<Rgba8888>(&mut pixels);
            let verdict = session.log().verdict().map_or(String::new(), |at| {
                format!("at tick {}, {} to {}\nhash {}", at.ticks, at.factions[0].alive, at.factions[1].alive, at.hash)
            });
            let place = session.viewer().place_pointed_at();
            let is_on_map = has_pointer && session.world().settings().map().contains(place);
            let label = if is_on_map { format!("x {:.0}, y {:.0}", place.x, place.y) } else { String::new() };
            let whole = session.viewer().picture(session.world(), &artwork).with_verdict(&verdict).with_label(&label);
            prop_assert!(pixels == to_rgba(&whole));
        }
        let mut unwatched = world(built_in("skirmish"));
        run(&mut unwatched, session.world().tick());
        prop_assert_eq!(unwatched.hash(), session.world().hash());
    }
}

#[test]
fn the_card_shows_combat_stats_and_modifiers() {
    let card = |lines: &str| {
        let mut session = session(&format!("rules_version = 2\n{lines}\n{PARADE}"));
        drag(&mut session, Button::Primary, Point::whole(342, 321), Point::whole(342, 321));
        session.step().unwrap();
        to_rgba(&session.viewer().picture(session.world(), session.artwork()))
    };
    let cards = [
        "kinds.hare.hits = 2",
        "kinds.hare = { hits = 2, bonus.mounted = 3 }",
        "kinds.hare = { hits = 2, bonus.spear = 3 }",
        "kinds.hare = { hits = 2, armour.pierce = 3 }",
        "kinds.hare = { hits = 2, attack = 5 }",
    ]
    .map(card);
    assert_eq!(cards.iter().collect::<std::collections::BTreeSet<_>>().len(), cards.len());
    let upgraded = "kinds.hare.hits = 2
        orders = [{ tick = 0, faction = 'blue', order = 'upgrade', kind = 'hare', attack = 3 }]";
    assert!(card(upgraded) == cards[4]);
}
