//! Chunks, threads and shortcuts never show in a battle.

use leveret_core::*;
use leveret_host::{HeapWorld, Threads};
use proptest::prelude::*;

use crate::support::*;

fn assert_same(a: &HeapWorld, b: &HeapWorld) {
    assert!(a.hash() == b.hash() && a.events().eq(b.events()), "{:?}", a.difference(b));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_chunks_in_any_order_give_the_same_bits(text in any_battle(), seed: u64) {
        let mut whole = world(&text);
        let mut cut = world(&text);
        let workers = Shuffled::new(seed);
        for _ in 0..60 {
            whole.step(&BuiltIn);
            cut.step_on(&BuiltIn, &workers, &mut |_| {});
            assert_same(&whole, &cut);
        }
    }

    /// In a world that has just been loaded, no unit is asleep.
    #[test]
    fn calm_units_move_as_if_they_had_looked(text in any_battle(), period in 5..30_u64) {
        let mut running = world(&text.replace("hp = 3", "hp = 30"));
        let mut bytes = Vec::new();
        let mut reloaded = running.clone();
        for tick in 0..100 {
            if tick % period == 0 {
                let orders = [Action::LineUp(BLUE.into(), Block::at(Point::whole(30, 30))), Action::Order(BLUE.into(), Order::Hold), Action::Order(BLUE.into(), Order::Charge)];
                running.submit(orders[(tick / period) as usize % 3]).unwrap();
            }
            bytes.clear();
            running.save(&[], |more| bytes.extend(more));
            reloaded.restore(&Save::open(&bytes).unwrap(), &BuiltIn).unwrap();
            [&mut running, &mut reloaded].into_iter().for_each(|world| world.step(&BuiltIn));
            assert_same(&running, &reloaded);
        }
    }
}

#[test]
fn real_threads_and_shuffled_chunks_agree_on_whole_scenarios() {
    let with_memory = built_in("melee-10k").replace("[map]", "limits.brain_words = 2\n[map]");
    for (text, ticks) in [
        (EVERY_MECHANIC, 400),
        (built_in("siege"), 600),
        (built_in("giants"), 200),
        (&with_memory, 60),
        (&heap(3000), 60),
    ] {
        let [mut alone, mut shuffled, mut threaded] = [0; 3].map(|_| world(text));
        let workers = Shuffled::new(1);
        let threads = Threads::exactly(3.try_into().unwrap());
        for _ in 0..ticks {
            alone.step(&BuiltIn);
            shuffled.step_on(&BuiltIn, &workers, &mut |_| {});
            threads.step(&mut threaded, &BuiltIn);
            assert_same(&alone, &shuffled);
            assert_same(&alone, &threaded);
        }
    }
}

#[test]
fn several_worlds_can_step_on_the_same_threads_at_once() {
    let start = world(&melee(1000));
    let mut alone = start.clone();
    run(&mut alone, 300);
    let threads = Threads::exactly(3.try_into().unwrap());
    // Left alone, the ticks would seldom overlap.
    let barrier = std::sync::Barrier::new(2);
    let keep_in_step = |_| _ = barrier.wait();
    std::thread::scope(|scope| {
        for _ in 0..2 {
            scope.spawn(|| {
                let mut world = start.clone();
                for _ in 0..300 {
                    threads.step_observed(&mut world, &BuiltIn, &mut &keep_in_step);
                }
                assert_eq!(world.hash(), alone.hash());
            });
        }
    });
}
