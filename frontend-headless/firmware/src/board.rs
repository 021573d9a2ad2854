//! This file holds everything that depends on the board. It prints through semihosting, which halts
//! a chip that has no debugger or emulator. On your own board, send `say!` to a serial port.

use cortex_m::peripheral::SYST;
use cortex_m::peripheral::syst::SystClkSource;
use cortex_m_semihosting::debug;

pub use cortex_m_semihosting::hprintln as say;

pub fn halt(success: bool) -> ! {
    debug::exit(if success { debug::EXIT_SUCCESS } else { debug::EXIT_FAILURE });
    loop {
        cortex_m::asm::wfi();
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    say!("error: panicked");
    halt(false)
}

/// A stopwatch adds up clock cycles. Each timed span must be under 2²⁴ cycles.
pub struct Stopwatch {
    cycles: u64,
}

impl Stopwatch {
    const MASK: u32 = (1 << 24) - 1;

    pub fn new() -> Self {
        if let Some(mut core) = cortex_m::Peripherals::take() {
            core.SYST.set_clock_source(SystClkSource::Core);
            core.SYST.set_reload(Self::MASK);
            core.SYST.clear_current();
            core.SYST.enable_counter();
        }
        Self { cycles: 0 }
    }

    pub fn time(&mut self, work: impl FnOnce()) {
        let start = SYST::get_current();
        work();
        self.cycles += u64::from(start.wrapping_sub(SYST::get_current()) & Self::MASK);
    }

    pub fn cycles(&self) -> u64 {
        self.cycles
    }
}

/// Measures the peak use of the stack. The start-up code fills the stack with a pattern, so the
/// lowest overwritten word is the deepest that was used.
pub fn deepest_stack_bytes() -> usize {
    unsafe extern "C" {
        static _stack_end: u32;
        static _stack_start: u32;
    }
    let mut word = &raw const _stack_end;
    let top = &raw const _stack_start;
    // SAFETY: the linker puts these two at the aligned ends of the stack, which is all in RAM.
    while word < top && unsafe { word.read_volatile() } == cortex_m_rt::STACK_PAINT_VALUE {
        word = word.wrapping_add(1);
    }
    top.addr() - word.addr()
}
