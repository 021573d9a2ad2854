//! Decides when to tick. Time is an argument, so the core needs no clock of its own.

use core::time::Duration;

use crate::base::math::Fixed;

const MICROS: u64 = 1_000_000;

/// A fixed-step clock: it turns the time between frames into whole ticks, and says how far a frame
/// lies between the last two.
///
/// ```
/// use core::time::Duration;
/// use leveret_core::Clock;
///
/// let mut clock = Clock::new(30);
/// clock.pass(Duration::from_millis(50));
/// assert_eq!((clock.take_tick(), clock.take_tick()), (true, false));
/// assert_eq!(clock.between_ticks(), 0.5);
/// ```
#[derive(Clone, Debug)]
pub struct Clock {
    ticks_per_second: u16,
    speed_percent: u16,
    paused: bool,
    steps_asked: u8,
    /// This much time is due to be simulated, in millionths of a tick.
    owed: u64,
}

impl Clock {
    /// A longer frame counts as this long, so a stall is never made up for by a rush.
    pub const LONGEST_FRAME: Duration = Duration::from_millis(100);

    /// A running clock at normal speed.
    pub const fn new(ticks_per_second: u16) -> Self {
        Self { ticks_per_second, speed_percent: 100, paused: false, steps_asked: 0, owed: 0 }
    }

    /// Advances the clock by this much real time.
    pub fn pass(&mut self, elapsed: Duration) {
        if !self.paused {
            let micros = elapsed.min(Self::LONGEST_FRAME).as_micros() as u64;
            self.owed = self.owed.saturating_add(
                micros * u64::from(self.ticks_per_second) * u64::from(self.speed_percent) / 100,
            );
        }
    }

    /// Whether a tick is due. If so, it counts as run.
    pub fn take_tick(&mut self) -> bool {
        if self.steps_asked > 0 {
            self.steps_asked -= 1;
            return true;
        }
        let due = !self.paused && self.owed >= MICROS;
        self.owed -= if due { MICROS } else { 0 };
        due
    }

    /// Forgets the ticks that are still due. Call it when a frame is out of time: the battle slows
    /// down, and the controls stay quick.
    pub fn drop_backlog(&mut self) {
        self.owed = self.owed.min(MICROS - 1);
    }

    /// How far the frame is between the last two ticks, from 0 to 1. A paused clock gives 1.
    pub fn between_ticks(&self) -> Fixed {
        if self.paused {
            Fixed::ONE
        } else {
            Fixed::from_bits(((self.owed.min(MICROS) << Fixed::FRAC_NBITS) / MICROS) as i32)
        }
    }

    /// Sets [`between_ticks`](Self::between_ticks), and forgets any tick that is due. This is for a
    /// battle that runs elsewhere.
    pub fn set_between_ticks(&mut self, moment: Fixed) {
        self.owed =
            (moment.clamp(Fixed::ZERO, Fixed::ONE).to_bits() as u64 * MICROS) >> Fixed::FRAC_NBITS;
        self.steps_asked = 0;
    }

    /// Pauses, and makes one tick due.
    pub fn step(&mut self) {
        self.set_paused(true);
        self.steps_asked = self.steps_asked.saturating_add(1);
    }

    /// Pauses or resumes the clock.
    pub fn set_paused(&mut self, paused: bool) {
        if self.paused && !paused {
            // The last tick is already on show, so the next is due.
            self.owed = MICROS;
        }
        self.paused = paused;
    }

    /// Whether the clock is paused.
    pub const fn is_paused(&self) -> bool {
        self.paused
    }

    /// Sets the speed, where 100 is real time.
    pub fn set_speed_percent(&mut self, percent: u16) {
        self.speed_percent = percent;
    }

    /// The speed, where 100 is real time.
    pub const fn speed_percent(&self) -> u16 {
        self.speed_percent
    }

    /// Sets the battle's rate at normal speed.
    pub fn set_ticks_per_second(&mut self, ticks: u16) {
        self.ticks_per_second = ticks;
    }
}
