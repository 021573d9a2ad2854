use leveret_core::*;
use leveret_host::{HeapWorld, Scenario};
use proptest::prelude::*;

use crate::support::*;

fn forest(keys: &str) -> HeapWorld {
    field(&format!("factions.blue = {{}}\nforest = {{ {keys} }}"))
}

/// Carries out these actions in one tick, and gives the refusals.
fn apply(world: &mut HeapWorld, actions: impl IntoIterator<Item = Action>) -> Vec<Refusal> {
    actions.into_iter().for_each(|action| world.submit(action).unwrap());
    world.step(&BuiltIn);
    refusals(world)
}

fn counts(world: &HeapWorld) -> [u32; 3] {
    [world.forest().standing(), world.forest().awaiting_supervisor(), world.forest().stumps()]
}

fn spot(index: i32) -> Point {
    Point::whole(100 + 100 * index, 100)
}

fn plant(index: i32) -> Action {
    Action::Plant(Sapling::at(spot(index)))
}

#[test]
fn trees_grow_at_the_exact_long_run_rate_up_to_the_cap() {
    for (keys, trees) in [
        ("", 600),
        ("grow_period = 0.007, grow_count = 2", 8570),
        ("grow_period = 1.1", 27),
        ("delay = 10", 400),
        ("max_trees = 50", 50),
    ] {
        let mut world = forest(keys);
        run(&mut world, 900);
        assert_eq!(counts(&world), [trees, 0, 0], "{keys}");
    }
    assert_eq!(counts(&field("")), [0; 3]);
}

#[test]
fn trees_vary_within_their_species_and_keep_to_their_area() {
    let trees: Vec<_> =
        forest("initial = 4000, area = [100, 200, 900, 300]").forest().iter().collect();
    assert!(
        trees.iter().all(|tree| Rect::whole(100, 200, 900, 300).contains(tree.position)
            && tree.age_ticks.is_none())
    );
    assert!(
        (0..10)
            .all(|look| trees.iter().filter(|tree| tree.look == look).count().abs_diff(400) < 90)
    );
    for (species, least, most) in [(0, 80, 120), (1, 64, 96)] {
        let hundredths = || {
            trees
                .iter()
                .filter(|tree| tree.species == species)
                .map(|tree| (tree.scale * 100).round().to_num::<i32>())
        };
        assert_eq!((hundredths().min(), hundredths().max()), (Some(least), Some(most)));
    }
    assert!(
        forest("initial = 9, species = [{ scale = 3, hp = 7 }]")
            .forest()
            .iter()
            .all(|tree| tree.hp == 7 && tree.scale > 2)
    );
}

#[test]
fn a_planted_tree_is_that_very_tree_or_a_refusal_and_it_grows_up() {
    let mut world = forest("max_trees = 1, grow_count = 0");
    let place = Point::new(Fixed::lit("12.5"), length(2000));
    let sapling = Sapling::at(place)
        .with_species(1)
        .with_look(9)
        .with_facing(Angle::QUARTER_TURN)
        .with_size_percent(110);
    assert_eq!(world.submit(Action::Plant(sapling.with_look(10))), Err(Refusal::OutOfRange));
    assert_eq!(
        world.submit(Command::new(plant(0)).with_issuer(Issuer::Player(BLUE))),
        Err(Refusal::Forbidden)
    );
    assert_eq!(
        apply(&mut world, [sapling.with_species(2), sapling, sapling].map(Action::Plant)),
        [Refusal::OutOfRange, Refusal::NoRoom]
    );

    let tree = world.forest().iter().next().unwrap();
    assert_eq!(
        (tree.position, tree.species, tree.look, tree.facing, (tree.scale * 100).round()),
        (place, 1, 9, Angle::QUARTER_TURN, length(88))
    );
    for age in 1..10_000 {
        assert_eq!(world.forest().get(tree.id).unwrap().age_ticks, (age < 512).then_some(age));
        world.step(&BuiltIn);
    }
}

#[test]
fn a_felled_tree_holds_its_place_until_the_supervisor_comes() {
    let mut world =
        forest("max_trees = 3, max_stumps = 2, grow_count = 0, check_period = 1, check_count = 1");
    apply(&mut world, [plant(0), plant(1), plant(2)]);
    assert_eq!(
        apply(&mut world, [Action::Fell(spot(1)), Action::Fell(spot(1)), plant(3)]),
        [Refusal::NoSuchTree, Refusal::NoRoom]
    );
    run(&mut world, 57);
    assert_eq!(counts(&world), [2, 1, 0]);
    world.step(&BuiltIn);
    assert_eq!((counts(&world), apply(&mut world, [plant(3)])), ([2, 0, 1], vec![]));
}

#[test]
fn a_full_ring_drops_its_oldest_stump() {
    for (max_stumps, kept) in [(0, &[][..]), (1, &[4]), (3, &[2, 3, 4])] {
        let mut world = forest(&format!(
            "max_trees = 1, max_stumps = {max_stumps}, grow_count = 0, check_period = 0.01"
        ));
        for index in 0..5 {
            assert_eq!(apply(&mut world, [plant(index), Action::Fell(spot(index))]), []);
        }
        assert!(
            world.forest().iter().map(|stump| stump.position).eq(kept.iter().copied().map(spot))
        );
    }
}

#[test]
fn a_revived_stump_rejoins_the_living_if_there_is_room_and_is_removed_if_not() {
    for (max_trees, survives) in [(3, true), (2, false)] {
        let mut world = forest(&format!(
            "max_trees = {max_trees}, max_stumps = 1, grow_count = 0, check_period = 0.01"
        ));
        apply(&mut world, [plant(0), Action::Fell(spot(0))]);
        assert_eq!(counts(&world), [0, 0, 1]);
        assert_eq!(
            apply(
                &mut world,
                [Action::Revive(spot(0)), Action::Revive(spot(0)), plant(1), plant(2)]
            ),
            [Refusal::NoSuchTree]
        );
        assert_eq!(counts(&world), [3, 0, 0]);

        apply(&mut world, [Action::Fell(spot(1))]);
        assert_eq!(counts(&world), [1 + u32::from(survives), 0, 1]);
        assert_eq!(
            world.forest().nearest(spot(0), length(1)).map(|tree| tree.hp),
            survives.then_some(20)
        );
    }
}

#[test]
fn growth_can_be_paused_and_its_period_changed_and_read_back() {
    let mut world = forest("grow_period = 1000");
    run(&mut world, 3000);
    apply(&mut world, [Action::SetGrowPeriod(Period::ratio(1, 4))]);
    assert_eq!((world.forest().grow_period(), world.forest().standing()), (Period::ratio(1, 4), 4));
    apply(&mut world, [Action::PauseGrowth(true)]);
    run(&mut world, 50);
    assert_eq!((world.forest().is_paused(), world.forest().standing()), (true, 4));
    apply(&mut world, [Action::PauseGrowth(false)]);
    assert_eq!(world.forest().standing(), 8);
    assert_eq!(world.submit(Action::SetGrowPeriod(Period::ratio(0, 1))), Err(Refusal::OutOfRange));
}

#[test]
fn woodcutters_on_guard_clear_what_they_can_see_and_go_home() {
    for (order, left) in [("guard", 1), ("hold", 41)] {
        let mut world = field(&format!(
            "forest = {{ initial = 40, grow_count = 0, area = [300, 300, 700, 700] }}
             kinds.hare = {{ brain = 'woodcutter', attack = 5 }}
             armies = [{{ faction = 'blue', count = 4, at = [250, 480], order = '{order}' }}]"
        ));
        apply(&mut world, [Action::Plant(Sapling::at(Point::whole(1900, 1900)))]);
        run(&mut world, 2500);
        assert_eq!(counts(&world), [left, 0, 41 - left]);
        assert!(world.units().iter().all(|unit| unit.position.distance(unit.place) < 1));
    }
}

#[test]
fn standing_trees_slow_walkers_and_stumps_do_not() {
    let step_at_the_tree = |felled: bool| {
        let mut world = field(
            "forest = { grow_count = 0, radius = 100, walking_speed = 0.4 }\narmies = [{ faction = 'blue', count = 1, at = [0, 100] }]",
        );
        apply(&mut world, [plant(3), Action::Steer(id(0).into(), Some(Angle::ZERO))]);
        apply(&mut world, felled.then_some(Action::Fell(spot(3))));
        run(&mut world, 85);
        (unit(&world, 0).position.x - unit(&world, 0).previous_position.x).round()
    };
    assert_eq!([step_at_the_tree(false), step_at_the_tree(true)], [2, 5]);
}

#[test]
fn a_tree_takes_at_most_24_bytes_its_share_of_the_stumps_included() {
    assert!(forest("").capacity().bytes() - field("").capacity().bytes() <= 24 * 30_000);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn tree_queries_equal_brute_force(seed: u64, trees in 1..600, [width, height] in [0..2000, 0..2000]) {
        let mut world = forest(&format!("max_trees = {}, max_stumps = 9, initial = {trees}, area = [0, 0, {width}, {height}]", trees + 20));
        let mut dice = Dice::new(seed);
        for _ in 0..30 {
            let mut anywhere = || Point::whole(dice.below(2001) as i32, dice.below(2001) as i32);
            let area = Rect::new(anywhere(), anywhere());
            let from = anywhere();
            let reach = anywhere().x - length(100);
            let doomed = world.forest().nearest(anywhere(), Fixed::MAX).map(|tree| Action::Fell(tree.position));
            apply(&mut world, doomed.into_iter().chain([Action::Plant(Sapling::at(anywhere()))]));

            let forest = world.forest();
            let found: Vec<_> = forest.in_rect(area).collect();
            let expected: Vec<_> = forest.iter().filter(|tree| area.contains(tree.position)).collect();
            prop_assert!(found.len() == expected.len() && expected.iter().all(|tree| found.contains(tree)));
            let nearest = forest.iter().filter(Tree::is_standing).map(|tree| squared(from, tree.position)).min();
            let nearest = nearest.filter(|&nearest| reach >= 0 && nearest <= i128::from(reach.to_bits()).pow(2));
            prop_assert_eq!(forest.nearest(from, reach).map(|tree| squared(from, tree.position)), nearest);
        }
    }
}

#[test]
fn a_unit_that_only_carries_on_forgets_a_felled_tree() {
    struct Once;
    impl Brain for Once {
        fn think(&self, senses: &Senses<'_>, _: &mut [u32]) -> Intent {
            senses.pick_tree().map_or(Intent::Cast(0, senses.me().id), Intent::Chop)
        }
    }
    let text = "map = { width = 900, height = 900 }\nforest = { grow_count = 0, max_stumps = 0 }\nkinds.hare.brain = 'once'
        armies = [{ faction = 'blue', count = 1, at = [100, 100] }]
        orders = [{ tick = 0, plant = [500, 100] }, { tick = 9, fell = [500, 100] }]";
    let mut world = scenario(text).world(&Only(Once)).unwrap();
    let moved = [9, 5].map(|ticks| {
        (0..ticks).for_each(|_| world.step(&Only(Once)));
        moving(&world)
    });
    assert_eq!(moved, [1, 0]);
}

const WOODS: &str = "rules_version = 2
    map = { width = 2000, height = 1000 }
    factions.blue = {}
    walls = [{ area = [1500, 0, 2000, 500] }]
    woods = [{ area = [100, 100, 400, 400], trees = 40 }, { area = [1500, 100, 1900, 900], trees = 70 }]";

fn trees_within(world: &HeapWorld, area: Rect) -> Vec<Point> {
    world.forest().in_rect(area).map(|tree| tree.position).collect()
}

#[test]
fn woods_stand_in_their_areas_and_out_of_walls_and_do_not_grow() {
    let mut world = Scenario::parse("woods", WOODS).unwrap().world(&BuiltIn).unwrap();
    (0..100).for_each(|_| world.step(&BuiltIn));
    let first = trees_within(&world, Rect::whole(100, 100, 400, 400)).len();
    let second = trees_within(&world, Rect::whole(1500, 500, 1900, 900)).len();
    assert_eq!(first, 40);
    assert!((60..=70).contains(&second), "{second}");
    assert_eq!(world.forest().standing() as usize, first + second);
}

#[test]
fn a_change_to_one_wood_moves_no_trees_of_another() {
    let second_wood = |text: &str| {
        let world = Scenario::parse("woods", text).unwrap().world(&BuiltIn).unwrap();
        let mut places: Vec<_> = trees_within(&world, Rect::whole(1000, 0, 2000, 1000))
            .into_iter()
            .map(|place| (place.x, place.y))
            .collect();
        places.sort();
        places
    };
    assert_eq!(second_wood(WOODS), second_wood(&WOODS.replace("trees = 40", "trees = 9")));
}

#[test]
fn woods_are_in_exports_saves_and_fingerprints() {
    let scenario = Scenario::parse("woods", WOODS).unwrap();
    let world = scenario.world(&BuiltIn).unwrap();
    let mut bytes = Vec::new();
    Export::write(&scenario.setup(), |more| bytes.extend(more));
    let exported =
        Export::open(&bytes).unwrap().world(vec![0; Export::block_words(&bytes)], &BuiltIn);
    assert_eq!(exported.unwrap().hash(), world.hash());
    assert_eq!(reloaded(&world, *world.capacity()).hash(), world.hash());
    let moved = Scenario::parse("woods", &WOODS.replace("[100, 100", "[101, 100")).unwrap();
    assert_ne!(moved.setup().fingerprint(), scenario.setup().fingerprint());
}

#[test]
fn woods_need_version_2_and_room() {
    let message = |text: &str| Scenario::parse("woods", text).unwrap_err().to_string();
    assert!(message(&WOODS.replace("rules_version = 2", "")).contains("`woods` needs version 2"));
    assert!(
        message(&format!("{WOODS}\nforest.max_trees = 109")).contains("needs `max_trees` of 110")
    );

    let refusal = |version: u32, wood: Wood| {
        let settings = Settings::new(100, 100).with_rules_version(version);
        let woods = [wood];
        let setup = Setup::new(Capacity::new(1).with_trees(5), settings).with_woods(&woods);
        World::new(vec![0; setup.capacity().words()], &setup, &BuiltIn).err()
    };
    let area = Rect::whole(0, 0, 50, 50);
    assert_eq!(refusal(2, Wood::new(area, 5)), None);
    assert_eq!(refusal(1, Wood::new(area, 5)), Some(SetupError::Wood(0, Refusal::NeedsLaterRules)));
    assert_eq!(refusal(2, Wood::new(area, 6)), Some(SetupError::Wood(0, Refusal::NoRoom)));
    let outside = Wood::new(Rect::whole(0, 0, 101, 50), 1);
    assert_eq!(refusal(2, outside), Some(SetupError::Wood(0, Refusal::OffMap)));
}
