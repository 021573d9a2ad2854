// `cargo xtask keep-api` wrote this file. Do not edit it.

use leveret_core::{Clock, Fixed};
use std::fmt::Debug;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::time::Duration;

// leveret_core::Clock
const _: () = {
    fn _traits_0(
        it: Clock,
    ) -> impl Clone + Debug + RefUnwindSafe + Send + Sync + Unpin + UnwindSafe {
        it
    }
    const _: Duration = Clock::LONGEST_FRAME;
    const fn new(ticks_per_second: u16) -> Clock {
        Clock::new(ticks_per_second)
    }
    fn pass(this: &mut Clock, elapsed: Duration) {
        Clock::pass(this, elapsed)
    }
    fn take_tick(this: &mut Clock) -> bool {
        Clock::take_tick(this)
    }
    fn drop_backlog(this: &mut Clock) {
        Clock::drop_backlog(this)
    }
    fn between_ticks(this: &Clock) -> Fixed {
        Clock::between_ticks(this)
    }
    fn set_between_ticks(this: &mut Clock, moment: Fixed) {
        Clock::set_between_ticks(this, moment)
    }
    fn step(this: &mut Clock) {
        Clock::step(this)
    }
    fn set_paused(this: &mut Clock, paused: bool) {
        Clock::set_paused(this, paused)
    }
    const fn is_paused(this: &Clock) -> bool {
        Clock::is_paused(this)
    }
    fn set_speed_percent(this: &mut Clock, percent: u16) {
        Clock::set_speed_percent(this, percent)
    }
    const fn speed_percent(this: &Clock) -> u16 {
        Clock::speed_percent(this)
    }
    fn set_ticks_per_second(this: &mut Clock, ticks: u16) {
        Clock::set_ticks_per_second(this, ticks)
    }
    {
        #[allow(unused_imports)]
        use leveret_core::scenes::Clock;
    }
};
