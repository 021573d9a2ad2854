//! The pool and the quadtree, beside the crates that do their jobs with an allocator.

use leveret_core::{Dice, Pool, PoolLink, QuadTree, Rect};
use rstar::primitives::Rectangle;
use rstar::{AABB, RTree};
use slotmap::{DefaultKey, DenseSlotMap, SlotMap};

use crate::timing::{Figure, Reading, Target, nanoseconds};

pub(crate) const FIGURES: &[Figure] = &[
    Figure {
        title: "Containers: `SlotMap` / `Pool`, replacing a tenth of 100,000 items and updating them all",
        target: Target::None,
        measure: || {
            Reading(
                churn!(
                    SlotMap::<DefaultKey, Item>::with_capacity(ITEMS),
                    insert,
                    remove,
                    values_mut
                ),
                pool_churn(),
                "ns an item",
            )
        },
    },
    Figure {
        title: "Containers: `DenseSlotMap` / `Pool`, replacing a tenth of 100,000 items and updating them all",
        target: Target::None,
        measure: || {
            Reading(
                churn!(
                    DenseSlotMap::<DefaultKey, Item>::with_capacity(ITEMS),
                    insert,
                    remove,
                    values_mut
                ),
                pool_churn(),
                "ns an item",
            )
        },
    },
    Figure {
        title: "Containers: rstar / `QuadTree`, building from 2,000 boxes and querying with each",
        target: Target::None,
        measure: against_rstar,
    },
    Figure {
        title: "Containers: broccoli / `QuadTree`, building from 2,000 boxes and finding all pairs",
        target: Target::None,
        measure: against_broccoli,
    },
];

const ITEMS: usize = 100_000;
const BOXES: usize = 2000;
const ROUNDS: usize = 50;
type Item = [i32; 8];

macro_rules! churn {
    ($container:expr, $add:ident $(.$unwrap:ident())?, $remove:ident, $all:ident) => {{
        let mut container = $container;
        let mut dice = Dice::new(1);
        let mut keys: Vec<_> = (0..ITEMS).map(|_| container.$add([1; 8])$(.$unwrap())?).collect();
        let total = nanoseconds(|| {
            for _ in 0..ROUNDS {
                for _ in 0..ITEMS / 10 {
                    let key = &mut keys[dice.below(ITEMS as u32) as usize];
                    container.$remove(*key);
                    *key = container.$add([1; 8])$(.$unwrap())?;
                }
                for item in std::hint::black_box(&mut container).$all() {
                    item[0] += item[1];
                }
            }
        });
        total / (ROUNDS * ITEMS) as f64
    }};
}
use churn;

fn pool_churn() -> f64 {
    churn!(
        Pool::new(vec![Item::default(); ITEMS], vec![PoolLink::default(); ITEMS]),
        take.unwrap(),
        give_back,
        items_mut
    )
}

/// Each box is its left, top, right and bottom, with sides of 60 to 1,000 and mostly small, on a map of 16,384.
fn boxes() -> Vec<[i32; 4]> {
    let mut dice = Dice::new(1);
    let mut one = || {
        let [x, y, most] = [16_384, 16_384, 940].map(|bound| dice.below(bound));
        let side = 60 + dice.below(most);
        [x, y, x + side, y + side].map(|edge| edge as i32)
    };
    (0..BOXES).map(|_| one()).collect()
}

/// Returns the nanoseconds for each box, and what the last round found.
fn rounds(mut round: impl FnMut() -> usize) -> (f64, usize) {
    let mut found = 0;
    (
        nanoseconds(|| (0..ROUNDS).for_each(|_| found = std::hint::black_box(round())))
            / (ROUNDS * BOXES) as f64,
        found,
    )
}

fn ours(search: impl Fn(&QuadTree<Vec<u64>>, &[Rect]) -> usize) -> (f64, usize) {
    let rects: Vec<_> =
        boxes().into_iter().map(|[x0, y0, x1, y1]| Rect::whole(x0, y0, x1, y1)).collect();
    let mut tree = QuadTree::new(
        vec![0; QuadTree::words(BOXES, BOXES / 2)],
        BOXES,
        BOXES / 2,
        Rect::whole(0, 0, 16_384, 16_384),
    )
    .unwrap();
    rounds(|| {
        tree.clear();
        rects.iter().zip(0..).for_each(|(&rect, value)| tree.insert(rect, value).unwrap());
        search(&tree, &rects)
    })
}

fn compared(theirs: (f64, usize), ours: (f64, usize)) -> Reading {
    assert_eq!(theirs.1, ours.1, "both must find the same");
    Reading(theirs.0, ours.0, "ns a box")
}

fn against_rstar() -> Reading {
    let areas: Vec<_> = boxes()
        .into_iter()
        .map(|[x0, y0, x1, y1]| AABB::from_corners([x0, y0], [x1, y1]))
        .collect();
    let theirs = rounds(|| {
        let tree = RTree::bulk_load(areas.iter().copied().map(Rectangle::from_aabb).collect());
        areas.iter().map(|&area| tree.locate_in_envelope_intersecting(area).count()).sum()
    });
    compared(theirs, ours(|tree, rects| rects.iter().map(|&rect| tree.in_rect(rect).count()).sum()))
}

fn against_broccoli() -> Reading {
    let unsorted: Vec<_> =
        boxes().into_iter().map(|[x0, y0, x1, y1]| (broccoli::rect(x0, x1, y0, y1), ())).collect();
    let theirs = rounds(|| {
        let mut pairs = 0;
        broccoli::Tree::new(&mut unsorted.clone()).find_colliding_pairs(|_, _| pairs += 1);
        pairs
    });
    compared(theirs, ours(|tree, _| tree.pairs().count()))
}
