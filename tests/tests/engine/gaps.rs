//! From version 2 of the rules, any gap of 1.25 times a body's width is found.

use leveret_core::{Action, Order};
use proptest::prelude::*;

use crate::support::*;

/// The walls of a barrier from the top of a map to its bottom, with a gap in it at `[x, y]`.
fn barrier(shape: u32, side: f64, [x, y]: [f64; 2], gap: f64) -> String {
    let area = |area: [f64; 4]| format!("{{ area = {area:.2?} }},");
    let line = |from: [f64; 2], to: [f64; 2], width: f64| {
        format!("{{ from = {from:.2?}, to = {to:.2?}, width = {width} }},")
    };
    let half = gap / 2.0;
    let door = |width: f64, lean: f64| {
        let [dx, dy] = [lean.sin(), lean.cos()].map(|part| part * (half + width / 2.0));
        line([x - dx, 0.0], [x - dx, y - dy], width)
            + &line([x + dx, y + dy], [x + dx, side], width)
    };
    match shape {
        0 => door(1.0, 0.0),
        1 => door(20.0, 0.6),
        2 => door(200.0, 0.0),
        3 => {
            area([x - 120.0, 0.0, x + 120.0, y - half])
                + &area([x - 120.0, y + half, x + 120.0, side])
        }
        // This passage has two bends.
        _ => [
            [x - 120.0, 0.0, x + 120.0, y - half],
            [x + half, y - half, x + 120.0, y + 90.0],
            [x - 120.0, y + half, x - half, side],
            [x - half, y + 90.0 + gap, x + 120.0, side],
        ]
        .map(area)
        .concat(),
    }
}

proptest! {
    #![proptest_config(seeded(up_to(500) as u32))]

    #[test]
    fn a_narrow_gap_is_found_wherever_it_lies_on_any_map(
        shape in 0..5_u32,
        side in prop::sample::select(vec![1000, 3000, 9000, 65_536]),
        radius in prop::sample::select(vec![4.0, 10.0, 30.0]),
        share in [0.0..1.0, 0.0..1.0_f64],
        ends in [-300.0..300.0, -300.0..300.0_f64],
        charges: bool,
    ) {
        let [x, y] = share.map(|share| 400.0 + share * f64::from(side - 800));
        let from = [x - 300.0, y + ends[0]];
        let to = [x + 300.0, y + ends[1]];
        let order = if charges {
            format!("'charge' }}, {{ faction = 'red', count = 1, at = {to:.2?}, order = 'wait'")
        } else {
            format!("'move', to = {to:.2?}")
        };
        let mut world = corrected([side; 2], &format!(
            "kinds.hare.radius = {radius}
             walls = [{}]
             armies = [{{ faction = 'blue', count = 1, at = {from:.2?}, order = {order} }}]",
            barrier(shape, side.into(), [x, y], 2.5 * radius)));
        while apart(xy(unit(&world, 0).position), to) > 2.0 * radius + 5.0 {
            prop_assert!(world.tick() < 700, "it is at {:?}", unit(&world, 0).position);
            run(&mut world, 1);
        }
    }
}

#[test]
fn a_crowd_gets_through_a_narrow_door() {
    for order in ["'charge'", "'move', to = [1300, 500]"] {
        let mut world = corrected([1600, 1000], &format!(
            "kinds.ogre = {{ hp = 65535, attack = 0, defence = 9, radius = 30 }}
             walls = [{}]
             armies = [{{ faction = 'blue', count = 60, at = [300, 400], order = {order} }},
                       {{ faction = 'red', kind = 'ogre', count = 1, at = [1500, 500], order = 'wait' }}]",
            barrier(3, 1000.0, [800.0, 333.0], 25.0)));
        run(&mut world, 2400);
        assert!(places(&world, BLUE).iter().all(|&[x, _]| x > 920.0), "{order}");
    }
}

#[test]
fn a_gap_that_is_too_narrow_is_passed_by_for_a_longer_way() {
    let mut world = corrected([1000, 1000],
        "walls = [{ area = [400, 0, 500, 291] }, { area = [400, 309, 500, 900] }]
         armies = [{ faction = 'blue', count = 1, at = [200, 300], order = 'move', to = [700, 300] }]");
    run(&mut world, 500);
    assert!(apart(xy(unit(&world, 0).position), [700.0, 300.0]) < 1.0);
}

#[test]
fn a_wide_body_reaches_a_narrow_one_that_stands_beside_a_wall() {
    let preys = [[593, 215], [593, 500], [579, 230], [610, 193], [627, 300]];
    for (radius, weapon) in [(14, "reach = 0"), (36, "shot = {}"), (60, "reach = 0")] {
        for (prey, start) in
            preys.into_iter().flat_map(|prey| [(prey, [900, 300]), (prey, [200, 500])])
        {
            let text = format!(
                "kinds.giant = {{ radius = {radius}, speed = 100, attack = 20, {weapon} }}
                 kinds.porter = {{ radius = 6, attack = 0 }}
                 walls = [{{ area = [600, 200, 620, 800] }}]
                 armies = [{{ faction = 'blue', kind = 'giant', count = 1, at = {start:?} }},
                           {{ faction = 'red', kind = 'porter', count = 1, at = {prey:?}, order = 'hold' }}]");
            for action in
                [Action::Order(BLUE.into(), Order::Charge), Action::Attack(BLUE.into(), id(1))]
            {
                let mut world = corrected([1200, 800], &text);
                world.submit(action).unwrap();
                run(&mut world, 900);
                assert!(world.outcome().is_some(), "{action:?}\n{text}");
            }
        }
    }
}

#[test]
fn a_wide_shooter_that_is_cut_off_comes_round_a_corner_before_it_waits() {
    let mut world = corrected([1200, 800],
        "kinds.giant = { radius = 36, speed = 100, attack = 20, shot = {} }
         kinds.porter = { radius = 24, attack = 0 }
         walls = [{ area = [600, 200, 604, 800] }, { area = [540, 260, 544, 800] }]
         armies = [{ faction = 'blue', kind = 'giant', count = 1, at = [900, 200], order = 'charge' },
                   { faction = 'red', kind = 'porter', count = 1, at = [572, 330], order = 'hold' }]");
    assert_eq!(winner_within(&mut world, 300), Some(BLUE));
}
