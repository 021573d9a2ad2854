//! A battle on bare metal, with no allocator: load it from flash, fight it, and report.
//!
//! To port it, add your chip's memory map under `boards/`, and change `board.rs`.

#![no_std]
#![no_main]

mod board;
#[cfg(feature = "picture")]
mod picture;
#[cfg(feature = "saves")]
mod saves;

use leveret_core::{BuiltIn, Export, World};

use board::{Stopwatch, say};

/// `leveret export` wrote these bytes. They stay in flash.
const BATTLE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/battle.leveret"));
const BLOCK_WORDS: usize = Export::block_words(BATTLE);
const MAX_TICKS: u64 = match u64::from_str_radix(env!("LEVERET_MAX_TICKS"), 10) {
    Ok(ticks) => ticks,
    Err(_) => panic!("LEVERET_MAX_TICKS must be a whole number"),
};

#[cortex_m_rt::entry]
fn main() -> ! {
    // `entry` turns this into a safe `&'static mut`.
    static mut BLOCK: [u64; BLOCK_WORDS] = [0; BLOCK_WORDS];
    #[cfg(feature = "picture")]
    static mut SCREEN: picture::Screen = picture::Screen::BLANK;

    let mut loaded = Export::open(BATTLE).and_then(|export| export.world(&mut BLOCK[..], &BuiltIn));
    #[cfg(feature = "saves")]
    loaded.iter_mut().for_each(saves::resume);
    match &mut loaded {
        Ok(world) => fight(world, |world| {
            say!("tick {} hash {:016x}", world.tick(), world.hash());
            #[cfg(feature = "picture")]
            SCREEN.show(world);
            #[cfg(feature = "saves")]
            saves::report(world);
        }),
        Err(error) => say!("error: {error}"),
    }
    say!("stack_bytes {}", board::deepest_stack_bytes());
    board::halt(loaded.is_ok())
}

fn fight(world: &mut World<&mut [u64]>, mut report: impl FnMut(&World<&mut [u64]>)) {
    let mut stopwatch = Stopwatch::new();
    let mut unit_ticks = 0;

    while world.outcome().is_none() && world.tick() < MAX_TICKS {
        if world.tick() == 0 || world.tick().is_power_of_two() {
            report(world);
        }
        unit_ticks += world.units().len() as u64;
        stopwatch.time(|| world.step(&BuiltIn));
    }

    report(world);
    for faction in world.settings().factions().iter() {
        say!("faction {} alive {}", faction.index(), world.units().alive(faction));
    }
    say!("decided {}", world.outcome().is_some());
    say!("world_bytes {}", world.capacity().bytes());
    say!("unit_ticks {unit_ticks}");
    say!("clock_cycles {}", stopwatch.cycles());
}
