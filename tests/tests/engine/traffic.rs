//! Who gives way to whom, and who stands where, from version 2 of the rules.

use leveret_core::Refusal;
use leveret_tests::crowd::CrowdWatch;

use crate::support::*;

#[test]
fn friends_who_stand_in_a_pass_let_others_through() {
    for (kind, order, x) in
        [("archer", "charge", 460), ("archer", "hold", 760), ("hare", "wait", 760)]
    {
        let text = format!(
            "rules_version = 2
             map = {{ width = 1600, height = 600 }}
             kinds.archer = {{ attack_period = 1, shot = {{}} }}
             kinds.ogre = {{ hp = 150, attack = 0, speed = 0 }}
             walls = [{{ area = [500, 0, 1100, 270] }}, {{ area = [500, 330, 1100, 600] }}]
             armies = [{{ faction = 'blue', kind = '{kind}', count = 6, at = [{x}, 280], angle = 90, columns = 3, order = '{order}' }},
                       {{ faction = 'blue', count = 20, at = [200, 260], order = 'charge' }},
                       {{ faction = 'red', kind = 'ogre', count = 1, at = [1000, 300], order = 'hold' }}]");
        // Once they are through, the time depends on how many chance to fit round the ogre.
        let mut ticks = for_seeds(&text, 41, |mut world| {
            assert_eq!(winner_within(&mut world, 1200), Some(BLUE), "{kind}, {order}");
            world.tick()
        });
        ticks.sort_unstable();
        assert!(ticks[20] <= 600, "{kind}, {order}: {ticks:?}");
    }
}

#[test]
fn archers_who_queue_in_a_pass_let_the_shorter_reach_through() {
    for reach in [60, 300] {
        let text = format!(
            "rules_version = 2
             map = {{ width = 1600, height = 600 }}
             kinds.archer = {{ attack = 1, attack_period = 1, reach = {reach}, shot = {{}} }}
             kinds.hare.attack = 21
             kinds.ogre = {{ hp = 2000, attack = 0, speed = 0, immovable = true }}
             walls = [{{ area = [500, 0, 1100, 280] }}, {{ area = [500, 320, 1100, 600] }}]
             armies = [{{ faction = 'blue', kind = 'archer', count = 30, at = [380, 260], order = 'charge' }},
                       {{ faction = 'blue', count = 12, at = [100, 260], order = 'charge' }},
                       {{ faction = 'red', kind = 'ogre', count = 1, at = [1000, 300], order = 'hold' }}]");
        for_seeds(&text, 6, |mut world| {
            assert_eq!(winner_within(&mut world, 1100), Some(BLUE), "{reach}")
        });
    }
}

#[test]
fn a_body_too_wide_for_a_gap_waits_clear_of_it() {
    for (giants, x, order) in [
        (1, 600, "'charge'"),
        (1, 660, "'charge'"),
        (4, 400, "'charge'"),
        (1, 500, "'move', to = [1200, 400]"),
    ] {
        let mut world = corrected([1400, 800], &format!(
            "kinds.giant = {{ radius = 40, hp = 100, speed = 100 }}
             kinds.ogre = {{ hp = 600, attack = 0 }}
             walls = [{{ from = [700, 0], to = [700, 360] }}, {{ from = [700, 440], to = [700, 800] }}]
             armies = [{{ faction = 'blue', kind = 'giant', count = {giants}, at = [{x}, 400], order = {order} }},
                       {{ faction = 'blue', count = 10, at = [100, 380], order = 'charge' }},
                       {{ faction = 'red', kind = 'ogre', count = 1, at = [1200, 400], order = 'hold' }}]"));
        assert_eq!(winner_within(&mut world, 1500), Some(BLUE));
        assert!(apart(xy(unit(&world, 0).position), [700.0, 400.0]) > 80.0, "{giants}, {x}");
    }
}

#[test]
fn a_crowd_of_giants_does_not_trap_those_who_fit() {
    let text = "rules_version = 2
        map = { width = 1400, height = 800 }
        kinds.giant = { radius = 40, speed = 100 }
        walls = [{ from = [700, 0], to = [700, 365] }, { from = [700, 435], to = [700, 800] }]
        armies = [{ faction = 'blue', kind = 'giant', count = 30, at = [200, 200], order = 'charge' },
                  { faction = 'blue', count = 10, at = [30, 380], order = 'charge' },
                  { faction = 'red', count = 1, at = [1200, 400], order = 'hold' }]";
    for_seeds(text, 8, |mut world| fight(&mut world, 1500));
}

#[test]
fn a_formation_puts_the_shortest_reach_in_front_and_the_unarmed_last() {
    for formation in ["line", "block", "column", "wedge", "ring"] {
        for to in [[1700.0, 1000.0], [300.0, 1000.0], [1000.0, 1700.0]] {
            let mut world = corrected([2000, 2000], &format!(
                "kinds.archer.shot = {{}}
                 kinds.porter.attack = 0
                 armies = [{{ faction = 'blue', count = 40, scatter = [900, 900, 1100, 1100] }},
                           {{ faction = 'blue', kind = 'archer', count = 20, scatter = [900, 900, 1100, 1100] }},
                           {{ faction = 'blue', kind = 'porter', count = 10, scatter = [900, 900, 1100, 1100] }}]
                 orders = [{{ time = 0, faction = 'blue', order = 'move', at = {to:?}, formation = '{formation}' }}]"));
            run(&mut world, 1);
            let depths: Vec<_> = world
                .units()
                .iter()
                .map(|unit| {
                    let place = xy(unit.place);
                    let ahead = ((place[0] - to[0]) * (to[0] - 1000.0)
                        + (place[1] - to[1]) * (to[1] - 1000.0))
                        / 700.0;
                    (unit.kind, if formation == "ring" { -apart(place, to) } else { -ahead })
                })
                .collect();
            for (kind, depth) in &depths {
                let is_misplaced =
                    |&(other, theirs): &(_, f64)| other > *kind && theirs < depth - 11.0;
                assert!(!depths.iter().any(is_misplaced), "{formation} to {to:?}");
            }
        }
    }
}

#[test]
fn a_refused_march_changes_nothing() {
    let queued = "{ tick = 0, army = 'b', order = 'move', at = [900, 900], queue = true },";
    // The second formation has a full queue, or there is none to spare for the part that leaves it.
    for (formations, legs, those) in
        [(16, 8, "faction = 'blue'"), (2, 1, "faction = 'blue', within = [0, 0, 3000, 910]")]
    {
        let hash_after = |last: &str| {
            let mut world = corrected(
                [3000, 2000],
                &format!(
                    "limits.formations = {formations}
                 armies = [{{ name = 'a', faction = 'blue', count = 4, at = [100, 100] }},
                           {{ name = 'b', faction = 'blue', count = 4, at = [100, 900] }}]
                 orders = [{{ tick = 0, army = 'a', order = 'move', at = [600, 100] }}, {} {last}]",
                    queued.repeat(legs)
                ),
            );
            run(&mut world, 2);
            (world.hash(), refusals(&world))
        };
        let (untouched, _) = hash_after("");
        let refused = hash_after(&format!(
            "{{ tick = 1, {those}, order = 'move', at = [2500, 1800], queue = true }}"
        ));
        assert_eq!(refused, (untouched, vec![Refusal::NoRoom]));
    }
}

#[test]
fn a_heap_in_a_corner_comes_apart_as_one_in_the_open_does() {
    for place in ["[0, 0]", "[8000, 8000]", "[3, 7990]", "[4000, 0]"] {
        for order in ["hold", "guard"] {
            let text = heap(300).replace("[4000, 4000]", place).replace("hold", order);
            for_seeds(&format!("rules_version = 2\n{text}"), 2, |mut world| {
                run(&mut world, 600);
                assert!(CrowdWatch::default().read(&world).too_near < 3, "{place}, {order}");
                settle(&mut world, 30_000);
            });
        }
    }
}

#[test]
fn guards_do_not_all_turn_back_to_their_heap_and_walls_do_not_keep_one() {
    let walls = "walls = [{ area = [0, 0, 100, 1000] }, { area = [0, 0, 1000, 100] }]";
    for (speed, place, terrain, seeds) in
        [(100, "[0, 1000]", "", 48), (150, "[110, 110]", walls, 4)]
    {
        let text = format!(
            "rules_version = 2
             map = {{ width = 1000, height = 1000 }}
             kinds.hare.speed = {speed}
             armies = [{{ faction = 'blue', count = 300, at = {place}, spacing = 0 }}]
             {terrain}"
        );
        for_seeds(&text, seeds, |mut world| {
            run(&mut world, 600);
            assert!(CrowdWatch::default().read(&world).too_near < 3, "{place}");
        });
    }
}

#[test]
fn nobody_walks_about_in_a_yard_that_is_full() {
    let text = "rules_version = 2
        map = { width = 400, height = 400 }
        walls = [{ from = [90, 90], through = [[224, 90], [224, 224], [90, 224]], to = [90, 90] }]
        armies = [{ faction = 'blue', count = 36, scatter = [110, 110, 204, 204], order = 'wait' }]";
    for_seeds(text, 4, |mut world| {
        run(&mut world, 3000);
        let before = places(&world, BLUE);
        run(&mut world, 100);
        // They do not quite fit, so they still tremble.
        assert!(before.into_iter().zip(places(&world, BLUE)).all(|(was, is)| apart(was, is) < 1.0));
    });
}
