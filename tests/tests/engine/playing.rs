//! Play mode, worked through its inputs.

use std::time::Duration;

use leveret_core::render::Xrgb8888;
use leveret_core::viewer::{Button, Control, Input};
use leveret_core::*;
use leveret_host::{Recording, Session};
use proptest::prelude::*;

use crate::support::*;

pub(crate) const ESCAPE: char = '\u{1b}';
const BACKSPACE: char = '\u{8}';
const ENTER: char = '\r';

/// Units 0 to 19 and 20 to 39 are regiments, 40 to 49 are loose archers, and red's tower cannot move.
pub(crate) const FIELD: &str = "rules_version = 2
    map = { width = 2000, height = 1400 }
    kinds.archer = { reach = 100, shot = {} }
    kinds.tower = { speed = 0, attack = 0, hp = 30, immovable = true, radius = 20 }
    walls = [
      { name = 'ours', from = [50, 1000], to = [50, 1100], gate = true, keeper = 'blue' },
      { name = 'theirs', from = [1900, 1000], to = [1900, 1100], gate = true, keeper = 'red', hp = 20 }]
    armies = [
      { name = 'left', faction = 'blue', count = 20, columns = 5, at = [200, 300], order = 'charge', keep_ranks = true },
      { faction = 'blue', count = 20, columns = 5, at = [500, 300], keep_ranks = true },
      { faction = 'blue', kind = 'archer', count = 10, columns = 5, spacing = 40, at = [200, 600], order = 'charge' },
      { faction = 'red', kind = 'tower', count = 1, at = [1800, 200] }]
    orders = [{ time = 1, army = 'left', order = 'move', at = [900, 900] }]";

struct Player {
    session: Session,
}

impl Player {
    fn of(text: &str) -> Self {
        let mut session = Session::new(scenario(text), 1280, 720).unwrap();
        session.play("blue").unwrap();
        Self { session }
    }

    fn point(&mut self, place: [i32; 2]) {
        let (x, y) = self.session.viewer().camera().to_screen(Point::whole(place[0], place[1]));
        self.session.handle(Input::PointerAt { x, y });
    }

    fn drag(&mut self, button: Button, from: [i32; 2], to: [i32; 2]) {
        self.point(from);
        self.session.handle(Input::Press(button));
        self.point(to);
        self.session.handle(Input::Release(button));
    }

    fn click(&mut self, button: Button, place: [i32; 2]) {
        self.drag(button, place, place);
    }

    fn keys(&mut self, keys: &str) {
        keys.chars().for_each(|key| assert!(self.session.press_key(key), "{key:?} is not taken"));
    }

    fn hold(&mut self, shift: bool, control: bool) {
        self.session.handle(Input::HeldKeys { shift, control, alt: false });
    }

    fn run(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.session.step().unwrap());
        self.session.pass_time(Duration::from_secs(1));
        assert_eq!(self.session.log().refusal_count(), 0);
    }

    fn picture(&mut self) -> Vec<u32> {
        let mut pixels = vec![0; 1280 * 720];
        self.session.handle(Input::Resize { width: 1280, height: 720 });
        self.session.paint::<Xrgb8888>(&mut pixels);
        pixels
    }

    fn selected(&self) -> Vec<usize> {
        self.session.viewer().selected().map(UnitId::slot).collect()
    }

    fn units(&self, slots: std::ops::Range<u64>) -> Vec<Unit> {
        slots.map(|slot| unit(self.session.world(), slot)).collect()
    }

    fn all_want(&self, slots: std::ops::Range<u64>, order: Order) -> bool {
        self.units(slots).iter().all(|unit| unit.wants == order)
    }

    fn is_at(&self, slots: std::ops::Range<u64>, place: [f64; 2]) -> bool {
        let places: Vec<_> = self.units(slots).iter().map(|unit| xy(unit.position)).collect();
        apart(centre(&places), place) < 25.0
    }

    /// The width and the height of the box round some units' centres.
    fn size(&self, slots: std::ops::Range<u64>) -> [f64; 2] {
        let units = self.units(slots);
        let area = units.iter().fold(Rect::around(units[0].position, Fixed::ZERO), |area, unit| {
            area.including(unit.position)
        });
        [area.max.x - area.min.x, area.max.y - area.min.y].map(Fixed::to_num)
    }
}

pub(crate) fn slots(range: std::ops::Range<usize>) -> Vec<usize> {
    range.collect()
}

#[test]
fn the_players_side_waits_for_orders_and_the_computer_leads_the_rest() {
    let mut player = Player::of(FIELD);
    player.run(200);
    assert!(player.all_want(0..50, Order::Guard) && player.is_at(0..20, [240.0, 330.0]));
    assert!(player.units(0..40).iter().all(|unit| unit.regiment.is_some()));

    let mut player = Player::of(&FIELD.replace("kind = 'tower', ", ""));
    player.run(30);
    assert!(player.all_want(50..51, Order::Charge));
    let error = player.session.play("bleu").unwrap_err().to_string();
    assert!(error.contains("no faction named `bleu`") && error.contains("`blue`"), "{error}");

    let first = Player::of(
        "map = { width = 99, height = 99 }\narmies = [{ faction = 'blue', count = 1, at = [9, 9] }]",
    );
    assert!(first.session.notice().contains("rules_version = 2"));
}

#[test]
fn drags_and_clicks_select_only_ones_own() {
    let mut player = Player::of(FIELD);
    player.drag(Button::Primary, [100, 100], [1950, 800]);
    assert_eq!(player.selected(), slots(0..50));
    player.click(Button::Primary, [1800, 200]);
    assert_eq!((player.selected(), player.session.viewer().inspected()), (vec![], Some(id(50))));
    player.click(Button::Primary, [520, 320]);
    assert_eq!(player.selected(), slots(20..40), "a click takes a regiment");
    player.click(Button::Primary, [520, 320]);
    assert_eq!(player.selected(), slots(0..40), "a double click takes a kind");
    player.click(Button::Primary, [240, 600]);
    player.run(0);
    player.click(Button::Primary, [240, 600]);
    assert_eq!(player.selected(), [41], "two slow clicks do not");
    player.hold(true, false);
    player.drag(Button::Select, [150, 250], [210, 310]);
    assert_eq!(player.selected(), [slots(0..20), vec![41]].concat());
    player.run(0);
    player.click(Button::Select, [240, 600]);
    assert_eq!(player.selected(), slots(0..20));
}

#[test]
fn a_right_click_moves_in_formation_and_shift_queues() {
    let mut player = Player::of(FIELD);
    player.drag(Button::Primary, [100, 200], [700, 450]);
    player.click(Button::Secondary, [900, 500]);
    player.hold(true, false);
    player.click(Button::Secondary, [900, 1000]);
    player.run(100);
    assert!(player.all_want(0..40, Order::Move) && player.all_want(40..50, Order::Guard));
    assert!(
        player.units(0..40).iter().all(|unit| unit.position.y < 650),
        "the first leg comes first"
    );
    player.run(900);
    assert!(player.is_at(0..20, [750.0, 1000.0]) && player.is_at(20..40, [1050.0, 1000.0]));
    assert!(player.units(0..40).iter().all(|unit| unit.regiment.is_some()));
}

#[test]
fn regiments_step_back_without_wheeling() {
    for (corner, count) in [([350, 450], 20), ([700, 450], 40)] {
        let mut player = Player::of(FIELD);
        player.drag(Button::Primary, [100, 200], corner);
        let facing = player.units(0..1)[0].facing;
        let places: Vec<_> = player.units(0..count).iter().map(|unit| xy(unit.position)).collect();
        let start = centre(&places);
        let back = Point::whole(start[0] as i32, start[1] as i32).offset(facing, length(-120));
        let goal = [back.x, back.y].map(Fixed::to_num);
        player.click(Button::Secondary, goal);
        for _ in 0..30 {
            player.run(10);
            assert!(player.units(0..count).iter().all(|unit| unit.facing == facing));
        }
        assert!(player.is_at(0..count, goal.map(f64::from)));
    }
}

#[test]
fn a_column_of_riders_steps_back_at_half_speed() {
    let mut player = Player::of(
        "rules_version = 2
        map = { width = 2000, height = 1400 }
        kinds.rider = { speed = 200, acceleration = 100 }
        armies = [
          { faction = 'blue', kind = 'rider', count = 60, columns = 3, at = [1000, 700], keep_ranks = true },
          { faction = 'red', count = 1, at = [10, 10] }]",
    );
    player.keys("e");
    let facing = player.units(0..1)[0].facing;
    let places: Vec<_> = player.units(0..60).iter().map(|unit| xy(unit.position)).collect();
    let [x, y] = centre(&places).map(|at| at as i32);
    let back = Point::whole(x, y).offset(facing, length(-230));
    let goal = [back.x, back.y].map(Fixed::to_num);
    player.click(Button::Secondary, goal);
    for _ in 0..12 {
        player.run(10);
        assert!(player.units(0..60).iter().all(|unit| unit.facing == facing));
    }
    assert!(player.is_at(0..60, goal.map(f64::from)));
}

#[test]
fn several_regiments_take_a_new_formation_about_their_middle() {
    let mut player = Player::of(FIELD);
    player.drag(Button::Primary, [100, 200], [700, 450]);
    let places: Vec<_> = player.units(0..40).iter().map(|unit| xy(unit.position)).collect();
    player.keys("fff");
    player.run(900);
    assert!(player.is_at(0..40, centre(&places)));
}

#[test]
fn a_waypoint_too_many_is_turned_down_at_once() {
    let mut player = Player::of(FIELD);
    player.click(Button::Primary, [520, 320]);
    player.hold(true, false);
    (0..10).for_each(|leg| player.click(Button::Secondary, [900 + 100 * leg, 900]));
    player.picture();
    assert_eq!(player.session.play_panels().hint, "They can take no more waypoints");
    player.run(1500);
    assert!(player.is_at(20..40, [1500.0, 900.0]));
}

#[test]
fn an_area_to_hold_is_named_and_counted_down() {
    let hint_after = |area: &str, ticks| {
        let mut player =
            Player::of(&format!("{FIELD}\nvictory = [{{ hold = {area}, time = 20 }}]"));
        player.run(ticks);
        player.picture();
        player.session.play_panels().hint.clone()
    };
    assert!(hint_after("[900, 900, 999, 999]", 0).contains("Holding a marked area wins"));
    assert_eq!(hint_after("[100, 200, 400, 500]", 165), "blue holds an area, and wins in 15 s");
}

#[test]
fn a_right_drag_sets_the_width_and_the_facing_with_shooters_behind() {
    let mut player = Player::of(FIELD);
    player.keys("e");
    player.point([1000, 400]);
    player.session.handle(Input::Press(Button::Secondary));
    let before = player.picture();
    player.point([1000, 950]);
    assert_ne!(player.picture(), before, "there is a preview");
    player.session.handle(Input::Release(Button::Secondary));
    player.run(900);
    let [depth, width] = player.size(0..40);
    assert!((430.0..550.0).contains(&width) && depth < 40.0, "{width} by {depth}");
    for unit in player.units(0..40) {
        assert!(
            (950..1000).contains(&unit.position.x.to_num::<i32>()) && unit.facing == Angle::ZERO,
            "{unit:?}"
        );
    }
    assert!(player.units(40..50).iter().all(|archer| archer.position.x < 950));
}

#[test]
fn a_new_formation_keeps_to_the_rest_of_the_way() {
    let mut player = Player::of(FIELD);
    player.click(Button::Primary, [520, 320]);
    player.drag(Button::Secondary, [900, 300], [900, 325]);
    player.hold(true, false);
    player.click(Button::Secondary, [700, 1200]);
    player.hold(false, false);
    while player.units(20..40).iter().any(|unit| unit.position.y < 600) {
        assert!(player.session.world().tick() < 2000);
        player.run(10);
        player.keys(&format!("{ENTER}"));
    }
    player.keys("f");
    player.run(100);
    assert!(player.units(20..40).iter().all(|unit| unit.position.y > 600), "they turned back");
    player.keys("g1e1f");
    player.run(700);
    assert!(player.is_at(20..40, [700.0, 1200.0]), "they stopped when they were selected again");
}

#[test]
fn keys_attack_move_stop_hold_and_choose_a_formation_and_ranks() {
    let mut player = Player::of(FIELD);
    player.drag(Button::Primary, [100, 550], [500, 700]);
    player.keys("a");
    player.click(Button::Primary, [900, 900]);
    player.run(1);
    assert!(player.all_want(40..50, Order::Advance));
    for (key, order) in [("h", Order::Hold), ("c", Order::Charge), ("s", Order::Guard)] {
        player.keys(key);
        player.run(1);
        assert!(player.all_want(40..50, order), "{key}");
    }
    player.click(Button::Secondary, [900, 620]);
    player.keys("fff");
    player.run(600);
    let [length, width] = player.size(40..50);
    assert!(
        player.is_at(40..50, [900.0, 620.0]) && length > 3.0 * width,
        "a column: {length} by {width}"
    );
    for keeps_ranks in [true, false] {
        player.keys("r");
        player.run(20);
        assert!(player.units(40..50).iter().all(|unit| unit.regiment.is_some() == keeps_ranks));
    }
}

#[test]
fn control_groups_are_set_and_called_back_without_their_dead() {
    let mut player = Player::of(FIELD);
    player.click(Button::Primary, [520, 320]);
    player.hold(false, true);
    player.keys("0");
    player.hold(false, false);
    player.click(Button::Primary, [240, 600]);
    player.keys("g2");
    player.session.submit(Action::Remove(id(39).into())).unwrap();
    player.run(1);
    player.keys("0");
    assert_eq!((player.selected(), player.session.world().tick()), (slots(20..39), 2));
    player.keys("22");
    assert_eq!(player.selected(), [41]);
    assert!(player.session.viewer().camera().centre().distance(Point::whole(240, 600)) < 5);
}

#[test]
fn taps_select_and_order_and_every_key_has_a_button() {
    let mut player = Player::of(FIELD);
    player.picture();
    assert!(player.session.play_panels().hint.contains("tap"));
    player.click(Button::Touch, [520, 320]);
    player.click(Button::Touch, [900, 600]);
    player.run(400);
    assert!(player.is_at(20..40, [900.0, 600.0]));

    // The third of the bar's twenty buttons is Hold.
    player.picture();
    let keys: String =
        player.session.play_panels().buttons.iter().map(|button| button.key).collect();
    assert_eq!(keys, "ashcfrwqe\u{1b}g12345 t\u{8}?");
    player.session.handle(Input::PointerAt { x: 160, y: 700 });
    player.session.handle(Input::Press(Button::Touch));
    player.session.handle(Input::Release(Button::Touch));
    player.run(1);
    assert!(player.all_want(20..40, Order::Hold));
}

#[test]
fn only_ones_own_gate_opens_and_the_enemys_is_attacked() {
    let mut player = Player::of(FIELD);
    player.click(Button::Secondary, [50, 1050]);
    player.click(Button::Secondary, [1900, 1050]);
    player.run(1);
    let blocks = |player: &Player| {
        [0, 1].map(|gate| {
            player.session.world().terrain().get(ObstacleId::new(gate)).unwrap().blocks()
        })
    };
    assert_eq!(blocks(&player), [false, true]);
    player.click(Button::Primary, [520, 320]);
    player.click(Button::Secondary, [1900, 1050]);
    player.run(900);
    assert_eq!(blocks(&player), [false, false]);
}

#[test]
fn an_order_given_while_paused_shows_a_marker_in_either_mode() {
    let watching = Player { session: Session::new(scenario(FIELD), 1280, 720).unwrap() };
    for mut player in [Player::of(FIELD), watching] {
        player.session.handle(Input::ControlDown(Control::Pause));
        player.drag(Button::Select, [100, 550], [500, 700]);
        let (x, y) = player.session.viewer().camera().to_screen(Point::whole(1200, 900));
        let near_goal = |pixels: Vec<u32>| {
            (y - 12..y + 12).map(|y| pixels[(y * 1280 + x) as usize]).collect::<Vec<_>>()
        };
        let before = near_goal(player.picture());
        player.click(Button::Secondary, [1200, 900]);
        player.session.pass(Duration::from_secs(60), || false);
        assert_ne!(near_goal(player.picture()), before);
    }
}

#[test]
fn restart_asks_first() {
    let mut player = Player::of(FIELD);
    player.run(50);
    player.keys(&format!("e{BACKSPACE}"));
    assert!(player.session.viewer().clock().is_paused());
    player.click(Button::Secondary, [900, 900]);
    assert_eq!(player.session.world().waiting_commands().count(), 0);
    player.keys(&format!("{ESCAPE}{ENTER}"));
    assert_eq!(
        (player.session.world().tick(), player.session.viewer().clock().is_paused()),
        (51, false)
    );
    player.keys(&format!("{BACKSPACE}{ENTER}"));
    assert_eq!((player.session.world().tick(), player.session.viewer().player()), (1, Some(BLUE)));
}

#[test]
fn a_game_ends_with_its_losses_and_can_be_watched_saved_and_played_again() {
    let mut player = Player::of(&FIELD.replace("attack = 0", "attack = 30"));
    player.keys("e");
    player.session.handle(Input::ControlDown(Control::Save));
    player.session.take_parcels();
    player.click(Button::Secondary, [1800, 200]);
    while player.session.world().outcome().is_none() {
        assert!(player.session.world().tick() < 2000);
        player.run(1);
    }
    player.picture();
    let end = player.session.world().hash();
    let hares = player.session.world().units().iter().filter(|unit| unit.id.slot() < 40).count();
    let result = player.session.play_panels().result.clone();
    assert!(
        result.starts_with("Victory for blue\n") && result.contains("\ntower\t1\t0\n"),
        "{result}"
    );
    assert!(
        hares < 40 && result.contains(&format!("\nhare\t{}\t{hares}\n", 40 - hares)),
        "{result}"
    );
    assert_eq!(player.session.play_panels().strengths[1..3], [50.0, 1.0]);

    player.keys("ov");
    let file = player.session.take_parcels().remove(0);
    assert_eq!(
        Recording::from_bytes(&file.name, file.bytes).unwrap().replay(&BuiltIn).unwrap().hash(),
        end
    );
    assert_eq!(player.session.world().tick(), 1);
    player.run(2000);
    assert_eq!(player.session.world().hash(), end);
    player.session.viewer_mut().clock_mut().set_speed_percent(400);
    player.keys(&format!("{ENTER}e"));
    assert_eq!(player.session.viewer().clock().speed_percent(), 100);
    assert_eq!((player.session.timeline(), player.selected().len()), (None, 50));
    assert!(!player.session.viewer().clock().is_paused());
    player.session.handle(Input::ControlDown(Control::Load));
    assert_eq!(player.session.notice(), "Back at tick 1");
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn no_input_panics_or_commands_the_enemy(
        side in prop_oneof![Just(2000), Just(65_536)],
        steps in prop::collection::vec((0..12_u8, -300..1600_i32, -300..1000_i32, 0..64_usize), 0..120),
    ) {
        let mut player = Player::of(&FIELD.replace("2000, height = 1400", &format!("{side}, height = {side}")));
        let keys: Vec<_> = "aeeeshcfrwqg019mvo\u{8}\r\u{1b}yn".chars().collect();
        let buttons = [Button::Primary, Button::Secondary, Button::Touch, Button::Pan];
        let mut pixels = vec![0; 1280 * 720];
        for (step, x, y, choice) in steps {
            let session = &mut player.session;
            match step {
                0..3 => session.handle(Input::PointerAt { x, y }),
                3..5 => session.handle(Input::Press(buttons[choice % 4])),
                5..7 => buttons.into_iter().for_each(|button| session.handle(Input::Release(button))),
                7..9 => _ = session.press_key(keys[choice % keys.len()]),
                9 => session.handle(Input::HeldKeys { shift: choice & 1 != 0, control: choice & 6 == 0, alt: false }),
                10 => session.step().unwrap(),
                _ => _ = session.paint::<Xrgb8888>(&mut pixels),
            }
        }
        prop_assert!(player.selected().iter().all(|&slot| slot < 50));
        prop_assert!(player.session.world().units().get(id(50)).is_none_or(|tower| tower.wants == Order::Guard));
    }
}
