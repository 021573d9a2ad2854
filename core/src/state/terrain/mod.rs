//! Walls, gates and slow ground, and the flow fields that lead round them.
//!
//! Obstacles are exact shapes in a quadtree, and they alone decide where a body may be. The grid
//! is only for finding paths.

mod access;
mod breakable;
mod building;
mod columns;
mod fields;
mod grid;
mod queries;

pub use access::Terrain;
pub(crate) use access::{TerrainBlock, TerrainMut};
pub(crate) use columns::{SLOW, SOLID, TerrainColumns, TerrainSizes};
pub(crate) use fields::{Destination, FlowField, TerrainHeader};
pub(crate) use grid::PathGrid;
