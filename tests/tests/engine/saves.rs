use leveret_core::*;
use leveret_host::{HeapWorld, Scenario};
use proptest::prelude::*;

use crate::support::*;

fn after(text: &str, ticks: u64) -> HeapWorld {
    let mut world = world(text);
    run(&mut world, ticks);
    world
}

fn goes_on_alike(mut world: HeapWorld, ticks: u32, game: &dyn Game) {
    let bytes = bytes_of(&world);
    let dirty = vec![0xA5C3_9E17_F00D_BEEF; world.capacity().words() + 3];
    let mut twin = Save::open(&bytes).unwrap().world(dirty, game).unwrap();
    assert!(bytes_of(&twin) == bytes);
    for _ in 0..ticks {
        world.step(game);
        twin.step(game);
        assert_eq!(world.hash(), twin.hash(), "{:?}", world.difference(&twin));
    }
    assert!(bytes_of(&twin) == bytes_of(&world));
}

#[test]
fn a_save_in_mid_volley_march_and_growth_goes_on_alike_in_dirty_memory() {
    let mut busy = after(EVERY_MECHANIC, 100);
    while busy.shots().is_empty() || moving(&busy) <= 50 {
        assert!(busy.waiting_commands().count() > 1, "no tick had shots, marches and orders");
        run(&mut busy, 1);
    }
    for tick in [0, 1, busy.tick(), 200, 300] {
        goes_on_alike(after(EVERY_MECHANIC, tick), 500, &BuiltIn);
    }
}

#[test]
fn the_memories_of_brains_and_rules_are_saved() {
    struct Restless;
    impl Brain for Restless {
        fn think(&self, senses: &Senses<'_>, memory: &mut [u32]) -> Intent {
            memory[1] += senses.dice().below(90);
            Intent::WalkTo(Point::whole((memory[1] % 900) as i32, 9))
        }
    }
    impl Game for Restless {
        fn brain(&self, _: &str) -> Option<&dyn Brain> {
            Some(self)
        }
        fn rules(&self, referee: &mut Referee<'_>) {
            referee.memory()[2] += 3;
        }
    }
    let text = format!(
        "limits = {{ brain_words = 3, rules_words = 5 }}\n{}",
        LONE_CHEAT.replace("count = 1", "count = 9")
    );
    let mut world = scenario(&text).world(&Restless).unwrap();
    world.submit(Action::Remove(id(4).into())).unwrap();
    (0..20).for_each(|_| world.step(&Restless));
    assert!(matches!(
        Save::open(&bytes_of(&world)).unwrap().world([0; 0], &BuiltIn),
        Err(SaveError::Setup(SetupError::BrainMissing(_)))
    ));
    goes_on_alike(world, 100, &Restless);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_battle_goes_on_alike(text in any_battle(), tick in 0..60_u64) {
        goes_on_alike(after(&text, tick), 40, &BuiltIn);
    }
}

#[test]
fn a_bad_file_is_refused_with_its_cause() {
    let good = bytes_of(&after(built_in("skirmish"), 50));
    let error = |bytes: &[u8]| Save::open(bytes).unwrap_err();
    assert_eq!(error(b"\x89PNG and so on"), SaveError::Foreign);
    assert!(
        Scenario::from_bytes("a.save", &good[1..])
            .unwrap_err()
            .message()
            .contains("not a scenario, a save or a recording")
    );
    assert!((4..good.len()).all(|length| error(&good[..length]) == SaveError::Cut));
    for at in 12..good.len() {
        let mut damaged = good.clone();
        damaged[at] ^= 1 << (at % 8);
        assert_eq!(error(&damaged), SaveError::Damaged);
    }
    let mut newer = good.clone();
    newer[4] = 2;
    assert_eq!(error(&newer), SaveError::Newer(2));

    let mut vast = good.clone();
    vast[32..36].fill(0xFF);
    reseal(&mut vast);
    assert_eq!(error(&vast), SaveError::Setup(SetupError::Capacity("units")));
}

#[test]
fn a_forged_save_is_refused_with_the_world_unchanged_or_else_runs() {
    let source = after(EVERY_MECHANIC, 130);
    let good = bytes_of(&source);
    let mut world = source.clone();
    let mut dice = Dice::new(1);
    let mut refused = 0;
    for _ in 0..4000 {
        let mut forged = good.clone();
        let span = [2000, good.len() - 28][dice.below(2) as usize];
        let at = 20 + dice.below(span as u32) as usize;
        forged[at] = [0, 0xFF, 0x80, forged[at] ^ 1][dice.below(4) as usize];
        reseal(&mut forged);
        world.restore(&Save::open(&good).unwrap(), &BuiltIn).unwrap();
        match Save::open(&forged).and_then(|save| world.restore(&save, &BuiltIn)) {
            Ok(()) => run(&mut world, 9),
            Err(_) => {
                refused += 1;
                assert_eq!(world.difference(&source), None);
            }
        }
    }
    assert!(refused > 500, "{refused}");
}

#[test]
fn a_rollback_runs_the_same_ticks_again() {
    let mut world = after(EVERY_MECHANIC, 45);
    let mut copy = after(EVERY_MECHANIC, 200);
    copy.copy_from(&world).unwrap();
    run(&mut world, 100);
    let first = world.hash();
    world.copy_from(&copy).unwrap();
    run(&mut world, 100);
    assert_eq!((world.tick(), world.hash()), (145, first));
    assert!(field("").copy_from(&world).is_err());
}

#[test]
fn the_sync_test_passes_the_built_in_game_and_catches_a_cheat() {
    let mut spare = world(EVERY_MECHANIC);
    let mut world = world(EVERY_MECHANIC);
    (0..300).for_each(|_| world.step_twice(&mut spare, &BuiltIn).unwrap());

    let game = cheat(21);
    let mut world = scenario(LONE_CHEAT).world(&game).unwrap();
    let mut spare = world.clone();
    let caught = (0..100).find_map(|_| world.step_twice(&mut spare, &game).err()).unwrap();
    assert_eq!((caught.tick, caught.entity, caught.index), (11, "unit", Some(0)));
}

#[test]
fn a_difference_names_the_field_and_both_values() {
    let text = "armies = [{ faction = 'blue', count = 3, at = [100, 100] }]";
    let differs = |other: &str| field(text).difference(&field(other)).unwrap().to_string();
    assert_eq!(differs(&text.replace("100]", "100.5]")), "tick 0, unit 0: y is 100 against 100.5");
    assert_eq!(
        differs(&format!("kinds.hare.attack = 3\n{text}")),
        "tick 0, kind 0: attack is 2 against 3"
    );
    assert_eq!(differs(&format!("seed = 5\n{text}")), "tick 0, settings: seed is 1 against 5");
}

#[test]
fn the_fingerprint_follows_the_set_up_and_not_its_spelling() {
    let print =
        |from: &str, to: &str| scenario(&EVERY_MECHANIC.replace(from, to)).setup().fingerprint();
    assert_eq!(print("blue", "green"), print("", ""));
    for (from, to) in [
        ("hp = 150", "hp = 151"),
        ("shots = 24", "shots = 25"),
        ("time = 9", "time = 8"),
        ("initial = 280", "initial = 9"),
    ] {
        assert_ne!(print(from, to), print("", ""), "{to}");
    }
}

#[test]
fn a_save_carries_its_names_and_a_bare_one_gets_some() {
    let scenario = scenario(EVERY_MECHANIC);
    let world = after(EVERY_MECHANIC, 9);
    let named = Scenario::from_bytes("a.save", &scenario.save(&world)).unwrap();
    assert_eq!(
        (named.name(), named.faction_name(RED), named.kind("giant")),
        ("Every mechanic", "red", scenario.kind("giant"))
    );
    assert!(named.save(&named.world(&BuiltIn).unwrap()) == scenario.save(&world));

    let bare = Scenario::from_bytes("b.save", &bytes_of(&world)).unwrap();
    assert_eq!(
        (bare.faction_name(RED), bare.world(&BuiltIn).unwrap().hash()),
        ("faction 1", world.hash())
    );
}

#[test]
fn the_kept_save_opens_and_goes_on_as_its_scenario_does() {
    let mut kept = Scenario::from_bytes("kept", include_bytes!("../../formats/save-1.save"))
        .unwrap()
        .world(&BuiltIn)
        .unwrap();
    run(&mut kept, 170);
    assert_eq!(kept.difference(&after(include_str!("../../formats/scenario-1.toml"), 300)), None);
}
