use leveret_core::*;
use proptest::prelude::*;

use crate::support::*;

fn sorted(units: impl Iterator<Item = Unit>) -> Vec<UnitId> {
    let mut ids: Vec<_> = units.map(|unit| unit.id).collect();
    ids.sort();
    ids
}

fn check_against_brute_force(
    units: Units<'_>,
    from: Point,
    radius: Fixed,
    factions: FactionSet,
    k: usize,
) {
    let mut all: Vec<_> = units.iter().filter(|unit| factions.contains(unit.faction)).collect();
    all.sort_by_key(|unit| (squared(from, unit.position), unit.id));
    let those = |test: &dyn Fn(&Unit) -> bool| sorted(all.iter().copied().filter(test));
    let distance = |unit: &Unit| squared(from, unit.position);
    let raw = |length: Fixed| i128::from(length.to_bits());

    let area = Rect::around(from, radius);
    let is_inside = |unit: &Unit| {
        (area.min.x..=area.max.x).contains(&unit.position.x)
            && (area.min.y..=area.max.y).contains(&unit.position.y)
    };
    assert_eq!(sorted(units.in_rect(area, factions)), those(&is_inside));
    assert_eq!(
        sorted(units.in_circle(from, radius, factions)),
        those(&|unit| radius >= 0 && distance(unit) <= raw(radius).pow(2))
    );
    let overlaps = |unit: &Unit| distance(unit) < (raw(radius).max(0) + raw(unit.radius)).pow(2);
    assert_eq!(units.any_too_near(from, radius, factions), all.iter().any(overlaps));

    assert_eq!(units.nearest(from, factions), all.first().copied());
    assert_eq!(
        sorted(units.tied_for_nearest(from, factions)),
        those(&|unit| distance(unit) == distance(&all[0]))
    );
    let mut room = vec![Neighbour::default(); k];
    assert!(
        units
            .k_nearest(from, factions, &mut room)
            .iter()
            .map(Neighbour::id)
            .eq(all.iter().take(k).map(|unit| unit.id))
    );
}

fn check_every_nearest_enemy(world: &leveret_host::HeapWorld) {
    let units = world.units();
    let mut found = Vec::new();
    units.each_nearest_enemy(|unit, enemy| found.push((unit, enemy)));
    found.sort();
    let alone = |unit: Unit| {
        Some((
            unit.id,
            *units
                .k_nearest(
                    unit.position,
                    world.settings().enemies_of(unit.faction),
                    &mut [Neighbour::default()],
                )
                .first()?,
        ))
    };
    assert_eq!(found, units.iter().filter_map(alone).collect::<Vec<_>>());
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn every_query_equals_brute_force(text in any_battle(), seed: u64, kernels in 0..3_usize) {
        let mut world = world(&text);
        let mut dice = Dice::new(seed);
        world.use_kernels([Kernels::Widest, Kernels::Baseline, Kernels::Scalar][kernels]);
        let side = world.settings().map().max.x.to_bits() as u32;
        for ticks in [0, 1, 7, 30] {
            run(&mut world, ticks);
check_every_nearest_enemy(&world);
            let places: Vec<_> = world.units().iter().map(|unit| unit.position).collect();
            for _ in 0..25 {
                let mut any_length = || match dice.below(12) {
                    0 => Fixed::from_bits(dice.roll() as i32),
                    1 => [Fixed::MIN, Fixed::ZERO, Fixed::MAX][dice.below(3) as usize],
                    2..6 => length(dice.below(60) as i32),
                    _ => Fixed::from_bits(dice.below(side) as i32),
                };
                let anywhere = Point::new(any_length(), any_length());
                let radius = any_length();
                let from = places.get(dice.below(2 * places.len() as u32) as usize).copied().unwrap_or(anywhere);
                let factions = FactionSet::ALL.iter().filter(|_| dice.below(3) > 0).collect();
                check_against_brute_force(world.units(), from, radius, factions, dice.below(12) as usize);
            }
        }
    }
}

#[test]
fn a_deep_index_equals_brute_force() {
    let mut world = world(&melee(20_000));
    let mut dice = Dice::new(1);
    run(&mut world, 5);
    check_every_nearest_enemy(&world);
    for _ in 0..20 {
        let from = Point::whole(dice.below(4200) as i32, dice.below(4200) as i32);
        check_against_brute_force(
            world.units(),
            from,
            length(dice.below(400) as i32),
            RED.into(),
            30,
        );
    }
}

#[test]
fn all_four_round_a_point_are_tied() {
    let world = field("armies = [{ faction = 'blue', count = 100, at = [100, 100] }]");
    assert_eq!(
        sorted(world.units().tied_for_nearest(Point::whole(110, 110), FactionSet::ALL)),
        [0, 1, 10, 11].map(id)
    );
}

#[test]
fn opposite_corners_of_the_largest_map_do_not_overflow() {
    let world = world(
        "map = { width = 65536, height = 65536 }
         armies = [{ faction = 'blue', count = 1, at = [0, 0] }, { faction = 'red', count = 4, at = [65536, 65536], angle = 180 }]",
    );
    check_every_nearest_enemy(&world);
    for radius in [92_653, 92_654, 92_681, 92_682] {
        check_against_brute_force(world.units(), Point::default(), length(radius), RED.into(), 3);
    }
    assert_eq!(
        world.units().k_nearest(Point::default(), RED.into(), &mut [Neighbour::default(); 4])[3]
            .distance()
            .floor(),
        92_681
    );
}
