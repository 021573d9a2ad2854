//! Units, shots and trees as typed arrays, for those who draw for themselves.

use std::f32::consts::TAU;

use leveret_core::Point;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::engine::Engine;
use crate::ids;

/// A column that does not apply to a kind of thing stays empty.
#[wasm_bindgen(getter_with_clone)]
#[derive(Default)]
pub struct Columns {
    #[wasm_bindgen(readonly)]
    pub ids: Vec<f64>,
    #[wasm_bindgen(readonly)]
    pub positions: Vec<f32>,
    #[wasm_bindgen(readonly)]
    pub previous_positions: Vec<f32>,
    #[wasm_bindgen(readonly)]
    pub facings: Vec<f32>,
    #[wasm_bindgen(readonly)]
    pub radii: Vec<f32>,
    #[wasm_bindgen(readonly)]
    pub factions: Vec<u8>,
    #[wasm_bindgen(readonly)]
    pub kinds: Vec<u8>,
    #[wasm_bindgen(readonly)]
    pub states: Vec<u8>,
    #[wasm_bindgen(readonly)]
    pub hp: Vec<u16>,
}

fn pair(point: Point) -> [f32; 2] {
    [point.x, point.y].map(|length| length.to_bits() as f32 / 4096.0)
}

#[wasm_bindgen]
impl Engine {
    pub fn unit_columns(&self) -> Columns {
        let mut columns = Columns::default();
        for unit in self.session.world().units().iter() {
            columns.ids.push(ids::to_number(unit.id) as f64);
            columns.positions.extend(pair(unit.position));
            columns.previous_positions.extend(pair(unit.previous_position));
            columns.facings.push((unit.facing.to_bits() >> 16) as f32 * TAU / 65536.0);
            columns.factions.push(unit.faction.index() as u8);
            columns.kinds.push(unit.kind.index() as u8);
            columns.states.push(unit.doing as u8);
            columns.hp.push(unit.hp);
        }
        columns
    }

    pub fn shot_columns(&self) -> Columns {
        let mut columns = Columns::default();
        for shot in self.session.world().shots().iter() {
            columns.positions.extend(pair(shot.position));
            columns.previous_positions.extend(pair(shot.previous_position));
            columns.factions.push(shot.badge.faction.index() as u8);
            columns.kinds.push(shot.badge.kind.index() as u8);
        }
        columns
    }

    pub fn tree_columns(&self) -> Columns {
        let mut columns = Columns::default();
        for tree in self.session.world().forest().iter() {
            columns.positions.extend(pair(tree.position));
            columns.radii.push(tree.radius.to_bits() as f32 / 4096.0);
            columns.kinds.push(tree.species);
            columns.hp.push(tree.hp);
        }
        columns
    }
}
