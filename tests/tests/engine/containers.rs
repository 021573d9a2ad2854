//! The pool and the quadtree, on their own.

use std::collections::HashMap;

use leveret_core::*;
use proptest::prelude::*;

use crate::support::*;

#[test]
fn a_pool_fills_overfills_empties_and_refills() {
    let mut pool = Pool::new([0; 5], [[u32::MAX; 4]; 5]);
    let mut stale = Vec::new();
    for round in 1..4 {
        let handles: Vec<_> = (0..5).map(|item| pool.take(item).unwrap()).collect();
        assert_eq!(
            (pool.take(9), pool.refused(), pool.items()),
            (Err(9), round, &[0, 1, 2, 3, 4][..])
        );
        assert!(stale.iter().all(|&old| pool.get(old).is_none() && pool.give_back(old).is_none()));
        assert!(handles.iter().map(|&handle| pool.give_back(handle).unwrap()).eq(0..5));
        assert!(pool.is_empty());
        stale.extend(handles);
    }
    assert_eq!(Pool::new([0; 0], []).take(1), Err(1));
}

fn any_rect() -> impl Strategy<Value = Rect> {
    let extreme = any::<[i32; 4]>()
        .prop_map(|bits| bits.map(Fixed::from_bits))
        .prop_map(|[a, b, c, d]| Rect::new(Point::new(a, b), Point::new(c, d)));
    let sized = |most: i32| {
        (-50..1050, -50..1050, 0..most, 0..most)
            .prop_map(|(x, y, w, h)| Rect::whole(x, y, x + w, y + h))
    };
    prop_oneof![20 => sized(40), 3 => sized(700), 3 => Just(Rect::whole(490, 490, 510, 510)), 1 => extreme]
}

/// This clips the segment's parameter to each axis in turn, as exact fractions.
fn segment_meets(from: Point, to: Point, rect: Rect) -> bool {
    let raw = |length: Fixed| i128::from(length.to_bits());
    let mut enters = vec![(0, 1)];
    let mut leaves = vec![(1, 1)];
    for (start, end, min, max) in
        [(from.x, to.x, rect.min.x, rect.max.x), (from.y, to.y, rect.min.y, rect.max.y)]
    {
        let span = raw(end) - raw(start);
        let low = raw(min) - raw(start);
        let high = raw(max) - raw(start);
        if span == 0 && (low > 0 || high < 0) {
            return false;
        } else if span != 0 {
            enters.push(if span > 0 { (low, span) } else { (-high, -span) });
            leaves.push(if span > 0 { (high, span) } else { (-low, -span) });
        }
    }
    enters.iter().all(|enter| leaves.iter().all(|leave| enter.0 * leave.1 <= leave.0 * enter.1))
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items: Vec<_> = items.collect();
    items.sort();
    items
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_pool_behaves_as_a_map_with_a_limit(capacity in 0..20_usize, moves in prop::collection::vec((0..10, 0..1000_usize), 300)) {
        let mut pool = Pool::new(vec![0; capacity], vec![PoolLink::default(); capacity]);
        let mut model = HashMap::new();
        let mut every = Vec::new();
        for (kind, number) in moves {
            if kind < 5 {
                let taken = pool.take(number);
                prop_assert_eq!(taken.is_ok(), model.len() < capacity);
                every.extend(taken);
                prop_assert!(taken.into_iter().all(|handle| model.insert(handle, number).is_none()));
            } else if kind == 5 {
                pool.retain(|item| *item % 5 != number % 5);
                model.retain(|_, item| *item % 5 != number % 5);
            } else if let Some(&handle) = every.iter().rev().nth(number % 12) {
                prop_assert_eq!(pool.give_back(handle), model.remove(&handle));
            }
            prop_assert_eq!(pool.len(), model.len());
            prop_assert!(every.iter().all(|&handle| pool.get(handle) == model.get(&handle)));
            prop_assert!(pool.items().iter().enumerate().all(|(index, item)| model[&pool.handle_at(index).unwrap()] == *item));
        }
    }

    #[test]
    fn a_quadtree_equals_brute_force_however_few_nodes_it_has(
        boxes in prop::collection::vec(any_rect(), 0..200),
        nodes in prop_oneof![0..12_usize, Just(400)],
        probes in prop::collection::vec(any_rect(), 20),
    ) {
        let block = vec![u64::MAX; QuadTree::words(boxes.len(), nodes)];
        let mut tree = QuadTree::new(block, boxes.len(), nodes, Rect::whole(0, 0, 1000, 1000)).unwrap();
        for _ in 0..2 {
            tree.clear();
            boxes.iter().zip(0..).for_each(|(&bounds, value)| tree.insert(bounds, value).unwrap());
            prop_assert!(tree.insert(Rect::default(), 0).is_err());
        }
        let those = |test: &dyn Fn(Rect) -> bool| (0..boxes.len() as u32).filter(|&index| test(boxes[index as usize])).collect::<Vec<_>>();
        for probe in probes {
            prop_assert_eq!(sorted(tree.in_rect(probe)), those(&|bounds| bounds.intersects(probe)));
            for (from, to) in [(probe.min, probe.max), (Point::new(probe.max.x, probe.min.y), Point::new(probe.min.x, probe.max.y))] {
                prop_assert_eq!(sorted(tree.on_segment(from, to)), those(&|bounds| segment_meets(from, to, bounds)));
            }
        }
        let pairs = boxes.iter().zip(0..).flat_map(|(&first, a)| those(&|other| other.intersects(first)).into_iter().map(move |b| (a, b)));
        prop_assert_eq!(sorted(tree.pairs()), pairs.filter(|(a, b)| a < b).collect::<Vec<_>>());
    }
}
