//! These structures find things by position. They know nothing of battles.
//!
//! Small bodies are points, kept in the order of their grid cells along a [`curve`], under a
//! [`pyramid`] of bounding boxes. Boxes of any size go in a [`QuadTree`].

mod all_nearest;
pub(crate) mod curve;
mod nearest;
pub(crate) mod pyramid;
mod quadtree;

pub(crate) use nearest::Seeker;
pub(crate) use quadtree::Walk;
pub use quadtree::{QuadTree, QuadTreeFull};
