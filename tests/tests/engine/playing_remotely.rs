//! Play mode from a seat on a server.

use leveret_core::render::{Camera, Xrgb8888};
use leveret_core::viewer::{Button, Input};
use leveret_core::*;
use leveret_host::{Dialler, Link, Seat, Watcher};

use crate::playing::{ESCAPE, FIELD, slots};
use crate::server_fixture::*;
use crate::support::*;

#[test]
fn a_seat_on_a_server_plays_with_the_same_controls() {
    let mut fixture = Fixture::of(
        &FIELD.replace("order = 'charge'", "order = 'guard'").replace("time = 1,", "time = 900,"),
        &options(),
    );
    let token = fixture.server.token(Seat::Player(BLUE)).unwrap().to_owned();
    for faction in ["", "red"] {
        let watcher = Watcher::new(1280, 720).with_token(&token).with_play(faction);
        fixture
            .watchers
            .push((watcher, Dialler::new(&fixture.server.address().to_string()).unwrap()));
    }
    fixture.hears(1, "not for the faction");
    fixture.until("the regiments", |fixture| {
        fixture.watchers[0].0.mirror().unit(id(25)).is_some_and(|unit| unit.regiment.is_some())
    });
    let watcher = &mut fixture.watchers[0].0;
    for (button, place) in
        [(Button::Primary, Point::whole(520, 320)), (Button::Secondary, Point::whole(1800, 200))]
    {
        let (x, y) = watcher.viewer().camera().to_screen(place);
        [Input::PointerAt { x, y }, Input::Press(button), Input::Release(button)]
            .into_iter()
            .for_each(|input| watcher.handle(input));
    }
    assert_eq!(watcher.viewer().selected().map(UnitId::slot).collect::<Vec<_>>(), slots(20..40));
    fixture.server.clock_mut().set_speed_percent(1600);
    let mut pixels = vec![0; 1280 * 720];
    fixture.until("the result", |fixture| {
        let watcher = &mut fixture.watchers[0].0;
        watcher.verdict().is_some() && {
            watcher.paint::<Xrgb8888>(&mut pixels);
            watcher.play_panels().result.contains("\nhare\t0\t40\n")
        }
    });
    let world = fixture.server.world();
    assert!((20..40).all(|slot| unit(world, slot).regiment.is_some() && unit(world, slot).position.x > 1500));
    assert!(unit(world, 0).position.x < 400);
}

#[test]
fn a_remote_click_takes_a_regiment_beyond_the_screen_and_groups_outlast_a_lost_link() {
    let mut fixture = Fixture::of(
        &FIELD
            .replace("columns = 5, at = [500, 300]", "columns = 20, at = [500, 300]")
            .replace("'charge'", "'guard'"),
        &options(),
    );
    let token = fixture.server.token(Seat::Player(BLUE)).unwrap().to_owned();
    let watcher = Watcher::new(400, 300).with_token(&token).with_play("");
    fixture.watchers.push((watcher, Dialler::new(&fixture.server.address().to_string()).unwrap()));
    let sees = |fixture: &Fixture, slot| {
        fixture.watchers[0].0.mirror().unit(id(slot)).is_some_and(|unit| unit.regiment.is_some())
    };
    fixture.until("the regiments", |fixture| sees(fixture, 0));
    let end = unit(fixture.server.world(), 39).position;
    fixture.watchers[0].0.viewer_mut().set_camera(Camera::new(
        Point::whole(1900, 1300),
        Fixed::from_num(8),
        400,
        300,
    ));
    fixture.until("an empty view", |fixture| !sees(fixture, 20) && !sees(fixture, 39));
    fixture.watchers[0].0.viewer_mut().set_camera(Camera::new(end, Fixed::from_num(8), 400, 300));
    fixture.until("the regiment's end", |fixture| sees(fixture, 39));
    let watcher = &mut fixture.watchers[0].0;
    let (x, y) = watcher.viewer().camera().to_screen(end);
    for input in
        [Input::PointerAt { x, y }, Input::Press(Button::Primary), Input::Release(Button::Primary)]
    {
        watcher.handle(input);
    }
    assert_eq!(watcher.viewer().selected().count(), 20);

    assert!(['g', '1', ESCAPE].into_iter().all(|key| watcher.press_key(key)));
    watcher.disconnected("a test");
    fixture.until("the link", |fixture| {
        fixture.watchers[0].0.link() == Link::Live && sees(fixture, 39)
    });
    let watcher = &mut fixture.watchers[0].0;
    watcher.press_key('1');
    assert_eq!(watcher.viewer().selected().count(), 20);

    watcher.viewer_mut().set_camera(Camera::new(Point::whole(1900, 1300), length(8), 400, 300));
    fixture.until("an empty view", |fixture| !sees(fixture, 0));
    let watcher = &mut fixture.watchers[0].0;
    watcher.press_key('e');
    watcher.paint::<Xrgb8888>(&mut vec![0; 400 * 300]);
    assert!(watcher.viewer().selected().count() < 50);
    assert!(watcher.play_panels().hint.starts_with("This is not everyone"));
}
