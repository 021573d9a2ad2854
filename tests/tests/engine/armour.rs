//! The formula for a hit, against other games' numbers and against a plain oracle.
//!
//! The stats of Age of Empires II are from SiegeEngineers/aoe2techtree, and its formula is the one that
//! SFTtech/openage documents. The stats and the results of SMAClite are from uoe-agents/smaclite.

use leveret_core::*;
use leveret_host::{HeapWorld, Overrides, Scenario};
use proptest::prelude::*;

use crate::support::*;

const PIKEMAN: &str =
    "hp = 55, attack = 4, defence = 0, tags = ['spear'], bonus = { mounted = 22 }";
const KNIGHT: &str =
    "hp = 100, attack = 10, armour = { melee = 2, pierce = 2 }, tags = ['mounted']";
const CROSSBOWMAN: &str = "hp = 35, attack = 5, defence = 0, damage_type = 'pierce', shot = {}, \
    attack_period = 2, tags = ['archer'], bonus = { spear = 3 }";
// Their lengths are twenty times SMAClite's.
const MARINE: &str =
    "hp = 45, defence = 0, attack = 6, attack_period = 0.61, reach = 100, speed = 63, radius = 7.5";
const ZEALOT: &str = "hp = 100, shield = { hp = 50, delay = 10, regeneration = 2 }, defence = 1, \
    attack = 8, hits = 2, attack_period = 0.86, reach = 2, speed = 63, radius = 10";
const ZERGLING: &str = "hp = 35, defence = 0, attack = 5, attack_period = 0.497, reach = 2, speed = 82.6, radius = 7.5";

fn kinds_of(world: &HeapWorld) -> [Kind; 2] {
    [0, 1].map(|index| world.units().kind(KindId::new(index)).unwrap())
}

/// The attacks that kill in a fought duel, which must be what the kinds themselves say.
fn attacks_to_kill(attacker: &str, victim: &str) -> u32 {
    let mut world = duel(attacker, victim);
    let [attacker, victim] = kinds_of(&world);
    let hits = hits_in(&mut world, &BuiltIn, 3000);
    assert_eq!(world.units().dead(RED), 1);
    assert_eq!(attacker.hits_to_kill(&victim, world.settings()), Some(hits.len() as u32));
    hits.chunk_by(|first, second| first.tick == second.tick).count() as u32
}

fn first_hit(attacker: &str, victim: &str) -> f64 {
    let mut world = duel(attacker, &format!("hp = 5000, {victim}"));
    let [attacker, victim] = kinds_of(&world);
    let hit = hits_in(&mut world, &BuiltIn, 60)[0].amount;
    assert_eq!(points(attacker.exact_damage_to(&victim, world.settings())), hit);
    hit
}

#[test]
fn age_of_empires_units_take_that_games_hits() {
    assert_eq!(attacks_to_kill(PIKEMAN, KNIGHT), 5);
    assert_eq!(attacks_to_kill(KNIGHT, PIKEMAN), 6);
    assert_eq!(attacks_to_kill(CROSSBOWMAN, PIKEMAN), 7);
    assert_eq!(attacks_to_kill(CROSSBOWMAN, KNIGHT), 34);
}

#[test]
fn smaclite_units_take_that_games_attacks() {
    assert_eq!(attacks_to_kill(MARINE, ZEALOT), 29);
    assert_eq!(attacks_to_kill(ZEALOT, ZERGLING), 3);
    assert_eq!(attacks_to_kill(ZERGLING, ZEALOT), 35);
}

#[test]
fn smaclites_whole_battles_have_its_winners_from_either_seat() {
    let zergling = format!("{ZERGLING}, regeneration = 0.38");
    for (winner, winners, loser, losers) in
        [(ZEALOT, 4, zergling.as_str(), 12), (MARINE, 30, MARINE, 27)]
    {
        let seeds = up_to(200);
        let wins = (0..seeds).filter(|seed| {
            let mut armies = [("blue", "a", winners), ("red", "b", losers)];
            armies.rotate_left(*seed as usize % 2);
            let places = ["at = [180, 270], angle = 90", "at = [460, 370], angle = -90"];
            let armies = armies.iter().zip(places).map(|((faction, kind, count), place)| {
                format!("{{ faction = '{faction}', kind = '{kind}', count = {count}, {place}, order = 'charge' }},")
            });
            let text = format!(
                "seed = {seed}\nfactions = {{ blue = {{}}, red = {{}} }}\nkinds.a = {{ {winner} }}\nkinds.b = {{ {loser} }}\narmies = [{}]",
                armies.collect::<String>()
            );
            winner_within(&mut corrected([640, 640], &text), 5000) == Some(BLUE)
        });
        let wins = wins.count() as u64;
        println!("{winners} beat {losers} in {wins} of {seeds}");
        assert!(5 * wins >= 4 * seeds, "{winners} beat {losers} in only {wins} of {seeds}");
    }
}

#[test]
fn the_keys_state_other_games_formulas() {
    // Warcraft 3 has a table of attack type by armour type, and 5 armour leaves 1 / 1.3.
    let pierce =
        "attack = 13, damage_type = 'pierce', multiplier = { light = 2, fortified = 0.35 }";
    assert_eq!(first_hit(pierce, "defence = 0, tags = ['light']"), 26.0);
    assert_eq!(first_hit(pierce, "defence = 0, tags = ['fortified']"), 4.55);
    assert_eq!(
        first_hit(pierce, "defence = 0, tags = ['light'], resistance = { pierce = 0.230769 }"),
        20.0
    );
    // In 0 A.D., a resistance of 3 leaves 0.9 cubed.
    let spear = "attack = 5, damage_type = 'hack', multiplier = { cavalry = 3 }";
    assert_eq!(
        first_hit(spear, "defence = 0, tags = ['cavalry'], resistance = { hack = 0.271 }"),
        10.935
    );
    // Brood War takes the armour off first.
    let explosive = "attack = 10, multiplier = { small = 0.5, medium = 0.75 }";
    assert_eq!(first_hit(explosive, "defence = 3, tags = ['medium']"), 5.25);
}

#[test]
fn a_kinds_own_name_is_a_tag_and_armour_meets_a_bonus() {
    assert_eq!(first_hit("attack = 4, bonus = { b = 10 }", "defence = 1"), 13.0);
    assert_eq!(first_hit("attack = 4, bonus = { B = 10 }", "defence = 9, armor = { b = 3 }"), 7.0);
    assert_eq!(first_hit("attack = 0, bonus = { b = 6 }", ""), 6.0);
    assert_eq!(first_hit("attack = 4", "armour = { melee = -3 }"), 7.0);
}

#[test]
fn fractions_add_up_exactly_and_hp_is_rounded_up() {
    let mut world = placed(
        "min_damage = 0\nkinds.a.attack = 1.15\nkinds.b = { hp = 2.7, defence = 0.25 }",
        &[("blue", "a", 500, 500, "hold"), ("red", "b", 521, 500, "wait")],
    );
    run(&mut world, 1);
    assert_eq!((unit(&world, 1).hp, points(unit(&world, 1).health)), (2, 1.8));
    assert_eq!(amounts(&hits_in(&mut world, &BuiltIn, 30)), [0.9, 0.9]);
    assert_eq!(world.units().dead(RED), 1);
}

#[test]
fn the_least_damage_can_be_set() {
    for (least, expected) in [("0.5", vec![0.5]), ("3", vec![3.0]), ("0", vec![])] {
        let lines = format!("min_damage = {least}\nkinds.b.defence = 50");
        let mut world =
            placed(&lines, &[("blue", "hare", 500, 500, "hold"), ("red", "b", 521, 500, "wait")]);
        assert_eq!(amounts(&hits_in(&mut world, &BuiltIn, 3)), expected);
    }
}

#[test]
fn each_new_key_needs_version_2_and_says_so() {
    let keys = [
        "tags = ['a']",
        "damage_type = 'a'",
        "bonus.a = 1",
        "multiplier.a = 1",
        "armour.a = 1",
        "resistance.a = 1",
        "hits = 2",
        "windup = 0.1",
        "min_reach = 1",
        "flying = true",
        "targets = ['air']",
        "prefers = ['a']",
        "regeneration = 1",
        "shield.hp = 1",
        "block = {}",
        "shot.path = 'arc'",
        "shot.falloff = 1",
        "sidearm = {}",
        "auras = []",
        "extends = 'hare'",
        "game.cost = 1",
        "hp = 2.5",
    ];
    let others = [
        "min_damage = 1",
        "game.gold = 1",
        "limits.modifiers = true",
        "orders = [{ time = 1, faction = 'blue', order = 'modify', attack = 1 }]",
    ];
    for line in keys.map(|key| format!("kinds.a.{key}")).into_iter().chain(others.map(String::from))
    {
        let text = format!("map = {{ width = 90, height = 90 }}\nfactions.blue = {{}}\n{line}");
        let error = Scenario::parse("test.toml", &text).unwrap_err().to_string();
        assert!(error.contains("rules_version = 2"), "{line}: {error}");
        scenario(&format!("rules_version = 2\n{text}")).world(&BuiltIn).unwrap();
    }
}

#[test]
fn a_set_up_needs_the_rules_and_the_room_for_its_traits() {
    let build = |kind: Kind, capacity: Capacity, version: u32| {
        let kinds = [kind];
        let setup = Setup::new(capacity, Settings::new(90, 90).with_rules_version(version))
            .with_kinds(&kinds);
        World::new(vec![0; capacity.words()], &setup, &BuiltIn).err()
    };
    let room = Capacity::new(1).with_combat(true);
    let flyer = Kind::HARE.with_flying(true);
    let herald = Kind::HARE.with_auras(&[Aura::on_friends(length(9), Modifier::NONE)]);
    assert_eq!(build(flyer, room, 2), None);
    assert!(matches!(build(flyer, room, 1), Some(SetupError::NeedsLaterRules(HARE, _))));
    assert_eq!(build(flyer, Capacity::new(1), 2), Some(SetupError::NeedsCombat(HARE)));
    assert_eq!(build(herald, room, 2), Some(SetupError::NeedsCombat(HARE)));

    let overfull = (0..=limits::TAG_VALUES as u8)
        .fold(Kind::HARE, |kind, tag| kind.with_bonus(TagId::new(tag), Amount::ONE));
    for (kind, name) in [
        (overfull, "list of bonuses"),
        (Kind::HARE.with_tags(&[TagId::new(64)]), "list of tags"),
        (Kind::HARE.with_exact_attack(-Amount::ONE), "attack"),
        (Kind::HARE.with_exact_hp(Amount::whole(70_000)), "hp"),
        (Kind::HARE.with_hits(0), "hits"),
        (Kind::HARE.with_windup_ticks(7), "wind-up"),
        (Kind::HARE.with_sidearm(&Kind::HARE.with_attack_period_ticks(0)), "sidearm"),
    ] {
        assert_eq!(build(kind, room, 2), Some(SetupError::Kind(HARE, name)));
    }
}

#[test]
fn mistakes_are_named_with_their_cause() {
    let names =
        |count: usize| (0..count).map(|index| format!("t{index} = 1, ")).collect::<String>();
    let many_tags = format!(
        "kinds.a.tags = {:?}",
        (0..63).map(|index| format!("t{index}")).collect::<Vec<_>>()
    );
    for (lines, words) in [
        ("kinds.a.bonus = 5", "`bonus` must be a table"),
        ("kinds.a.resistance.fire = 30", "`fire` must be from 0 to 1"),
        ("kinds.a.windup = 1", "longer than `attack_period`"),
        ("kinds.a.min_reach = 60", "more than `reach`, which is 4"),
        ("kinds.a.targets = ['sky']", "cannot have `sky`"),
        ("kinds.a.shield.delay = 1", "`shield` needs `hp`"),
        ("kinds.a.sidearm.hp = 1", "unknown key `hp` in `sidearm`"),
        ("kinds.a.auras = [{ range = 9 }]", "this aura changes no stat"),
        ("kinds.a.bonus = { x = 1, X = 2 }", "is given twice"),
        (&format!("kinds.a.bonus = {{ {} }}", names(13)), "limit of 12 entries"),
        (&many_tags, "at most 64 tags"),
    ] {
        assert!(fault_in(lines).contains(words), "{}", fault_in(lines));
    }
}

#[test]
fn a_tag_that_nothing_has_is_pointed_out() {
    let text = "rules_version = 2\nmap = { width = 9, height = 9 }\nkinds.a.tags = ['cavalry']\nkinds.b.bonus = { calvary = 2, a = 1 }";
    assert_eq!(
        scenario(text).likely_mistakes(&BuiltIn),
        ["`b.bonus` names `calvary`, but no kind has that tag; did you mean `cavalry`?"]
    );
    assert!(scenario(EVERY_COMBAT_TRAIT).likely_mistakes(&BuiltIn).is_empty());
}

#[test]
fn a_spreadsheet_and_overrides_set_what_a_scenario_does() {
    let head = "rules_version = 2\nmap = { width = 9, height = 9 }\n";
    let typed = scenario(&format!(
        "{head}kinds.a = {{ hp = 7.5, tags = ['foot', 'heavy horse'], bonus.foot = 2.5, armour.'heavy horse' = 1,
            resistance.melee = 0.3, targets = ['air'], block.types = ['melee'], sidearm = {{ attack = 4, shot.speed = 90, bonus.foot = 1 }},
            auras = [{{ range = 50, affects = 'enemies', speed = -7.5 }}], game.cost = 60 }}
        kinds.b.extends = 'a'"
    ));
    let cells = [
        ("HP", "hp", "7,5"),
        ("Tags", "tags", "foot, heavy horse"),
        ("Bonus foot", "bonus.foot", "2,5"),
        ("Armor.heavy horse", "armour.heavy horse", "1"),
        ("Resistance melee", "resistance.melee", "30%"),
        ("Targets", "targets", "Air"),
        ("Block types", "block.types", "melee"),
        ("Sidearm attack", "sidearm.attack", "4"),
        ("sidearm.shot.speed", "sidearm.shot.speed", "90"),
        ("Sidearm bonus foot", "sidearm.bonus.foot", "1"),
        ("auras.0.range", "auras.0.range", "50"),
        ("auras.0.affects", "auras.0.affects", "enemies"),
        ("auras.0.speed", "auras.0.speed", "-7,5"),
        ("Game cost", "game.cost", "60"),
    ];
    let sheet = format!(
        "Kind;Extends;{}\na;;{}\nb;a\n",
        cells.map(|cell| cell.0).join(";"),
        cells.map(|cell| cell.2).join(";")
    );
    let sheet = Overrides::new().with_kinds("stats.csv", sheet.as_bytes()).unwrap();
    let from_sheet = scenario(&format!("{head}kinds = {{ a = {{}}, b = {{}} }}"))
        .with_overrides(&sheet)
        .unwrap();
    assert_eq!(from_sheet.setup(), typed.setup());

    let set =
        cells.iter().fold(Overrides::new().with("kinds.b.extends", "a"), |set, &(_, key, cell)| {
            let value = if key == "tags" {
                cell.into()
            } else {
                cell.replace(',', ".").replace("30%", "0.3")
            };
            set.with(&format!("kinds.a.{key}"), &value)
        });
    let from_set =
        scenario(&format!("{head}kinds = {{ a = {{}}, b = {{}} }}")).with_overrides(&set).unwrap();
    assert_eq!(from_set.setup(), typed.setup());
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_fought_hit_takes_what_the_formula_says(
        attack in prop_oneof![Just(0), 0..3000],
        defence in 0..1500,
        armours in prop::array::uniform3(prop::option::of(-300..1500)),
        bonuses in prop::array::uniform2(prop_oneof![Just(0), 0..2000]),
        multipliers in prop::array::uniform2(0..300),
        resistance in prop_oneof![Just(100), 0..100],
        has_tags in prop::array::uniform2(any::<bool>()),
        least in prop_oneof![Just(0), Just(100), 0..300],
    ) {
        // Each number is in hundredths.
        let number = |hundredths: i32| f64::from(hundredths) / 100.0;
        let armour = |index: usize| armours[index].map(number);
        let applying = || (0..2).filter(|&tag| has_tags[tag]);
        let mut expected = (number(attack) - armour(2).unwrap_or(number(defence))).max(0.0);
        expected += applying().map(|tag| (number(bonuses[tag]) - armour(tag).unwrap_or(0.0)).max(0.0)).sum::<f64>();
        expected *= applying().map(|tag| number(multipliers[tag])).product::<f64>() * (1.0 - number(resistance));
        let is_harmless = resistance == 100 || attack == 0 && applying().all(|tag| bonuses[tag] == 0);
        let expected = if is_harmless { 0.0 } else { expected.max(number(least)) };

        let table = |values: [Option<f64>; 3]| -> String {
            values.iter().enumerate().filter_map(|(tag, value)| Some(format!("t{tag} = {}, ", (*value)?))).collect()
        };
        let pair = |values: [i32; 2]| table([Some(number(values[0])), Some(number(values[1])), None]);
        let lines = format!(
            "min_damage = {}
            kinds.a = {{ attack = {}, damage_type = 't2', bonus = {{ {} }}, multiplier = {{ {} }} }}
            kinds.b = {{ hp = 5000, defence = {}, tags = {:?}, armour = {{ {} }}, resistance.t2 = {} }}",
            number(least), number(attack), pair(bonuses), pair(multipliers), number(defence),
            applying().map(|tag| format!("t{tag}")).collect::<Vec<_>>(), table([0, 1, 2].map(armour)), number(resistance)
        );
        let mut world = placed(&lines, &[("blue", "a", 500, 500, "hold"), ("red", "b", 521, 500, "wait")]);
        let taken: f64 = amounts(&hits_in(&mut world, &BuiltIn, 1)).iter().sum();
        prop_assert!((taken - expected).abs() < 2e-4, "{taken} is not {expected}");
    }
}
