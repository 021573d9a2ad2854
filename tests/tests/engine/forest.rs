use leveret_core::*;
use leveret_host::HeapWorld;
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
