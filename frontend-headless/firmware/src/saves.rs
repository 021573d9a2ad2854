//! Saves need no buffer: they are read in place from flash, and written a few bytes at a time.

use leveret_core::{BuiltIn, Save, World};

use crate::board::{self, say};

const SAVE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/battle.save"));

#[inline(never)]
pub fn resume(world: &mut World<&mut [u64]>) {
    if !SAVE.is_empty()
        && let Err(error) = Save::open(SAVE).and_then(|save| world.restore(&save, &BuiltIn))
    {
        say!("error: {error}");
        board::halt(false);
    }
}

/// Prints a checksum of a save. A real board would send the bytes to flash or a serial port.
pub fn report(world: &World<&mut [u64]>) {
    let mut sum = 0_u32;
    world.save(&[], |bytes| {
        sum = bytes.iter().fold(sum, |sum, &byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
    });
    say!("save {sum:08x}");
}
