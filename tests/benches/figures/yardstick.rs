//! What a Rust user would assemble instead: kiddo for the nearest enemy, and broccoli for overlaps.

use kiddo::{ImmutableKdTree, SquaredEuclidean};
use leveret_core::FactionId;
use leveret_host::HeapWorld;

/// This holds a world's units as the peers take them: the first faction and its allies, and the rest. They are in the order of their ids. Filling it is not timed.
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
            let is_enemy = world.settings().enemies_of(FactionId::new(0)).contains(unit.faction);
            self.factions[usize::from(is_enemy)].push([x, y]);
            self.boxes.push((broccoli::rect(x - radius, x + radius, y - radius, y + radius), 0));
        }
    }

    /// One tick's queries are a tree for each faction, the nearest enemy for an eighth of the units, and
    /// every pair of boxes that overlap. Each gives a sum of the answers, so that none is optimised away.
    pub(crate) fn query(&mut self, tick: usize) -> u64 {
        self.kiddo(tick % 8, 8) + self.pairs()
    }

    pub(crate) fn kiddo(&self, first: usize, stride: usize) -> u64 {
        let trees = self
            .factions
            .each_ref()
            .map(|points| ImmutableKdTree::<f32, 2>::new_from_slice(points));
        let sides = self.factions.iter().zip(trees.iter().rev());
        sides
            .flat_map(|(points, enemies)| {
                points
                    .iter()
                    .skip(first)
                    .step_by(stride)
                    .map(|point| enemies.nearest_one::<SquaredEuclidean>(point).item)
            })
            .sum()
    }

    pub(crate) fn rstar(&self) -> f32 {
        let trees = self.factions.each_ref().map(|points| rstar::RTree::bulk_load(points.clone()));
        let sides = self.factions.iter().zip(trees.iter().rev());
        sides
            .flat_map(|(points, enemies)| {
                points.iter().filter_map(|&point| enemies.nearest_neighbor(point))
            })
            .map(|nearest| nearest[0])
            .sum()
    }

    pub(crate) fn pairs(&mut self) -> u64 {
        let mut sum = 0;
        broccoli::Tree::new(&mut self.boxes).find_colliding_pairs(|_, _| sum += 1);
        sum
    }
}
