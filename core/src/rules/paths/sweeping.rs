//! One sweep along a row of a flow field's cells, which lowers each distance to what its neighbours allow.

use super::distances::{ACROSS, EAST, PLAIN, SOUTH, UNKNOWN};
use crate::base::simd::{Ints, Simd, Width, vectorised};
use crate::rules::tuning;
use crate::state::terrain::TerrainMut;

/// `(a + b + sqrt(2 cost² − (a − b)²)) / 2`, with a parabola for the root.
#[inline(always)]
fn arrival(a: u32, b: u32, cost: u32) -> u32 {
    let apart = a.abs_diff(b).min(cost);
    let bend = if cost == ACROSS { apart * apart / ACROSS } else { apart * apart / cost };
    a.min(b).saturating_add((128 * apart + 181 * cost - 53 * bend) / 256)
}

/// A row of cells, and the rows on each side, which are empty at the edge of the map.
struct Row<'a> {
    distances: &'a mut [u32],
    above: &'a [u32],
    below: &'a [u32],
    codes: &'a [u8],
    codes_above: &'a [u8],
    ignores_ground: bool,
    has_changed: bool,
}

impl Row<'_> {
    #[inline(always)]
    fn links(&self, code: u8) -> u8 {
        if self.ignores_ground { PLAIN } else { code }
    }

    #[inline(always)]
    fn relax(&mut self, at: usize) {
        let through = |distances: &[u32], at: usize, code: Option<&u8>, link: u8| {
            let is_linked = code.is_some_and(|&code| self.links(code) & link != 0);
            distances.get(at).copied().filter(|_| is_linked).unwrap_or(UNKNOWN)
        };
        let code = &self.codes[at];
        let left = at.wrapping_sub(1);
        let west = through(self.distances, left, self.codes.get(left), EAST);
        let east = through(self.distances, at + 1, Some(code), EAST);
        let north = through(self.above, at, self.codes_above.get(at), SOUTH);
        let south = through(self.below, at, Some(code), SOUTH);
        let cost = ACROSS + u32::from(self.links(*code) >> 2) * (ACROSS / 4);
        let distance = arrival(west.min(east), north.min(south), cost);
        if distance < self.distances[at] {
            self.has_changed |=
                self.distances[at] - distance > ACROSS / tuning::NOTABLE_GAIN_DIVISOR;
            self.distances[at] = distance;
        }
    }

    /// Whether it is sure that no cell of the vector from `at` would fall, as most do not.
    ///
    /// It takes every cell to be open ground and linked all round, which can only lower an arrival.
    #[inline(always)]
    fn is_settled<S: Simd>(&self, simd: S, at: usize) -> bool {
        if S::LANES == 1 || at == 0 || at + S::LANES >= self.above.len().min(self.below.len()) {
            return false;
        }
        // With the top bit flipped, signed lanes are in the order of the distances.
        let west = simd.load(self.distances, at - 1) ^ i32::MIN;
        let east = simd.load(self.distances, at + 1) ^ i32::MIN;
        let north = simd.load(self.above, at) ^ i32::MIN;
        let south = simd.load(self.below, at) ^ i32::MIN;
        let across = west.min(east);
        let down = north.min(south);
        let gap = across.max(down) - across.min(down);
        let apart = gap.pick(simd.splat(ACROSS as i32), gap.at_most(ACROSS as i32));
        let bend = apart.small_squares() >> ACROSS.ilog2();
        let arrivals = across.min(down) + ((apart * 128 + 181 * ACROSS as i32 - bend * 53) >> 8);
        !arrivals.less_than(simd.load(self.distances, at) ^ i32::MIN).any()
    }

    #[inline(always)]
    fn sweep_both_ways<S: Simd>(&mut self, simd: S) {
        let columns = self.distances.len();
        for first in (0..columns).step_by(S::LANES) {
            if !self.is_settled(simd, first) {
                for at in first..columns.min(first + S::LANES) {
                    self.relax(at);
                }
            }
        }
        for first in (0..columns).step_by(S::LANES).rev() {
            if !self.is_settled(simd, first) {
                for at in (first..columns.min(first + S::LANES)).rev() {
                    self.relax(at);
                }
            }
        }
    }
}

impl TerrainMut<'_> {
    /// Sweeps a row both ways, and says whether any distance fell notably.
    pub(super) fn relax_row(&mut self, width: Width, row: i32, ignores_ground: bool) -> bool {
        let columns = self.grid.columns as usize;
        let start = row as usize * columns;
        let (before, rest) = self.columns.distances[..self.grid.len()].split_at_mut(start);
        let (distances, after) = rest.split_at_mut(columns);
        let above = start.saturating_sub(columns)..start;
        let mut row = Row {
            distances,
            above: &before[above.clone()],
            below: &after[..columns.min(after.len())],
            codes: &self.columns.cell_codes[start..][..columns],
            codes_above: &self.columns.cell_codes[above],
            ignores_ground,
            has_changed: false,
        };
        vectorised!(width, |simd| row.sweep_both_ways(simd));
        row.has_changed
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::base::simd::on_every_width;

    const COLUMNS: usize = 43;

    proptest! {
        #![proptest_config(ProptestConfig { cases: 500, rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn a_sweep_gives_what_relaxing_every_cell_does(
            base in prop_oneof![Just(0), Just((1 << 31) - 300), Just(UNKNOWN - 600)],
            rises in prop::collection::vec(prop_oneof![30 => 0..150_u32, 2 => 0..600_u32, 1 => Just(UNKNOWN)], 3 * COLUMNS),
            codes in prop::collection::vec(prop_oneof![3 => Just(PLAIN), 1 => any::<u8>()], 2 * COLUMNS),
            ignores_ground: bool,
        ) {
            let cells: std::vec::Vec<u32> = rises.iter().map(|rise| rise.saturating_add(base).min(UNKNOWN)).collect();
            let after = |sweep: &dyn Fn(&mut Row<'_>)| {
                let mut distances = cells[COLUMNS..2 * COLUMNS].to_vec();
                let mut row = Row {
                    distances: &mut distances,
                    above: &cells[..COLUMNS],
                    below: &cells[2 * COLUMNS..],
                    codes: &codes[COLUMNS..],
                    codes_above: &codes[..COLUMNS],
                    ignores_ground,
                    has_changed: false,
                };
                sweep(&mut row);
                (row.has_changed, distances)
            };
            let expected = after(&|row| (0..COLUMNS).chain((0..COLUMNS).rev()).for_each(|at| row.relax(at)));
            on_every_width!(|simd| assert_eq!(after(&|row| row.sweep_both_ways(simd)), expected));
        }
    }

    #[test]
    fn an_arrival_never_comes_sooner_from_a_farther_neighbour_or_over_slower_ground() {
        for apart in 0..2 * ACROSS {
            let open = arrival(1000, 1000 + apart, ACROSS);
            assert!(open <= arrival(1000, 1001 + apart, ACROSS));
            assert!(open <= arrival(1001, 1000 + apart, ACROSS));
            assert!(
                (1..64).all(|quarters| open
                    <= arrival(1000, 1000 + apart, ACROSS + quarters * (ACROSS / 4)))
            );
        }
    }
}
