//! The engine, through its public API. One binary, so that it links once.

mod big_bodies;
mod collision;
mod combat;
mod commands;
mod containers;
mod determinism;
mod drawing;
mod export;
mod extending;
mod forest;
mod interest;
mod orders;
mod queries;
mod recordings;
mod saves;
mod scenario_files;
mod serving;
mod setup;
mod shots;
mod statistics;
mod support;
mod viewing;
