//! What a Rust user would assemble instead: kiddo for the nearest enemy, and broccoli for overlaps.

use kiddo::{ImmutableKdTree, SquaredEuclidean};
use leveret_host::HeapWorld;

/// A two-faction world's units, as the peers take them. Filling it is not timed.
#[derive(Default)]
pub(crate) struct Yardstick {
    factions: [Vec<[f32; 2]>; 2],
    boxes: Vec<(broccoli::axgeom::Rect<f32>, u32)>,
}

impl Yardstick {
    pub(crate) fn fill(&mut self, world: &HeapWorld) {
        self.factions.iter_mut().for_each(Vec::clear);
        self.boxes.clear();
        for unit in world.units().iter() {
            let [x, y, radius] = [unit.position.x, unit.position.y, unit.radius]
                .map(|length| length.to_num::<f32>());
            self.factions[unit.faction.index()].push([x, y]);
            self.boxes.push((broccoli::rect(x - radius, x + radius, y - radius, y + radius), 0));
        }
    }

    /// One tick's queries: a tree for each faction, the nearest enemy for an eighth of the units, and
    /// every pair of boxes that overlap. Gives a sum of the answers, so that none is optimised away.
    pub(crate) fn query(&mut self, tick: usize) -> u64 {
        let trees = self
            .factions
            .each_ref()
            .map(|points| ImmutableKdTree::<f32, 2>::new_from_slice(points));
        let mut sum = 0;
        for (points, enemies) in self.factions.iter().zip(trees.iter().rev()) {
            sum += points
                .iter()
                .skip(tick % 8)
                .step_by(8)
                .map(|point| enemies.nearest_one::<SquaredEuclidean>(point).item)
                .sum::<u64>();
        }
        broccoli::Tree::new(&mut self.boxes).find_colliding_pairs(|_, _| sum += 1);
        sum
    }
}
