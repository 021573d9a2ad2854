//! The paths phase: finding ways round walls, with flow fields that are built a little in each tick.

mod breaching;
mod building;
mod courses;
mod distances;
mod following;
mod gaps;
mod linking;
mod planner;
mod routes;
mod seeding;
mod sweeping;
mod threading;

pub(super) use courses::run;
