//! These structures find things by position. They know nothing of battles.
//!
//! Small bodies are points, kept in the order of their grid cells along a [`curve`], under a
//! [`pyramid`] of bounding boxes. Boxes of any size go in a [`QuadTree`].

mod all_nearest;
pub(crate) mod curve;
mod fitting;
mod frontier;
mod leaf_list;
mod many_nearest;
mod marks;
mod nearest;
#[cfg(test)]
mod oracle;
pub(crate) mod pyramid;
mod quadtree;
mod window;

pub(crate) use fitting::{fit_leaves, fit_levels};
pub(crate) use leaf_list::{LeafList, LeafSet};
pub(crate) use many_nearest::{ManyNearest, NearestSearch};
pub(crate) use marks::spread_marks;
pub(crate) use nearest::Seeker;
pub(crate) use quadtree::Walk;
pub use quadtree::{QuadTree, QuadTreeFull};
pub(crate) use window::{CoarseWindow, Leaves};
