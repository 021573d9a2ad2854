//! Random battles that the soak test drew: 0 to 49 under version 1 of the rules, and 50 to 99 under
//! version 2. They are stored in `battles/`, so later changes to the soak cannot alter them.
//!
//! `NN.leveret` is a battle's export. `NN.script` is what happened in it, as a list of entries.
//! Each entry is a letter and a payload:
//!
//! | Letter | Payload | Meaning |
//! |---|---|---|
//! | `A` | A command | It is submitted, and must be accepted |
//! | `R` | A command | It is submitted, and must be refused |
//! | `G` | A command | The game's rules submit it at the end of the next tick |
//! | `T` | None | A tick runs |
//! | `H` | A little-endian `u64` | The world must have this hash |

use std::fs;
use std::ops::Range;

use leveret_core::{Command, Export, Kernels};
use leveret_host::HeapWorld;

use crate::assert_hash;
use crate::frozen_game::FrozenGame;

/// Each version of the rules has these battles. Their scripts have this many ticks in all, which shows that none was cut short.
const VERSIONS: [(u32, Range<u32>, u64); 2] = [(1, 0..50, 16_601), (2, 50..100, 16_878)];

fn stored(seed: u32, extension: &str) -> Vec<u8> {
    fs::read(format!("{}/battles/{seed:02}.{extension}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn take<const N: usize>(script: &mut &[u8]) -> [u8; N] {
    script.split_off(..N).expect("the script is whole").try_into().unwrap()
}

fn take_command(script: &mut &[u8]) -> Command {
    Command::from_bytes(&take(script)).expect("a released command is still read")
}

/// Fights one battle as its script says, and returns its number of ticks.
fn replay(seed: u32, version: u32, kernels: Kernels) -> u64 {
    let battle = format!("battle {seed}");
    let mut game = FrozenGame::default();
    let export = stored(seed, "leveret");
    let export = Export::open(&export).unwrap();
    let block = vec![0; export.capacity().words()].into();
    let mut world: HeapWorld = export.world(block, &game).unwrap();
    assert_eq!(world.settings().rules_version(), version);
    world.use_kernels(kernels);

    let script = stored(seed, "script");
    let mut script = script.as_slice();
    while let Some(&letter) = script.split_off_first() {
        match letter {
            b'A' | b'R' => {
                let command = take_command(&mut script);
                let answer = world.submit(command);
                assert_eq!(answer.is_ok(), letter == b'A', "{battle}: {command:?} got {answer:?}");
            }
            b'G' => game.command = Some(take_command(&mut script)),
            b'T' => {
                world.step(&game);
                game.command = None;
            }
            b'H' => assert_hash(&world, u64::from_le_bytes(take(&mut script)), &battle),
            _ => panic!("the script of {battle} is damaged"),
        }
    }
    world.tick()
}

fn check(kernels: Kernels) {
    for (version, battles, ticks) in VERSIONS {
        let fought: u64 = battles.map(|seed| replay(seed, version, kernels)).sum();
        assert_eq!(fought, ticks);
    }
}

#[test]
fn every_tick_holds_on_the_scalar_kernels() {
    check(Kernels::Scalar);
}

#[test]
fn every_tick_holds_on_the_vector_kernels() {
    check(Kernels::Widest);
    check(Kernels::Baseline);
}
