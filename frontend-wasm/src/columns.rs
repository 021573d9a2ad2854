//! Units, shots and trees as typed arrays, for those who draw for themselves. The caller brings the arrays.

use std::f32::consts::TAU;

use leveret_core::{Fixed, Point};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::engine::Engine;
use crate::ids;
use crate::lengths::map_units;

fn single(length: Fixed) -> f32 {
    map_units(length) as f32
}

fn put_point(column: &mut [f32], index: usize, point: Point) {
    column[2 * index] = single(point.x);
    column[2 * index + 1] = single(point.y);
}

#[wasm_bindgen]
impl Engine {
    pub fn unit_count(&self) -> usize {
        self.session.world().units().len()
    }

    #[expect(clippy::too_many_arguments, reason = "each is one column")]
    pub fn fill_units(
        &self,
        positions: &mut [f32],
        previous_positions: &mut [f32],
        factions: &mut [u8],
        kinds: &mut [u8],
        ids: &mut [f64],
        facings: &mut [f32],
        states: &mut [u8],
        hp: &mut [u16],
    ) {
        for (index, unit) in self.session.world().units().iter().enumerate() {
            put_point(positions, index, unit.position);
            put_point(previous_positions, index, unit.previous_position);
            factions[index] = unit.faction.index() as u8;
            kinds[index] = unit.kind.index() as u8;
            ids[index] = ids::to_number(unit.id) as f64;
            facings[index] = (unit.facing.to_bits() >> 16) as f32 * TAU / 65536.0;
            states[index] = unit.doing as u8;
            hp[index] = unit.hp;
        }
    }

    pub fn shot_count(&self) -> usize {
        self.session.world().shots().len()
    }

    pub fn fill_shots(
        &self,
        positions: &mut [f32],
        previous_positions: &mut [f32],
        factions: &mut [u8],
        kinds: &mut [u8],
    ) {
        for (index, shot) in self.session.world().shots().iter().enumerate() {
            put_point(positions, index, shot.position);
            put_point(previous_positions, index, shot.previous_position);
            factions[index] = shot.badge.faction.index() as u8;
            kinds[index] = shot.badge.kind.index() as u8;
        }
    }

    pub fn tree_count(&self) -> usize {
        self.session.world().forest().iter().count()
    }

    pub fn fill_trees(
        &self,
        positions: &mut [f32],
        radii: &mut [f32],
        species: &mut [u8],
        hp: &mut [u16],
    ) {
        for (index, tree) in self.session.world().forest().iter().enumerate() {
            put_point(positions, index, tree.position);
            radii[index] = single(tree.radius);
            species[index] = tree.species;
            hp[index] = tree.hp;
        }
    }
}
