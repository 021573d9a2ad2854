//! The engine, through its public API. One binary, so that it links once.

mod collision;
mod combat;
mod commands;
mod determinism;
mod export;
mod extending;
mod orders;
mod queries;
mod scenario_files;
mod setup;
mod statistics;
mod support;
