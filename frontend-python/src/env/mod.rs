//! Environments for learning: many battles, whose units act by numbers and observe into arrays.

mod actions;
mod agents;
mod arrays;
mod battles;
mod episode;
mod grid;
mod kinds;
mod nearest;
mod raster;
mod rewards;
mod task;

pub(crate) use battles::Battles;
