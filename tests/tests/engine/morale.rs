//! Breaking, rallying and charging.

use leveret_core::*;

use crate::support::*;

#[test]
fn a_blow_from_behind_frightens_most() {
    let [front, flank, rear] = [[1000, 978], [1022, 1000], [1000, 1022]].map(|at| {
        let mut world = field(&format!("morale = true\narmies = [{{ faction = 'blue', count = 1, at = [1000, 1000], order = 'wait' }}, {{ faction = 'red', count = 1, at = {at:?}, order = 'hold' }}]"));
        run(&mut world, 20);
        assert_eq!(unit(&world, 0).hp, 6);
        unit(&world, 0).morale
    });
    assert!(front == 100 && flank < front && rear < flank, "{front} {flank} {rear}");
}

#[test]
fn losses_break_an_army_panic_spreads_and_it_rallies_in_safety() {
    let mut world = field(
        "kinds = { hare = { morale = 30, sight = 300 }, stoic = {}, gun = { attack = 50, attack_period = 0.1, reach = 60 } }
        armies = [{ faction = 'blue', count = 400, at = [800, 800], order = 'hold' }, { faction = 'blue', kind = 'stoic', count = 1, at = [780, 900], order = 'hold' },
            { faction = 'red', kind = 'gun', count = 1, at = [1000, 770], order = 'hold' }]",
    );
    let mut routed = Vec::new();
    let mut rallied = 0;
    for _ in 0..1200 {
        run(&mut world, 1);
        for event in world.events() {
            match event {
                Event::Routed { unit, .. } => routed.extend(world.units().get(unit)),
                Event::Rallied { unit, .. } => {
                    rallied += usize::from(
                        world.units().get(unit).unwrap().position.distance(Point::whole(1000, 770))
                            > 150,
                    )
                }
                _ => {}
            }
        }
    }
    assert!(
        routed.len() > 20 && rallied >= routed.len() * 9 / 10,
        "{} routed and {rallied} rallied",
        routed.len()
    );
    assert!(routed.iter().all(|unit| unit.undergoing.is_routing && unit.id != id(400)));
    assert!(
        world.units().iter().any(|unit| unit.morale == 30)
            && world.units().iter().all(|unit| !unit.undergoing.is_routing)
    );
}

#[test]
fn a_charge_hits_harder_while_there_is_stamina() {
    let mut world = field(
        "kinds = { hare.hp = 1000, lancer = { charge = { attack = 20, stamina = 2, period = 20 } } }
        armies = [{ faction = 'blue', kind = 'lancer', count = 1, at = [100, 100] }, { faction = 'red', count = 4, at = [250, 100], columns = 4, spacing = 150, order = 'wait' }]",
    );
    let mut first_blows = Vec::new();
    for prey in 1..=4 {
        run(&mut world, if prey == 4 { 600 } else { 0 });
        world.submit(Action::Attack(BLUE.into(), id(prey))).unwrap();
        while unit(&world, prey).hp == 1000 {
            assert!(world.tick() < 3000, "the lancer never struck unit {prey}");
            run(&mut world, 1);
        }
        first_blows.push((1000 - unit(&world, prey).hp, unit(&world, 0).stamina));
    }
    assert_eq!(first_blows, [(21, 1), (21, 0), (1, 0), (21, 0)]);
}

#[test]
fn an_army_that_attacks_from_two_sides_beats_its_equal() {
    let pincer = built_in("pincer");
    let head_on = pincer.replace("at = [250, 810]\nangle = 90", "at = [2600, 1190]\nangle = -90");
    let no_morale = pincer.replace("morale = true", "");
    let wins = |text: &str, seeds: u64| {
        let blue = scenario(text).faction("blue");
        let winners = for_seeds(text, seeds, |mut world| {
            fight(&mut world, 20_000);
            world.outcome().unwrap().winner()
        });
        winners.into_iter().filter(|&winner| winner == blue).count()
    };
    // These are the figures in docs/reference/tactics.md.
    assert_eq!(wins(pincer, up_to(200)), up_to(200) as usize);
    assert_eq!(wins(&head_on, 40), 19);
    assert_eq!(wins(&no_morale, 40), 4);
}
