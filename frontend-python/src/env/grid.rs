//! Observes the cells round an agent.

use std::f64::consts::TAU;

use leveret_core::UnitId;

use super::actions::DIRECTIONS;
use super::agents::Body;
use super::kinds::Traits;
use super::raster::{LAYERS, Raster};

pub(super) struct Grid {
    /// This many cells lie along each side. It is odd, so that the agent is in the middle.
    pub size: usize,
    pub cell_side: f32,
    /// Each direction has the cells that lie that way, nearest first, as columns and rows.
    sectors: [Vec<[usize; 2]>; DIRECTIONS],
    /// Each row has, for each direction, a bit for each of those cells.
    sector_bits: Vec<[u32; DIRECTIONS]>,
}

impl Grid {
    /// An attack is on the nearest enemy in one direction.
    pub(super) const ATTACKS: usize = DIRECTIONS;
    pub(super) const LARGEST: usize = 31;

    pub(super) fn new(size: usize, cell_side: f32) -> Self {
        let from_middle = |cell: [usize; 2]| cell.map(|along| along as i32 - size as i32 / 2);
        let mut sectors = [const { Vec::new() }; DIRECTIONS];
        let mut sector_bits = vec![[0; DIRECTIONS]; size];
        for (row, bits) in sector_bits.iter_mut().enumerate() {
            for column in 0..size {
                let [x, y] = from_middle([column, row]).map(f64::from);
                let direction = (y.atan2(x) / TAU * DIRECTIONS as f64)
                    .round()
                    .rem_euclid(DIRECTIONS as f64) as usize;
                // An enemy in the agent's own cell lies in every direction.
                let ways =
                    if [x, y] == [0.0, 0.0] { 0..DIRECTIONS } else { direction..direction + 1 };
                for way in ways {
                    sectors[way].push([column, row]);
                    bits[way] |= 1 << column;
                }
            }
        }
        for cells in &mut sectors {
            cells.sort_by_key(|&cell| {
                from_middle(cell).iter().map(|along| along * along).sum::<i32>()
            });
        }
        Self { size, cell_side, sectors, sector_bits }
    }

    pub(super) fn bytes(&self) -> usize {
        self.size * self.size * LAYERS
    }

    /// Fills one agent's grid, and says in which directions it has an enemy whom it can hurt.
    pub(super) fn observe(
        &self,
        raster: &Raster,
        body: &Body,
        own: &Traits,
        grid: &mut [u8],
    ) -> [bool; DIRECTIONS] {
        let window = raster.window_at(body.place);
        raster.copy_window(window, self.size, grid);
        let mut enemies = [0; DIRECTIONS];
        for (row, sectors) in self.sector_bits.iter().enumerate() {
            let in_row = raster.enemies_from(raster.below(window, row));
            enemies = std::array::from_fn(|way| enemies[way] | in_row & sectors[way]);
        }
        let has_enemy = enemies.map(|found| found != 0);
        if raster.can_all_be_hurt_by(own) {
            return has_enemy;
        }
        std::array::from_fn(|way| has_enemy[way] && self.target(raster, body, own, way).is_some())
    }

    pub(super) fn target(
        &self,
        raster: &Raster,
        body: &Body,
        own: &Traits,
        direction: usize,
    ) -> Option<UnitId> {
        let window = raster.window_at(body.place);
        let cell_of = |&[column, row]: &[usize; 2]| raster.below(window, row) + column;
        self.sectors[direction].iter().find_map(|cell| raster.victim_in(cell_of(cell), own))
    }
}
