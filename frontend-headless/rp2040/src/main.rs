//! 500 hares on an RP2040, with an ST7789 panel, a direction pad and two buttons. This file is the
//! wiring, for a Raspberry Pi Pico with a Waveshare Pico-LCD-1.3.
//!
//! It links within the chip's 264 KiB. It has not been run on a board.

#![no_std]
#![no_main]

mod battle;
mod panel;

use core::time::Duration;

use embedded_hal::digital::PinState;
use embedded_hal_bus::spi::ExclusiveDevice;
use leveret_core::viewer::Control;
use mipidsi::interface::SpiInterface;
use mipidsi::models::ST7789;
use mipidsi::options::{ColorInversion, Orientation, Rotation};
use panic_halt as _;
use rp2040_hal::fugit::RateExtU32;
use rp2040_hal::gpio::{FunctionSpi, Pins};
use rp2040_hal::{Clock, Sio, Spi, Timer, Watchdog, clocks, pac};

use battle::{Memory, SIDE};

#[unsafe(link_section = ".boot2")]
#[used]
static BOOT2: [u8; 256] = rp2040_boot2::BOOT_LOADER_GENERIC_03H;

const CRYSTAL_HERTZ: u32 = 12_000_000;

#[rp2040_hal::entry]
fn main() -> ! {
    // `entry` turns this into a safe `&'static mut`.
    static mut MEMORY: Memory = Memory::EMPTY;

    run(MEMORY);
    panic!("the clocks or the panel failed")
}

fn run(memory: &mut Memory) -> Option<()> {
    let mut chip = pac::Peripherals::take()?;
    let mut watchdog = Watchdog::new(chip.WATCHDOG);
    let clocks = clocks::init_clocks_and_plls(
        CRYSTAL_HERTZ,
        chip.XOSC,
        chip.CLOCKS,
        chip.PLL_SYS,
        chip.PLL_USB,
        &mut chip.RESETS,
        &mut watchdog,
    )
    .ok()?;
    let mut timer = Timer::new(chip.TIMER, &mut chip.RESETS, &clocks);
    let pins =
        Pins::new(chip.IO_BANK0, chip.PADS_BANK0, Sio::new(chip.SIO).gpio_bank0, &mut chip.RESETS);

    let data = pins.gpio11.into_function::<FunctionSpi>();
    let clock = pins.gpio10.into_function::<FunctionSpi>();
    let bus = Spi::<_, _, _, 8>::new(chip.SPI1, (data, clock)).init(
        &mut chip.RESETS,
        clocks.peripheral_clock.freq(),
        62_500.kHz(),
        embedded_hal::spi::MODE_3,
    );
    let device = ExclusiveDevice::new(bus, pins.gpio9.into_push_pull_output(), timer).ok()?;
    let mut buffer = [0; 512];
    let mut display = mipidsi::Builder::new(
        ST7789,
        SpiInterface::new(device, pins.gpio8.into_push_pull_output(), &mut buffer),
    )
    .display_size(SIDE, SIDE)
    // The panel is mounted a quarter turn from the way that the board is held.
    .orientation(Orientation::new().rotate(Rotation::Deg90))
    .invert_colors(ColorInversion::Inverted)
    .reset_pin(pins.gpio12.into_push_pull_output())
    .init(&mut timer)
    .ok()?;
    let _backlight = pins.gpio13.into_push_pull_output_in_state(PinState::High);

    let mut pad = [
        (Control::Up, pins.gpio2.into_pull_up_input().into_dyn_pin()),
        (Control::Down, pins.gpio18.into_pull_up_input().into_dyn_pin()),
        (Control::Left, pins.gpio16.into_pull_up_input().into_dyn_pin()),
        (Control::Right, pins.gpio20.into_pull_up_input().into_dyn_pin()),
        (Control::NextZoom, pins.gpio15.into_pull_up_input().into_dyn_pin()),
        (Control::RunOrPause, pins.gpio17.into_pull_up_input().into_dyn_pin()),
    ];
    let now = || Duration::from_micros(timer.get_counter().ticks());
    (1..u64::MAX).try_for_each(|seed| battle::show(seed, memory, &mut display, &mut pad, now))
}
