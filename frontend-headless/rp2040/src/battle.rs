//! Runs and draws the battle, on any display, pad and timer.

use core::time::Duration;

use embedded_graphics_core::pixelcolor::Rgb565;
use embedded_graphics_core::prelude::DrawTarget;
use embedded_hal::digital::InputPin;
use leveret_core::render::{DirtyAreas, PlainTheme};
use leveret_core::viewer::{Control, Input, Viewer};
use leveret_core::*;

use crate::panel;

pub const SIDE: u16 = 240;
const CAPACITY: Capacity = Capacity::new(500).with_events(0);
const SETUP: Setup<'_> = Setup::new(CAPACITY, Settings::new(1200, 1200).with_rules_version(2))
    .with_kinds(&[Kind::HARE])
    .with_armies(&[army(0, 150), army(1, 870)]);
/// The outcome stays on the screen for this many ticks before the next battle.
const OUTCOME_TICKS: u32 = 150;

const fn army(faction: u8, top: i32) -> Army {
    let block = Block::at(Point::whole(360, top)).with_columns(25);
    Army::in_block(FactionId::new(faction), KindId::new(0), 250, block).with_order(Order::Charge)
}

/// These buffers are too big for the stack.
pub struct Memory {
    block: [u64; CAPACITY.words()],
    tiles: [u64; 225],
    strip: [[u8; 2]; SIDE as usize * 48],
}

impl Memory {
    pub const EMPTY: Self = Self { block: [0; _], tiles: [0; _], strip: [[0; 2]; _] };
}

/// Shows one battle to its end. A button's pin is low while it is down, and `now` is any steady
/// clock.
pub fn show(
    seed: u64,
    memory: &mut Memory,
    display: &mut impl DrawTarget<Color = Rgb565>,
    pad: &mut [(Control, impl InputPin); 6],
    now: impl Fn() -> Duration,
) -> Option<()> {
    let mut world = World::new(&mut memory.block[..], &SETUP.with_seed(seed), &BuiltIn).ok()?;
    let mut viewer = Viewer::new([], &world, SIDE, SIDE);
    let mut dirty = DirtyAreas::new(&mut memory.tiles[..]);
    let mut last_frame = now();
    let mut held = [false; 6];
    let mut ticks_left = OUTCOME_TICKS;
    while ticks_left > 0 {
        for ((control, pin), held) in pad.iter_mut().zip(&mut held) {
            if core::mem::replace(held, pin.is_low().ok()?) != *held {
                let input =
                    if *held { Input::ControlDown(*control) } else { Input::ControlUp(*control) };
                viewer.handle(input, &world, &mut |_| {});
            }
        }
        let earlier = core::mem::replace(&mut last_frame, now());
        viewer.pass(last_frame - earlier);
        if viewer.take_tick() {
            world.step(&BuiltIn);
            ticks_left -= u32::from(world.outcome().is_some());
            viewer.clock_mut().drop_backlog();
        }
        let picture = viewer.picture(&world, &PlainTheme);
        for &area in dirty.find(&picture) {
            panel::send(display, &picture, area, &mut memory.strip).ok()?;
        }
    }
    Some(())
}
