//! How well a crowd behaves, measured from outside and without the engine's index.

use leveret_host::HeapWorld;

/// Follows a battle from tick to tick.
#[derive(Debug, Default)]
pub struct CrowdWatch {
    /// This holds each slot's last step that was long enough to count.
    last_steps: Vec<[i64; 2]>,
    points: Vec<[i64; 2]>,
    heads: Vec<u32>,
    links: Vec<u32>,
}

/// Counts of units in one tick.
#[derive(Clone, Copy, Debug, Default)]
pub struct CrowdReading {
    /// These units are alive.
    pub alive: usize,
    /// These have a neighbour nearer than 75% of a hare's diameter.
    pub too_near: usize,
    /// These took a step, over 0.1 long, that turned against the last such step, however long ago.
    pub reversed: usize,
}

const TOO_NEAR: i64 = 15 * 4096;
const SHORTEST_STEP: i64 = 410;

impl CrowdWatch {
    /// Measures the crowd. Call it after every tick.
    pub fn read(&mut self, world: &HeapWorld) -> CrowdReading {
        self.last_steps.resize(world.capacity().units() as usize, [0; 2]);
        self.points.clear();
        let mut reversed = 0;
        for unit in world.units().iter() {
            let raw = |point: leveret_core::Point| {
                [point.x, point.y].map(|part| i64::from(part.to_bits()))
            };
            let now = raw(unit.position);
            let before = raw(unit.previous_position);
            let step = [now[0] - before[0], now[1] - before[1]];
            if dot(step, step) >= SHORTEST_STEP * SHORTEST_STEP {
                reversed += usize::from(
                    dot(step, std::mem::replace(&mut self.last_steps[unit.id.slot()], step)) < 0,
                );
            }
            self.points.push(now);
        }
        CrowdReading { alive: self.points.len(), too_near: self.count_too_near(), reversed }
    }

    /// It uses a hash table of cells twice the distance wide, so that four cells cover each search.
    fn count_too_near(&mut self) -> usize {
        const SIDE: usize = 256;
        let cell = |x: i64, y: i64| {
            (y.div_euclid(2 * TOO_NEAR) as usize % SIDE) * SIDE
                + x.div_euclid(2 * TOO_NEAR) as usize % SIDE
        };
        self.heads.clear();
        self.heads.resize(SIDE * SIDE, u32::MAX);
        self.links.clear();
        for (index, &[x, y]) in self.points.iter().enumerate() {
            self.links.push(std::mem::replace(&mut self.heads[cell(x, y)], index as u32));
        }
        let has_neighbour = |index: usize, [x, y]: [i64; 2]| {
            [[-1, -1], [1, -1], [-1, 1], [1, 1]].into_iter().any(|[dx, dy]| {
                let mut other = self.heads[cell(x + dx * TOO_NEAR, y + dy * TOO_NEAR)] as usize;
                while let Some(&[ox, oy]) = self.points.get(other) {
                    if other != index
                        && dot([ox - x, oy - y], [ox - x, oy - y]) < TOO_NEAR * TOO_NEAR
                    {
                        return true;
                    }
                    other = self.links[other] as usize;
                }
                false
            })
        };
        self.points
            .iter()
            .enumerate()
            .filter(|&(index, &point)| has_neighbour(index, point))
            .count()
    }
}

fn dot(a: [i64; 2], b: [i64; 2]) -> i64 {
    a[0] * b[0] + a[1] * b[1]
}
