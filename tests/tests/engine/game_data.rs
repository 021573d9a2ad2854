//! What a game's own code gets of combat: the hook on blows, game values, and a brain's cooldown and shared memory.

use std::sync::Mutex;

use leveret_core::*;
use leveret_host::{Overrides, Scenario};

use crate::support::*;

struct Hook<F>(F);

impl<F: Fn(&mut Blow<'_>) + Sync> Game for Hook<F> {
    fn before_blow(&self, blow: &mut Blow<'_>) {
        self.0(blow);
    }
}

#[test]
fn a_hook_changes_a_blow_and_the_kill_keeps_its_killer() {
    let from_behind = Hook(|blow: &mut Blow<'_>| {
        if blow.direction() == Some(blow.victim().facing + Angle::HALF_TURN) {
            blow.set_damage(blow.damage().times(Factor::ratio(5, 2)));
        }
    });
    for (y, expected) in [(479, vec![1.0; 10]), (521, vec![2.5; 4])] {
        let mut world =
            placed("", &[("blue", "hare", 500, y, "hold"), ("red", "hare", 500, 500, "wait")]);
        let mut hits = Vec::new();
        while world.outcome().is_none() {
            hits.extend(hits_in(&mut world, &from_behind, 1));
        }
        assert_eq!(amounts(&hits), expected);
        assert!(
            world
                .events()
                .any(|event| matches!(event, Event::Died { killer, .. } if killer == Some(id(0))))
        );
    }
}

#[test]
fn a_hook_sees_each_hit_once_with_its_units_as_they_were() {
    let seen = Mutex::new(Vec::new());
    let watch = Hook(|blow: &mut Blow<'_>| {
        seen.lock().unwrap().push((
            blow.attacker().unwrap().id.slot(),
            blow.victim().hp,
            blow.cause(),
            points(blow.damage()),
        ));
    });
    let lines = "kinds.a = { attack = 4, hits = 2 }\nkinds.gun = { attack = 3, shot = { speed = 9000, blast = 40 } }\nkinds.b = { shield.hp = 1, hp = 50 }";
    let units = [
        ("blue", "a", 479, 500, "hold"),
        ("blue", "gun", 500, 700, "hold"),
        ("red", "b", 500, 500, "wait"),
        ("red", "hare", 530, 480, "wait"),
    ];
    placed(lines, &units).step(&watch);
    let expected = [
        (0, 50, Cause::Melee, 3.0),
        (0, 50, Cause::Melee, 3.0),
        (1, 50, Cause::Shot, 2.0),
        (1, 10, Cause::Blast, 2.0),
    ];
    assert_eq!(seen.into_inner().unwrap(), expected);
}

#[test]
fn a_hook_sees_the_same_morale_and_stamina_in_every_hit_of_a_tick() {
    let seen = Mutex::new(Vec::new());
    let watch = Hook(|blow: &mut Blow<'_>| {
        let stamina = blow.attacker().unwrap().stamina;
        seen.lock().unwrap().push((blow.victim().morale, stamina));
    });
    let lines = "kinds.a = { hits = 2, charge = { attack = 1, stamina = 3 } }\nkinds.b = { hp = 99, morale = 50 }";
    let units = [
        ("blue", "a", 500, 473, "charge"),
        ("blue", "a", 500, 527, "charge"),
        ("red", "b", 500, 500, "wait"),
    ];
    let mut world = placed(lines, &units);
    world.step(&watch);
    assert_eq!(seen.into_inner().unwrap(), [(40, 3); 4]);
    assert_eq!(unit(&world, 0).stamina, 2);
}

#[test]
fn the_sync_test_runs_the_hook_both_times() {
    let gentle = Hook(|blow: &mut Blow<'_>| blow.set_damage(Amount::ratio(1, 2)));
    let mut world = duel("attack = 5", "hp = 9.5");
    let mut spare = world.clone();
    (0..60).for_each(|_| world.step_twice(&mut spare, &gentle).unwrap());
    assert!((3..9).contains(&unit(&world, 1).hp));
}

#[test]
fn a_logged_battle_runs_the_hook() {
    let battle = scenario(built_in("skirmish"));
    let harmless = Hook(|blow: &mut Blow<'_>| blow.set_damage(Amount::ZERO));
    let mut world = battle.world(&harmless).unwrap();
    let mut log = leveret_host::report::BattleLog::new(&battle, &world);
    for _ in 0..400 {
        log.step(&battle, &mut world, &harmless, |world, game| world.step(game));
    }
    assert_eq!(world.units().iter().filter(|unit| unit.hp >= 10).count(), 100);
}

#[test]
fn a_hit_that_a_hook_cancels_spares_the_shield_too() {
    let mut world = duel("attack = 5", "shield.hp = 9");
    let hits = hits_in(&mut world, &Hook(|blow: &mut Blow<'_>| blow.set_damage(Amount::ZERO)), 60);
    assert_eq!((hits, unit(&world, 1).shield), (vec![], Amount::whole(9)));
}

#[test]
fn a_hook_that_changes_nothing_keeps_the_hashes_and_version_1_never_calls_it() {
    for text in [built_in("siege"), built_in("air-raid"), EVERY_MECHANIC] {
        let mut worlds = [world(text), world(text)];
        run(&mut worlds[0], 900);
        assert!(hits_in(&mut worlds[1], &Hook(|_: &mut Blow<'_>| {}), 900).len() > 100);
        assert_eq!(worlds[0].difference(&worlds[1]), None);
    }

    let mut first = world(&built_in("skirmish").replace("rules_version = 2", ""));
    assert!(!hits_in(&mut first, &Hook(|_: &mut Blow<'_>| panic!()), 300).is_empty());
}

const SHOP: &str = "rules_version = 2
    map = { width = 900, height = 900 }
    game = { gold = 5_000_000_000, tax = 0.25, hard = true, title = 'Siege', waves = [3, { size = 7 }] }
    kinds.knight.game = { cost = { gold = 75 } }";

#[test]
fn the_game_tables_reach_the_rules_and_the_host() {
    let shop = scenario(SHOP)
        .with_overrides(&Overrides::new().with("kinds.knight.game.cost.food", "60"))
        .unwrap();
    let knight = shop.kind("knight").unwrap();
    let saved = Scenario::from_bytes("saved", &shop.save(&shop.world(&BuiltIn).unwrap())).unwrap();
    for scenario in [&shop, &saved] {
        let world = scenario.world(&BuiltIn).unwrap();
        let game_values = world.game_values();
        let whole = ["gold", "hard", "waves.1.size", "title", "cost.gold"]
            .map(|key| game_values.whole(key));
        assert_eq!(whole, [Some(5_000_000_000), Some(1), Some(7), None, None]);
        assert_eq!(game_values.amount("tax"), Some(Amount::ratio(1, 4)));
        assert_eq!(
            ["cost.gold", "cost.food"].map(|key| game_values.of(knight).whole(key)),
            [Some(75), Some(60)]
        );
        assert!(scenario.game_values(None).any(|value| value == ("title", "Siege")));
    }
    assert_ne!(shop.setup().fingerprint(), scenario(SHOP).setup().fingerprint());
    assert!(fault_in("game.start = 2001-01-01").contains("`start` must be a finite number"));
}

/// It strikes and then backs off while it cools down, for as long as the rules allow.
struct Skirmisher;

impl Brain for Skirmisher {
    fn think(&self, senses: &Senses<'_>, _: &mut [u32]) -> Intent {
        match senses.target_under_orders() {
            _ if senses.rules_memory()[0] > 0 => Intent::Stand,
            Some(enemy) if senses.cooldown_ticks() > 1 => Intent::Retreat(enemy),
            Some(enemy) => Intent::Attack(enemy),
            None => Intent::Stand,
        }
    }
}

impl Game for Skirmisher {
    fn brain(&self, _: &str) -> Option<&dyn Brain> {
        Some(self)
    }

    fn rules(&self, referee: &mut Referee<'_>) {
        let truce = referee.game_values().whole("truce").unwrap() as u64;
        referee.memory()[0] = (referee.tick() >= truce).into();
    }
}

#[test]
fn a_brain_reads_its_cooldown_and_the_rules_memory() {
    let text = "rules_version = 2\nmap = { width = 900, height = 900 }\nthink_period = 0\nlimits.rules_words = 1\ngame.truce = 20
        kinds.a = { brain = 'own', attack_period = 1 }
        armies = [{ faction = 'blue', kind = 'a', count = 1, at = [500, 500], order = 'charge' }, { faction = 'red', count = 1, at = [521, 500], order = 'wait' }]";
    let mut world = scenario(text).world(&Skirmisher).unwrap();
    assert_eq!(hits_in(&mut world, &Skirmisher, 200).len(), 1);
    assert!((450..456).contains(&unit(&world, 0).position.x.to_num::<i32>()));
}
