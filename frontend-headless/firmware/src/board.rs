//! All that depends on the board. As it stands it talks to a debugger or an emulator by semihosting,
//! which stops a chip that has neither: on your own board, send `say!` to a serial port.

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

/// Sums the processor's clock cycles over spans that are each under 2²⁴ of them.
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

/// The start-up code paints the stack, so the lowest word without paint is the deepest ever used.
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
