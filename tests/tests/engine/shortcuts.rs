//! Searches that skip most of the world must find what a look at all of it does.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use leveret_core::*;
use leveret_host::HeapWorld;
use proptest::prelude::*;

use crate::support::*;

fn anywhere(dice: &mut Dice, side: u32) -> Point {
    Point::whole(dice.below(side) as i32, dice.below(side) as i32)
}

/// This brain checks its senses against every unit and tree, and counts the answers of each sort.
#[derive(Default)]
struct Doubter {
    screened: AtomicU32,
    clear: AtomicU32,
    healed: AtomicU32,
}

impl Doubter {
    /// How deep the line between two units goes into the standing tree that it is deepest in.
    fn deepest_tree(senses: &Senses<'_>, enemy: &Unit) -> f64 {
        let from = xy(senses.me().position);
        let to = xy(enemy.position);
        let length = apart(from, to);
        let depth = |tree: Tree| {
            let centre = xy(tree.position);
            let radius = tree.radius.to_num::<f64>();
            let along = ((centre[0] - from[0]) * (to[0] - from[0])
                + (centre[1] - from[1]) * (to[1] - from[1]))
                / length;
            let along = along.clamp(0.0, (length - enemy.radius.to_num::<f64>()).max(0.0));
            let nearest = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * along / length);
            // A shot ignores a tree that it starts under.
            (radius - apart(nearest, centre)).min(apart(from, centre) - radius)
        };
        senses.forest().iter().filter(Tree::is_standing).map(depth).fold(-1.0, f64::max)
    }
}

impl Brain for Doubter {
    fn think(&self, senses: &Senses<'_>, _: &mut [u32]) -> Intent {
        let me = senses.me();
        let units = senses.units();
        let enemies = || units.iter().filter(|unit| unit.faction != me.faction);
        let nearest =
            units.get(senses.nearest_enemy(FactionSet::ALL, Fixed::MAX).unwrap()).unwrap();
        let least = enemies().map(|unit| squared(unit.position, me.position)).min();
        assert_eq!(Some(squared(nearest.position, me.position)), least);

        let depth = Self::deepest_tree(senses, &nearest);
        if depth.abs() > 0.1 {
            assert_eq!(senses.is_screened(nearest.id), depth > 0.0);
            [&self.clear, &self.screened][usize::from(depth > 0.0)].fetch_add(1, Relaxed);
        }

        let is_in_range = |unit: &Unit| {
            squared(unit.position, me.position)
                <= i128::from((length(300) + me.radius + unit.radius).to_bits()).pow(2)
        };
        let friends = units.iter().filter(|unit| unit.faction == me.faction).filter(is_in_range);
        let weakest = friends.map(|unit| unit.hp).filter(|&hp| hp < 1000).min();
        let patient = match senses.pick_skill() {
            Some(Intent::Cast(0, patient)) => units.get(patient),
            _ => None,
        };
        assert_eq!(patient.map(|unit| unit.hp), weakest);
        self.healed.fetch_add(patient.is_some().into(), Relaxed);
        Intent::Attack(nearest.id)
    }
}

#[test]
fn a_brain_senses_what_a_look_at_everything_shows() {
    let game = Only(Doubter::default());
    for seed in 0..6 {
        let text = format!(
            "seed = {seed}
            map = {{ width = 2000, height = 2000 }}
            forest.initial = {}
            kinds.hare = {{ hp = 1000, brain = 'doubter', skills = [{{ effect = 'heal', range = 300 }}] }}
            armies = [{{ faction = 'blue', count = 300, scatter = [0, 0, 900, 2000] }},
                      {{ faction = 'red', count = 300, scatter = [1100, 0, 2000, 2000] }}]",
            20 << seed
        );
        let mut world = scenario(&text).world(&game).unwrap();
        world.use_kernels([Kernels::Widest, Kernels::Baseline, Kernels::Scalar][seed % 3]);
        let mut dice = Dice::new(seed as u64);
        for _ in 0..20 {
            let victim = id(dice.below(600).into());
            world.submit(Action::Damage(victim.into(), 1 + dice.below(40) as u16)).unwrap();
            world.step(&game);
        }
    }
    let Doubter { screened, clear, healed } = game.0;
    assert!([screened, clear, healed].into_iter().all(|count| count.into_inner() > 500));
}

#[test]
fn a_few_far_sighted_units_see_for_their_side_alone() {
    for towers in [1, 100, 200] {
        let world = field(&format!(
            "kinds.hare.sight = 30
            kinds.tower.sight = 700
            armies = [{{ faction = 'blue', count = 400, scatter = [0, 0, 2000, 2000] }},
                      {{ faction = 'blue', kind = 'tower', count = {towers}, scatter = [0, 0, 300, 300] }},
                      {{ faction = 'red', count = 400, scatter = [0, 0, 2000, 2000] }}]"
        ));
        let units = world.units();
        for faction in [BLUE, RED] {
            let sees = |viewer: Unit, unit: &Unit| {
                let range = units.kind(viewer.kind).unwrap().sight() + viewer.radius + unit.radius;
                viewer.faction == faction
                    && squared(viewer.position, unit.position) <= i128::from(range.to_bits()).pow(2)
            };
            let expected =
                units.iter().filter(|unit| units.iter().any(|viewer| sees(viewer, unit)));
            let mut seen: Vec<_> = units.seen_by(faction).map(|unit| unit.id).collect();
            seen.sort();
            assert_eq!(seen, expected.map(|unit| unit.id).collect::<Vec<_>>());
            assert!(seen.len() < units.len());
        }
    }
}

#[test]
fn a_world_with_no_room_for_commands_is_smaller_and_loses_no_generation() {
    let mut world = field(
        "limits.units = 100
        armies = [{ faction = 'blue', count = 100, at = [100, 100] }]",
    );
    let roomy = *world.capacity();
    let bare = roomy.with_commands(0);
    assert!(roomy.with_commands(1).bytes() - bare.bytes() >= 4 * 100);

    world.submit(Action::Remove(id(7).into())).unwrap();
    run(&mut world, 1);
    let without = reloaded(&world, bare);
    assert_eq!((*without.capacity(), without.hash()), (bare, world.hash()));
    assert_eq!(bytes_of(&reloaded(&without, roomy)), bytes_of(&world));

    world
        .submit(Action::Spawn(Army::in_block(BLUE, HARE, 1, Block::at(Point::whole(900, 900)))))
        .unwrap();
    run(&mut world, 1);
    assert_eq!(*reloaded(&world, bare).capacity(), bare.with_commands(1));
    assert_eq!(bytes_of(&reloaded(&reloaded(&world, bare), roomy)), bytes_of(&world));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn an_area_selects_units_where_earlier_commands_left_them(seed: u64) {
        let mut world = field(
            "limits = { units = 400, commands = 16, big_units = 20 }
            kinds.giant = { radius = 50 }
            armies = [{ faction = 'blue', count = 200, scatter = [0, 0, 2000, 2000], order = 'wait' },
                      { faction = 'blue', kind = 'giant', count = 10, scatter = [0, 0, 2000, 2000], order = 'wait' },
                      { faction = 'red', count = 100, scatter = [0, 0, 2000, 2000], order = 'wait' }]",
        );
        let mut dice = Dice::new(seed);
        for _ in 0..dice.below(6) {
            let unit = id(dice.below(310).into()).into();
            let block = Block::at(anywhere(&mut dice, 1800));
            world.submit(match dice.below(4) {
                0 => Action::Remove(unit),
                1 => Action::Teleport(unit, anywhere(&mut dice, 2000)),
                2 => Action::SetFaction(unit, BLUE),
                _ => Action::Spawn(Army::in_block(BLUE, HARE, 9, block).with_order(Order::Wait)),
            }).unwrap();
        }
        let area = Rect::new(anywhere(&mut dice, 2000), anywhere(&mut dice, 2000));
        world.submit(Action::Damage(Selection::Within(BLUE, area), 1)).unwrap();
        run(&mut world, 1);
        for unit in world.units().iter() {
            prop_assert_eq!(unit.hp < Kind::HARE.hp(), unit.faction == BLUE && area.contains(unit.previous_position));
        }
    }

    #[test]
    fn moved_walls_are_found_where_they_now_are_and_as_a_save_finds_them(seed: u64) {
        let mut world = field("limits = { obstacles = 60, commands = 40 }");
        let mut dice = Dice::new(seed);
        for _ in 0..8 {
            for _ in 0..40 {
                let wall = ObstacleId::new(dice.below(60) as u16);
                let from = anywhere(&mut dice, 1900);
                let shape = Shape::Rect(Rect::new(from, from.offset(Angle::from_degrees(length(45)), length(80))));
                let action = if dice.below(4) == 0 { Action::Demolish(wall) } else { Action::Build(wall, Obstacle::wall(shape)) };
                world.submit(action).unwrap();
            }
            run(&mut world, 1);
            let near = |world: &HeapWorld| world.terrain().near(world.settings().map()).collect::<Vec<_>>();
            prop_assert_eq!(near(&world), near(&reloaded(&world, *world.capacity())));
            prop_assert_eq!(near(&world).len(), world.terrain().iter().count());
        }
    }

    #[test]
    fn a_line_is_clear_among_few_walls_or_many_if_it_is_clear_of_each(seed: u64, count in 1..50_usize) {
        let mut dice = Dice::new(seed);
        let mut corners = || [anywhere(&mut dice, 1900), anywhere(&mut dice, 1900)];
        let walls: Vec<_> = (0..count).map(|_| corners()[0]).map(|from| Rect::new(from, from.offset(Angle::from_degrees(length(45)), length(100)))).collect();
        let with = |walls: &[Rect]| {
            let mut world = field("limits = { obstacles = 50, commands = 50 }");
            for (id, &wall) in (0..).map(ObstacleId::new).zip(walls) {
                world.submit(Action::Build(id, Obstacle::wall(Shape::Rect(wall)))).unwrap();
            }
            run(&mut world, 1);
            world
        };
        let together = with(&walls);
        prop_assert_eq!(together.terrain().iter().count(), count);
        let alone: Vec<_> = walls.chunks(1).map(with).collect();
        for [from, to] in std::iter::repeat_with(corners).take(40) {
            let is_clear = |world: &HeapWorld| world.terrain().is_clear_between(from, to);
            prop_assert_eq!(is_clear(&together), alone.iter().all(is_clear));
        }
    }

    #[test]
    fn the_nearest_tree_is_found_as_trees_fall_rise_and_are_planted_far_away(seed: u64, side in 1..2000_u32) {
        let mut world = field(&format!(
            "seed = {seed}
            limits.commands = 30
            forest = {{ initial = 60, max_trees = 100, max_stumps = 10, grow_count = 0, area = [0, 0, {side}, 100] }}",
            seed = seed as u32
        ));
        let mut dice = Dice::new(seed);
        for _ in 0..20 {
            for tree in world.forest().iter().filter(|_| dice.below(8) == 0).take(25).collect::<Vec<_>>() {
                let change = if tree.is_standing() { Action::Fell } else { Action::Revive };
                world.submit(change(tree.position)).unwrap();
            }
            world.submit(Action::Plant(Sapling::at(anywhere(&mut dice, 2000)))).unwrap();
            run(&mut world, 10);
            for _ in 0..10 {
                let from = anywhere(&mut dice, 2000);
                let within = length(dice.below(3000) as i32);
                let rank = |tree: Tree| (squared(tree.position, from), tree.position.y, tree.position.x);
                let expected = world.forest().iter().filter(Tree::is_standing).map(rank).min();
                let expected = expected.filter(|rank| rank.0 <= i128::from(within.to_bits()).pow(2));
                prop_assert_eq!(world.forest().nearest(from, within).map(rank), expected);
            }
        }
    }
}
