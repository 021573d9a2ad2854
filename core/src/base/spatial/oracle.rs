//! The pyramid's searches, checked on every width against a look at every point.

use std::vec::Vec;

use bytemuck::Zeroable;
use proptest::prelude::*;

use super::pyramid::{CLASS_SHIFT, LEAF, Node, Points, Pyramid, PyramidShape};
use super::{LeafList, ManyNearest, NearestSearch, Seeker, fit_leaves, fit_levels};
use crate::base::math::{Fixed, Rect, Vector};
use crate::base::random::Dice;
use crate::base::simd::{Simd, on_every_width};

/// Points in clumps, of every class. The rest of the last leaf holds nonsense, as in a world.
struct Scene {
    points: Vec<(Vector, u32)>,
    extent: i32,
    spread: i32,
}

impl Scene {
    fn new(dice: &mut Dice, count: usize, extent: i32, spread: i32) -> Self {
        let mut scene = Self { points: Vec::new(), extent, spread };
        let mut centre = Vector::ZERO;
        for _ in 0..count {
            if dice.below(40) == 0 {
                centre = scene.anywhere(dice);
            }
            scene.points.push((scene.near(dice, centre), 15 >> dice.below(5)));
        }
        scene
    }

    fn map(&self) -> Rect {
        Rect::new(Vector::ZERO.point(), Vector::new(self.extent, self.extent).point())
    }

    fn anywhere(&self, dice: &mut Dice) -> Vector {
        dice.place_in(self.map())
    }

    fn near(&self, dice: &mut Dice, centre: Vector) -> Vector {
        let area = Rect::around(centre.point(), Fixed::from_bits(self.spread));
        dice.place_in(Rect::new(self.map().clamp(area.min), self.map().clamp(area.max)))
    }

    fn of_classes(&self, classes: u16) -> impl Iterator<Item = (usize, Vector)> {
        let all = self.points.iter().enumerate();
        all.filter(move |(_, point)| (classes >> point.1) & 1 != 0).map(|(at, point)| (at, point.0))
    }

    /// The points that are nearest, within a limit, and their squared distance.
    fn nearest(&self, search: &NearestSearch) -> (Vec<usize>, u64) {
        let distance = |place: Vector| place.distance_squared(search.from);
        let all = || self.of_classes(search.classes);
        let least = all().map(|(_, place)| distance(place)).fold(search.limit, u64::min);
        (all().filter(|&(_, place)| distance(place) == least).map(|(at, _)| at).collect(), least)
    }
}

/// This keeps every point that is nearest.
struct Ties(Vec<usize>, u64);

impl Seeker for Ties {
    fn limit(&self) -> u64 {
        self.1
    }

    fn offer(&mut self, index: usize, distance_squared: u64) {
        if distance_squared < self.1 {
            *self = Self(Vec::new(), distance_squared);
        }
        self.0.push(index);
    }
}

fn check_windows(simd: impl Simd, pyramid: Pyramid<'_>, scene: &Scene, search: &NearestSearch) {
    let area = Rect::around(search.from.point(), Fixed::from_bits(scene.spread));
    let inside = scene.of_classes(search.classes).filter(|(_, place)| area.contains(place.point()));
    let expected: Vec<_> = inside.map(|(at, _)| at).collect();
    let leaves = pyramid.leaves_in(simd, area, search.classes);
    let found = leaves.flat_map(|(leaf, lanes)| lanes.map(move |lane| leaf * LEAF + lane));
    assert_eq!(found.collect::<Vec<_>>(), expected);

    let mut list = LeafList::EMPTY;
    if list.fill(
        simd,
        &pyramid,
        &pyramid.window(area.grown(Fixed::from_bits(scene.spread)), !0).coarse,
    ) {
        let window = pyramid.window(area, search.classes).coarse;
        let listed: Vec<_> = list.touching(simd, &window).map(|place| list.number(place)).collect();
        assert!(expected.iter().all(|at| listed.contains(&(at / LEAF))));
    }
}

fn check(simd: impl Simd, scene: &Scene, searches: &[NearestSearch]) {
    let count = scene.points.len();
    let column = |item: fn(&(Vector, u32)) -> i32| -> Vec<i32> {
        scene.points.iter().map(item).chain([-1; LEAF]).collect()
    };
    let x = column(|point| point.0.x);
    let y = column(|point| point.0.y);
    let labels = column(|point| (point.1 << CLASS_SHIFT) as i32);
    let labels = bytemuck::cast_slice(labels.as_chunks::<LEAF>().0);
    let points = Points { x: x.as_chunks().0, y: y.as_chunks().0, labels };
    let shape = PyramidShape::new(count, scene.extent);
    let mut nodes = std::vec![Node::zeroed(); shape.nodes()];
    fit_leaves(simd, &mut nodes[..shape.lowest_nodes()], &shape, points, count);
    fit_levels(simd, &mut nodes, &shape);
    let pyramid = Pyramid { nodes: &nodes, shape: &shape, points };

    let mut together = searches.to_vec();
    let mut many = ManyNearest::BLANK;
    many.run(simd, &pyramid, &mut together);
    for (search, found) in searches.iter().zip(together) {
        let (nearest, distance_squared) = scene.nearest(search);
        let mut ties = Ties(Vec::new(), search.limit);
        pyramid.seek(simd, search.from, search.classes, &mut ties);
        ties.0.sort_unstable();
        assert_eq!(ties.0, nearest);
        // The scene has too few leaves for a search to be given up.
        assert_eq!(found.is_unsure, nearest.len() > 1);
        assert_eq!(found.limit, distance_squared);
        assert_eq!(
            found.nearest.is_some_and(|at| nearest.contains(&(at as usize))),
            !nearest.is_empty()
        );
        check_windows(simd, pyramid, scene, search);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn searches_find_what_a_look_at_every_point_does(
        seed: u64,
        count in prop_oneof![0..40_usize, 0..2500_usize],
        extent_bits in 12..=28_u32,
        spread_bits in 0..28_u32,
    ) {
        let mut dice: Dice = rand_core::SeedableRng::seed_from_u64(seed);
        let scene = Scene::new(&mut dice, count, (1 << extent_bits) - (seed % 2) as i32, 1 << spread_bits);
        let centre = scene.points.last().map_or(Vector::ZERO, |point| point.0);
        let searches: Vec<_> = (0..21).map(|index| NearestSearch {
            from: if index < 12 { scene.near(&mut dice, centre) } else { scene.anywhere(&mut dice) },
            classes: dice.roll() as u16,
            limit: u64::MAX >> dice.below(64),
            is_loose: dice.below(8) == 0,
            ..NearestSearch::default()
        }).collect();
        on_every_width!(|simd| check(simd, &scene, &searches));
    }
}
