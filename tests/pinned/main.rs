//! The pinned hashes, which never change. Those of version 1 of the rules come from release 0.1.0,
//! and those of version 2 from release 0.1.1.
//!
//! CI builds these tests in three profiles, so they are a package with few dependencies. With no
//! optimiser, it runs only those that have `scalar` in their names.

mod built_in;
mod frozen_game;
mod random_battles;

use leveret_host::HeapWorld;

/// Compares the hashes as text, so that a failure prints them as the command does.
#[track_caller]
fn assert_hash(world: &HeapWorld, pinned: u64, battle: &str) {
    assert_eq!(
        format!("{:016x}", world.hash()),
        format!("{pinned:016x}"),
        "{battle} at tick {}, on the {} kernels",
        world.tick(),
        world.kernels_name()
    );
}
