//! This file holds everything that depends on the board. It prints through semihosting, which halts
//! a chip that has no debugger or emulator. On your own board, send `say!` to a serial port.

use core::sync::atomic::AtomicU32;
use core::sync::atomic::Ordering::Relaxed;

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

/// The system timer counts down from this, and then starts again.
const TIMER_PERIOD: u32 = 1 << 24;

/// The timer has started again this many times.
static TIMER_WRAPS: AtomicU32 = AtomicU32::new(0);

#[cortex_m_rt::exception]
fn SysTick() {
    // Only this handler writes the count, and a Cortex-M0 has no atomic addition.
    TIMER_WRAPS.store(TIMER_WRAPS.load(Relaxed).wrapping_add(1), Relaxed);
}

/// A stopwatch adds up clock cycles.
pub struct Stopwatch {
    cycles: u64,
}

impl Stopwatch {
    pub fn new() -> Self {
        if let Some(mut core) = cortex_m::Peripherals::take() {
            core.SYST.set_clock_source(SystClkSource::Core);
            core.SYST.set_reload(TIMER_PERIOD - 1);
            core.SYST.clear_current();
            core.SYST.enable_interrupt();
            core.SYST.enable_counter();
        }
        Self { cycles: 0 }
    }

    pub fn time(&mut self, work: impl FnOnce()) {
        let start = now();
        work();
        self.cycles += now().saturating_sub(start);
    }

    pub fn cycles(&self) -> u64 {
        self.cycles
    }
}

/// The cycles since the timer was started.
fn now() -> u64 {
    // It reads again if the timer wrapped in between, which cannot happen twice running.
    loop {
        let wraps = TIMER_WRAPS.load(Relaxed);
        let elapsed = SYST::get_current().wrapping_neg() % TIMER_PERIOD;
        if wraps == TIMER_WRAPS.load(Relaxed) {
            return u64::from(wraps) * u64::from(TIMER_PERIOD) + u64::from(elapsed);
        }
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
