use leveret_core::*;
use proptest::prelude::*;

use crate::support::*;

#[test]
fn different_seeds_give_different_battles() {
    let text = "map = { width = 900, height = 900 }
        armies = [{ faction = 'blue', count = 64, at = [100, 100], order = 'charge' }, { faction = 'red', count = 64, at = [500, 100], order = 'charge' }]";
    let mut places = for_seeds(text, 8, |mut world| {
        run(&mut world, 100);
        format!("{:?}", world.units().iter().map(|unit| unit.position).collect::<Vec<_>>())
    });
    places.sort();
    places.dedup();
    assert_eq!(places.len(), 8);
}

#[test]
fn the_hash_sees_an_order_that_has_moved_nobody_yet() {
    let mut told = world(&heap(1));
    let mut untold = world(&heap(1));
    told.submit(Action::Order(BLUE.into(), Order::Wait)).unwrap();
    assert_eq!(told.hash(), untold.hash());
    [&mut told, &mut untold].into_iter().for_each(|world| world.step(&BuiltIn));
    assert_ne!(told.hash(), untold.hash());
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn neither_kernels_nor_capacity_nor_stale_memory_show(text in any_battle(), junk: u64) {
        let scenario = scenario(&text);
        let mut plain = scenario.world(&BuiltIn).unwrap();
        let capacity = plain.capacity().with_units(3000).with_events(0).with_big_units(1000).with_kinds(32).with_brain_words(2).with_rules_words(5);
        let mut dice = Dice::new(junk);
        let block: Vec<_> = (0..capacity.words() + 3).map(|_| dice.roll()).collect();
        let mut other = World::new(block, &scenario.setup().with_capacity(capacity), &BuiltIn).unwrap();
        other.use_kernels(if junk % 2 == 0 { Kernels::Baseline } else { Kernels::Scalar });
        for _ in 0..60 {
            prop_assert_eq!(plain.hash(), other.hash());
            plain.step(&BuiltIn);
            other.step(&BuiltIn);
        }
    }
}
